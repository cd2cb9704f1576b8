//! The questions that one can ask of a game's rules.
//!
//! # The three rules
//!
//! | Question | Its rule |
//! |---|---|
//! | [`normal`] | A position is won if some move leads to a lost one. In [`misere`] play it is also won if it has no move. |
//! | [`grundy`] | Its Grundy value is the mex of the values one move away. |
//! | [`lead`] | Its lead is the best of: a move's points, less the lead that it leaves the opponent. |
//!
//! A question asks the search for the value one move away. If it gets `None`, that is not solved yet, and
//! the question may simply skip the move: its answer is then thrown away, and the rules run again later.
//!
//! Each of those files has a type that applies its rule to one position, and then the methods of
//! [`Solver`](super::solver::Solver) that ask it. The other files are [`list`], which only writes the
//! moves down, [`draws`], for play that can go round, and [`fold`], for two theorems of the chapter `sg`.

mod draws;
pub mod fold;
mod grundy;
mod lead;
mod list;
mod misere;
mod normal;

use crate::games::{Error, Outcome};

pub const SPLIT: Error = Error::impossible("a move splits, which only normal play can solve");
pub const POINTS: Error = Error::impossible("the rules count points, so ask for the `lead`");

/// Is told the moves of one position, and refuses those that it cannot solve.
pub trait Question<P> {
    fn go(&mut self, next: P, turn: Turn) -> Result<(), Error>;

    fn gain(&mut self, _points: i64, _next: P, _: Turn) -> Result<(), Error> {
        Err(POINTS)
    }

    /// A move that splits comes as a call of `part` for each part, and then one of `split`.
    fn part(&mut self, _: P) {}

    fn split(&mut self) -> Result<(), Error> {
        Err(SPLIT)
    }

    /// Whether further moves would be of no use.
    fn has_enough(&self) -> bool;

    /// The rules have ended the game here, so none of the moves is to be followed.
    fn forget_moves(&mut self);
}

/// Whether the opponent moves next, or the same player again.
#[derive(Clone, Copy, PartialEq)]
pub enum Turn {
    Passes,
    Stays,
}

impl Turn {
    #[inline]
    pub fn stays_if(keeps_turn: bool) -> Turn {
        match keeps_turn {
            true => Turn::Stays,
            false => Turn::Passes,
        }
    }

    /// A move wins if it leaves the opponent a lost position, or the mover a won one.
    #[inline]
    fn goal(self) -> Outcome {
        match self {
            Turn::Passes => Outcome::Lose,
            Turn::Stays => Outcome::Win,
        }
    }
}

/// How the rules have ended the game.
#[derive(Clone, Copy)]
pub enum End {
    Outcome(Outcome),
    Payoff(i64),
}

impl End {
    fn outcome(self) -> Result<Outcome, Error> {
        match self {
            End::Outcome(outcome) => Ok(outcome),
            End::Payoff(_) => Err(POINTS),
        }
    }
}
