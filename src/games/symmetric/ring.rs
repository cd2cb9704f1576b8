//! Coins in a ring: a move takes 1 to k neighbours, and gaps do not close.
//!
//! The first move leaves a row. If k is at least 2, the second player takes one or two coins from
//! its middle, which leaves two equal rows, and mirrors from then on. So the first player wins
//! only by taking everything. If k is 1, the number of moves is fixed, and its parity decides.

use super::row::{self, Cut};
use crate::games::{Error, Outcome};

/// How many coins the first player should take, or `None` if the ring is lost. O(1).
///
/// # Errors
/// If `max_take` is 0.
///
/// # Examples
/// ```
/// # use stone_games::games::symmetric::ring;
/// assert_eq!(ring::winning_take(3, 1), Ok(Some(1)));
/// assert_eq!(ring::winning_take(3, 2), Ok(None));
/// ```
pub fn winning_take(coins: u64, max_take: u64) -> Result<Option<u64>, Error> {
    match max_take {
        0 => Err(Error::impossible("a move must take at least 1")),
        1 => Ok((coins % 2 == 1).then_some(1)),
        _ => Ok((1..=max_take).contains(&coins).then_some(coins)),
    }
}

/// Who wins. O(1).
///
/// # Errors
/// If `max_take` is 0.
pub fn outcome(coins: u64, max_take: u64) -> Result<Outcome, Error> {
    Ok(Outcome::win_if(winning_take(coins, max_take)?.is_some()))
}

/// The second player's winning answer in the row of `left` coins that the first move leaves, or
/// `None` if there is none. O(1).
pub fn reply(left: u64, max_take: u64) -> Option<Cut> {
    row::middle(left, 1, max_take)
}
