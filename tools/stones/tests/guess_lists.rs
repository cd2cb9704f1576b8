//! `stones guess` on lists and strings.

mod support;

use itertools::Itertools;
use stone_games::games::search::{lists, wide_lists};
use support::{check, guess, Run};

type Value = fn(&[u64]) -> u64;

fn guess_lists(flags: &str, lists: impl Iterator<Item = Vec<u64>>, value: Value) -> Run {
    guess(flags, &lists.map(|list| format!("{list:?} {}\n", value(&list))).join(""))
}

fn xor(list: &[u64], heap: fn(u64) -> u64) -> u64 {
    list.iter().fold(0, |all, &n| all ^ heap(n))
}

fn nim(list: &[u64]) -> u64 {
    xor(list, |n| n).min(1)
}

/// The Grundy value of a heap in HDU 5795.
fn three_way(n: u64) -> u64 {
    n + u64::from(n % 8 == 7) - u64::from(n.is_multiple_of(8))
}

#[test]
fn a_small_table_gets_no_function() {
    let small = guess_lists("", lists(1..=5, 1..=6), |list| xor(list, three_way).min(1));
    small.exits(1).lacks("fn ").says("fits so far").says("xor = 0").says("wide_lists");
    // Remove the first 1 to 7 items. Only one lost length is in the table.
    guess_lists("", wide_lists(1..=3), |list| (list.len() % 8 > 0).into()).exits(1);
}

#[test]
fn a_function_asserts_what_its_table_did_not_test() {
    fn of(lists: impl Iterator<Item = Vec<u64>>) -> Run {
        guess_lists("", lists, nim)
    }
    let answers = [
        of(wide_lists(1..=40)),
        of(wide_lists(1..=3)),
        of(lists(1..=3, 1..=20)),
        of(lists([3], 1..=20)),
        of(wide_lists(1..=40).filter(|list| list.len() % 2 == 0)),
        of(wide_lists(1..=40).filter(|list| list.is_sorted())),
        of(lists(0..=9, 1..=2)),
        of(lists([1], 1..=99).chain(lists(2..=8, 1..=3))),
        of(wide_lists(1..=40).filter(|list| list.iter().sum::<u64>() % 2 == 0)),
    ];
    let checks = "assert!(!m0::wins(vec![u64::MAX; 100]) && refuses!(m0::wins(vec![0, 1])));
        assert!(m1::wins(vec![3; 99]) && refuses!(m1::wins(vec![4])));
        assert!(m2::wins(vec![99; 3]) && refuses!(m2::wins(vec![1; 4])));
        assert!(m3::wins(vec![99; 3]) && refuses!(m3::wins(vec![1; 2])));
        assert!(!m4::wins(vec![99; 20]) && refuses!(m4::wins(vec![1; 21])));
        assert!(m5::wins(vec![1, 99]) && refuses!(m5::wins(vec![2, 1])));
        assert!(!m6::wins(vec![]) && refuses!(m6::wins(vec![0])));
        assert!(m7::wins(vec![3; 99]) && refuses!(m7::wins(vec![3, 4])));
        assert!(m8::wins(vec![u64::MAX, 1]) && refuses!(m8::wins(vec![1, 2])));";
    check("limits", &answers, checks);
    guess_lists("--at 1,4", wide_lists(1..=3), nim)
        .refuses("only for length ≥ 1, least ≥ 1, greatest ≤ 3");
}

#[test]
fn an_overflow_in_the_choice_of_a_case_gives_no_value() {
    let value: Value =
        |list| if list.iter().sum::<u64>() % 3 == 0 { list[0] % 2 } else { nim(list) };
    guess_lists("--at 3,3", wide_lists(1..=40), value).exits(0);
    guess_lists("--at 18446744073709551615,3", wide_lists(1..=40), value).refuses("overflows");
}

#[test]
fn a_sum_gets_the_rule_of_one_heap_only_from_grundy_values() {
    let of_values = guess_lists("--at 1007,8", wide_lists(1..=40), |list| xor(list, three_way));
    let answer = of_values.prints("period 8, with 8 added").prints("8]) = 1015.");
    check("heaps", &[answer], "assert_eq!(m0::g(vec![1007, 8]), 1008 ^ 7);");

    let of_outcomes = guess_lists("", wide_lists(1..=40), |list| xor(list, three_way).min(1));
    of_outcomes.exits(1).prints("looks like a sum").lacks("g(");

    // This game is drawn where Nim is lost, but a lead is no Grundy value.
    let lead = |list: &[u64]| nim(list) as i64 * if list.len().is_multiple_of(3) { -1 } else { 1 };
    let lines = wide_lists(1..=40).map(|list| format!("{list:?} {}\n", lead(&list))).join("");
    guess("", &lines).exits(1).lacks("looks like a sum");
}

#[test]
fn an_automaton_is_told_as_plainly_as_it_can_be() {
    let cases: [(Value, &str); 3] = [
        (
            |list| list.iter().filter(|&n| n % 3 == 2).count() as u64 % 3 / 2,
            "count each n mod 3 = 2",
        ),
        // AtCoder ARC143 C, with X = 2 and Y = 1.
        (
            |list| list.iter().map(|n| n % 3).filter(|&rest| rest > 0).unique().eq([2]).into(),
            "with just n mod 3 = 2: won",
        ),
        // AtCoder ARC192 B.
        (
            |list| match (list.len(), list.iter().map(|n| n % 2).sum::<u64>()) {
                (length @ (1 | 2), _) => length as u64 % 2,
                (3, odds) => odds.min(1),
                (_, odds) => odds % 2,
            },
            "state  3, lost:  n mod 2 = 0 → 3,  n mod 2 = 1 → 6",
        ),
    ];
    let mut answers = Vec::new();
    let mut checks = String::new();
    for (number, (value, words)) in cases.into_iter().enumerate() {
        answers.push(guess_lists("", wide_lists(1..=40), value).prints(words));
        for list in lists([1, 2, 3], 99..=101).chain((50..60).map(|end| (30..end).collect())) {
            checks +=
                &format!("assert_eq!(m{number}::wins(vec!{list:?}) as u64, {});", value(&list));
        }
    }
    check("automata", &answers, &checks);
}

#[test]
fn a_function_takes_a_string_as_the_rules_do() {
    // Codeforces 2030 C.
    let wins = |text: &str| text.starts_with('1') || text.ends_with('1') || text.contains("11");
    let strings = lists(2..=10, "01".chars()).map(String::from_iter);
    let line = |text: String| format!("{text} {}\n", if wins(&text) { "YES" } else { "NO" });
    let text = guess("--at 0010101000010", &strings.map(line).join(""))
        .prints("'1' → ")
        .prints("g(\"0010101000010\") = 0.");

    let line = |list: Vec<char>| {
        format!("{list:?} {}\n", list.iter().filter(|&&it| it == 'U').count() % 2)
    };
    let letters = guess("", &wide_lists("DU".chars()).map(line).join(""));
    let checks = r#"assert!(m0::wins("000000000001100") && !m0::wins(String::from("010")));
        assert!(refuses!(m0::wins("012")) && refuses!(m0::wins("1")));
        assert!(m1::wins(vec!['U'; 33]) && refuses!(m1::wins(vec!['X'])));"#;
    check("strings", &[text, letters], checks);
}

#[test]
fn a_rule_for_strings_speaks_only_of_the_tables_letters() {
    let wins = |text: &str| text.replace('c', "a").contains("aab") || text.contains("447");
    let table = |letters: &str| {
        let strings = wide_lists(letters.chars()).map(String::from_iter);
        strings.map(|text| format!("{text:?}: {}\n", u8::from(wins(&text)))).join("")
    };
    guess("", &table("abc")).prints("state  0, lost:  'a'/'c' → 1,  'b' → 0");
    guess("--at 74477", &table("47")).prints("g(\"74477\") = 1.");
    guess("--at 555", &table("47")).says("a letter that the table lacks");
}

#[test]
fn with_no_rule_there_are_the_deciding_summaries_or_the_losses() {
    let small = || lists(1..=4, 1..=6);
    let by_sum: Value = |list| list.iter().sum::<u64>().pow(3) / 11 % 2;
    guess_lists("", small(), by_sum).prints("n is their sum").prints(" 0 |  . [0][0][0] 1  1");
    let product: Value = |list| list.iter().product::<u64>() % 101 % 4;
    guess_lists("", small(), product).prints("does not matter").prints("2: [2, 2]; [1, 4]; [2, 4]");
    let sorted = small().filter(|list| list.is_sorted());
    guess_lists("", sorted, product).prints("These are lost").lacks("does not matter");
}

#[test]
fn a_tie_still_shows_the_deciding_summaries() {
    // The table has no list such as [1, 2, 3], which would tell Nim from a game that is lost when
    // its heaps pair off.
    let thin = lists(1..=2, 1..=20).chain(lists(3..=10, 1..=2));
    guess_lists("", thin, nim).exits(1).says("neither is given").prints("decides who wins");
}
