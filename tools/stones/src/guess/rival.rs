//! Holds the plainest rule against those that fit about as well.

use super::choice::{Rule, RIVAL};
use super::table::{Form, Index, Table, SEQUENCE};
use anyhow::{bail, Result};
use itertools::Itertools;
use std::cell::LazyCell;
use stone_games::games::search::lists;

/// Two rules are compared at this many further values of a sequence, and otherwise at about this many
/// positions of each length.
const FURTHER: usize = 3000;
const POSITIONS: u64 = 30_000;
const MAX_LENGTHS: usize = 16;

/// Fails if the table cannot tell the first of the `rules` from another.
pub fn ensure_none(table: &Table, rules: &[Rule]) -> Result<()> {
    let (best, beyond) = (&rules[0], LazyCell::new(|| beyond(table)));
    let rivals = rules[1..].iter().filter(|rule| rule.bits <= best.bits + RIVAL);
    let differences = rivals.filter_map(|rival| Some((rival, difference(&beyond, best, rival)?)));
    match differences.min_by_key(|(_, place)| *place) {
        Some((rival, place)) => bail!(
            "two rules fit about as well, so neither is given:\n  {}\n  {}\n\
             They first differ at g({}), so print at least that far.",
            best.in_a_line(),
            rival.in_a_line(),
            table.form.show(&beyond[place])
        ),
        None => Ok(()),
    }
}

/// The first place among the `indices` at which two rules differ.
pub fn difference(indices: &[Vec<u64>], one: &Rule, other: &Rule) -> Option<usize> {
    let values = |index: &Index| (one.at)(index).ok().zip((other.at)(index).ok());
    indices.iter().position(|index| values(index).is_some_and(|(a, b)| a != b))
}

/// The indices to compare two rules at, nearest first. They are like the table's own.
pub fn beyond(table: &Table) -> Vec<Vec<u64>> {
    let (least, greatest) = table.sizes();
    if table.form == SEQUENCE {
        return (greatest..=u64::MAX).take(FURTHER).map(|n| vec![n]).collect();
    }
    let (shortest, longest) = table.lengths();
    let lengths = shortest.max(1)..=if shortest == longest { longest } else { longest + 3 };
    let steps = lengths.take(MAX_LENGTHS).flat_map(|length| {
        let fits =
            move |side: &u64| side.checked_pow(length as u32).is_some_and(|it| it <= POSITIONS);
        lists([length as usize], (1..FURTHER as u64).take_while(fits).map(|side| side - 1))
    });
    let start =
        |which: usize| if let Form::Numbers(_) = table.form { table.from[which] } else { least };
    let steps = steps
        .sorted_by_cached_key(|steps| steps.iter().max().map(|most| most + steps.len() as u64));
    let positions = steps.map(|steps| {
        (0..).zip(steps).map(|(at, step)| start(at).saturating_add(step)).collect_vec()
    });
    positions.filter(|it| table.is_in_order(it)).flat_map(|it| table.form.index(it)).collect()
}
