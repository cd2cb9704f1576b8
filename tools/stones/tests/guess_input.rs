//! How `stones guess` reads a table.

mod support;

use itertools::{iproduct, Itertools};
use regex::regex;
use std::fmt::Display;
use std::ops::Range;
use std::process::Command;
use stone_games::games::search::{lists, pairs, rules};
use support::{guess, run};

/// The Grundy values of taking 2 or 5.
fn g(n: usize) -> usize {
    [0, 0, 1, 1, 0, 2, 1][n % 7]
}

/// Fills in a template: `{x}` is the position, `{g}` is its value, and `{lose/win}` is the first word if
/// that is 0, and otherwise the second.
fn entry(template: &str, position: impl Display, value: usize) -> String {
    let word = if value == 0 { "$1" } else { "$2" };
    let template = regex!(r"\{([\w ]*)/([\w ]*)\}").replace_all(template, word);
    template.replace("{g}", &value.to_string()).replace("{x}", &position.to_string())
}

/// The entries for these `heaps` of the game `g`.
fn entries(heaps: Range<usize>, template: &str, between: &str) -> String {
    heaps.map(|n| entry(template, n, g(n))).join(between)
}

/// A line of values for each of the `rows`. Row a has the columns `columns(a)`.
fn block(
    rows: Range<usize>,
    columns: fn(usize) -> Range<usize>,
    value: fn(usize, usize) -> usize,
) -> String {
    rows.map(|a| columns(a).map(|b| value(a, b)).join(" ")).join("\n")
}

/// Puts a number and a `mark` before each line, from `first` on.
fn labelled(first: usize, mark: &str, block: &str) -> String {
    (first..).zip(block.lines()).map(|(a, row)| format!("{a}{mark}{row}")).join("\n")
}

fn xor(a: usize, b: usize) -> usize {
    a ^ b
}

/// Each of the `texts` gets the same answer as the `clean` one does with its `flags`.
#[track_caller]
fn reads_like(clean: &str, flags: &str, texts: &[String]) {
    let expected = guess(flags, clean).exits(0);
    for text in texts {
        println!("{text}");
        let answer = guess("", text).exits(0);
        assert_eq!(answer.stdout, expected.stdout);
        assert!(answer.stderr.starts_with(expected.stderr.trim_end_matches(".\n")));
    }
}

#[test]
fn a_sequence_with_its_indices_is_read_however_it_is_printed() {
    let each = |template, between| entries(1..43, template, between);
    let across = |heaps: Range<usize>| {
        format!("{}\n{}", heaps.clone().join(" "), entries(heaps, "{g}", " "))
    };
    let mut game = rules(|heap: usize, to| {
        [2, 5].iter().flat_map(|&take| heap.checked_sub(take)).for_each(|left| to.go(left))
    });
    reads_like(
        &each("{g}", " "),
        "--from 1",
        &[
            each("{x} {g}", "\n"),
            each("{x}: {g}", "\r"),
            each("{x};{g}", "\r\n"),
            each("sg[{x}]={g}", " "),
            each("f({x}) = {g}  # so", "\n") + "\n...\n",
            each("heap {x} -> {g}", "\n\n"),
            each("i={x} sg={g}", "\n"),
            // Out of order.
            (1..43).map(|n| n * 11 % 43).map(|n| format!("{n}\t{}", g(n))).join("\n"),
            format!("Take 2 or 5:\n\"n\",\"sg\"\n{}", each("{x},{g}", "\n")),
            format!("| n | sg |\n|---|---|\n{}", each("| {x} | {g} |", "\n")),
            format!("{{{}}}", each("{x}: {g}", ", ")),
            format!("[{}]", each("({x}, {g})", ", ")),
            each("{x} {g} {lose/win}", "\n"),
            each("g({x}) = {g} {P/N}", "\n"),
            each("{x}({g})", " "),
            each("sg{x} = {g}", "\n"),
            each("g_{x} = {g}", ", "),
            each("x1={x} dp2={g}", " "),
            each("win[{x}] = {g}.", "\n"),
            format!("n,win\n{}", each("{x},{g}", "\n")),
            format!("$n$ & {} \\\\\n\\hline\n$g$ & {}", each("{x}", " & "), each("{g}", "&")),
            each("({x}, {g})", " "),
            format!("[{}, …]", each("({x}, {g})", ", ")),
            format!("n = 42\n{}", each("{x} {g}", "\n")),
            format!("moves: 2 5\n{}", each("sg[{x}] = {g}", "\n")),
            across(1..43),
            format!("Take 2 or 5\nn: {}\nsg: {}", each("{x}", " "), each("{g}", " ")),
            format!(
                "| n | {} |\n|{}\n| g | {} |",
                each("{x}", " | "),
                "---|".repeat(43),
                each("{g}", " | ")
            ),
            [1..21, 21..41, 41..43].map(across).join("\n\n") + "\n",
            game.grundy_table(1..43).unwrap().to_string(),
        ],
    );
}

#[test]
fn bare_values_are_read_however_they_are_printed() {
    let values = |between| entries(0..42, "{g}", between);
    let folded =
        |width| (0..42).map(g).chunks(width).into_iter().map(|mut line| line.join(" ")).join("\n");
    reads_like(
        &values(" "),
        "",
        &[
            format!("{{{}}}", values(", ")),
            format!("sg = [{}, ...]", values(", ")),
            format!("Grundy values: {} …", values(" ")),
            format!("{}....", values("，")),
            format!("0: lost, 1: won\n{}.", values(" ")),
            format!("1 = win\n0 = lose\n{}", values(" ")),
            folded(10),
            format!("n = 42\nmoves: [2, 5, 6]\n{}", values(" ")),
            format!("k = 2\nsg = [{}]", values(", ")),
            format!("static const int g[42] = {{{}}};", values(", ")),
            format!("const G: [u8; 42] = [\n{},\n];", values(",\n")),
            format!("let g = vec![{},\n{}];", (0..9).map(g).join(", "), (9..42).map(g).join(", ")),
            run("table take:2,5 --to 41").stdout,
        ],
    );
    guess("--from 0", &folded(7)).prints("period 7");
}

#[test]
fn wins_and_losses_are_read_however_they_are_printed() {
    let each = |template, between| entries(0..42, template, between);
    reads_like(
        &each("{0/1}", " "),
        "",
        &[
            each("{0/1}", ""),
            each("{l/W}", ""),
            each("{L/w}", "\n"),
            each("{P/N}", " "),
            each("{p/n}", ""),
            each("{Lose/WIN}", ", "),
            each("{loses/wins}", " "),
            each("{false/True}", " "),
            each("{Second/First}", "\n"),
            each("{Bob/Alice} wins", "\n"),
            each("{NO/YES}", " "),
            each("{Aoki/Takahashi}", ", "),
            format!("winner\n{}", each("{Bob/Alice}", "\n")),
            each("{x} is {lost/won}", "\n"),
            format!("n W/L\n{}", each("{x} {L/W}", "\n")),
            format!("o = win, x = lose\n{}", each("{x/o}", "")),
        ],
    );
    run("guess tests/tables/first-second.txt").says("First as a win and Second as a loss");
}

#[test]
fn lists_are_read_however_they_are_printed() {
    // `comma` stands between the numbers of a list.
    let each = |template: &str, comma, between| {
        let line = |list: Vec<usize>| {
            let template = template.replace("{length}", &list.len().to_string());
            entry(&template, list.iter().join(comma), list.iter().sum::<usize>() % 3)
        };
        lists(1..=8, 1..=2).map(line).join(between)
    };
    reads_like(
        &each("[{x}] {g}", ", ", "\n"),
        "",
        &[
            each("{x} {g}", " ", "\n"),
            each("{length} {x} {g}", " ", "\n"),
            each("{x} : {g}", " ", "\n"),
            each("n={length} a=[{x}] -> {g}", ", ", "\n"),
            each("sg({x}) = {g}", ", ", "\n"),
            each("({x},) {g}", ", ", "\n"),
            each("([{x}], None, 9) {g}", ", ", "\n"),
            each("[{x}] {g}", ", ", " "),
            format!("{{{}}}", each("[{x}]: {g}", ", ", ", ")),
            format!("[{}]", each("([{x}], {g})", ", ", ", ")),
        ],
    );
    for (value, rule) in [
        ((|a, b, c| (a + b) % (c + 1)) as fn(u64, u64, u64) -> u64, "= (a + b) mod (c + 1)"),
        (|a, b, c| u64::from(a.max(b).max(c) != a ^ b ^ c), "fn wins((a, b, c): (u64, u64, u64))"),
    ] {
        let line = |(a, b, c)| format!("{a} {b} {c} {}\n", value(a, b, c));
        guess("", &iproduct!(0..16, 0..16, 0..16).map(line).join("")).prints(rule);
    }
}

#[test]
fn strings_are_read_however_they_are_printed() {
    let value = |text: &str| text.matches('U').count() % 2;
    let strings = |letters: &'static str| lists(1..=8, letters.chars()).map(String::from_iter);
    let each = |template| strings("DU").map(|text| entry(template, &text, value(&text))).join("\n");
    let mut game = rules(|text: String, to| {
        if value(&text) == 1 {
            to.win()
        }
    });
    reads_like(
        &each("{x} {g}"),
        "",
        &[
            each("{x} {NO/YES}"),
            each("{x}: {g}"),
            each("{x} -> {Bob/Alice} wins"),
            each("f(\"{x}\") = {g}"),
            each("\"{x}\" {g}"),
            each("('{x}', {False/True})"),
            each("(\"{x}\", true) {g}"),
            format!("s,win\n{}", each("{x},{g}")),
            game.outcome_table(strings("DU")).unwrap().to_string(),
        ],
    );
    // These letters could be taken for numbers, verdicts, comments or brackets.
    let all = ["01", "12", "ox", ".#", "()", "+-"];
    let forms = [("{x} {g}\n", ""), ("{x} {No/Yes}\n", ", with Yes as a win and No as a loss")];
    for (letters, (template, remark)) in iproduct!(all, forms) {
        let line = |list: Vec<char>| entry(template, String::from_iter(&list), list.len() % 2);
        let said = guess("", &lists(0..=8, letters.chars()).map(line).join("")).stderr;
        assert_eq!(said, format!("Read 511 strings of 0 to 8 letters{remark}.\n"), "{letters}");
    }
    let digits =
        lists(1..=3, '0'..='9').map(|it| format!("{:?}: 1\n", String::from_iter(it))).join("");
    assert!(guess("", &digits).stderr.starts_with("Read 1110 strings"));
    for template in ["s={x} 1", "[{x}] 1", "dp[{x}] = 1", "{x}= 1"] {
        let lines = strings("sdp").map(|text| entry(template, text, 1)).join("\n");
        refuses("", &lines, "put each string in double quotes");
    }
}

#[test]
fn a_grid_is_read_however_it_is_printed() {
    let rows = (0..12).map(|a| (0..12).map(|b| a ^ b).collect_vec()).collect_vec();
    let square = block(0..12, |_| 0..12, xor);
    let heading = (0..12).join(" ");
    // `{x}` is the row, and `{y}` the column.
    let cells = |template: &str| {
        let line =
            |(a, b): (usize, usize)| entry(template, a, a ^ b).replace("{y}", &b.to_string());
        pairs(0..12, 0..12).map(line).join("\n")
    };
    let mut nim = rules(|(a, b): (u8, u8), to| {
        (0..a).for_each(|left| to.go((left, b)));
        (0..b).for_each(|left| to.go((a, left)));
    });
    reads_like(
        &square,
        "--grid",
        &[
            format!("{rows:?}"),
            format!("{rows:#?}"),
            cells("{x} {y} {g}"),
            cells("sg[{y}][{x}] = {g}"),
            cells("f({x}, {y}): {g}"),
            labelled(0, ": ", &square),
            format!("a/b {heading}\n{}", labelled(0, " ", &square)),
            format!("{heading}\n{}", labelled(0, " ", &square)),
            format!("   | {heading}\n---+---\n{}", labelled(0, " | ", &square)),
            format!("int g[12][12] = {rows:?};"),
            cells("{x} {y} {g} {L/W}"),
            nim.grundy_table(pairs(0..12, 0..12)).unwrap().to_string(),
        ],
    );
}

#[test]
fn a_triangle_is_mirrored_only_if_its_rule_is_symmetric() {
    let lopsided = block(0..30, |a| 0..a + 1, |a, b| a % (b + 1));
    guess("", &lopsided).prints("= a mod (b + 1)\n  for a ≥ b\n");
    // Only the values that were given count as evidence.
    let whole =
        guess("--grid", &block(0..12, |_| 0..12, xor)).stdout.replace("144 values", "78 values");
    let lower = block(0..12, |a| 0..a + 1, xor);
    for half in [labelled(0, ": ", &lower), lower, block(0..12, |a| a..12, xor)] {
        assert_eq!(guess("", &half).exits(0).stdout, whole, "{half}");
    }
}

#[test]
fn a_triangle_with_an_empty_row_must_say_where_it_starts() {
    let below = block(0..41, |a| 0..a, xor) + "\n";
    let above = block(0..41, |a| a + 1..41, xor) + "\n";
    refuses("", &below, "line 1: this may be an empty row");
    refuses("", &above, "line 41: this may be an empty row");
    guess("--from 1,0 --at 5,3", &below).prints("g(5, 3) = 6.");
}

#[test]
fn rows_that_shrink_need_a_symmetric_rule() {
    // These start in the first column. From the diagonal, they would be b mod 3.
    guess("", &block(0..30, |a| 0..30 - a, |a, b| (a + b) % 3)).refuses("or on the diagonal");

    // A rule for win or lose alone will do.
    let value = |a, b| if (a + b) % 3 == 0 { 0 } else { 1 + (a * a + b * b) % 97 };
    guess("--at 100,62", &block(0..40, |a| a..40, value))
        .prints("lose alone")
        .prints("g(100, 62) = 0.");
}

#[test]
fn a_grid_takes_one_number_for_both_starts_and_a_tuple_for_a_position() {
    let rows = block(1..30, |_| 1..30, |a, b| a % (b + 1));
    guess("--grid --from 1 --at (100,6)", &rows).prints("g(100, 6) = 2.");
    guess("--grid --from 1,1", &labelled(1, " ", &rows)).says("it may hold labels");
}

#[test]
fn a_grid_with_only_even_sums_speaks_for_no_odd_one() {
    let cells = iproduct!(0..40, 0..40).filter(|(a, b)| (a + b) % 2 == 0);
    let lines = cells.map(|(a, b)| format!("{a} {b}: {}", a.min(b))).join("\n");
    guess("--at 3,4", &lines).says("only for (a XOR b) mod 2 = 0");
}

#[test]
fn labels_give_a_grids_first_index() {
    let rows = labelled(3, " ", &block(3..15, |_| 1..13, xor));
    let text = format!("{}\n{rows}", (1..13).join(" "));
    for flags in ["", "--grid"] {
        guess(flags, &text).says("a from 3 to 14 and b from 1 to 12").prints("a XOR b");
    }
}

#[test]
fn our_own_table_may_have_any_u64_as_its_index() {
    let mut game = rules(|n: u64, to| if n % 2 == 1 { to.win() } else { to.lose() });
    let table = game.outcome_table(u64::MAX - 59..=u64::MAX).unwrap().to_string();
    let said = guess("", &table).stderr;
    assert!(said.starts_with("Read 60 values, from index 18446744073709551556."), "{said}");
}

#[test]
fn too_much_is_refused_however_the_lines_are_broken() {
    refuses("", &"WL".repeat(6_000_000), "the input has more than 10000001 values");
    for text in ["WL".repeat(15_000_001), ("01".repeat(500) + "\n").repeat(30_001)] {
        refuses("", &text, "the input has more than 30000000 numbers or letters");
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
        run(&format!("guess tests/tables/{file}.txt {flags}")).prints(result);
    }
    run("guess tests/tables/glued-index.txt").says("Read 60 values");
}

#[test]
fn numbers_are_read_however_they_are_saved() {
    let joined = |between| (0..20).join(between);
    let expected = guess("", &joined(" ")).exits(0);
    let windows = format!("\u{feff}{}\r\n\x1a", joined("\r\n"));
    for text in [
        joined(","),
        joined(",\n") + ",",
        joined("\t"),
        format!("[\n{}\n]\n", joined(", ")),
        windows.clone(),
    ] {
        assert_eq!(guess("", &text), expected, "{text}");
    }
    let file = std::path::Path::new(env!("CARGO_TARGET_TMPDIR")).join("utf16.txt");
    std::fs::write(&file, windows.encode_utf16().flat_map(u16::to_le_bytes).collect_vec()).unwrap();
    assert_eq!(
        Command::new(env!("CARGO_BIN_EXE_stones")).arg("guess").arg(file).output().unwrap().stdout,
        expected.stdout.as_bytes()
    );
}

/// The input is refused with its `cause`, and with the form that always works.
#[track_caller]
fn refuses(arguments: &str, text: &str, cause: &str) {
    println!("{text:.200}");
    guess(arguments, text).refuses(cause).says("\nOne form always works");
}

#[test]
fn positions_without_their_values_are_refused() {
    for file in ["lost-pairs", "lost-lists", "value-first", "square"] {
        refuses(&format!("tests/tables/{file}.txt"), "", "just the lost positions is no table");
    }
    let is_lost = |list: &Vec<u64>| list.iter().sum::<u64>() % 5 == 0;
    for lost in
        [lists(2..=2, 0..=19), lists(3..=3, 1..=12), lists(1..=4, 1..=4), lists(8..=8, 0..=1)]
    {
        let lost = lost.filter(is_lost).collect_vec();
        let lines = lost.iter().map(|list| list.iter().join(" ")).join("\n");
        let tuples = lost.iter().map(|list| format!("({})", list.iter().join(", "))).join(", ");
        for text in [lines, format!("{lost:?}"), format!("[{tuples}]")] {
            refuses("", &text, "lost positions");
        }
    }
    let bits = lists(1..=9, 0..=1).filter(is_lost).map(|list| list.iter().join("")).join("\n");
    refuses("", &bits, "lost positions");
    refuses(
        "",
        "0 0\n1 2\n3 5\n4 7\n6 10\n8 13",
        "line 3: g(2) is missing; if these are only the lost",
    );
    refuses("", &entries(0..50, "{g} {x}\n", ""), "one value, after it");
}

#[test]
fn words_that_may_invert_the_values_are_refused() {
    let each = |template| entries(0..60, template, "\n");
    let bits = entries(0..60, "{1/0}", " ");
    for text in [
        each("lose[{x}] = {true/false}"),
        each("is_losing({x}) = {1/0}"),
        each("P[{x}] = {1/0}"),
        each("L[{x}] = {1/0}"),
        each("!win[{x}] = {1/0}"),
        each("{x}: Bob wins: {true/false}"),
        each("{x}: P-position? {true/false}"),
        each("{x}: {no win/win}"),
        each("{x} Player 2 {wins/loses}"),
        each("{x} Snuke {win/lose}"),
        format!("n winner\n{}", each("{x} {1/0}")),
        format!("n,second_wins\n{}", each("{x},{true/false}")),
        format!("n,P\n{}", each("{x},{true/false}")),
        format!("// true if the previous player wins\n{bits}"),
        format!("bool lost[60] = {{{bits}}};"),
        format!("# 0 = win, 1 = lose\n{bits}"),
        format!("{bits}\n# where 0 means that the mover wins"),
        format!("1 if Bob wins\n{bits}"),
        format!("1: first loses, 0: second loses\n{bits}"),
        format!("here 1 = lose, 0 = win\n{}", run("table take:2,5 --to 60 --misere").stdout),
    ] {
        refuses("", &text, "may make 1 a loss");
    }
    refuses("tests/tables/lose-array.txt", "", "may make 1 a loss");
}

#[test]
fn nothing_that_would_shift_the_indices_is_skipped() {
    for file in ["dash-first", "titled-from-1", "hash-diagonal"] {
        refuses(&format!("tests/tables/{file}.txt"), "", "line 1: ");
    }
    // The value at 0 is spoilt, and the others follow on its line or below it.
    let values = |between| entries(1..60, "{g}", between);
    for first in ["- ", "#N/A ", "? ", "None ", "undefined ", "x "] {
        refuses("", &format!("{first}{}", values(" ")), "line 1: ");
    }
    for first in ["-", "#N/A", "?", "None", "undefined", "x", "\"\"", "sg: 0"] {
        refuses("", &format!("{first}\n{}", values("\n")), "line 1: ");
    }
    let square = block(0..12, |_| 0..12, xor);
    refuses("--grid", &format!("# {square}"), "line 1: ");
    let first_row_quoted = format!("`{}", square.replacen('\n', "`\n", 1));
    guess("--grid", &first_row_quoted).prints("= a XOR b");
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
        refuses("", &format!("{title}\n{}", values(" ")), "give it with --from");
    }
    for name in [
        "sg[1:]=",
        "[main.rs:9:5] &sg[1..] = ",
        "dp[1..n] = ",
        "map(g, range(1, n)) = ",
        "sg_from_1 = ",
    ] {
        let text = format!("{name}[{}]", values(", "));
        refuses("", &text, "give it with --from");
        guess("--from 1 --at 1000", &text).prints("g(1000) = 1.");
    }
    refuses("", &format!("one-based: {}", values(" ")), "give it with --from");
    refuses("", &labelled(1, ": ", &block(1..12, |_| 1..12, xor)), "where the columns start");
    refuses("", &format!("60\n{}", entries(0..60, "{g}", "\n")), "may be the count");
    refuses("--from 0", &entries(0..60, "{x},{g},1\n", ""), "one value");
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
        (&entries(0..200, "{x}x1 0\n", ""), "line 2: "),
        ("1,,2", "found \",,\""),
    ] {
        refuses("", text, cause);
    }
    guess("--from 5", "1: 0\n2: 1").says("from index 1; leave out");
    run("guess --grid --at 5 tests/tables/xor-grid.txt").says("--at takes the a,b");
    assert!(run("guess no-such-file").stderr.starts_with("error: cannot read no-such-file"));
}
