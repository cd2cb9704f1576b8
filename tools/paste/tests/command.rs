//! The command as a user meets it. These tests need only a Rust toolchain.

mod support;

use std::fs;
use std::process::Command;
use stone_games_paste::rust::bundle;
use support::{paste, project, root, succeed, text, Checkout};

/// The message of a run that must fail and print no file.
#[track_caller]
fn failure(command: &mut Command) -> String {
    let done = command.output().unwrap();
    assert_eq!((done.status.code(), text(&done.stdout)), (Some(1), String::new()));
    text(&done.stderr)
}

fn bundled(bin: &str) -> String {
    bundle(&project().bin(bin).unwrap(), &project().library()).unwrap()
}

#[test]
fn bundles_are_small_and_start_with_the_bin() {
    for bin in ["hdu1536", "hdu1730", "hdu4674", "nim_product_64", "cf594a"] {
        let file = bundled(bin);
        assert!(file.len() <= 24 * 1024, "{bin} has {} bytes", file.len());
        assert!(file.find("fn main()").unwrap() < file.find("mod stone_games").unwrap());
        for unwanted in ["///", "//!", "#[test]", "cfg(test)"] {
            assert!(!file.contains(unwanted), "{bin} has {unwanted}");
        }
    }
}

#[test]
fn bundles_hold_only_what_the_bin_reaches() {
    let file = bundled("poj1067");
    assert!(file.contains("mod wythoff") && file.contains("mod proconio"));
    for unwanted in
        ["mod nim", "mod sg", "mod itertools", "fn winning_moves", "fn spaced", "take_stdin"]
    {
        assert!(!file.contains(unwanted), "{unwanted}");
    }
    let file = bundled("hdu1730");
    assert!(file.contains("fn tuples") && !file.contains("fn permutations"));
    assert!(!bundled("hdu1536").contains("mod octal"));
}

#[test]
fn the_file_goes_to_stdout_or_a_file_and_the_advice_to_stderr() {
    let done = paste(&root().join("src")).arg("cf594a").output().unwrap();
    assert_eq!(text(&done.stdout), bundled("cf594a"), "{}", text(&done.stderr));
    let advice = format!(
        "cf594a: {} bytes; compiled, and passed 2 of 2 cases in testdata/cf594a.\n\
         Submit to https://codeforces.com/problemset/problem/594/A and choose Rust (edition 2018 or later).\n",
        done.stdout.len()
    );
    assert_eq!(text(&done.stderr), advice);

    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("stone.rs");
    let done =
        paste(&root()).args(["hdu4674", "--lang", "rust", "-o"]).arg(&file).output().unwrap();
    assert!(done.stdout.is_empty() && text(&done.stderr).contains("pid=4764 takes no Rust"));
    assert_eq!(fs::read_to_string(file).unwrap(), bundled("hdu4674"));
}

#[test]
fn an_unknown_name_gets_the_known_ones() {
    let message = failure(paste(&root()).arg("hdu9"));
    assert!(
        message.contains("no bin is named hdu9") && message.contains("hdu1527, hdu1536"),
        "{message}"
    );
}

#[test]
fn a_users_bins_are_pasted() {
    let checkout = Checkout::new();
    for name in ["contest_style", "own_rules"] {
        checkout.add(name);
        let done = checkout.paste(&[name]).output().unwrap();
        assert!(text(&done.stderr).contains("passed 1 of 1"), "{}", text(&done.stderr));
        assert!(!text(&done.stdout).contains("#[test]"));
    }
    // A folder with modules, saved on Windows, with no cases yet.
    checkout.write("src/bin/parts/main.rs", "\u{feff}mod part;\r\nfn main() { part::run() }\r\n");
    let part = "pub fn run() { use proconio::read_value; println!(\"{:?}\", \
                (read_value!([u8; 2]), stone_games::games::graph::solve(1, &[]))); }";
    checkout.write("src/bin/parts/part.rs", part);
    let done = checkout.paste(&["parts"]).output().unwrap();
    assert!(text(&done.stderr).contains("compiled but not run"), "{}", text(&done.stderr));
}

#[test]
fn the_whole_library_can_be_pasted() {
    let checkout = Checkout::new();
    let main = "use stone_games::games::{self, pairing::*, sg::Game};\nfn main() {\n\
                let mut game = games::sum::Many(games::octal::game(\"0.33\").unwrap());\n\
                println!(\"{:?}\", (game.winning_moves(&vec![4], 9), game.0.period(), games::misere::solve_heaps(&game.0, &[4])));\n\
                println!(\"{:?}\", (piles::winning_move(&[1]), sliding::winning_moves(&[2]), games::wythoff::grundy_table(1)));\n}";
    checkout.write("src/bin/all.rs", main);
    assert!(succeed(&mut checkout.paste(&["all"])).contains("mod sparse"));
}

#[test]
fn what_has_no_stand_in_is_named() {
    let checkout = Checkout::new();
    for (source, named) in [
        ("use proconio::fastout;\n#[fastout]\nfn main() {}", "`proconio::fastout` has no stand-in"),
        ("fn main() { itertools::repeat_n(1, 2); }", "`itertools::repeat_n` has no stand-in"),
        ("use itertools::Itertools;\nfn main() { (0..3).powerset(); }", "`powerset`"),
        ("fn main() { proconio::input! { a: with reader } }", "`with` in `input!`"),
        ("fn main() { rand::random::<u8>(); }", "`rand`"),
        ("fn main() {\n let = }", "odd.rs:2"),
    ] {
        checkout.write("src/bin/odd.rs", source);
        let message = failure(&mut checkout.paste(&["odd"]));
        assert!(message.contains(named), "{message}");
    }
}

#[test]
fn a_wrong_or_oversized_file_is_not_printed() {
    let checkout = Checkout::new();
    checkout.write("testdata/wrong/a.in", "");
    checkout.write("testdata/wrong/a.out", "1\n");
    for (main, reason) in [
        ("println!(\"1 \");".to_string(), "a.in: line 1 should be \"1\\n\", but is \"1 \\n\""),
        ("println!(\"1\"); std::process::exit(3);".into(), "it ended with exit"),
        (format!("println!(\"{}\");", "1".repeat(70_000)), "past the judge's limit of 65536"),
    ] {
        checkout.write("src/bin/wrong.rs", &format!("fn main() {{ {main} }}"));
        let message = failure(&mut checkout.paste(&["wrong", "-o", "file.rs"]));
        assert!(message.contains(reason), "{message}");
        assert!(!checkout.0.path().join("file.rs").exists());
    }
}

#[test]
#[cfg(unix)]
fn a_missing_wasm_target_is_added_or_explained() {
    use std::os::unix::fs::PermissionsExt;
    let checkout = Checkout::new();
    let folder = checkout.0.path();
    let script = |name: &str, body: &str| {
        checkout.write(name, &format!("#!/bin/sh\n{body}\n"));
        fs::set_permissions(folder.join(name), fs::Permissions::from_mode(0o755)).unwrap();
    };
    let run = || {
        failure(checkout.paste(&["hdu1527"]).env("RUSTC", folder.join("rustc")).env("PATH", folder))
    };
    script(
        "rustc",
        "[ \"$1\" = --print ] && echo wasm-libraries && exit; echo reached the build >&2; exit 1",
    );
    fs::create_dir(folder.join("wasm-libraries")).unwrap();
    assert!(run().ends_with("\n    rustup target add wasm32-unknown-unknown\n"));
    script("rustup", "echo \"$@\" > wasm-libraries/added");
    assert!(run().contains("reached the build"));
    let added = fs::read_to_string(folder.join("wasm-libraries/added")).unwrap();
    assert_eq!(added, "target add wasm32-unknown-unknown\n");
}

#[test]
fn the_guides_bin_passes_the_guides_case() {
    let guide = fs::read_to_string(root().join("docs/new-game.md")).unwrap();
    let checkout = Checkout::new();
    for file in ["src/bin/pins.rs", "testdata/pins/sample.in", "testdata/pins/sample.out"] {
        // The first code block after the file's name.
        let block = guide.split_once(&format!("`{file}`")).unwrap().1.split("```").nth(1).unwrap();
        checkout.write(file, block.split_once('\n').unwrap().1);
    }
    let done = checkout.paste(&["pins"]).output().unwrap();
    assert!(text(&done.stderr).contains("passed 1 of 1"), "{}", text(&done.stderr));
}
