//! An expression in words, and in Rust.

use super::draft::{mentions, Draft, Gives, NO_OVERFLOW};
use crate::guess::rule::{
    Expression::{self, *},
    Operator, Summary,
};
use crate::guess::table::Form;

pub fn draft(formula: &Expression, from: &[u64], form: &Form) -> Draft {
    // The code works in `u64` if no step can overflow that or be negative, and otherwise in `i128`.
    let fits = |last: u64, limit: i128| formula.size_bound(from, last, limit).is_some();
    let is_narrow = fits(u64::MAX, u64::MAX.into()) && !formula.is_signed(from);
    let integer = if is_narrow { "u64" } else { "i128" };
    let value = rust(formula, form, integer);
    let mut code = String::new();
    let summaries = Summary::ALL.iter().map(|summary| summary.row().name);
    for name in form.names().iter().copied().chain(summaries) {
        if !is_narrow && mentions(&value, name) {
            code += &format!("let {name} = i128::from({name});\n");
        }
    }
    code += &value;

    // The most bits that its numbers can have without an overflow.
    let bits = (1..=64).rfind(|bits| fits(u64::MAX >> (64 - bits), i128::MAX)).unwrap_or(0);
    let reach = match bits {
        64 if !mentions(&value, "sum") => NO_OVERFLOW.into(),
        _ if form.has_summaries() => format!("It may overflow from a sum of 2^{bits} on."),
        _ => format!("It may overflow from an index of 2^{bits} on."),
    };

    let call = format!("g({})", form.names().join(", "));
    let draft = if formula.is_test() {
        let line = format!("{call} = 0 exactly when {}", words(&formula.opposite(), form));
        let title = "the lost positions follow a formula";
        Draft { gives: Gives::Bool, ..Draft::new(title, vec![line], code) }
    } else {
        let line = format!("{call} = {}", words(formula, form));
        Draft::new("the values follow a formula", vec![line], code)
    };
    Draft { integer, reach, ..draft }
}

pub fn words(expression: &Expression, form: &Form) -> String {
    write(expression, form, None)
}

/// The expression in Rust, with numbers of the type `integer`.
pub fn rust(expression: &Expression, form: &Form, integer: &str) -> String {
    write(expression, form, Some(integer)).replace("Int", integer)
}

/// Takes the expression's template, such as `$1 mod $2`, and fills in its operands. `rust` is the type
/// of the numbers, or `None` for words.
fn write(expression: &Expression, form: &Form, rust: Option<&str>) -> String {
    let mut text = template(expression, form, rust);
    let is_a_call = text.contains("($1)") || text.contains("($1,");
    for (number, operand) in (1..).zip(expression.operands()) {
        // `a + b` needs brackets in `(a + b) mod 2`, but not in `gcd(a + b, 2)` or `a + b < 2`.
        let is_infix = template(operand, form, rust).starts_with('$');
        let needs_brackets = is_infix && !is_a_call && !expression.is_test();
        let inner = write(operand, form, rust);
        let inner = if needs_brackets { format!("({inner})") } else { inner };
        text = text.replace(&format!("${number}"), &inner);
    }
    text
}

fn template(expression: &Expression, form: &Form, rust: Option<&str>) -> String {
    match (expression, rust) {
        (Number(which), _) => form.names()[*which].into(),
        (Summary(summary), _) => summary.row().name.into(),
        (Constant(value), _) => value.to_string(),
        (Apply(operator, _), None) => operator.row().words.into(),
        // The `abs_diff` of an `i128` has another type.
        (Apply(Operator::Distance, _), Some("i128")) => "i128::abs($1 - $2)".into(),
        (Apply(operator, _), Some(_)) => operator.row().rust.into(),
        (If(_), None) => "$2 if $1, and otherwise when $3".into(),
        (If(_), Some(_)) => "if $1 { $2 } else { $3 }".into(),
    }
}
