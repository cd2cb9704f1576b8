//! What every printed function has: its head, and the line that checks it.

use super::formula::SIGNS;
use crate::guess::formulas::shape::ANY;
use crate::guess::table::{Table, GRID, SEQUENCE};
use itertools::Itertools;

/// A function whose body is `lines`. It takes a position as the rules do. For wins and losses it gives
/// a `bool`, which nobody can take for a Grundy value, and otherwise a number of this `kind`.
pub fn function(table: &Table, comment: &str, kind: &str, lines: &[String]) -> String {
    let body =
        lines.iter().flat_map(|text| text.lines()).map(|line| format!("    {line}\n")).join("");
    let mark =
        |name: &&str| if mentions(&body, name) { name.to_string() } else { format!("_{name}") };
    let names = table.form.parameters().iter().map(mark).join(", ");
    let parameter = match table.form.width() {
        Some(1) => format!("{names}: u64"),
        Some(width) => format!("({names}): ({})", vec!["u64"; width].join(", ")),
        None => format!("{names}: Vec<u64>"),
    };
    let (name, kind) = if table.is_of_outcomes { ("wins", "bool") } else { ("g", kind) };
    format!("/// A guess, {comment}\nfn {name}({parameter}) -> {kind} {{\n{body}}}")
}

pub fn mentions(code: &str, name: &str) -> bool {
    code.split(|letter: char| !letter.is_alphanumeric() && letter != '_').contains(&name)
}

/// The line that holds a function from the index `from` on against the rules, well past the table.
pub fn check(table: &Table, from: &[u64]) -> String {
    let range = |which: usize, least_end: u64| {
        format!("{}..={}", from[which], table.last(which).saturating_mul(2).max(least_end))
    };
    let (shortest, longest) = table.lengths();
    let (least, greatest) = table.sizes();
    let least = from.iter().filter(|_| !table.form.is_list()).fold(least, |all, &it| all.max(it));
    let lists = format!(
        "lists({shortest}..={longest}, {least}..={})",
        greatest.saturating_add(greatest / 2)
    );
    let sign = SIGNS.get(usize::from(table.orders)).map_or("", |signs| signs.1);
    let only =
        |test: String| if table.orders == ANY { String::new() } else { format!(".filter({test})") };
    let lists = lists + &only(format!("|list| list.windows(2).all(|two| two[0] {sign} two[1])"));
    let positions = match (table.form, table.form.width()) {
        (SEQUENCE, _) => range(0, 2000),
        (GRID, _) => {
            format!("pairs({}, {})", range(0, 80), range(1, 80))
                + &only(format!("|(a, b)| a {sign} b"))
        }
        (_, Some(width)) => {
            format!(
                "{lists}.map(|list| ({}))",
                (0..width).map(|at| format!("list[{at}]")).join(", ")
            )
        }
        (_, None) => lists,
    };
    let (question, name) = match table.values.iter().all(|&value| value >= 0) {
        _ if table.is_of_outcomes => ("outcome", "wins"),
        true => ("grundy", "g"),
        false => ("lead", "g"),
    };
    format!("game.check_{question}({positions}, {name})?;")
}
