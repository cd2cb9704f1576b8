//! Subtraction games: a move takes s stones from a heap, for some s in a fixed set.
//!
//! A heap's Grundy value is the mex of the values s below it. With m the largest take, the
//! last m values thus fix the next one. So as soon as a run of m values comes round again,
//! all that follows repeats: that proves a period. Every such game has one, but it can be
//! far too long to find.

use super::heap_game::{Family, HeapGame};
use super::period::Period;
use super::sg::mex;
use super::Error;

/// The game with the given takes, in any order and with any repeats. A take of 0 is an
/// error. A table of n heaps takes O(n · takes).
///
/// ```
/// use stone_games::games::{sg::Game, subtraction, sum::Many, Outcome};
///
/// let mut s_nim = Many(subtraction::game(&[5, 2])?);
/// assert_eq!(s_nim.outcome(&vec![5, 12])?, Outcome::Lose);
/// # Ok::<(), stone_games::games::Error>(())
/// ```
pub fn game(takes: &[u64]) -> Result<HeapGame, Error> {
    // A heap sort, because `sort` would add 8 KB to the C export.
    let mut takes = std::collections::BinaryHeap::from(takes.to_vec()).into_sorted_vec();
    takes.dedup();
    if takes.first() == Some(&0) {
        return Err(Error::impossible("a move must take at least 1"));
    }
    let bits = vec![0; BLOCK];
    Ok(HeapGame::new(Box::new(Subtraction { takes, bits })))
}

/// How many heaps are worked on at once.
const BLOCK: usize = 32;

struct Subtraction {
    /// Ascending.
    takes: Vec<u64>,
    /// `1 << value` for each heap, or 0 if that does not fit, after `BLOCK` zeros that stand
    /// for heaps below 0. OR-ing these gives a heap's options as a set.
    bits: Vec<u32>,
}

impl Subtraction {
    fn takes_below(&self, limit: usize) -> &[u64] {
        &self.takes[..self.takes.partition_point(|&take| take < limit as u64)]
    }
}

impl Family for Subtraction {
    fn extend(&mut self, values: &mut Vec<u32>, heaps: usize) -> Result<u64, Error> {
        let pace = self.takes_below(heaps).len() as u64 / 4 + 16;
        let mut steps = (heaps - values.len()) as u64 * pace;
        let short = self.takes_below(BLOCK).len();
        for start in (values.len()..heaps).step_by(BLOCK) {
            // A take of BLOCK or more leaves the block, so it serves all its heaps in one
            // pass, which the compiler vectorises.
            let mut options = [0; BLOCK];
            for &take in &self.takes_below(start + BLOCK)[short..] {
                let earlier = &self.bits[start + BLOCK - take as usize..][..BLOCK];
                for (set, bit) in options.iter_mut().zip(earlier) {
                    *set |= bit;
                }
            }
            for (heap, mut set) in (start..heaps).zip(options) {
                for &take in &self.takes[..short] {
                    set |= self.bits[heap + BLOCK - take as usize];
                }
                let mut value = set.trailing_ones();
                if value == u32::BITS {
                    // Too large for the bits: use the definition.
                    let takes = self.takes_below(heap + 1).iter();
                    steps += 4 * pace;
                    value = mex(takes.map(|&take| values[heap - take as usize].into())) as u32;
                }
                values.push(value);
                self.bits.push(!set & set.wrapping_add(1));
            }
        }
        Ok(steps)
    }

    fn proves(&self, pattern: Period, heaps: usize) -> bool {
        let repeated = heaps - pattern.preperiod - pattern.period;
        repeated as u64 >= *self.takes.last().unwrap_or(&0)
    }

    fn takes_from(&self, heap: u64) -> Vec<u64> {
        let left = self.takes.iter().map_while(|&take| heap.checked_sub(take));
        left.collect()
    }

    fn splits_of(&self, _heap: u64) -> Vec<(u64, u64)> {
        Vec::new()
    }
}
