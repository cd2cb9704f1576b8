//! `stones period`.

use crate::game::Choice;
use crate::progress;
use anyhow::{bail, Context, Result};
use std::io::Write;
use stone_games::games::heap_game::{DEFAULT_LIMIT, MAX_LIMIT};
use stone_games::games::period::Period;

#[derive(clap::Args)]
pub struct Options {
    /// One of the games below that has single heaps
    game: String,
    /// Tabulate at most N heaps [default: 25000000, or fewer if the table is slow to grow]
    #[arg(long, value_name = "N")]
    limit: Option<usize>,
}

pub fn run(Options { game: name, limit }: Options, json: bool, out: &mut impl Write) -> Result<()> {
    let Period { preperiod, period } = match Choice::parse(&name)? {
        Choice::Bash(bash) => bash.period().context("the period is too long to write; try a smaller take")?,
        Choice::Tabulated(mut game) => {
            let found = progress::tabulating(&mut game, limit.unwrap_or(DEFAULT_LIMIT), |game| match limit {
                Some(limit) => game.period_within(limit),
                None => game.period(),
            })?;
            found.with_context(|| {
                let heaps = game.tabulated();
                format!("no period was proved in the first {heaps} heaps; --limit N looks further, up to {MAX_LIMIT}")
            })?
        }
        Choice::Nim => bail!("nim has no period, since a heap's value is its size; try bash:, take:, octal: or grundy"),
        _ => bail!("{name} is not played heap by heap, so it has no period; try bash:, take:, octal: or grundy"),
    };
    if json {
        writeln!(out, r#"{{"preperiod": {preperiod}, "period": {period}}}"#)?;
    } else {
        writeln!(out, "Preperiod {preperiod}, period {period}.")?;
        writeln!(out, "Proved: g(n + {period}) = g(n) for every heap n from {preperiod} on.")?;
    }
    Ok(())
}
