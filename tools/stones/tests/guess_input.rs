//! How `stones guess` reads a table.

mod support;

use itertools::{iproduct, Itertools};
use std::process::Command;
use stone_games::games::search::{lists, pairs, rules};
use support::{feed, run};

/// Take 2 or 5.
fn g(n: usize) -> usize {
    [0, 0, 1, 1, 0, 2, 1][n % 7]
}

#[track_caller]
fn reads_like(clean: &str, flags: &str, texts: &[String]) {
    let expected = feed(&format!("guess{flags}"), clean.as_bytes());
    assert_eq!(expected.0, 0, "{expected:?}");
    for text in texts {
        let (status, answer, said) = feed("guess", text.as_bytes());
        assert_eq!((status, &answer), (0, &expected.1), "{text}\n{said}");
        assert!(said.starts_with(expected.2.trim_end_matches(".\n")) && said.lines().count() == 1);
    }
}

#[test]
fn a_sequence_is_read_however_it_is_printed() {
    let each = |entry: fn(usize) -> String, between: &str| (1..43).map(entry).join(between);
    let mut game = rules(|heap: usize, to| {
        [2, 5].iter().flat_map(|&take| heap.checked_sub(take)).for_each(|left| to.go(left))
    });
    reads_like(
        &each(|n| g(n).to_string(), " "),
        " --from 1",
        &[
            each(|n| format!("{n} {}", g(n)), "\n"),
            each(|n| format!("{n}: {}", g(n)), "\r"),
            each(|n| format!("{n};{}", g(n)), "\r\n"),
            each(|n| format!("sg[{n}]={}", g(n)), " "),
            each(|n| format!("f({n}) = {}  # so", g(n)), "\n") + "\n...\n",
            each(|n| format!("heap {n} -> {}", g(n)), "\n\n"),
            each(|n| format!("i={n} sg={}", g(n)), "\n"),
            each(|n| format!("{0}\t{1}", n * 11 % 43, g(n * 11 % 43)), "\n"),
            format!("Take 2 or 5:\n\"n\",\"sg\"\n{}", each(|n| format!("{n},{}", g(n)), "\n")),
            format!("| n | sg |\n|---|---|\n{}", each(|n| format!("| {n} | {} |", g(n)), "\n")),
            format!("{{{}}}", each(|n| format!("{n}: {}", g(n)), ", ")),
            format!("[{}]", each(|n| format!("({n}, {})", g(n)), ", ")),
            each(|n| format!("{n} {} {}", g(n), ["lose", "win"][g(n).min(1)]), "\n"),
            each(|n| format!("g({n}) = {} {}", g(n), ["P", "N"][g(n).min(1)]), "\n"),
            each(|n| format!("{n}({})", g(n)), " "),
            each(|n| format!("sg{n} = {}", g(n)), "\n"),
            each(|n| format!("g_{n} = {}", g(n)), ", "),
            each(|n| format!("x1={n} dp2={}", g(n)), " "),
            each(|n| format!("win[{n}] = {}.", g(n)), "\n"),
            format!("n,win\n{}", each(|n| format!("{n},{}", g(n)), "\n")),
            format!(
                "$n$ & {} \\\\\n\\hline\n$g$ & {}",
                (1..43).join(" & "),
                (1..43).map(g).join("&")
            ),
            each(|n| format!("({n}, {})", g(n)), " "),
            format!("[{}, …]", each(|n| format!("({n}, {})", g(n)), ", ")),
            format!("n = 42\n{}", each(|n| format!("{n} {}", g(n)), "\n")),
            format!("moves: 2 5\n{}", each(|n| format!("sg[{n}] = {}", g(n)), "\n")),
            format!("{}\n{}", (1..43).join(" "), (1..43).map(g).join(" ")),
            format!("Take 2 or 5\nn: {}\nsg: {}", (1..43).join(" "), (1..43).map(g).join(" ")),
            format!(
                "| n | {} |\n|{}\n| g | {} |",
                (1..43).join(" | "),
                "---|".repeat(43),
                (1..43).map(g).join(" | ")
            ),
            [1..21, 21..41, 41..43]
                .map(|mut part| {
                    format!("{}\n{}\n", part.clone().join(" "), part.by_ref().map(g).join(" "))
                })
                .join("\n"),
            game.grundy_table(1..43).unwrap().to_string(),
        ],
    );
    let values = || (0..42).map(g);
    reads_like(
        &values().join(" "),
        "",
        &[
            format!("{{{}}}", values().join(", ")),
            format!("sg = [{}, ...]", values().join(", ")),
            format!("Grundy values: {} …", values().join(" ")),
            format!("{}....", values().join("，")),
            format!("0: lost, 1: won\n{}.", values().join(" ")),
            format!("1 = win\n0 = lose\n{}", values().join(" ")),
            values().chunks(2).into_iter().map(|mut line| line.join(" ")).join("\n"),
            values().chunks(3).into_iter().map(|mut line| line.join(" ")).join("\n"),
            values().chunks(10).into_iter().map(|mut line| line.join(" ")).join("\n"),
            format!("n = 42\nmoves: [2, 5, 6]\n{}", values().join(" ")),
            format!("k = 2\nsg = [{}]", values().join(", ")),
            format!("static const int g[42] = {{{}}};", values().join(", ")),
            format!("const G: [u8; 42] = [\n{},\n];", values().join(",\n")),
            format!(
                "let g = vec![{},\n{}];",
                values().take(9).join(", "),
                values().skip(9).join(", ")
            ),
            format!("values: {}\n{}", values().take(22).join(" "), values().skip(22).join(" ")),
            run("table take:2,5 --to 41").1,
        ],
    );
    let said =
        |words: [&str; 2], between: &str| values().map(|value| words[value.min(1)]).join(between);
    reads_like(
        &said(["0", "1"], " "),
        "",
        &[
            said(["0", "1"], ""),
            said(["l", "W"], ""),
            said(["L", "w"], "\n"),
            said(["P", "N"], " "),
            said(["p", "n"], ""),
            said(["Lose", "WIN"], ", "),
            said(["false", "True"], " "),
            said(["Second", "First"], "\n"),
            said(["Bob wins", "Alice wins"], "\n"),
            said(["NO", "YES"], " "),
            said(["Aoki", "Takahashi"], ", "),
            format!("o = win, x = lose\n{}", said(["x", "o"], "")),
        ],
    );
    let folded = values().chunks(7).into_iter().map(|mut line| line.join(" ")).join("\n");
    assert!(feed("guess", folded.as_bytes()).1.contains("period 7"));
    assert!(run("guess tests/tables/first-second.txt")
        .2
        .contains("First as a win and Second as a loss"));
}

#[test]
fn lists_are_read_however_they_are_printed() {
    let each = |entry: fn(&[u64], u64) -> String, between: &str| {
        lists(1..=4, 1..=4).map(|list| entry(&list, list.iter().sum::<u64>() % 3)).join(between)
    };
    fn spaced(list: &[u64]) -> String {
        list.iter().join(" ")
    }
    reads_like(
        &each(|list, value| format!("{list:?} {value}"), "\n"),
        "",
        &[
            each(|list, value| format!("{} {value}", spaced(list)), "\n"),
            each(|list, value| format!("{} {} {value}", list.len(), spaced(list)), "\n"),
            each(|list, value| format!("{} : {value}", spaced(list)), "\n"),
            each(|list, value| format!("n={} a={list:?} -> {value}", list.len()), "\n"),
            each(|list, value| format!("sg({}) = {value}", list.iter().join(", ")), "\n"),
            each(|list, value| format!("({},) {value}", list.iter().join(", ")), "\n"),
            each(|list, value| format!("({list:?}, None, 9) {value}"), "\n"),
            each(|list, value| format!("{list:?} {value}"), " "),
            format!("{{{}}}", each(|list, value| format!("{list:?}: {value}"), ", ")),
            format!("[{}]", each(|list, value| format!("({list:?}, {value})"), ", ")),
        ],
    );
    for (value, rule) in [
        ((|a, b, c| (a + b) % (c + 1)) as fn(u64, u64, u64) -> u64, "= (a + b) mod (c + 1)"),
        (|a, b, c| u64::from(a.max(b).max(c) != a ^ b ^ c), "fn wins((a, b, c): (u64, u64, u64))"),
    ] {
        let lines = iproduct!(0..8, 0..8, 0..8)
            .map(|(a, b, c)| format!("{a} {b} {c} {}\n", value(a, b, c)));
        let (_, text, said) = feed("guess", lines.collect::<String>().as_bytes());
        assert!(text.contains(rule), "{text}{said}");
    }
}

#[test]
fn a_square_block_is_the_one_that_has_a_rule() {
    let (status, text, said) = run("guess tests/tables/square.txt");
    assert!(
        status == 1
            && text.is_empty()
            && said.contains("--grid: g(a, b) = 0 exactly when |a - b| ≤ 1")
    );
    let rests = (0..12).map(|a| (0..12).map(|b| a % (b + 1)).join(" ")).join("\n");
    assert!(feed("guess", rests.as_bytes()).2.starts_with("Read 12 rows of 12 values"));
}

#[test]
fn a_grid_is_read_however_it_is_printed() {
    let rows = (0..12).map(|a| (0..12).map(|b| a ^ b).collect_vec()).collect_vec();
    let cells = |entry: fn(usize, usize) -> String| {
        iproduct!(0..12, 0..12).map(|(a, b)| entry(a, b)).join("\n")
    };
    let labelled = |mark: &str| {
        rows.iter()
            .enumerate()
            .map(|(a, row)| format!("{a}{mark}{}", row.iter().join(" ")))
            .join("\n")
    };
    let mut nim = rules(|(a, b): (u8, u8), to| {
        (0..a).for_each(|left| to.go((left, b)));
        (0..b).for_each(|left| to.go((a, left)));
    });
    reads_like(
        &rows.iter().map(|row| row.iter().join(" ")).join("\n"),
        " --grid",
        &[
            format!("{rows:?}"),
            format!("{rows:#?}"),
            cells(|a, b| format!("{a} {b} {}", a ^ b)),
            cells(|a, b| format!("sg[{b}][{a}] = {}", a ^ b)),
            cells(|a, b| format!("f({a}, {b}): {}", a ^ b)),
            labelled(": "),
            format!("a/b {}\n{}", (0..12).join(" "), labelled(" ")),
            format!("{}\n{}", (0..12).join(" "), labelled(" ")),
            format!("   | {}\n---+---\n{}", (0..12).join(" "), labelled(" | ")),
            format!("int g[12][12] = {rows:?};"),
            rows.iter().map(|row| row.iter().join(" ") + " ...").join("\n") + "\n...",
            cells(|a, b| format!("{a} {b} {} {}", a ^ b, if a == b { "L" } else { "W" })),
            (0..12).map(|a| rows[a][..=a].iter().join(" ")).join("\n"),
            (0..12).map(|a| rows[a][a..].iter().join(" ")).join("\n"),
            (0..12).map(|a| format!("{a}: {}", rows[a][..=a].iter().join(" "))).join("\n"),
            cells(|a, b| if b <= a { format!("{a} {b} {}", a ^ b) } else { String::new() }),
            nim.grundy_table(pairs(0..12, 0..12)).unwrap().to_string(),
        ],
    );
}

#[test]
fn labels_give_a_grids_first_index() {
    let rows = (3..15).map(|a| format!("{a} {}", (1..13).map(|b| a ^ b).join(" "))).join("\n");
    for flags in ["guess", "guess --grid"] {
        let (_, answer, said) = feed(flags, format!("{}\n{rows}", (1..13).join(" ")).as_bytes());
        assert!(said.contains("from index (3, 1)") && answer.contains("a XOR b"), "{said}{answer}");
    }
}

#[test]
fn our_own_table_may_have_any_u64_as_its_index() {
    let mut game = rules(|n: u64, to| (1..=n % 2).for_each(|_| to.go(0)));
    let table = game.outcome_table(u64::MAX - 59..=u64::MAX).unwrap().to_string();
    let said = feed("guess", table.as_bytes()).2;
    assert!(said.starts_with("Read 60 values, from index 18446744073709551556."), "{said}");
}

#[test]
fn one_long_line_is_refused_at_the_limit() {
    let (status, _, said) = feed("guess", "WL".repeat(6_000_000).as_bytes());
    assert_eq!(
        (status, said.as_str()),
        (1, "error: line 1: the input has more than 10000001 values\n")
    );
}

#[test]
fn the_stored_tables_give_their_results() {
    for (file, flags, result) in [
        ("pairs", "--at 1000", "g(1000) = 1."),
        ("assignments", "--at 1000", "g(1000) = 1."),
        ("letters", "--at 1001", "g(1001) = 0."),
        ("roots", "--at 999999", "g(999999) = 999."),
        ("titled", "--at 1000", "g(1000) = 1."),
        ("declared", "--at 1000", "g(1000) = 1."),
        ("verdicts", "--at 1000", "g(1000) = 1."),
        ("each-take-once", "--at 5049", "g(5049) = 99."),
        ("proper-divisors", "--at 1024", "= prime_factors(n)"),
        ("parity-grid", "--at 1,14", "= (a + b) mod 2"),
        ("glued-index", "--at 100", "56 values agree with it, beyond the 4"),
        ("first-second", "--at 99", "g(99) = 0."),
        ("legend", "--at 100", "g(100) = 1."),
        ("latex", "--at 101", "g(101) = 2."),
        ("holes", "--at 100,103", "g(100, 103) = 0."),
        ("square", "--at 100,101", "g(100, 101) = 0."),
        ("triangle", "--at 9,1000", "g(9, 1000) = 993."),
        ("triangle", "--grid --at 9,1000", "g(9, 1000) = 993."),
        ("xor-grid", "--grid --at 1000,9", "g(1000, 9) = 993."),
    ] {
        let (_, text, errors) = run(&format!("guess tests/tables/{file}.txt {flags}"));
        assert!(text.contains(result), "{file}: {text}{errors}");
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
        ("0 1\n0 2\n1 3\n0 4", "the second column looks like the index"),
        ("x 0 1 2\n1 0 3\n2 3 0", "line 1: expected a whole number"),
        ("0 1 z 0 1 2\n0 1 2 0 1 2", "line 1: expected a whole number"),
        ("sg[0] = ?\nsg[1] = 1\nsg[2] = 0", "line 1: expected a whole number"),
        ("0 Secnd\n1 First\n2 First", "line 1: expected a whole number"),
        ("sg[0] = not yet known\nsg[1] = 1\nsg[2] = 0", "line 1: expected a whole number"),
        ("O\n1\n0", "line 1: expected a whole number"),
        ("Draw\nwin\nlose", "line 1: expected a whole number"),
        ("None\n1\n0", "line 1: expected a whole number"),
        ("0 Fennec\n1 Snuke\n2 Snuke", "First/Second, Alice/Bob"),
        ("0 = win, 1 = lose\n0 1 1 0 1 1 0 1 1", "0 is a win"),
        ("([1, 2], 1) 0\n([1, 2], 2) 1", "a position must be a list alone"),
        ("[1, 2] 0\n[1] 1\n[1, 2] 1", "g([1, 2]) is given twice"),
        ("", "no table"),
        ("[]", "no table"),
        ("1.5", "found \"1.5\""),
        ("18446744073709551616", "of up to 64 bits"),
        ("[1, 2", "a bracket is never closed"),
        ("0 1\n1 0\n2 2\n3 0\n5 1\n6 0", "g(4) is missing"),
        ("0 1\n2 0\n4 2\n6 0", "g(1) is missing"),
        ("1: 0\n2: 1\n2: 1", "g(2) is given twice"),
        ("-1: 0\n0: 1", "the index -1 is not from 0"),
        ("[[1, 2], [3]]", "row 2 has 1 numbers, but the first has 2"),
        ("#1 - win\n#2 - lose", "a # starts a comment"),
        ("0 0\n1 2\n3 5\n4 7\n6 10\n8 13", "a list of pairs"),
        ("[(1, 2), (3, 5), (4, 7), (6, 10), (8, 13)]", "a list of pairs"),
        (
            "0 1 0 1 2 0 1 0\ntotal = 8",
            "line 2: expected a whole number of up to 64 bits, found \"total\"",
        ),
        ("0 1 2\n...\n1 2 0", "line 2: an ellipsis"),
        ("takes: 1 2 5 6 9\n0 1 2 0 1 2 3 0", "line 1 may be a title or the first values"),
        ("1 5 0\n2 7 1\n3 2 2\n4 0 9", "print just one value"),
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
    assert!(feed("guess --from 5", b"1: 0\n2: 1").2.contains("own indices start at 1"));
    assert!(feed("guess --grid --at 5", b"1 0\n7 1").2.contains("--at takes two numbers"));
    assert!(run("guess no-such-file").2.starts_with("error: cannot read no-such-file"));
}
