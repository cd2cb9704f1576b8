//! `stones table`: shows the values of small heaps.

use crate::draw::digits;
use crate::game::{HeapTable, Values};
use crate::{games, json};
use anyhow::{bail, Result};
use std::io::{self, Write};
use stone_games::games::sg::period::Period;

/// A longer period does not fit on one line.
const WIDEST_ROW: usize = 40;

#[derive(clap::Args)]
pub struct Options {
    /// One of the games below that has single heaps, or two
    game: String,
    /// The last heap
    #[arg(long, value_name = "N")]
    to: usize,
    /// Whoever cannot move wins; the table then holds 0 for a loss and 1 for a win
    #[arg(long)]
    misere: bool,
    /// Tabulate up to N heaps to look for a period, however long that takes
    #[arg(long, value_name = "N")]
    limit: Option<usize>,
}

pub fn run(
    Options { game: name, to, misere, limit }: Options,
    json: bool,
    out: &mut impl Write,
) -> Result<()> {
    let Some(table) = games::choose(&name, misere, limit)?.table(to) else {
        let others = games::names_with(|game| game.table(0).is_some());
        bail!("{name} has no table; try `stones solve {name} 1 2 3`, or a table of {others}");
    };
    let HeapTable { values, note } = table?;
    match &values {
        Values::Heaps(values, _) if json => json::write(values, out)?,
        Values::Pairs(rows) if json => json::write(rows, out)?,
        Values::Heaps(values, period) => write_heaps(values, *period, &note, out)?,
        Values::Pairs(rows) => write_pairs(rows, &note, out)?,
    }
    Ok(())
}

fn write_heaps(
    values: &[u32],
    period: Option<Period>,
    note: &str,
    out: &mut impl Write,
) -> io::Result<()> {
    // Each round of the period starts a new row, so that equal values line up in columns.
    // A long round is broken into several rows, and is set off by a blank line.
    let round = match period {
        Some(Period { period: round @ 2.., .. }) => round,
        _ => 10,
    };
    let columns = if round > WIDEST_ROW { 20 } else { round };
    let labels: Vec<String> =
        (0..columns.min(values.len())).map(|column| format!("+{column}")).collect();
    let grid = Grid::new("heap", values.len(), &labels, values.iter().copied().max(), out)?;
    for (index, one_round) in values.chunks(round).enumerate() {
        if index > 0 && round > columns {
            writeln!(out)?;
        }
        for (row, cells) in one_round.chunks(columns).enumerate() {
            grid.row(index * round + row * columns, cells, out)?;
        }
    }
    writeln!(out, "\n[0] marks a losing heap. {note}")
}

fn write_pairs(rows: &[Vec<u32>], note: &str, out: &mut impl Write) -> io::Result<()> {
    let labels: Vec<String> = (0..rows.len()).map(|heap| heap.to_string()).collect();
    let grid = Grid::new("a\\b", rows.len(), &labels, rows.iter().flatten().copied().max(), out)?;
    for (heap, cells) in rows.iter().enumerate() {
        grid.row(heap, cells, out)?;
    }
    writeln!(out, "\n[0] marks a losing position. {note}")
}

/// The widths of the row labels and of the values.
struct Grid {
    margin: usize,
    width: usize,
    /// What stands for a losing position: `[0]`, perhaps in red.
    mark: &'static str,
}

impl Grid {
    /// Works out the widths, and writes the heading.
    fn new(
        corner: &str,
        heaps: usize,
        labels: &[String],
        largest: Option<u32>,
        out: &mut impl Write,
    ) -> io::Result<Grid> {
        let margin = corner.len().max(digits(heaps));
        let widest_value = digits(largest.unwrap_or(0)).max(2);
        let width = labels.iter().map(String::len).fold(widest_value, usize::max);
        let heading: String = labels.iter().map(|label| format!("{label:>width$} ")).collect();
        writeln!(out, "{corner:>margin$} | {}", heading.trim_end())?;
        writeln!(out, "{}+{}", "-".repeat(margin + 1), "-".repeat(heading.len()))?;
        // The stream would strip unwanted colour by itself, but that is slow on a large table.
        let is_plain = anstream::AutoStream::choice(&io::stdout()) == anstream::ColorChoice::Never;
        let mark = if is_plain { "[0]" } else { "\x1b[1;31m[0]\x1b[0m" };
        Ok(Grid { margin, width, mark })
    }

    fn row(&self, label: usize, values: &[u32], out: &mut impl Write) -> io::Result<()> {
        let Grid { margin, width, mark } = *self;
        let cell = |&value: &u32| match value {
            0 => format!("{:1$}{mark}", "", width - 2),
            _ => format!("{value:>width$} "),
        };
        let cells: String = values.iter().map(cell).collect();
        writeln!(out, "{label:>margin$} | {}", cells.trim_end())
    }
}
