//! Rows that each hold a position and then its value.

use super::cell::Cell;
use super::reading::{reading, Reading};
use super::row::{Row, BARE_STRING};
use super::sheet::Sheet;
use super::title::INVERTED;
use crate::guess::table::Form;
use anyhow::{bail, ensure, Result};
use itertools::{izip, Itertools};
use regex::regex;

pub const VALUE_LAST: &str =
    "each position must have one value, after it; a list of just the lost positions is no table";

/// Whether the rows are entries. Marks between their runs say so, and so does a word for a value
/// after numbers. Otherwise the numbers must show it by themselves.
pub fn are_entries(sheet: &Sheet) -> bool {
    if sheet.rows[0].runs.len() > 1 {
        return sheet.rows.len() > 1;
    }
    let cells = sheet.rows.iter().filter_map(|row| row.runs.first()?.split_last());
    let (values, positions): (Vec<Cell>, Vec<&[Cell]>) = cells.unzip();
    let width = positions.iter().map(|position| position.len()).all_equal_value().ok();
    let is_bare = sheet.pattern.ends_with('·') || (sheet.pattern == "(·)" && width == Some(1));
    if !is_bare
        || positions.len() < 3
        || !positions.iter().all(|it| matches!(it, [Cell::Number(_), ..]))
    {
        return false;
    }
    let has_lengths = width.is_none() && positions.iter().all(|it| starts_with_its_length(it));
    values[0].pair().is_some()
        || has_lengths
        || (positions.iter().all_unique()
            && (width == Some(1) || end_in_a_value(positions, &values, width)))
}

/// Whether lines of bare numbers, such as `1 2 3 0`, end in a value. They might be just the lost positions,
/// which lie far apart. The `positions` of a table are dense: many differ only in their last number.
fn end_in_a_value(mut positions: Vec<&[Cell]>, values: &[Cell], width: Option<usize>) -> bool {
    positions.sort_unstable_by_key(|&position| (position.len(), position));
    let pairs = positions.iter().flat_map(|position| position.split_last()).tuple_windows();
    // For two that differ only in their last number, by how much.
    let steps =
        pairs.filter(|(a, b)| a.1 == b.1).map(|(a, b)| b.0.value() - a.0.value()).collect_vec();
    // The last column may be just one more number of a lost position, unless it is unlike the other
    // columns, or no position is left out.
    let numbers = positions.concat().into_iter().counts();
    let zero = Cell::Number(0);
    let is_unlike = 2 * values.iter().unique().count() <= numbers.len()
        || (values.contains(&zero) && !numbers.contains_key(&zero));
    let is_full = width.is_some_and(|width| width <= 4) && steps.iter().all(|&step| step == 1);
    3 * steps.len() >= positions.len() && (is_unlike || is_full)
}

fn starts_with_its_length(cells: &[Cell]) -> bool {
    cells.first() == Some(&Cell::Number(cells.len() as i128 - 1))
}

pub fn read(Sheet { mut rows, pattern }: Sheet) -> Result<Reading> {
    // In `7 3 win`, the word only repeats the value.
    let repeats = |row: &Row| matches!(row.cells()[..], [_, .., Cell::Number(value), Cell::Verdict { is_win, .. }] if is_win == (value > 0));
    let extra = usize::from(rows.iter().all(repeats));
    let mut values = Vec::new();
    for Row { line, runs, .. } in &mut rows {
        let is_bare = runs.len() == 1;
        let last = runs.last_mut().expect("the pattern has a slot");
        last.truncate(last.len().saturating_sub(extra));
        let value = last.pop().filter(|value| last.is_empty() || is_bare || value.pair().is_some());
        match value {
            Some(value) if !pattern.ends_with(']') => values.push(value),
            _ => bail!("line {line}: {VALUE_LAST}"),
        }
    }
    if values.iter().all(|value| (0..=1).contains(&value.value())) {
        if let Some(row) =
            rows.iter().find(|row| row.runs.iter().any(|run| is_a_label_of_loss(run)))
        {
            bail!("line {}: {INVERTED}", row.line);
        }
    }
    let positions = positions(&rows)?;
    ensure!(
        !(pattern.contains(BARE_STRING) && have_a_fixed_letter(&positions)),
        "line {}: all the strings share letters that may be no part of them; put each string in double quotes",
        rows[0].line
    );
    let form = match (alphabet(&positions), positions.iter().map(Vec::len).all_equal_value()) {
        (Some(alphabet), _) => Form::Text(alphabet),
        (None, Ok(width @ 1..=4)) => Form::Numbers(width),
        _ => Form::List,
    };
    let mut cells = Vec::new();
    for (Row { line, .. }, position, value) in izip!(rows, positions, values) {
        let number = |cell: Cell| match (cell, &form) {
            (Cell::Letter(letter), Form::Text(all)) => {
                Ok(all.partition_point(|&it| it < letter) as i128)
            }
            (Cell::Number(number), Form::Numbers(_) | Form::List) => Ok(number),
            _ => bail!("line {line}: a position must be just numbers, or just a string"),
        };
        cells.push((line, position.into_iter().map(number).collect::<Result<Vec<_>>>()?, value));
    }
    let mut reading = reading(form, cells, true)?;
    reading.table.is_vec = regex!(r"(^|[^\w\]])\[·\]").is_match(&pattern);
    Ok(reading)
}

/// Whether it is words such as those before the value in `3: Bob wins: true`, or in `3: no win`.
fn is_a_label_of_loss(run: &[Cell]) -> bool {
    run.iter().all(|cell| cell.pair().is_some()) && run.iter().any(|cell| cell.value() == 0)
}

/// Whether some letter is in every string equally often, as the `=` of `s=ab` is.
fn have_a_fixed_letter(strings: &[Vec<Cell>]) -> bool {
    strings[0].iter().unique().any(|letter| {
        strings.iter().map(|string| string.iter().filter(|&it| it == letter).count()).all_equal()
    })
}

/// Joins the runs of each row. It leaves out what says nothing: a run that is the same in every row,
/// and the length of a list.
fn positions(rows: &[Row]) -> Result<Vec<Vec<Cell>>> {
    let count = rows[0].runs.len();
    let column = |which: usize| rows.iter().map(move |row| &row.runs[which]);
    let lists = (0..count).filter(|&which| !column(which).map(Vec::len).all_equal()).collect_vec();
    let is_a_length = |which: usize| {
        lists.iter().any(|&list| {
            izip!(column(which), column(list))
                .all(|(run, list)| run[..] == [Cell::Number(list.len() as i128)])
        })
    };
    let telling =
        (0..count).filter(|&which| !column(which).all_equal() && !is_a_length(which)).collect_vec();
    ensure!(
        lists.is_empty() || telling.len() == 1,
        "line {}: a position must be a list alone; keep what stands beside it the same, or put it in the list",
        rows[0].line
    );
    let joined = rows
        .iter()
        .map(|row| telling.iter().flat_map(|&which| row.runs[which].clone()).collect_vec());
    let start = usize::from(joined.clone().all(|cells| starts_with_its_length(&cells)));
    Ok(joined.map(|cells| cells[start..].to_vec()).collect())
}

/// The letters of the positions, if they are strings. Digits that follow one another count from 0, so
/// that each is its own place.
fn alphabet(positions: &[Vec<Cell>]) -> Option<Vec<char>> {
    let letter = |cell: &Cell| if let Cell::Letter(letter) = cell { Some(*letter) } else { None };
    let letters = positions.iter().flatten().filter_map(letter).unique().sorted().collect_vec();
    let last = *letters.last()?;
    let digits = ('0'..=last.min('9')).collect_vec();
    Some(if digits.ends_with(&letters) { digits } else { letters })
}
