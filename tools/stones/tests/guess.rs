//! `stones guess`. Periods, recurrences and the test of evidence are tested in the library.

mod support;

use itertools::{iproduct, Itertools};
use serde_json::Value;
use std::{fmt::Display, ops::Range};
use stone_games::games::search::{pairs, rules, wide_lists};
use stone_games::games::wythoff::extended;
use support::{check, factors, gcd, guess, random::Random, run, Run};

fn table(game: &str, to: usize) -> Vec<i128> {
    serde_json::from_str(&run(&format!("table {game} --to {to} --json")).stdout).unwrap()
}

fn spaced(values: &[impl Display]) -> String {
    values.iter().join(" ")
}

/// The lines `a b value`.
fn grid(rows: Range<u64>, columns: Range<u64>, value: fn(u64, u64) -> u64) -> String {
    pairs(rows, columns).map(|(a, b)| format!("{a} {b} {}\n", value(a, b))).collect()
}

/// The Grundy values of taking at most the given part of a heap.
fn taking_a_part(part: usize) -> Vec<i128> {
    let mut game = rules(|heap: usize, to| (heap - heap / part..heap).for_each(|left| to.go(left)));
    (0..200).map(|heap| game.grundy(heap).unwrap().into()).collect()
}

/// Who wins the race from 1 to n, for each n from 2 up to `last`, if a move multiplies by 2 to 9.
fn race(last: u64) -> Vec<i128> {
    let mut game =
        rules(|n: u64, to| (2..=9).filter(|_| n > 1).for_each(|by| to.go(n.div_ceil(by))));
    (2..=last).map(|n| game.outcome(n).unwrap().is_win().into()).collect()
}

/// Sequences, each with its first index and a part of its rule.
fn sequences() -> Vec<(Vec<i128>, u64, &'static str)> {
    // The lost heaps from 1 on.
    let lost = |game| {
        let heaps = table(game, 100_000).into_iter().positions(|take| take == 0);
        heaps.skip(1).map(|heap| heap as i128).collect()
    };
    let of = |g: fn(i128) -> i128| (0..40).map(g).collect();
    vec![
        (table("octal:0.07", 200), 0, "g(n + 34) = g(n), from n = 53 on"),
        (table("nim", 20), 0, "g(n) = n\n"),
        (table("lasker", 40), 0, "g(n + 4) = g(n) + 4, from n = 1 on"),
        (lost("fibonacci"), 1, "g(n) = g(n - 1) + g(n - 2)"),
        (lost("k-times:3"), 0, "g(n) = g(n - 1) + g(n - 4)"),
        (taking_a_part(2), 0, "g(2n) = n\n  g(2n + 1) = g(n)"),
        (taking_a_part(3), 0, "g(3n) = n\n  g(3n + 1) = g(2n)\n  g(3n + 2) = g(2n + 1)"),
        ((1..100).map(|n| n & -n).collect(), 1, "g(2n) = 2g(n)\n  g(2n + 1) = 1"),
        (of(|_| 7), 5, "g(n + 1) = g(n), from n = 5 on"),
        (of(|n| 9 - 2 * n), 0, "g(n + 1) = g(n) - 2"),
        (of(|n| n % 3 - n / 3), 1000, "g(n + 3) = g(n) - 1, from n = 1000 on"),
        (of(|n| n * n), 0, "g(n) = n · n"),
        (of(|n| 17 * n * n + 30), 0, "g(n) = 3g(n - 1) - 3g(n - 2) + g(n - 3)"),
        (race(3000), 2, "g(n) = g(⌊(n + 17) / 18⌋), from n = 19 on"),
        (of(|n| i128::from(n > 2 && n % 3 == 1)), 0, "g(n + 3) = g(n), from n = 2 on"),
        (
            (1..=500).map(|n| if n < 30 { n / 10 } else { 0 }).collect(),
            1,
            "g(n + 1) = g(n), from n = 30 on",
        ),
        (taking_a_part(2).iter().map(|value| -value).collect(), 0, "g(2n) = -n"),
        (of(|n| i128::from(u64::MAX) - 39 + n), u64::MAX - 39, "g(n + 1) = g(n) + 1"),
    ]
}

#[test]
fn each_rule_is_stated_and_its_function_gives_the_input() {
    let mut answers = Vec::new();
    let mut checks = String::new();
    for (index, (values, from, rule)) in sequences().into_iter().enumerate() {
        let answer = guess(&format!("--from {from}"), &spaced(&values)).exits(0).prints(rule);
        assert!(answer.stdout.starts_with("A guess, not a proof"));
        answers.push(answer);
        let name = if values.iter().all(|value| (0..=1).contains(value)) { "wins" } else { "g" };
        let last = from + (values.len() as u64 - 1);
        checks += &format!(
            "assert!(({from}..={last}).map(m{index}::{name}).map(i128::from).eq({values:?}));\n"
        );
    }
    check("patterns", &answers, &checks);
}

#[test]
fn any_index_is_evaluated() {
    let json = guess("--json --at 1000000000000000001", &format!("{:?}", taking_a_part(2))).stdout;
    let answer: Value = serde_json::from_str(&json).unwrap();
    assert_eq!(answer["value"], 250_000_000_000_000_000u64);
    assert_eq!(answer["confirmed"], 196);
    let doubles = "1 2 4 8 16 32 64 128 256 512";
    guess("--at 63", doubles).prints("g(63) = 9223372036854775808.\n");
    assert_eq!(
        guess("--at 64", doubles).refuses("overflows").stderr,
        "Read 10 values, from index 0.\nerror: cannot give g(64): a value overflows, or the table has nothing like it\n"
    );
}

#[test]
fn too_little_evidence_gets_no_rule() {
    let mut random = Random(1);
    for _ in 0..8 {
        guess("", &spaced(&random.list(20, 0, 9))).refuses("more may show one");
    }
    guess("", "1 2 3").refuses("more may show one");
    guess("", &spaced(&table("grundy", 2000)))
        .exits(1)
        .says("no rule was found for these 2001 values");
}

type Formula = fn(i128, i128) -> i128;

#[test]
fn each_formula_is_found_and_its_function_gives_the_table() {
    // How many indices there are, the first of them, the formula, and a part of the answer.
    let cases: [(usize, i128, Formula, &str); 12] = [
        (2, 0, |a, b| a ^ b, "g(a, b) = a XOR b"),
        (2, 0, |a, b| a % (b + 1), "g(a, b) = a mod (b + 1)"),
        (2, 0, |a, b| ((a - b).abs() > 1).into(), "0 exactly when |a - b| ≤ 1"),
        (2, 1, |a, b| ((a - 1) | (b - 1)).trailing_ones().into(), "trailing_ones("),
        (2, 0, |a, b| gcd(a as u64, b as u64).into(), "gcd(a, b)"),
        (2, 0, |a, b| a.max(b) - 2 * b, "g(a, b) = "),
        (2, 0, |a, b| (a * b).count_ones().into(), "count_ones(a · b)"),
        (2, 1, |a, b| (a / b) & a.min(b), "AND"),
        (1, 0, |n, _| n.isqrt(), "g(n) = ⌊√n⌋"),
        (1, 0, |n, _| (2 * n * n).isqrt(), "overflow from an index of 2^63"),
        (1, 0, |n, _| (n + (5 * n * n).isqrt()) / 2, "g(n) = ⌊n φ⌋"),
        (1, 1, |n, _| factors(n as u64).len() as i128 + i128::from(n.ilog2()), "prime_factors(n)"),
    ];
    let mut answers = Vec::new();
    let mut checks = String::new();
    for (case, (indices, from, formula, words)) in cases.into_iter().enumerate() {
        let side = from..from + if indices == 1 { 100 } else { 18 };
        let cells = std::iter::repeat_n(side, indices).multi_cartesian_product().collect_vec();
        let value = |cell: &[i128]| formula(cell[0], cell[indices - 1]);
        let input = cells.iter().map(|cell| format!("{} {}\n", spaced(cell), value(cell))).join("");
        answers.push(guess("", &input).exits(0).prints(words));
        let text = &answers[case].stdout;
        let name = if text.contains("fn wins") { "wins" } else { "g" };
        // Far past the table too, where the function says that it does not overflow.
        let far = [vec![i128::from(u64::MAX); indices], vec![i128::from(u64::MAX), 3]];
        let is_exact = text.contains("does not overflow") && indices == 2;
        for cell in cells.iter().chain(far.iter().filter(|_| is_exact)) {
            let arguments = cell.iter().join(", ");
            let position = if indices == 1 { arguments } else { format!("({arguments})") };
            checks +=
                &format!("assert_eq!(m{case}::{name}({position}) as i128, {});\n", value(cell));
        }
    }
    check("formulas", &answers, &checks);
}

#[test]
fn a_last_long_run_is_no_rule() {
    for last in [30, 100, 161, 300, 323] {
        guess("--from 2", &spaced(&race(last))).exits(1);
    }
    run("guess tests/tables/long-runs.txt").exits(1);
    run("guess tests/tables/ends-at-zero.txt").exits(1);
    // Nor is it one for a row, whose lost position lies past the table's edge.
    let row = |a| (0..30).map(|b| u8::from(b != a * a + 7 * (a % 3))).join(" ");
    guess("--grid", &(0..30).map(row).join("\n")).exits(1).prints("a = 5: 1 so far");
}

#[test]
fn with_a_rival_no_function_is_given() {
    // Up to 30, a count of ones is odd exactly when it divides 9.
    let values = (1..=30u32).map(|n| 1 - n.count_ones() % 2).join(" ");
    for flags in ["--from 1", "--from 1 --json --at 70"] {
        let error = guess(flags, &values).exits(1).lacks("fn ").says("differ at g(31)").stderr;
        assert_eq!(error.matches("g(n) =").count(), 2, "{error}");
    }
    let cycle = |count| guess("", &(0..count).map(|n| n % 3).join(" "));
    cycle(40).prints("The table is short");
    cycle(1000).lacks("short");
}

#[test]
fn a_grids_rule_may_start_late_if_its_misses_have_ended() {
    let late = grid(0..30, 0..30, |a, b| if a < 3 { b * b / 7 % 2 } else { (a + b) % 2 });
    guess("", &late).prints("= (a + b) mod 2\n  for a ≥ 3\n");
    // Each row breaks the rule, but ever further out.
    guess("", &grid(0..24, 0..24, |a, b| (a + b + u64::from(b > 2 * a * a + 2)) % 2)).exits(1);
}

#[test]
fn a_grid_goes_beyond_its_table_only_along_a_long_side() {
    guess("", &grid(0..200, 1..4, |a, b| a % (b + 1)))
        .prints("a mod (b + 1)\n  for b ≥ 1, b ≤ 3\n");
}

#[test]
fn wythoffs_theorem_is_found_from_its_table() {
    let answer = guess("--at 165580140,267914295", &run("table wythoff --to 40").stdout)
        .exits(0)
        .prints("win or lose alone")
        .prints("when ⌊|a - b| φ⌋ = min(a, b)")
        .prints("295) = 0.\n");
    let checks =
        "assert!(!m0::wins((7540113804746346429, 12200160415121876738)) && m0::wins((!0, 0)));";
    check("wythoff", &[answer], checks);
}

#[test]
fn a_formula_may_start_after_index_0() {
    let rows =
        (0..20u32).map(|a| (0..20).map(|b| a.checked_rem(b).unwrap_or(7)).join(" ")).join("\n");
    guess("--grid", &rows).prints("a mod b\n  for b ≥ 1\n").prints("assert!(b >= 1");
    guess("--grid --at 5,0", &rows).says("only for b ≥ 1");
}

#[test]
fn without_a_rule_there_may_be_a_hint() {
    let near_period = run("guess tests/tables/divisors.txt").exits(1).says("121 values");
    near_period.prints("g(0) = 0, g(2) = 0, g(8) = 0, g(32) = 0.");
    run("guess tests/tables/coin-flips.txt").refuses("too little evidence");

    let rows = (2..12).map(|k| spaced(&table(&format!("take:1,{k}"), 60))).join("\n");
    guess("--grid --from 2,0", &rows)
        .prints("a = 4: g(n + 5) = g(n), from n = 0 on; it starts 0 1 0 1 2\n");

    // Of three numbers, the last takes the fewest values.
    let value = |a: u64, b: u64, c: u64| [a ^ b, a.max(b), (a * a + 7 * b) / 5 % 3][c as usize];
    let line = |(a, b, c)| format!("{a} {b} {c}: {}\n", value(a, b, c));
    guess("", &iproduct!(0..20, 0..20, 0..3).map(line).join(""))
        .prints("c = 0: g(a, b) = a XOR b\n  c = 1: g(a, b) = max(a, b)");
}

#[test]
fn beatty_pairs_are_found() {
    let answer = guess("", &grid(0..40, 0..40, |a, b| extended::outcome(2, a, b).is_win().into()));
    let (a, b) = extended::losing_pair(2, 1 << 61).unwrap();
    let checks = format!("assert!(!m0::wins(({a}, {b})) && m0::wins(({a} + 1, {b} + 1)));");
    check("beatty", &[answer], &checks);
}

#[test]
#[ignore = "takes a minute; CI runs it"]
fn at_most_one_random_table_in_100_gets_a_formula() {
    let mut random = Random(2);
    let has_rule = |round: &u64| {
        let length = random.between(20, 300);
        let kinds = random.between(2, 6);
        // In every second table, the last kind of value is more common than the others.
        let extra = round % 2 * random.between(1, 9);
        let values = random.list(length, 0, kinds - 1 + extra);
        guess("", &values.iter().map(|&value| value.min(kinds - 1)).join(" ")).status == 0
    };
    let found = (0..200).filter(has_rule).count();
    assert!(found <= 2, "{found}");
}

#[test]
fn the_guides_table_and_guess_are_real() {
    let guide = include_str!("../../../docs/new-game.md");
    let mut game = rules(|(a, b): (u64, u64), to| {
        for half in 1..=a / 2 {
            to.go((a - 2 * half, b + half));
        }
        for half in 1..=b / 2 {
            to.go((a + half, b - 2 * half));
        }
    });
    let small = game.outcome_table(pairs(0..=7, 0..=7)).unwrap();
    assert!(guide.contains(&format!("```text\n{small}\n```")), "{small}");
    let mut nim = rules(|heaps: Vec<u64>, to| {
        for (place, &heap) in heaps.iter().enumerate() {
            for left in 0..heap {
                to.go([&heaps[..place], &[left], &heaps[place + 1..]].concat());
            }
        }
    });
    for table in [game.outcome_table(pairs(0..=40, 0..=40)), nim.misere_table(wide_lists(1..=40))] {
        let Run { stdout, stderr, .. } = guess("", &table.unwrap().to_string());
        assert!(guide.contains(&format!("stones guess\n{stderr}{stdout}```")), "{stderr}{stdout}");
    }
}
