//! Input as people really save it, bad input, and the limits, through the real binaries.

use crate::support::bins::{self, run};
use crate::support::random::Random;
use std::fs;

const NOT_TEXT: &str = "found bytes that are not text; save the file as UTF-8";

/// Every bin, with its shortest case and its answer to that.
fn samples() -> Vec<(String, String, String)> {
    let sample = |bin: String| {
        let inputs = bins::cases(&bin).into_iter().filter_map(|file| fs::read_to_string(file).ok());
        let shortest =
            inputs.min_by_key(String::len).unwrap_or_else(|| panic!("{bin} has no case"));
        let clean = shortest.replace("\r\n", "\n").replace(['\u{feff}', '\x1a'], "");
        let answer = run(&bin, &clean).1;
        (bin, clean, answer)
    };
    bins::on_judge().into_iter().map(sample).collect()
}

#[track_caller]
fn answers(bin: &str, input: impl AsRef<[u8]>, expected: &str) {
    assert_eq!(run(bin, input), (0, expected.into(), String::new()), "{bin}");
}

#[track_caller]
fn refuses(bin: &str, input: impl AsRef<[u8]>, earlier: &str, message: &str) {
    assert_eq!(run(bin, input), (1, earlier.into(), format!("error: {message}\n")), "{bin}");
}

#[test]
fn every_way_of_saving_reads_like_a_clean_file() {
    for (bin, clean, expected) in samples() {
        let windows = format!("\u{feff}{}\x1a", clean.replace('\n', "\r\n"));
        let texts = [
            clean.replace('\n', "\r\n"),
            clean.replace('\n', "\r"),
            clean.replace(' ', "\t"),
            format!("\n\n{}", clean.replace('\n', "  \n\n")),
            clean.replace('\n', " "),
            clean.trim_end().into(),
            format!("\u{feff}{clean}"),
            format!("{}\x1a", clean.trim_end()),
            format!("{clean}\x1a\r\n"),
            clean.replace(' ', "\u{a0}"),
            clean.replace(' ', "\u{3000}"),
        ];
        texts.iter().for_each(|text| answers(&bin, text, &expected));
        for order in [u16::to_le_bytes, u16::to_be_bytes] {
            let saved: Vec<u8> = windows.encode_utf16().flat_map(order).collect();
            refuses(&bin, saved, "", &format!("line 1: {NOT_TEXT}"));
        }
    }
}

#[test]
fn the_end_of_a_block_may_fall_anywhere() {
    // Each shift moves that end by a byte, through a token, a wide space and a CRLF.
    for shift in 0..12 {
        let input = " ".repeat(shift) + &"10\u{3000}+06\r\n".repeat(7000) + "x";
        refuses("hdu1527", input, &"0\n".repeat(7000), "line 7001: expected a number, found \"x\"");
    }
    // This input is longer than a token may be, and has only no-break spaces between its numbers.
    answers("poj2234", format!("400001{}", "\u{a0}5".repeat(400_001)), "Yes\n");
}

#[test]
fn a_number_may_have_leading_zeros_or_a_plus() {
    for start in ["0", "+", "+0", &"0".repeat(70)] {
        answers("poj2234", format!("{start}2 {start}5 5\n1 {start}0"), "No\nNo\n");
        answers("cf594a", format!("{start}2 {start}5 7"), "2\n");
    }
}

#[test]
fn the_input_may_end_between_cases() {
    let mut all = bins::on_judge();
    all.retain(|bin| !bins::source(bin).contains("interactive("));
    for bin in all {
        for nothing in ["", " \r\n", "\u{feff}"] {
            answers(&bin, nothing, "");
        }
    }
    answers("hdu4764", "1 1\n", "Jiang\n");
    answers("poj1740", "1 1\n", "1\n");
    let warning = "warning: the input ends after 1 of its 3 cases\n";
    assert_eq!(run("poj1082", "3\n2001 11 3\n"), (0, "YES\n".into(), warning.into()));
}

#[test]
fn data_after_the_last_case_is_a_warning() {
    let cases: [(&str, &[u8], &str, u32); 6] = [
        ("hdu4764", b"1 1\n0 0\n\n5 5\n", "Jiang\n", 4),
        ("hdu1536", b"0 x", "", 1),
        ("poj1740", b"1 1\r0\r\xff", "1\n", 3),
        ("poj1704", b"1\n1 2\n1 2\n", "Georgia will win\n", 3),
        ("poj1082", b"0\n2001 11 3\n", "", 2),
        ("cf594a", b"2\n1 5 9\n", "4\n", 2),
    ];
    for (bin, input, output, line) in cases {
        let warning = format!("warning: line {line}: ignored data after the last case\n");
        assert_eq!(run(bin, input), (0, output.into(), warning));
    }
}

#[test]
fn values_past_the_judges_limits_are_answered() {
    const MAX: u64 = u64::MAX;
    answers(
        "hdu2149",
        format!("{} {MAX}\n{MAX} {}", MAX - 1, MAX - 1),
        &format!("{} {MAX}\nnone\n", MAX - 1),
    );
    answers("hdu4764", format!("{MAX} {MAX}\n1 {MAX}"), "Tang\nJiang\n");
    answers("hdu1527", format!("{MAX} {MAX}\n7540113804746346429 12200160415121876738"), "1\n0\n");
    answers("poj2234", format!("2 {MAX} {MAX}\n0"), "No\nNo\n");
    answers("poj1740", format!("4 {MAX} 128 {MAX} 128\n2 0 128\n2 0 64\n1 0"), "0\n1\n1\n0\n");
    answers("hdu1730", format!("1 {MAX}\n{MAX} 1"), "I WIN!\n");
    answers("poj1704", format!("1\n2 {MAX} {}", MAX - 1), "Bob will win\n");
    answers("cf594a", format!("2 {MAX} 0"), &format!("{MAX}\n"));
    answers("poj1082", "3\n2006 11 3\n2006 11 4\n1899 9 30", "YES\nNO\nYES\n");
    // {2, 5} has period 7, with values 0 0 1 1 0 2 1.
    answers("hdu1536", format!("2 2 5 4\n1 70000\n1 70002\n1 {MAX}\n1 {}", MAX - 2), "LWLW\n");
    answers("hdu1536", format!("2 1 {MAX} 3\n1 10000000\n1 9999999\n0"), "LWL\n");
}

#[test]
fn bad_tokens_are_named_with_their_line() {
    let range = "expected a number from 0 to 18446744073709551615";
    let bad = |token: &str, message: &str| {
        for end in ["\n", "\r\n", "\r"] {
            refuses(
                "hdu1527",
                format!("2 1{end}{end}8 {token}{end}4 7"),
                "0\n",
                &format!("line 3: {message}"),
            );
        }
    };
    for token in ["x", "1.5", "1e9", "1,000", "12x", "１"] {
        bad(token, &format!("expected a number, found \"{token}\""));
    }
    for token in ["-1", "+", "++1", "18446744073709551616", "100000000000000000000000000"] {
        bad(token, &format!("{range}, found \"{token}\""));
    }
    bad(&"9".repeat(1_000_000), &format!("{range}, found \"{}...\"", "9".repeat(40)));
    bad(&"0".repeat(1_000_001), "a token is longer than 1000000 bytes");
    bad("1\0", NOT_TEXT);
    bad("\x1a 4", NOT_TEXT);
    bad("\x1b[31m", NOT_TEXT);
    refuses("hdu1527", b"2 1\n8 4\xff", "0\n", &format!("line 2: {NOT_TEXT}"));
    refuses("hdu1527", b"2 1\n\xe3\x80", "0\n", &format!("line 2: {NOT_TEXT}"));
}

#[test]
fn a_failed_case_prints_nothing_and_loses_nothing() {
    let cut = "the input ends in the middle of a case";
    refuses("hdu1536", "1 1 1 1 1\n1 1\n2\n1 1\n2 3\n\n\n", "W\n", &format!("line 5: {cut}"));
    refuses("poj2234", "1 1\n10000000 1", "Yes\n", &format!("line 2: {cut}"));
    let many = "2 1\r\n".repeat(100_000);
    refuses("poj1067", many + "3", &"0\n".repeat(100_000), &format!("line 100001: {cut}"));
    let long_case = format!("1 1\n100001\n{}x", "1 1\n".repeat(100_000));
    refuses("hdu1536", long_case, "", "line 100003: expected a number, found \"x\"");
}

#[test]
fn impossible_positions_are_refused() {
    let take = "a move must take at least 1";
    let square = "two pieces stand on one square";
    let target = "the target must be at least 1";
    let date = "that date does not exist";
    let board = "a square must be from 1 to the width of the board";
    let points = "the number of points must be even and at least 2";
    for (bin, input, message) in [
        ("hdu2149", "5 0", take),
        ("hdu2149", "0 5", target),
        ("hdu4764", "5 0", take),
        ("hdu4674", "0 5", target),
        ("hdu1536", "2 1 0 1 1 1", take),
        ("hdu1730", "1 5 3 3", square),
        ("hdu1730", "1 5 0 3", board),
        ("hdu1730", "1 5 3 6", board),
        ("poj1704", "1 3 4 2 4", square),
        ("poj1704", "1 2 4 0", "squares are numbered from 1"),
        ("poj1082", "1 1900 2 29", date),
        ("poj1082", "1 2000 4 31", date),
        ("poj1082", "1 2000 13 1", date),
        ("poj1082", "1 2000 0 1", date),
        ("poj1082", "1 2000 1 0", date),
        ("poj1082", "1 0 1 1", date),
        ("poj1082", "1 2006 11 5", "the last date of the game is 2006-11-04"),
        ("cf594a", "3 1 2 3", points),
        ("cf594a", "0", points),
    ] {
        refuses(bin, input, "", &format!("line 1: {message}"));
    }
}

#[test]
fn limits_are_refused() {
    for bin in ["poj2234", "poj1740", "poj1704", "poj1082", "hdu1536", "hdu1730", "cf594a"] {
        for count in ["10000001", "18446744073709551615"] {
            let message =
                format!("line 1: expected a number from 0 to 10000000, found \"{count}\"");
            refuses(bin, count, "", &message);
        }
    }
    let bids = "line 2: the answer has more than 10000000 numbers";
    refuses("hdu2149", "4 2\n1 10000001", "1\n", bids);
    refuses("hdu2149", "4 2\n1 18446744073709551615", "1\n", bids);
    let heap = "line 1: a heap is too large to tabulate, and no period was proved";
    refuses("hdu1536", "1 20000000 1 1 30000000", "", heap);
}

#[test]
fn damaged_samples_never_panic() {
    let mut random = Random(1);
    let junk: [&[u8]; 9] =
        [b"", b"0", b"9", b" ", b"\n", b"-", b"\xff", b"\x1a", b" 18446744073709551615 "];
    for (bin, clean, _) in samples() {
        for _ in 0..25 {
            let mut input = format!("{clean} ").into_bytes();
            let at = random.below(input.len());
            input.splice(at..=at, random.pick(&junk).iter().copied());
            let (status, stdout, stderr) = run(&bin, &input);
            let reported = stderr.starts_with("error: line ") && stderr.lines().count() == 1;
            assert!(status == 0 || (status == 1 && reported), "{bin} on {input:?}: {stderr}");
            assert!(stdout.is_empty() || stdout.ends_with('\n'), "{bin} on {input:?}");
        }
    }
}
