//! The rules that are no formulas.

mod beatty;
pub mod heaps;
mod thresholds;

use super::choice::Rule;
use super::table::{Table, GRID, SEQUENCE};
use super::write::{code, words};
use anyhow::Result;
use stone_games::games::sg::guess;

pub fn rules(table: &Table) -> Result<Vec<Rule>> {
    match table.form {
        SEQUENCE => Ok(from_library(table)?.into_iter().chain(thresholds::rules(table)).collect()),
        GRID => Ok(beatty::rule(table).into_iter().collect()),
        _ => Ok(Vec::new()),
    }
}

/// A period, a recurrence or a rule by remainders.
fn from_library(table: &Table) -> Result<Option<Rule>> {
    Ok(guess::find(table.from[0], &table.values)?.map(|guess| Rule {
        bits: guess.bits(),
        words: words::of(&guess),
        rust: code::of(&guess, table),
        from: table.from.clone(),
        confirmed: guess.confirmed(),
        fitted: table.values.len() - guess.confirmed(),
        at: Box::new(move |index| Ok(guess.at(index[0])?)),
    }))
}
