//! The questions that need a position's moves as a list: above all, which move to make.

use super::memo::{Bounds, Stack, OPEN, UNKNOWN};
use super::moves::{self, beside, Moves, Question, Step, Tally, HEAP};
use super::solver::{is_lost, Solver};
use super::{failure::Failure, hashed::within_limit};
use crate::games::{Error, Outcome};
use std::fmt::Debug;

/// The questions that other chapters ask by [`Solver::fold`].
#[derive(Clone, Copy)]
pub enum Fold {
    Length,
    AntiValue,
}

impl<P: Clone + Debug, F: FnMut(P, &mut Moves<'_, P, B>), B: Bounds<P>> Solver<P, F, B> {
    /// Every move from `position`, in the order in which the rules report them.
    ///
    /// # Panics
    /// If there are more than the [limit](Self::set_limit).
    pub fn moves(&mut self, position: P) -> Vec<Step<P>> {
        self.moves_that(&position, |_, _| Ok(true)).expect("the moves cannot be listed")
    }

    /// The first winning move in normal play. There is none if `position` is lost, or already won.
    pub fn winning_move(&mut self, position: P) -> Result<Option<Step<P>>, Failure> {
        // There may be far too many moves to list, so the list grows until it holds a winning one.
        let (mut most, mut has_more) = (8, self.outcome(position.clone())?.is_win());
        while has_more {
            let steps = self.first_moves(&position, most);
            (most, has_more) = (8 * most, steps.len() == most);
            for step in steps {
                if self.wins_by(&position, &step)? {
                    return Ok(Some(step));
                }
            }
        }
        Ok(None)
    }

    /// Every winning move in normal play.
    pub fn winning_moves(&mut self, position: P) -> Result<Vec<Step<P>>, Failure> {
        self.outcome(position.clone())?;
        self.moves_that(&position, |game, step| game.wins_by(&position, step))
    }

    /// Every winning move in misère play.
    pub fn misere_winning_moves(&mut self, position: P) -> Result<Vec<Step<P>>, Failure> {
        self.misere_outcome(position.clone())?;
        self.moves_that(&position, |game, step| {
            let next = step.target().map_err(|cause| Failure::at(cause, &position))?;
            Ok(game.misere_outcome(next.clone())?.is_win() == step.keeps_turn())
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
            let left = game.lead(step.parts()[0].clone())?;
            Ok(moves::lead_before(step.keeps_turn(), points, left) == lead)
        })
    }

    /// Every winning move in a sum, as the index of a part and the move made there.
    pub fn winning_moves_of_sum(&mut self, parts: &[P]) -> Result<Vec<(usize, Step<P>)>, Failure> {
        let mut winning = Vec::new();
        if self.outcome_of_sum(parts)?.is_win() {
            // For each part, the worth of all those after it.
            let mut after = vec![HEAP; parts.len()];
            for index in (1..parts.len()).rev() {
                after[index - 1] = beside(self.worth(&parts[index])?, after[index]);
            }
            let mut before = HEAP;
            for (index, part) in parts.iter().enumerate() {
                let others = beside(before, after[index]);
                let steps = self.moves_that(part, |game, step| {
                    Ok(is_lost(beside(others, game.worth_of_sum(step.parts())?)))
                })?;
                winning.extend(steps.into_iter().map(|step| (index, step)));
                before = beside(before, self.worth(part)?);
            }
        }
        Ok(winning)
    }

    /// Every move that leaves the Grundy value `value`.
    pub(in crate::games) fn moves_to_value(
        &mut self,
        position: &P,
        value: u64,
    ) -> Result<Vec<Step<P>>, Failure> {
        self.grundy(position.clone())?;
        self.moves_that(position, |game, step| {
            Ok(game.worth_of_sum(step.parts())?.checked_sub(HEAP).map(u64::from) == Some(value))
        })
    }

    /// The number that `combine` makes of those one move away, in rules that use only `go`.
    pub(in crate::games) fn fold(
        &mut self,
        question: Fold,
        start: &P,
        combine: impl Fn(&[u32]) -> Result<u32, Error>,
    ) -> Result<u32, Failure> {
        let (first, limit) = (u32::from(OPEN) + 1, self.bounds.1);
        let code = self.folds[question as usize].solve(&self.bounds, start, |at, store, stack| {
            let mut steps = Vec::new();
            let list = Question::List(&mut steps);
            let end = Tally::default().run(&mut self.report, at, list, &mut Stack::new(limit))?;
            within_limit(steps.len(), limit)?;
            if end.is_some() || !steps.iter().all(|step| matches!(step, Step::Go(_))) {
                return Err(Error::impossible("this question takes rules that use only `go`"));
            }
            let value = |step: &Step<P>| stack.value(store, step.parts()[0].clone(), UNKNOWN);
            let values = steps.iter().map(value).map(|code| code.saturating_sub(first));
            Ok(first + combine(&values.collect::<Vec<u32>>())?)
        });
        Ok(code? - first)
    }

    fn wins_by(&mut self, position: &P, step: &Step<P>) -> Result<bool, Failure> {
        let left = match step {
            Step::Split(parts) => self.outcome_of_sum(parts)?,
            _ => {
                self.outcome(step.target().map_err(|cause| Failure::at(cause, position))?.clone())?
            }
        };
        Ok(left == Outcome::win_if(step.keeps_turn()))
    }

    pub(in crate::games) fn moves_that(
        &mut self,
        position: &P,
        mut fits: impl FnMut(&mut Self, &Step<P>) -> Result<bool, Failure>,
    ) -> Result<Vec<Step<P>>, Failure> {
        let (steps, mut found) = (self.first_moves(position, self.bounds.1), Vec::new());
        if steps.len() == self.bounds.1 {
            return Err(Failure::at(
                Error::too_large("there are too many moves to list"),
                position,
            ));
        }
        for step in steps {
            if fits(self, &step)? {
                found.push(step);
            }
        }
        Ok(found)
    }

    fn first_moves(&mut self, position: &P, most: usize) -> Vec<Step<P>> {
        let mut steps = Vec::new();
        let (list, room) = (Question::List(&mut steps), &mut Stack::new(most));
        match Tally::default().run(&mut self.report, position.clone(), list, room) {
            Ok(None) => steps,
            _ => Vec::new(),
        }
    }
}
