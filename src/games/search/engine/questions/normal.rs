//! Who wins in normal play? **A position is won if some move leads to a lost one.**

use super::super::memo::{Bounds, Search};
use super::super::moves::{ask, Moves};
use super::super::{failure::Failure, solver::Solver, step::Step, store::Verdict};
use super::{Question, Turn};
use crate::games::{Error, Outcome};
use std::fmt::Debug;

struct Normal<'a, P, B: Bounds<P>> {
    search: &'a mut Search<P, B, Verdict>,
    is_won: bool,
    /// A split was met before any winning move. That needs Grundy values, so this question gives up.
    splits: bool,
}

impl<P: Clone + Debug, B: Bounds<P>> Question<P> for Normal<'_, P, B> {
    #[inline(always)]
    fn go(&mut self, next: P, turn: Turn) -> Result<(), Error> {
        if !self.is_won && !self.splits {
            // The goal is a lost position, unless the move keeps the turn.
            let found = self.search.value(next, Some(turn.goal()));
            self.is_won = found == Some(Verdict::Decided(turn.goal()));
            self.splits = found == Some(Verdict::Splits);
        }
        Ok(())
    }

    fn split(&mut self) -> Result<(), Error> {
        self.splits = !self.is_won;
        Ok(())
    }

    fn has_enough(&self) -> bool {
        self.is_won || self.splits || self.search.is_full()
    }

    fn forget_moves(&mut self) {
        self.search.stop_waiting();
    }
}

impl<P: Clone + Debug, F: FnMut(P, &mut Moves<'_, P, B>), B: Bounds<P>> Solver<P, F, B> {
    /// Who wins if whoever cannot move loses. The search stops at a position's first winning move,
    /// so report the likeliest first.
    pub fn outcome(&mut self, position: P) -> Result<Outcome, Failure> {
        let report = &mut self.report;
        let verdict = self.verdicts.solve(&self.bounds, self.limit, &position, |at, search| {
            let mut normal = Normal { search, is_won: false, splits: false };
            Ok(match ask(&mut normal, report, at)? {
                Some(end) => Verdict::Decided(end.outcome()?),
                None if normal.splits => Verdict::Splits,
                None => Verdict::Decided(Outcome::win_if(normal.is_won)),
            })
        });
        match verdict? {
            Verdict::Decided(outcome) => Ok(outcome),
            Verdict::Splits => self.outcome_of_sum(&[position]),
        }
    }

    /// The first winning move in normal play. There is none if `position` is lost, or already won.
    pub fn winning_move(&mut self, position: P) -> Result<Option<Step<P>>, Failure> {
        if self.outcome(position.clone())? == Outcome::Lose {
            return Ok(None);
        }
        // There may be far too many moves to list, so the list grows until it holds a winning one.
        let mut room = 8;
        loop {
            let list = self.first_moves(&position, room);
            for step in list.steps {
                if self.wins_by(&position, &step)? {
                    return Ok(Some(step));
                }
            }
            if !list.is_cut {
                return Ok(None);
            }
            room *= 8;
        }
    }

    /// Every winning move in normal play.
    pub fn winning_moves(&mut self, position: P) -> Result<Vec<Step<P>>, Failure> {
        self.outcome(position.clone())?;
        self.moves_that(&position, |game, step| game.wins_by(&position, step))
    }

    fn wins_by(&mut self, position: &P, step: &Step<P>) -> Result<bool, Failure> {
        let after = match step {
            Step::Split(parts) => self.outcome_of_sum(parts)?,
            _ => self.outcome(step.target(position)?.clone())?,
        };
        Ok(after == step.turn().goal())
    }
}
