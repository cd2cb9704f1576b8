//! Red-blue stalks: a move cuts an edge of one's own colour, and all above it falls.
//!
//! **The edges of the first run of one colour count 1 each, and every later edge half as much as the
//! one below it: plus for Left, and minus for Right.**
//!
//! Call that sum v. The proof is by induction on the length, so the claim holds for the shorter
//! stalks that the cuts leave.
//!
//! 1. A stalk of one colour gives its owner as many free moves as it has edges.
//! 2. In any other stalk, say the top edge counts d. Take the last edge of the first run, or a higher
//!    one, and say it counts w. The edges above it count w/2, w/4, …, d, which is w − d in all. So
//!    cutting it costs its owner at least d. A lower edge of the first run costs more still, since
//!    its owner loses further whole edges. The cost is just d at each player's highest edge, as all
//!    above that are the opponent's. The best cuts thus leave v − d and v + d.
//! 3. Only the top edge is as small as d, so v is an odd multiple of d. Then v − d and v + d are
//!    neighbouring multiples of 2d. Any other number between them needs a larger denominator than v,
//!    so v is the simplest.
//!
//! From the ground up, Left, Left, Right, Left is worth 1 + 1 − ½ + ¼.

use super::{Dyadic, Side, ONE};
use crate::games::{Error, Move, Outcome};

/// The value of a stalk, given from the ground up. O(n).
///
/// # Errors
/// If more than 64 edges follow the first run.
///
/// # Examples
/// ```
/// use stone_games::games::partisan::{stalk, Side::*};
///
/// assert_eq!(stalk::value(&[Left, Left, Right, Left])?.to_string(), "7/4");
/// # Ok::<(), stone_games::games::Error>(())
/// ```
pub fn value(stalk: &[Side]) -> Result<Dyadic, Error> {
    let run = stalk.iter().take_while(|&edge| *edge == stalk[0]).count();
    if stalk.len() - run > 64 {
        return Err(Error::too_large("over 64 edges follow the first run of a stalk"));
    }
    let worth = |(height, edge): (usize, &Side)| {
        let size = ONE >> (height + 1).saturating_sub(run);
        Dyadic { units: if *edge == Side::Left { size } else { -size } }
    };
    Dyadic::sum(stalk.iter().enumerate().map(worth))
}

/// The value of several stalks. O(n).
///
/// # Errors
/// As for [`value`].
pub fn total(stalks: &[impl AsRef<[Side]>]) -> Result<Dyadic, Error> {
    stalks.iter().try_fold(Dyadic::ZERO, |sum, stalk| Dyadic::sum([sum, value(stalk.as_ref())?]))
}

/// Who wins when `mover` is to move. O(n).
///
/// # Errors
/// As for [`value`].
pub fn outcome(stalks: &[impl AsRef<[Side]>], mover: Side) -> Result<Outcome, Error> {
    Ok(total(stalks)?.outcome(mover))
}

/// A winning cut for `mover`, as a stalk and the height that is left of it, or `None` if the
/// position is lost. O(n).
///
/// # Errors
/// As for [`value`].
pub fn winning_move(stalks: &[impl AsRef<[Side]>], mover: Side) -> Result<Option<Move>, Error> {
    let total = total(stalks)?;
    for (index, stalk) in stalks.iter().map(AsRef::as_ref).enumerate() {
        if let Some(height) = stalk.iter().rposition(|&edge| edge == mover) {
            if total.wins_by(mover, value(stalk)?, value(&stalk[..height])?)? {
                return Ok(Some(Move { index, to: height as u64 }));
            }
        }
    }
    Ok(None)
}
