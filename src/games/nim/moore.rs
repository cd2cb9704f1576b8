//! Moore's Nim: a move takes any stones from up to k heaps at once (Moore, 1910).
//!
//! Write the heaps in binary. A position is lost when every column holds a multiple of k + 1
//! ones. A move changes its highest column by 1 to k ones, all downwards, so it spoils that. From
//! any other position, mend the columns from the top: a heap that has lost a high bit may take
//! any lower bits, and where such heaps cannot fill a column up, few enough others can empty it.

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
    // The heaps that have shrunk are `free`, and have no lower bits yet.
    let (mut after, mut free): (Vec<u64>, Vec<usize>) = (heaps.to_vec(), Vec::new());
    for bit in (0..64).rev() {
        let excess = ones(&after, bit) % round;
        if excess > 0 && round - excess <= free.len() as u64 {
            free[..(round - excess) as usize].iter().for_each(|&heap| after[heap] |= 1 << bit);
        } else {
            let holders = after.iter_mut().enumerate().filter(|(_, heap)| **heap >> bit & 1 == 1);
            for (index, heap) in holders.take(excess as usize) {
                *heap = (*heap >> bit ^ 1) << bit;
                free.push(index);
            }
        }
    }
    Ok((!free.is_empty()).then_some(after))
}

fn round(k: u64) -> Result<u64, Error> {
    (k > 0)
        .then_some(k.saturating_add(1))
        .ok_or(Error::impossible("a move must change at least 1 heap"))
}

fn ones(heaps: &[u64], bit: u32) -> u64 {
    heaps.iter().map(|heap| heap >> bit & 1).sum()
}
