//! A sequence's pattern as a Rust function.

use super::function::{self, mentions};
use super::sums::{line, sum};
use crate::guess::table::Table;
use itertools::Itertools;
use stone_games::games::sg::guess::{Formula, Guess, Line, Rule};

pub fn of(guess: &Guess, table: &Table) -> String {
    let (first, head) = (guess.first(), guess.head());
    // With no negative number, nothing on the way is larger than the value.
    let is_signed = head.iter().chain(&numbers(guess.rule())).any(|&number| number < 0);
    let kind = if is_signed { "i128" } else { "u64" };
    let widen = |text: &str| if is_signed { format!("i128::from({text})") } else { text.into() };
    let after = |places: usize| first + places as u64;

    let mut lines = Vec::new();
    if !head.is_empty() {
        lines.extend(array("const FIRST", kind, head));
    }
    match *guess.rule() {
        Rule::Periodic { period, step } => {
            let before = head.len() - period;
            lines.extend(look_up(first, before));
            let place = since(after(before));
            let index = line(
                Line { slope: 1, offset: before as i128 },
                &format!("({place} % {period}) as usize"),
                "",
            );
            let (index, rounds) = match period {
                1 => (before.to_string(), place),
                _ => (index, format!("({place} / {period})")),
            };
            let rounds = if is_signed { format!("{rounds} as i128") } else { rounds };
            lines.push(sum([(1, format!("FIRST[{index}]")), (step, rounds)], " * "));
        }
        Rule::Recurrence(ref coefficients) => {
            lines.extend(look_up(first, head.len()));
            let order = coefficients.len();
            let terms = coefficients
                .iter()
                .enumerate()
                .map(|(back, &factor)| (factor, format!("last[{back}]")));
            lines.extend(array(
                "let mut last",
                kind,
                &head.iter().rev().take(order).copied().collect_vec(),
            ));
            lines.push(format!("for _ in {}..=n {{", after(head.len())));
            lines.push(format!("    let next = {};", sum(terms, " * ")));
            lines.extend(
                ["    last.rotate_right(1);", "    last[0] = next;", "}", "last[0]"]
                    .map(String::from),
            );
        }
        Rule::ByRemainder(ref formulas) => {
            lines.extend(look_up(first, head.len()));
            let base = formulas.len();
            let quotient = |slope: i128| {
                if slope == 1 {
                    format!("n / {base}")
                } else {
                    format!("(n / {base})")
                }
            };
            lines.push(format!("match n % {base} {{"));
            for (remainder, formula) in formulas.iter().enumerate() {
                let value = match *formula {
                    Formula::Linear(value) => line(
                        value,
                        &widen(&quotient(if is_signed { 1 } else { value.slope })),
                        " * ",
                    ),
                    Formula::Earlier { inner, outer } => line(
                        outer,
                        &format!("g({})", line(inner, &quotient(inner.slope), " * ")),
                        " * ",
                    ),
                };
                let pattern =
                    if remainder + 1 == base { "_".into() } else { remainder.to_string() };
                lines.push(format!("    {pattern} => {value},"));
            }
            lines.push("}".into());
        }
    }
    function(table, &reach(guess), kind, lines)
}

/// A function from the `lines` that work out a number.
pub fn function(table: &Table, reach: &str, kind: &str, mut lines: Vec<String>) -> String {
    if table.is_of_outcomes && (lines.len() > 2 || mentions(&lines.join(" "), "g")) {
        let inner = lines.iter().map(|line| format!("    {line}")).join("\n");
        lines = vec![format!("fn g(n: u64) -> {kind} {{\n{inner}\n}}"), "g(n)".into()];
    }
    lines.last_mut().into_iter().filter(|_| table.is_of_outcomes).for_each(|last| *last += " != 0");
    function::function(table, &format!("for n from {} on. {reach}", table.from[0]), kind, &lines)
}

/// The lines that answer from `FIRST` for so many `places`.
pub fn look_up(first: u64, places: usize) -> Vec<String> {
    let lines = [
        format!("if n < {} {{", first + places as u64),
        format!("    return FIRST[{} as usize];", since(first)),
        "}".into(),
    ];
    lines.into_iter().filter(|_| places > 0).collect()
}

/// Up to where the function is exact.
fn reach(guess: &Guess) -> String {
    // The values of a period are at their most extreme in its last round.
    let fits = |period: usize| (0..period as u64).all(|back| guess.at(u64::MAX - back).is_ok());
    let grows = matches!(guess.rule(), Rule::Recurrence(_))
        .then(|| (guess.first()..=u64::MAX).take(200).find(|&n| guess.at(n).is_err()));
    match (guess.rule(), grows.flatten()) {
        (Rule::Periodic { period, .. }, _) if fits(*period) => "It is exact for every u64.".into(),
        (_, Some(n)) => format!("Its value, or a term of its rule, passes 64 bits by n = {n}."),
        _ => "It overflows only where a value, or a term of its rule, passes 64 bits.".into(),
    }
}

/// Those that values are made of.
fn numbers(rule: &Rule) -> Vec<i128> {
    let of_formula = |formula: &Formula| match *formula {
        Formula::Linear(line) | Formula::Earlier { outer: line, .. } => [line.slope, line.offset],
    };
    match rule {
        Rule::Periodic { step, .. } => vec![*step],
        Rule::Recurrence(coefficients) => coefficients.clone(),
        Rule::ByRemainder(formulas) => formulas.iter().flat_map(of_formula).collect(),
    }
}

/// How far `n` is past `index`.
fn since(index: u64) -> String {
    if index == 0 {
        "n".into()
    } else {
        format!("(n - {index})")
    }
}

/// The lines that declare an array.
pub fn array(declaration: &str, kind: &str, values: &[i128]) -> Vec<String> {
    let start = format!("{declaration}: [{kind}; {}] = [", values.len());
    let widest = values.iter().map(|value| value.to_string().len() + 2).max().unwrap_or(1);
    if start.len() + widest * values.len() <= 96 {
        return vec![format!("{start}{}];", values.iter().format(", "))];
    }
    let rows = values.chunks(92 / widest).map(|row| format!("    {},", row.iter().format(", ")));
    [start].into_iter().chain(rows).chain(["];".into()]).collect()
}
