//! Every `testdata/<bin>/NAME.in` goes through the real binary, and must give `NAME.out`.

mod support;

use itertools::Itertools;
use std::fs;
use support::bins;

/// The first line that differs, with its whitespace spelt out.
fn difference(expected: &str, actual: &str) -> Option<String> {
    let lines = expected.split_inclusive('\n').zip_longest(actual.split_inclusive('\n'));
    let mut pairs = lines.map(|pair| pair.or("", "")).enumerate();
    let (index, (expected, actual)) = pairs.find(|(_, pair)| pair.0 != pair.1)?;
    Some(format!("line {}\n  expected {expected:?}\n  actual   {actual:?}", index + 1))
}

#[test]
fn every_bin_answers_its_cases() {
    let mut failures = Vec::new();
    for bin in bins::all() {
        let mut inputs = bins::entries(&bins::root().join("testdata").join(&bin));
        inputs.retain(|path| path.extension() == Some("in".as_ref()));
        if inputs.is_empty() {
            failures
                .push(format!("{bin} has no case: add testdata/{bin}/sample.in and sample.out"));
        }
        for input in inputs {
            let (status, actual, stderr) = bins::run(&bin, fs::read(&input).unwrap());
            let failure = match fs::read_to_string(input.with_extension("out")) {
                Err(error) => Some(format!("cannot read its .out file: {error}")),
                Ok(_) if status != 0 => Some(format!("exit status {status}: {stderr}")),
                Ok(expected) => difference(&expected, &actual),
            };
            failures.extend(failure.map(|failure| format!("{}: {failure}", input.display())));
        }
    }
    assert!(failures.is_empty(), "\n{}", failures.join("\n"));
}

#[test]
fn every_data_folder_has_a_bin() {
    let folders = bins::entries(&bins::root().join("testdata"));
    for folder in folders.iter().filter(|path| path.is_dir()) {
        assert!(bins::all().contains(&bins::stem(folder)), "{} has no bin", folder.display());
    }
}

#[test]
fn a_difference_shows_whitespace() {
    let shown = "line 2\n  expected \"2\\n\"\n  actual   \"2 \\n\"";
    assert_eq!(difference("1\n2\n", "1\n2 \n").as_deref(), Some(shown));
    assert!(difference("1\n", "1").is_some() && difference("1\n", "1\n\n").is_some());
    assert_eq!(difference("1\n", "1\n"), None);
}
