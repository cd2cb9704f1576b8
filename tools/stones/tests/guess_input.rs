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
        assert!(said.starts_with(expected.2.trim_end_matches(".\n")));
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
            said(["loses", "wins"], " "),
            said(["false", "True"], " "),
            said(["Second", "First"], "\n"),
            said(["Bob wins", "Alice wins"], "\n"),
            said(["NO", "YES"], " "),
            said(["Aoki", "Takahashi"], ", "),
            format!("winner\n{}", said(["Bob", "Alice"], "\n")),
            (0..42).map(|n| format!("{n} is {}", ["lost", "won"][g(n).min(1)])).join("\n"),
            format!(
                "n W/L\n{}",
                (0..42).map(|n| format!("{n} {}", ["L", "W"][g(n).min(1)])).join("\n")
            ),
            format!("o = win, x = lose\n{}", said(["x", "o"], "")),
        ],
    );
    let folded = values().chunks(7).into_iter().map(|mut line| line.join(" ")).join("\n");
    assert!(feed("guess --from 0", folded.as_bytes()).1.contains("period 7"));
    assert!(run("guess tests/tables/first-second.txt")
        .2
        .contains("First as a win and Second as a loss"));
}

#[test]
fn lists_are_read_however_they_are_printed() {
    let each = |entry: fn(&[u64], u64) -> String, between: &str| {
        lists(1..=8, 1..=2).map(|list| entry(&list, list.iter().sum::<u64>() % 3)).join(between)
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
        let lines = iproduct!(0..16, 0..16, 0..16)
            .map(|(a, b, c)| format!("{a} {b} {c} {}\n", value(a, b, c)));
        let (_, text, said) = feed("guess", lines.collect::<String>().as_bytes());
        assert!(text.contains(rule), "{text}{said}");
    }
}

#[test]
fn strings_are_read_however_they_are_printed() {
    fn value(text: &str) -> usize {
        text.matches('U').count() % 2
    }
    let each = |entry: fn(&str) -> String| {
        lists(1..=8, "DU".chars()).map(|letters| entry(&String::from_iter(letters))).join("\n")
    };
    let mut game = rules(|text: String, to| {
        if value(&text) == 1 {
            to.win()
        }
    });
    let strings = lists(1..=8, "DU".chars()).map(String::from_iter);
    reads_like(
        &each(|text| format!("{text} {}", value(text))),
        "",
        &[
            each(|text| format!("{text} {}", ["NO", "YES"][value(text)])),
            each(|text| format!("{text}: {}", value(text))),
            each(|text| format!("{text} -> {} wins", ["Bob", "Alice"][value(text)])),
            each(|text| format!("f({text:?}) = {}", value(text))),
            each(|text| format!("{text:?} {}", value(text))),
            each(|text| format!("('{text}', {})", ["False", "True"][value(text)])),
            each(|text| format!("({text:?}, true) {}", value(text))),
            format!("s,win\n{}", each(|text| format!("{text},{}", value(text)))),
            game.outcome_table(strings).unwrap().to_string(),
        ],
    );
    // These letters could be taken for numbers, verdicts, comments or brackets.
    let all = ["01", "12", "ox", ".#", "()", "+-"];
    let values = [(["0", "1"], ""), (["No", "Yes"], ", with Yes as a win and No as a loss")];
    for (letters, (words, remark)) in iproduct!(all, values) {
        let line =
            |list: Vec<char>| format!("{} {}\n", String::from_iter(&list), words[list.len() % 2]);
        let said = feed("guess", lists(0..=8, letters.chars()).map(line).join("").as_bytes()).2;
        assert_eq!(said, format!("Read 511 strings of 0 to 8 letters{remark}.\n"), "{letters}");
    }
    let digits =
        lists(1..=3, '0'..='9').map(|it| format!("{:?}: 1\n", String::from_iter(it))).join("");
    assert!(feed("guess", digits.as_bytes()).2.starts_with("Read 1110 strings"));
    for wrapped in ["s=@ 1", "[@] 1", "dp[@] = 1", "@= 1"] {
        let lines =
            lists(1..=8, "sdp".chars()).map(|it| wrapped.replace('@', &String::from_iter(it)));
        refuses("guess", &{ lines }.join("\n"), "put each string in double quotes");
    }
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
            cells(|a, b| format!("{a} {b} {} {}", a ^ b, if a == b { "L" } else { "W" })),
            nim.grundy_table(pairs(0..12, 0..12)).unwrap().to_string(),
        ],
    );
}

#[test]
fn a_triangle_is_mirrored_only_if_its_rule_is_symmetric() {
    let rows = (0..30).map(|a| (0..=a).map(|b| a % (b + 1)).join(" ")).join("\n");
    assert!(feed("guess", rows.as_bytes()).1.contains("= a mod (b + 1)\n  for a ≥ b\n"));
    let rows = (0..12).map(|a| (0..12).map(|b| a ^ b).collect_vec()).collect_vec();
    // Only the values that were given count as evidence.
    let whole = feed("guess", format!("{rows:?}").as_bytes()).1.replace("144 values", "78 values");
    for half in [
        (0..12).map(|a| rows[a][..=a].iter().join(" ")).join("\n"),
        (0..12).map(|a| rows[a][a..].iter().join(" ")).join("\n"),
        (0..12).map(|a| format!("{a}: {}", rows[a][..=a].iter().join(" "))).join("\n"),
    ] {
        let (status, answer, _) = feed("guess", half.as_bytes());
        assert_eq!((status, &answer), (0, &whole), "{half}");
    }
}

#[test]
fn a_triangle_with_an_empty_row_must_say_where_it_starts() {
    let below = (0..41).map(|a| (0..a).map(|b| a ^ b).join(" ") + "\n").join("");
    let above = (0..41).map(|a| (a + 1..41).map(|b| a ^ b).join(" ") + "\n").join("");
    refuses("guess", &below, "line 1: this may be an empty row");
    refuses("guess", &above, "line 41: this may be an empty row");
    let (_, answer, said) = feed("guess --from 1,0 --at 5,3", below.as_bytes());
    assert!(answer.contains("g(5, 3) = 6."), "{answer}{said}");
}

#[test]
fn rows_that_shrink_need_a_symmetric_rule() {
    // These start in the first column. From the diagonal, they would be b mod 3.
    let rows = (0..30).map(|a| (0..30 - a).map(|b| (a + b) % 3).join(" ")).join("\n");
    let (status, answer, said) = feed("guess", rows.as_bytes());
    assert!(status == 1 && answer.is_empty() && said.contains("or on the diagonal"), "{said}");

    // A rule for win or lose alone will do.
    let g = |a: u64, b: u64| if (a + b).is_multiple_of(3) { 0 } else { 1 + (a * a + b * b) % 97 };
    let rows = (0..40).map(|a| (a..40).map(|b| g(a, b)).join(" ")).join("\n");
    let (_, answer, said) = feed("guess --at 100,62", rows.as_bytes());
    assert!(answer.contains("lose alone") && answer.contains("g(100, 62) = 0."), "{answer}{said}");
}

#[test]
fn a_grid_takes_one_number_for_both_starts_and_a_tuple_for_a_position() {
    let rows = (1..30).map(|a| (1..30).map(|b| a % (b + 1)).join(" ")).join("\n");
    assert!(feed("guess --grid --from 1 --at (100,6)", rows.as_bytes())
        .1
        .contains("g(100, 6) = 2."));
}

#[test]
fn a_grid_with_only_even_sums_speaks_for_no_odd_one() {
    let cells = iproduct!(0..40, 0..40).filter(|(a, b)| (a + b) % 2 == 0);
    let lines = cells.map(|(a, b)| format!("{a} {b}: {}", a.min(b))).join("\n");
    assert!(feed("guess --at 3,4", lines.as_bytes()).2.contains("only for (a XOR b) mod 2 = 0"));
}

#[test]
fn labels_give_a_grids_first_index() {
    let rows = (3..15).map(|a| format!("{a} {}", (1..13).map(|b| a ^ b).join(" "))).join("\n");
    for flags in ["guess", "guess --grid"] {
        let (_, answer, said) = feed(flags, format!("{}\n{rows}", (1..13).join(" ")).as_bytes());
        assert!(
            said.contains("a from 3 to 14 and b from 1 to 12") && answer.contains("a XOR b"),
            "{said}{answer}"
        );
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
    refuses("guess", &"WL".repeat(6_000_000), "the input has more than 10000001 values");
}

#[test]
fn too_many_cells_are_refused_however_the_lines_are_broken() {
    for text in ["WL".repeat(15_000_001), ("01".repeat(500) + "\n").repeat(30_001)] {
        refuses("guess", &text, "the input has more than 30000000 numbers or letters");
    }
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
        ("glued-index", "--at 100", "Read 60 values"),
        ("glued-index", "--at 100", "g(100) = 0."),
        ("strings", "--at 0110100", "g(\"0110100\") = 1."),
        ("marked-lines", "--at 100,7", "g([100, 7]) = 1."),
        ("name-loses", "--at 999", "g(999) = 0."),
        ("titled-from-1", "--from 1 --at 1000", "g(1000) = 2."),
        ("first-second", "--at 99", "g(99) = 0."),
        ("legend", "--at 100", "g(100) = 1."),
        ("latex", "--at 101", "g(101) = 2."),
        ("holes", "--at 100,103", "g(100, 103) = 0."),
        ("square", "--grid --at 100,101", "g(100, 101) = 0."),
        ("triangle", "--at 9,1000", "g(9, 1000) = 993."),
        ("triangle", "--grid --at 9,1000", "g(9, 1000) = 993."),
        ("xor-grid", "--grid --at 1000,9", "g(1000, 9) = 993."),
    ] {
        let (_, text, errors) = run(&format!("guess tests/tables/{file}.txt {flags}"));
        assert!(format!("{errors}{text}").contains(result), "{file}: {text}{errors}");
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

/// It names the `cause`, and the form that always works.
#[track_caller]
fn refuses(command: &str, text: &str, cause: &str) {
    let (status, rule, said) = feed(command, text.as_bytes());
    let is_explained = said.contains(cause) && said.contains("\nOne form always works");
    assert!(status == 1 && rule.is_empty() && is_explained, "{text:.200}\n{said}");
}

#[test]
fn positions_without_their_values_are_refused() {
    for file in ["lost-pairs", "lost-lists", "value-first", "square"] {
        refuses(
            &format!("guess tests/tables/{file}.txt"),
            "",
            "just the lost positions is no table",
        );
    }
    let is_lost = |list: &Vec<u64>| list.iter().sum::<u64>() % 5 == 0;
    for lost in
        [lists(2..=2, 0..=19), lists(3..=3, 1..=12), lists(1..=4, 1..=4), lists(8..=8, 0..=1)]
    {
        let lost = lost.filter(is_lost).collect_vec();
        let tuples =
            format!("{lost:?}").replace("[[", "[(").replace("], [", "), (").replace("]]", ")]");
        for text in
            [lost.iter().map(|it| it.iter().join(" ")).join("\n"), format!("{lost:?}"), tuples]
        {
            refuses("guess", &text, "lost positions");
        }
    }
    let bits = lists(1..=9, 0..=1).filter(is_lost).map(|list| list.iter().join("")).join("\n");
    refuses("guess", &bits, "lost positions");
    refuses(
        "guess",
        "0 0\n1 2\n3 5\n4 7\n6 10\n8 13",
        "line 3: g(2) is missing; if these are only the lost",
    );
    refuses("guess", &(0..50).map(|n| format!("{} {n}\n", g(n))).join(""), "one value, after it");
}

#[test]
fn words_that_may_invert_the_values_are_refused() {
    let each = |entry: fn(usize, bool) -> String| (0..60).map(|n| entry(n, g(n) == 0)).join("\n");
    let bits = (0..60).map(|n| u8::from(g(n) == 0)).join(" ");
    for text in [
        each(|n, lost| format!("lose[{n}] = {lost}")),
        each(|n, lost| format!("is_losing({n}) = {}", u8::from(lost))),
        each(|n, lost| format!("P[{n}] = {}", u8::from(lost))),
        each(|n, lost| format!("L[{n}] = {}", u8::from(lost))),
        each(|n, lost| format!("!win[{n}] = {}", u8::from(lost))),
        each(|n, lost| format!("{n}: Bob wins: {lost}")),
        each(|n, lost| format!("{n}: P-position? {lost}")),
        each(|n, lost| format!("{n}: {}win", if lost { "no " } else { "" })),
        each(|n, lost| format!("{n} Player 2 {}", if lost { "wins" } else { "loses" })),
        each(|n, lost| format!("{n} Snuke {}", if lost { "win" } else { "lose" })),
        format!("n winner\n{}", each(|n, lost| format!("{n} {}", u8::from(lost)))),
        format!("n,second_wins\n{}", each(|n, lost| format!("{n},{lost}"))),
        format!("n,P\n{}", each(|n, lost| format!("{n},{lost}"))),
        format!("// true if the previous player wins\n{bits}"),
        format!("bool lost[60] = {{{bits}}};"),
        format!("# 0 = win, 1 = lose\n{bits}"),
        format!("{bits}\n# where 0 means that the mover wins"),
        format!("1 if Bob wins\n{bits}"),
        format!("1: first loses, 0: second loses\n{bits}"),
        format!("here 1 = lose, 0 = win\n{}", run("table take:2,5 --to 60 --misere").1),
    ] {
        refuses("guess", &text, "may make 1 a loss");
    }
}

#[test]
fn nothing_that_would_shift_the_indices_is_skipped() {
    for file in ["dash-first", "titled-from-1", "hash-diagonal"] {
        refuses(&format!("guess tests/tables/{file}.txt"), "", "line 1: ");
    }
    for first in ["-", "#N/A", "?", "None", "undefined", "x", "\"\"", "sg: 0"] {
        for between in
            [" ", "\n"].into_iter().filter(|&it| it == "\n" || first.len() != 5 && first != "\"\"")
        {
            refuses(
                "guess",
                &format!("{first}{between}{}", (1..60).map(g).join(between)),
                "line 1: ",
            );
        }
    }
    let rows = (0..12).map(|a| (0..12).map(|b| a ^ b).join(" ")).collect_vec();
    refuses("guess --grid", &format!("# {}", rows.join("\n")), "line 1: ");
    let quoted = format!("`{}`\n{}", rows[0], rows[1..].join("\n"));
    assert!(feed("guess --grid", quoted.as_bytes()).1.contains("= a XOR b"));
    for title in [
        "# heaps from 1",
        "for 1 <= n <= 500",
        "n = 1..60",
        "1 = win, 0 = lose, from n = 1",
        "one-based",
        "从1开始",
        "Grundy numbers, zero omitted",
        "positive n",
    ] {
        refuses("guess", &format!("{title}\n{}", (1..60).map(g).join(" ")), "give it with --from");
    }
    for name in [
        "sg[1:]=",
        "[main.rs:9:5] &sg[1..] = ",
        "dp[1..n] = ",
        "map(g, range(1, n)) = ",
        "sg_from_1 = ",
    ] {
        let text = format!("{name}{:?}", (1..60).map(g).collect_vec());
        refuses("guess", &text, "give it with --from");
        assert!(feed("guess --from 1 --at 1000", text.as_bytes()).1.contains("g(1000) = 1."));
    }
    refuses("guess", &format!("one-based: {}", (1..60).map(g).join(" ")), "give it with --from");
    let labelled = (1..12).map(|a| format!("{a}: {}", (1..12).map(|b| a ^ b).join(" "))).join("\n");
    refuses("guess", &labelled, "where the columns start");
    let bare =
        (1..30).map(|a| format!("{a} {}", (1..30).map(|b| a % (b + 1)).join(" "))).join("\n");
    assert!(feed("guess --grid --from 1,1", bare.as_bytes()).2.contains("it may hold labels"));
    refuses("guess", &format!("60\n{}", (0..60).map(g).join("\n")), "may be the count");
    refuses("guess --from 0", &(0..60).map(|n| format!("{n},{},1\n", g(n))).join(""), "one value");
}

#[test]
fn anything_else_gets_its_line_and_cause() {
    for (text, cause) in [
        ("1 2\n3 y", "line 2: expected a whole number of up to 64 bits, found \"y\""),
        ("0 1\n1 0\n2 x\n3 1", "line 3: the values must all be numbers, or all words"),
        ("0 1 z 0 1 2\n0 1 2 0 1 2", "line 1: "),
        ("sg[0] = ?\nsg[1] = 1\nsg[2] = 0", "line 1: this may be a title, or a spoilt"),
        ("0 Secnd\n1 First\n2 First\n3 First", "line 1: this may be a title, or a spoilt"),
        ("Draw\nwin\nlose", "line 1: this may be a title, or a spoilt"),
        ("0 Fennec\n1 Snuke\n2 Snuke", "First/Second, Alice/Bob"),
        ("([1], 5) 0\n([1, 2], 2) 1", "a position must be a list alone"),
        ("[1, 2] 0\n[1] 1\n[1, 2] 1", "line 3: g([1, 2]) already has another value"),
        ("s=0: 0\ns=1: 0\ns=01: 1", "such as 01 may need double quotes"),
        ("n: 0 1 2 3 4\nwin: 0 1 1 0 1\nn: 5 6 7 8 9\nlose: 0 1 0 0 1", "line 2: "),
        ("", "no values"),
        ("[]", "no values"),
        ("1-0\n2-1", "found \"2-1\""),
        ("1 1.5", "found \"1.5\""),
        ("1 18446744073709551616", "of up to 64 bits"),
        ("[1, 2", "found \"[\""),
        ("0 1\n1 0\n2 2\n3 0\n5 1\n6 0", "line 5: g(4) is missing"),
        ("-1: 0\n0: 1", "line 1: an index must be from 0"),
        (
            "0 1 0 1 2 0 1 0\ntotal = 8",
            "line 2: expected a whole number of up to 64 bits, found \"total",
        ),
        ("0 1 2\n...\n1 2 0", "line 2: expected a whole number of up to 64 bits, found \"...\""),
        ("takes: 1 2 5 6 9\n0 1 2 0 1 2 3 0", "line 1: it lacks the form of the other lines"),
        ("1 5 0\n2 7 1\n3 2 2\n4 0 9", "one value, after it"),
        ("win 1 1\nwin 2 0\nlose 3 1\nwin 4 0", "one value, after it"),
        ("1 3 win []\n2 3 win []", "one value, after it"),
        ("[0,1,2,3]\n[]\n[0]\n[1,0]\n[2,0,0]\n[3,0,0,0]\n[4,0,0,0,0]", "line 2: "),
        ("n | +0 +1\n0 | 1 0\n-3 5", "line 3: "),
        (&(0..200).map(|n| format!("{n}x1 0\n")).join(""), "line 2: "),
        ("1,,2", "found \",,\""),
    ] {
        refuses("guess", text, cause);
    }
    assert!(feed("guess --from 5", b"1: 0\n2: 1").2.contains("from index 1; leave out"));
    assert!(run("guess --grid --at 5 tests/tables/xor-grid.txt").2.contains("--at takes the a,b"));
    assert!(run("guess no-such-file").2.starts_with("error: cannot read no-such-file"));
}
