//! `--keep-crates`, and what is said of a crate that cannot be pasted.

mod support;

use std::process::Command;
use support::{advice, build, failure, passing, says, succeed, Checkout};

#[test]
fn the_real_crates_can_be_kept() {
    let checkout = Checkout::new();
    let source = "use itertools::Itertools;\n#[proconio::fastout]\nfn main() {\n\
                  stone_games::judge::one_case(|source, out| {\n\
                  proconio::input! { from source, n: u8 }\nout.line((0..n).powerset().count())\n})\n}";
    checkout.add_own("abc1_a", source, "3", "8");
    let file = checkout.passes("abc1_a --keep-crates");
    assert!(!file.contains("mod proconio") && !file.contains("mod itertools"));
}

#[test]
fn crates_are_not_kept_for_a_judge_that_has_none() {
    Checkout::new().refuses("cf594a --keep-crates", "has no crates");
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
    own.refuses("abc1_a", "this judge has crates of its own: add --keep-crates");
    own.write(".cargo/config.toml", "build.target = \"wasm32-unknown-unknown\"");
    let new_layout = [("CARGO_UNSTABLE_BUILD_DIR_NEW_LAYOUT", "true"), ("RUSTC_BOOTSTRAP", "1")];
    passing(own.paste(&["abc1_a", "--keep-crates"]).envs(new_layout));
    own.refuses("abc1_b --keep-crates", "extra is a second library by path");
}

// This test, and the one of a git dependency, count what cargo compiles. So their bins are for no known
// judge. Otherwise, if rustup had that judge's version of Rust, the crates would be built twice.
#[test]
fn only_what_the_bin_uses_is_built_and_cargos_own_work_is_reused() {
    let own = Checkout::own("either = \"1\"\nglob = \"0.3\"");
    own.write(".cargo/config.toml", "build.target-dir = \"shared\"");
    let [folder, shared] = ["target", "shared"].map(|name| own.path(name));
    let paste =
        |name: &str| advice(own.paste(&[name, "--keep-crates"]).env_remove("CARGO_TARGET_DIR"));
    // A variable is no use of the crate of its name.
    let main = "let glob = either::Either::<u8, u8>::Left(1); print!(\"{glob}\");";
    own.add_own("a", &format!("fn main() {{ {main} }}"), "", "1");
    let said = paste("a");
    says(&said, "Compiling either");
    assert_eq!(said.matches("Compiling").count(), 1, "{said}");
    assert!(shared.exists() && !folder.exists());

    let main = "glob::Pattern::escape(\"\"); stone_games::itertools::repeat_n(1, 2);";
    own.add_own("b", &format!("fn main() {{ {main} }}"), "", "");
    let mut cargo = Command::new(env!("CARGO"));
    succeed(
        cargo.args(["build", "--offline"]).current_dir(own.0.path()).env_remove("CARGO_TARGET_DIR"),
    );
    let said = paste("b");
    assert!(said.contains("passed 1 of 1") && !said.contains("Compiling"), "{said}");
}

#[test]
fn a_kept_proconio_takes_all_of_stdin_as_it_does_on_the_judge() {
    let own = Checkout::own("[profile.dev]\npanic = \"abort\"");
    let main =
        "stone_games::proconio::read_value!(u8); print!(\"{}\", std::io::stdin().lines().count());";
    let input = "1\n".repeat(100_000);
    own.add_own("abc1_a", &format!("fn main() {{ {main} }}"), &input, "0");
    own.passes("abc1_a --keep-crates");
}

#[test]
fn a_renamed_crate_compiles_under_the_name_that_the_judge_gives_it() {
    let own = Checkout::own("pattern = { package = \"glob\", version = \"0.3\" }");
    own.add_own(
        "abc1_a",
        "fn main() { print!(\"{}\", pattern::Pattern::escape(\"*\")) }",
        "",
        "[*]",
    );
    let file = passing(own.paste(&["abc1_a", "--keep-crates"]).env("CARGO_TARGET_DIR", "target"));
    let library = own.path("target/debug/libglob.rlib");
    build(
        &format!("rustc --edition 2024 --extern glob={}", library.display()),
        &file,
        own.0.path(),
    );
}

#[test]
#[ignore = "needs git"]
fn a_git_dependency_is_refused_if_it_is_used_and_is_never_built() {
    // It has the name of a crate in the registry, and could not be built.
    let fork = Checkout(tempfile::tempdir().unwrap());
    fork.write(
        "Cargo.toml",
        "[package]\nname = \"glob\"\nversion = \"0.3.0\"\n[lib]\nname = \"wild\"",
    );
    fork.write("src/lib.rs", "compile_error!(\"built\");");
    for step in ["init", "add .", "-c user.name=a -c user.email=a@example.org commit -m a"] {
        succeed(Command::new("git").args(step.split(' ')).current_dir(fork.0.path()));
    }
    let own = Checkout::own(&format!("glob.git = \"file://{}\"", fork.0.path().display()));
    own.add_own("a", "use wild::*;\nfn main() {}", "", "");
    own.add_own("b", "fn main() { wild::Pattern::escape(\"\"); }", "", "");
    for flags in [&[][..], &["--keep-crates"]] {
        let said = advice(own.paste(&["a"]).args(flags));
        assert!(said.contains("passed 1 of 1") && !said.contains("Compiling"), "{said}");
        says(&failure(own.paste(&["b"]).args(flags)), "glob comes from git");
    }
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
    // In this home, rustup does not have the judge's version either.
    let settings = [("RUSTC", old), ("RUSTUP_HOME", own.path("rustup").display().to_string())];
    let message = failure(Checkout::new().paste(&["abc297_g"]).envs(settings));
    says(&message, "Rust 1.70.0 is too old");
}
