//! Look at a game's small positions, and then check a formula against them.

use super::{failure::Failure, memo::Bounds, moves::Moves, solver::Solver};
use crate::games::search::chart::{Chart, Coordinates};
use crate::games::{ErrorKind, Outcome};
use std::convert::TryInto;
use std::fmt::Debug;

/// Each of these takes a range or any other list of positions. See [`pairs`](crate::games::search::pairs) for two
/// numbers, and [`lists`](crate::games::search::lists) for more. A check of no position at all is an error.
///
/// ```
/// use stone_games::games::search::rules;
///
/// // Take one or two stones.
/// let mut game = rules(|heap: u64, to| (heap.saturating_sub(2)..heap).for_each(|left| to.go(left)));
/// assert_eq!(game.lost_among(0..10)?, [0, 3, 6, 9]);
/// assert!(game.grundy_table(0..=4)?.to_string().contains("0 | [0] 1  2 [0] 1"));
/// game.check_grundy(0..=1000, |heap| heap % 3)?;
///
/// let wrong = game.check_grundy(0..=1000, |heap| heap % 4).unwrap_err();
/// assert_eq!(wrong.to_string(), "the formula is wrong: at 3 it gives 3, but the rules give 0");
/// # Ok::<(), stone_games::games::search::Failure>(())
/// ```
impl<P: Clone + Debug, F: FnMut(P, &mut Moves<'_, P, B>), B: Bounds<P>> Solver<P, F, B> {
    /// Those of `positions` that are lost in normal play.
    pub fn lost_among(
        &mut self,
        positions: impl IntoIterator<Item = P>,
    ) -> Result<Vec<P>, Failure> {
        let mut lost = Vec::new();
        for position in positions {
            if self.outcome(position.clone())? == Outcome::Lose {
                lost.push(position);
            }
        }
        Ok(lost)
    }

    /// A table to print, with 0 for a loss and 1 for a win in normal play.
    pub fn outcome_table(
        &mut self,
        positions: impl IntoIterator<Item = P>,
    ) -> Result<Chart, Failure>
    where
        P: Coordinates,
    {
        Chart::new(positions, 0..=0, |position| Ok(self.outcome(position)?.is_win().into()))
    }

    /// The same for misère play.
    pub fn misere_table(&mut self, positions: impl IntoIterator<Item = P>) -> Result<Chart, Failure>
    where
        P: Coordinates,
    {
        Chart::new(positions, 0..=0, |position| Ok(self.misere_outcome(position)?.is_win().into()))
    }

    /// A table of Grundy values to print.
    pub fn grundy_table(&mut self, positions: impl IntoIterator<Item = P>) -> Result<Chart, Failure>
    where
        P: Coordinates,
    {
        Chart::new(positions, 0..=0, |position| Ok(self.grundy(position)? as i64))
    }

    /// A table of leads to print. Those below 0 are marked as lost.
    pub fn lead_table(&mut self, positions: impl IntoIterator<Item = P>) -> Result<Chart, Failure>
    where
        P: Coordinates,
    {
        Chart::new(positions, i64::MIN..=-1, |position| self.lead(position))
    }

    /// Fails at the first position whose outcome in normal play is not what `formula` says. It
    /// may return an [`Outcome`], or a `bool` that is true for a win.
    pub fn check_outcome<V: Claim>(
        &mut self,
        positions: impl IntoIterator<Item = P>,
        mut formula: impl FnMut(P) -> V,
    ) -> Result<(), Failure> {
        check(positions, |position| self.outcome(position), |at| formula(at).claimed())
    }

    /// The same for misère play.
    pub fn check_misere<V: Claim>(
        &mut self,
        positions: impl IntoIterator<Item = P>,
        mut formula: impl FnMut(P) -> V,
    ) -> Result<(), Failure> {
        check(positions, |position| self.misere_outcome(position), |at| formula(at).claimed())
    }

    /// The same for Grundy values. `formula` may return any type of integer.
    pub fn check_grundy<V: Copy + Debug + TryInto<u64>>(
        &mut self,
        positions: impl IntoIterator<Item = P>,
        formula: impl FnMut(P) -> V,
    ) -> Result<(), Failure> {
        check(positions, |position| self.grundy(position), formula)
    }

    /// The same for leads.
    pub fn check_lead<V: Copy + Debug + TryInto<i64>>(
        &mut self,
        positions: impl IntoIterator<Item = P>,
        formula: impl FnMut(P) -> V,
    ) -> Result<(), Failure> {
        check(positions, |position| self.lead(position), formula)
    }
}

/// What a formula may say of who wins.
pub trait Claim {
    fn claimed(self) -> Outcome;
}

impl Claim for Outcome {
    fn claimed(self) -> Outcome {
        self
    }
}

impl Claim for bool {
    fn claimed(self) -> Outcome {
        Outcome::win_if(self)
    }
}

fn check<P: Clone + Debug, Right: Debug + PartialEq, Claimed: Copy + Debug + TryInto<Right>>(
    positions: impl IntoIterator<Item = P>,
    mut search: impl FnMut(P) -> Result<Right, Failure>,
    mut formula: impl FnMut(P) -> Claimed,
) -> Result<(), Failure> {
    let mut positions = positions.into_iter().peekable();
    if positions.peek().is_none() {
        let line = "nothing was checked: the range or list of positions is empty";
        return Err(Failure(ErrorKind::Impossible, line.into()));
    }
    for position in positions {
        let right = search(position.clone())?;
        let claimed = formula(position.clone());
        if claimed.try_into().ok().as_ref() != Some(&right) {
            let place =
                format!("at {position:?} it gives {claimed:?}, but the rules give {right:?}");
            return Err(Failure(ErrorKind::Impossible, format!("the formula is wrong: {place}")));
        }
    }
    Ok(())
}
