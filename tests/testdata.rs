//! Every `testdata/<bin>/NAME.in` goes through the real binary, and must give `NAME.out`.

mod support;

use std::fs;
use support::{bins, expected::difference};

#[test]
fn every_bin_answers_its_cases() {
    let mut failures = Vec::new();
    for bin in bins::all() {
        let inputs = bins::cases(&bin);
        if inputs.is_empty() {
            failures
                .push(format!("{bin} has no case: add testdata/{bin}/sample.in and sample.out"));
        }
        for input in inputs {
            let (status, actual, stderr) = bins::run(&bin, fs::read(&input).unwrap());
            let failure = match fs::read(support::expected::file(&input)) {
                Err(error) => Some(format!("cannot read its .out or .ans file: {error}")),
                Ok(_) if status != 0 => Some(format!("exit status {status}: {stderr}")),
                Ok(expected) => difference(&expected, actual.as_bytes()),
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

/// HDU refuses a blank at the end of a line.
#[test]
fn no_bin_prints_a_stray_blank() {
    for bin in bins::on_judge() {
        assert!(!bins::source(&bin).contains("println!"), "it would overtake `out` in {bin}");
        for input in bins::cases(&bin) {
            let (_, output, _) = bins::run(&bin, fs::read(&input).unwrap());
            let tidy: String =
                output.trim_end().lines().map(|line| line.trim_end().to_owned() + "\n").collect();
            assert_eq!(output, tidy, "{}", input.display());
        }
    }
}

#[test]
fn expected_output_may_be_saved_by_hand() {
    let saved: [&[u8]; 5] =
        [b"1 2\n3\n", b"1 2\r\n3\r\n", b"1 2 \t\n3 ", b"1 2\n3\n\n\r\n", b"\xef\xbb\xbf1 2\n3"];
    for expected in saved {
        assert_eq!(difference(expected, b"1 2\n3\n"), None);
        for wrong in ["1  2\n3\n", " 1 2\n3\n", "1 2\n\n3\n", "1 2\n3\n4\n", ""] {
            assert!(difference(expected, wrong.as_bytes()).is_some(), "{wrong:?}");
        }
    }
    assert!(difference(b"\xff\xfe1\0", b"1").unwrap().ends_with("save the file as UTF-8"));
    assert_eq!(difference(b"1\n2\n", b"1\n").unwrap(), "line 2 should be \"2\", but is absent");
}
