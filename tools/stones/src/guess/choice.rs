//! Compares the rules of every kind, and puts the plainest first.

use super::table::{Index, Table};
use super::{formulas, patterns, rival};
use anyhow::Result;
use itertools::Itertools;
use std::cell::LazyCell;

/// A rule that takes at most this many bits more than the plainest is its rival.
pub const RIVAL: u64 = 4;

/// The bits of a formula such as length mod 2.
const SHORT: u64 = 10;

/// A rule of any kind that fits the whole table.
pub struct Rule {
    /// What it takes to state. The plainest rule takes the fewest.
    pub bits: u64,
    /// A line that names its kind, and then the rule.
    pub words: String,
    pub rust: String,
    /// The least index that it covers.
    pub from: Vec<u64>,
    /// How many values it predicts, and how many it was fitted to.
    pub confirmed: usize,
    pub fitted: usize,
    pub at: Evaluation,
}

type Evaluation = Box<dyn Fn(&Index) -> Result<i128>>;

impl Rule {
    pub fn in_a_line(&self) -> String {
        self.words.lines().skip(1).map(str::trim).join("; ")
    }
}

/// The rules that fit, the plainest first.
pub struct Verdict {
    pub rules: Vec<Rule>,
    /// If the values have no rule, the table of wins and losses that these are for.
    pub outcomes: Option<Table>,
    /// How many formulas were tried.
    pub expressions: u64,
}

/// Looks for rules for the values, or else for win or lose alone.
pub fn judge(table: &Table) -> Result<Verdict> {
    let (rules, outcomes) = (patterns::rules(table)?, table.outcomes());
    let found =
        formulas::search(table, outcomes.as_ref(), rules.iter().map(|rule| rule.bits).min());
    let mut rules = ranked(table, rules, found.values)?;
    let outcomes = outcomes.filter(|_| rules.is_empty());
    if let Some(outcomes) = &outcomes {
        rules = ranked(outcomes, patterns::rules(outcomes)?, found.outcomes)?;
    }
    Ok(Verdict { rules, outcomes, expressions: found.tried })
}

/// The plainest first. A formula that only restates a pattern is dropped, unless it is well under half
/// as long, since a period is easier to see through than a trick with bits.
fn ranked(table: &Table, mut patterns: Vec<Rule>, mut formulas: Vec<Rule>) -> Result<Vec<Rule>> {
    let beyond = LazyCell::new(|| rival::beyond(table));
    for pattern in &mut patterns {
        let restates = |formula: &mut Rule| {
            2 * formula.bits + RIVAL >= pattern.bits
                && rival::difference(&beyond, formula, pattern).is_none()
        };
        let cheapest = formulas.extract_if(.., restates).map(|formula| formula.bits).min();
        pattern.bits = pattern.bits.min(cheapest.unwrap_or(u64::MAX));
    }
    let mut of_heaps = Vec::new();
    // In a sum, the heaps' own rule is what counts. A short formula may say the same more plainly.
    if let Some(heaps) = patterns::heaps::values(table) {
        of_heaps = patterns::heaps::rules(table, heaps)?;
        formulas
            .retain(|formula| formula.bits <= SHORT + if of_heaps.is_empty() { 0 } else { RIVAL });
    }
    if let Some(best) = of_heaps.first() {
        formulas.retain(|formula| rival::difference(&beyond, formula, best).is_none());
        formulas.iter_mut().for_each(|formula| formula.bits = best.bits);
    }
    let all = patterns.into_iter().chain(formulas).chain(of_heaps);
    Ok(all.sorted_by_key(|rule| rule.bits).collect())
}
