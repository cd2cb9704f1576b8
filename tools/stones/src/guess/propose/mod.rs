//! The four proposers. Each turns a table into rules that fit it, and none of them chooses. `heaps` takes
//! the rules that are found for single heaps, and tries each as a sum.

mod automaton;
mod formulas;
pub mod heaps;
mod sequences;

use super::rule::GuessedRule;
use super::table::ValueTable;
use anyhow::Result;

/// `symbols` is the most that a formula may have.
pub fn rules(table: &ValueTable, symbols: usize) -> Result<Vec<GuessedRule>> {
    let mut found = sequences::rules(table)?;
    found.extend(formulas::rules(table, symbols));
    found.extend(automaton::rules(table));
    if let Some(single) = heaps::single(table) {
        found.extend(heaps::rules(table, &single, rules(&single, symbols)?));
    }
    Ok(found)
}
