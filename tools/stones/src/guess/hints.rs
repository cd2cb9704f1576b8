//! What can be said of a table that has no rule.

use super::choose::choose;
use super::propose::heaps;
use super::rule::{sort, Summary};
use super::table::{Form, Table, SEQUENCE};
use super::write;
use anyhow::Result;
use itertools::Itertools;
use std::collections::{BTreeMap, HashMap};
use stone_games::games::search::rules;
use stone_games::games::sg::guess::near;

/// A hint has lines of about this length, at most this many slices, or a table of this many cases.
const LINE: usize = 70;
const MAX_SLICES: usize = 12;
const MAX_CASES: usize = 500;
/// There are many slices, so their formulas must be short.
const SLICE_SYMBOLS: usize = 5;

/// Whether each position is won.
type Wins<'a> = BTreeMap<&'a [u64], bool>;

pub fn hints(table: &Table) -> Result<Vec<String>> {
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
        // If any value is negative, the values are leads in points, and only a negative one is a loss.
        let least_win = i128::from(table.values.iter().all(|&value| value >= 0));
        let wins = table.cells().map(|(list, value)| (list, value >= least_win)).collect();
        hints.push(deciders(&wins)?.unwrap_or_else(|| lost_lists(&wins, &table.form)));
    }
    Ok(hints)
}

/// The period that nearly holds for the values of a sequence, or for win or lose, with its exceptions.
fn near_period(table: &Table) -> Option<String> {
    let Some(near) = near::find(&table.values) else {
        return Some(near_period(&table.outcomes()?)? + "\n  Here 1 stands for any win.");
    };
    let show =
        |&place: &usize| format!("g({}) = {}", table.position(place)[0], table.values[place]);
    Some(format!(
        "A hint, not a rule: from n = {} on, the values nearly repeat {}, with period {}.\n  \
         The exceptions are {}. More may follow.",
        table.from[0],
        near.pattern.iter().format(" "),
        near.pattern.len(),
        some(near.exceptions.iter().map(show), ", "),
    ))
}

/// As many of the `items` as fill a line.
fn some(items: impl Iterator<Item = String>, between: &str) -> String {
    let mut line = Vec::new();
    for item in items {
        if line.join(between).len() > LINE {
            return line.join(between) + " …";
        }
        line.push(item);
    }
    line.join(between)
}

/// Fixes the number that takes the fewest values, and gives the rule of each slice, if any has one.
fn slices(table: &Table) -> Result<Option<String>> {
    let names = table.form.names();
    let taken =
        |which: usize| table.positions().map(|it| it[which]).unique().sorted().collect_vec();
    let columns = (0..table.form.width()).map(taken);
    let Some((which, numbers)) = columns.enumerate().min_by_key(|column| column.1.len()) else {
        return Ok(None);
    };
    let form = Form::Numbers(names.len() - 1);
    let (mut lines, mut has_rule) = (Vec::new(), false);
    for number in numbers.into_iter().take(MAX_SLICES) {
        let cells = table.cells().filter(|cell| cell.0[which] == number);
        let slice = Table::new(
            form.clone(),
            cells.map(|(at, value)| ([&at[..which], &at[which + 1..]].concat(), value)),
        );
        let choice = if slice.gap().is_none() { choose(&slice, SLICE_SYMBOLS)? } else { None };
        let rule = match choice.filter(|choice| choice.rival.is_none()) {
            // Its first loss may lie just past the table's edge.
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

/// The one or two summaries that decide the winner in the fewest cases, with their table.
fn deciders(all: &Wins) -> Result<Option<String>> {
    let cases = |chosen: Vec<&Summary>| {
        let mut wins = HashMap::new();
        for (list, &is_won) in all {
            let case = (chosen[0].of(list)?, chosen.get(1).map_or(Some(0), |it| it.of(list))?);
            // With a case for every few lists, any summaries would do.
            let are_few = wins.len() <= MAX_CASES.min(all.len() / 4);
            (are_few && *wins.entry(case).or_insert(is_won) == is_won).then_some(())?;
        }
        Some((chosen.into_iter().map(|it| it.row().meaning).collect_vec(), wins))
    };
    let choices = (1..=2).flat_map(|count| Summary::ALL.iter().combinations(count));
    let fewest = choices.filter_map(cases).min_by_key(|(chosen, wins)| (chosen.len(), wins.len()));
    let Some((meanings, wins)) = fewest.filter(|it| !it.1.values().all_equal()) else {
        return Ok(None);
    };
    // The library prints the tables of games, so each case becomes a position that ends the game.
    let mut game = rules(|case: (u64, u64), to| if wins[&case] { to.win() } else { to.lose() });
    let mut line = rules(|n: u64, to| if wins[&(n, 0)] { to.win() } else { to.lose() });
    let (names, chart) = match &meanings[..] {
        [a, b] => (format!("a is {a}, and b is {b}"), game.outcome_table(wins.keys().copied())?),
        _ => (format!("n is {}", meanings[0]), line.outcome_table(wins.keys().map(|it| it.0))?),
    };
    Ok(Some(format!(
        "A hint, not a rule: this much of a list decides who wins. Here {names}.\n\n{chart}"
    )))
}

fn lost_lists(wins: &Wins, form: &Form) -> String {
    // The table shows that the order does not matter only if it has each list in other orders too.
    let is_unordered = wins.keys().any(|list| !list.is_sorted())
        && wins.iter().all(|(list, won)| {
            let reversed = list.iter().rev().copied().collect_vec();
            [sort(list), reversed].iter().all(|other| wins.get(&other[..]) == Some(won))
        });
    let lost =
        wins.keys().copied().filter(|list| !wins[list] && (!is_unordered || list.is_sorted()));
    let lost = lost.sorted_by_key(|list| (list.len(), list.iter().max())).collect_vec();
    let line = |lists: &[&[u64]]| {
        let shown = some(lists.iter().map(|list| form.show(list)), "; ");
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
