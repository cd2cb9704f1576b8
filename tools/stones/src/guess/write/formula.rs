//! A formula in words, and as a Rust function.

use super::function::{function, mentions};
use crate::guess::formulas::expression::{Binary, Expression, Unary, CALLS};
use crate::guess::formulas::shape::{Comparison, Formula, Shape, ANY};
use crate::guess::formulas::summaries::SUMMARIES;
use crate::guess::table::Table;
use itertools::Itertools;

const FUNCTIONS: &str = include_str!("../formulas/functions.rs");
/// Further functions that a formula may call, with `INT` for its type of number. They need no more than
/// Rust 1.70, which is older than some of std's own.
const HELPERS: [(&str, &str); 2] = [
    (
        "isqrt",
        "/// ⌊√x⌋, found a bit at a time.
fn isqrt(x: INT) -> INT {
    let fits = |root: u128| root * root <= x as u128;
    (0..64).rev().fold(0, |root, bit| if fits(root | 1 << bit) { root | 1 << bit } else { root }) as INT
}",
    ),
    (
        "times_phi",
        "/// ⌊xφ⌋ is x + q, for the largest q with q² ≤ x(x − q).
fn times_phi(x: INT) -> INT {
    let x = x as u128;
    let fits = |q: u128| q <= x && q * q <= x * (x - q);
    (x + (0..64).rev().fold(0, |q, bit| if fits(q | 1 << bit) { q | 1 << bit } else { q })) as INT
}",
    ),
];

/// By the set of ways to compare.
pub const SIGNS: [(&str, &str); 7] =
    [("", ""), ("<", "<"), ("=", "=="), ("≤", "<="), (">", ">"), ("≠", "!="), ("≥", ">=")];

pub fn words(formula: &Formula, table: &Table) -> String {
    let (form, writer) = (table.form, Writer { names: table.form.names(), rust: None });
    let all =
        |all: &[Comparison], join: &str| all.iter().map(|one| writer.comparison(one)).join(join);
    let (what, is) = match formula.shape {
        Shape::Value(_) => ("values", ""),
        _ => ("lost positions", "0 exactly when "),
    };
    let text = match &formula.shape {
        Shape::Value(value) => writer.whole(value),
        Shape::LostWhenAll(both) => all(both, " and "),
        Shape::LostWhenAny(both) => all(both, " or "),
        Shape::Cases(three) => {
            let [case, then, otherwise] = three.each_ref().map(|one| writer.comparison(one));
            format!("{then} if {case}, and otherwise when {otherwise}")
        }
    };
    let (parameters, domain) = (form.parameters().join(", "), domain(formula, table));
    let mut words =
        format!("the {what} follow a formula.\n  g({parameters}) = {is}{text}, {domain}");
    for (index, value) in &formula.exceptions {
        words += &format!("\n  but g({}) = {value}", form.show(index));
    }
    for summary in
        SUMMARIES.iter().filter(|summary| form.is_list() && mentions(&text, summary.name))
    {
        words += &format!("\n    {} is {}", summary.name, summary.meaning);
    }
    words
}

/// The positions that it is for.
fn domain(formula: &Formula, table: &Table) -> String {
    let (names, from) = (table.form.parameters(), &formula.from);
    let start = match table.form.is_list() {
        true => format!("for numbers from {} on", table.sizes().0),
        false => format!(
            "from {} on",
            names.iter().zip(from).map(|(n, at)| format!("{n} = {at}")).join(", ")
        ),
    };
    match (table.orders, names) {
        (ANY, _) => start,
        (orders, [_]) => format!("{start}, each {} the next", SIGNS[usize::from(orders)].0),
        (orders, _) => {
            format!("{start}, where {}", names.join(&format!(" {} ", SIGNS[usize::from(orders)].0)))
        }
    }
}

pub fn rust(formula: &Formula, table: &Table) -> String {
    let (sides, from, names) = (formula.shape.expressions(), &formula.from, table.form.names());
    let fits = |last: u64, limit: i128| sides.iter().all(|it| it.most(from, last, limit).is_some());
    let is_narrow = fits(u64::MAX, u64::MAX.into()) && sides.iter().all(|it| it.is_natural(from));
    let kind = if is_narrow { "u64" } else { "i128" };
    let bits = 64 - (0..64).find(|&shift| fits(u64::MAX >> shift, i128::MAX)).unwrap_or(64);
    let reach = match bits {
        _ if table.form.is_list() => format!("It is exact while their sum is below 2^{bits}."),
        64 => "It is exact for every u64.".into(),
        _ => format!("It may overflow from an index of 2^{bits} on."),
    };

    let value = Writer { names: names.clone(), rust: Some(kind) }.body(&formula.shape, table);
    let mut lines =
        if table.form.is_list() { summaries(&value, table) } else { edges(formula, table) };
    let widened = names.iter().filter(|name| !is_narrow && mentions(&value, name));
    lines.extend(widened.map(|name| format!("let {name} = i128::from({name});")));
    lines.push(value);
    let code = lines.join("\n");
    let helpers = HELPERS.iter().filter(|(name, _)| mentions(&code, name));
    function(table, &format!("{}. {reach}", domain(formula, table)), kind, &lines)
        + &helpers.map(|(_, code)| format!("\n\n{}", code.replace("INT", kind))).join("")
        + &functions(&code)
}

/// The lines for the positions at which the formula does not hold.
fn edges(formula: &Formula, table: &Table) -> Vec<String> {
    let names = table.form.parameters();
    let late = (0..names.len()).filter(|&at| formula.from[at] > table.from[at]);
    let late = late.map(|at| {
        format!(
            "assert!({} >= {}, \"the guess does not cover this\");",
            names[at], formula.from[at]
        )
    });
    let exceptions = formula.exceptions.iter().map(|(index, value)| {
        let is_there =
            names.iter().zip(index).map(|(name, at)| format!("{name} == {at}")).join(" && ");
        let value =
            if table.is_of_outcomes { (*value != 0).to_string() } else { value.to_string() };
        format!("if {is_there} {{\n    return {value};\n}}")
    });
    late.chain(exceptions).collect()
}

/// The lines that work out the summaries that `value` needs.
fn summaries(value: &str, table: &Table) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    let needs = |lines: &[String], name: &str| {
        // A method, such as `.sum()`, is no summary.
        let code = format!("{value} {}", lines.join(" ")).replace(&format!(".{name}("), "");
        mentions(&code, name)
    };
    for summary in SUMMARIES.iter().rev() {
        if needs(&lines, summary.name) {
            let code = summary.code.split_whitespace().join(" ");
            lines.push(format!("let {}: u64 = {code};", summary.name));
        }
    }
    if needs(&lines, "sorted") {
        lines.push("let mut sorted = list.to_vec();\nsorted.sort_unstable();".into());
    }
    if table.form.width().is_some() && needs(&lines, "list") {
        lines.push(format!("let list = [{}];", table.form.parameters().join(", ")));
    }
    lines.into_iter().rev().collect()
}

/// Those of `FUNCTIONS` that `code` needs. Each calls only those above it.
fn functions(code: &str) -> String {
    FUNCTIONS.replace("\r\n", "\n").trim_end().rsplit("\n\n").fold(
        String::new(),
        |text, function| {
            let name = function.split_once("pub fn ").and_then(|(_, rest)| rest.split('(').next());
            match name.is_some_and(|name| mentions(code, name) || mentions(&text, name)) {
                true => format!("{text}\n\n{}", function.replace("pub fn", "fn")),
                false => text,
            }
        },
    )
}

struct Writer {
    names: Vec<&'static str>,
    /// The type of the numbers, if this writes Rust.
    rust: Option<&'static str>,
}

impl Writer {
    /// The last line of the function. Comparisons say what is lost, and the function what is won.
    fn body(&self, shape: &Shape, table: &Table) -> String {
        let wins = |all: &[Comparison], join: &str| {
            all.iter().map(|one| self.comparison(&one.opposite())).join(join)
        };
        match shape {
            Shape::Value(value) if table.is_of_outcomes => format!("{} != 0", self.whole(value)),
            Shape::Value(value) => self.whole(value),
            Shape::LostWhenAll(all) => wins(all, " || "),
            Shape::LostWhenAny(all) => wins(all, " && "),
            Shape::Cases(all) => {
                let (then, otherwise) = (wins(&all[1..2], ""), wins(&all[2..], ""));
                format!("if {} {{ {then} }} else {{ {otherwise} }}", self.comparison(&all[0]))
            }
        }
    }

    fn comparison(&self, Comparison(left, orders, right): &Comparison) -> String {
        let (words, rust) = SIGNS[usize::from(*orders)];
        let sign = if self.rust.is_some() { rust } else { words };
        format!("{} {sign} {}", self.whole(left), self.whole(right))
    }

    fn whole(&self, expression: &Expression) -> String {
        self.write(expression).0
    }

    /// In brackets, if it ends in an operator.
    fn operand(&self, expression: &Expression) -> String {
        match self.write(expression) {
            (text, Binding::Loose) => format!("({text})"),
            (text, Binding::Tight) => text,
        }
    }

    fn write(&self, expression: &Expression) -> (String, Binding) {
        match expression {
            Expression::Index(which) | Expression::Summary(which) => {
                (self.names[*which].into(), Binding::Tight)
            }
            Expression::Constant(value) => (value.to_string(), Binding::Tight),
            Expression::Unary(operator, x) => self.unary(*operator, x),
            Expression::Binary(operator, x, y) => self.binary(*operator, x, y),
            Expression::Repeat(pattern, x) => {
                let (x, period) = (self.operand(x), pattern.len());
                let text = match self.rust {
                    Some(kind) => format!("{pattern:?}[({x} % {period}) as usize]").replacen(
                        ',',
                        &format!("{kind},"),
                        1,
                    ),
                    None => format!("{pattern:?}[{x} mod {period}]"),
                };
                (text, Binding::Tight)
            }
        }
    }

    fn unary(&self, operator: Unary, x: &Expression) -> (String, Binding) {
        let (whole, operand) = (self.whole(x), self.operand(x));
        let count = |method: &str| match self.rust {
            Some(kind) => format!("{kind}::from({kind}::{method}({whole}))"),
            None => format!("{method}({whole})"),
        };
        let text = match (operator, self.rust) {
            (Unary::Next, _) => return (format!("{operand} + 1"), Binding::Loose),
            (Unary::Previous, _) => return (format!("{operand} - 1"), Binding::Loose),
            (Unary::Ones, _) => count("count_ones"),
            (Unary::TrailingZeros, _) => count("trailing_zeros"),
            (Unary::TrailingOnes, _) => count("trailing_ones"),
            (Unary::Log, Some(_)) => count("ilog2"),
            (Unary::Log, None) => format!("⌊log₂ {operand}⌋"),
            (Unary::Root, Some(_)) => format!("isqrt({whole})"),
            (Unary::Root, None) => format!("⌊√{operand}⌋"),
            (Unary::TimesPhi, Some(_)) => format!("times_phi({whole})"),
            (Unary::TimesPhi, None) => format!("⌊{operand} φ⌋"),
            (Unary::Call(which), Some("i128")) => {
                format!("i128::from({}({operand} as u64))", CALLS[which].0)
            }
            (Unary::Call(which), _) => format!("{}({whole})", CALLS[which].0),
        };
        (text, Binding::Tight)
    }

    fn binary(&self, operator: Binary, x: &Expression, y: &Expression) -> (String, Binding) {
        let (left, right) = (self.operand(x), self.operand(y));
        let infix = |words: &str, rust: &str| {
            (
                format!("{left} {} {right}", if self.rust.is_some() { rust } else { words }),
                Binding::Loose,
            )
        };
        let call =
            |name: &str| (format!("{name}({}, {})", self.whole(x), self.whole(y)), Binding::Tight);
        let path = self.rust.map_or(String::new(), |kind| format!("{kind}::"));
        match (operator, self.rust) {
            (Binary::Add, _) => infix("+", "+"),
            (Binary::Subtract, _) => infix("-", "-"),
            (Binary::Multiply, _) => infix("·", "*"),
            (Binary::Divide, None) => (format!("⌊{left} / {right}⌋"), Binding::Tight),
            (Binary::Divide, Some(_)) => infix("/", "/"),
            (Binary::Remainder, _) => infix("mod", "%"),
            (Binary::Xor, _) => infix("XOR", "^"),
            (Binary::And, _) => infix("AND", "&"),
            (Binary::Or, _) => infix("OR", "|"),
            (Binary::Distance, None) => (format!("|{left} - {right}|"), Binding::Tight),
            (Binary::Distance, Some("u64")) => call("u64::abs_diff"),
            (Binary::Distance, Some(_)) => (format!("i128::abs({left} - {right})"), Binding::Tight),
            (Binary::Min, _) => call(&format!("{path}min")),
            (Binary::Max, _) => call(&format!("{path}max")),
            (Binary::Gcd, Some("i128")) => {
                (format!("i128::from(gcd({left} as u64, {right} as u64))"), Binding::Tight)
            }
            (Binary::Gcd, _) => call("gcd"),
        }
    }
}

enum Binding {
    /// A name, or a call.
    Tight,
    Loose,
}
