//! Subtraction games: a move takes s stones from one heap, for some s in a fixed set.
//!
//! The Grundy value of the heap n is the mex of the values of the heaps n − s. Several heaps are lost
//! when the XOR of their values is 0.
//!
//! Let m be the largest take, and call the values of m heaps in a row a *window*. **If the same window
//! occurs twice, p heaps apart, the values repeat with period p from the first of the two on.**
//!
//! 1. From heap m on, a heap's value depends only on the window just before it.
//! 2. So two equal windows are followed by equal values. Slide both on by one heap, and they are equal
//!    again, and so on for ever.
//! 3. Some window does occur twice. No value is above the number of takes, so there are only finitely
//!    many different windows. But the repeat may come far too late to be found.
//!
//! # An example
//!
//! The takes 2 and 5 give the values 0, 0, 1, 1, 0, 2, 1, 0, 0, 1, 1, 0. Here m = 5, and the window
//! 0, 0, 1, 1, 0 starts at heap 0 and again at heap 7. So the period is 7.

use super::heap_game::{Family, HeapGame, Splits};
use super::{mex, period::Period, Game};
use crate::games::{memory, Error, Move, Outcome};
use itertools::Itertools;

/// The Grundy values of one game, as far as they have been asked for.
///
/// ```
/// use stone_games::games::{sg::subtraction::Table, Move, Outcome};
///
/// let mut s_nim = Table::new(&[5, 2])?;
/// assert_eq!(s_nim.outcome(&[5, 12])?, Outcome::Lose);
/// assert_eq!(s_nim.winning_move(&[5, 6])?, Some(Move { index: 0, to: 3 }));
/// # Ok::<(), stone_games::games::Error>(())
/// ```
#[derive(Debug)]
pub struct Table {
    takes: Vec<u64>,
    game: HeapGame,
}

/// The copy works its values out afresh.
impl Clone for Table {
    fn clone(&self) -> Table {
        Table::new(&self.takes).expect("these takes were accepted before")
    }
}

impl Table {
    /// The game with the given takes, in any order and with any repeats.
    ///
    /// # Errors
    /// If a take is 0.
    pub fn new(takes: &[u64]) -> Result<Table, Error> {
        Ok(Table { takes: takes.to_vec(), game: game(takes)? })
    }

    /// Who wins when a move is made in any one of `heaps`.
    ///
    /// # Errors
    /// As for [`grundy`](Self::grundy).
    pub fn outcome(&mut self, heaps: &[u64]) -> Result<Outcome, Error> {
        self.game.outcome_of_heaps(heaps)
    }

    /// A winning move, as a heap and the stones *left* in it, or `None` if the position is lost.
    ///
    /// # Errors
    /// As for [`grundy`](Self::grundy).
    pub fn winning_move(&mut self, heaps: &[u64]) -> Result<Option<Move>, Error> {
        let mut sum = 0;
        for &heap in heaps {
            sum ^= self.grundy(heap)?;
        }
        for (index, &heap) in heaps.iter().enumerate() {
            for to in self.game.takes_from(heap) {
                if self.grundy(to)? == self.grundy(heap)? ^ sum {
                    return Ok(Some(Move { index, to }));
                }
            }
        }
        Ok(None)
    }

    /// The Grundy value of one heap. A table of n heaps takes O(n · takes).
    ///
    /// # Errors
    /// If the heap is too large to tabulate, and no period turns up.
    #[inline]
    pub fn grundy(&mut self, heap: u64) -> Result<u64, Error> {
        self.game.grundy(&heap)
    }
}

/// The same game as a [`HeapGame`], which can be a part of any sum and can name its period.
///
/// # Errors
/// If a take is 0.
///
/// # Examples
/// ```
/// let mut game = stone_games::games::sg::subtraction::game(&[5, 2])?;
/// assert_eq!(game.period()?.map(|found| found.period), Some(7));
/// # Ok::<(), stone_games::games::Error>(())
/// ```
pub fn game(takes: &[u64]) -> Result<HeapGame, Error> {
    Ok(HeapGame::new(Box::new(Subtraction::new(takes)?)))
}

/// How many heaps are worked on at once.
const BLOCK: usize = 32;

struct Subtraction {
    /// Ascending.
    takes: Vec<u64>,
    /// `bits[heap + BLOCK]` is `1 << value`, or 0 if that does not fit. The first `BLOCK` entries are
    /// 0, so that a take which is larger than the heap adds no bit.
    bits: Vec<u32>,
}

impl Subtraction {
    fn new(takes: &[u64]) -> Result<Subtraction, Error> {
        if takes.contains(&0) {
            return Err(Error::impossible("a move must take at least 1"));
        }
        let takes = takes.iter().copied().sorted_unstable().dedup().collect();
        Ok(Subtraction { takes, bits: vec![0; BLOCK] })
    }

    /// The rule: the value of the heap that comes after `values`.
    fn next_value(&self, values: &[u32]) -> u32 {
        let heap = values.len();
        let takes = self.takes_below(heap as u64 + 1).iter();
        mex(takes.map(|&take| values[heap - take as usize].into())) as u32
    }

    /// About how many steps one heap takes, in a table of `heaps`.
    fn pace(&self, heaps: u64) -> u64 {
        self.takes_below(heaps).len() as u64 / 4 + 16
    }

    fn takes_below(&self, limit: u64) -> &[u64] {
        &self.takes[..self.takes.partition_point(|&take| take < limit)]
    }
}

impl Family for Subtraction {
    /// Whether `pattern`, which holds for the first `heaps` heaps, has repeated a whole window.
    fn proves(&self, pattern: Period, heaps: usize) -> bool {
        let repeated = heaps - pattern.preperiod - pattern.period;
        repeated as u64 >= *self.takes.last().unwrap_or(&0)
    }

    /// A fast form of `next_value`. Each value v that is one move away sets bit v of a `u32`, and the
    /// lowest bit that stays 0 is the mex. If all 32 bits are set, `next_value` itself is used.
    fn extend(&mut self, values: &mut Vec<u32>, heaps: usize) -> Result<u64, Error> {
        memory::reserve(&mut self.bits, heaps - values.len())?;
        let pace = self.pace(heaps as u64);
        let mut steps = (heaps - values.len()) as u64 * pace;
        let short = self.takes_below(BLOCK as u64).len();
        for start in (values.len()..heaps).step_by(BLOCK) {
            // A take of `BLOCK` or more leads from any heap of this block to an earlier block, whose
            // values are known. So it is applied to all these heaps at once.
            let mut sets: [u32; BLOCK] = [0; BLOCK];
            for &take in &self.takes_below((start + BLOCK) as u64)[short..] {
                let earlier = &self.bits[start + BLOCK - take as usize..][..BLOCK];
                sets.iter_mut().zip(earlier).for_each(|(set, bit)| *set |= bit);
            }
            // A shorter take may stay within the block, so those go heap by heap.
            for (heap, mut set) in (start..heaps).zip(sets) {
                for &take in &self.takes[..short] {
                    set |= self.bits[heap + BLOCK - take as usize];
                }
                let mut value = set.trailing_ones();
                if set == u32::MAX {
                    value = self.next_value(values);
                    steps += 4 * pace;
                }
                values.push(value);
                self.bits.push(1u32.checked_shl(value).unwrap_or(0));
            }
        }
        Ok(steps)
    }

    fn takes_from(&self, heap: u64) -> Vec<u64> {
        self.takes.iter().map_while(|&take| heap.checked_sub(take)).collect()
    }

    fn splits_of(&self, _heap: u64) -> Vec<Splits> {
        Vec::new()
    }
}
