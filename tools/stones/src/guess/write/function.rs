//! Turns the code of a draft into a whole function, with its assertions, variables and helpers.

use super::draft::{indent, mentions, Draft, Gives, UNTESTED};
use super::formula;
use crate::guess::rule::{Expression, Summary, FUNCTIONS};
use crate::guess::table::{Form, ValueTable};
use itertools::Itertools;
use regex::regex;

/// The function takes a position as the user's rules do, and asserts the `limits`. For wins and
/// losses it gives a `bool`, which nobody can take for a Grundy value.
pub fn function(draft: &Draft, table: &ValueTable, limits: &[Expression]) -> String {
    let assertion = |limit: &Expression| {
        format!("assert!({}, {UNTESTED});\n", formula::rust(limit, &table.form, "u64"))
    };
    let code = match (table.is_of_outcomes, draft.gives) {
        (true, Gives::Number) => format!("{} != 0", draft.code),
        (true, Gives::NumberByCases) => format!("{}\ng(n) != 0", draft.as_g()),
        _ => draft.code.clone(),
    };
    let mut body = limits.iter().map(assertion).join("") + &code;
    // The body grows upwards: a variable is defined in front of it only if it is used there.
    let mut define = |name: &str, line: String| {
        if mentions(&body, name) {
            body = format!("{line}\n{body}");
        }
    };
    for row in Summary::ALL.iter().rev().map(|summary| summary.row()) {
        let code = row.code.split_whitespace().join(" ");
        define(row.name, format!("let {}: u64 = {code};", row.name));
    }
    define("sorted", "let mut sorted = list.to_vec();\nsorted.sort_unstable();".into());
    let parameter = parameter(table, &mut body);
    let name = if table.is_of_outcomes { "wins" } else { "g" };
    let result = if table.is_of_outcomes { "bool" } else { draft.integer };
    format!(
        "/// A guess. {}\nfn {name}({parameter}) -> {result} {{\n{}\n}}{}",
        draft.reach,
        indent(&body),
        helpers(&body).replace("Int", draft.integer)
    )
}

/// Returns the function's parameter. If the `body` needs the position in another shape, such as a
/// `list` for a string, this also puts the lines that convert it in front.
fn parameter(table: &ValueTable, body: &mut String) -> String {
    let needs_list = mentions(body, "list");
    // An unused name gets an underscore, so that the compiler does not warn of it.
    let is_used = |name: &str| mentions(body, name) || (needs_list && !table.is_vec);
    let mark = |name: &&str| if is_used(name) { name.to_string() } else { format!("_{name}") };
    let names = table.form.names().iter().map(mark).join(", ");
    match &table.form {
        Form::Numbers(1) => format!("{names}: u64"),
        Form::Numbers(_) if table.is_vec => {
            *body = format!("let [{names}] = list[..] else {{ panic!({UNTESTED}) }};\n{body}");
            "list: Vec<u64>".into()
        }
        Form::Numbers(width) => {
            if needs_list {
                *body = format!("let list = [{names}];\n{body}");
            }
            format!("({names}): ({})", vec!["u64"; *width].join(", "))
        }
        Form::List => "list: Vec<u64>".into(),
        Form::Text(alphabet) => {
            let letters = if table.is_vec { "into_iter()" } else { "as_ref().chars()" };
            *body = format!(
                "let place = |letter: char| {alphabet:?}.binary_search(&letter).expect({UNTESTED});\n\
                 let list: Vec<u64> = text.{letters}.map(|letter| place(letter) as u64).collect();\n{body}"
            );
            let kind = if table.is_vec { "Vec<char>" } else { "impl AsRef<str>" };
            format!("text: {kind}")
        }
    }
}

/// The source of those `FUNCTIONS` that `code` needs. Each calls only functions above it, so one pass
/// from the last to the first also finds those that the helpers themselves need.
fn helpers(code: &str) -> String {
    let mut text = String::new();
    for function in FUNCTIONS.replace("\r\n", "\n").trim_end().rsplit("\n\n") {
        // The start of a call, such as `gcd(`.
        let Some(found) = regex!(r"pub fn (\w+\()").captures(function) else { continue };
        if code.contains(&found[1]) || text.contains(&found[1]) {
            text += &format!("\n\n{}", function.replace("pub fn", "fn"));
        }
    }
    text
}
