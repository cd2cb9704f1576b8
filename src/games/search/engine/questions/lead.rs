//! By how many points does the mover win? **A move is worth its points, less the lead that it leaves
//! the opponent. A position's lead is that of its best move.**

use super::super::memo::{Bounds, Search};
use super::super::moves::{ask, Moves};
use super::super::{failure::Failure, solver::Solver, step::Step};
use super::{End, Question, Turn};
use crate::games::Error;
use std::fmt::Debug;

/// What a move for `points` is worth, if it leaves `next_lead`. It stops at the ends of `i64`.
#[inline(always)]
fn lead_by(points: i64, next_lead: i64, turn: Turn) -> i64 {
    match turn {
        Turn::Passes => points.saturating_sub(next_lead),
        Turn::Stays => points.saturating_add(next_lead),
    }
}

struct Lead<'a, P, B: Bounds<P>> {
    search: &'a mut Search<P, B, i64>,
    best: Option<i64>,
}

impl<P: Clone + Debug, B: Bounds<P>> Question<P> for Lead<'_, P, B> {
    #[inline(always)]
    fn go(&mut self, next: P, turn: Turn) -> Result<(), Error> {
        self.gain(0, next, turn)
    }

    #[inline(always)]
    fn gain(&mut self, points: i64, next: P, turn: Turn) -> Result<(), Error> {
        if let Some(next_lead) = self.search.value(next, None) {
            self.best = self.best.max(Some(lead_by(points, next_lead, turn)));
        }
        Ok(())
    }

    fn has_enough(&self) -> bool {
        self.search.is_full()
    }

    fn forget_moves(&mut self) {
        self.search.stop_waiting();
    }
}

impl<P: Clone + Debug, F: FnMut(P, &mut Moves<'_, P, B>), B: Bounds<P>> Solver<P, F, B> {
    /// The mover's points less the opponent's, under best play. No move may split.
    pub fn lead(&mut self, position: P) -> Result<i64, Failure> {
        let report = &mut self.report;
        self.leads.solve(&self.bounds, self.limit, &position, |at, search| {
            let mut question = Lead { search, best: None };
            let lead = match ask(&mut question, report, at)? {
                None => question.best.unwrap_or(0),
                Some(End::Payoff(points)) => points,
                Some(End::Outcome(_)) => {
                    return Err(Error::impossible("a lead needs `payoff`, not `win` or `lose`"))
                }
            };
            if lead.unsigned_abs() >= i64::MAX as u64 {
                return Err(Error::too_large("a lead does not fit in i64"));
            }
            Ok(lead)
        })
    }

    /// Every move that keeps the lead.
    pub fn best_moves(&mut self, position: P) -> Result<Vec<Step<P>>, Failure> {
        let lead = self.lead(position.clone())?;
        self.moves_that(&position, |game, step| {
            let points = match step {
                Step::Gain(points, _) | Step::GainAgain(points, _) => *points,
                _ => 0,
            };
            let next_lead = game.lead(step.parts()[0].clone())?;
            Ok(lead_by(points, next_lead, step.turn()) == lead)
        })
    }
}
