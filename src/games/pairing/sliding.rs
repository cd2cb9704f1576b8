//! Sliding pieces: they stand on squares 1, 2, …, and a move slides one to the left, never
//! onto or over another, nor off the board.
//!
//! # Finding the rule
//!
//! Whoever cannot move loses. One piece is lost only on square 1. Two pieces are lost when they touch:
//! the mover can slide only the left one, and the opponent follows with the right one, so that they touch
//! again. With three pieces, these are some of the lost positions:
//!
//! ```text
//! square  1 2 3 4 5 6 7
//!         o o o . . . .
//!         o . . o o . .
//!         . o o . o . .
//!         . o . . o . o
//!         . . o o . . o
//! ```
//!
//! In each row, count the empty squares left of the first piece, and those between the other two. They
//! are equal, like two lost heaps of Nim. The distance from the first piece to the second does not matter.
//!
//! # The rule and its proof
//!
//! Pair the pieces from the right. A piece that is left over pairs with the edge of the board. A pair's
//! *gap* is the number of empty squares inside it. **A position is lost exactly when the XOR of those
//! gaps is 0.**
//!
//! 1. Pieces only go left, so play ends. All gaps are then 0.
//! 2. Say the XOR is 0. If the opponent slides the left piece of a pair by d, its gap grows by d. So its
//!    partner can follow by d, and the gaps are as before. Sliding a right piece shrinks one gap, so
//!    the XOR is no longer 0.
//! 3. From any other XOR, Nim has a move that shrinks a gap and makes the XOR 0. Make it with the right
//!    piece of that pair.
//!
//! # A game played out
//!
//! The two `a` are a pair, and so are the two `b`.
//!
//! ```text
//! square       1 2 3 4 5 6 7 8 9 10   gaps
//! the start    . a . a . b . . . b    1, 3
//! you          . a . a . b . b . .    1, 1    a move of Nim
//! opponent     . a . a b . . b . .    1, 2    a left piece, by 1
//! you          . a . a b . b . . .    1, 1    its partner follows
//! opponent     . a a . b . b . . .    0, 1    a move of Nim
//! you          . a a . b b . . . .    0, 0    a move of Nim
//! ```
//!
//! Now the opponent can slide only left pieces, and you follow each time.
//!
//! # Exercises
//!
//! 1. Pieces stand on 2, 4 and 7. Find a winning move.
//! 2. Why must the pairs be counted from the right? Try the pieces 1, 2 and 4.
//!
//! Answers: (1) The gaps are 1, left of the 2, and 2, between 4 and 7. Slide the 7 to 6. (2) From the left,
//! 1 and 2 would be a pair with the gap 0. But the 4 has no partner, and sliding it to 3 wins.
//!
//! # Further reading: the game as a staircase
//!
//! Sliding a piece moves empty squares from its left to its right. So the runs of empty squares are the
//! steps of a [`staircase`], whose lowest step is the run left of the last piece. Its odd steps are the
//! gaps inside the pairs. That is how [`winning_moves`] finds every winning move, even one that widens a gap.

use super::staircase;
use crate::games::{Error, Move, Outcome};
use itertools::Itertools;

/// The Grundy value: the XOR of the gaps inside the pairs. O(n log n).
///
/// # Errors
/// If a square is 0, or two pieces stand on one square.
///
/// # Examples
/// ```
/// assert_eq!(stone_games::games::pairing::sliding::grundy(&[7, 2, 4]), Ok(2 ^ 1));
/// ```
pub fn grundy(squares: &[u64]) -> Result<u64, Error> {
    let inside_pairs = gaps(squares)?.into_iter().step_by(2);
    Ok(inside_pairs.fold(0, |sum, gap| sum ^ gap))
}

/// Who wins. The squares may come in any order. O(n log n).
///
/// # Errors
/// If a square is 0, or two pieces stand on one square.
///
/// # Examples
/// ```
/// # use stone_games::games::{pairing::sliding, Outcome};
/// assert_eq!(sliding::outcome(&[1, 2, 3]), Ok(Outcome::Lose));
/// ```
pub fn outcome(squares: &[u64]) -> Result<Outcome, Error> {
    Ok(Outcome::lose_if(grundy(squares)? == 0))
}

/// Every winning move, from the rightmost piece to the leftmost. O(n log n).
///
/// # Errors
/// If a square is 0, or two pieces stand on one square.
///
/// # Examples
/// ```
/// # use stone_games::games::{pairing::sliding, Move};
/// assert_eq!(sliding::winning_moves(&[7, 2]), Ok(vec![Move { index: 0, to: 3 }]));
/// ```
pub fn winning_moves(squares: &[u64]) -> Result<Vec<Move>, Error> {
    let mut from_right: Vec<usize> = (0..squares.len()).collect();
    from_right.sort_unstable_by_key(|&piece| std::cmp::Reverse(squares[piece]));
    let slide = |shift: &staircase::Shift| {
        let index = from_right[shift.from];
        let to = squares[index] - shift.stones;
        Move { index, to }
    };
    let shifts = staircase::winning_moves(&gaps(squares)?);
    Ok(shifts.iter().map(slide).collect())
}

/// A winning move, as a piece and its new square, or `None` if the position is lost.
///
/// # Errors
/// As for [`winning_moves`].
pub fn winning_move(squares: &[u64]) -> Result<Option<Move>, Error> {
    Ok(winning_moves(squares)?.first().copied())
}

/// The number of empty squares directly left of each piece, from the rightmost piece on.
///
/// # Errors
/// If a square is 0, or two pieces stand on one square.
///
/// # Examples
/// ```
/// assert_eq!(stone_games::games::pairing::sliding::gaps(&[7, 2, 4]), Ok(vec![2, 1, 1]));
/// ```
pub fn gaps(squares: &[u64]) -> Result<Vec<u64>, Error> {
    if squares.contains(&0) {
        return Err(Error::impossible("squares are numbered from 1"));
    }
    // The edge of the board stands like a piece on square 0.
    let from_right = squares.iter().copied().sorted_unstable().rev().chain([0]);
    let gaps = from_right.tuple_windows().map(|(right, left)| (right - left).checked_sub(1));
    gaps.collect::<Option<_>>().ok_or(Error::impossible("two pieces stand on one square"))
}
