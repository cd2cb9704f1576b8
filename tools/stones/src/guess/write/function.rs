//! What every printed function has around its rule.

use super::draft::{indent, mentions, Draft, Gives, UNTESTED};
use super::formula;
use crate::guess::rule::{Expression, Summary, FUNCTIONS};
use crate::guess::table::{Form, Table};
use itertools::Itertools;

/// It takes a position as the rules do, and asserts the `limits`. For wins and losses it gives a
/// `bool`, which nobody can take for a Grundy value.
pub fn function(draft: &Draft, table: &Table, limits: &[Expression]) -> String {
    let assertion = |limit: &Expression| {
        format!("assert!({}, {UNTESTED});\n", formula::rust(limit, &table.form, "u64"))
    };
    let code = match (table.is_of_outcomes, draft.gives) {
        (true, Gives::Number) => format!("{} != 0", draft.code),
        (true, Gives::NumberByCases) => format!("{}\ng(n) != 0", draft.as_g()),
        _ => draft.code.clone(),
    };
    let mut body = limits.iter().map(assertion).join("") + &code;
    // Each line is put in front only if something below needs it.
    let mut define = |name: &str, line: String| {
        if mentions(&body, name) {
            body = format!("{line}\n{body}");
        }
    };
    for row in Summary::ALL.iter().rev().map(|summary| summary.row()) {
        define(
            row.name,
            format!("let {}: u64 = {};", row.name, row.code.split_whitespace().join(" ")),
        );
    }
    define("sorted", "let mut sorted = list.to_vec();\nsorted.sort_unstable();".into());
    let parameter = parameter(table, &mut body);
    let (name, result) = if table.is_of_outcomes { ("wins", "bool") } else { ("g", draft.integer) };
    format!(
        "/// A guess. {}\nfn {name}({parameter}) -> {result} {{\n{}\n}}{}",
        draft.reach,
        indent(&body),
        helpers(&body).replace("Int", draft.integer)
    )
}

/// The parameter, with the lines before the `body` that turn it into what that needs.
fn parameter(table: &Table, body: &mut String) -> String {
    let names = table.form.names();
    let needs_list = mentions(body, "list");
    let is_used = |name: &str| mentions(body, name) || (needs_list && !table.is_vec);
    let mark = |name: &&str| if is_used(name) { name.to_string() } else { format!("_{name}") };
    let marked = names.iter().map(mark).join(", ");
    let (parameter, lines) = match &table.form {
        Form::Numbers(1) => (format!("{marked}: u64"), String::new()),
        Form::Numbers(_) if table.is_vec => (
            "list: Vec<u64>".into(),
            format!("let [{marked}] = list[..] else {{ panic!({UNTESTED}) }};\n"),
        ),
        Form::Numbers(width) => {
            let lines =
                if needs_list { format!("let list = [{marked}];\n") } else { String::new() };
            (format!("({marked}): ({})", vec!["u64"; *width].join(", ")), lines)
        }
        Form::List => ("list: Vec<u64>".into(), String::new()),
        Form::Text(alphabet) => {
            let (kind, letters) = match table.is_vec {
                true => ("Vec<char>", "into_iter()"),
                false => ("impl AsRef<str>", "as_ref().chars()"),
            };
            let lines = format!(
                "let place = |letter: char| {alphabet:?}.binary_search(&letter).expect({UNTESTED});\n\
                 let list: Vec<u64> = text.{letters}.map(|letter| place(letter) as u64).collect();\n"
            );
            (format!("text: {kind}"), lines)
        }
    };
    body.insert_str(0, &lines);
    parameter
}

/// Those of the `FUNCTIONS` that `code` needs. Each calls only those above it.
fn helpers(code: &str) -> String {
    let mut text = String::new();
    for function in FUNCTIONS.replace("\r\n", "\n").trim_end().rsplit("\n\n") {
        let name = function.split_once("pub fn ").and_then(|(_, rest)| rest.split_once('('));
        if name.is_some_and(|(name, _)| format!("{code}{text}").contains(&format!("{name}("))) {
            text += &format!("\n\n{}", function.replace("pub fn", "fn"));
        }
    }
    text
}
