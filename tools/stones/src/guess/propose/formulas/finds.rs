//! Checks the formulas that fit the samples against the whole table, and keeps the cheapest.

use crate::guess::domain::Domain;
use crate::guess::rule::{is_within, Body, Expression, GuessedRule, CLOSE};
use crate::guess::table::ValueTable;
use itertools::Itertools;

/// It takes this many bits to say that the rule is a formula.
const FORMULA_BITS: u32 = 2;
/// The further bits of a formula that leaves out the index 0.
const FROM_ONE_BITS: u32 = 3;
/// The further bits of one that leaves out more than that.
const LATE_START_BITS: u32 = 12;
/// A formula of more bits may leave out no more than the index 0.
const MAX_LATE_FORMULA: u32 = 20;
/// Most formulas that fit are the same one, written another way, so only this many are kept.
const MAX_KEPT: usize = 12;
/// Only this many failures are remembered.
const MAX_FAILURES: usize = 16;

pub struct Finds<'a> {
    pub table: &'a ValueTable,
    domain: Domain,
    /// From these named numbers on, a formula must be right without exception. With `[1, 1]`, it may
    /// be wrong in row 0 and in column 0.
    pub core: Vec<u64>,
    /// The cheapest first.
    pub rules: Vec<GuessedRule>,
    /// The places where formulas have failed. The next one is likely to fail there too.
    pub failures: Vec<usize>,
}

impl<'a> Finds<'a> {
    pub fn new(table: &'a ValueTable) -> Finds<'a> {
        let domain = Domain::new(table, &table.from);
        Finds { table, domain, core: table.from.clone(), rules: Vec::new(), failures: Vec::new() }
    }

    /// Whether a formula of so many bits would be the cheapest, or close to it.
    #[inline]
    pub fn would_take(&self, bits: u32) -> bool {
        let bits = bits + FORMULA_BITS;
        self.rules.first().is_none_or(|cheapest| bits <= cheapest.bits + CLOSE)
            && self.rules.get(MAX_KEPT - 1).is_none_or(|dearest| bits < dearest.bits)
    }

    /// Keeps the formula if it is cheap enough, is new, and gives the table from `core` on.
    pub fn offer(&mut self, formula: Expression) {
        if !self.would_take(formula.bits()) || formula.lower_bound(&self.core).is_none() {
            return;
        }
        let table = self.table;
        let fails = |&place: &usize| {
            let position = table.position(place);
            is_within(position, &self.core) && formula.at(position) != Some(table.values[place])
        };
        let is_kept =
            |rule: &GuessedRule| matches!(&rule.body, Body::Formula(kept) if *kept == formula);
        if self.failures.iter().any(fails) || self.rules.iter().any(is_kept) {
            return;
        }
        if let Some(place) = (0..table.values.len()).find(fails) {
            self.failures.insert(0, place);
            self.failures.truncate(MAX_FAILURES);
        } else if let Some(rule) = self.with_start(formula) {
            let place = self.rules.partition_point(|kept| kept.bits <= rule.bits);
            self.rules.insert(place, rule);
            self.rules.truncate(MAX_KEPT);
        }
    }

    /// Makes a rule of a formula that is right from `core` on, and lets it start as early as it can.
    ///
    /// The start is chosen by the misses in the early half of the table. If the late half has a miss
    /// that this start does not leave out, the misses may go on for ever, and there is no rule.
    fn with_start(&self, formula: Expression) -> Option<GuessedRule> {
        let table = self.table;
        let mut early_misses = Vec::new();
        let mut late_misses = Vec::new();
        for (position, value) in table.cells() {
            if is_within(position, &self.core) || formula.at(position) == Some(value) {
                continue;
            }
            if self.domain.is_early(position) {
                early_misses.push(position);
            } else {
                late_misses.push(position);
            }
        }
        let avoids = |from: &[u64], misses: &[&[u64]]| !misses.iter().any(|it| is_within(it, from));
        let ranges = table.from.iter().zip(&self.core).map(|(&first, &core)| first..=core);
        let from = ranges
            .multi_cartesian_product()
            .find(|from| formula.lower_bound(from).is_some() && avoids(from, &early_misses))?;
        let starts_late = from.iter().zip(&table.from).any(|(&from, &first)| from > first.max(1));
        if !avoids(&from, &late_misses) || (starts_late && formula.bits() > MAX_LATE_FORMULA) {
            return None;
        }
        let mut bits = FORMULA_BITS + formula.bits();
        if from != table.from {
            bits += if starts_late { LATE_START_BITS } else { FROM_ONE_BITS };
        }
        Some(GuessedRule { body: Body::Formula(formula), bits, fitted: 0, from })
    }
}
