//! Euclid's game: a move takes a positive multiple of the smaller heap from the larger, and
//! whoever empties a heap wins.
//!
//! Play follows Euclid's algorithm. If the quotient is 1, the move is forced. If it is more, the
//! mover chooses who faces the remainder: take all, or take all but one multiple and so force the
//! opponent to take that. One of the two wins. So the first player with a choice wins.

use crate::games::Outcome;

/// How many moves the game lasts, if the winner drags it out. That is its length in
/// [Every-SG](crate::games::sg::every), and is odd exactly for a win. O(log).
pub fn length(a: u64, b: u64) -> u64 {
    let (small, large) = (a.min(b), a.max(b));
    if small == 0 {
        return 0;
    }
    let rest = length(small, large % small);
    rest + 1 + u64::from(large / small > 1 && rest % 2 == 1)
}

/// Who wins from heaps `a` and `b`, in either order. With a heap empty, the mover has lost. O(log).
///
/// ```
/// # use stone_games::games::{wythoff::euclid, Outcome};
/// assert_eq!(euclid::outcome(15, 24), Outcome::Lose);
/// assert_eq!(euclid::winning_move(34, 12), Some((10, 12)));
/// ```
pub fn outcome(a: u64, b: u64) -> Outcome {
    Outcome::win_if(length(a, b) % 2 == 1)
}

/// The heaps that the winning move leaves, or `None` if the position is lost. Of equal heaps, the
/// first is taken. O(log).
pub fn winning_move(a: u64, b: u64) -> Option<(u64, u64)> {
    let (small, large) = (a.min(b), a.max(b));
    let remainder = large.checked_rem(small)?;
    let options = [remainder, remainder + small];
    let left =
        *options.iter().find(|&&left| left < large && outcome(left, small) == Outcome::Lose)?;
    Some(if a >= b { (left, b) } else { (a, left) })
}
