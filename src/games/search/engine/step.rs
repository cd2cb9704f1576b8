//! A move as a value, for the questions whose answer is a move.

use super::failure::Failure;
use super::questions::{Turn, POINTS, SPLIT};
use std::fmt::Debug;

/// A move, as the rules reported it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Step<P> {
    /// To one position.
    Go(P),
    /// To independent parts.
    Split(Vec<P>),
    /// To one position, with points for the mover.
    Gain(i64, P),
    /// As `Go`, but the mover keeps the turn.
    GoAgain(P),
    /// As `Gain`, but the mover keeps the turn.
    GainAgain(i64, P),
}

impl<P> Step<P> {
    /// What the move leaves: one position, unless it splits.
    pub fn parts(&self) -> &[P] {
        match self {
            Step::Split(parts) => parts,
            Step::Go(next)
            | Step::Gain(_, next)
            | Step::GoAgain(next)
            | Step::GainAgain(_, next) => std::slice::from_ref(next),
        }
    }

    /// Whether the same player moves again.
    pub fn keeps_turn(&self) -> bool {
        matches!(self, Step::GoAgain(_) | Step::GainAgain(..))
    }

    pub(super) fn turn(&self) -> Turn {
        Turn::stays_if(self.keeps_turn())
    }

    /// Where it leads `from`, for a question that allows neither splits nor points.
    pub(super) fn target(&self, from: &impl Debug) -> Result<&P, Failure> {
        match self {
            Step::Go(next) | Step::GoAgain(next) => Ok(next),
            Step::Split(_) => Err(Failure::at(SPLIT, from)),
            _ => Err(Failure::at(POINTS, from)),
        }
    }
}
