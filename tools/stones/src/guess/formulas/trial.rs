//! Holds the formulas that fit a few samples against the whole table, and keeps the cheapest.

use super::shape::{Comparison, Formula, Shape};
use crate::guess::choice::{Rule, RIVAL};
use crate::guess::table::{Index, Table};
use crate::guess::write;
use anyhow::{ensure, Context};
use itertools::Itertools;
use stone_games::games::sg::guess::evidence::{Claim, MARGIN};
use stone_games::games::sg::guess::near;

/// The half bits of choosing a formula over another kind of rule, of an exception, of leaving out the
/// index 0, and of leaving out more.
const KIND: u32 = 4;
const EXCEPTION: u32 = 6;
const FROM_ONE: u32 = 6;
const LATE_START: u32 = 24;
const MAX_EXCEPTIONS: usize = 4;
/// A dearer formula may leave out no more than the index 0.
const MAX_PATCHED: u32 = 40;
/// Nor may a dearer comparison be one of several.
const MAX_PART: u32 = 48;
/// For single heaps, whose sums have confirmed them, a formula of this cost needs only this many values.
const PLAIN: u32 = 22;
const MIN_HEAPS: usize = 6;
/// Most formulas that fit are the same one, written another way, so only this many are kept.
const MAX_KEPT: usize = 12;

pub struct Trial<'a> {
    table: &'a Table,
    /// From this index on, a formula must be right without exception.
    pub core: Vec<u64>,
    /// The half bits of the cheapest rule so far, of any kind.
    least: Option<u32>,
    /// With their half bits, ascending.
    kept: Vec<(u32, Formula)>,
    /// Where the latest formula failed. The next one is likely to fail there too.
    stumbling_block: usize,
}

pub fn is_within(index: &Index, from: &Index) -> bool {
    index.iter().zip(from).all(|(number, least)| number >= least)
}

impl<'a> Trial<'a> {
    pub fn new(table: &'a Table, to_beat: Option<u64>) -> Trial<'a> {
        let least = to_beat.map(|bits| 2 * bits.min(1000) as u32);
        Trial { table, core: table.from.clone(), least, kept: Vec::new(), stumbling_block: 0 }
    }

    pub fn has_rule(&self) -> bool {
        self.least.is_some()
    }

    /// Whether a formula of this cost could be the best, or a rival to it.
    #[inline]
    pub fn would_take(&self, halves: u32) -> bool {
        self.least.is_none_or(|least| halves + KIND <= least + 2 * RIVAL as u32)
            && self.kept.get(MAX_KEPT - 1).is_none_or(|last| halves + KIND < last.0)
    }

    pub fn offer(&mut self, halves: u32, shape: impl FnOnce() -> Shape) {
        if !self.would_take(halves) {
            return;
        }
        let shape = shape();
        if self.holds_within(|index, value| shape.at(index) == Some(value)) {
            let (extra, formula) = self.with_edges(shape);
            if extra > FROM_ONE && halves > MAX_PATCHED {
                return;
            }
            let halves = halves + KIND + extra;
            self.least = Some(self.least.map_or(halves, |least| least.min(halves)));
            let place = self.kept.partition_point(|kept| kept.0 <= halves);
            self.kept.insert(place, (halves, formula));
            self.kept.truncate(MAX_KEPT);
        }
    }

    /// What `shape` needs before the core, and the half bits of that: a few early exceptions, or else
    /// a later start.
    fn with_edges(&self, shape: Shape) -> (u32, Formula) {
        let Trial { table, ref core, .. } = *self;
        let edges = table.cells().filter(|cell| !is_within(cell.0, core));
        let misses = edges.filter(|&(index, value)| shape.at(index) != Some(value)).collect_vec();
        let is_total = |from: &Index| shape.expressions().iter().all(|it| it.least(from).is_some());
        let is_early =
            |index: &Index| index.iter().zip(core).all(|(at, core)| *at <= core.saturating_add(2));
        if is_total(&table.from)
            && misses.len() <= MAX_EXCEPTIONS
            && misses.iter().all(|it| is_early(it.0))
        {
            let exceptions = misses.iter().map(|&(index, value)| (index.to_vec(), value)).collect();
            return (
                EXCEPTION * misses.len() as u32,
                Formula { shape, from: table.from.clone(), exceptions },
            );
        }
        let starts = table.from.iter().zip(core).map(|(&from, &core)| from..=core);
        let mut starts = starts.multi_cartesian_product();
        let from =
            starts.find(|from| is_total(from) && !misses.iter().any(|it| is_within(it.0, from)));
        let from = from.unwrap_or(core.clone());
        let is_late = from.iter().zip(&table.from).any(|(&from, &first)| from > first.max(1));
        (
            if is_late { LATE_START } else { FROM_ONE },
            Formula { shape, from, exceptions: Vec::new() },
        )
    }

    /// Whether `comparison` holds at every position that `is_won`, or else at every lost one.
    pub fn always_holds(&mut self, comparison: &Comparison, is_won: bool) -> bool {
        self.holds_within(|index, value| {
            (value != 0) != is_won || comparison.holds(index) == Some(true)
        })
    }

    fn holds_within(&mut self, is_right: impl Fn(&Index, i128) -> bool) -> bool {
        let Trial { table, ref core, .. } = *self;
        let failure =
            [self.stumbling_block].into_iter().chain(0..table.values.len()).find(|&place| {
                is_within(table.index(place), core)
                    && !is_right(table.index(place), table.values[place])
            });
        self.stumbling_block = failure.unwrap_or(self.stumbling_block);
        failure.is_none()
    }

    /// The formulas, if the cheapest has enough evidence.
    pub fn rules(self) -> Vec<Rule> {
        let table = self.table;
        let rule = |(halves, formula): (u32, Formula)| Rule {
            bits: u64::from(halves / 2),
            words: write::formula::words(&formula, table),
            rust: write::formula::rust(&formula, table),
            from: formula.from.clone(),
            confirmed: table.cells().filter(|cell| is_within(cell.0, &formula.from)).count()
                - formula.exceptions.len(),
            fitted: formula.exceptions.len(),
            at: Box::new(move |index| {
                ensure!(is_within(index, &formula.from), "that index is before the first");
                let exception = formula.exceptions.iter().find(|cell| cell.0 == index);
                let value = exception.map(|cell| cell.1).or(formula.shape.at(index));
                value.context("a value on the way overflows")
            }),
        };
        match self.kept.first().is_some_and(|(halves, formula)| convinces(table, *halves, formula))
        {
            true => self.kept.into_iter().map(rule).collect(),
            false => Vec::new(),
        }
    }
}

fn convinces(table: &Table, halves: u32, formula: &Formula) -> bool {
    let has_evidence = |halves: u32, is_open: &dyn Fn(&Index) -> bool| {
        let values = table.cells().filter(|cell| is_open(cell.0)).map(|cell| cell.1).collect_vec();
        // It must also do clearly better than a period with a list of exceptions.
        let near = if table.form.is_list() { None } else { near::find(&values) };
        let rival = near.map_or(0, |near| near.surplus + MARGIN);
        Claim { choices: halves / 2, ..Claim::default() }.surplus(&values) >= Some(rival)
    };
    // Each comparison must earn its place, at the positions that another leaves open.
    let earns = |one: &Comparison, other: &Comparison, open: bool| {
        one.halves() <= MAX_PART
            && has_evidence(one.halves(), &|index| other.holds(index) == Some(open))
    };
    let each_earns = match &formula.shape {
        Shape::LostWhenAll(all) | Shape::LostWhenAny(all) if all.len() == 2 => {
            let open = matches!(formula.shape, Shape::LostWhenAll(_));
            earns(&all[0], &all[1], open) && earns(&all[1], &all[0], open)
        }
        Shape::Cases(all) => earns(&all[1], &all[0], true) || earns(&all[2], &all[0], false),
        _ => true,
    };
    let is_plain = table.is_of_heaps && halves <= PLAIN && table.values.len() >= MIN_HEAPS;
    is_plain || (each_earns && has_evidence(halves, &|index| is_within(index, &formula.from)))
}
