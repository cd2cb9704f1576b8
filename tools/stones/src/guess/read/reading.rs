//! Makes a table of positions and values, once a layout has told them apart.

use super::cell::Cell;
use super::sheet::MAX_VALUES;
use crate::guess::table::{Form, Table};
use anyhow::{bail, ensure, Result};
use itertools::Itertools;

pub struct Reading {
    pub table: Table,
    /// If the table is a triangle, the symmetric grid that it may be half of.
    pub whole: Option<Table>,
    /// The rows shrink, and were taken to start on the diagonal. That is refused without a symmetric rule.
    pub must_be_symmetric: bool,
    /// The first row or column of a grid counts up, as labels would.
    pub may_have_labels: bool,
    /// If the values are words, those for a win and for a loss.
    pub words: Option<[&'static str; 2]>,
    /// The input gives the positions. Otherwise they are counted from the first value.
    pub has_positions: bool,
}

/// Each cell is the number of its line, a position and a value. They may come in any order.
pub fn reading<P: AsRef<[i128]>>(
    form: Form,
    cells: impl IntoIterator<Item = (usize, P, Cell)>,
    has_positions: bool,
) -> Result<Reading> {
    let mut cells = cells.into_iter().take(MAX_VALUES + 1).collect_vec();
    ensure!(!cells.is_empty(), "the input has no values");
    ensure!(cells.len() <= MAX_VALUES, "the input has more than {MAX_VALUES} values");
    let words = cells[0].2.pair();
    for (line, position, value) in &cells {
        ensure!(
            value.pair() == words,
            "line {line}: the values must all be numbers, or all words of one pair"
        );
        let are_natural = position.as_ref().iter().all(|&number| u64::try_from(number).is_ok());
        ensure!(are_natural, "line {line}: an index must be from 0 to {}", u64::MAX);
    }
    let natural =
        |position: &P| position.as_ref().iter().map(|&number| number as u64).collect_vec();
    cells.sort_unstable_by(|a, b| (a.1.as_ref(), a.0).cmp(&(b.1.as_ref(), b.0)));
    cells.dedup_by(|one, other| one.1.as_ref() == other.1.as_ref() && one.2 == other.2);
    if let Some((_, again)) =
        cells.iter().tuple_windows().find(|(a, b)| a.1.as_ref() == b.1.as_ref())
    {
        bail!(
            "line {}: g({}) already has another value; a string such as 01 may need double quotes",
            again.0,
            form.show(&natural(&again.1))
        );
    }
    let table = Table::new(form, cells.iter().map(|(_, at, value)| (natural(at), value.value())));
    if let Some(place) = table.gap() {
        bail!(
            "line {}: g({}) is missing; if these are only the lost positions, print the won ones too",
            cells[place].0,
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
