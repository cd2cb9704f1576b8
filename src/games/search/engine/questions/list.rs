//! Which moves are there? This question solves nothing, and only writes them down.

use super::super::moves::{ask, Moves};
use super::super::{failure::Failure, memo::Bounds, solver::Solver, step::Step};
use super::{End, Question, Turn};
use crate::games::Error;
use std::fmt::Debug;

pub const TOO_MANY: Error = Error::too_large("there are too many moves to list");

/// The first moves of a position.
pub struct List<P> {
    pub steps: Vec<Step<P>>,
    /// Whether the room ran out, so that later moves may be missing.
    pub is_cut: bool,
    pub end: Option<End>,
    /// The parts so far, in the move that is being reported.
    parts: Vec<P>,
    /// How much more weight the list may take.
    room: usize,
    weight: fn(&P) -> usize,
}

impl<P> List<P> {
    /// Uses up `weight` of the room, and says whether any was left before.
    fn admits(&mut self, weight: usize) -> bool {
        self.is_cut |= self.room == 0;
        self.room = self.room.saturating_sub(weight.max(1));
        !self.is_cut
    }

    fn add(&mut self, step: Step<P>) -> Result<(), Error> {
        let weight = match &step {
            // Its parts are counted already.
            Step::Split(_) => 1,
            _ => (self.weight)(&step.parts()[0]),
        };
        if self.admits(weight) {
            self.steps.push(step);
        }
        Ok(())
    }
}

impl<P> Question<P> for List<P> {
    fn go(&mut self, next: P, turn: Turn) -> Result<(), Error> {
        self.add(match turn {
            Turn::Passes => Step::Go(next),
            Turn::Stays => Step::GoAgain(next),
        })
    }

    fn gain(&mut self, points: i64, next: P, turn: Turn) -> Result<(), Error> {
        self.add(match turn {
            Turn::Passes => Step::Gain(points, next),
            Turn::Stays => Step::GainAgain(points, next),
        })
    }

    fn part(&mut self, part: P) {
        if self.admits((self.weight)(&part)) {
            self.parts.push(part);
        }
    }

    fn split(&mut self) -> Result<(), Error> {
        // Unlike `take`, this leaves the new list no spare capacity.
        let parts = self.parts.drain(..).collect();
        self.add(Step::Split(parts))
    }

    fn has_enough(&self) -> bool {
        self.is_cut
    }

    fn forget_moves(&mut self) {
        self.steps.clear();
        self.is_cut = false;
    }
}

impl<P: Clone + Debug, F: FnMut(P, &mut Moves<'_, P, B>), B: Bounds<P>> Solver<P, F, B> {
    /// Every move from `position`, in the order in which the rules report them.
    ///
    /// # Panics
    /// If they count for more than the [limit](Self::set_limit).
    pub fn moves(&mut self, position: P) -> Vec<Step<P>> {
        self.moves_that(&position, |_, _| Ok(true)).expect("the moves cannot be listed")
    }

    /// Every move from `position` that `fits`.
    pub(in crate::games) fn moves_that(
        &mut self,
        position: &P,
        mut fits: impl FnMut(&mut Self, &Step<P>) -> Result<bool, Failure>,
    ) -> Result<Vec<Step<P>>, Failure> {
        let list = self.first_moves(position, self.limit);
        if list.is_cut {
            return Err(Failure::at(TOO_MANY, position));
        }
        let mut found = Vec::new();
        for step in list.steps {
            if fits(self, &step)? {
                found.push(step);
            }
        }
        Ok(found)
    }

    /// The moves from `position`, until what they leave has the weight `room`.
    pub(super) fn first_moves(&mut self, position: &P, room: usize) -> List<P> {
        let mut list = List {
            steps: Vec::new(),
            is_cut: false,
            end: None,
            parts: Vec::new(),
            room,
            weight: B::weight,
        };
        // A list refuses no move.
        list.end = ask(&mut list, &mut self.report, position.clone()).unwrap_or(None);
        list
    }
}
