//! The mathematics, one idea a module.
//!
//! Two perfect players alternate, and "win" is said of the player to move. In *normal
//! play*, the default, whoever cannot move loses. In *misère play* whoever cannot move
//! wins. Nothing here uses floating point, overflows or panics: a position that cannot
//! occur, or one past a stated limit, is an [`Error`].

pub mod bash;
pub mod calendar;
mod error;
pub mod graph;
pub mod heap_game;
pub mod misere;
pub mod nim;
pub mod nimber;
pub mod octal;
pub mod pairing;
pub mod period;
pub mod rules;
mod search;
pub mod sg;
mod sparse;
pub mod subtraction;
pub mod sum;
pub mod symmetric;
pub mod wythoff;

pub use self::error::{Error, ErrorKind};

/// The result of perfect play, for the player to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Outcome {
    /// The player to move can force a win (an N-position).
    Win,
    /// The opponent can force a win (a P-position).
    Lose,
}

impl Outcome {
    fn lose_if(lost: bool) -> Outcome {
        if lost {
            Outcome::Lose
        } else {
            Outcome::Win
        }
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
