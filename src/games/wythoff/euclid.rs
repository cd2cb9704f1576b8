//! Euclid's game: a move takes a positive multiple of the smaller heap from the larger, and
//! whoever empties a heap wins.
//!
//! Let the heaps be a ≤ b. If b < 2a, the only move is to take a from b. If b ≥ 2a, the mover has a
//! *choice* of moves. **The first player who has a choice wins.**
//!
//! 1. Let r = b mod a. A player with a choice can move to (r, a), and also to (r + a, a).
//! 2. If (r, a) is lost, move there.
//! 3. If (r, a) is won, move to (r + a, a). The opponent's only move is then to (r, a), where it is our
//!    turn, and we win.
//!
//! If nobody ever has a choice, all moves are forced, and their number decides. The three steps never
//! ask who wins at the end. So they hold in misère play too, where whoever empties a heap loses.
//!
//! # An example
//!
//! From (15, 24), the forced moves go to (15, 9), (6, 9) and (6, 3). That is the first position with a
//! choice, and after three moves it is the opponent's turn. So (15, 24) is lost in both kinds of play.

use crate::games::Outcome;

/// How many moves the game lasts, if the winner plays for a long game and the loser for a short one.
/// That is what [Every-SG](crate::games::sg::every) needs. It is odd exactly for a win. O(log).
pub fn length(a: u64, b: u64) -> u64 {
    let (small, large) = (a.min(b), a.max(b));
    if small == 0 {
        return 0;
    }
    let rest = length(small, large % small);
    // Step 3 of the proof: if the rest is won, a player with a choice gets there in two moves.
    let takes_two = large / small > 1 && rest % 2 == 1;
    rest + 1 + u64::from(takes_two)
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

/// The heaps that the winning move leaves, or `None` if the position is lost. If the heaps are
/// equal, the move takes from the first. O(log).
pub fn winning_move(a: u64, b: u64) -> Option<(u64, u64)> {
    move_to_loss(a, b, outcome)
}

/// Who wins if whoever empties a heap loses. With a heap empty, the mover has won. O(log).
///
/// ```
/// # use stone_games::games::{wythoff::euclid, Outcome};
/// assert_eq!(euclid::misere_outcome(4, 4), Outcome::Lose);
/// assert_eq!(euclid::misere_winning_move(4, 12), Some((4, 4)));
/// ```
pub fn misere_outcome(a: u64, b: u64) -> Outcome {
    let (small, large) = (a.min(b), a.max(b));
    if small == 0 || large / small > 1 {
        return Outcome::Win;
    }
    Outcome::lose_if(misere_outcome(small, large - small).is_win())
}

/// The heaps that the winning move of misère play leaves, if there is one. O(log).
pub fn misere_winning_move(a: u64, b: u64) -> Option<(u64, u64)> {
    move_to_loss(a, b, misere_outcome)
}

/// Tries the two moves of the proof, and gives one that leaves a position which `outcome` calls lost.
fn move_to_loss(a: u64, b: u64, outcome: fn(u64, u64) -> Outcome) -> Option<(u64, u64)> {
    let (small, large) = (a.min(b), a.max(b));
    let remainder = large.checked_rem(small)?;
    for left in [remainder, remainder + small] {
        if left < large && outcome(left, small) == Outcome::Lose {
            return Some(if a >= b { (left, b) } else { (a, left) });
        }
    }
    None
}
