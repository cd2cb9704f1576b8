//! Misère Nim: as in Nim, but whoever takes the last stone loses.
//!
//! Call a heap *large* if it has more than one stone. **If some heap is large, a position is lost
//! exactly when its nim-sum is 0, as in Nim. If none is, it is lost exactly when the number
//! of stones is odd.**
//!
//! 1. If no heap is large, each move takes one stone. So with an odd number of stones the mover takes
//!    the last, and with an even number the opponent does.
//! 2. Say that some heap is large, and the nim-sum is 0. The highest bit of that heap must cancel, so a
//!    second heap is large too. Any move thus leaves a large heap, and a nim-sum that is not 0.
//! 3. Say that some heap is large, and the nim-sum is not 0. If two or more are large, make Nim's
//!    winning move. It changes only one heap, so a large heap remains. If just one is large, shrink it
//!    to 0 or to 1, whichever makes the number of stones odd.
//!
//! From 1, 1 and 5, Nim would empty the 5. Here it shrinks to 1, which leaves three stones.

use super::nim_sum;
use crate::games::{Move, Outcome};

/// Who wins in misère play. With no stones left, the player to move has won. O(n).
///
/// ```
/// # use stone_games::games::{nim, Outcome};
/// assert_eq!(nim::misere_outcome(&[1, 1, 1]), Outcome::Lose);
/// ```
pub fn misere_outcome(heaps: &[u64]) -> Outcome {
    // With no large heap, an odd number of stones has the nim-sum 1.
    let all_small = heaps.iter().all(|&heap| heap <= 1);
    Outcome::lose_if(nim_sum(heaps) == u64::from(all_small))
}

/// Every winning move in misère play. Each heap has at most one. O(n).
///
/// ```
/// # use stone_games::games::{nim, Move};
/// assert_eq!(nim::misere_winning_moves(&[1, 5]), [Move { index: 1, to: 0 }]);
/// ```
pub fn misere_winning_moves(heaps: &[u64]) -> Vec<Move> {
    let mut moves = misere_targets(heaps);
    moves.retain(|step| step.to < heaps[step.index]);
    moves
}

/// For each heap, the one size that would make the position lost in misère play.
pub(in crate::games) fn misere_targets(heaps: &[u64]) -> Vec<Move> {
    let sum = nim_sum(heaps);
    let large = heaps.iter().filter(|&&heap| heap > 1).count();
    let target = |(index, &heap): (usize, &u64)| {
        let others_are_small = large == usize::from(heap > 1);
        // `sum ^ heap` would make the nim-sum 0. If no other heap is large, it must be 1 instead.
        let to = sum ^ heap ^ u64::from(others_are_small);
        Move { index, to }
    };
    heaps.iter().enumerate().map(target).collect()
}
