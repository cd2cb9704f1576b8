//! The bins against searches of their statements' rules, on seeded random cases.

#[path = "../support/mod.rs"]
mod support;

mod boards;
mod examples;
mod first_ten;
mod graphs;
mod heaps;
mod referee;
mod refusals;

use itertools::Itertools;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use support::{bins, random::Random, search::Search};

/// How a problem's cases follow each other.
#[derive(Clone, Copy)]
enum Format {
    One,
    Counted,
    /// They end with this text, which may be empty.
    Until(&'static str),
}

/// Runs `bin` on cases from `case`, which gives an input and its answer. An `#` in either stands
/// for the number of the case.
#[track_caller]
fn check(bin: &str, format: Format, mut case: impl FnMut(&mut Random) -> (String, String)) {
    let mut random = Random(1);
    let (runs, cases) = if let Format::One = format { (60, 1) } else { (10, 12) };
    let mut answers = Vec::new();
    for _ in 0..runs {
        let mut input =
            if let Format::Counted = format { format!("{cases}\n") } else { String::new() };
        let mut expected = String::new();
        for number in 1..=cases {
            let (text, answer) = case(&mut random);
            input += &text.replace('#', &number.to_string());
            expected += &(answer.replace('#', &number.to_string()) + "\n");
            answers.push(answer);
        }
        if let Format::Until(end) = format {
            input += end;
        }
        assert_eq!(bins::run(bin, &input), (0, expected, String::new()), "{bin} on\n{input}");
    }
    assert!(!answers.iter().all_equal(), "{bin} always has the same answer");
}

fn line<T: Display>(items: impl IntoIterator<Item = T>) -> String {
    items.into_iter().join(" ") + "\n"
}

/// A count, and that many numbers.
fn counted(numbers: &[u64]) -> String {
    line([numbers.len()]) + &line(numbers)
}

fn wins<P: Clone + Debug + Hash + Ord>(start: P, moves: impl Fn(&P) -> Vec<P>) -> bool {
    Search::normal(moves).wins(&start)
}

/// The judge's word for a win or for a loss.
fn say(won: bool, [win, loss]: [&str; 2]) -> String {
    if won { win } else { loss }.into()
}

/// A list of 1 to `longest` numbers.
fn list(random: &mut Random, longest: u64, low: u64, high: u64) -> Vec<u64> {
    let length = random.between(1, longest);
    random.list(length, low, high)
}
