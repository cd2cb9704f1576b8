//! The command in a crate of the user's own, as other tools set one up.

mod support;

use std::process::Command;
use support::{failure, passing, root, text, Checkout};

#[test]
fn a_library_may_have_a_prelude_and_a_println_of_its_own() {
    let own = Checkout::own("");
    own.write(
        "src/lib.rs",
        "pub mod prelude { pub use stone_games::{itertools::iproduct, proconio::input}; }\n\
         #[macro_export] macro_rules! println { ($($all:tt)*) => { std::println!(\"<{}>\", format!($($all)*)) } }",
    );
    let source = "#[macro_use] extern crate mine;\nmod inner { pub fn show(n: usize) { println!(\"{n}\") } }\n\
                  use mine::prelude::*;\nfn main() { input! { n: u8 } println!(\"{n}\"); inner::show(iproduct!(0..n, 0..n).count()) }";
    own.add_own("a", source, "3", "<3>\n<9>");
    own.add_own("b", "fn main() { println!(\"1\") }", "", "1");
    passing(&mut own.paste(&["a"]));
    passing(&mut own.paste(&["b"]));
}

#[test]
fn a_crate_that_depends_on_the_library_pastes_its_own_bins() {
    let own = Checkout(tempfile::tempdir().unwrap());
    let dependency = format!("stone = {{ package = \"stone-games\", path = {:?} }}", root());
    own.write(
        "src/lib.rs",
        "pub fn sum(heaps: &[u64]) -> u64 { stone::games::nim::nim_sum(heaps) }\npub fn spare() {}",
    );
    own.add_own("a", "fn main() { stone::judge::one_case(|source, out| out.number(mine::sum(source.numbers(2)))) }", "5 6", "3");
    // The whole library is compiled as the crate's edition, before it is cut.
    for edition in ["2018", "2021", "2024"] {
        let package = format!("[package]\nname = \"mine\"\nedition = \"{edition}\"");
        own.write("Cargo.toml", &format!("{package}\n[dependencies]\n{dependency}\n"));
        let mut installed = Command::new(env!("CARGO_BIN_EXE_cargo-paste"));
        installed.current_dir(own.0.path()).args(["paste", "a"]);
        assert!(!passing(&mut installed).contains("spare"));
    }
}

#[test]
fn other_crates_are_kept_or_named() {
    let own =
        Checkout::own("or = { package = \"either\", version = \"1\" }\nextra.path = \"extra\"");
    own.write("extra/Cargo.toml", "[package]\nname = \"extra\"\nedition = \"2021\"");
    own.write("extra/src/lib.rs", "pub const ONE: u8 = 1;");
    own.add_own(
        "abc1_a",
        "fn main() { print!(\"{}\", or::Either::<u8, u8>::Left(1)); itertools::repeat_n(1, 2); }",
        "",
        "1",
    );
    own.add_own("abc1_b", "fn main() { print!(\"{}\", extra::ONE) }", "", "1");
    assert!(failure(&mut own.paste(&["abc1_a"]))
        .contains("this judge has crates of its own: add --keep-crates"));
    own.write(".cargo/config.toml", "build.target = \"wasm32-unknown-unknown\"");
    let new_layout = [("CARGO_UNSTABLE_BUILD_DIR_NEW_LAYOUT", "true"), ("RUSTC_BOOTSTRAP", "1")];
    passing(own.paste(&["abc1_a", "--keep-crates"]).envs(new_layout));
    assert!(failure(&mut own.paste(&["abc1_b", "--keep-crates"]))
        .contains("extra is a second library by path"));
}

#[test]
fn the_name_link_and_samples_of_cargo_compete_are_used() {
    let own = Checkout::own(
        "[package.metadata.cargo-compete.bin]\n\
         cf16-k = { alias = \"k\", problem = \"https://atcoder.jp/contests/cf16/tasks/k\" }",
    );
    own.write(
        "src/bin/cf16-k.rs",
        "fn main() { proconio::input! { n: f64 } print!(\"{}\", n / 3.0) }",
    );
    let suite = |comparison: &str| {
        let cases = "cases:\n  - name: sample1\n    in: |\n      1\n    out: |\n      0.3333\n";
        own.write("testcases/k.yml", &format!("---\ntype: Batch\nmatch: {comparison}\n{cases}"));
        text(&own.paste(&["k"]).output().unwrap().stderr)
    };
    assert!(suite("Lines").contains("k.yml: line 1 should be \"0.3333\""));
    assert!(suite("{Float: {relative_error: ~, absolute_error: 1e-6}}").contains("should be"));
    assert!(suite("[").contains("cannot read"));
    own.write("testcases/k/in/more.txt", "6");
    own.write("testcases/k/out/more.txt", "2.0");
    let said = suite("{Float: {relative_error: 1e-3}}");
    assert!(said.contains("passed 2 of 2 cases in testcases/k.yml"), "{said}");
    assert!(said.contains("Submit to https://atcoder.jp/contests/cf16/tasks/k and"), "{said}");
}

#[test]
fn the_samples_of_oj_are_used_where_they_are_those_of_one_bin() {
    let own = Checkout::own("");
    own.write("src/main.rs", "fn main() { print!(\"1\") }");
    for folder in ["test", "src/bin/b/test"] {
        own.write(&format!("{folder}/sample-1.in"), "");
        own.write(&format!("{folder}/sample-1.out"), "1");
    }
    passing(&mut own.paste(&["mine"]));
    own.write("src/bin/b/main.rs", "fn main() { print!(\"2\") }");
    assert!(failure(&mut own.paste(&["b"])).contains("b/test/sample-1.in: line 1 should be"));
    assert!(text(&own.paste(&["mine"]).output().unwrap().stderr).contains("compiled but not run"));
}

#[test]
#[ignore = "needs rustc 1.70 in OLD_RUSTC, and the package registry"]
fn further_a_version_that_is_the_cause_is_named() {
    let own = Checkout::own("proconio = \"0.6\"");
    own.add_own("abc1_a", "fn main() { proconio::input_once! { _n: u8 } }", "1", "");
    for arguments in [&["abc1_a"][..], &["abc1_a", "--keep-crates"]] {
        let message = failure(&mut own.paste(arguments));
        assert!(
            message.contains("has proconio 0.6") && !message.contains("add --keep"),
            "{message}"
        );
    }
    let old = std::env::var("OLD_RUSTC").expect("OLD_RUSTC must be the path of rustc 1.70");
    let message = failure(Checkout::new().paste(&["abc297_g"]).env("RUSTC", old));
    assert!(message.contains("Rust 1.70.0 is too old"), "{message}");
}
