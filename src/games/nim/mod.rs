//! Nim: several heaps, and a move takes any number of stones from one of them.
//!
//! A position is lost exactly when its *nim-sum*, the XOR of the heaps, is 0 (Bouton, 1901).
//! Every move changes the nim-sum, so from 0 it leads away from 0. From any other nim-sum,
//! a heap that has the sum's highest bit can shrink to the XOR of the other heaps.
//!
//! Misère play differs only once no heap has more than one stone. The moves are then
//! forced, so an odd number of stones is lost.

pub mod coins;
pub mod lasker;
pub mod moore;
pub mod nimber;
pub mod tartan;

use crate::games::sg::Game;
use crate::games::{Error, Move, Outcome};

/// The XOR of the heaps, which is the position's Grundy value. O(n).
///
/// ```
/// assert_eq!(stone_games::games::nim::nim_sum(&[3, 4, 5]), 2);
/// ```
pub fn nim_sum(heaps: &[u64]) -> u64 {
    heaps.iter().fold(0, |sum, heap| sum ^ heap)
}

/// Who wins in normal play. O(n).
///
/// ```
/// # use stone_games::games::{nim, Outcome};
/// assert_eq!(nim::outcome(&[1, 2, 3]), Outcome::Lose);
/// ```
pub fn outcome(heaps: &[u64]) -> Outcome {
    Outcome::lose_if(nim_sum(heaps) == 0)
}

/// Every winning move in normal play, at most one a heap. O(n).
///
/// ```
/// # use stone_games::games::{nim, Move};
/// assert_eq!(nim::winning_moves(&[3, 4, 5]), [Move { index: 0, to: 1 }]);
/// ```
pub fn winning_moves(heaps: &[u64]) -> Vec<Move> {
    let sum = nim_sum(heaps);
    let targets = heaps.iter().map(|heap| heap ^ sum).enumerate();
    let moves = targets.map(|(index, to)| Move { index, to });
    moves.filter(|step| step.to < heaps[step.index]).collect()
}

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
pub(super) fn misere_targets(heaps: &[u64]) -> Vec<Move> {
    let sum = nim_sum(heaps);
    let large = heaps.iter().filter(|&&heap| heap > 1).count();
    let target = |(index, &heap): (usize, &u64)| {
        let others_are_small = large == usize::from(heap > 1);
        let to = sum ^ heap ^ u64::from(others_are_small);
        Move { index, to }
    };
    heaps.iter().enumerate().map(target).collect()
}

/// One Nim heap as a [`Game`], for use in a [`sum`](crate::games::sg::sum). A move is the heap it leaves.
///
/// ```
/// # use stone_games::games::{nim, sg::Game};
/// assert_eq!(nim::Heap.moves_to(&7, 4, usize::MAX), Ok(vec![4]));
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Heap;

impl Game for Heap {
    type Position = u64;
    type Move = u64;

    fn grundy(&mut self, heap: &u64) -> Result<u64, Error> {
        Ok(*heap)
    }

    fn moves_to(&mut self, heap: &u64, value: u64, most: usize) -> Result<Vec<u64>, Error> {
        let left = (value < *heap).then_some(value);
        Ok(left.into_iter().take(most).collect())
    }
}
