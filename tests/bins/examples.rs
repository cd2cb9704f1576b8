//! The programs in `examples`.

use crate::support::{bins, rules, search::backwards};
use crate::{check, counted, list, say, Format};
use itertools::Itertools;
use std::process::Command;
use stone_games::games::Outcome;

/// Builds the example and checks it on its sample. Returns the name by which `bins::run` finds it.
fn example(name: &str) -> String {
    // A plain `cargo test` has built it already, but not one that names its tests.
    let profile = if cfg!(debug_assertions) { "--profile=test" } else { "--release" };
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(["build", "--quiet", "--examples", profile]).current_dir(bins::root());
    let target = std::path::Path::new(env!("CARGO_TARGET_TMPDIR")).parent().unwrap();
    assert!(cargo.arg("--target-dir").arg(target).status().unwrap().success());
    let program = format!("examples/{name}");
    let folder = bins::root().join("examples/testdata");
    let read = |file| std::fs::read_to_string(folder.join(name).join(file)).unwrap();
    assert_eq!(bins::run(&program, read("sample.in")), (0, read("sample.out"), String::new()));
    program
}

#[test]
fn dp_l() {
    check(&example("dp_l"), Format::One, |random| {
        let cards = list(random, 12, 1, 1_000_000_000);
        let signed = cards.iter().map(|&card| card as i64).collect_vec();
        (counted(&cards), rules::ends_lead(&signed).to_string())
    });
}

#[test]
fn abc195_e() {
    fn takahashi_wins(number: u64, rounds: &[(u64, char)]) -> bool {
        let Some((&(digit, mover), rest)) = rounds.split_first() else { return number % 7 == 0 };
        let ends = [0, digit].map(|digit| takahashi_wins(10 * number + digit, rest));
        ends == [true; 2] || (mover == 'T' && ends.contains(&true))
    }
    check(&example("abc195_e"), Format::One, |random| {
        let digits = list(random, 12, 0, 9);
        let movers = digits.iter().map(|_| *random.pick(&['A', 'T', 'T'])).collect_vec();
        let input =
            format!("{} {} {}", digits.len(), digits.iter().join(""), movers.iter().join(""));
        let rounds = digits.into_iter().zip(movers).collect_vec();
        (input, say(takahashi_wins(0, &rounds), ["Takahashi", "Aoki"]))
    });
}

#[test]
fn cf859c() {
    /// Alice's total and Bob's.
    fn totals(slices: &[u64], holder: usize) -> [u64; 2] {
        let Some((slice, rest)) = slices.split_first() else { return [0, 0] };
        let give = |eater: usize| {
            let mut totals = totals(rest, 1 - eater);
            totals[eater] += slice;
            totals
        };
        (0..2).map(give).max_by_key(|totals| totals[holder]).unwrap()
    }
    check(&example("cf859c"), Format::One, |random| {
        let slices = list(random, 10, 1, 100_000);
        (counted(&slices), totals(&slices, 1).iter().join(" "))
    });
}

#[test]
fn abc209_e() {
    check(&example("abc209_e"), Format::One, |random| {
        let lengths = list(random, 10, 3, 6);
        let word = |length| (0..length).map(|_| *random.pick(&['a', 'A'])).collect();
        let words: Vec<String> = lengths.into_iter().map(word).collect();
        let follows = |word: &String, next: &String| word.ends_with(&next[..3]);
        let solved = backwards(&words, |word| {
            words.iter().filter(|next| follows(word, next)).cloned().collect()
        });
        let winner = |word| match solved.get(word) {
            Some((Outcome::Lose, _)) => "Takahashi",
            Some(_) => "Aoki",
            None => "Draw",
        };
        (format!("{} {}", words.len(), words.join(" ")), words.iter().map(winner).join("\n"))
    });
}
