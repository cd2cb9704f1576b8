//! One heap, and a move takes a power of b: 1, b, b², ….
//!
//! **If b is odd, the Grundy value of the heap n is n mod 2. If b is even, let r = n mod (b + 1). The
//! value is then 2 if r = b, and otherwise r mod 2.**
//!
//! If b is odd, every take is odd. So every move leads from an even heap to an odd one, or the other
//! way round. If b is even, write the remainders 0, 1, …, b round a circle, so that b is next to 0.
//! Their values are 0, 1, 0, 1, …, 0, 1, 2.
//!
//! 1. Modulo b + 1, the number b is −1, so every power of b is 1 or −1. A move thus goes to a neighbour
//!    on the circle.
//! 2. Neighbours have different values, so no move keeps the value.
//! 3. Some move reaches each smaller value. From an odd remainder, taking 1 reaches the value 0. From
//!    the remainder b, taking 1 reaches the value 1, and taking b reaches 0.
//!
//! With b = 2 the values are 0, 1, 2, 0, 1, 2, …. From 10, taking 1 or 4 leaves a multiple
//! of 3, and wins.

use crate::games::sg::{period::Period, Game};
use crate::games::Error;
use std::convert::TryInto;

/// The rules. As a [`Game`], a position is a heap and a move is the heap it leaves.
///
/// ```
/// use stone_games::games::{bash::powers::Powers, sg::Game};
///
/// assert_eq!(Powers::new(2)?.winning_moves(&10, usize::MAX)?, [9, 6]);
/// # Ok::<(), stone_games::games::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Powers {
    base: u64,
}

impl Powers {
    /// The game in which a move takes a power of `base`.
    ///
    /// # Errors
    /// If `base` is below 2.
    pub fn new(base: u64) -> Result<Powers, Error> {
        if base < 2 {
            return Err(Error::impossible("the base must be at least 2"));
        }
        Ok(Powers { base })
    }

    /// The takes that fit in `u64`, ascending.
    pub fn takes(self) -> impl Iterator<Item = u64> {
        std::iter::successors(Some(1), move |take: &u64| take.checked_mul(self.base))
    }

    /// The period of the Grundy values, or `None` if it does not fit in `usize`.
    pub fn period(self) -> Option<Period> {
        Some(Period { preperiod: 0, period: self.round().try_into().ok()? })
    }

    /// After how many heaps the values repeat.
    fn round(self) -> u64 {
        if self.base % 2 == 1 {
            2
        } else {
            self.base + 1
        }
    }

    fn value(self, heap: u64) -> u64 {
        let remainder = heap % self.round();
        if remainder == self.base {
            2
        } else {
            remainder % 2
        }
    }
}

impl Game for Powers {
    type Position = u64;
    type Move = u64;

    fn grundy(&mut self, heap: &u64) -> Result<u64, Error> {
        Ok(self.value(*heap))
    }

    fn moves_to(&mut self, heap: &u64, value: u64, most: usize) -> Result<Vec<u64>, Error> {
        let left = self.takes().map_while(|take| heap.checked_sub(take));
        Ok(left.filter(|&left| self.value(left) == value).take(most).collect())
    }
}
