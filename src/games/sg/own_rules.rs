//! Your own rules as a [`Game`], so that they can be one part of a [`Sum`](super::sum::Sum).

use super::Game;
use crate::games::search::{Bounds, Moves, Solver, Step};
use crate::games::Error;
use std::fmt::Debug;

impl<P, F, B> Game for Solver<P, F, B>
where
    P: Clone + Debug,
    F: FnMut(P, &mut Moves<'_, P, B>),
    B: Bounds<P>,
{
    type Position = P;
    type Move = Step<P>;

    fn grundy(&mut self, position: &P) -> Result<u64, Error> {
        Ok(Solver::grundy(self, position.clone())?)
    }

    fn moves_to(&mut self, position: &P, value: u64, most: usize) -> Result<Vec<Step<P>>, Error> {
        let mut steps = self.moves_to_value(position, value)?;
        steps.truncate(most);
        Ok(steps)
    }
}
