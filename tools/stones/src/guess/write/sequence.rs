//! The pattern of a sequence in words, and in Rust.

use super::draft::{array, Draft, Gives, NO_OVERFLOW};
use crate::guess::rule::Scale;
use itertools::Itertools;
use stone_games::games::sg::guess::{Formula, Guess, Line, Rule};

/// The words show this many of the first values.
const MAX_SHOWN: usize = 20;

pub fn pattern(guess: &Guess) -> Draft {
    let (first, head) = (guess.first(), guess.head());
    // With no negative number, nothing on the way is larger than the value.
    let is_signed = head.iter().chain(&numbers(guess.rule())).any(|&number| number < 0);
    let integer = if is_signed { "i128" } else { "u64" };
    let widen = |n: &str| if is_signed { format!("i128::from({n})") } else { n.into() };
    // How many of the first values are looked up.
    let mut given = head.len();
    let (title, equations, code) = match guess.rule() {
        &Rule::Periodic { period, step } => {
            given -= period;
            let since = since(first + given as u64);
            let place = line(1, &format!("({since} % {period}) as usize"), given as i128);
            let rounds = if period == 1 { since } else { format!("({since} / {period})") };
            let rounds = if is_signed { format!("{rounds} as i128") } else { rounds };
            let place = if period == 1 { given.to_string() } else { place };
            let added =
                if step == 0 { String::new() } else { format!(", with {step} added each period") };
            (
                format!("the values have period {period}{added}"),
                format!("g(n + {period}) = {}", line(1, "g(n)", step)),
                sum([(1, format!("FIRST[{place}]")), (step, rounds)]),
            )
        }
        Rule::Recurrence(coefficients) => {
            let terms =
                |term: fn(usize) -> String| sum(coefficients.iter().copied().zip((0..).map(term)));
            let last = head.iter().rev().take(coefficients.len()).collect_vec();
            let code = format!(
                "{}\nfor _ in {}..=n {{\n    let next = {};\n    recent.rotate_right(1);\n    recent[0] = next;\n}}\nrecent[0]",
                array("let mut recent", integer, &last),
                first + given as u64,
                terms(|back| format!("recent[{back}]")),
            );
            let equation = format!("g(n) = {}", terms(|back| format!("g(n - {})", back + 1)));
            ("the values follow a linear recurrence".into(), equation, code)
        }
        Rule::ByRemainder(formulas) => {
            let base = formulas.len() as i128;
            let value = |formula: &Formula, n: &str| match *formula {
                Formula::Linear(Line { slope, offset }) => line(slope, n, offset),
                Formula::Earlier { inner, outer } => {
                    let earlier = format!("g({})", line(inner.slope, "n", inner.offset));
                    line(outer.slope, &earlier, outer.offset)
                }
            };
            let mut equations = Vec::new();
            let mut code =
                format!("let (n, remainder) = (n / {base}, n % {base});\nmatch remainder {{\n");
            for (formula, remainder) in formulas.iter().zip(0..) {
                equations.push(format!(
                    "g({}) = {}",
                    line(base, "n", remainder),
                    value(formula, "n")
                ));
                let arm = if remainder + 1 == base { "_".into() } else { remainder.to_string() };
                code += &format!("    {arm} => {},\n", value(formula, &widen("n")));
            }
            (
                format!("the values go by the index's remainder modulo {base}"),
                equations.join("\n"),
                code + "}",
            )
        }
    };
    let draft = with_head(&title, &equations, (first, head, given), integer, &code);
    Draft { reach: reach(guess), ..draft }
}

pub fn scale(&Scale { ref head, factor, shift, step, .. }: &Scale, first: u64) -> Draft {
    let shifted = |n: &str| if shift == 0 { n.into() } else { format!("({})", line(1, n, shift)) };
    let value = |smaller: String| line(1, &format!("g({smaller})"), step);
    let smaller = match shift {
        ..=0 => format!("{} / {factor}", shifted("n")),
        _ => format!("({} / {factor}) as u64", shifted("u128::from(n)")),
    };
    let title = format!(
        "the values change at thresholds, which come round on a scale {factor} times as large"
    );
    let equation = format!("g(n) = {}", value(format!("⌊{} / {factor}⌋", shifted("n"))));
    with_head(&title, &equation, (first, head, head.len()), "u64", &value(smaller))
}

/// Adds the values of the `head`, which start at the index `first`. So many of them are `given`, and
/// the `equations` and the `code` hold after those.
fn with_head(
    title: &str,
    equations: &str,
    (first, head, given): (u64, &[i128], usize),
    integer: &'static str,
    code: &str,
) -> Draft {
    let start = first + given as u64;
    // With several equations, n is not the index.
    let index = if equations.contains('\n') { "\nfrom the index" } else { ", from n =" };
    let equations = format!("{equations}{index} {start} on").replace(" * ", "");
    let mut words = equations.lines().map(String::from).collect_vec();
    let mut lines = Vec::new();
    if !head.is_empty() {
        let more = if head.len() > MAX_SHOWN { " …" } else { "" };
        words.push(format!("it starts {}{more}", head.iter().take(MAX_SHOWN).format(" ")));
        lines.push(array("const FIRST", integer, head));
    }
    if given > 0 {
        lines.push(format!("if n < {start} {{\n    return FIRST[{} as usize];\n}}", since(first)));
    }
    lines.push(code.into());
    let gives =
        if given > 0 || code.contains("match") { Gives::NumberByCases } else { Gives::Number };
    Draft { integer, gives, ..Draft::new(title, words, lines.join("\n")) }
}

/// From where the function may overflow.
fn reach(guess: &Guess) -> String {
    // The values of a period are at their most extreme in its last round.
    let fits = |period: usize| (0..period as u64).all(|back| guess.at(u64::MAX - back).is_ok());
    match *guess.rule() {
        Rule::Periodic { period, .. } if fits(period) => NO_OVERFLOW.into(),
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
    match index {
        0 => "n".into(),
        _ => format!("(n - {index})"),
    }
}

/// slope * term + offset.
fn line(slope: i128, term: &str, offset: i128) -> String {
    sum([(slope, term.into()), (offset, String::new())])
}

/// The sum of each factor times its term, such as `2 * n - 1`. An empty term is 1.
fn sum(terms: impl IntoIterator<Item = (i128, String)>) -> String {
    let product = |(factor, term): (i128, String)| match factor {
        _ if term.is_empty() => factor.to_string(),
        1 => term,
        -1 => format!("-{term}"),
        _ => format!("{factor} * {term}"),
    };
    let text = terms.into_iter().filter(|term| term.0 != 0).map(product).join(" + ");
    if text.is_empty() {
        "0".into()
    } else {
        text.replace("+ -", "- ")
    }
}
