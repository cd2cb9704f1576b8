//! Every-SG: several games at once, and a turn must move in every one that is not over.
//!
//! Whoever makes the last move of the longest game wins. So in each game its winner plays to
//! make it long, and its loser to make it short. Call the number of moves that this takes the
//! game's *length*: 0 with no move, else 1 more than the longest lost option, or than the
//! shortest option if none is lost. **The mover wins exactly when the greatest length is odd.**
//!
//! 1. By induction, a won game has an odd length, and a lost game an even one.
//! 2. A game's winner can make it last at least its length. The winner moves to the longest lost
//!    option, which is 1 shorter, and no move of the loser's shortens the length by more than 1.
//!    Likewise the loser can make it last at most its length, or else win it. The loser moves to the
//!    shortest option, and any move that keeps the win shortens the length by at least 1.
//! 3. So whoever wins the longest game can keep it going until all the lost ones are over, and then
//!    moves last. Only games that the same player wins can last longer.
//!
//! With the lengths 2 and 3, the mover loses the first game on move 2, but makes move 3 in the other.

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
    let (mut lengths, mut after) = (Vec::new(), Vec::new());
    for part in parts {
        lengths.push(length(game, part)?);
        after.push(best_move(game, part)?.unwrap_or_else(|| part.clone()));
    }
    Ok(outcome(lengths).is_win().then_some(after))
}
