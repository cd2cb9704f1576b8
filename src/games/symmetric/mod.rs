//! The banning game: the players take turns to ban one of n points on a line until two are
//! left, where n is even. The first player wants those two close, and the second wants them far apart.
//!
//! # Finding the rule
//!
//! Nobody wins or loses this game. Its result is the distance between the two points that survive.
//!
//! Try the four points 0, 1, 3 and 7. The first player bans one. Of the three that remain, the second
//! player bans the middle one, to leave the two that are furthest apart.
//!
//! | The first bans | The second bans | The survivors | Their distance |
//! |---|---|---|---|
//! | 0 | 3 | 1, 7 | 6 |
//! | 1 | 3 | 0, 7 | 7 |
//! | 3 | 1 | 0, 7 | 7 |
//! | 7 | 1 | 0, 3 | **3** |
//!
//! So the first player does best to ban an end. What survives is then the first and third point, or the
//! second and fourth: two points that lie half the list apart. The second player's answer, too, lies half
//! the list from the banned end.
//!
//! # The rule and its proof
//!
//! Sort the points, and pair each with the one n/2 places later. **With best play, the
//! survivors are as far apart as the closest pair.** Call that distance d.
//!
//! 1. Each player bans n/2 − 1 points.
//! 2. The second player can get at least d, by answering each ban with its partner. A whole pair survives.
//! 3. The first player can get at most d. From one point of the closest pair to the other there are
//!    n/2 + 1 points, so just n/2 − 1 lie outside. The first player bans those while any is left, and
//!    then any point. Both survivors are then among the n/2 + 1, and so at most d apart.
//!
//! # A game played out
//!
//! The points 0, 1, 3, 7, 15 and 31 pair as (0, 7), (1, 15) and (3, 31). The closest pair is (0, 7), and
//! 15 and 31 lie outside it.
//!
//! | The first bans | The second bans its partner | What remains |
//! |---|---|---|
//! | 31 | 3 | 0, 1, 7, 15 |
//! | 15 | 1 | 0, 7 |
//!
//! The distance is 7. The second player could not get more, and the first could not get less.
//!
//! # Exercises
//!
//! 1. What is the result for the points 1, 4, 5, 9, 10 and 12? Which does the first player ban?
//! 2. The second player has *mirrored* the first: each move in one half was copied in the other. Use that
//!    idea here. Seven coins lie in a row, and a move takes one coin, or two that touch. Gaps do not
//!    close, and whoever takes the last coin wins. How does the first player win?
//!
//! Answers: (1) The pairs are (1, 9), (4, 10) and (5, 12), so it is 6. The first player bans 1 and 12.
//! (2) Take the middle coin, and then copy each move in the other row of three. The pages [`row`] and
//! [`ring`] go on from there.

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
