//! The pasted files against the binaries that cargo builds. `.ci/run` keeps the tests whose names
//! start with `further` for its long run.

mod support;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use stone_games_paste::cases::files;
use support::{build, cargo_build, for_each, paste, project, random::Random, referee};
use support::{peak_kilobytes, root, run, succeed, text, under_wine, Checkout, C_COMPILERS, MINGW};

const FEW: [&str; 4] = ["abc229_h", "hdu1536", "nim_product_64", "poj2234"];

fn is_sent_as_c(name: &str) -> bool {
    ["hdu", "poj", "spoj"].iter().any(|judge| name.starts_with(judge))
}

/// The cases, the first of them saved on Windows, and seeded damage to it.
fn inputs(cases: Vec<PathBuf>, folder: &Path) -> Vec<PathBuf> {
    let (sample, mut random) = (fs::read_to_string(&cases[0]).unwrap(), Random(1));
    let mut texts = vec![
        format!("\u{feff}{}\x1a", sample.replace('\n', "\r\n")),
        sample.trim_end().into(),
        sample.replace(' ', "\u{a0}"),
        String::new(),
    ];
    for _ in 0..40 {
        let mut words: Vec<&str> = sample.split_inclusive(char::is_whitespace).collect();
        let at = random.below(words.len());
        words[at] = *random.pick(&[
            "",
            "0 ",
            "1 ",
            "+7 ",
            "x ",
            "é ",
            "+ ",
            "-1 ",
            "99999999999999999999 ",
        ]);
        texts.push(words[..if random.one_in(5) { at } else { words.len() }].concat());
    }
    let save = |(index, text): (usize, String)| {
        let file = folder.join(format!("{index}.in"));
        fs::write(&file, text).unwrap();
        file
    };
    cases.into_iter().chain(texts.into_iter().enumerate().map(save)).collect()
}

/// The exit status, stdout and stderr must all be the same, but for the words of a panic.
fn compare(original: &Path, programs: &[PathBuf], inputs: &[PathBuf]) {
    let seen = |program: &Path, input: &Path| {
        let done = run(program, input);
        let said = if done.status.code() == Some(101) { &[][..] } else { &done.stderr };
        (done.status.code(), text(&done.stdout), text(said))
    };
    for input in inputs {
        let expected = seen(original, input);
        for program in programs {
            assert_eq!(
                seen(program, input),
                expected,
                "{original:?} on {:.200?}",
                fs::read_to_string(input)
            );
        }
    }
}

fn rust_1_70(edition: &str) -> String {
    let old = std::env::var("OLD_RUSTC").expect("OLD_RUSTC must be the path of rustc 1.70");
    assert!(succeed(Command::new(&old).arg("--version")).starts_with("rustc 1.70."));
    format!("{old} -O -Dwarnings --edition {edition}")
}

/// Pastes the bins that are `chosen`, each within its judge's limit, and
/// holds what each of the `compilers` makes against cargo's.
fn check(language: &str, chosen: impl Fn(&str) -> bool, compilers: &[&str]) {
    let built = cargo_build(&["--bins"]);
    let names = project().bins.into_iter().map(|bin| bin.name).filter(|name| chosen(name));
    for_each(&names.collect::<Vec<String>>(), |name| {
        let (temporary, original) = (tempfile::tempdir().unwrap(), built.join(name));
        let (folder, cases) = (temporary.path(), files(&root().join("testdata").join(name), "in"));
        let file = match name.starts_with("luogu") && language == "c" {
            // Luogu takes Rust, and has too low a limit for some of the C. AtCoder has not.
            true => {
                let checkout = Checkout::new();
                let source = fs::read_to_string(root().join(format!("src/bin/{name}.rs"))).unwrap();
                checkout.write("src/bin/abc1.rs", &source);
                succeed(&mut checkout.paste(&["abc1", "--lang", "c"]))
            }
            false => succeed(paste(&root()).args([name, "--lang", language])),
        };
        let inputs = inputs(cases.clone(), folder);
        let programs: Vec<PathBuf> =
            compilers.iter().map(|compiler| build(compiler, &file, folder)).collect();
        compare(&original, &programs, &inputs);
        assert!(!file.contains('\t'), "{name}");
        if language == "c" {
            check_portable(name, &file);
            // As HDU and POJ run it.
            let on_windows = build(MINGW, &file, folder);
            for input in [&inputs[0], &inputs[cases.len()]] {
                let expected = text(&run(&original, input).stdout).replace('\n', "\r\n");
                assert_eq!(under_wine(&on_windows, input).stdout, expected, "{input:?}");
            }
        }
        if name == "abc278_g" {
            for (program, rules) in
                itertools::iproduct!(&programs, [[9, 1, 2], [30, 3, 3], [2000, 7, 7]])
            {
                referee::lose_to(&mut Command::new(program), rules, &mut Random(1));
            }
        }
    });
}

fn check_portable(name: &str, c: &str) {
    let (comment, code) = c.split_once("*/").unwrap();
    // Only poj1704 has no room for its source.
    assert!(comment.contains("fn main()") || name == "poj1704", "{name}");
    assert!(!comment.contains("\\u{"), "{name}");
    assert!(!name.starts_with("poj") || c.replace('\n', "\r\n").len() <= 30_000, "{name}");
    assert!(c.is_ascii() && c.lines().all(|line| line.len() < 400), "{name}");
    for unwanted in ["stdint", "__builtin", "__int128", "%ll", "asm", "/root", "/home"] {
        assert!(!code.contains(unwanted), "{name}: {unwanted}");
    }
}

#[test]
#[ignore = "takes minutes"]
fn every_bin_answers_the_same_as_rust() {
    check("rust", |_| true, &["rustc -Dwarnings -Coverflow-checks=no --edition 2021"]);
}

#[test]
#[ignore = "needs rust-src, gcc, MinGW and Wine"]
fn the_bins_of_judges_without_rust_answer_the_same_as_c() {
    check("c", is_sent_as_c, &C_COMPILERS[..1]);
}

#[test]
#[ignore = "needs rust-src, gcc, MinGW and Wine"]
fn further_bins_answer_the_same_as_c() {
    check("c", |name| !is_sent_as_c(name), &C_COMPILERS[..1]);
}

#[test]
#[ignore = "needs rustc 1.70 in OLD_RUSTC, rust-src, gcc with -m32, g++, tcc, MinGW and Wine"]
fn further_compilers_answer_the_same() {
    check("rust", |_| true, &[&rust_1_70("2021")]);
    check("rust", |name| FEW.contains(&name), &[&rust_1_70("2018")]);
    check("c", |name| FEW.contains(&name), &C_COMPILERS);
}

#[test]
#[ignore = "needs rustc 1.70 in OLD_RUSTC, rust-src and gcc"]
fn further_every_reader_fails_as_it_does_when_built() {
    let (checkout, built) =
        (Checkout::new(), cargo_build(&["--package", "stone-games-paste", "--examples"]));
    checkout.add("readers");
    let (folder, original) = (checkout.0.path(), built.join("examples/readers"));
    let mut inputs = inputs(vec![folder.join("testdata/readers/sample.in")], folder);
    // Tokens of every length then meet the end of a buffer.
    let case = |index: usize| {
        format!("1 5 -{index} {} . 9 4 x 1 4 w {index} 0\n", "é".repeat(1 + index * index % 300))
    };
    checkout.write("long.in", &format!("5000 {}", (0..5000).map(case).collect::<String>()));
    inputs.push(folder.join("long.in"));
    let pasted = |language: &str| succeed(&mut checkout.paste(&["readers", "--lang", language]));
    let programs = [
        build(&rust_1_70("2021"), &pasted("rust"), folder),
        build(C_COMPILERS[0], &pasted("c"), folder),
    ];
    compare(&original, &programs, &inputs);
}

#[test]
#[ignore = "needs rust-src, gcc and GNU time"]
fn further_memory_follows_one_case() {
    let folder = tempfile::tempdir().unwrap();
    let input = folder.path().join("long.in");
    fs::write(&input, format!("2 2 5 100 {}", "3 1000 200 30\n".repeat(100)).repeat(15_000))
        .unwrap();
    for (language, compiler) in [("c", C_COMPILERS[0]), ("rust", "rustc -O --edition 2021")] {
        let file = succeed(paste(&root()).args(["hdu1536", "--lang", language]));
        let kilobytes = peak_kilobytes(&build(compiler, &file, folder.path()), &input);
        assert!(kilobytes < 6_000, "{kilobytes} K");
    }
}
