//! Rows that each hold a position and then its value.

use super::cell::Cell;
use super::reading::{reading, Entry, Reading};
use super::row::{Row, BARE_STRING};
use super::sheet::Sheet;
use super::title::INVERTED;
use crate::guess::table::Form;
use anyhow::{bail, ensure, Context, Result};
use itertools::{izip, Itertools};
use regex::regex;

pub const VALUE_LAST: &str =
    "each position must have one value, after it; a list of just the lost positions is no table";

/// Whether each row is a position and its value, rather than a row of values.
pub fn are_entries(sheet: &Sheet) -> bool {
    // A mark between the runs shows it, as in `3: 1`.
    if sheet.rows[0].runs.len() > 1 {
        return sheet.rows.len() > 1;
    }
    // Otherwise each row is one run. Take its last cell for the value, and see if that makes sense.
    let cells = sheet.rows.iter().filter_map(|row| row.runs.first()?.split_last());
    let (values, positions): (Vec<Cell>, Vec<&[Cell]>) = cells.unzip();
    let width = positions.iter().map(|position| position.len()).all_equal_value().ok();
    let is_bare = sheet.pattern.ends_with('·') || (sheet.pattern == "(·)" && width == Some(1));
    let start_with_numbers = positions.iter().all(|it| matches!(it, [Cell::Number(_), ..]));
    if !is_bare || positions.len() < 3 || !start_with_numbers {
        return false;
    }
    // It does if the value is a word, as in `1 2 Second`, or if each list has its length in front.
    let has_lengths = width.is_none() && positions.iter().all(|it| starts_with_its_length(it));
    if values[0].pair().is_some() || has_lengths {
        return true;
    }
    positions.iter().all_unique() && (width == Some(1) || end_in_a_value(positions, &values, width))
}

/// Whether lines of bare numbers, such as `1 2 3 0`, end in a value. The danger is that they are just the
/// lost positions, and that the last column is one more heap.
fn end_in_a_value(mut positions: Vec<&[Cell]>, values: &[Cell], width: Option<usize>) -> bool {
    // Lost positions lie far apart. Those of a table are dense: many differ only in their last number.
    positions.sort_unstable_by_key(|&position| (position.len(), position));
    let mut steps = Vec::new();
    let split = positions.iter().flat_map(|position| position.split_last());
    for ((last, front), (next_last, next_front)) in split.tuple_windows() {
        if front == next_front {
            steps.push(next_last.value() - last.value());
        }
    }
    let is_dense = 3 * steps.len() >= positions.len();

    // Even so, we need one more sign. Either the last column is unlike the others, by having far fewer
    // different numbers or the only zeros, or else no position is left out.
    let numbers = positions.concat().into_iter().counts();
    let zero = Cell::Number(0);
    let is_unlike = 2 * values.iter().unique().count() <= numbers.len()
        || (values.contains(&zero) && !numbers.contains_key(&zero));
    let is_full = width.is_some_and(|width| width <= 4) && steps.iter().all(|&step| step == 1);
    is_dense && (is_unlike || is_full)
}

/// Whether the first cell counts the others, as in `3 5 5 9`.
fn starts_with_its_length(cells: &[Cell]) -> bool {
    cells.first() == Some(&Cell::Number(cells.len() as i128 - 1))
}

pub fn read(Sheet { mut rows, pattern }: Sheet) -> Result<Reading> {
    let values = take_values(&mut rows, &pattern)?;
    if values.iter().all(|value| (0..=1).contains(&value.value())) {
        for row in &rows {
            let is_inverted = row.runs.iter().any(|run| is_a_label_of_loss(run));
            ensure!(!is_inverted, "line {}: {INVERTED}", row.line);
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
    let mut entries = Vec::new();
    for (Row { line, .. }, position, value) in izip!(rows, positions, values) {
        let number = |cell: Cell| match (cell, &form) {
            (Cell::Letter(letter), Form::Text(all)) => {
                Ok(all.partition_point(|&it| it < letter) as i128)
            }
            (Cell::Number(number), Form::Numbers(_) | Form::List) => Ok(number),
            _ => bail!("line {line}: a position must be just numbers, or just a string"),
        };
        let position: Vec<i128> = position.into_iter().map(number).try_collect()?;
        entries.push(Entry { line, position, value });
    }
    let mut reading = reading(form, entries, true)?;
    // The brackets of `[1, 2]` make a `Vec`, but not those of `sg[1][2]`.
    reading.table.is_vec = regex!(r"(^|[^\w\]])\[·\]").is_match(&pattern);
    Ok(reading)
}

/// Takes the value off the end of each row, and leaves the position.
fn take_values(rows: &mut [Row], pattern: &str) -> Result<Vec<Cell>> {
    // In `7 3 win`, the word only repeats what the value 3 says, and is dropped.
    let has_extra_word = rows.iter().all(|row| match row.cells()[..] {
        [_, .., Cell::Number(value), Cell::Verdict { is_win, .. }] => is_win == (value > 0),
        _ => false,
    });
    let mut values = Vec::new();
    for Row { line, runs, .. } in rows {
        let is_bare = runs.len() == 1;
        let last = runs.last_mut().expect("the pattern has a slot");
        if has_extra_word {
            last.pop();
        }
        let value = last.pop().with_context(|| format!("line {line}: {VALUE_LAST}"))?;
        // `3: 1 2` has two values, and `3: [1]` has a list where the value should be.
        let stands_alone = last.is_empty() || is_bare || value.pair().is_some();
        ensure!(stands_alone && !pattern.ends_with(']'), "line {line}: {VALUE_LAST}");
        values.push(value);
    }
    Ok(values)
}

/// Whether a run speaks of a loss, as the words before the value do in `3: Bob wins: true` and in
/// `3: no win`.
fn is_a_label_of_loss(run: &[Cell]) -> bool {
    run.iter().all(|cell| cell.pair().is_some()) && run.iter().any(|cell| cell.value() == 0)
}

/// Whether some letter is in every string equally often, as the `=` of `s=ab` is.
fn have_a_fixed_letter(strings: &[Vec<Cell>]) -> bool {
    strings[0].iter().unique().any(|letter| {
        strings.iter().map(|string| string.iter().filter(|&it| it == letter).count()).all_equal()
    })
}

/// Joins the runs of each row into its position. Runs that say nothing are left out: one that is the
/// same in every row, and the length of a list. So `n=2 a=[5, 7] k=9` may give just 5, 7.
fn positions(rows: &[Row]) -> Result<Vec<Vec<Cell>>> {
    let slots = 0..rows[0].runs.len();
    let column = |slot: usize| rows.iter().map(move |row| &row.runs[slot]);
    // A slot holds lists if its runs differ in length.
    let lists = slots.clone().filter(|&slot| !column(slot).map(Vec::len).all_equal()).collect_vec();
    let gives_length_of = |slot: usize, list: usize| {
        rows.iter().all(|row| row.runs[slot] == [Cell::Number(row.runs[list].len() as i128)])
    };
    let is_a_length = |slot: usize| lists.iter().any(|&list| gives_length_of(slot, list));
    let telling =
        slots.filter(|&slot| !column(slot).all_equal() && !is_a_length(slot)).collect_vec();
    ensure!(
        lists.is_empty() || telling.len() == 1,
        "line {}: a position must be a list alone; keep what stands beside it the same, or put it in the list",
        rows[0].line
    );
    let join = |row: &Row| telling.iter().flat_map(|&slot| row.runs[slot].clone()).collect_vec();
    let has_lengths = rows.iter().all(|row| starts_with_its_length(&join(row)));
    let start = if has_lengths { 1 } else { 0 };
    Ok(rows.iter().map(|row| join(row)[start..].to_vec()).collect())
}

/// The letters of the positions, ascending, if they are strings. An alphabet such as 1, 2, 3 is extended
/// down to 0, so that each digit's place in it is the digit itself.
fn alphabet(positions: &[Vec<Cell>]) -> Option<Vec<char>> {
    let letter = |cell: &Cell| if let Cell::Letter(letter) = cell { Some(*letter) } else { None };
    let letters = positions.iter().flatten().filter_map(letter).unique().sorted().collect_vec();
    let last = *letters.last()?;
    let digits = ('0'..=last.min('9')).collect_vec();
    Some(if digits.ends_with(&letters) { digits } else { letters })
}
