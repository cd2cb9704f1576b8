//! `stones table`.

use crate::game::{out_of_reach, Choice};
use crate::progress;
use anyhow::{bail, ensure, Result};
use std::io::{self, Write};
use stone_games::games::heap_game::MAX_HEAP;
use stone_games::games::{nim, period::Period, sg::Game, wythoff};

/// How far a short table looks on, in case that proves its period.
const LOOK_AHEAD: usize = 10_000;
/// A longer period does not fit on one line.
const WIDEST_ROW: usize = 40;

#[derive(clap::Args)]
pub struct Options {
    /// One of the games below that has single heaps, or wythoff
    game: String,
    /// The last heap
    #[arg(long, value_name = "N")]
    to: usize,
    /// Tabulate up to N heaps to look for a period, however long that takes
    #[arg(long, value_name = "N")]
    limit: Option<usize>,
}

pub fn run(
    Options { game: name, to, limit }: Options,
    json: bool,
    out: &mut impl Write,
) -> Result<()> {
    let choice = Choice::parse(&name)?;
    ensure!(
        to <= MAX_HEAP || matches!(choice, Choice::Wythoff),
        "a table ends at heap {MAX_HEAP}; `stones solve` may go further"
    );
    let (values, period) = match choice {
        Choice::Nim => (values_of(nim::Heap, to)?, None),
        Choice::Bash(bash) => (values_of(bash, to)?, bash.period()),
        Choice::Tabulated(mut game) => progress::tabulating(&mut game, limit.unwrap_or(0).max(to + 1), |game| {
            game.period_within(limit.unwrap_or(LOOK_AHEAD))?;
            let values = game.table(to + 1).map(<[u32]>::to_vec).map_err(|error| out_of_reach(game, error))?;
            anyhow::Ok((values, game.period_within(game.tabulated())?))
        })?,
        Choice::Wythoff => {
            let rows = progress::searching(|| wythoff::grundy_table(to.saturating_add(1)))?;
            return Ok(if json { writeln!(out, "{rows:?}") } else { write_wythoff(&rows, out) }?);
        }
        _ => bail!("{name} has no table; try `stones solve {name} 1 2 3`, or a table of nim, bash:, take:, octal:, grundy or wythoff"),
    };
    Ok(if json { writeln!(out, "{values:?}") } else { write_heaps(&values, period, out) }?)
}

fn values_of(mut game: impl Game<Position = u64>, last: usize) -> Result<Vec<u32>> {
    (0..=last as u64).map(|heap| Ok(game.grundy(&heap)?.try_into()?)).collect()
}

fn write_heaps(values: &[u32], period: Option<Period>, out: &mut impl Write) -> io::Result<()> {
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
    write!(out, "\n[0] marks a losing heap. ")?;
    match period {
        Some(Period { preperiod, period }) => {
            writeln!(out, "From heap {preperiod} on, the values have period {period}.")
        }
        None => writeln!(out, "No period was proved."),
    }
}

fn write_wythoff(rows: &[Vec<u32>], out: &mut impl Write) -> io::Result<()> {
    let labels: Vec<String> = (0..rows.len()).map(|heap| heap.to_string()).collect();
    let grid = Grid::new("a\\b", rows.len(), &labels, rows.iter().flatten().copied().max(), out)?;
    for (heap, cells) in rows.iter().enumerate() {
        grid.row(heap, cells, out)?;
    }
    writeln!(out, "\n[0] marks a losing position. They lie along two lines, of slopes φ and 1/φ.")
}

/// The widths of the row labels and of the values.
struct Grid {
    margin: usize,
    width: usize,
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
        Ok(Grid { margin, width })
    }

    fn row(&self, label: usize, values: &[u32], out: &mut impl Write) -> io::Result<()> {
        let Grid { margin, width } = *self;
        let cell = |&value: &u32| match value {
            0 => format!("{:1$}\x1b[1;31m[0]\x1b[0m", "", width - 2),
            _ => format!("{value:>width$} "),
        };
        writeln!(
            out,
            "{label:>margin$} | {}",
            values.iter().map(cell).collect::<String>().trim_end()
        )
    }
}
