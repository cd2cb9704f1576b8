//! One heap, and a move takes a power of b: 1, b, b², ….
//!
//! Every power is 1 or −1 modulo b + 1, so the larger ones add nothing to the takes 1 and b. If b
//! is odd, every move changes the heap's parity, and that is its Grundy value. If b is even, the
//! remainders modulo b + 1 have the values 0, 1, 0, 1, …, and the last one has 2.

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
