//! An expression in words, and in Rust.

use super::draft::{mentions, Draft, Gives, NO_OVERFLOW};
use crate::guess::rule::{
    Expression::{self, *},
    Operator, Summary,
};
use crate::guess::table::Form;

pub fn draft(formula: &Expression, from: &[u64], form: &Form) -> Draft {
    let names = form.names().join(", ");
    let (title, words) = match formula.is_test() {
        true => (
            "the lost positions follow a formula",
            format!("0 exactly when {}", words(&formula.opposite(), form)),
        ),
        false => ("the values follow a formula", words(formula, form)),
    };
    let fits = |last: u64, limit: i128| formula.size_bound(from, last, limit).is_some();
    let is_narrow = fits(u64::MAX, u64::MAX.into()) && !formula.is_signed(from);
    let integer = if is_narrow { "u64" } else { "i128" };
    let value = rust(formula, form, integer);
    let bits = (1..=64).rfind(|bits| fits(u64::MAX >> (64 - bits), i128::MAX)).unwrap_or(0);
    let reach = match bits {
        64 if !mentions(&value, "sum") => NO_OVERFLOW.into(),
        _ if form.has_summaries() => format!("It may overflow from a sum of 2^{bits} on."),
        _ => format!("It may overflow from an index of 2^{bits} on."),
    };
    let variables = form.names().iter().copied().chain(Summary::ALL.iter().map(|it| it.row().name));
    let widened = variables.filter(|name| !is_narrow && mentions(&value, name));
    let lets: String = widened.map(|name| format!("let {name} = i128::from({name});\n")).collect();
    let draft = Draft::new(title, vec![format!("g({names}) = {words}")], lets + &value);
    let gives = if formula.is_test() { Gives::Bool } else { Gives::Number };
    Draft { integer, gives, reach, ..draft }
}

pub fn words(expression: &Expression, form: &Form) -> String {
    write(expression, form, None)
}

/// With numbers of the type `integer`.
pub fn rust(expression: &Expression, form: &Form, integer: &str) -> String {
    write(expression, form, Some(integer)).replace("Int", integer)
}

/// Fills in the operands of its template.
fn write(expression: &Expression, form: &Form, rust: Option<&str>) -> String {
    let outer = template(expression, form, rust);
    let is_a_call = outer.contains("($1)") || outer.contains("($1,");
    let mut text = outer;
    for (number, operand) in (1..).zip(expression.operands()) {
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
