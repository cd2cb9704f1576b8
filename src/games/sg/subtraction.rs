//! Subtraction games: a move takes s stones from a heap, for some s in a fixed set.
//!
//! A heap's Grundy value is the mex of the values s below it. With m the largest take, the
//! last m values thus fix the next one. So as soon as a run of m values comes round again,
//! all that follows repeats: that proves a period. Every such game has one, but it can be
//! far too long to find.

use super::heap_game::{Family, HeapGame, Splits};
use super::period::Period;
use crate::games::{memory, Error};

/// The game with the given takes, in any order and with any repeats. A table of n heaps
/// takes O(n · takes).
///
/// # Errors
/// If a take is 0.
///
/// # Examples
/// ```
/// use stone_games::games::{sg::{subtraction, sum::Many}, Outcome};
///
/// let mut s_nim = Many(subtraction::game(&[5, 2])?);
/// assert_eq!(s_nim.outcome_of(&[5, 12])?, Outcome::Lose);
/// # Ok::<(), stone_games::games::Error>(())
/// ```
pub fn game(takes: &[u64]) -> Result<HeapGame, Error> {
    let mut takes = takes.to_vec();
    takes.sort_unstable();
    takes.dedup();
    if takes.first() == Some(&0) {
        return Err(Error::impossible("a move must take at least 1"));
    }
    let (bits, seen_at) = (vec![0; BLOCK], vec![0; takes.len() + 1]);
    Ok(HeapGame::new(Box::new(Subtraction { takes, bits, seen_at })))
}

/// How many heaps are worked on at once.
const BLOCK: usize = 32;

struct Subtraction {
    /// Ascending.
    takes: Vec<u64>,
    /// `1 << value` for each heap, or 0 if that does not fit, after `BLOCK` zeros that stand
    /// for heaps below 0. OR-ing these gives a heap's options as a set.
    bits: Vec<u32>,
    /// For each value, the last heap that was seen to have it as an option.
    seen_at: Vec<usize>,
}

impl Family for Subtraction {
    fn extend(&mut self, values: &mut Vec<u32>, heaps: usize) -> Result<u64, Error> {
        let Subtraction { takes, bits, seen_at } = self;
        memory::reserve(bits, heaps - values.len())?;
        let below = |limit: usize| &takes[..takes.partition_point(|&take| take < limit as u64)];
        let (short, pace) = (below(BLOCK), below(heaps).len() as u64 / 4 + 16);
        let mut steps = (heaps - values.len()) as u64 * pace;
        for start in (values.len()..heaps).step_by(BLOCK) {
            // A take of BLOCK or more leaves the block, so it serves all its heaps in one
            // pass, which the compiler vectorises.
            let (usable, mut options) = (below(start + BLOCK), [0; BLOCK]);
            for &take in &usable[short.len()..] {
                let earlier = &bits[start + BLOCK - take as usize..][..BLOCK];
                options.iter_mut().zip(earlier).for_each(|(set, bit)| *set |= bit);
            }
            for (heap, mut set) in (start..heaps).zip(options) {
                short.iter().for_each(|&take| set |= bits[heap + BLOCK - take as usize]);
                let mut value = set.trailing_ones() as usize;
                if set == u32::MAX {
                    // The bits are full, so find the rest of the mex by the definition.
                    let option = |&take: &u64| values.get(heap.wrapping_sub(take as usize));
                    usable.iter().map_while(option).for_each(|&seen| seen_at[seen as usize] = heap);
                    value += seen_at[value..].iter().take_while(|&&at| at == heap).count();
                    steps += 4 * pace;
                }
                values.push(value as u32);
                bits.push(!set & set.wrapping_add(1));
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

    fn splits_of(&self, _heap: u64) -> Vec<Splits> {
        Vec::new()
    }
}
