//! Holds the formulas that fit the samples against the whole table, and keeps the cheapest.

use crate::guess::domain::Domain;
use crate::guess::rule::{is_within, Body, Expression, Rule, CLOSE};
use crate::guess::table::Table;
use itertools::Itertools;

/// It takes this many bits to say that the rule is a formula, that it leaves out the index 0, or
/// that it leaves out more.
const FORMULA_BITS: u32 = 2;
const FROM_ONE_BITS: u32 = 3;
const LATE_START_BITS: u32 = 12;
/// A formula of more bits may leave out no more than the index 0.
const MAX_LATE_FORMULA: u32 = 20;
/// Most formulas that fit are the same one, written another way, so only this many are kept.
const MAX_KEPT: usize = 12;
/// Only this many failures are remembered.
const MAX_FAILURES: usize = 16;

pub struct Finds<'a> {
    pub table: &'a Table,
    domain: Domain,
    /// From these numbers on, a formula must be right without exception.
    pub core: Vec<u64>,
    /// The cheapest first.
    pub rules: Vec<Rule>,
    /// The places where formulas have failed. The next one is likely to fail there too.
    pub failures: Vec<usize>,
}

impl<'a> Finds<'a> {
    pub fn new(table: &'a Table) -> Finds<'a> {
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

    pub fn offer(&mut self, formula: Expression) {
        if !self.would_take(formula.bits()) || formula.lower_bound(&self.core).is_none() {
            return;
        }
        let table = self.table;
        let fails = |&place: &usize| {
            let position = table.position(place);
            is_within(position, &self.core) && formula.at(position) != Some(table.values[place])
        };
        let is_kept = |rule: &Rule| matches!(&rule.body, Body::Formula(kept) if *kept == formula);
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

    /// The rule from as early as `formula` holds. The early half of the table must show where that
    /// is. If the rest has further misses, they may go on for ever.
    fn with_start(&self, formula: Expression) -> Option<Rule> {
        let table = self.table;
        let edges = table.cells().filter(|cell| !is_within(cell.0, &self.core));
        let misses = edges.filter(|cell| formula.at(cell.0) != Some(cell.1)).map(|cell| cell.0);
        let (early, late): (Vec<_>, Vec<_>) = misses.partition(|miss| self.domain.is_early(miss));
        let avoids = |from: &[u64], misses: &[&[u64]]| !misses.iter().any(|it| is_within(it, from));
        let starts = table.from.iter().zip(&self.core).map(|(&first, &core)| first..=core);
        let mut starts = starts.multi_cartesian_product();
        let from =
            starts.find(|from| formula.lower_bound(from).is_some() && avoids(from, &early))?;
        let is_late = from.iter().zip(&table.from).any(|(&from, &first)| from > first.max(1));
        if !avoids(&from, &late) || (is_late && formula.bits() > MAX_LATE_FORMULA) {
            return None;
        }
        let start_bits = match is_late {
            true => LATE_START_BITS,
            false => FROM_ONE_BITS * u32::from(from != table.from),
        };
        let bits = FORMULA_BITS + formula.bits() + start_bits;
        Some(Rule { body: Body::Formula(formula), bits, fitted: 0, from })
    }
}
