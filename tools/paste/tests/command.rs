//! The command as a user meets it. These tests need only a Rust toolchain.

mod support;

use std::fs;
use support::{advice, failure, for_each, paste, root, says, succeed, text, Checkout};

#[test]
fn the_bin_comes_first_and_then_only_the_proofs_and_code_that_it_reaches() {
    let file = succeed(paste(&root()).args(["poj2234", "--lang", "rust", "--no-check"]));
    let order =
        ["fn main()", "mod games", "A position is lost exactly when", "fn nim_sum", "mod judge"];
    assert!(order.map(|words| file.find(words).expect(words)).is_sorted());
    for unwanted in ["///", "//!", "```", "[test]", "mod sg", "fn winning_moves", "fn spaced"] {
        assert!(!file.contains(unwanted), "{unwanted}");
    }
    // The rest of Nim's page stays behind.
    for unwanted in ["# The rule", "Three heaps are harder", "You face", "Answers", "for Outcome"] {
        assert!(!file.contains(unwanted), "{unwanted}");
    }
    assert!(file.len() <= 19 * 1024, "{}", file.len());
}

#[test]
fn rules_carry_only_the_question_that_they_are_asked() {
    let checkout = Checkout::new();
    let starts = ["rules(", "rules_within(9, ", "rules_where(9, |_| true, "];
    let questions = ["outcome", "lead", "outcome_or_draw", "moves"];
    for_each(&itertools::iproduct!(starts, questions).collect::<Vec<_>>(), |(start, question)| {
        let name = format!("a{}{question}", start.len());
        let game = format!(
            "stone_games::games::search::{start}|at: usize, to| (0..at).for_each(|at| to.go(at)))"
        );
        checkout.add_own(&name, &format!("fn main() {{ drop({game}.{question}(3)) }}"), "", "");
        let file = checkout.passes(&name);
        let carried = questions.map(|question| file.contains(&format!("fn {question}(&mut")));
        assert_eq!(carried, questions.map(|other| other == *question));
        assert_eq!(file.contains("leads: Search"), *question == "lead", "{name}");
        assert_eq!(file.contains("HashMap"), *start == "rules(", "{name}");
        assert!(file.len() < 36_000, "{name}: {}", file.len());
    });
}

#[test]
fn an_impl_stays_if_the_program_could_compile_without_it_and_differ() {
    let checkout = Checkout::new();
    let outcome = "stone_games::games::nim::outcome(&[1])";
    let either =
        "trait Shown { fn how(&self) -> u8 { 1 } } impl<T: std::fmt::Display> Shown for (T,) {}\n\
                  trait Hidden { fn how(&self) -> u8 { 2 } } impl<T> Hidden for &(T,) {}";
    let source = format!("{either}\nfn main() {{ println!(\"{{}}\", (&({outcome},)).how()) }}");
    checkout.add_own("either", &source, "", "1");
    checkout.passes("either");
    let source = format!(
        "fn main() {{ let _won = {outcome}; #[cfg(debug_assertions)] eprintln!(\"{{_won}}\"); }}"
    );
    checkout.add_own("debug", &source, "", "");
    assert!(checkout.passes("debug").contains("Display for Outcome"));
}

#[test]
fn each_judge_has_its_own_limit() {
    let checkout = Checkout::new();
    checkout.add_own("abc1_a", &format!("fn main() {{ \"{}\"; }}", "1".repeat(100_000)), "", "");
    checkout.passes("abc1_a");
    checkout.add_own("luogu_p1", &format!("fn main() {{ \"{}\"; }}", "1".repeat(52_000)), "", "");
    checkout.refuses("luogu_p1", "limit of 50000");
}

#[test]
fn the_file_goes_to_stdout_or_a_file_and_the_advice_to_stderr() {
    let done = paste(&root().join("src")).arg("cf594a").output().unwrap();
    let said = text(&done.stderr);
    let start = format!("cf594a: {} bytes; compiled, and passed 2 of 2 cases", done.stdout.len());
    says(&said, &format!("{start} in testdata/cf594a, the slowest in "));
    assert!(
        said.ends_with("/problem/594/A and choose Rust 1.89 (edition 2021 or 2024).\n"),
        "{said}"
    );

    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("stone.rs");
    let done =
        paste(&root()).args(["hdu4674", "--lang", "rust", "-o"]).arg(&file).output().unwrap();
    assert!(done.stdout.is_empty() && text(&done.stderr).contains("pid=4764 takes no Rust"));
    assert!(fs::read_to_string(file).unwrap().contains("fn step_to_avoid"));
}

#[test]
fn only_the_tools_own_file_is_replaced_and_its_name_chooses_the_language() {
    let checkout = Checkout::new();
    let source = "fn main() { print!(\"1 2\") }";
    let read = |file: &str| fs::read_to_string(checkout.path(file)).unwrap();
    checkout.add_own("hdu1", source, "", "1 2");
    checkout.write("a.rs", "");
    for _ in 0..2 {
        checkout.passes("hdu1 -o a.rs");
        assert!(read("a.rs").starts_with("#![allow"));
        checkout.write("a.rs", &read("a.rs").replace('\n', "\r\n"));
    }
    checkout.write("edited.rs", &read("a.rs").replace("print!", "println!"));
    checkout.write("longer.rs", &(read("a.rs") + "fn more() {}"));
    let blanks = [("joined.rs", "12"), ("wider.rs", "1  2"), ("broken.rs", "1\n2")];
    for (file, edit) in blanks {
        checkout.write(file, &read("a.rs").replace("1 2", edit));
    }
    let others = ["src/bin/hdu1.rs", "testdata/hdu1/a.out", "edited.rs", "longer.rs"];
    for file in others.into_iter().chain(blanks.map(|(file, _)| file)) {
        let before = read(file);
        checkout.refuses(&format!("hdu1 -o {file}"), "it is left whole");
        assert_eq!(read(file), before);
    }
    for (file, language) in [("b.rs", "c"), ("b.c", "rust"), ("b.CPP", "rust")] {
        checkout.refuses(&format!("hdu1 -o {file} --lang {language}"), "--lang disagrees");
    }
}

#[test]
fn only_editions_that_compiled_are_advised() {
    let checkout = Checkout::new();
    // `gen` is a keyword since 2024.
    let source = "fn main() { let gen = 1; println!(\"{gen}\"); }";
    for name in ["cf1a", "luogu_p1"] {
        checkout.add_own(name, source, "", "1");
    }
    let said = advice(&mut checkout.paste(&["cf1a"]));
    assert!(said.ends_with("(edition 2021).\n"), "{said}");
    checkout.refuses("luogu_p1", "does not compile as edition 2024");
    let pattern = "fn main() { [1].iter().enumerate().find(|(_, &x)| x == 1); }";
    checkout.add_own("abc1_a", pattern, "", "");
    checkout.refuses("abc1_a", "as edition 2024");
}

#[test]
fn the_judge_is_known_by_any_comment_at_the_top_or_said_to_be_unknown() {
    let checkout = Checkout::new();
    checkout.write("testdata/a/1.in", "");
    checkout.write("testdata/a/1.ans", "1");
    for (top, words) in [
        (
            "// see https://example.org\n/* https://atcoder.jp/x */",
            "Submit to https://atcoder.jp/x and choose Rust 1.89 (edition 2024).",
        ),
        ("#![allow(unused)]\n\n// url:https://cses.fi/1", "Submit to https://cses.fi/1 and"),
        ("// https://example.org/1", "The judge is not one that this tool knows"),
    ] {
        checkout.write("src/bin/a.rs", &format!("{top}\nfn main() {{ print!(\"1\") }}"));
        let said = advice(&mut checkout.paste(&["a"]));
        says(&said, "passed 1 of 1");
        says(&said, words);
    }
}

#[test]
fn an_unused_import_never_stops_a_paste() {
    let checkout = Checkout::new();
    let source = "#[macro_use] extern crate maplit;\nuse num::{self, integer::*};\nuse superslice::Ext as _;\n\
                  use itertools::{structs::*, Itertools};\nfn main() { print!(\"{}\", [1, 2].iter().join(\"\")) }";
    checkout.add_own("a", source, "", "12");
    checkout.passes("a");
}

#[test]
fn with_no_name_the_bins_are_listed() {
    let names = succeed(&mut paste(&root()));
    assert_eq!(names.lines().count(), fs::read_dir(root().join("src/bin")).unwrap().count());
    assert!(names.contains("\nhdu1527\nhdu1536\n"));
}

#[test]
fn an_unknown_name_gets_the_known_ones() {
    let message = failure(paste(&root()).arg("hdu9"));
    says(&message, "no bin is named hdu9");
    says(&message, "hdu1527, hdu1536");
}

#[test]
fn a_bin_may_be_a_folder() {
    let checkout = Checkout::new();
    // A folder with modules, saved on Windows, with no cases yet.
    checkout.write("src/bin/parts/main.rs", "\u{feff}mod part;\r\nfn main() { part::run() }\r\n");
    let part = "pub fn run() { use proconio::read_value; println!(\"{:?}\", \
                (read_value!([u8; 2]), stone_games::games::search::graphs::draws::solve(1, &[]))); }";
    checkout.write("src/bin/parts/part.rs", part);
    checkout.advises("parts", "compiled but not run");
}

#[test]
fn the_whole_library_can_be_pasted() {
    let checkout = Checkout::new();
    let main = "use stone_games::games::{self, pairing::*, sg::Game};\nfn main() {\n\
                let mut game = games::sg::sum::Many(games::sg::octal::game(\"0.33\").unwrap());\n\
                println!(\"{:?}\", (game.winning_moves(&vec![4], 9), game.0.period(), games::sg::misere::solve_heaps(&game.0, &[4])));\n\
                println!(\"{:?}\", (piles::winning_move(&[1]), sliding::winning_moves(&[2]), games::wythoff::grundy_table(1)));\n}";
    checkout.write("src/bin/all.rs", main);
    assert!(succeed(&mut checkout.paste(&["all"])).contains("mod sparse"));
}

#[test]
fn what_has_no_stand_in_is_named() {
    let checkout = Checkout::new();
    for (source, named) in [
        ("fn main() { itertools::repeat_n(1, 2); }", "--keep-crates"),
        ("use itertools::Itertools;\nfn main() { (0..3).powerset(); }", "`powerset`"),
        ("fn main() { proconio::input! { a: with reader } }", "`with` in `input!`"),
        ("fn main() { rand::random::<u8>(); }", "`rand`"),
        ("use rand::random;\nfn main() { random::<u8>(); }", "`rand`"),
        ("fn main() { print!(\"{}\", include_str!(\"odd.rs\")); }", "`include_str!` reads a file"),
        ("fn main() {\n let = }", "odd.rs:2"),
    ] {
        checkout.write("src/bin/odd.rs", source);
        checkout.refuses("odd", named);
    }
}

#[test]
fn a_wrong_or_oversized_file_is_not_printed() {
    let checkout = Checkout::new();
    checkout.write("testdata/wrong/a.in", "");
    checkout.write("testdata/wrong/a.out", "1\n");
    for (main, reason) in [
        ("println!(\"2\");".to_string(), "a.in: line 1 should be \"1\", but is \"2\""),
        ("println!(\"1\"); std::process::exit(3);".into(), "it ended with exit"),
        (format!("println!(\"{}\");", "1".repeat(70_000)), "past the judge's limit of 65536"),
        // It fits only until a browser makes each line end two bytes.
        (format!("\"{}\";", "\n".repeat(40_000)), "CRLF line ends"),
    ] {
        checkout.write("src/bin/wrong.rs", &format!("fn main() {{ {main} }}"));
        checkout.refuses("wrong -o file.rs", reason);
        assert!(!checkout.path("file.rs").exists());
    }
    checkout.add_own("wrong", "fn main() { print!(\"2\") }", "", "1");
    assert!(succeed(&mut checkout.paste(&["wrong", "--no-check"])).contains("fn main"));
    checkout.write("testdata/wrong/a.out", "2 \r\n\r\n");
    checkout.passes("wrong");
}

#[test]
#[cfg(unix)]
fn a_missing_library_source_is_added_or_explained() {
    let checkout = Checkout::new();
    let folder = checkout.0.path();
    let run = || {
        let mut command = checkout.paste(&["hdu1527"]);
        command.env("RUSTC", folder.join("rustc")).env("CARGO", folder.join("cargo"));
        failure(command.env("PATH", folder).env("CARGO_HOME", folder))
    };
    checkout.script("rustc", "[ \"$1\" = -vV ] && echo rustc 0.1 || echo $PWD/toolchains/old");
    let metadata = format!("[ $1 = metadata ] && exec {} \"$@\"", env!("CARGO"));
    checkout.script("cargo", &format!("{metadata}\necho unknown flag >&2; exit 1"));
    assert!(run().ends_with("\n    rustup component add rust-src --toolchain old\n"));
    fs::create_dir_all(folder.join("toolchains/old/lib/rustlib/src/rust")).unwrap();
    checkout.script("rustup", "echo \"$@\" > toolchains/old/lib/rustlib/src/rust/library");
    let refusal = run();
    says(&refusal, "rustc 0.1 could not build");
    says(&refusal, "unknown flag");
    says(&refusal, "registry");
    let added =
        fs::read_to_string(folder.join("toolchains/old/lib/rustlib/src/rust/library")).unwrap();
    assert_eq!(added, "component add rust-src --toolchain old\n");
}

#[test]
fn the_guides_bin_passes_the_guides_case() {
    let guide = fs::read_to_string(root().join("docs/new-game.md")).unwrap();
    let checkout = Checkout::new();
    for file in
        ["src/bin/abc059_d.rs", "testdata/abc059_d/sample.in", "testdata/abc059_d/sample.out"]
    {
        // The first code block after the file's name.
        let block = guide.split_once(&format!("`{file}`")).unwrap().1.split("```").nth(1).unwrap();
        checkout.write(file, block.split_once('\n').unwrap().1);
    }
    checkout.passes("abc059_d");
}

#[test]
fn fastout_sends_a_prompt_when_its_function_returns() {
    let checkout = Checkout::new();
    let source = "#[proconio::fastout] fn ask() -> u8 { print!(\"?\"); 1 }\n\
                  fn main() { if ask() == 1 { std::process::abort() } }";
    checkout.write("src/bin/a.rs", source);
    let file = succeed(&mut checkout.paste(&["a"]));
    let program = support::build("rustc -O --edition 2021", &file, checkout.0.path());
    assert_eq!(support::run(&program, &program).stdout, b"?");
}
