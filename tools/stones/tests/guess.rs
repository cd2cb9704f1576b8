//! `stones guess`. The search itself is tested in the library.

mod support;

use itertools::Itertools;
use serde_json::Value;
use std::process::Command;
use support::{feed, random::Random, run};

fn table(game: &str, to: usize) -> Vec<i128> {
    serde_json::from_str(&run(&format!("table {game} --to {to} --json")).1).unwrap()
}

/// The Grundy values of taking at most the given part of a heap.
fn taking_a_part(part: usize) -> Vec<i128> {
    let moves = |heap: usize| (heap - heap / part..heap).map(|left| [left]);
    stone_games::games::sg::table::grundy::<u8, _>(200, moves)
        .unwrap()
        .into_iter()
        .map(i128::from)
        .collect()
}

/// Sequences, each with its first index and a part of its rule.
fn sequences() -> Vec<(Vec<i128>, u64, &'static str)> {
    let lost = |game| {
        table(game, 100_000)
            .into_iter()
            .positions(|take| take == 0)
            .skip(1)
            .map(|heap| heap as i128)
            .collect()
    };
    let of = |g: fn(i128) -> i128| (0..40).map(g).collect();
    vec![
        (table("octal:0.07", 200), 0, "g(n + 34) = g(n), from n = 53 on"),
        (table("nim", 20), 0, "g(n + 1) = g(n) + 1, from n = 0 on"),
        (table("lasker", 40), 0, "g(n + 4) = g(n) + 4, from n = 1 on"),
        (lost("fibonacci"), 1, "g(n) = g(n - 1) + g(n - 2)"),
        (lost("k-times:3"), 0, "g(n) = g(n - 1) + g(n - 4)"),
        (taking_a_part(2), 0, "g(2n) = n\n  g(2n + 1) = g(n)"),
        (taking_a_part(3), 0, "g(3n) = n\n  g(3n + 1) = g(2n)\n  g(3n + 2) = g(2n + 1)"),
        ((1..100).map(|n| n & -n).collect(), 1, "g(2n) = 2 g(n)\n  g(2n + 1) = 1"),
        (of(|_| 7), 5, "g(n + 1) = g(n), from n = 5 on"),
        (of(|n| 9 - 2 * n), 0, "g(n + 1) = g(n) - 2"),
        (of(|n| n % 3 - n / 3), 1000, "g(n + 3) = g(n) - 1, from n = 1000 on"),
        (of(|n| n * n), 0, "g(n) = 3 g(n - 1) - 3 g(n - 2) + g(n - 3)"),
        (taking_a_part(2).iter().map(|value| -value).collect(), 0, "g(2n) = -n"),
        (of(|n| i128::from(u64::MAX) - 39 + n), u64::MAX - 39, "g(n + 1) = g(n) + 1"),
    ]
}

#[test]
fn each_rule_is_stated_and_its_function_gives_the_input() {
    let (mut source, mut checks) = (String::new(), String::new());
    for (index, (values, from, rule)) in sequences().into_iter().enumerate() {
        let (status, text, errors) =
            feed(&format!("guess --from {from}"), values.iter().join(" ").as_bytes());
        assert!(
            status == 0 && text.starts_with("A guess, not a proof") && text.contains(rule),
            "{rule}: {text}{errors}"
        );
        source += &format!("mod m{index} {{ pub {} }}\n", &text[text.find("fn g(").unwrap()..]);
        let last = from + (values.len() as u64 - 1);
        checks += &format!(
            "assert_eq!(({from}..={last}).map(m{index}::g).collect::<Vec<_>>(), {values:?});\n"
        );
    }
    let folder = std::path::Path::new(env!("CARGO_TARGET_TMPDIR"));
    let (file, program) = (folder.join("guessed.rs"), folder.join("guessed"));
    std::fs::write(&file, format!("{source}fn main() {{ {checks} }}")).unwrap();
    assert!(Command::new("rustc")
        .arg("-Dwarnings")
        .arg(file)
        .arg("-o")
        .arg(&program)
        .status()
        .unwrap()
        .success());
    assert!(Command::new(program).status().unwrap().success());
}

#[test]
fn any_index_is_evaluated() {
    let half = format!("{:?}", taking_a_part(2));
    let answer: Value =
        serde_json::from_str(&feed("guess --json --at 1000000000000000001", half.as_bytes()).1)
            .unwrap();
    assert_eq!(
        (&answer["value"], &answer["confirmed"]),
        (&250_000_000_000_000_000u64.into(), &196.into())
    );
    let doubles = b"1 2 4 8 16 32 64 128 256 512";
    assert!(feed("guess --at 63", doubles).1.ends_with("g(63) = 9223372036854775808.\n"));
    assert_eq!(
        feed("guess --at 64", doubles),
        (1, "".into(), "error: cannot give g(64): a value overflows 64 bits\n".into())
    );
}

#[test]
fn too_little_evidence_gets_no_rule() {
    let mut random = Random(1);
    let digits = (0..20).map(|_| random.list(20, 0, 9).iter().join(" "));
    for text in digits.chain([
        "".into(),
        "[]".into(),
        "1 2 3".into(),
        table("grundy", 2000).iter().join(" "),
    ]) {
        let (status, rule, error) = feed("guess", text.as_bytes());
        assert!(
            status == 1 && rule.is_empty() && error.contains("too little evidence"),
            "{text}: {rule}"
        );
    }
}

#[test]
fn numbers_are_read_however_they_are_saved() {
    let joined = |between| (0..20).join(between);
    let expected = feed("guess", joined(" ").as_bytes());
    assert_eq!(expected.0, 0);
    let windows = format!("\u{feff}{}\r\n\x1a", joined("\r\n"));
    for text in [
        joined(","),
        joined(",\n") + ",",
        joined("\t"),
        format!("[\n{}\n]\n", joined(", ")),
        windows.clone(),
    ] {
        assert_eq!(feed("guess", text.as_bytes()), expected, "{text}");
    }
    let file = std::path::Path::new(env!("CARGO_TARGET_TMPDIR")).join("utf16.txt");
    std::fs::write(&file, windows.encode_utf16().flat_map(u16::to_le_bytes).collect_vec()).unwrap();
    assert_eq!(
        Command::new(env!("CARGO_BIN_EXE_stones")).arg("guess").arg(file).output().unwrap().stdout,
        expected.1.as_bytes()
    );
}

#[test]
fn anything_else_gets_one_line() {
    for (text, error) in [
        ("1 2\n3 x", "line 2: expected a whole number of up to 64 bits, found \"x\""),
        ("1.5", "found \"1.5\""),
        ("18446744073709551616", "of up to 64 bits"),
        ("[1, 2", "found \"[1\""),
        ("1,,2", "line 1: expected a number before a comma"),
    ] {
        let (status, rule, message) = feed("guess", text.as_bytes());
        assert!(
            status == 1
                && rule.is_empty()
                && message.contains(error)
                && message.lines().count() == 1,
            "{message}"
        );
    }
    assert!(run("guess no-such-file").2.starts_with("error: cannot read no-such-file"));
}
