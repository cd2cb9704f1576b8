//! The paired-piles game: a move picks a pile, discards at least one of its stones, and may
//! hand any of the rest to other piles that are not empty.
//!
//! **A position is lost exactly when the piles that are not empty pair off equal.**
//!
//! 1. Play ends with no piles, which pair off, and is lost.
//! 2. After any move from paired piles, the opponent can pair them again: cut the partner of the
//!    chosen pile down to the same size, and repeat each gift to another pair on that pair's other pile.
//!    If the partner got a gift itself, that is discarded too. So the answer also discards a stone.
//! 3. From any other position, sort the piles from the largest down. If their number is odd, add an
//!    empty one. Now cut the first pile down to the last, which frees as many stones as all the gaps
//!    between neighbours together. Fill the gap between piles 2 and 3, that between 4 and 5, and so on,
//!    and all is paired. What is left over is the gaps between 1 and 2, 3 and 4, and so on. Those are
//!    not all 0, as the piles were not paired, so there is a stone to discard.
//!
//! The piles 7, 4, 2 and 1 have the gaps 3, 2 and 1. Cut the 7 to 1, hand two stones to the 2, and
//! discard the other four. That leaves 1, 4, 4 and 1.

use crate::games::Outcome;
use itertools::Itertools;

/// Who wins. Empty piles do not count. O(n log n).
///
/// ```
/// # use stone_games::games::{pairing::piles, Outcome};
/// assert_eq!(piles::outcome(&[4, 1, 0, 1, 4]), Outcome::Lose);
/// ```
pub fn outcome(piles: &[u64]) -> Outcome {
    // Equal piles cancel in an XOR. That settles most positions without the cost of sorting.
    if piles.iter().fold(0, |sum, pile| sum ^ pile) != 0 {
        return Outcome::Win;
    }
    // The smallest of an odd number of piles is paired with an empty one.
    let descending = piles.iter().copied().sorted_unstable().rev().chain([0]);
    Outcome::lose_if(descending.tuples().all(|(pile, partner)| pile == partner))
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
