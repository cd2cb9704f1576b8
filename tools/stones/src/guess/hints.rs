//! What can be said of a table that has no rule.

use super::choose::choose;
use super::propose::heaps;
use super::rule::{sort, Summary};
use super::table::{Form, ValueTable, SEQUENCE};
use super::write;
use anyhow::Result;
use itertools::Itertools;
use std::collections::{BTreeMap, HashMap};
use stone_games::games::search::rules;
use stone_games::games::sg::guess::near;

/// A list in a hint is cut off after about this many characters.
const LINE: usize = 70;
/// The most slices that a hint shows.
const MAX_SLICES: usize = 12;
/// The most cases in a hint's table of summaries.
const MAX_CASES: usize = 500;
/// The most symbols in the formula of a slice. Each slice takes a search, so these must be quick.
const SLICE_SYMBOLS: usize = 5;

/// Whether each position is won.
type Wins<'a> = BTreeMap<&'a [u64], bool>;

pub fn hints(table: &ValueTable) -> Result<Vec<String>> {
    let first = if table.form == SEQUENCE { near_period(table) } else { slices(table)? };
    let mut hints = Vec::from_iter(first);
    if heaps::single(table).is_some() || heaps::looks_like_a_sum(table) {
        hints.push(
            "A hint, not a rule: this looks like a sum of independent heaps. Print the Grundy values of \
             single heaps, as `grundy_table(0..=1000)` does, and guess from those."
                .into(),
        );
    }
    if table.form.has_summaries() {
        // With Grundy values, a win is at least 1. If any value is negative, the values are leads
        // in points instead, and a win is at least 0.
        let least_win = i128::from(table.values.iter().all(|&value| value >= 0));
        let wins = table.cells().map(|(list, value)| (list, value >= least_win)).collect();
        hints.push(deciding_summaries(&wins)?.unwrap_or_else(|| lost_lists(&wins, &table.form)));
    }
    Ok(hints)
}

/// The period that nearly holds for the values of a sequence, or for win or lose, with its exceptions.
fn near_period(table: &ValueTable) -> Option<String> {
    let Some(near) = near::find(&table.values) else {
        let of_outcomes = near_period(&table.outcomes()?)?;
        return Some(of_outcomes + "\n  Here 1 stands for any win.");
    };
    let show =
        |&place: &usize| format!("g({}) = {}", table.position(place)[0], table.values[place]);
    Some(format!(
        "A hint, not a rule: from n = {} on, the values nearly repeat {}, with period {}.\n  \
         The exceptions are {}. More may follow.",
        table.from[0],
        near.pattern.iter().format(" "),
        near.pattern.len(),
        one_line(near.exceptions.iter().map(show), ", "),
    ))
}

/// As many of the `items` as fill a line.
fn one_line(items: impl Iterator<Item = String>, between: &str) -> String {
    let mut line = Vec::new();
    for item in items {
        if line.join(between).len() > LINE {
            return line.join(between) + " …";
        }
        line.push(item);
    }
    line.join(between)
}

/// Cuts the table into slices, and gives the rule of each, if any has one. A slice fixes one named
/// number, as a row of a grid does. We fix the number that takes the fewest values.
fn slices(table: &ValueTable) -> Result<Option<String>> {
    let names = table.form.names();
    let taken = |which: usize| table.positions().map(move |at| at[which]).unique();
    let Some(which) = (0..table.form.width()).min_by_key(|&which| taken(which).count()) else {
        return Ok(None);
    };
    let form = Form::Numbers(names.len() - 1);
    let mut lines = Vec::new();
    let mut has_rule = false;
    for number in taken(which).sorted().take(MAX_SLICES) {
        let cells = table.cells().filter(|(at, _)| at[which] == number);
        let shortened = cells.map(|(at, value)| ([&at[..which], &at[which + 1..]].concat(), value));
        let slice = ValueTable::new(form.clone(), shortened);
        let choice = if slice.gap().is_none() { choose(&slice, SLICE_SYMBOLS)? } else { None };
        let rule = match choice.filter(|choice| choice.rival.is_none()) {
            // A constant slice gets no rule, since it may change just past the table's edge.
            _ if slice.values.iter().all_equal() => format!("{} so far", slice.values[0]),
            Some(choice) => {
                has_rule = true;
                let alone = if choice.outcomes.is_some() { "with 1 for any win, " } else { "" };
                format!("{alone}{}", write::line(&choice.rule, &slice))
            }
            None => "no rule".into(),
        };
        lines.push(format!("  {} = {number}: {rule}", names[which]));
    }
    let others = names.iter().filter(|&&name| name != names[which]).join(", ");
    let title = format!(
        "A hint, not a rule: with {} fixed, g({}) stands for the value at ({others}).",
        names[which],
        form.names().join(", ")
    );
    Ok(has_rule.then(|| format!("{title}\n{}", lines.join("\n"))))
}

/// Whether each *case* is won. A case is the values of two summaries, or of one summary and then 0.
type Cases = HashMap<(u64, u64), bool>;

/// The cases of the `chosen` summaries, if they decide the winner: no case is both won and lost.
fn cases(wins: &Wins, chosen: &[&Summary]) -> Option<Cases> {
    // If nearly every list had a case of its own, any summaries would seem to decide.
    let most = MAX_CASES.min(wins.len() / 4);
    let mut cases = Cases::new();
    for (list, &is_won) in wins {
        let a = chosen[0].of(list)?;
        let b = if chosen.len() > 1 { chosen[1].of(list)? } else { 0 };
        if cases.len() > most || *cases.entry((a, b)).or_insert(is_won) != is_won {
            return None;
        }
    }
    Some(cases)
}

/// The one or two summaries that decide the winner in the fewest cases, with a table of those.
fn deciding_summaries(wins: &Wins) -> Result<Option<String>> {
    let choices = (1..=2).flat_map(|count| Summary::ALL.iter().combinations(count));
    let deciding = choices.filter_map(|chosen| Some((cases(wins, &chosen)?, chosen)));
    let fewest = deciding.min_by_key(|(cases, chosen)| (chosen.len(), cases.len()));
    let Some((cases, chosen)) = fewest.filter(|_| !wins.values().all_equal()) else {
        return Ok(None);
    };
    // The library can print a table only for a game. So we make up a game whose positions are the
    // cases, and are won or lost at once.
    let mut grid = rules(|case: (u64, u64), to| if cases[&case] { to.win() } else { to.lose() });
    let mut line = rules(|n: u64, to| if cases[&(n, 0)] { to.win() } else { to.lose() });
    let names;
    let chart = if let [a, b] = chosen[..] {
        names = format!("a is {}, and b is {}", a.row().meaning, b.row().meaning);
        grid.outcome_table(cases.keys().copied())?
    } else {
        names = format!("n is {}", chosen[0].row().meaning);
        line.outcome_table(cases.keys().map(|&(n, _)| n))?
    };
    Ok(Some(format!(
        "A hint, not a rule: this much of a list decides who wins. Here {names}.\n\n{chart}"
    )))
}

/// The first few lost lists of each length.
fn lost_lists(wins: &Wins, form: &Form) -> String {
    // We say that the order does not matter only if the table shows it: each list is there sorted
    // and reversed too, with the same winner. Only the sorted ones are then listed.
    let agrees_in_other_orders = |(list, is_won): (&&[u64], &bool)| {
        let reversed = list.iter().rev().copied().collect_vec();
        [sort(list), reversed].iter().all(|other| wins.get(&other[..]) == Some(is_won))
    };
    let is_unordered =
        wins.keys().any(|list| !list.is_sorted()) && wins.iter().all(agrees_in_other_orders);
    let is_listed = |list: &&[u64]| !wins[list] && (!is_unordered || list.is_sorted());
    let mut lost = wins.keys().copied().filter(is_listed).collect_vec();
    lost.sort_by_key(|list| (list.len(), list.iter().max()));
    let line = |lists: &[&[u64]]| {
        let shown = one_line(lists.iter().map(|list| form.show(list)), "; ");
        format!("\n  of length {}: {shown}", lists[0].len())
    };
    let lines = lost.chunk_by(|one, next| one.len() == next.len()).map(line).join("");
    match lost.len() {
        0 => "No position is lost.".into(),
        _ if is_unordered => {
            format!("The order within a position does not matter. These are lost:{lines}")
        }
        _ => format!("These are lost:{lines}"),
    }
}
