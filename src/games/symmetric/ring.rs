//! Coins in a ring: a move takes 1 to k coins that lie side by side, and the gap does not close.
//!
//! **If k is 1, the first player wins exactly when the number of coins is odd. Otherwise the first
//! player wins only by taking them all at once.**
//!
//! 1. If k is 1, each move takes one coin. So the first player takes the last if their number is odd.
//! 2. Otherwise, a first move that does not take all leaves a row. The second player takes one or two
//!    coins from its middle, so as to leave two equal rows, which may be empty.
//! 3. From then on the second player copies each move in the other row, and so always has a move.
//!
//! With 7 coins and k = 2, taking 2 leaves a row of 5. The second player takes its middle coin, which
//! leaves two rows of 2.

use super::row::{self, Cut};
use crate::games::{Error, Outcome};

/// The coins that a winning first move takes, or `None` if the ring is lost. O(1).
///
/// # Errors
/// If `max_take` is 0.
///
/// # Examples
/// ```
/// # use stone_games::games::symmetric::{ring, row::Cut};
/// assert_eq!(ring::winning_move(3, 1), Ok(Some(Cut { start: 0, length: 1 })));
/// assert_eq!(ring::winning_move(3, 2), Ok(None));
/// ```
pub fn winning_move(coins: u64, max_take: u64) -> Result<Option<Cut>, Error> {
    let length = match max_take {
        0 => return Err(Error::impossible("a move must take at least 1")),
        1 => (coins % 2 == 1).then_some(1),
        _ => (1..=max_take).contains(&coins).then_some(coins),
    };
    Ok(length.map(|length| Cut { start: 0, length }))
}

/// Who wins. O(1).
///
/// # Errors
/// If `max_take` is 0.
pub fn outcome(coins: u64, max_take: u64) -> Result<Outcome, Error> {
    Ok(Outcome::win_if(winning_move(coins, max_take)?.is_some()))
}

/// The second player's winning answer in the row of `left` coins that the first move leaves, or
/// `None` if there is none. O(1).
pub fn reply(left: u64, max_take: u64) -> Option<Cut> {
    row::middle(left, 1, max_take)
}
