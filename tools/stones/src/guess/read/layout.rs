//! Works out which numbers of the lines are positions, and which are values.

use super::lines::{counts_up, no_value, Lines};
use super::tokens::{pair_of, LOSS};
use super::{Reading, MAX_VALUES};
use crate::guess::table::{Form, Table, GRID, SEQUENCE};
use anyhow::{bail, ensure, Result};
use itertools::Itertools;
use std::cmp::Ordering;

/// Without labels, the first value has the index `start`.
pub fn readings(lines: Lines, grid: bool, start: [i128; 2]) -> Result<Vec<Reading>> {
    let mut found = Found { lines: &lines, readings: Vec::new() };
    let rows = lines.iter().collect_vec();
    if !grid && is_across(&rows) {
        let cells =
            rows.iter().tuples().flat_map(|(above, below)| above.chunks(1).zip(below.to_vec()));
        found.add(SEQUENCE, cells, ", each under its index")?;
    } else if let Some(cells) = labelled(&lines, &rows, grid, start)? {
        found.add_grid(cells)?;
    } else if let Some(cells) = entries(&lines, &rows, grid)? {
        found.add_entries(cells)?;
    } else {
        ensure!(!lines.has_heading, "the heading does not fit the lines below it");
        let odd_one = rows.iter().position(|row| row.len() != rows[0].len());
        if !(grid || lines.has_rows) {
            let cells = (start[0]..).map(|index| [index]).zip(lines.numbers.iter().copied());
            found.add(SEQUENCE, cells, "")?;
        } else if let Some(row) = odd_one {
            let (length, first) = (rows[row].len(), rows[0].len());
            bail!("row {} has {length} numbers, but the first has {first}", row + 1);
        }
        // A block may be a folded sequence or a grid.
        if grid || lines.has_rows || (odd_one.is_none() && rows.len().min(rows[0].len()) > 3) {
            found.add_grid(cells_of((start[0]..).map(|row| [row, start[1]]).zip(rows)))?;
        }
    }
    Ok(found.readings)
}

type Cells<P> = Vec<(P, i128)>;

struct Found<'a> {
    lines: &'a Lines,
    readings: Vec<Reading>,
}

impl Found<'_> {
    fn add<P: AsRef<[i128]>>(
        &mut self,
        form: Form,
        cells: impl IntoIterator<Item = (P, i128)>,
        remark: &str,
    ) -> Result<()> {
        let (mut cells, mut remark) = (cells.into_iter().collect_vec(), remark.to_string());
        ensure!(cells.len() <= MAX_VALUES, "the input has more than {MAX_VALUES} values");
        if let Some((word, line)) = &self.lines.first_word {
            let words = cells.iter().filter(|cell| cell.1 >= LOSS).count();
            let is_placed = cells.iter().flat_map(|cell| cell.0.as_ref()).all(|&it| it < LOSS);
            let is_unmixed = words == 0 || words == cells.len();
            let advice = "print each value last, and all as words or all as numbers";
            ensure!(is_placed && is_unmixed, "line {line}: {}; {advice}", no_value(word));
            if let Some([win, loss]) = pair_of(word).filter(|_| words > 0) {
                cells.iter_mut().for_each(|cell| cell.1 -= LOSS);
                remark += &format!(", with {win} as a win and {loss} as a loss");
            }
        }
        self.readings.push(Reading { table: Table::new(form, cells)?, remark });
        Ok(())
    }

    /// A triangle that has its diagonal may be half of a symmetric grid.
    fn add_grid(&mut self, cells: Cells<[i128; 2]>) -> Result<()> {
        let sides = cells.iter().map(|([a, b], _)| a.cmp(b)).counts();
        if sides.len() == 2 && sides.get(&Ordering::Equal) > Some(&2) {
            let others =
                cells.iter().filter(|([a, b], _)| a != b).map(|&([a, b], it)| ([b, a], it));
            let remark = ", taking the triangle for half of a symmetric table";
            self.add(GRID, cells.iter().copied().chain(others), remark)?;
        }
        self.add(GRID, cells, "")
    }

    fn add_entries(&mut self, cells: Cells<&[i128]>) -> Result<()> {
        let width = cells.iter().map(|cell| cell.0.len()).all_equal_value();
        match width.ok().filter(|&width| width == 1 || !self.lines.has_lists) {
            Some(1) => self.add(SEQUENCE, cells, ", each after its index"),
            Some(2) => {
                self.add_grid(cells.iter().map(|(at, value)| ([at[0], at[1]], *value)).collect())
            }
            // Three or four numbers may each have a meaning, or be so many heaps.
            Some(width @ (3 | 4)) => {
                self.add(Form::Numbers(width), cells.clone(), "")?;
                self.add(Form::List(Some(width)), cells, "")
            }
            _ => self.add(Form::List(None), cells, ""),
        }
    }
}

/// Whether there is a row of indices over a row of values, perhaps several times.
fn is_across(rows: &[&[i128]]) -> bool {
    rows.len().is_multiple_of(2)
        && counts_up(rows[0])
        && rows.iter().tuples().all(|(above, below)| above.len() == below.len())
        && counts_up(&rows.iter().step_by(2).flat_map(|row| row.to_vec()).collect_vec())
        && !counts_up(&rows.concat())
}

/// The cells of rows, each of which comes with the index of its first value.
fn cells_of<'a>(rows: impl Iterator<Item = ([i128; 2], &'a [i128])>) -> Cells<[i128; 2]> {
    rows.flat_map(|([a, first], row)| (first..).map(move |b| [a, b]).zip(row.to_vec())).collect()
}

/// A grid whose rows have labels, or the shape of a triangle.
fn labelled(
    lines: &Lines,
    rows: &[&[i128]],
    grid: bool,
    start: [i128; 2],
) -> Result<Option<Cells<[i128; 2]>>> {
    let have_labels = |rows: &[&[i128]]| counts_up(&rows.iter().map(|row| row[0]).collect_vec());
    let longest = rows[1..].iter().map(|row| row.len()).max();
    let has_heading =
        counts_up(rows[0]) && longest == Some(rows[0].len() + 1) && have_labels(&rows[1..]);
    let body = &rows[usize::from(has_heading)..];
    let mut growth = body.iter().tuple_windows().map(|(a, b)| b.len() as i128 - a.len() as i128);
    let growth = growth.all_equal_value();
    let shortest = body.iter().map(|row| row.len()).min().unwrap_or(0);
    let is_triangle = matches!(growth, Ok(1 | -1)) && body.len() > 3 && shortest <= 2;
    let is_labelled = has_heading
        || (is_triangle && shortest == 2 && have_labels(body))
        || (growth == Ok(0) && shortest > 3 && lines.marks().all(|(linked, _)| linked == 1));
    if !(is_labelled || is_triangle && shortest == 1) {
        ensure!(!is_triangle || grid, "a triangle must include its diagonal");
        return Ok(None);
    }
    let left = if has_heading || (is_labelled && is_triangle) { rows[0][0] } else { start[1] };
    Ok(Some(cells_of((0..).zip(body).map(|(number, &row)| {
        // The rows of an upper triangle start on the diagonal.
        let first = left + if growth == Ok(-1) { number } else { 0 };
        match is_labelled {
            true => ([row[0], first], &row[1..]),
            false => ([start[0] + number, first], row),
        }
    }))))
}

/// A position and its value on each line.
fn entries<'a>(
    lines: &Lines,
    rows: &[&'a [i128]],
    grid: bool,
) -> Result<Option<Cells<&'a [i128]>>> {
    // A verdict that only repeats the value may follow it.
    let repeats =
        |row: &&[i128]| matches!(row, [_, .., value, word] if word - LOSS == 1.min(*value));
    let extra = usize::from(rows.iter().all(repeats) && rows.len() > 3);
    let cells = rows.iter().map(|row| (&row[..row.len() - 1 - extra], row[row.len() - 1 - extra]));
    let cells = cells.collect_vec();
    let is_marked = lines.marks().any(|(linked, _)| linked > 0);
    let mut linked = cells.iter().zip(lines.marks()).filter(|(_, mark)| mark.0 > 0);
    if let Some((cell, _)) = linked.find(|(cell, mark)| cell.0.len() > mark.0) {
        bail!("the line that starts with {} has more than one value", cell.0[0]);
    }
    let ends_in_words =
        cells.iter().all(|(at, value)| at.last().is_some_and(|&it| it < LOSS) && *value >= LOSS);
    let is_bare = !is_marked && !ends_in_words;
    if is_bare && (lines.has_rows || !are_positions(lines, &cells, grid)?) {
        return Ok(None);
    }
    // Beside a list, there may be its length, or what is the same in every position.
    let has_lists = is_marked && lines.marks().any(|(_, list)| list.len() > 1);
    let has_lengths = !cells.iter().map(|cell| cell.0.len()).all_equal()
        && cells.iter().all(|cell| cell.0.first() == Some(&(cell.0.len() as i128 - 1)));
    let parts = cells.iter().zip(lines.marks()).map(|(&(position, value), (_, list))| {
        let start = usize::from(has_lengths);
        let list =
            if has_lists && list.end <= position.len() { list } else { start..position.len() };
        let before = position[..list.start].iter().filter(|&&it| it != list.len() as i128);
        ((&position[list.clone()], value), before.chain(&position[list.end..]).collect_vec())
    });
    ensure!(
        parts.clone().map(|part| part.1).all_equal(),
        "a position must be a list alone; keep what stands beside it the same, or put it in the list"
    );
    Ok(Some(parts.map(|part| part.0).collect()))
}

/// Whether bare lines count through positions. Otherwise they are a folded sequence, or rows.
fn are_positions(lines: &Lines, cells: &Cells<&[i128]>, grid: bool) -> Result<bool> {
    let (count, width) = (cells.len(), cells.iter().map(|cell| cell.0.len()).all_equal_value());
    if count < 3 || width == Ok(0) || (grid && width != Ok(2)) {
        return Ok(false);
    }
    let sorted = cells.iter().map(|cell| cell.0).sorted_unstable().dedup().collect_vec();
    let are_distinct = 10 * sorted.len() >= 9 * count;
    if width != Ok(1) {
        let firsts = cells.iter().flat_map(|cell| cell.0.first().copied()).collect_vec();
        ensure!(
            width != Ok(2) || grid || !counts_up(&firsts),
            "each line has an index and two more numbers; print just one value"
        );
        // Positions differ, but are made of a few numbers, so that many begin alike.
        let kinds = sorted.iter().flat_map(|position| position.iter()).unique().count();
        let are_small = 2 * kinds <= count && sorted.iter().all(|position| position.len() <= 12);
        let starts = sorted.iter().map(|position| &position[..position.len().saturating_sub(1)]);
        let are_alike = width.is_err() || 3 * starts.dedup().count() <= 2 * count;
        let are_permutations = sorted.iter().all(|position| position.iter().all_unique());
        return Ok(are_distinct && are_small && (are_alike || are_permutations));
    }
    let steps = || cells.iter().tuple_windows().map(|(a, b)| (b.0[0] - a.0[0], b.1 - a.1));
    let span = sorted[sorted.len() - 1][0] - sorted[0][0] + 1;
    // The lost positions of a grid rise with many gaps, and drift apart as a folded sequence's do not.
    let are_pairs = steps().all(|(a, b)| a > 0 && b > 0)
        && 4 * steps().filter(|step| step.0 > 1).count() >= count
        && cells.iter().any(|(a, b)| 2 * a[0].abs_diff(*b) >= count as u128)
        && !lines.numbers.is_sorted();
    let strides = steps().map(|step| step.0).all_equal_value().is_ok_and(|step| step != 0);
    let counts_on = 4 * steps().filter(|step| step.0 == 1).count() >= 3 * (count - 1);
    // They may come in any order, as from a hash map.
    let fill = are_distinct && 2 * span <= 3 * count as i128;
    let is_run = lines.numbers.is_sorted() && !counts_on;
    if !are_pairs && !is_run && (strides || fill || counts_on && 4 * span > count as i128) {
        return Ok(true);
    }
    ensure!(
        count == 3 || steps().any(|step| step.1 != 1),
        "the second column looks like the index; print it first"
    );
    ensure!(
        count == 3 || !(are_pairs || lines.has_tuples),
        "this is a list of pairs, such as the lost positions, and no table; print every position \
         with its value, or just one number of each pair"
    );
    Ok(false)
}
