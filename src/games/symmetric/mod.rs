//! The banning game: the players take turns to ban one of n points on a line until two are
//! left, where n is even. The first player wants those two close, and the second wants them far apart.
//!
//! Sort the points, and pair each with the one n/2 places later. **With best play, the survivors are
//! as far apart as the closest pair.**
//!
//! 1. Each player bans n/2 − 1 points.
//! 2. The second player can answer each ban with its partner. Then a whole pair survives, so the
//!    distance is at least that of the closest pair.
//! 3. The interval between the points of the closest pair holds n/2 + 1 points, counting those two.
//!    So n/2 − 1 lie outside that interval, and the first player can ban all of them. Both survivors
//!    then lie within the interval, and are no further apart than its ends.
//!
//! The points 0, 1, 3, 7, 15 and 31 pair as (0, 7), (1, 15) and (3, 31). The first player bans 15 and
//! 31, and the distance is 7.

pub mod ring;
pub mod row;

use crate::games::Error;

/// Two points that perfect play can leave.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Survivors {
    left: u64,
    right: u64,
}

impl Survivors {
    /// The two points, the smaller first.
    pub fn points(self) -> (u64, u64) {
        (self.left, self.right)
    }

    /// Their distance, which is the value of the game.
    pub fn distance(self) -> u64 {
        self.right - self.left
    }
}

/// Solves the game on `points`, which may come in any order and may repeat. O(n log n).
///
/// # Errors
/// If the number of points is odd, or 0.
///
/// # Examples
/// ```
/// let survivors = stone_games::games::symmetric::survivors(vec![31, 0, 1, 3, 7, 15])?;
/// assert_eq!((survivors.distance(), survivors.points()), (7, (0, 7)));
/// # Ok::<(), stone_games::games::Error>(())
/// ```
pub fn survivors(mut points: Vec<u64>) -> Result<Survivors, Error> {
    points.sort_unstable();
    let (lower, upper) = points.split_at(points.len() / 2);
    let pairs = lower.iter().zip(upper);
    let closest = pairs.min_by_key(|&(left, right)| right - left);
    match closest {
        Some((&left, &right)) if lower.len() == upper.len() => Ok(Survivors { left, right }),
        _ => Err(Error::impossible("the number of points must be even and at least 2")),
    }
}
