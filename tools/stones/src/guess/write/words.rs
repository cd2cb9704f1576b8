//! A sequence's pattern in words.

use super::sums::{line, sum};
use itertools::Itertools;
use stone_games::games::sg::guess::{Formula, Guess, Line, Rule};

pub fn of(guess: &Guess) -> String {
    // The first index that the rule gives.
    let start = guess.first() + guess.head().len() as u64;
    match *guess.rule() {
        Rule::Periodic { period, step } => {
            let added =
                if step == 0 { String::new() } else { format!(", with {step} added each period") };
            let later = line(Line { slope: 1, offset: step }, "g(n)", "");
            format!("the values have period {period}{added}.\n  g(n + {period}) = {later}, from n = {} on", start - period as u64)
        }
        Rule::Recurrence(ref coefficients) => {
            let terms = coefficients
                .iter()
                .zip(1..)
                .map(|(&factor, back)| (factor, format!("g(n - {back})")));
            format!(
                "the values follow a linear recurrence.\n  g(n) = {}, from n = {start} on",
                sum(terms, " ")
            )
        }
        Rule::ByRemainder(ref formulas) => {
            let base = formulas.len() as i128;
            let case = |(formula, remainder): (&Formula, i128)| {
                let value = match *formula {
                    Formula::Linear(value) => line(value, "n", ""),
                    Formula::Earlier { inner, outer } => {
                        line(outer, &format!("g({})", line(inner, "n", "")), " ")
                    }
                };
                format!("  g({}) = {value}", line(Line { slope: base, offset: remainder }, "n", ""))
            };
            let cases = formulas.iter().zip(0..).map(case);
            format!(
                "from index {start} on, the values go by the index's remainder modulo {base}.\n{}",
                cases.format("\n")
            )
        }
    }
}

/// The same, cut short.
pub fn in_a_line(guess: &Guess) -> String {
    let start = guess.first() + guess.head().len() as u64;
    match *guess.rule() {
        Rule::Periodic { period, step } => {
            let pattern = &guess.head()[guess.head().len() - period..];
            let more = if period > 20 { " …" } else { "" };
            let added = if step == 0 { String::new() } else { format!(", with {step} added") };
            let pattern = pattern.iter().take(20).format(" ");
            format!(
                "period {period}{added}, from n = {} on: {pattern}{more}",
                start - period as u64
            )
        }
        _ => of(guess).lines().skip(1).map(str::trim).join("; "),
    }
}
