//! The pattern of a sequence in words, and in Rust.

use super::draft::{array, Draft, Gives, NO_OVERFLOW};
use crate::guess::rule::Scale;
use itertools::Itertools;
use stone_games::games::sg::guess::Rule::{ByRemainder, Periodic, Recurrence};
use stone_games::games::sg::guess::{Formula, Guess, Line};

/// The words show this many of the first values.
const MAX_SHOWN: usize = 20;

/// The first values of a sequence, which its rule builds on.
struct Head<'a> {
    values: &'a [i128],
    /// The index of the first of them.
    first: u64,
    /// The index from which the rule holds. Before it, the function looks its value up.
    start: u64,
    /// The type of the values, `u64` or `i128`.
    integer: &'static str,
}

pub fn pattern(guess: &Guess) -> Draft {
    let values = guess.head();
    let first = guess.first();
    // If no number is negative, no step is larger than the result, and so `u64` is enough.
    let is_signed = values.iter().chain(&numbers(guess)).any(|&number| number < 0);
    let integer = if is_signed { "i128" } else { "u64" };
    // The head of a periodic sequence ends with the first round, for which the rule holds already.
    let given = match guess.rule() {
        Periodic { period, .. } => values.len() - period,
        _ => values.len(),
    };
    let head = Head { values, first, start: first + given as u64, integer };
    let draft = match guess.rule() {
        &Periodic { period, step } => periodic(&head, period, step),
        Recurrence(coefficients) => recurrence(&head, coefficients),
        ByRemainder(formulas) => by_remainder(&head, formulas),
    };
    Draft { reach: reach(guess), ..draft }
}

/// g(n + period) = g(n) + step.
fn periodic(head: &Head, period: usize, step: i128) -> Draft {
    let mut title = format!("the values have period {period}");
    if step != 0 {
        title += &format!(", with {step} added each period");
    }
    let equation = format!("g(n + {period}) = {}", line(1, "g(n)", step));

    // The code finds n's place in the first round, and adds a step for each round since then.
    let given = head.start - head.first;
    let mut place = given.to_string();
    let mut rounds = since(head.start);
    if period > 1 {
        place = line(1, &format!("({rounds} % {period}) as usize"), given.into());
        rounds = format!("({rounds} / {period})");
    }
    if head.integer == "i128" {
        rounds += " as i128";
    }
    let code = sum([(1, format!("FIRST[{place}]")), (step, rounds)]);
    with_head(head, &title, &equation, &code)
}

/// g(n) = c₁ g(n − 1) + c₂ g(n − 2) + …
fn recurrence(head: &Head, coefficients: &[i128]) -> Draft {
    let terms = |term: fn(usize) -> String| sum(coefficients.iter().copied().zip((0..).map(term)));
    let equation = format!("g(n) = {}", terms(|back| format!("g(n - {})", back + 1)));
    let latest_first = head.values.iter().rev().take(coefficients.len()).collect_vec();
    let code = format!(
        "{}\nfor _ in {}..=n {{\n    let next = {};\n    recent.rotate_right(1);\n    recent[0] = next;\n}}\nrecent[0]",
        array("let mut recent", head.integer, &latest_first),
        head.start,
        terms(|back| format!("recent[{back}]")),
    );
    with_head(head, "the values follow a linear recurrence", &equation, &code)
}

/// A formula for each remainder of the index, as in g(2n) = n and g(2n + 1) = g(n).
fn by_remainder(head: &Head, formulas: &[Formula]) -> Draft {
    let value = |formula: &Formula, n: &str| match *formula {
        Formula::Linear(Line { slope, offset }) => line(slope, n, offset),
        Formula::Earlier { inner, outer } => {
            let earlier = format!("g({})", line(inner.slope, "n", inner.offset));
            line(outer.slope, &earlier, outer.offset)
        }
    };
    let base = formulas.len() as i128;
    let n_in_code = if head.integer == "i128" { "i128::from(n)" } else { "n" };
    let mut equations = Vec::new();
    let mut code = format!("let (n, remainder) = (n / {base}, n % {base});\nmatch remainder {{\n");
    for (formula, remainder) in formulas.iter().zip(0..) {
        equations.push(format!("g({}) = {}", line(base, "n", remainder), value(formula, "n")));
        let arm = if remainder + 1 == base { "_".into() } else { remainder.to_string() };
        code += &format!("    {arm} => {},\n", value(formula, n_in_code));
    }
    code += "}";
    let title = format!("the values go by the index's remainder modulo {base}");
    with_head(head, &title, &equations.join("\n"), &code)
}

/// g(n) = g(⌊(n + shift) / factor⌋) + step, for a sequence whose `first` index is given.
pub fn scale(&Scale { ref head, factor, shift, step, .. }: &Scale, first: u64) -> Draft {
    let shifted = |n: &str| if shift == 0 { n.into() } else { format!("({})", line(1, n, shift)) };
    let value = |smaller: String| line(1, &format!("g({smaller})"), step);
    // Adding a positive shift could overflow a `u64`.
    let smaller = match shift {
        ..=0 => format!("{} / {factor}", shifted("n")),
        _ => format!("({} / {factor}) as u64", shifted("u128::from(n)")),
    };
    let title = format!(
        "the values change at thresholds, which come round on a scale {factor} times as large"
    );
    let equation = format!("g(n) = {}", value(format!("⌊{} / {factor}⌋", shifted("n"))));
    let head = Head { values: head, first, start: first + head.len() as u64, integer: "u64" };
    with_head(&head, &title, &equation, &value(smaller))
}

/// Completes the `equations` and the `code`, which hold only from the head's `start` on, with the
/// values before that.
fn with_head(head: &Head, title: &str, equations: &str, code: &str) -> Draft {
    let Head { values, first, start, integer } = *head;
    // In several equations, such as g(2n) = … and g(2n + 1) = …, n is not the index.
    let index = if equations.contains('\n') { "\nfrom the index" } else { ", from n =" };
    let equations = format!("{equations}{index} {start} on").replace(" * ", "");
    let mut words = equations.lines().map(String::from).collect_vec();
    let mut lines = Vec::new();
    if !values.is_empty() {
        let more = if values.len() > MAX_SHOWN { " …" } else { "" };
        words.push(format!("it starts {}{more}", values.iter().take(MAX_SHOWN).format(" ")));
        lines.push(array("const FIRST", integer, values));
    }
    if start > first {
        lines.push(format!("if n < {start} {{\n    return FIRST[{} as usize];\n}}", since(first)));
    }
    lines.push(code.into());
    let gives =
        if start > first || code.contains("match") { Gives::NumberByCases } else { Gives::Number };
    Draft { integer, gives, ..Draft::new(title, words, lines.join("\n")) }
}

/// A sentence that says from where the function may overflow.
fn reach(guess: &Guess) -> String {
    // A periodic rule adds the same step each round, so if the last round of `u64` fits, all do.
    let fits = |period: usize| (0..period as u64).all(|back| guess.at(u64::MAX - back).is_ok());
    match *guess.rule() {
        Periodic { period, .. } if fits(period) => NO_OVERFLOW.into(),
        _ => "It overflows only where a value, or a term of its rule, passes 64 bits.".into(),
    }
}

/// The numbers by which a rule multiplies values, or which it adds to them.
fn numbers(guess: &Guess) -> Vec<i128> {
    let of_formula = |formula: &Formula| match *formula {
        Formula::Linear(line) | Formula::Earlier { outer: line, .. } => [line.slope, line.offset],
    };
    match guess.rule() {
        Periodic { step, .. } => vec![*step],
        Recurrence(coefficients) => coefficients.clone(),
        ByRemainder(formulas) => formulas.iter().flat_map(of_formula).collect(),
    }
}

/// The code for how far `n` is past `index`.
fn since(index: u64) -> String {
    match index {
        0 => "n".into(),
        _ => format!("(n - {index})"),
    }
}

/// Writes `slope * term + offset`, without a slope of 1 or an offset of 0.
fn line(slope: i128, term: &str, offset: i128) -> String {
    sum([(slope, term.into()), (offset, String::new())])
}

/// Writes the sum of each factor times its term. An empty term stands for 1, so `(2, "n")` and
/// `(-1, "")` give `2 * n - 1`.
fn sum(terms: impl IntoIterator<Item = (i128, String)>) -> String {
    let product = |(factor, term): (i128, String)| match factor {
        _ if term.is_empty() => factor.to_string(),
        1 => term,
        -1 => format!("-{term}"),
        _ => format!("{factor} * {term}"),
    };
    let text = terms.into_iter().filter(|&(factor, _)| factor != 0).map(product).join(" + ");
    if text.is_empty() {
        "0".into()
    } else {
        text.replace("+ -", "- ")
    }
}
