//! Grundy's game: a move splits a heap into two unequal heaps.
//!
//! A split is worth the XOR of its parts' values, and a heap is worth the mex of its splits. No formula
//! or period is known, so the values are worked out in a table.
//!
//! The heaps 1 and 2 have no move, and are worth 0. The heap 3 splits into 1 and 2, and is worth 1. The
//! heap 4 can only split into 1 and 3, which is worth 0 XOR 1 = 1. So 4 is worth 0, and is lost.

use super::heap_game::{HeapGame, Remains};
use super::{octal, Game};
use crate::games::{Error, Outcome};

/// Tells who wins a single heap. For sums and moves, see [`grundys_game`](super::octal::grundys_game).
///
/// ```
/// # use stone_games::games::{sg::unequal::Table, Outcome};
/// assert_eq!(Table::default().outcome(1222), Ok(Outcome::Lose));
/// ```
#[derive(Debug)]
pub struct Table(HeapGame);

impl Default for Table {
    fn default() -> Table {
        Table(octal::grundys_game())
    }
}

impl Table {
    /// Who wins `heap`. The table grows as far as that: a million heaps take about a second, and
    /// ten million over 15 seconds.
    ///
    /// # Errors
    /// If the heap is above 10⁷.
    pub fn outcome(&mut self, heap: u64) -> Result<Outcome, Error> {
        if heap > 10_000_000 {
            return Err(Error::too_large("a table ends at heap 10000000"));
        }
        self.0.outcome(&heap)
    }

    /// The two heaps that a winning move leaves, or `None` if `heap` is lost.
    ///
    /// # Errors
    /// As for [`outcome`](Self::outcome).
    pub fn winning_move(&mut self, heap: u64) -> Result<Option<(u64, u64)>, Error> {
        self.outcome(heap)?;
        Ok(match self.0.winning_move(&heap)? {
            Some(Remains::Split(smaller, larger)) => Some((smaller, larger)),
            _ => None,
        })
    }
}
