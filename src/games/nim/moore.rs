//! Moore's Nim: a move takes any stones from up to k heaps at once.
//!
//! Write the heaps in binary, one above the other. **A position is lost exactly when the number of ones
//! in every column is a multiple of k + 1** (Moore, 1910).
//!
//! 1. Play ends with no ones at all. That fits the rule, and is lost.
//! 2. Look at the highest column that a move changes. The heaps shrink, so in that column 1 to k ones
//!    become zeros, and no zero becomes a one. If its count was a multiple of k + 1, it no longer is.
//! 3. From any other position, build a move column by column, from the highest. Call a heap *free* once
//!    we have cleared one of its bits. It has then shrunk, whatever we make of its lower bits, so start
//!    those at 0. Say that f heaps are free, and let r be this column's count modulo k + 1. If r = 0, do
//!    nothing. If k + 1 − r ≤ f, set this bit in k + 1 − r of the free heaps. Otherwise clear it in r
//!    heaps, which become free. In that case f + r ≤ k, so the move still changes at most k heaps.
//!
//! # An example
//!
//! Take k = 2 and the heaps 3, 4 and 5, which are 011, 100 and 101. The highest column has r = 2, and no
//! heap is free. So clear that bit in the 4 and the 5, which become free, and start as 000. Each lower
//! column then has r = 1, and setting its bit in both free heaps makes three ones. That
//! leaves 3, 3 and 3.

use crate::games::{Error, Outcome};

/// Who wins when a move changes up to `k` heaps. O(64 n).
///
/// # Errors
/// If `k` is 0.
///
/// # Examples
/// ```
/// # use stone_games::games::{nim::moore, Outcome};
/// assert_eq!(moore::outcome(2, &[5, 5, 5]), Ok(Outcome::Lose));
/// assert_eq!(moore::winning_move(2, &[3, 4, 5]), Ok(Some(vec![3, 3, 3])));
/// ```
pub fn outcome(k: u64, heaps: &[u64]) -> Result<Outcome, Error> {
    let round = round(k)?;
    Ok(Outcome::lose_if((0..64).all(|bit| ones(heaps, bit) % round == 0)))
}

/// The heaps that a winning move leaves, or `None` if the position is lost. O(64 n).
///
/// # Errors
/// If `k` is 0.
pub fn winning_move(k: u64, heaps: &[u64]) -> Result<Option<Vec<u64>>, Error> {
    let round = round(k)?;
    let mut after: Vec<u64> = heaps.to_vec();
    // The indices of the free heaps.
    let mut free: Vec<usize> = Vec::new();
    for bit in (0..64).rev() {
        let excess = ones(&after, bit) % round;
        if excess > 0 && round - excess <= free.len() as u64 {
            for &index in &free[..(round - excess) as usize] {
                after[index] |= 1 << bit;
            }
        } else {
            let holders = after.iter_mut().enumerate().filter(|(_, heap)| **heap >> bit & 1 == 1);
            for (index, heap) in holders.take(excess as usize) {
                // Clear this bit and all lower ones.
                *heap &= !1 << bit;
                free.push(index);
            }
        }
    }
    Ok((!free.is_empty()).then_some(after))
}

/// k + 1, of which each column's count must be a multiple.
fn round(k: u64) -> Result<u64, Error> {
    if k == 0 {
        return Err(Error::impossible("a move must change at least 1 heap"));
    }
    Ok(k.saturating_add(1))
}

/// How many of the heaps have this bit.
fn ones(heaps: &[u64], bit: u32) -> u64 {
    heaps.iter().map(|heap| heap >> bit & 1).sum()
}
