//! Partisan games, in which Left and Right have different moves, and which are *numbers*.
//!
//! A position's value counts the moves that Left has to spare: 1 is one free move for Left, −1 one
//! for Right, and two copies of ½ balance a −1. Values add over a sum. Left wins a positive value
//! whoever starts, Right a negative one, and at 0 the mover loses.
//!
//! If Left can move to at most l and Right to at least r, with l < r, the position is the *simplest*
//! number x between them: the integer nearest 0, or else the fraction with the least power of two
//! below the line (Conway, 1976). For x's own moves go to simpler numbers, which lie outside l and
//! r, and so in the position less x every first move loses. That is only the idea. For the theory
//! in full, see Schleicher and Stoll, *An Introduction to Conway's Games and Numbers*.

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

/// A fraction whose denominator is a power of two, up to 2⁶⁴. Its size is below 2⁶³.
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

    /// The simplest number above `left` and below `right`. `None` is no bound. O(64).
    ///
    /// # Errors
    /// If `left` is not below `right`, or the number is not a `Dyadic`.
    pub fn simplest(left: Option<Dyadic>, right: Option<Dyadic>) -> Result<Dyadic, Error> {
        let low = left.map_or(i128::MIN, |left| left.units);
        let fits = |units: &i128| right.map_or(true, |right| *units < right.units);
        if !fits(&low) {
            return Err(Error::impossible("a position within reach is not a number"));
        }
        match (low < 0, fits(&0)) {
            (true, true) => Ok(Dyadic::ZERO),
            (true, false) => Ok(-Dyadic::simplest(right.map(|x| -x), left.map(|x| -x))?),
            (false, _) => {
                // The next integer above, then the next half, the next quarter, ….
                let mut next = (0..=64).map(|bits| (low | ((ONE >> bits) - 1)).checked_add(1));
                Dyadic::checked(
                    next.find(|units| units.as_ref().map_or(right.is_none(), fits)).flatten(),
                )
            }
        }
    }

    /// The value of a sum of games.
    ///
    /// # Errors
    /// If it grows to 2⁶³ in size.
    pub fn sum(values: impl IntoIterator<Item = Dyadic>) -> Result<Dyadic, Error> {
        Dyadic::checked(
            values.into_iter().try_fold(0, |sum: i128, value| sum.checked_add(value.units)),
        )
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
        Ok((-after).outcome(mover) == Outcome::Lose)
    }

    fn checked(units: Option<i128>) -> Result<Dyadic, Error> {
        let units = units.filter(|&units| units != i128::MIN);
        Ok(Dyadic {
            units: units
                .ok_or(Error::too_large("a value needs over 64 bits on one side of the point"))?,
        })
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
