//! Works out which cells of the rows are positions, and which are values.

use super::cell::{counts_up, no_value, Cell};
use super::entries::{self, VALUE_LAST};
use super::reading::{reading, Entry, Reading};
use super::row::Row;
use super::sheet::{Sheet, LONG_ROW};
use crate::guess::table::{common_step, GRID, SEQUENCE};
use anyhow::{ensure, Result};
use itertools::{izip, Itertools};
use regex::regex;

/// Tries the layouts in order. `grid` and `from` are the user's flags.
pub fn read(mut sheet: Sheet, grid: bool, from: Option<&[u64]>) -> Result<Reading> {
    // `n: 0 1 2 …` over `sg: 0 0 1 …`.
    if !grid && is_across(&sheet.rows) {
        let entries = sheet.rows.iter().tuples().flat_map(|(above, below)| {
            let entry =
                |(n, value): (Cell, _)| Entry { line: below.line, position: [n.value()], value };
            izip!(above.cells(), below.cells()).map(entry)
        });
        return reading(SEQUENCE, entries, true);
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
    // The first indices of the rows and of the columns. One number gives both.
    let top = from.map_or(0, |from| from[0].into());
    let left = from.map_or(0, |from| from[from.len() - 1].into());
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
    let is_a_bare_grid = grid && pattern == "·" && first.len() != 3;
    if entries::are_entries(&sheet) && !is_a_bare_grid {
        return entries::read(sheet);
    }

    // What is left is a block of values, which may have a label such as `sg:`.
    let rest = regex!(r"^([^·]*[=:])?(\[·\]|\(·\)|·)").replace(pattern, "");
    ensure!(rest.is_empty(), no_value(line, rest.split('·').next().unwrap_or("")));
    let lengths = rows.iter().map(|row| row.runs[0].len()).collect_vec();
    let (&last, full) = lengths.split_last().expect("there is a row");
    let is_bare = pattern.ends_with('·');
    // Rows in brackets are a grid, unless they are so narrow or so many that they may be lost positions.
    let is_nested = !is_bare && last >= LONG_ROW && (2..=2 * last).contains(&rows.len());
    if grid || is_nested || growth(rows).is_some() || from.is_some_and(|from| from.len() == 2) {
        return of_a_grid(rows, Some(top), left);
    }

    // Otherwise it can only be one sequence. First rule out numbers in it that may not be values.
    let has_indices = last < LONG_ROW && last > 1 && counts_up(&first_column(rows));
    ensure!(!has_indices, "line {line}: {VALUE_LAST}");
    let later_values: usize = lengths[1..].iter().sum();
    let is_a_count = first.len() == 1
        && first[0].value() > 10
        && first[0].value().abs_diff(later_values as i128) <= 1;
    ensure!(!is_a_count, "line {line}: this may be the count of the values; remove it");

    // Several lines may run on, or be a grid. A last line that is cut short shows that they run on.
    let is_folded = full.iter().all(|&length| length > last && length >= LONG_ROW);
    let is_a_column = lengths.iter().all(|&length| length == 1);
    ensure!(
        is_folded || is_a_column || (is_bare && from.is_some()),
        "line {line}: these lines may be a grid (add --grid), one sequence (add --from 0) or positions; {VALUE_LAST}"
    );
    let values = rows.iter().flat_map(|row| row.runs[0].iter().map(|&value| (row.line, value)));
    let entries = values.zip(top..).map(|((line, value), n)| Entry { line, position: [n], value });
    reading(SEQUENCE, entries, false)
}

/// Whether there is a row of indices over a row of values, perhaps several times.
fn is_across(rows: &[Row]) -> bool {
    let cells = |step: usize| rows.iter().step_by(step).flat_map(Row::cells).collect_vec();
    let is_a_pair = |pair: &[Row]| pair.len() == 2 && pair[0].count() == pair[1].count();
    counts_up(&rows[0].cells())
        && rows.chunks(2).all(is_a_pair)
        && izip!(rows, &rows[2..]).all(|(one, later)| one.pattern == later.pattern)
        // Every second row counts on. If every row does, they are just the values 0, 1, 2, ….
        && counts_up(&cells(2))
        && !counts_up(&cells(1))
}

fn first_column(rows: &[Row]) -> Vec<Cell> {
    rows.iter().flat_map(|row| row.runs[0].first().copied()).collect()
}

/// If the rows are a triangle, 1 if they grow and -1 if they shrink. The shortest must have one value,
/// perhaps behind a label.
fn growth(rows: &[Row]) -> Option<i128> {
    let lengths = rows.iter().map(|row| row.count() as i128).collect_vec();
    let step = common_step(&lengths)?;
    (step.abs() == 1 && rows.len() > 3 && matches!(lengths.iter().min(), Some(1 | 2)))
        .then_some(step)
}

/// Reads a grid or a triangle. The rows count from `top`, or else each starts with its own number. The
/// columns count from `left`.
fn of_a_grid(rows: &[Row], top: Option<i128>, left: i128) -> Result<Reading> {
    let growth = growth(rows);
    let mut entries = Vec::new();
    for (row, place) in rows.iter().zip(0..) {
        let mut values = row.cells();
        let is_whole = growth.is_some() || values.len() == rows[0].count();
        ensure!(
            is_whole && !values.is_empty(),
            "line {}: this row is empty, or not as long as the first",
            row.line
        );
        let a = match top {
            Some(top) => top + place,
            None => values.remove(0).value(),
        };
        // The rows of an upper triangle start on the diagonal.
        let first = left + if growth == Some(-1) { place } else { 0 };
        for (b, value) in (first..).zip(values) {
            entries.push(Entry { line: row.line, position: [a, b], value });
        }
    }
    // A triangle and its mirror image make a whole grid, unless they contradict each other.
    let mut whole = None;
    if growth.is_some() {
        let mirror = |entry: &Entry<[i128; 2]>| {
            let [a, b] = entry.position;
            Entry { position: [b, a], ..*entry }
        };
        whole = reading(GRID, entries.iter().map(mirror).chain(entries.clone()), true).ok();
    }
    let may_have_labels =
        top.is_some() && (counts_up(&rows[0].cells()) || counts_up(&first_column(rows)));
    Ok(Reading {
        whole: whole.map(|whole| whole.table),
        must_be_symmetric: growth == Some(-1),
        may_have_labels,
        ..reading(GRID, entries, top.is_none())?
    })
}
