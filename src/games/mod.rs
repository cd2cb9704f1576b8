//! The mathematics: a module for each chapter, and one idea a file.
//!
//! Start with [`bash`], which needs nothing else, and come back here when you want to know why its
//! three steps make a proof.
//!
//! # The words
//!
//! Two players move in turn. Both see everything, nothing is left to chance, and both play perfectly.
//!
//! | Word | Meaning |
//! |---|---|
//! | position | all that matters for the rest of the game, such as the sizes of the heaps |
//! | the mover | the player whose turn it is |
//! | won, or N-position | The mover, who plays *next*, can force a win. |
//! | lost, or P-position | The opponent, who played *previously*, can force a win. |
//! | normal play | Whoever cannot move loses. This holds unless a page says otherwise. |
//! | misère play | Whoever cannot move wins. |
//! | impartial | From each position, both players would have the same moves. Nim is impartial. |
//! | partisan | They have different moves, as in chess, where each moves only one colour. |
//!
//! The page of [`nim`] explains *XOR*, and that of [`sg`] explains *mex* and *Grundy value*.
//!
//! # How the proofs work
//!
//! **A position is won if some move leads to a lost one, and lost if none does.** With that rule you can
//! mark the small positions by hand, from the end of the game backwards, and guess which ones are lost.
//!
//! To prove that your set is exactly the lost positions of a game that always ends, three steps are enough:
//!
//! 1. Every position with no move is in the set. (In misère play, none is.)
//! 2. No move leads from the set into the set.
//! 3. From any other position, some move leads into the set, unless play is over.
//!
//! Say you hand your opponent a position of the set. By step 2 you get back one from outside it, and by
//! step 3 you can move into the set again. So it is always your opponent who faces the set. Play ends
//! at some point, and by step 1 the player who cannot move is then in the set. That is your opponent, who
//! loses. (In misère play that player is outside the set. That is you, and you win.)
//!
//! Some pages replace step 2 by an answer to each move: whatever the opponent does from the set, you can
//! move back into it. The argument is the same.
//!
//! # Chapters
//!
//! The first six pages are a course, in this order. Each lets you find its rule from small cases, proves it,
//! plays a game, and ends with two exercises. `pairing` names three more such pages. The other modules
//! are further reading.
//!
//! | Chapter | Games | Idea |
//! |---|---|---|
//! | [`bash`] | one heap, with bounded takes | leave a multiple of k + 1 |
//! | [`nim`] | many heaps, and turning coins | XOR |
//! | [`wythoff`] | two heaps | the golden ratio |
//! | [`sg`] | any impartial game | Grundy values, their tables and their patterns |
//! | [`pairing`] | piles, staircases and matchings | answer each move within its pair |
//! | [`symmetric`] | rings, rows and points | mirror the opponent |
//! | [`search`] | games with no theorem, with draws or with scores | try every move |
//! | [`partisan`] | the players have different moves | count spare moves, in fractions |
//!
//! # In the code
//!
//! Each game in which one player wins says who with `outcome`, and how with `winning_move`. A game that is
//! played for a total, such as [`symmetric`]'s, gives that total instead. Nothing here uses floating point
//! or overflows. A position that cannot occur, or one past a stated limit, is an [`Error`].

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
