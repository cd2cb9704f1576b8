//! The cheapest rule wins, if it has the `evidence`, and no rival of about its cost disagrees.

mod evidence;
mod rivals;

use super::propose;
use super::rule::{is_within, Rule, CLOSE};
use super::table::Table;
use anyhow::Result;

pub struct Choice {
    pub rule: Rule,
    /// How many values agree with it, beyond those needed to fit it.
    pub confirmed: usize,
    /// If the values have no rule, the table of wins and losses that this one is for.
    pub outcomes: Option<Table>,
    /// Another rule that fits about as well, and the first position at which the two differ.
    pub rival: Option<(Rule, Vec<u64>)>,
}

/// A rule for the values, or else for win or lose alone. A formula has at most so many `symbols`.
pub fn choose(table: &Table, symbols: usize) -> Result<Option<Choice>> {
    let mut rules = propose::rules(table, symbols)?;
    rules.sort_by_key(|rule| rule.bits);
    if let Some(place) = rules.iter().position(|rule| evidence::convinces(table, rule)) {
        let rule = rules.remove(place);
        // Any cheaper rule is a rival. A dearer one must be close, and no mere list of the cases seen.
        rules.retain(|other| match other.bits.checked_sub(rule.bits) {
            Some(more) => more <= CLOSE && evidence::has_tested_constants(table, other),
            None => true,
        });
        let rival = rivals::first_to_differ(table, &rule, &rules);
        let covered = table.positions().filter(|position| is_within(position, &rule.from)).count();
        let confirmed = covered.saturating_sub(rule.fitted);
        return Ok(Some(Choice { rule, confirmed, outcomes: None, rival }));
    }
    let Some(outcomes) = table.outcomes() else { return Ok(None) };
    let choice = choose(&outcomes, symbols)?;
    Ok(choice.map(|choice| Choice { outcomes: Some(outcomes), ..choice }))
}
