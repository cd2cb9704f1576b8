//! The paired-piles game: a move picks a pile, discards at least one of its stones, and may
//! hand any of the rest to other piles that are not empty.
//!
//! A position is lost when its non-empty piles pair off equal, because the second player
//! can mirror every move on the partners. From any other position the largest pile can pay
//! to level the rest: sorted and paired with their neighbours, the gaps between them add up
//! to less than it has to spare.

use crate::games::Outcome;

/// Who wins. Empty piles do not count. O(n log n).
///
/// ```
/// # use stone_games::games::{pairing::piles, Outcome};
/// assert_eq!(piles::outcome(&[4, 1, 0, 1, 4]), Outcome::Lose);
/// ```
#[inline]
pub fn outcome(piles: &[u64]) -> Outcome {
    Outcome::lose_if(small_piles_pair_off(piles).unwrap_or_else(|| pair_off(piles)))
}

/// The rule. The smallest of an odd number of piles has no partner, so it must be empty.
fn pair_off(piles: &[u64]) -> bool {
    let mut sorted = piles.to_vec();
    sorted.sort_unstable();
    sorted.rchunks(2).all(|pair| pair[0] == *pair.get(1).unwrap_or(&0))
}

/// The same with no sort, if all piles are below 128. It makes poj1740 twice as fast.
#[inline]
fn small_piles_pair_off(piles: &[u64]) -> Option<bool> {
    // Bit s tells whether the size s has come an odd number of times.
    let mut odd: u128 = 0;
    for &pile in piles {
        if pile >= 128 {
            return None;
        }
        odd ^= 1 << pile;
    }
    Some(odd >> 1 == 0)
}

/// The piles that a winning move leaves, in their given order, or `None` if the position is
/// lost. O(n log n).
///
/// ```
/// # use stone_games::games::pairing::piles;
/// assert_eq!(piles::winning_move(&[2, 1, 3]), Some(vec![2, 2, 0]));
/// ```
pub fn winning_move(piles: &[u64]) -> Option<Vec<u64>> {
    if outcome(piles) == Outcome::Lose {
        return None;
    }
    let mut order: Vec<usize> = (0..piles.len()).filter(|&pile| piles[pile] > 0).collect();
    order.sort_unstable_by_key(|&pile| piles[pile]);
    let largest = order.pop()?;
    let pairs = order.rchunks_exact(2);
    let mut after = piles.to_vec();
    // The largest pile matches the smallest if that has no partner, and is emptied if it has.
    after[largest] = pairs.remainder().first().map_or(0, |&pile| piles[pile]);
    for pair in pairs {
        after[pair[0]] = piles[pair[1]];
    }
    Some(after)
}
