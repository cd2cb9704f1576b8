//! What can be said of a table that has no rule.

use super::formulas::summaries::SUMMARIES;
use super::patterns::heaps;
use super::table::{Table, GRID, SEQUENCE};
use super::write::words;
use anyhow::Result;
use itertools::Itertools;
use std::collections::HashMap;
use stone_games::games::search::rules;
use stone_games::games::sg::guess::{self, near, Guess, Rule};

/// Only this many of the first rows, and of their first values, are looked at.
const MAX_ROWS: usize = 40;
const MAX_VALUES: usize = 20_000;
const MAX_LISTED: usize = 12;
const MAX_CASES: usize = 500;

/// A table that `has_rule` gets no hint, unless it is that of a sum.
pub fn hint(table: &Table, has_rule: bool) -> Result<Option<String>> {
    Ok(match table.form {
        form if form.is_list() => match sum(table) {
            None if !has_rule => deciders(table)?.or_else(|| Some(lost_lists(table))),
            sum => sum,
        },
        SEQUENCE if !has_rule => near_period(table),
        GRID if !has_rule => rows(table)?,
        _ => None,
    })
}

/// The period that nearly holds for the values, or for win or lose, with its exceptions.
fn near_period(table: &Table) -> Option<String> {
    let Some(near) = near::find(&table.values) else {
        return Some(near_period(&table.outcomes()?)? + "\n  Here 1 stands for any win.");
    };
    let show = |&place: &usize| format!("g({}) = {}", table.index(place)[0], table.values[place]);
    Some(format!(
        "A hint, not a rule: from n = {} on, the values nearly repeat {}, with period {}.\n  \
         The exceptions are {}{}. More may follow.",
        table.from[0],
        near.pattern.iter().format(" "),
        near.pattern.len(),
        near.exceptions.iter().take(MAX_LISTED).map(show).format(", "),
        if near.exceptions.len() > MAX_LISTED { ", …" } else { "" }
    ))
}

/// Each row's own rule, if at least half of the rows have one. A row that ends in a constant has
/// none, since its next lost position may lie just past the table's edge.
fn rows(table: &Table) -> Result<Option<String>> {
    let mut lines = Vec::new();
    let mut with_rule = 0;
    for row in table.positions().map(|position| position[0]).dedup().take(MAX_ROWS) {
        let (first, values) = table.line(1, row, MAX_VALUES);
        let guess = guess::find(first, &values)?;
        let guess =
            guess.filter(|guess: &Guess| *guess.rule() != Rule::Periodic { period: 1, step: 0 });
        with_rule += usize::from(guess.is_some());
        let rule = guess.map_or("no rule".into(), |guess| words::in_a_line(&guess));
        lines.push(format!("  a = {row}: {rule}"));
    }
    let title = "A hint, not a formula: each row has its own rule, in which n is b.";
    Ok((with_rule > 0 && 2 * with_rule >= lines.len())
        .then(|| format!("{title}\n{}", lines.join("\n"))))
}

fn sum(table: &Table) -> Option<String> {
    let heaps = heaps::values(table)?;
    let values = heaps.iter().take(MAX_LISTED).map(|(heap, value)| format!("g({heap}) = {value}"));
    Some(format!(
        "The table is that of a sum of independent heaps, with {}{}.\n\
         A long table of single heaps is quicker to make, and safer to guess from.",
        values.format(", "),
        if heaps.len() > MAX_LISTED { ", …" } else { "" }
    ))
}

/// The one or two summaries that decide the winner in the fewest cases, with their table.
fn deciders(table: &Table) -> Result<Option<String>> {
    let cases = |chosen: Vec<usize>| {
        let mut wins = HashMap::new();
        let key =
            |index: &[u64]| (index[chosen[0]], chosen.get(1).map_or(0, |&other| index[other]));
        let decide = table
            .cells()
            .all(|(at, value)| *wins.entry(key(at)).or_insert(value > 0) == (value > 0));
        // With a case for every few lists, any summaries would do.
        (decide && wins.len() <= MAX_CASES.min(table.values.len() / 4)).then_some((chosen, wins))
    };
    let choices = (1..=2).flat_map(|count| (0..SUMMARIES.len()).combinations(count));
    let fewest = choices.filter_map(cases).min_by_key(|(chosen, wins)| (chosen.len(), wins.len()));
    let Some((chosen, wins)) = fewest.filter(|it| !it.1.values().all_equal()) else {
        return Ok(None);
    };
    // A game that ends at once, as the table says, lays them out.
    let mut game = rules(|case: (u64, u64), to| if wins[&case] { to.win() } else { to.lose() });
    let mut line = rules(|n: u64, to| if wins[&(n, 0)] { to.win() } else { to.lose() });
    let (names, chart) = match chosen.len() {
        1 => (&["n"][..], line.outcome_table(wins.keys().map(|it| it.0))?),
        _ => (&["a", "b"][..], game.outcome_table(wins.keys().copied())?),
    };
    let meanings =
        names.iter().zip(chosen).map(|(name, it)| format!("  {name} is {}", SUMMARIES[it].meaning));
    let title = "A hint, not a rule: this much of a list decides who wins.";
    Ok(Some(format!("{title}\n{}\n\n{chart}", meanings.format("\n"))))
}

fn lost_lists(table: &Table) -> String {
    let lost = table.positions().zip(&table.values).filter(|it| *it.1 <= 0).map(|it| it.0);
    let lost = lost.sorted_by_key(|list| (list.len(), list.iter().max())).collect_vec();
    let sorted = |list: &[u64]| list.iter().copied().sorted().collect_vec();
    let wins = table.positions().zip(&table.values).map(|(list, &value)| (sorted(list), value > 0));
    let is_unordered = wins.unique().map(|it| it.0).all_unique();
    let line = |lists: &[&[u64]]| {
        let shown = lists
            .iter()
            .map(|list| if is_unordered { sorted(list) } else { list.to_vec() })
            .unique();
        let more = if shown.clone().count() > MAX_LISTED { " …" } else { "" };
        format!("\n  of length {}: {:?}{more}", lists[0].len(), shown.take(MAX_LISTED).format(" "))
    };
    let lines = lost.chunk_by(|one, next| one.len() == next.len()).map(line).join("");
    match lost.len() {
        0 => "No list is lost.".into(),
        _ if is_unordered => {
            format!("The order within a list does not matter. These are lost:{lines}")
        }
        _ => format!("These lists are lost:{lines}"),
    }
}
