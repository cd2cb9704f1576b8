//! A number that some function makes of the numbers one move away. The chapter `sg` has two such.

use super::super::memo::{Bounds, Search};
use super::super::moves::{ask, Moves};
use super::super::{failure::Failure, solver::Solver};
use super::{list::TOO_MANY, Question, Turn};
use crate::games::Error;
use std::fmt::Debug;

const ONLY_GO: Error = Error::impossible("this question takes rules that use only `go`");

/// Which of the two numbers is asked for.
pub enum Fold {
    Length,
    AntiValue,
}

struct Options<'a, P, B: Bounds<P>> {
    search: &'a mut Search<P, B, u32>,
    numbers: Vec<u32>,
}

impl<P: Clone + Debug, B: Bounds<P>> Question<P> for Options<'_, P, B> {
    fn go(&mut self, next: P, turn: Turn) -> Result<(), Error> {
        if turn == Turn::Stays {
            return Err(ONLY_GO);
        }
        if !self.has_enough() {
            self.numbers.extend(self.search.value(next, None));
        }
        Ok(())
    }

    fn gain(&mut self, _: i64, _: P, _: Turn) -> Result<(), Error> {
        Err(ONLY_GO)
    }

    fn split(&mut self) -> Result<(), Error> {
        Err(ONLY_GO)
    }

    fn has_enough(&self) -> bool {
        self.search.is_full() || self.numbers.len() > self.search.limit
    }

    fn forget_moves(&mut self) {
        self.search.stop_waiting();
    }
}

impl<P: Clone + Debug, F: FnMut(P, &mut Moves<'_, P, B>), B: Bounds<P>> Solver<P, F, B> {
    /// The number that `combine` makes of those one move away, in rules that use only `go`.
    pub(in crate::games) fn fold(
        &mut self,
        which: Fold,
        start: &P,
        combine: impl Fn(&[u32]) -> Result<u32, Error>,
    ) -> Result<u32, Failure> {
        let report = &mut self.report;
        self.folds[which as usize].solve(&self.bounds, self.limit, start, |at, search| {
            let mut options = Options { search, numbers: Vec::new() };
            match ask(&mut options, report, at)? {
                Some(_) => Err(ONLY_GO),
                None if options.numbers.len() > options.search.limit => Err(TOO_MANY),
                None => combine(&options.numbers),
            }
        })
    }
}
