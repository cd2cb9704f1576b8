//! **A position's Grundy value is the mex of its moves, and a split is worth the XOR of its parts.**

use super::super::memo::{Bounds, Search};
use super::super::moves::{ask, Moves};
use super::super::{failure::Failure, seen::Seen, solver::Solver, step::Step, store::Worth};
use super::{Question, Turn};
use crate::games::{Error, Outcome};
use std::fmt::Debug;

const NOTHING: Worth = Worth::Heap(0);

impl Worth {
    /// The worth of two parts side by side. A part that decides the game overrules a heap.
    ///
    /// # Both at once
    /// `Lost` means that the game is over already, but `Won` may mean only that a move would end it. So
    /// `Lost` overrules `Won`.
    #[inline(always)]
    fn beside(self, other: Worth) -> Worth {
        match (self, other) {
            (Worth::Heap(a), Worth::Heap(b)) => Worth::Heap(a ^ b),
            (Worth::Lost, _) | (_, Worth::Lost) => Worth::Lost,
            _ => Worth::Won,
        }
    }

    fn outcome(self) -> Outcome {
        Outcome::lose_if(self == NOTHING || self == Worth::Lost)
    }
}

struct Grundy<'a, P, B: Bounds<P>> {
    search: &'a mut Search<P, B, Worth>,
    /// The worth of the parts so far, in the move that is being reported.
    parts: Worth,
    /// The values of the moves so far. Their mex is the answer.
    seen: &'a mut Seen,
    /// Some move leads to `lose`.
    is_won: bool,
}

impl<P: Clone + Debug, B: Bounds<P>> Question<P> for Grundy<'_, P, B> {
    /// An ordinary move is a split into one part.
    #[inline(always)]
    fn go(&mut self, next: P, turn: Turn) -> Result<(), Error> {
        if turn == Turn::Stays {
            return Err(Error::impossible("a move keeps the turn, so there is no Grundy value"));
        }
        self.part(next);
        self.split()
    }

    #[inline(always)]
    fn part(&mut self, part: P) {
        if let Some(worth) = self.search.value(part, None) {
            self.parts = self.parts.beside(worth);
        }
    }

    #[inline(always)]
    fn split(&mut self) -> Result<(), Error> {
        match std::mem::replace(&mut self.parts, NOTHING) {
            Worth::Heap(value) => self.seen.insert(value),
            Worth::Lost => self.is_won = true,
            // Nobody makes a move that lets the opponent win at once.
            Worth::Won => {}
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
    /// The Grundy value. A position has none if the game is over there, or is won in one move by
    /// [`lose`](Moves::lose), since no Nim heap overrules the other parts of a sum.
    pub fn grundy(&mut self, position: P) -> Result<u64, Failure> {
        let none = Error::impossible("a position that `win` or `lose` decides has no Grundy value");
        match self.worth(&position)? {
            Worth::Heap(value) => Ok(value.into()),
            _ => Err(Failure::at(none, &position)),
        }
    }

    /// Who wins when each move is made in any one of `parts`, in normal play.
    pub fn outcome_of_sum(&mut self, parts: &[P]) -> Result<Outcome, Failure> {
        Ok(self.worth_of_sum(parts)?.outcome())
    }

    /// Every winning move in a sum, as the index of a part and the move made there. There is none if
    /// the sum is lost, or if a part has ended the game.
    pub fn winning_moves_of_sum(&mut self, parts: &[P]) -> Result<Vec<(usize, Step<P>)>, Failure> {
        let mut winning = Vec::new();
        let total = self.worth_of_sum(parts)?;
        let ends_the_game = |part: &P| self.first_moves(part, 1).end.is_some();
        let is_over = total == Worth::Won && parts.iter().any(ends_the_game);
        if is_over || total.outcome() == Outcome::Lose {
            return Ok(winning);
        }
        // For each part, the worth of all those after it.
        let mut after = vec![NOTHING; parts.len()];
        for index in (1..parts.len()).rev() {
            after[index - 1] = self.worth(&parts[index])?.beside(after[index]);
        }
        let mut before = NOTHING;
        for (index, part) in parts.iter().enumerate() {
            let others = before.beside(after[index]);
            let steps = self.moves_that(part, |game, step| {
                let new_total = others.beside(game.worth_of_sum(step.parts())?);
                Ok(new_total.outcome() == Outcome::Lose)
            })?;
            winning.extend(steps.into_iter().map(|step| (index, step)));
            before = before.beside(self.worth(part)?);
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
            let after = game.worth_of_sum(step.parts())?;
            Ok(matches!(after, Worth::Heap(size) if u64::from(size) == value))
        })
    }

    fn worth_of_sum(&mut self, parts: &[P]) -> Result<Worth, Failure> {
        parts.iter().try_fold(NOTHING, |sum, part| Ok(sum.beside(self.worth(part)?)))
    }

    fn worth(&mut self, position: &P) -> Result<Worth, Failure> {
        let report = &mut self.report;
        self.worths.solve(&self.bounds, self.limit, position, |at, search| {
            let seen = &mut Seen::default();
            let mut grundy = Grundy { search, parts: NOTHING, seen, is_won: false };
            Ok(match ask(&mut grundy, report, at)? {
                Some(end) if end.outcome()? == Outcome::Win => Worth::Won,
                Some(_) => Worth::Lost,
                None if grundy.is_won => Worth::Won,
                None => Worth::Heap(grundy.seen.mex()),
            })
        })
    }
}
