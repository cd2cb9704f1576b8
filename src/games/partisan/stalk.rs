//! Red-blue stalks. A *stalk* is a path of edges up from the ground, each of which belongs to Left or to
//! Right. A move cuts one of the mover's own edges, and all above it fall.
//!
//! The *first run* is the edges from the ground up to the first change of owner. **Each edge of the
//! first run counts 1, and every later edge half as much as the one below it. Add Left's and subtract
//! Right's.**
//!
//! Call that sum v. By induction, the claim holds for the shorter stalks that the cuts leave.
//!
//! 1. A stalk with one owner gives that player as many free moves as it has edges.
//! 2. In any other stalk, say that the top edge counts d. Cut the last edge of the first run, or a
//!    higher one, which counts w. The edges that fall count w/2 + w/4 + … + d = w − d. So the cut costs
//!    its owner at least d, even if those are all the opponent's. For each player's highest edge they
//!    are, and it costs exactly d. A cut lower in the first run costs more, since the owner loses
//!    further whole edges. So Left's best cut leaves v − d, and Right's leaves v + d.
//! 3. Every edge but the top one counts a multiple of 2d. So v − d and v + d are neighbouring multiples
//!    of 2d, and v is the only multiple of d between them. Any other number there has a larger
//!    denominator, so v is the simplest.
//!
//! # An example
//!
//! From the ground up, take Left, Left, Right, Left. Then v = 1 + 1 − ½ + ¼ = 7/4, and d = ¼. Left's
//! best cut takes the top edge, and leaves 3/2. Right's only cut leaves 2. The simplest number between
//! is 7/4.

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
        let halvings = (height + 1).saturating_sub(run);
        let size = ONE >> halvings;
        Dyadic { units: if *edge == Side::Left { size } else { -size } }
    };
    Dyadic::sum(stalk.iter().enumerate().map(worth))
}

/// The value of several stalks. O(n).
///
/// # Errors
/// As for [`value`].
pub fn total(stalks: &[impl AsRef<[Side]>]) -> Result<Dyadic, Error> {
    let mut sum = Dyadic::ZERO;
    for stalk in stalks {
        sum = Dyadic::sum([sum, value(stalk.as_ref())?])?;
    }
    Ok(sum)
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
        // In each stalk, the best cut is the mover's highest edge.
        if let Some(height) = stalk.iter().rposition(|&edge| edge == mover) {
            if total.wins_by(mover, value(stalk)?, value(&stalk[..height])?)? {
                return Ok(Some(Move { index, to: height as u64 }));
            }
        }
    }
    Ok(None)
}
