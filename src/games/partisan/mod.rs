//! Partisan games, in which the two players, Left and Right, have different moves.
//!
//! Many such positions have a *number* as their value, which counts the moves that Left has to spare: 1
//! is one free move for Left, −1 is one for Right, and two copies of ½ balance a −1. A sum of games is
//! worth the sum of their values. Left wins a positive value whoever starts, Right a negative one, and
//! at 0 the mover loses.
//!
//! Let l be the largest value that Left can move to, and r the smallest that Right can. **If l < r, the
//! position is worth the *simplest* number x with l < x < r** (Conway, 1976). That is the integer
//! nearest 0, if an integer fits. Otherwise it is the fraction m/2ⁿ with the least n.
//!
//! Here is only the idea. Play the position beside a game worth −x. A move in the position leaves the
//! mover behind, since l < x < r. A move in −x leads to a simpler number −y, where y cannot lie
//! between l and r, since x is the simplest there. So the opponent wins by answering with the best move in
//! the position. Either way the mover loses, and the sum is 0.
//! For the whole theory, see Schleicher and Stoll, *An Introduction to Conway's Games and Numbers*.
//!
//! # Examples
//!
//! A player who has no move sets no bound.
//!
//! | l | r | The simplest number | Why |
//! |---|---|---|---|
//! | none | none | 0 | Nobody can move, so the mover loses. |
//! | 0 | none | 1 | It is the integer above 0 that is nearest 0. |
//! | −3 | 2 | 0 | Several integers fit. |
//! | 0 | 1 | 1/2 | No integer fits. |
//! | 1/4 | 1 | 1/2 | It is simpler than the midpoint, 5/8. |
//! | 1/2 | 1 | 3/4 | No integer and no half fits. |

pub mod solver;
pub mod stalk;
pub mod starred;

use crate::games::{Error, Outcome};
use std::fmt;

/// One of the two players.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Side {
    /// Gains by a larger value.
    Left,
    /// Gains by a smaller value.
    Right,
}

/// A fraction whose denominator is a power of two, up to 2⁶⁴. Its absolute value is below 2⁶³.
///
/// ```
/// use stone_games::games::partisan::{Dyadic, Side};
///
/// let half = Dyadic::simplest(Some(Dyadic::ZERO), Some(Dyadic::from(1)))?;
/// assert_eq!(half.to_string(), "1/2");
/// assert_eq!(Dyadic::sum([half, half, Dyadic::from(-1)])?, Dyadic::ZERO);
/// # Ok::<(), stone_games::games::Error>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Dyadic {
    /// The number times 2⁶⁴. Never `i128::MIN`, so it can be negated.
    units: i128,
}

const ONE: i128 = 1 << 64;

impl Dyadic {
    /// The game in which the mover loses.
    pub const ZERO: Dyadic = Dyadic { units: 0 };

    /// The simplest number above `left` and below `right`. `None` sets no bound. O(64).
    ///
    /// # Errors
    /// If `left` is not below `right`, or the number is not a `Dyadic`.
    pub fn simplest(left: Option<Dyadic>, right: Option<Dyadic>) -> Result<Dyadic, Error> {
        let low = left.map_or(i128::MIN, |left| left.units);
        let is_below_right = |units: i128| right.map_or(true, |right| units < right.units);
        if !is_below_right(low) {
            return Err(Error::impossible("a position within reach is not a number"));
        }
        if low < 0 {
            if is_below_right(0) {
                return Ok(Dyadic::ZERO);
            }
            // The number is negative, so swap the players and find its opposite.
            return Ok(-Dyadic::simplest(right.map(|x| -x), left.map(|x| -x))?);
        }
        // Try the next integer above `low`, then the next multiple of ½, of ¼, and so on.
        for bits in 0..=64 {
            let step = ONE >> bits;
            let next = (low | (step - 1)).checked_add(1);
            // If that overflows and Right sets no bound, the answer is an integer that is too large.
            if next.map_or(right.is_none(), is_below_right) {
                return Dyadic::checked(next);
            }
        }
        Dyadic::checked(None)
    }

    /// The value of a sum of games.
    ///
    /// # Errors
    /// If its absolute value grows to 2⁶³.
    pub fn sum(values: impl IntoIterator<Item = Dyadic>) -> Result<Dyadic, Error> {
        let units = values.into_iter().try_fold(0, |sum: i128, value| sum.checked_add(value.units));
        Dyadic::checked(units)
    }

    /// Who wins a game of this value, when `mover` is to move.
    pub fn outcome(self, mover: Side) -> Outcome {
        Outcome::win_if(match mover {
            Side::Left => self.units > 0,
            Side::Right => self.units < 0,
        })
    }

    /// The numerator and the denominator, in lowest terms.
    pub fn fraction(self) -> (i128, u128) {
        let twos = self.units.trailing_zeros().min(64);
        (self.units >> twos, 1 << (64 - twos))
    }

    /// Whether `mover` wins a sum of this value by changing a part from `old` to `new`.
    pub(super) fn wins_by(self, mover: Side, old: Dyadic, new: Dyadic) -> Result<bool, Error> {
        let after = Dyadic::sum([self, -old, new])?;
        // The opponent is to move in `after`, which is like `mover` being to move in its opposite.
        Ok((-after).outcome(mover) == Outcome::Lose)
    }

    /// The number with these `units`, if it is in range. `None` stands for an overflow.
    fn checked(units: Option<i128>) -> Result<Dyadic, Error> {
        match units {
            Some(units) if units != i128::MIN => Ok(Dyadic { units }),
            _ => Err(Error::too_large("a value needs over 64 bits on one side of the point")),
        }
    }
}

impl From<i32> for Dyadic {
    fn from(integer: i32) -> Dyadic {
        Dyadic { units: i128::from(integer) * ONE }
    }
}

impl std::ops::Neg for Dyadic {
    type Output = Dyadic;

    fn neg(self) -> Dyadic {
        Dyadic { units: -self.units }
    }
}

impl fmt::Display for Dyadic {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.fraction() {
            (numerator, 1) => write!(formatter, "{numerator}"),
            (numerator, denominator) => write!(formatter, "{numerator}/{denominator}"),
        }
    }
}
