//! The anti-SG rule: a sum in misère play, judged as misère Nim on its Grundy values.
//!
//! It needs a *condition*: a part of value 0 has no move, or has a move to value 1. Then **the lost
//! positions are of two kinds: some value is above 1 and the XOR is 0, or no value is above 1 and the
//! XOR is 1.**
//!
//! 1. With no move left, every value is 0. That is of neither kind, and the mover has won.
//! 2. A move changes the XOR, so it does not join two positions of one kind. It changes only one value,
//!    so it could join the two kinds only if the first had just one value above 1. But nothing would
//!    cancel the highest bit of that value, so its XOR would not be 0.
//! 3. From any other position, make the winning move of misère Nim on the values. It exists here too,
//!    as every smaller value is one move away. If all values are 0, Nim has no move. Then the condition
//!    gives a move to the value 1, which is of the second kind.
//!
//! Without the condition the rule is false, so the code checks it. Take two Nim heaps of 2 together as
//! one part. Its value is 0, and its moves reach only 2 and 3. The rule calls it won, but in misère play
//! it is lost.

use super::mex;
use crate::games::search::{engine::questions::fold::Fold, Bounds, Failure, Moves, Solver};
use crate::games::{nim, Error, Outcome};
use std::fmt::Debug;

/// Who wins the sum of `parts` under your own [`rules`](crate::games::search::rules), if whoever
/// cannot move wins.
///
/// # Errors
/// If a position within reach breaks the condition, or the rules use more than `go`.
///
/// # Examples
/// ```
/// use stone_games::games::{search::rules, sg::anti, Outcome};
///
/// let mut game = rules(|heap: u64, to| (heap.saturating_sub(3)..heap).for_each(|left| to.go(left)));
/// assert_eq!(anti::outcome(&mut game, &[5, 8]), Ok(Outcome::Lose));
/// assert_eq!(anti::winning_move(&mut game, &[6, 8]), Ok(Some((0, 5))));
/// ```
pub fn outcome<P, F, B>(game: &mut Solver<P, F, B>, parts: &[P]) -> Result<Outcome, Failure>
where
    P: Clone + Debug,
    F: FnMut(P, &mut Moves<'_, P, B>),
    B: Bounds<P>,
{
    Ok(nim::misere_outcome(&values(game, parts)?))
}

/// A winning move, as a part's index and what it becomes. There is none if the sum is lost,
/// or is won because no move is left.
///
/// # Errors
/// As for [`outcome`].
pub fn winning_move<P, F, B>(
    game: &mut Solver<P, F, B>,
    parts: &[P],
) -> Result<Option<(usize, P)>, Failure>
where
    P: Clone + Debug,
    F: FnMut(P, &mut Moves<'_, P, B>),
    B: Bounds<P>,
{
    for target in nim::misere::misere_targets(&values(game, parts)?) {
        let steps = game.moves_that(&parts[target.index], |game, step| {
            Ok(values(game, step.parts())? == [target.to])
        })?;
        if let Some(step) = steps.first() {
            return Ok(Some((target.index, step.parts()[0].clone())));
        }
    }
    Ok(None)
}

fn values<P, F, B>(game: &mut Solver<P, F, B>, parts: &[P]) -> Result<Vec<u64>, Failure>
where
    P: Clone + Debug,
    F: FnMut(P, &mut Moves<'_, P, B>),
    B: Bounds<P>,
{
    parts.iter().map(|part| game.fold(Fold::AntiValue, part, checked_mex).map(u64::from)).collect()
}

fn checked_mex(options: &[u32]) -> Result<u32, Error> {
    match mex(options.iter().map(|&value| value.into())) {
        0 if !options.is_empty() && !options.contains(&1) => Err(Error::impossible(
            "the anti-SG rule does not hold: a part of value 0 has moves, but none to value 1",
        )),
        value => Ok(value as u32),
    }
}
