//! `stones table`.

use crate::game::{Table, Values};
use crate::{games, json};
use anyhow::{Context, Result};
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
    let Table { values, note } =
        games::choose(&name, misere, limit)?.table(to).with_context(|| {
            let others = games::names_with(|game| game.table(0).is_some());
            format!("{name} has no table; try `stones solve {name} 1 2 3`, or a table of {others}")
        })??;
    Ok(match &values {
        Values::Heaps(values, _) if json => json::write(values, out),
        Values::Pairs(rows) if json => json::write(rows, out),
        Values::Heaps(values, period) => write_heaps(values, *period, &note, out),
        Values::Pairs(rows) => write_pairs(rows, &note, out),
    }?)
}

fn write_heaps(
    values: &[u32],
    period: Option<Period>,
    note: &str,
    out: &mut impl Write,
) -> io::Result<()> {
    // A round is one period. A long one is broken into several rows.
    let (round, columns) = match period.map(|found| found.period) {
        Some(round @ 2..=WIDEST_ROW) => (round, round),
        Some(round) if round > WIDEST_ROW => (round, 20),
        _ => (10, 10),
    };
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
    /// A losing position, in colour if that is wanted.
    mark: &'static str,
}

impl Grid {
    /// Writes the heading.
    fn new(
        corner: &str,
        heaps: usize,
        labels: &[String],
        largest: Option<u32>,
        out: &mut impl Write,
    ) -> io::Result<Grid> {
        let margin = corner.len().max(heaps.to_string().len());
        let width = labels
            .iter()
            .map(String::len)
            .fold(largest.unwrap_or(0).to_string().len().max(2), usize::max);
        let heading: String = labels.iter().map(|label| format!("{label:>width$} ")).collect();
        writeln!(out, "{corner:>margin$} | {}", heading.trim_end())?;
        writeln!(out, "{}+{}", "-".repeat(margin + 1), "-".repeat(heading.len()))?;
        // Colour that the stream has to strip would cost a write for each piece between.
        let is_plain = anstream::AutoStream::choice(&io::stdout()) == anstream::ColorChoice::Never;
        Ok(Grid { margin, width, mark: if is_plain { "[0]" } else { "\x1b[1;31m[0]\x1b[0m" } })
    }

    fn row(&self, label: usize, values: &[u32], out: &mut impl Write) -> io::Result<()> {
        let Grid { margin, width, mark } = *self;
        let cell = |&value: &u32| match value {
            0 => format!("{:1$}{mark}", "", width - 2),
            _ => format!("{value:>width$} "),
        };
        writeln!(
            out,
            "{label:>margin$} | {}",
            values.iter().map(cell).collect::<String>().trim_end()
        )
    }
}
