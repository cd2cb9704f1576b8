//! One heap, and a move takes L to R stones.
//!
//! **The Grundy value of the heap n is ⌊r / L⌋, where r = n mod (L + R).** In other words, cut the
//! remainders into *blocks* of L in a row, and number the blocks from 0. A heap's value is the number
//! of its block. The three steps show that this number is the mex of those one move away.
//!
//! 1. A heap below L has no move, and lies in block 0.
//! 2. No move stays in its block. Taking t ≤ r stones leaves the remainder r − t, which is at least L
//!    lower. Taking t > r leaves r − t + L + R, which is at least L higher, because t ≤ R.
//! 3. Some move reaches each earlier block. If there is one, then r ≥ L, and the takes leave every
//!    remainder from max(r − R, 0) to r − L. The first of these is below L, and so in block 0. The last
//!    is in the block just before that of r.
//!
//! # An example
//!
//! With L = 3 and R = 14, the heap 24 has r = 24 mod 17 = 7, and so the value ⌊7 / 3⌋ = 2. Taking 5, 6
//! or 7 wins, because it leaves the remainder 2, 1 or 0, which is in block 0.

use crate::games::sg::{period::Period, Game};
use crate::games::{memory, Error};
use std::convert::TryInto;

/// The rules. As a [`Game`], a position is a heap and a move is the heap it leaves.
///
/// ```
/// use stone_games::games::{bash::range::Takes, sg::Game};
///
/// let mut game = Takes::new(3, 14)?;
/// assert_eq!(game.grundy(&24)?, 2);
/// assert_eq!(game.winning_moves(&24, usize::MAX)?, [17, 18, 19]);
/// # Ok::<(), stone_games::games::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Takes {
    min: u64,
    max: u64,
}

impl Takes {
    /// The game in which a move takes `min` to `max` stones.
    ///
    /// # Errors
    /// Unless 1 ≤ `min` ≤ `max`.
    pub fn new(min: u64, max: u64) -> Result<Takes, Error> {
        if min == 0 || min > max {
            return Err(Error::impossible("the least take must be from 1 to the largest"));
        }
        Ok(Takes { min, max })
    }

    /// The heaps one move from `heap` that have the Grundy value `value`, ascending, one at a time.
    pub fn each_move_to(self, heap: u64, value: u64) -> impl Iterator<Item = u64> {
        // In 128 bits, nothing below can overflow.
        let [heap, value, min, max] = [heap, value, self.min, self.max].map(u128::from);
        // The remainders that have this value.
        let round = min + max;
        let block = round.min(value * min)..round.min((value + 1) * min);
        // The moves leave the heaps `first..end`. Those are fewer than `round`, so they lie in at most
        // two rounds of the remainders. Keep what lies in the block of either round.
        let first = heap.saturating_sub(max);
        let end = (heap + 1).saturating_sub(min);
        let start = first - first % round;
        let within = |start: u128| first.max(start + block.start)..end.min(start + block.end);
        within(start).chain(within(start + round)).map(|left| left as u64)
    }

    /// The period of the Grundy values, or `None` if it does not fit in `usize`.
    pub fn period(self) -> Option<Period> {
        let round = self.min.checked_add(self.max)?;
        Some(Period { preperiod: 0, period: round.try_into().ok()? })
    }
}

impl Game for Takes {
    type Position = u64;
    type Move = u64;

    fn grundy(&mut self, &heap: &u64) -> Result<u64, Error> {
        // If L + R overflows, it is above every heap.
        let remainder = self.min.checked_add(self.max).map_or(heap, |round| heap % round);
        Ok(remainder / self.min)
    }

    fn moves_to(&mut self, heap: &u64, value: u64, most: usize) -> Result<Vec<u64>, Error> {
        memory::collect(self.each_move_to(*heap, value).take(most))
    }
}
