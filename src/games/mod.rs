//! The mathematics: a module for each chapter, and one idea a file.
//!
//! Two perfect players alternate, and "win" is said of the player to move. In *normal
//! play*, the default, whoever cannot move loses. In *misère play* whoever cannot move
//! wins. Nothing here uses floating point or overflows. A position that cannot occur, or one past
//! a stated limit, is an [`Error`].
//!
//! Each game in which one player wins says who with `outcome`, and how with `winning_move`. A game
//! that is played for a total, such as [`symmetric`]'s, gives that total instead.
//!
//! # How the proofs work
//!
//! A position is *lost*, or a *P-position*, if the previous player can force a win. It is *won*, or an
//! *N-position*, if the next player can, who is the one to move. To prove that some set is exactly
//! the lost positions of a game that always ends, three steps are enough:
//!
//! 1. Every position with no move is in the set. (In misère play, none is.)
//! 2. No move leads from the set into the set.
//! 3. From any other position, some move leads into the set, unless play is over.
//!
//! The reason is an induction on the number of moves that play can still last. If that is 0, step 1
//! gives the claim. Otherwise the claim already holds for every position one move away. From the set,
//! all moves then lead to won positions by step 2, so the mover loses. From outside it, step 3 gives a
//! move to a lost position, so the mover wins.
//!
//! The *mex* (minimum excludant) of some numbers is the least of 0, 1, 2, … that is not among them:
//! the mex of 0, 1 and 3 is 2. A position's *Grundy value* is the mex of the Grundy values one move
//! away. It is 0 exactly at the lost positions, and [`sg`] shows how it solves several games at once.
//!
//! # Chapters
//!
//! Each page opens with its proof. In the order of study:
//!
//! | Chapter | Games | Idea |
//! |---|---|---|
//! | [`bash`] | one heap, with bounded takes | complete the opponent's move to a round |
//! | [`nim`] | many heaps, and turning coins | XOR |
//! | [`wythoff`] | two heaps | the golden ratio |
//! | [`sg`] | any impartial game | Grundy values, their tables and their patterns |
//! | [`pairing`] | piles, staircases and matchings | answer each move within its pair |
//! | [`symmetric`] | rings, rows and points | mirror the opponent |
//! | [`search`] | games with no theorem, with draws or with scores | try every move |
//! | [`partisan`] | the players have different moves | count spare moves, in fractions |

pub mod bash;
mod error;
mod memory;
pub mod nim;
pub mod pairing;
pub mod partisan;
pub mod search;
pub mod sg;
pub mod symmetric;
pub mod wythoff;

pub use self::error::{Error, ErrorKind};
use std::fmt;

/// The result of perfect play, for the player to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Outcome {
    /// The player to move can force a win (an N-position).
    Win,
    /// The opponent can force a win (a P-position).
    Lose,
}

impl Outcome {
    /// Whether the player to move wins.
    #[inline]
    pub fn is_win(self) -> bool {
        self == Outcome::Win
    }

    /// [`Win`](Outcome::Win) if `won`, and otherwise [`Lose`](Outcome::Lose).
    ///
    /// ```
    /// # use stone_games::games::Outcome;
    /// assert_eq!(Outcome::win_if(7 % 2 == 1), Outcome::Win);
    /// ```
    #[inline]
    pub fn win_if(won: bool) -> Outcome {
        Outcome::lose_if(!won)
    }

    /// [`Lose`](Outcome::Lose) if `lost`, and otherwise [`Win`](Outcome::Win).
    #[inline]
    pub fn lose_if(lost: bool) -> Outcome {
        match lost {
            true => Outcome::Lose,
            false => Outcome::Win,
        }
    }
}

/// `Win` or `Lose`.
impl fmt::Display for Outcome {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(if *self == Outcome::Win { "Win" } else { "Lose" })
    }
}

/// A move that changes one heap or piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Move {
    /// Which heap or piece, counted from 0 in the order given.
    pub index: usize,
    /// The heap's new size, or the piece's new square.
    pub to: u64,
}
