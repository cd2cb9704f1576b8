//! Games on heaps that are solved by a table of Grundy values.
//!
//! A heap's value depends only on smaller heaps, so the table grows from heap 0 as far as
//! the questions need. Once a [`period`] is proved, it answers every `u64` heap at once.

use super::period::{self, Period};
use super::sg::Game;
use super::{Error, Outcome};

/// The largest heap that is tabulated unless [`HeapGame::period_within`] asks for more.
pub const MAX_HEAP: usize = 10_000_000;
/// The most heaps that [`HeapGame::period`] tabulates.
pub const DEFAULT_LIMIT: usize = 25_000_000;
/// The most heaps that [`HeapGame::period_within`] can tabulate.
pub const MAX_LIMIT: usize = 100_000_000;
/// The most steps that a table may take. A step is the work of looking at one move; a
/// vectorised look at four counts as one.
const MAX_STEPS: u64 = 20_000_000_000;
/// The steps spent on finding a period before a heap out of reach is refused.
const TRIAL_STEPS: u64 = 500_000_000;

/// What a family of games knows of itself.
pub(super) trait Family: Send {
    /// Extends `values` to `heaps` entries, and returns the steps that took.
    fn extend(&mut self, values: &mut Vec<u32>, heaps: usize) -> Result<u64, Error>;
    /// Whether a pattern that has held for the first `heaps` heaps holds for ever.
    fn proves(&self, pattern: Period, heaps: usize) -> bool;
    /// The heaps that a move can leave without a split, 0 for none.
    fn takes_from(&self, heap: u64) -> Vec<u64>;
    /// Each total that a move can leave as two heaps, with the most that the smaller can have.
    fn splits_of(&self, heap: u64) -> Vec<(u64, u64)>;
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
/// As a [`Game`], a position is one heap; wrap it in [`Many`](super::sum::Many) for moves in several.
/// A heap is an error if no period turns up and it is above [`MAX_HEAP`], or its table would
/// take more than 2·10¹⁰ steps. [`period_within`](Self::period_within) goes further.
///
/// ```
/// use stone_games::games::{heap_game::Remains, sg::Game, subtraction};
///
/// let mut game = subtraction::game(&[2, 5])?;
/// assert_eq!(game.table(8)?, [0, 0, 1, 1, 0, 2, 1, 0]);
/// assert_eq!(game.period()?.map(|found| found.period), Some(7));
/// assert_eq!(game.grundy(&u64::MAX)?, 0);
/// assert_eq!(game.winning_moves(&12, usize::MAX)?, [Remains::Heap(7)]);
/// # Ok::<(), stone_games::games::Error>(())
/// ```
pub struct HeapGame {
    rules: Box<dyn Family>,
    values: Vec<u32>,
    period: Option<Period>,
    steps: u64,
    progress: Box<dyn FnMut(usize) + Send>,
}

impl HeapGame {
    pub(super) fn new(rules: Box<dyn Family>) -> HeapGame {
        HeapGame { rules, values: Vec::new(), period: None, steps: 0, progress: Box::new(|_| ()) }
    }

    /// Who wins when a move is made in any one of `heaps`.
    pub fn outcome_of_heaps(&mut self, heaps: &[u64]) -> Result<Outcome, Error> {
        self.reach(heaps.iter().fold(0, |largest, &heap| heap.max(largest)))?;
        Ok(Outcome::lose_if(heaps.iter().fold(0, |sum, &heap| sum ^ self.value(heap)) == 0))
    }

    /// The Grundy values of heaps `0..heaps`. A new table past [`MAX_HEAP`] is an error.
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

    /// The period, if one can be proved within [`DEFAULT_LIMIT`] heaps and about 2·10¹⁰ steps.
    pub fn period(&mut self) -> Result<Option<Period>, Error> {
        self.search(DEFAULT_LIMIT, MAX_STEPS)
    }

    /// The period, if one is known already or the first `heaps` heaps prove it, however long
    /// they take. More than [`MAX_LIMIT`] heaps is an error.
    pub fn period_within(&mut self, heaps: usize) -> Result<Option<Period>, Error> {
        if heaps > MAX_LIMIT {
            return Err(Error::too_large("a search ends at 100000000 heaps"));
        }
        self.search(heaps, u64::MAX)
    }

    /// How many heaps the table holds so far.
    pub fn tabulated(&self) -> usize {
        self.values.len()
    }

    /// Has `report` called with the size of the table, every thousand heaps or so.
    pub fn on_progress(&mut self, report: impl FnMut(usize) + Send + 'static) {
        self.progress = Box::new(report);
    }

    /// Whether any move splits a heap.
    pub(super) fn splits(&self) -> bool {
        !self.rules.splits_of(u64::MAX).is_empty()
    }

    /// The heaps that a move can leave without a split.
    pub(super) fn takes_from(&self, heap: u64) -> Vec<u64> {
        self.rules.takes_from(heap)
    }

    /// The value of a heap that the table or the period covers.
    fn value(&self, heap: u64) -> u64 {
        u64::from(match self.period {
            Some(period) if heap >= self.values.len() as u64 => self.values[period.reduce(heap)],
            _ => self.values[heap as usize],
        })
    }

    /// Works until the table or a period covers `heap`.
    fn reach(&mut self, heap: u64) -> Result<(), Error> {
        let last = heap.min(MAX_HEAP as u64) as usize;
        while self.period.is_none() && self.values.len() as u64 <= heap {
            let pace = self.grow(last + 1)?;
            let size = self.values.len();
            let ahead = last.saturating_sub(size) as u64 * pace;
            let too_far = heap > last as u64 || ahead > MAX_STEPS;
            // Looking for a period pays only if many more steps than that lie ahead.
            if too_far || ahead / 2000 > size as u64 {
                self.look_for_period(size);
            }
            // If even a constant table would prove nothing, there is no point in going on.
            let hope = self.rules.proves(Period { preperiod: 0, period: 1 }, last + 1);
            let give_up = !hope || size > last || self.steps > TRIAL_STEPS;
            if too_far && give_up && self.period.is_none() {
                return Err(Error::too_large(
                    "a heap is too large to tabulate, and no period was proved",
                ));
            }
        }
        Ok(())
    }

    fn search(&mut self, heaps: usize, max_steps: u64) -> Result<Option<Period>, Error> {
        while self.period.is_none() {
            self.grow(heaps)?;
            self.look_for_period(heaps.min(self.values.len()));
            if self.values.len() >= heaps || self.steps > max_steps {
                break;
            }
        }
        Ok(self.period)
    }

    /// Grows the table by about a quarter, but not past `heaps`. Returns the steps a heap.
    fn grow(&mut self, heaps: usize) -> Result<u64, Error> {
        let (size, steps) = (self.values.len(), self.steps);
        let goal = heaps.min(size + size / 4 + 256);
        while self.values.len() < goal {
            let next = goal.min(self.values.len() + 1024);
            self.steps += self.rules.extend(&mut self.values, next)?;
            (self.progress)(next);
        }
        Ok((self.steps - steps) / (self.values.len() - size).max(1) as u64)
    }

    fn look_for_period(&mut self, heaps: usize) {
        let proves = |pattern| self.rules.proves(pattern, heaps);
        self.period = period::find(&self.values[..heaps], proves);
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
        let left = self.rules.takes_from(*heap).into_iter();
        let left = left.filter(|&left| self.value(left) == value);
        let mut moves: Vec<Remains> = left.map(Remains::Heap).take(most).collect();
        for (total, max_smaller) in self.rules.splits_of(*heap) {
            let mut last_found = 0;
            for smaller in 1..=max_smaller {
                // With both parts in the periodic part, the splits repeat too. After a whole
                // period without a find, there will be no more.
                let exhausted = self.period.is_some_and(|Period { preperiod, period }| {
                    smaller > last_found.max(preperiod as u64) + period as u64
                });
                if exhausted || moves.len() == most {
                    break;
                }
                if self.value(smaller) ^ self.value(total - smaller) == value {
                    moves.push(Remains::Split(smaller, total - smaller));
                    last_found = smaller;
                }
            }
        }
        Ok(moves)
    }
}

impl std::fmt::Debug for HeapGame {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        formatter.write_str("HeapGame")
    }
}
