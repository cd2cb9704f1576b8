//! Nim: several heaps, and a move takes any number of stones from one of them.
//!
//! # Finding the rule
//!
//! Whoever cannot move loses, so whoever takes the last stone wins. One heap is won: take it all. Two
//! equal heaps are lost, because the opponent copies each of your moves in the other heap. Two unequal
//! heaps are won: make them equal.
//!
//! Three heaps are harder. If none is empty or above 7, these are all the lost positions:
//!
//! (1, 2, 3), (1, 4, 5), (1, 6, 7), (2, 4, 6), (2, 5, 7), (3, 4, 7), (3, 5, 6).
//!
//! Often the two smaller heaps add up to the largest, but not in (3, 5, 6). Write the heaps in binary,
//! one below the other, and count the ones in each column.
//!
//! ```text
//!   lost        lost        lost        won
//! 1 = 001     2 = 010     3 = 011     3 = 011
//! 2 = 010     5 = 101     5 = 101     4 = 100
//! 3 = 011     7 = 111     6 = 110     5 = 101
//!     ---         ---         ---         ---
//!     000         000         000         010
//! ```
//!
//! Under each line stands a 1 if the column has an odd number of ones, and a 0 if it has an even number.
//! That binary number is the *XOR* (exclusive or) of the heaps, which Rust and C++ write as `a ^ b ^ c`.
//! It is addition with no carries. The order does not matter, x XOR 0 = x, and x XOR x = 0.
//!
//! # The rule and its proof
//!
//! **A position is lost exactly when its *nim-sum*, the XOR of the heaps, is 0** (Bouton, 1901).
//!
//! 1. Play ends with all heaps empty. That has the nim-sum 0, and is lost.
//! 2. A move changes some bit of just one heap. So if the nim-sum was 0, it no longer is.
//! 3. If the nim-sum s is not 0, some heap h has a 1 where s has its highest 1. In h XOR s that bit is 0
//!    and no higher one changes, so it is less than h. Shrink h to it. The new nim-sum is s XOR s = 0.
//!
//! # A game played out
//!
//! The heaps 3, 4 and 5 have the nim-sum 010, as above. Only 3 = 011 has a 1 in that column, so it
//! shrinks to 011 XOR 010 = 001.
//!
//! | You face | Its nim-sum | You leave | The opponent leaves, say |
//! |---|---|---|---|
//! | 3, 4, 5 | 010 | **1**, 4, 5 | 1, 4, **2** |
//! | 1, 4, 2 | 111 | 1, **3**, 2 | **0**, 3, 2 |
//! | 0, 3, 2 | 001 | 0, **2**, 2 | 0, 2, **0** |
//! | 0, 2, 0 | 010 | 0, **0**, 0 | has no move, and loses |
//!
//! # Exercises
//!
//! 1. Which third heap makes the heaps 9 and 12 a lost position?
//! 2. Find every winning move from the heaps 5, 6 and 7.
//!
//! Answers: (1) 5, since 1001 XOR 1100 = 0101. (2) The nim-sum is 100, and all three heaps have that
//! bit. Take 4 from any one of them.

pub mod basis;
pub mod coins;
pub mod counting;
pub mod lasker;
pub mod misere;
pub mod moore;
pub mod nimber;
pub mod tartan;

pub use self::misere::{misere_outcome, misere_winning_moves};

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

/// A winning move, as a heap and the stones *left* in it, or `None` if the position is lost. O(n).
pub fn winning_move(heaps: &[u64]) -> Option<Move> {
    winning_moves(heaps).first().copied()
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
