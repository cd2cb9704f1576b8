//! Misère Nim: as in Nim, but whoever takes the last stone loses.
//!
//! Call a heap *large* if it has more than one stone. **With a large heap, the lost positions are
//! those of nim-sum 0, as in Nim. With none, they are those with an odd number of stones.**
//!
//! 1. With no large heap, each move takes one stone. So an odd number leaves the mover the last.
//! 2. With a large heap and the nim-sum 0, there is a second large heap to cancel its highest bit.
//!    So any move leaves a large heap, and a nim-sum that is not 0.
//! 3. From any other position with two large heaps or more, make Nim's winning move. It changes only
//!    one heap, so a large heap remains. With just one large heap, shrink it to 0 or to 1, whichever
//!    makes the number of stones odd.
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
    let forced = heaps.iter().all(|&heap| heap <= 1);
    Outcome::lose_if(nim_sum(heaps) == u64::from(forced))
}

/// Every winning move in misère play, at most one a heap. O(n).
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
        let to = sum ^ heap ^ u64::from(others_are_small);
        Move { index, to }
    };
    heaps.iter().enumerate().map(target).collect()
}
