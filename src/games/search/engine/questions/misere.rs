//! Who wins in misère play? **A position is won if it has no move, or some move leads to a lost one.**

use super::super::memo::{Bounds, Search};
use super::super::moves::{ask, Moves};
use super::super::{failure::Failure, solver::Solver, step::Step};
use super::{Question, Turn};
use crate::games::{Error, Outcome};
use std::fmt::Debug;

struct Misere<'a, P, B: Bounds<P>> {
    search: &'a mut Search<P, B, Outcome>,
    has_moves: bool,
    is_won: bool,
}

impl<P: Clone + Debug, B: Bounds<P>> Question<P> for Misere<'_, P, B> {
    #[inline(always)]
    fn go(&mut self, next: P, turn: Turn) -> Result<(), Error> {
        self.has_moves = true;
        if !self.is_won {
            // The goal is a lost position, unless the move keeps the turn.
            self.is_won = self.search.value(next, Some(turn.goal())) == Some(turn.goal());
        }
        Ok(())
    }

    fn has_enough(&self) -> bool {
        self.is_won || self.search.is_full()
    }

    fn forget_moves(&mut self) {
        self.search.stop_waiting();
    }
}

impl<P: Clone + Debug, F: FnMut(P, &mut Moves<'_, P, B>), B: Bounds<P>> Solver<P, F, B> {
    /// Who wins if whoever cannot move wins. No move may split: the parts of a misère sum cannot be
    /// solved one by one.
    pub fn misere_outcome(&mut self, position: P) -> Result<Outcome, Failure> {
        let report = &mut self.report;
        self.misere_outcomes.solve(&self.bounds, self.limit, &position, |at, search| {
            let mut misere = Misere { search, has_moves: false, is_won: false };
            match ask(&mut misere, report, at)? {
                Some(end) => end.outcome(),
                None => Ok(Outcome::win_if(misere.is_won || !misere.has_moves)),
            }
        })
    }

    /// Every winning move in misère play.
    pub fn misere_winning_moves(&mut self, position: P) -> Result<Vec<Step<P>>, Failure> {
        self.misere_outcome(position.clone())?;
        self.moves_that(&position, |game, step| {
            let after = game.misere_outcome(step.target(&position)?.clone())?;
            Ok(after == step.turn().goal())
        })
    }
}
