//! Works out which cells of the rows are positions, and which are values.

use super::cell::{counts_up, no_value, Cell};
use super::entries::{self, VALUE_LAST};
use super::reading::{reading, Reading};
use super::row::Row;
use super::sheet::{Sheet, LONG_ROW};
use crate::guess::table::{GRID, SEQUENCE};
use anyhow::{bail, ensure, Result};
use itertools::{izip, Itertools};
use regex::regex;

/// With `grid`, each row is one of a grid. If the input has no indices, `from` is that of its first value.
pub fn read(mut sheet: Sheet, grid: bool, from: Option<&[u64]>) -> Result<Reading> {
    // `n: 0 1 2 …` over `sg: 0 0 1 …`.
    if !grid && is_across(&sheet.rows) {
        let cells = sheet.rows.iter().tuples().flat_map(|(above, below)| {
            izip!(above.cells(), below.cells()).map(|(n, value)| (below.line, [n.value()], value))
        });
        return reading(SEQUENCE, cells, true);
    }

    // A heading of column numbers, over rows that each start with their own number.
    let first = sheet.rows[0].cells();
    let longest = sheet.rows[1..].iter().map(|row| row.count()).max();
    if counts_up(&first) && longest == Some(first.len() + 1) {
        sheet.rows.remove(0);
        sheet.ensure_alike()?;
        return of_a_grid(&sheet.rows, None, first[0].value());
    }

    // Such rows without a heading, as in `0: 0 1 2 …`.
    sheet.ensure_alike()?;
    let Sheet { rows, pattern } = &sheet;
    let line = rows[0].line;
    let [top, left] = from.map_or([0; 2], |from| [from[0], from[from.len() - 1]].map(i128::from));
    let has_labels = rows.iter().all(|row| matches!(&row.runs[..], [label, _] if label.len() == 1));
    if has_labels && longest >= Some(LONG_ROW) && rows.iter().map(|row| &row.runs[0]).all_unique() {
        let starts_at_0 = first[0].value() == 0;
        ensure!(
            starts_at_0 || from.is_some(),
            "line {line}: say where the columns start, as in --from 1,1"
        );
        return of_a_grid(rows, None, left);
    }

    // A position and its value on each line. With --grid, bare numbers are that only as `a b value`.
    if entries::are_entries(&sheet) && !(grid && pattern == "·" && first.len() != 3) {
        return entries::read(sheet);
    }

    // What is left is a block of values, which may have a label such as `sg:`.
    let rest = regex!(r"^([^·]*[=:])?(\[·\]|\(·\)|·)").replace(pattern, "");
    ensure!(rest.is_empty(), no_value(line, rest.split('·').next().unwrap_or("")));
    let lengths = rows.iter().map(|row| row.runs[0].len()).collect_vec();
    let (&last, full) = lengths.split_last().expect("there is a row");
    let is_bare = pattern.ends_with('·');
    // A list of lost positions is far longer than it is wide.
    let is_nested = !is_bare && last >= LONG_ROW && (2..=2 * last).contains(&rows.len());
    if grid || is_nested || growth(rows).is_some() || from.is_some_and(|from| from.len() == 2) {
        return of_a_grid(rows, Some(top), left);
    }
    // Only a last line that is cut short shows by itself that the lines run on.
    let is_folded = full.iter().all(|&length| length > last && length >= LONG_ROW);
    let has_indices = last < LONG_ROW && last > 1 && counts_up(&first_column(rows));
    ensure!(!has_indices, "line {line}: {VALUE_LAST}");
    let is_a_count = first.len() == 1
        && first[0].value() > 10
        && first[0].value().abs_diff(lengths[1..].iter().sum::<usize>() as i128) <= 1;
    ensure!(!is_a_count, "line {line}: this may be the count of the values; remove it");
    if !(is_folded || lengths.iter().all(|&length| length == 1) || (is_bare && from.is_some())) {
        bail!("line {line}: these lines may be a grid (add --grid), one sequence (add --from 0) or positions; {VALUE_LAST}");
    }
    let values = rows.iter().flat_map(|row| row.runs[0].iter().map(|&value| (row.line, value)));
    reading(SEQUENCE, values.zip(top..).map(|((line, value), n)| (line, [n], value)), false)
}

/// Whether there is a row of indices over a row of values, perhaps several times.
fn is_across(rows: &[Row]) -> bool {
    let all = |step: usize| rows.iter().step_by(step).flat_map(Row::cells).collect_vec();
    let fit = |pair: &[Row]| pair.len() == 2 && pair[0].count() == pair[1].count();
    counts_up(&rows[0].cells())
        && rows.chunks(2).all(fit)
        && izip!(rows, &rows[2..]).all(|(one, later)| one.pattern == later.pattern)
        && counts_up(&all(2))
        && !counts_up(&all(1))
}

fn first_column(rows: &[Row]) -> Vec<Cell> {
    rows.iter().flat_map(|row| row.runs[0].first().copied()).collect()
}

/// 1 or -1 for the rows of a triangle, which start or end with one value after any label.
fn growth(rows: &[Row]) -> Option<i128> {
    let lengths = rows.iter().map(|row| row.count() as i128);
    let step =
        lengths.clone().tuple_windows().map(|(one, next)| next - one).all_equal_value().ok()?;
    (step.abs() == 1 && rows.len() > 3 && matches!(lengths.min(), Some(1 | 2))).then_some(step)
}

/// The rows count from `top`, or else each starts with its own number. The columns count from `left`.
fn of_a_grid(rows: &[Row], top: Option<i128>, left: i128) -> Result<Reading> {
    let growth = growth(rows);
    let mut cells = Vec::new();
    for (row, place) in rows.iter().zip(0..) {
        let mut values = row.cells();
        let is_whole = growth.is_some() || values.len() == rows[0].count();
        ensure!(
            is_whole && !values.is_empty(),
            "line {}: this row is empty, or not as long as the first",
            row.line
        );
        let a = top.map_or_else(|| values.remove(0).value(), |top| top + place);
        // The rows of an upper triangle start on the diagonal.
        let first = left + if growth == Some(-1) { place } else { 0 };
        cells.extend((first..).zip(values).map(|(b, value)| (row.line, [a, b], value)));
    }
    let mirrored = cells.iter().map(|&(line, [a, b], value)| (line, [b, a], value));
    let whole = growth.and_then(|_| reading(GRID, mirrored.chain(cells.clone()), true).ok());
    let may_have_labels =
        top.is_some() && (counts_up(&rows[0].cells()) || counts_up(&first_column(rows)));
    Ok(Reading {
        whole: whole.map(|whole| whole.table),
        must_be_symmetric: growth == Some(-1),
        may_have_labels,
        ..reading(GRID, cells, top.is_none())?
    })
}
