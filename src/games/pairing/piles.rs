//! The paired-piles game: a move picks a pile, discards at least one of its stones, and may
//! hand any of the rest to other piles that are not empty.
//!
//! # Finding the rule
//!
//! Whoever cannot move loses. Go through one, two, three and four piles.
//!
//! | Piles | Who wins | Why |
//! |---|---|---|
//! | one | the mover | Discard it all. |
//! | two, equal | the opponent | After any move, the opponent cuts the larger pile down to the smaller. |
//! | two, unequal | the mover | Make them equal. |
//! | three | the mover | Empty the largest pile, and use it to make the other two equal: (6, 5, 2) becomes (5, 5). |
//! | four | it depends | Whoever empties a pile leaves three, and loses. |
//!
//! So (1, 1, 1, 1) is lost, and (2, 1, 1, 1) is won by moving to it. With four piles of up to 3 stones,
//! these are all the lost positions:
//!
//! (1, 1, 1, 1), (2, 2, 1, 1), (2, 2, 2, 2), (3, 3, 1, 1), (3, 3, 2, 2), (3, 3, 3, 3).
//!
//! # The rule and its proof
//!
//! **A position is lost exactly when the piles that are not empty pair off equal.**
//!
//! 1. Play ends with no piles. That counts as paired, and is lost.
//! 2. Say the piles are paired, and the opponent cuts one from x to y. Cut its partner to y too. Where a
//!    pile of another pair was handed g stones, hand g to that pile's partner. All is then paired again.
//!    The opponent handed out fewer than x − y stones. You take at least x − y, so some are discarded.
//! 3. Otherwise, add an empty pile if their number is odd, and sort them all as p₁ ≥ p₂ ≥ … ≥ pₙ.
//!    Cut p₁ down to pₙ. With those stones raise p₃ to p₂, p₅ to p₄, and so on, and all is paired.
//!    That leaves (p₁ − p₂) + (p₃ − p₄) + … stones to discard, which is not 0, as they were not paired.
//!
//! # A game played out
//!
//! Your first move is step 3 of the proof, and your other two are step 2.
//!
//! | Who | The move | The piles after it |
//! |---|---|---|
//! | | | 9, 7, 4, 3 |
//! | you | Cut the 9 to 3, hand 3 stones to the 4, and discard 3. | 3, 7, 7, 3 |
//! | the opponent | Cuts a 7 to 2, hands 1 to the other 7 and 3 to a 3, and discards 1. | 6, 2, 8, 3 |
//! | you | Cut the partner, now 8, to 2. Hand 3 to the other 3, and discard 3. | 6, 2, 2, 6 |
//! | the opponent | Empties a 6, hands 1 to a 2, and discards 5. | 0, 3, 2, 6 |
//! | you | Empty the other 6, hand 1 to the other 2, and discard 5. | 0, 3, 3, 0 |
//!
//! Two equal piles are left, so you win.
//!
//! # Exercises
//!
//! 1. Find a winning move from 7, 4, 2, 1.
//! 2. The piles 1, 2, 3 are lost in Nim. Are they lost here?
//!
//! Answers: (1) Cut the 7 to 1, hand two stones to the 2, and discard four. That leaves 1, 4, 4, 1.
//! (2) No, three piles are always won. Empty the 3, and hand one stone to the 1.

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
    // Step 3 of the proof. The other piles pair off from the top, and one may be left over. The largest
    // pile is cut down to that one, or else to nothing.
    after[largest] = pairs.remainder().first().map_or(0, |&pile| piles[pile]);
    for pair in pairs {
        after[pair[0]] = piles[pair[1]];
    }
    Some(after)
}
