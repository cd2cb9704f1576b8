//! Chooses the cheapest rule that has enough [`evidence`]. If another rule is about as cheap and
//! disagrees with it beyond the table, that is reported as its [`Rival`].

mod evidence;
mod rivals;

use super::propose;
use super::rule::{is_within, GuessedRule, CLOSE};
use super::table::ValueTable;
use anyhow::Result;
use rivals::Rival;

pub struct Choice {
    pub rule: GuessedRule,
    /// How many values agree with it, beyond those needed to fit it.
    pub confirmed: usize,
    /// If the values have no rule, the table of wins and losses that this one is for.
    pub outcomes: Option<ValueTable>,
    pub rival: Option<Rival>,
}

/// A rule for the values, or else for win or lose alone. `symbols` is the most that a formula may have.
pub fn choose(table: &ValueTable, symbols: usize) -> Result<Option<Choice>> {
    let mut rules = propose::rules(table, symbols)?;
    rules.sort_by_key(|rule| rule.bits);
    if let Some(place) = rules.iter().position(|rule| evidence::convinces(table, rule)) {
        let rule = rules.remove(place);
        // Any cheaper rule may be a rival, although it lacks the evidence to be chosen. A dearer one
        // must be close in cost, and must not just list the cases that the table happens to have.
        rules.retain(|other| {
            other.bits < rule.bits
                || (other.bits - rule.bits <= CLOSE && evidence::has_tested_constants(table, other))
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
