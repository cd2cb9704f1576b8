//! The file is pruned, compiled and run with the flags and the version of its judge.

mod support;

use std::process::Command;
use support::{advice, build, failure, passing, run, says, text, Checkout};

const TEMPLATE: &str = r#"
use std::io::{self, Read};

fn main() {
    let mut text = String::new();
    #[cfg(ONLINE_JUDGE)]
    io::stdin().read_to_string(&mut text).unwrap();
    #[cfg(not(ONLINE_JUDGE))]
    text.push_str(&std::fs::read_to_string("input.txt").unwrap());
    println!("{}", text.split_whitespace().count());
}"#;

#[test]
fn a_template_takes_the_branch_of_its_judge() {
    let checkout = Checkout::new();
    let folder = checkout.0.path();
    for name in ["cf1a", "loj1", "unknown"] {
        checkout.add_own(name, TEMPLATE, "1 2 3", "3");
        let file = checkout.passes(name);
        let program = build("rustc --edition 2021 --cfg ONLINE_JUDGE", &file, folder);
        assert_eq!(text(&run(&program, &folder.join("testdata/cf1a/a.in")).stdout), "3\n");
    }
    // AtCoder would look for the file, and the user's copy must not hide that.
    checkout.write("input.txt", "1 2 3");
    checkout.add_own("abc1_a", TEMPLATE, "1 2 3", "3");
    let message = failure(&mut checkout.paste(&["abc1_a"]));
    says(&message, "not known to set --cfg ONLINE_JUDGE");
    says(&message, "NotFound");
}

#[test]
#[ignore = "needs rust-src and a C compiler"]
fn c_is_made_from_the_branch_for_the_judge() {
    let checkout = Checkout::new();
    checkout.add_own("hdu1", TEMPLATE, "1 2 3", "3");
    checkout.passes("hdu1");
}

#[test]
fn each_judge_sets_its_own_cfg_and_variable() {
    let main = r#"print!("{} {} {:?} {}", cfg!(ONLINE_JUDGE), cfg!(atcoder),
        option_env!("ONLINE_JUDGE"), std::env::var("ATCODER").is_ok())"#;
    let checkout = Checkout::new();
    for (name, marks) in [
        ("cf1a", "true false None false"),
        ("abc1_a", "false true None true"),
        ("luogu_p1", "false false Some(\"luogu\") false"),
    ] {
        checkout.add_own(name, &format!("fn main() {{ {main} }}"), "", marks);
        // The user's own variables do not count.
        passing(checkout.paste(&[name]).env("ONLINE_JUDGE", "1").env("ATCODER", "1"));
    }
}

#[test]
fn a_program_may_read_the_path_by_which_rustc_is_found() {
    let checkout = Checkout::new();
    checkout.add_own(
        "a",
        "fn main() { print!(\"{}\", option_env!(\"PATH\").is_some()) }",
        "",
        "true",
    );
    checkout.passes("a");
}

#[test]
fn a_file_may_be_included_in_a_branch_that_the_judge_does_not_take() {
    let checkout = Checkout::new();
    let source =
        "fn main() { #[cfg(not(ONLINE_JUDGE))] print!(\"{}\", include_str!(\"cf1a.rs\")); }";
    for name in ["cf1a", "abc1_a"] {
        checkout.add_own(name, source, "", "");
    }
    checkout.passes("cf1a");
    checkout.refuses("abc1_a", "`include_str!` reads a file");
}

#[test]
fn a_credit_does_not_choose_the_judge() {
    let checkout = Checkout::new();
    let problem = "https://cses.fi/problemset/task/1";
    let with_credit = |link: &str| {
        checkout.add_own("a", &format!("// https://{link}\n// {problem}\nfn main() {{}}"), "", "");
        checkout.paste(&["a"])
    };
    for credit in [
        "codeforces.com/blog/entry/1",
        "example.org/problem/a?from=atcoder.jp",
        "codeforces.com/problemset/submission/1/2",
        "www.luogu.com.cn/article/a",
        "atcoder.jp/contests/abc1/tasks/abc1_a/editorial",
    ] {
        says(&advice(&mut with_credit(credit)), &format!("to {problem}"));
    }
    says(&failure(&mut with_credit("judge.yosupo.jp/problem/a")), "links to two judges");
}

const UNIX_ONLY: &str =
    "use std::os::unix::io::AsRawFd;\nfn main() { std::io::stdin().as_raw_fd(); }";

#[test]
#[cfg(unix)]
fn code_for_unix_is_not_passed_for_a_judge_on_windows() {
    let checkout = Checkout::new();
    for name in ["cf1a", "abc1_a"] {
        checkout.add_own(name, UNIX_ONLY, "", "");
    }
    // Either the target must be added, or the file does not compile for it.
    checkout.refuses("cf1a", "x86_64-pc-windows-msvc");
    checkout.passes("abc1_a");

    // This compiles on Unix only.
    checkout.add_own("cf1a", "#[cfg(any(test, unix))] fn main() {}", "", "");
    checkout.refuses("cf1a", "x86_64-pc-windows-msvc");
}

#[test]
fn a_comment_or_a_module_of_ones_own_names_no_system() {
    let checkout = Checkout::new();
    let source = "// No cfg(unix), and no std::os::unix::io.\n\
                  mod windows { pub fn slide() {} }\nfn main() { windows::slide() }";
    checkout.add_own("cf1a", source, "", "");
    checkout.passes("cf1a");
}

#[test]
#[cfg(unix)]
#[ignore = "needs a rustc with the target x86_64-pc-windows-msvc in OTHER_RUSTC"]
fn further_the_branch_for_the_judges_system_keeps_what_it_needs() {
    let other = support::other_rustc();
    let checkout = Checkout::new();
    let source = "fn main() { #[cfg(windows)] stone_games::games::nim::nim_sum(&[]); }";
    checkout.add_own("cf1a", source, "", "");
    says(&passing(checkout.paste(&["cf1a"]).env("RUSTC", &other)), "fn nim_sum");
    checkout.add_own("cf1a", UNIX_ONLY, "", "");
    says(
        &failure(checkout.paste(&["cf1a"]).env("RUSTC", &other)),
        "With --target=x86_64-pc-windows",
    );
}

#[test]
fn a_file_for_an_unknown_judge_keeps_what_any_branch_needs() {
    let source = "use stone_games::games::{nim, wythoff, Outcome};\nfn main() {\n\
                  #[cfg(ONLINE_JUDGE)] print!(\"{}\", nim::nim_sum(&[1, 2]));\n\
                  #[cfg(not(ONLINE_JUDGE))] wythoff::outcome(1, 2);\n\
                  #[cfg(atcoder)] let _ = Outcome::Win;\n}";
    let checkout = Checkout::new();
    for name in ["a", "cf1a"] {
        checkout.add_own(name, source, "", "3");
    }
    let file = checkout.passes("a");
    for flag in ["--cfg=ONLINE_JUDGE", "--cfg=atcoder", "-O"] {
        build(&format!("rustc --edition 2021 {flag}"), &file, checkout.0.path());
    }
    assert!(!file.contains("fn winning_moves"));
    assert!(!checkout.passes("cf1a").contains("mod wythoff"));
}

/// The tool, with a rustup that has at most one `toolchain`: its name, and the path of its rustc.
#[cfg(unix)]
fn with_rustup(checkout: &Checkout, bin: &str, toolchain: Option<(&str, &str)>) -> Command {
    let (name, rustc) = toolchain.unwrap_or(("stable", ""));
    let script = format!(
        "case \"$*\" in\n'toolchain list') echo '{name} (default)';;\n\
         'which rustc --toolchain {name}') echo '{rustc}';;\n*) exit 1;;\nesac"
    );
    let folder = checkout.path(bin);
    checkout.script(&format!("{bin}/rustup"), &script);
    let mut command = checkout.paste(&[bin]);
    command.env("PATH", format!("{}:{}", folder.display(), std::env::var("PATH").unwrap()));
    command
}

#[test]
#[cfg(unix)]
#[ignore = "needs clippy"]
fn a_call_that_is_newer_than_the_judges_rust_is_refused_whatever_the_lints() {
    let checkout = Checkout::new();
    for top in
        ["", "allow(clippy::all)", "warn(clippy::all)", "deny(clippy::pedantic)", "allow(warnings)"]
    {
        let top = if top.is_empty() { String::new() } else { format!("#![{top}]\n") };
        let source =
            format!("{top}fn main() {{ print!(\"{{}}\", 17u64.isqrt() + 1000000 - 1000000) }}");
        for name in ["cses1", "cf1a"] {
            checkout.add_own(name, &source, "", "4");
        }
        let message = failure(&mut with_rustup(&checkout, "cses1", None));
        says(&message, "the judge's Rust 1.75");
        says(&message, "1.84");
        passing(&mut with_rustup(&checkout, "cf1a", None));
        checkout.add_own("cses1", &source.replace("17u64.isqrt()", "4"), "", "4");
        let said = advice(&mut with_rustup(&checkout, "cses1", None));
        says(&said, "only clippy");
        says(&said, "rustup toolchain install 1.75");
    }
    // CSES may take this branch.
    checkout.add_own("cses1", "fn main() { #[cfg(ONLINE_JUDGE)] 17u64.isqrt(); }", "", "");
    says(&failure(&mut with_rustup(&checkout, "cses1", None)), "the judge's Rust 1.75");
}

#[test]
#[cfg(unix)]
fn the_judges_own_version_is_asked_for_if_rustup_has_it() {
    let checkout = Checkout::new();
    checkout.add_own("cses1", "fn main() {}", "", "");
    // `false` stands for a compiler that refuses the file.
    let message = failure(&mut with_rustup(&checkout, "cses1", Some(("1.75.0-host", "false"))));
    says(&message, "with the judge's Rust 1.75: false ended with");
    passing(&mut with_rustup(&checkout, "cses1", Some(("1.7.5-host", "false"))));
}

#[test]
#[cfg(unix)]
#[ignore = "needs rustc 1.89 in OTHER_RUSTC"]
fn further_the_judges_own_version_finds_what_clippy_misses() {
    let other = support::other_rustc();
    let checkout = Checkout::new();
    // The impl that compares a path with a string came in 1.91.
    let newer = "print!(\"{}\", *std::path::Path::new(\"a\") == *\"a\")";
    checkout.add_own("abc1_a", &format!("fn main() {{ {newer} }}"), "", "true");
    checkout.add_own("abc1_b", "fn main() { itertools::repeat_n(1, 2); }", "", "");
    let paste = |bin: &str| with_rustup(&checkout, bin, Some(("1.89-host", &other)));
    says(&failure(&mut paste("abc1_a")), "with the judge's Rust 1.89");
    let said = advice(paste("abc1_b").arg("--keep-crates"));
    says(&said, "Compiling with the judge's Rust 1.89");
    says(&said, "passed 1 of 1");
}
