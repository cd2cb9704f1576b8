//! Every-SG: several games at once, and a turn must move in every one that is not over.
//!
//! Whoever makes the last move of the longest game wins. So the winner of each game plays to make it
//! long, and its loser to make it short. The number of moves that it then takes is its *length*:
//!
//! - 0, if there is no move;
//! - 1 + the greatest length of a lost position one move away, if there is such a position;
//! - otherwise, 1 + the least length one move away.
//!
//! **The mover wins exactly when the greatest length is odd.**
//!
//! 1. By induction, a won game has an odd length, and a lost game an even one.
//! 2. A game's winner can make it last at least its length: the winner's move shortens the length by
//!    just 1, and the loser's by at most 1. Likewise the loser can make it last at most its length, unless
//!    the winner throws the game away.
//! 3. So whoever wins the longest game can keep it going until the games that this player loses are over,
//!    and therefore moves last.
//!
//! # An example
//!
//! With the lengths 2 and 3, the opponent ends the first game on turn 2. But the mover makes turn 3 in
//! the other, and wins.

use crate::games::search::{engine::questions::fold::Fold, Bounds, Failure, Moves, Solver};
use crate::games::Outcome;
use std::fmt::Debug;

/// Who wins games of the given lengths. O(n).
pub fn outcome(lengths: impl IntoIterator<Item = u64>) -> Outcome {
    Outcome::win_if(lengths.into_iter().max().unwrap_or(0) % 2 == 1)
}

/// The length of the game from `position`, under your own [`rules`](crate::games::search::rules).
///
/// # Errors
/// If the rules use more than `go`.
///
/// # Examples
/// ```
/// use stone_games::games::{search::rules, sg::every};
///
/// let mut game = rules(|heap: u64, to| (heap.saturating_sub(2)..heap).for_each(|left| to.go(left)));
/// assert_eq!(every::length(&mut game, &4), Ok(3));
/// assert_eq!(every::winning_move(&mut game, &[0, 4]), Ok(Some(vec![0, 3])));
/// ```
pub fn length<P, F, B>(game: &mut Solver<P, F, B>, position: &P) -> Result<u64, Failure>
where
    P: Clone + Debug,
    F: FnMut(P, &mut Moves<'_, P, B>),
    B: Bounds<P>,
{
    let length = game.fold(Fold::Length, position, |options| {
        let longest_lost = options.iter().filter(|&length| length % 2 == 0).max();
        Ok(longest_lost.or(options.iter().min()).map_or(0, |length| length + 1))
    });
    length.map(u64::from)
}

/// The move to make in one game, won or lost, or `None` if it is over. Making it in every
/// game wins whenever anything does.
///
/// # Errors
/// As for [`length`].
pub fn best_move<P, F, B>(game: &mut Solver<P, F, B>, position: &P) -> Result<Option<P>, Failure>
where
    P: Clone + Debug,
    F: FnMut(P, &mut Moves<'_, P, B>),
    B: Bounds<P>,
{
    let own = length(game, position)?;
    let steps =
        game.moves_that(position, |game, step| Ok(length(game, &step.parts()[0])? + 1 == own))?;
    Ok(steps.first().map(|step| step.parts()[0].clone()))
}

/// What a winning turn leaves of each of the `parts`, or `None` if the position is lost.
///
/// # Errors
/// As for [`length`].
pub fn winning_move<P, F, B>(
    game: &mut Solver<P, F, B>,
    parts: &[P],
) -> Result<Option<Vec<P>>, Failure>
where
    P: Clone + Debug,
    F: FnMut(P, &mut Moves<'_, P, B>),
    B: Bounds<P>,
{
    let mut lengths = Vec::new();
    let mut after = Vec::new();
    for part in parts {
        lengths.push(length(game, part)?);
        after.push(best_move(game, part)?.unwrap_or_else(|| part.clone()));
    }
    Ok(outcome(lengths).is_win().then_some(after))
}
