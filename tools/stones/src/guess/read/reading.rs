//! Makes a table of positions and values, once a layout has told them apart.

use super::cell::Cell;
use super::sheet::within_limit;
use crate::guess::table::{Form, ValueTable};
use anyhow::{bail, ensure, Result};
use itertools::Itertools;

pub struct Reading {
    pub table: ValueTable,
    /// If the table is a triangle, the symmetric grid that it may be half of.
    pub whole: Option<ValueTable>,
    /// The rows shrink, and were taken to start on the diagonal. That is refused without a symmetric rule.
    pub must_be_symmetric: bool,
    /// The first row or column of a grid counts up, as labels would.
    pub may_have_labels: bool,
    /// If the values are words, those for a win and for a loss.
    pub words: Option<[&'static str; 2]>,
    /// The input gives the positions. Otherwise they are counted from the first value.
    pub has_positions: bool,
}

/// A position and its value, as they stand on a line of the input.
#[derive(Clone)]
pub struct Entry<P> {
    pub line: usize,
    pub position: P,
    pub value: Cell,
}

/// The `entries` may come in any order.
pub fn reading<P: AsRef<[i128]> + Ord>(
    form: Form,
    entries: impl IntoIterator<Item = Entry<P>>,
    has_positions: bool,
) -> Result<Reading> {
    let mut entries = within_limit(entries.into_iter())?;
    ensure!(!entries.is_empty(), "the input has no values");
    let words = entries[0].value.pair();
    for Entry { line, position, value } in &entries {
        ensure!(
            value.pair() == words,
            "line {line}: the values must all be numbers, or all words of one pair"
        );
        let are_natural = position.as_ref().iter().all(|&number| u64::try_from(number).is_ok());
        ensure!(are_natural, "line {line}: an index must be from 0 to {}", u64::MAX);
    }
    let natural =
        |position: &P| position.as_ref().iter().map(|&number| number as u64).collect_vec();

    // A position may be given twice, but only with the same value.
    entries.sort_unstable_by(|a, b| a.position.cmp(&b.position).then(a.line.cmp(&b.line)));
    entries.dedup_by(|a, b| a.position == b.position && a.value == b.value);
    for (entry, next) in entries.iter().tuple_windows() {
        ensure!(
            entry.position != next.position,
            "line {}: g({}) already has another value; a string such as 01 may need double quotes",
            next.line,
            form.show(&natural(&next.position))
        );
    }
    let cells = entries.iter().map(|entry| (natural(&entry.position), entry.value.value()));
    let table = ValueTable::new(form, cells);
    if let Some(place) = table.gap() {
        bail!(
            "line {}: g({}) is missing; if these are only the lost positions, print the won ones too",
            entries[place].line,
            table.position(place - 1)[0] + 1
        );
    }
    Ok(Reading {
        table,
        whole: None,
        must_be_symmetric: false,
        may_have_labels: false,
        words,
        has_positions,
    })
}
