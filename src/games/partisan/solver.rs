//! Your own rules for a partisan game in which every position is a number plus a nimber.
//!
//! # The theory
//!
//! This module is only a search, and proves nothing. It works out each position's value from the values
//! that Left and Right can move to. The page of [`partisan`](super) explains how for numbers, and that of
//! [`starred`](super::starred) adds the nimbers.

use super::{starred::Starred, Side};
use crate::games::search::engine::{memo::Search, solver::DEFAULT_LIMIT};
use crate::games::search::{Failure, Step, Unbounded};
use crate::games::Outcome;
use std::fmt::{self, Debug};
use std::hash::Hash;

/// The game in which `report` is handed a position, and reports both players' [`Moves`]. It works
/// as [`search::rules`](crate::games::search::rules) does, but each move says who may make it.
///
/// ```
/// use stone_games::games::partisan::{solver::rules, Side};
/// use stone_games::games::Outcome;
///
/// // Either player may take a green stone, and only Left a blue one.
/// let mut game = rules(|(green, blue): (u32, u32), to| {
///     if green > 0 {
///         to.go(Side::Left, (green - 1, blue));
///         to.go(Side::Right, (green - 1, blue));
///     }
///     if blue > 0 {
///         to.go(Side::Left, (green, blue - 1));
///     }
/// });
/// assert_eq!(game.value((3, 2))?.to_string(), "2 + *1");
/// assert_eq!(game.outcome(&[(3, 0), (0, 1)], Side::Right)?, Outcome::Lose);
/// # Ok::<(), stone_games::games::search::Failure>(())
/// ```
pub fn rules<P, F>(report: F) -> Solver<P, F>
where
    P: Clone + Debug + Eq + Hash,
    F: FnMut(P, &mut Moves<P>),
{
    Solver { report, places: Search::new(&Unbounded), values: Vec::new() }
}

/// What the rules report a position's moves to.
#[derive(Debug)]
pub struct Moves<P>(Vec<(Side, Step<P>)>);

impl<P> Moves<P> {
    /// A move of `side` to `next`.
    pub fn go(&mut self, side: Side, next: P) {
        self.0.push((side, Step::Go(next)));
    }

    /// A move of `side` that leaves independent `parts`.
    pub fn split(&mut self, side: Side, parts: impl IntoIterator<Item = P>) {
        self.0.push((side, Step::Split(parts.into_iter().collect())));
    }
}

/// A partisan game with your own [`rules`], and the values that have been worked out so far.
///
/// A question fails, and names the position, if one within reach is not a number plus a nimber, or
/// if play can go round in a circle.
pub struct Solver<P: Clone + Debug + Eq + Hash, F> {
    report: F,
    /// Where each position's value stands in `values`.
    places: Search<P, Unbounded, u32>,
    values: Vec<Starred>,
}

impl<P: Clone + Debug + Eq + Hash, F: FnMut(P, &mut Moves<P>)> Solver<P, F> {
    /// The value of `position`.
    pub fn value(&mut self, position: P) -> Result<Starred, Failure> {
        let Solver { report, places, values } = self;
        let place = places.solve(&Unbounded, DEFAULT_LIMIT, &position, |position, search| {
            let mut lefts = Vec::new();
            let mut rights = Vec::new();
            for (side, step) in moves(report, &position) {
                let places =
                    step.parts().iter().filter_map(|part| search.value(part.clone(), None));
                let sum = Starred::sum(places.map(|place| values[place as usize]))?;
                match side {
                    Side::Left => lefts.push(sum),
                    Side::Right => rights.push(sum),
                }
            }
            let place = values.len() as u32;
            if !search.is_waiting() {
                values.push(Starred::of_moves(&lefts, &rights)?);
            }
            Ok(place)
        })?;
        Ok(values[place as usize])
    }

    /// The value of the sum of `parts`.
    pub fn total(&mut self, parts: &[P]) -> Result<Starred, Failure> {
        let values: Result<Vec<Starred>, Failure> =
            parts.iter().map(|part| self.value(part.clone())).collect();
        Starred::sum(values?).map_err(|cause| Failure::at(cause, &parts))
    }

    /// Who wins the sum of `parts` when `mover` is to move.
    pub fn outcome(&mut self, parts: &[P], mover: Side) -> Result<Outcome, Failure> {
        Ok(self.total(parts)?.outcome(mover))
    }

    /// A winning move for `mover` in the sum of `parts`, as a part's index and the move made there,
    /// or `None` if the sum is lost.
    pub fn winning_move(
        &mut self,
        parts: &[P],
        mover: Side,
    ) -> Result<Option<(usize, Step<P>)>, Failure> {
        let total = self.total(parts)?;
        let opponent = if mover == Side::Left { Side::Right } else { Side::Left };
        for (index, part) in parts.iter().enumerate() {
            let old = self.value(part.clone())?;
            let without = Starred { number: -old.number, ..old };
            for (side, step) in moves(&mut self.report, part) {
                let after = Starred::sum([total, without, self.total(step.parts())?])
                    .map_err(|cause| Failure::at(cause, part))?;
                if side == mover && after.outcome(opponent) == Outcome::Lose {
                    return Ok(Some((index, step)));
                }
            }
        }
        Ok(None)
    }
}

fn moves<P: Clone>(
    report: &mut impl FnMut(P, &mut Moves<P>),
    position: &P,
) -> Vec<(Side, Step<P>)> {
    let mut moves = Moves(Vec::new());
    report(position.clone(), &mut moves);
    moves.0
}

impl<P: Clone + Debug + Eq + Hash, F> Debug for Solver<P, F> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("Solver")
    }
}
