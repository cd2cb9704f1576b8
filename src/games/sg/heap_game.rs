//! Games on heaps that are solved by a table of Grundy values.
//!
//! The table grows from heap 0 as far as the questions need. Once a [`period`] is
//! proved, it answers every `u64` heap at once.

use super::budget::Budget;
use super::period::{self, Period};
use super::Game;
use crate::games::{memory, Error, Outcome};

pub use super::budget::{DEFAULT_LIMIT, MAX_HEAP, MAX_LIMIT};

/// What the table needs from a kind of game: the subtraction games, or the octal games.
pub(super) trait Family: Send {
    /// Extends `values` to `heaps` entries, and returns the steps that took.
    fn extend(&mut self, values: &mut Vec<u32>, heaps: usize) -> Result<u64, Error>;
    /// Whether a pattern that has held for the first `heaps` heaps holds for ever.
    fn proves(&self, pattern: Period, heaps: usize) -> bool;
    /// The heaps that a move can leave without a split. A 0 means that it leaves nothing.
    fn takes_from(&self, heap: u64) -> Vec<u64>;
    /// The ways in which a move can leave two heaps.
    fn splits_of(&self, heap: u64) -> Vec<Splits>;
}

/// The splits of `total` stones whose smaller part has 1 to `max_smaller` stones.
pub(super) struct Splits {
    pub(super) total: u64,
    pub(super) max_smaller: u64,
}

/// What a move leaves of a heap.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Remains {
    /// One heap, which may be empty.
    Heap(u64),
    /// Two heaps that are not empty, the smaller first.
    Split(u64, u64),
}

/// A [`subtraction`](super::subtraction) or [`octal`](super::octal) game with its table.
///
/// As a [`Game`], a position is one heap; [`Many`](super::sum::Many) plays several.
/// A heap is *out of reach* if no period turns up and it is above [`MAX_HEAP`], or its table would
/// take more than 2·10¹⁰ steps. [`period_within`](Self::period_within) goes further.
///
/// ```
/// use stone_games::games::sg::{heap_game::Remains, subtraction, Game};
///
/// let mut game = subtraction::game(&[2, 5])?;
/// assert_eq!(game.table(8)?, [0, 0, 1, 1, 0, 2, 1, 0]);
/// assert_eq!(game.period()?.map(|found| found.period), Some(7));
/// assert_eq!(game.grundy(&u64::MAX)?, 0);
/// assert_eq!(game.winning_moves(&12, usize::MAX)?, [Remains::Heap(7)]);
/// # Ok::<(), stone_games::games::Error>(())
/// ```
pub struct HeapGame {
    family: Box<dyn Family>,
    values: Vec<u32>,
    period: Option<Period>,
    budget: Budget,
    /// Is called with the size of the table as that grows.
    progress: Option<Box<dyn FnMut(usize) + Send>>,
}

impl HeapGame {
    pub(super) fn new(family: Box<dyn Family>) -> HeapGame {
        HeapGame {
            family,
            values: Vec::new(),
            period: None,
            budget: Budget::default(),
            progress: None,
        }
    }

    /// Who wins when a move is made in any one of `heaps`.
    ///
    /// # Errors
    /// If a heap is out of reach.
    pub fn outcome_of_heaps(&mut self, heaps: &[u64]) -> Result<Outcome, Error> {
        let largest = heaps.iter().fold(0, |largest, &heap| heap.max(largest));
        self.reach(largest)?;
        let sum = heaps.iter().fold(0, |sum, &heap| sum ^ self.value(heap));
        Ok(Outcome::lose_if(sum == 0))
    }

    /// The Grundy values of heaps `0..heaps`.
    ///
    /// # Errors
    /// If the last heap is out of reach, or the table would have to grow past [`MAX_HEAP`].
    pub fn table(&mut self, heaps: usize) -> Result<&[u32], Error> {
        if heaps > self.values.len().max(MAX_HEAP + 1) {
            return Err(Error::too_large("a table ends at heap 10000000"));
        }
        if let Some(last) = heaps.checked_sub(1) {
            self.reach(last as u64)?;
        }
        if let Some(Period { period, .. }) = self.period {
            for heap in self.values.len()..heaps {
                self.values.push(self.values[heap - period]);
            }
        }
        Ok(&self.values[..heaps])
    }

    /// The moves from `heap` that leave the Grundy value `value`, one at a time.
    ///
    /// # Errors
    /// If the table does not cover the heap yet. Ask for its Grundy value first.
    pub fn each_move_to(
        &self,
        heap: u64,
        value: u64,
    ) -> Result<impl Iterator<Item = Remains> + '_, Error> {
        if !self.covers(heap) {
            return Err(Error::too_large("the heap is not in the table yet"));
        }
        let takes =
            self.takes_from(heap).into_iter().filter(move |&left| self.value(left) == value);
        let splits = self.family.splits_of(heap).into_iter();
        Ok(takes.map(Remains::Heap).chain(splits.flat_map(move |all| self.splits_to(all, value))))
    }

    /// Those of `splits` that have the Grundy value `value`, by ascending smaller part.
    fn splits_to(&self, splits: Splits, value: u64) -> impl Iterator<Item = Remains> + '_ {
        let Splits { total, max_smaller } = splits;
        let mut latest: u64 = 0;
        std::iter::from_fn(move || {
            // Once both parts are past the preperiod, the values of the splits repeat too. So if a whole
            // period of them has no match, no later split has.
            let end = self.period.map_or(max_smaller, |Period { preperiod, period }| {
                max_smaller.min(latest.max(preperiod as u64) + period as u64)
            });
            let fits = |&part: &u64| self.value(part) ^ self.value(total - part) == value;
            latest = (latest + 1..=end).find(fits)?;
            Some(Remains::Split(latest, total - latest))
        })
    }

    /// Every move from `heap`, one at a time. This needs no table.
    pub fn moves(&self, heap: u64) -> impl Iterator<Item = Remains> {
        let splits =
            self.family.splits_of(heap).into_iter().flat_map(|Splits { total, max_smaller }| {
                (1..=max_smaller).map(move |part| Remains::Split(part, total - part))
            });
        self.takes_from(heap).into_iter().map(Remains::Heap).chain(splits)
    }

    /// Whether one move can turn `heap` into `remains`.
    pub fn allows(&self, heap: u64, remains: Remains) -> bool {
        match remains {
            Remains::Heap(left) => self.takes_from(heap).contains(&left),
            Remains::Split(a, b) => {
                let fits = |all: &Splits| (1..=all.max_smaller).contains(&a) && b == all.total - a;
                self.family.splits_of(heap).iter().any(fits)
            }
        }
    }

    /// Whether any move splits a heap.
    pub(super) fn splits(&self) -> bool {
        !self.family.splits_of(u64::MAX).is_empty()
    }

    /// The heaps that a move can leave without a split.
    pub(super) fn takes_from(&self, heap: u64) -> Vec<u64> {
        self.family.takes_from(heap)
    }
}

impl Game for HeapGame {
    type Position = u64;
    type Move = Remains;

    fn grundy(&mut self, heap: &u64) -> Result<u64, Error> {
        self.reach(*heap)?;
        Ok(self.value(*heap))
    }

    fn moves_to(&mut self, heap: &u64, value: u64, most: usize) -> Result<Vec<Remains>, Error> {
        self.reach(*heap)?;
        memory::collect(self.each_move_to(*heap, value)?.take(most))
    }
}

/// The search for a period.
impl HeapGame {
    /// The period, if one can be proved within [`DEFAULT_LIMIT`] heaps and about 2·10¹⁰ steps.
    ///
    /// # Errors
    /// If memory runs out, or an octal game has a value above 65,535.
    pub fn period(&mut self) -> Result<Option<Period>, Error> {
        if !self.could_prove_within(DEFAULT_LIMIT) {
            return Ok(self.period);
        }
        self.search(DEFAULT_LIMIT, Budget::is_spent)
    }

    /// The period, if one is known already or the first `heaps` heaps prove it, however long
    /// they take. If there is none, those heaps are in the table afterwards.
    ///
    /// # Errors
    /// If `heaps` is above [`MAX_LIMIT`], and as for [`period`](Self::period).
    pub fn period_within(&mut self, heaps: usize) -> Result<Option<Period>, Error> {
        if heaps > MAX_LIMIT {
            return Err(Error::too_large("a search ends at 100000000 heaps"));
        }
        self.search(heaps, |_| false)
    }

    /// Whether `heaps` heaps could prove a period in the easiest case, where all values are equal.
    pub fn could_prove_within(&self, heaps: usize) -> bool {
        heaps > 0 && self.family.proves(Period { preperiod: 0, period: 1 }, heaps)
    }

    /// How many heaps the table holds so far.
    pub fn tabulated(&self) -> usize {
        self.values.len()
    }

    /// From now on, calls `report` with the size of the table, every thousand heaps or so.
    pub fn on_progress(&mut self, report: impl FnMut(usize) + Send + 'static) {
        self.progress = Some(Box::new(report));
    }

    /// Grows the table until it proves a period, or has `heaps` heaps, or `stop` says so.
    fn search(&mut self, heaps: usize, stop: fn(&Budget) -> bool) -> Result<Option<Period>, Error> {
        loop {
            self.look_for_period(heaps.min(self.values.len()))?;
            if self.period.is_some() || self.values.len() >= heaps || stop(&self.budget) {
                return Ok(self.period);
            }
            self.grow(heaps)?;
        }
    }
}

/// How the table grows.
impl HeapGame {
    /// Whether the value of `heap` is known, from the table or from the period.
    #[inline]
    fn covers(&self, heap: u64) -> bool {
        heap < self.values.len() as u64 || self.period.is_some()
    }

    /// The value of a heap that is covered.
    #[inline]
    fn value(&self, heap: u64) -> u64 {
        u64::from(match self.period {
            Some(period) if heap >= self.values.len() as u64 => self.values[period.reduce(heap)],
            _ => self.values[heap as usize],
        })
    }

    /// Works until the table or a period covers `heap`.
    fn reach(&mut self, heap: u64) -> Result<(), Error> {
        // Grow by at least a sixteenth, so that asking for 1, 2, 3, … does not add one heap at a time.
        let goal = heap.max(self.values.len() as u64 * 17 / 16).min(MAX_HEAP as u64) as usize + 1;
        while !self.covers(heap) {
            let size = self.values.len();
            if self.budget.favours_period(size, heap) {
                self.look_for_period(size)?;
            }
            if self.period.is_none() {
                self.budget.allow(size, heap, self.could_prove_within(goal))?;
                self.grow(goal)?;
            }
        }
        Ok(())
    }

    /// Grows the table by about a quarter, but not past `heaps`.
    fn grow(&mut self, heaps: usize) -> Result<(), Error> {
        let size = self.values.len();
        let goal = heaps.min(size + size / 4 + 256);
        memory::reserve(&mut self.values, goal - size)?;
        let mut steps = 0;
        while self.values.len() < goal {
            let next = goal.min(self.values.len() + 1024);
            steps += self.family.extend(&mut self.values, next)?;
            if let Some(report) = &mut self.progress {
                report(next);
            }
        }
        self.budget.spend(steps, goal - size);
        Ok(())
    }

    fn look_for_period(&mut self, heaps: usize) -> Result<(), Error> {
        if self.period.is_none() && heaps > self.budget.examined {
            let proves = |pattern: Period| self.family.proves(pattern, heaps);
            self.period = period::find(&self.values[..heaps], proves)?;
            self.budget.examined = heaps;
        }
        Ok(())
    }
}

impl std::fmt::Debug for HeapGame {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        formatter.write_str("HeapGame")
    }
}
