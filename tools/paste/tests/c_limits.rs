//! Where the C could differ from the Rust: it is right, or says why it cannot be.

mod support;

use std::process::Command;
use support::{
    build, for_each, passing, peak_kilobytes, root, run, succeed, text, under_wine, Checkout, MINGW,
};

/// A checkout whose bin `hdu1` reads `a` and `b`, of the type `kind`, and then does `body`.
fn program(kind: &str, body: &str, input: &str, output: &str) -> Checkout {
    let checkout = Checkout::new();
    let source = format!("fn main() {{ proconio::input! {{ a: {kind}, b: {kind} }} {body} }}");
    checkout.add_own("hdu1", &source, input, output);
    checkout
}

#[test]
#[ignore = "needs rust-src, and gcc with -m32"]
fn usize_has_64_bits_and_wraps_even_on_a_32_bit_compiler() {
    let body = "println!(\"{:?}\", (a * b % 1_000_000_007, a << 40, !a, a - b - 1, a.leading_zeros(), a.pow(4), (!a as u128 * !b as u128).pow(3)));";
    let (a, b) = (100_000u64, 100_000u64);
    let output = format!(
        "{:?}",
        (
            a * b % 1_000_000_007,
            a << 40,
            !a,
            u64::MAX,
            a.leading_zeros(),
            a.wrapping_pow(4),
            u128::from(!a).wrapping_pow(6)
        )
    );
    passing(
        program("usize", body, "100000 100000", &output).paste(&["hdu1"]).env("CC", "gcc -m32"),
    );
}

#[test]
#[ignore = "needs rust-src and a C compiler"]
fn filled_arrays_are_short_and_the_stack_fits_the_program() {
    let body = "static mut BEST: [(u32, u64); 90_000] = [(7, 1 << 60); 90_000]; \
                let mut large = [1u8; 3 << 20]; large[b] = 5; let large = std::hint::black_box(&large); \
                unsafe { BEST[b].0 = 1; print!(\"{:?}\", (BEST[a].0, BEST[a].1 >> 59, large[a])) }";
    program("usize", body, "89999 3", "(7, 2, 1)").passes("hdu1");
    // Neither a module of the bin's own, nor a sort, nor `write!` counts as recursion.
    for bin in ["hdu4674", "hdu3951", "poj1704", "poj1740"] {
        let file = succeed(&mut Checkout::new().paste(&[bin]));
        let (_, rest) = file.split_once("{\npages=").unwrap();
        let pages: u32 = rest.split_once(';').unwrap().0.parse().unwrap();
        assert!(pages < 32, "{bin}: {pages}");
        assert!(bin == "poj1704" || (file.contains("Why it works") && file.contains("1. ")));
    }
}

#[test]
#[ignore = "needs rust-src and a C compiler"]
fn a_file_for_poj_loses_its_comment_before_it_is_refused() {
    let checkout = Checkout::new();
    let long = "1".repeat(30_000);
    checkout.add_own("poj1", &format!("// {long}\nfn main() {{}}"), "", "");
    let file = checkout.passes("poj1");
    assert!(file.starts_with("/* Generated") && file.lines().next().unwrap().ends_with("*/"));

    let text: String = (0..10_000).map(|number: u32| number.to_string()).collect();
    checkout.add_own("poj2", &format!("fn main() {{ print!(\"{text}\") }}"), "", &text);
    checkout.refuses("poj2", "limit of 30000");
    // Rust goes to a mirror.
    checkout.passes("poj2 --lang rust");
}

#[test]
#[ignore = "needs rust-src, gcc and GNU time"]
fn memory_and_depth_follow_the_rust() {
    // Short lists that grow and are dropped must leave nothing behind.
    let body = "for round in 0..100_000 { let mut row = Vec::new(); \
                for at in 0..round % 300 { row.push(at); } std::hint::black_box(row); } \
                let v = vec![b as u8; a]; print!(\"{}\", std::hint::black_box(v)[a - 1]);";
    let checkout = program("usize", body, "17000000 7", "7");
    let folder = checkout.0.path();
    let built = build("gcc -O2", &checkout.passes("hdu1"), folder);
    let kilobytes = peak_kilobytes(&built, &folder.join("testdata/hdu1/a.in"));
    assert!(kilobytes * 1024 < 17_000_000 * 115 / 100, "{kilobytes} K");

    let deep = "fn deep(n: u64) -> u64 { if n == 0 { 0 } else { let row = [n; 4]; let row = std::hint::black_box(&row); deep(n - 1) + row[3] } } \
                print!(\"{}\", deep(a) + b);";
    program("u64", deep, "100000 0", "5000050000").passes("hdu1");
}

#[test]
#[ignore = "needs rust-src and a C compiler"]
fn the_c_says_what_it_cannot_do() {
    let done = Checkout::new().paste(&["poj2234"]).env("CC", "no-such-compiler").output().unwrap();
    assert!(done.status.success() && text(&done.stdout).starts_with("/*"));
    assert!(text(&done.stderr).contains("not checked, because no C compiler was found"));

    let endless = "fn deep(n: u8) -> u8 { std::hint::black_box([n; 999])[0] ^ deep(n) } deep(a);";
    let bodies = [
        ("println!(\"{}\", (a as f64 * 1.6) as u8);", "integers only"),
        ("std::fs::read(\"file\");", "`fs`"),
        ("assert!(a == 0);", "the program panicked"),
        (endless, "its stack overflowed"),
    ];
    for_each(&bodies, |(body, reason)| {
        program("u8", body, "3 4", "").refuses("hdu1", reason);
    });
}

#[test]
#[ignore = "needs rust-src, gcc with -m32, MinGW, Wine and GNU time"]
fn memory_is_never_copied_and_untouched_pages_cost_nothing() {
    let checkout = Checkout::new();
    let folder = checkout.0.path();
    // These programs read nothing, so any file will do.
    let input = checkout.path("src/lib.rs");
    let empty = under_wine(&build(MINGW, "int main(void){return 0;}", folder), &input).kilobytes;
    for (name, megabytes) in [("mex", 3), ("tables", 24), ("rows", 24), ("zeros", 3), ("churn", 6)]
    {
        let file = root().join(format!("tools/paste/tests/memory/{name}.rs"));
        let source = std::fs::read_to_string(file).unwrap();
        let answer = text(&run(&build("rustc -O --edition 2021", &source, folder), &input).stdout);
        checkout.add_own("hdu1", &source, "", &answer);
        let c = passing(checkout.paste(&["hdu1"]).env("CC", "gcc -m32"));
        let done = under_wine(&build(MINGW, &c, folder), &input);
        assert_eq!(done.stdout.trim(), answer.trim());
        assert!(
            done.kilobytes < empty + megabytes * 1_000_000 / 1024,
            "{name}: {} K",
            done.kilobytes
        );
        // Some judges limit addresses instead.
        if name == "tables" {
            let mut shell = Command::new("sh");
            shell.args(["-c", "ulimit -v 28000 && $0"]).arg(build("gcc -O2", &c, folder));
            assert_eq!(succeed(&mut shell), answer);
        }
    }
}

#[test]
#[ignore = "needs rust-src, gcc, MinGW and Wine"]
fn windows_echoes_line_ends_and_names_a_recursion_that_is_too_deep() {
    let body = "fn deep(n: u64) -> u64 { if n == 0 { 1 } else { deep(n - 1).pow(2) % 7 + n } } \
                fn wide(n: u64) -> u8 { if n == 0 { 0 } else { let row = [1; 999]; wide(n - 1) ^ std::hint::black_box(&row)[7] } } \
                print!(\"a\\r\\nb\\r\"); print!(\"\\n{}\\n\", wide(b)); std::hint::black_box(deep(a));";
    let checkout = program("u64", body, "9 7001", "a\nb\n1");
    let folder = checkout.0.path();
    let c = checkout.passes("hdu1");
    let on_windows = build(MINGW, &c, folder);
    assert_eq!(
        under_wine(&on_windows, &folder.join("testdata/hdu1/a.in")).stdout,
        "a\r\nb\r\n1\r\n"
    );
    checkout.write("deep.in", "100000000 1");
    let input = folder.join("deep.in");
    let reason = "its recursion overflowed the system's stack";
    assert!(under_wine(&on_windows, &input).stderr.contains(reason));
    assert!(!run(&build("gcc -O2", &c, folder), &input).status.success());
    for compiler in ["i686-w64-mingw32-gcc -std=gnu89", "tcc", "g++ -std=c++98 -x c++"] {
        build(compiler, &c, folder);
    }
}

#[test]
#[ignore = "needs rust-src and a C compiler"]
fn maps_and_sets_have_the_signatures_of_std() {
    let checkout = Checkout::new();
    for name in ["inferred_key", "map_signatures"] {
        checkout.add(name);
        passing(&mut checkout.paste(&[name, "--lang", "c"]));
    }
}

#[test]
#[ignore = "needs rust-src, gcc, MinGW and Wine"]
fn a_recursion_goes_70000_deep_on_linux_and_deeper_on_windows() {
    let checkout = Checkout::new();
    checkout.add("deep_memo");
    let c = checkout.passes("deep_memo --lang c");
    let folder = checkout.0.path();
    let input = folder.join("deep.in");
    // The lost heaps leave 0 or 2 when divided by 7.
    checkout.write("deep.in", "70000");
    for compiler in ["gcc -O2", "gcc -O0"] {
        assert_eq!(text(&run(&build(compiler, &c, folder), &input).stdout), "false\n");
    }
    // Visual C++ links with a stack of 1 MiB.
    let on_windows = build(&format!("{MINGW} -Wl,--stack,1048576"), &c, folder);
    checkout.write("deep.in", "280001");
    assert_eq!(under_wine(&on_windows, &input).stdout, "true\r\n");

    // This one calls itself through `dyn`.
    let body = "struct Deep<'a>(&'a dyn Fn(&Deep, u64) -> u64); \
                let deep = Deep(&|deep, n| if n == 0 { 1 } else { (deep.0)(deep, n - 1).pow(2) % 2 }); \
                print!(\"{}\", std::hint::black_box(&deep).0(&deep, a) + b);";
    let c = program("u64", body, "9 1", "2").passes("hdu1");
    checkout.write("deep.in", "280001 1");
    assert_eq!(under_wine(&build(MINGW, &c, folder), &input).stdout, "2");

    // A name with `fmt` in it is no formatting.
    let body = "trait Chain { fn fmt_len(&self) -> u64 { 0 } } impl Chain for () {} \
                impl Chain for Box<dyn Chain> { fn fmt_len(&self) -> u64 { (**self).fmt_len().pow(2) % 2 } } \
                let chain = (0..a).fold(Box::new(()) as Box<dyn Chain>, |chain, _| Box::new(chain)); \
                print!(\"{}\", Box::leak(chain).fmt_len() + b);";
    let c = program("u64", body, "9 1", "1").passes("hdu1");
    assert_eq!(under_wine(&build(MINGW, &c, folder), &input).stdout, "1");
}

#[test]
#[ignore = "needs rust-src, gcc with -m32, and strace"]
fn the_c_makes_only_the_system_calls_of_a_plain_solution() {
    let body = "fn deep(n: u64) -> u64 { if n == 0 { 1 } else { deep(n - 1).pow(2) % 7 + n } } \
                let mut all = Vec::new(); (0..a).for_each(|n| all.push(deep(n % b))); \
                print!(\"{} {}\", all.len(), std::io::IsTerminal::is_terminal(&std::io::stdin()));";
    let checkout = program("u64", body, "9000000 3", "9000000 false");
    let folder = checkout.0.path();
    let c = checkout.passes("hdu1");
    let plain = "#include <stdio.h>\nint main(){int a;scanf(\"%d\",&a);printf(\"%d\",a);}";
    for compiler in ["gcc -O2", "gcc -O2 -m32"] {
        let [ours, usual] = [&c, plain].map(|source| {
            let program = build(compiler, source, folder);
            let mut shell = Command::new("sh");
            shell.args([
                "-c",
                "strace -qq -o calls $0 <testdata/hdu1/a.in >out && cut -d'(' -f1 calls",
            ]);
            succeed(shell.arg(program).current_dir(folder))
        });
        assert_eq!(ours.lines().find(|call| !usual.lines().any(|known| known == *call)), None);
    }
}

#[test]
#[ignore = "needs rust-src and a C compiler"]
fn the_users_text_stays_in_its_comment() {
    let ends = ["\\ \n/", "\\\t\n/", "\\\r/", "??/\n/", "\\\u{a0}\n/", "/"];
    let comments = ends.map(|end| format!("// *{end}/ no C\n")).concat();
    program("u8", &format!("\n{comments}print!(\"{{}}\", a + b);"), "3 4", "7").passes("hdu1");
}

#[test]
#[ignore = "needs rust-src, a C compiler and the package registry"]
fn further_the_users_settings_for_cargo_do_not_reach_the_library() {
    let checkout = program("u8", "print!(\"{}\", a + b);", "3 4", "7");
    let home = tempfile::tempdir().unwrap();
    let usual = std::env::var_os("CARGO_HOME")
        .map_or(std::env::home_dir().unwrap().join(".cargo"), Into::into);
    // A new home has no library yet, but must find the registry as the usual one does.
    let settings = std::fs::read_to_string(usual.join("config.toml")).unwrap_or_default();
    let profile = "[profile.release]\npanic = 'unwind'\noverflow-checks = true\n";
    std::fs::write(home.path().join("config.toml"), format!("{settings}\n{profile}")).unwrap();
    passing(
        checkout
            .paste(&["hdu1"])
            .env("CARGO_HOME", home.path())
            .env("CARGO_PROFILE_RELEASE_LTO", "off"),
    );
}
