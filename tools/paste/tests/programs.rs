//! Programs as users write them, from `examples`: cargo and the pasted files give the same answer.

mod support;

use stone_games_paste::cases::{Case, Comparison};
use stone_games_paste::check;
use support::{
    cargo_build, examples, failure, for_each, passing, paste, project, root, succeed, Checkout,
};

#[test]
fn each_pastes_as_rust() {
    let checkout = Checkout::new();
    let built = cargo_build(&["--package", "stone-games-paste", "--examples"]);
    for name in &examples() {
        checkout.add(name);
    }
    for_each(&examples(), |name| {
        let file = |end: &str| root().join(format!("tools/paste/examples/{name}.{end}"));
        let case = Case::of_files(file("in"), Some(file("out")), Comparison::Lines);
        check::one(&case, &built.join("examples").join(name), None).unwrap();
        assert!(!checkout.passes(name).contains("#[test]"));
    });
}

#[test]
#[ignore = "needs rust-src and a C compiler"]
fn further_each_pastes_as_c_or_is_told_why_not() {
    let checkout = Checkout::new();
    for name in &examples() {
        checkout.add(name);
    }
    for_each(&examples(), |name| {
        let mut command = checkout.paste(&[name, "--lang", "c"]);
        match name.as_str() {
            "thread_stdin" => assert!(failure(&mut command).contains("`thread`")),
            _ => assert!(passing(&mut command).contains("fn main()")),
        }
    });
}

#[test]
#[ignore = "needs a second rustc with rust-src in OTHER_RUSTC, and a C compiler"]
fn further_another_compiler_makes_c_too() {
    let other = support::other_rustc();
    let checkout = Checkout::new();
    for name in ["wide_usize", "boxed_error", "own_rules", "streams"] {
        checkout.add(name);
        passing(checkout.paste(&[name, "--lang", "c"]).env("RUSTC", &other));
    }
    // Each compiler makes C of another length.
    let bins = project().bins.into_iter().filter(|bin| bin.name.starts_with("poj"));
    for_each(&bins.collect::<Vec<_>>(), |bin| {
        succeed(paste(&root()).arg(&bin.name).env("RUSTC", &other));
    });
}

#[test]
#[ignore = "needs rust-src and a C compiler"]
fn further_the_examples_of_rules_paste_in_both_languages() {
    let checkout = Checkout::new();
    for_each(&["dp_l", "abc195_e", "cf859c", "abc209_e"], |name| {
        let read =
            |file: String| std::fs::read_to_string(root().join("examples").join(file)).unwrap();
        let [input, output] =
            ["in", "out"].map(|end| read(format!("testdata/{name}/sample.{end}")));
        checkout.add_own(name, &read(format!("{name}.rs")), &input, &output);
        checkout.passes(name);
        // The judge of cf859c takes Rust, and has too low a limit for its C.
        if *name != "cf859c" {
            passing(&mut checkout.paste(&[name, "--lang", "c"]));
        }
    });
}
