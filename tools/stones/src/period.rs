//! `stones period`: proves from which heap, and how often, the Grundy values repeat.

use crate::{games, json};
use anyhow::{bail, Result};
use std::io::Write;
use stone_games::games::sg::period::Period;

#[derive(clap::Args)]
pub struct Options {
    /// One of the games below that has single heaps
    game: String,
    /// Tabulate at most N heaps [default: 25000000, or fewer if the table is slow to grow]
    #[arg(long, value_name = "N")]
    limit: Option<usize>,
}

#[derive(serde::Serialize)]
struct Answer {
    preperiod: usize,
    period: usize,
}

pub fn run(Options { game: name, limit }: Options, json: bool, out: &mut impl Write) -> Result<()> {
    let Some(found) = games::choose(&name, false, limit)?.period() else {
        let others = games::names_with(|game| game.period().is_some());
        bail!("{name} has no period that a table of single heaps could prove; try {others}");
    };
    let Period { preperiod, period } = found?;
    if json {
        json::write(&Answer { preperiod, period }, out)?;
    } else {
        writeln!(out, "Preperiod {preperiod}, period {period}.")?;
        writeln!(out, "Proved: g(n + {period}) = g(n) for every heap n from {preperiod} on.")?;
    }
    Ok(())
}
