//! Where the C could differ from the Rust: it is right, or says why it cannot be.

mod support;

use support::{build, failure, for_each, passing, peak_kilobytes, text, Checkout};

/// A checkout whose bin `hdu1` reads `a` and `b`, of the type `kind`, and then does `body`.
fn program(kind: &str, body: &str, input: &str, output: &str) -> Checkout {
    let checkout = Checkout::new();
    checkout.add_own(
        "hdu1",
        &format!("fn main() {{ proconio::input! {{ a: {kind}, b: {kind} }} {body} }}"),
        input,
        output,
    );
    checkout
}

#[test]
#[ignore = "needs the wasm target and a C compiler"]
fn a_usize_that_needs_64_bits_is_named() {
    let expressions = [
        ("usize", "a * b % 1_000_000_007"),
        ("usize", "a << (b / 5000)"),
        ("usize", "{ let mut c = a; c <<= b / 5000; c }"),
        ("usize", "[a, b].iter().product::<usize>()"),
        ("usize", "a.pow(2) + b"),
        ("usize", "a.wrapping_mul(b)"),
        ("usize", "usize::MAX / a + b"),
        ("usize", "!a + b"),
        ("usize", "a.leading_zeros() + b as u32"),
        ("u64", "(a * b) as usize"),
        ("u64", "{ let c: usize = (a * b) as _; c }"),
        ("u64", "usize::try_from(a * b).is_ok()"),
        ("i64", "(a - b - 1) as usize"),
        ("i64", "(-a * b) as isize"),
    ];
    for_each(&expressions, |(kind, expression)| {
        let checkout =
            program(kind, &format!("println!(\"{{}}\", {expression});"), "100000 100000", "");
        let message = failure(&mut checkout.paste(&["hdu1"]));
        assert!(message.contains("usize has 32 bits"), "{expression}: {message}");
    });
    let checkout = program("usize", "print!(\"{}\", a + b)", "5000000000 0", "");
    assert!(failure(&mut checkout.paste(&["hdu1"])).contains("usize has 32 bits"));
    let read = "stone_games::judge::one_case(|source, out| out.line(source.read::<usize>()))";
    checkout.add_own("hdu2", &format!("fn main() {{ {read} }}"), "5000000000", "");
    assert!(failure(&mut checkout.paste(&["hdu2"])).contains("32-bit usize"));
}

#[test]
#[ignore = "needs the wasm target and a C compiler"]
fn a_usize_that_fits_is_left_alone() {
    let body = "let mut set = (1usize << a) - 1; set &= !(1 << b); set <<= 1; \
                let wide = (set as u64) << 40; println!(\"{} {}\", (wide >> 38) as usize, set.trailing_zeros());";
    passing(&mut program("usize", body, "4 0", "112 2").paste(&["hdu1"]));
}

#[test]
#[ignore = "needs the wasm target, gcc and GNU time"]
fn memory_and_depth_follow_the_rust() {
    // Short lists that grow and are dropped must leave nothing behind.
    let body = "for round in 0..100_000 { let mut row = Vec::new(); \
                for at in 0..round % 300 { row.push(at); } std::hint::black_box(row); } \
                let v = vec![b as u8; a]; print!(\"{}\", std::hint::black_box(v)[a - 1]);";
    let checkout = program("usize", body, "17000000 7", "7");
    let folder = checkout.0.path();
    let built = build("gcc -O2", &passing(&mut checkout.paste(&["hdu1"])), folder);
    let kilobytes = peak_kilobytes(&built, &folder.join("testdata/hdu1/a.in"));
    assert!(kilobytes * 1024 < 17_000_000 * 115 / 100, "{kilobytes} K");

    let deep = "fn deep(n: u64) -> u64 { if n == 0 { 0 } else { let row = [n; 4]; let row = std::hint::black_box(&row); deep(n - 1) + row[3] } } \
                print!(\"{}\", deep(a) + b);";
    passing(&mut program("u64", deep, "100000 0", "5000050000").paste(&["hdu1"]));
}

#[test]
#[ignore = "needs the wasm target and a C compiler"]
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
        let message = failure(&mut program("u8", body, "3 4", "").paste(&["hdu1"]));
        assert!(message.contains(reason), "{message}");
    });
}
