//! Values of the form x + ∗n, read "x plus star n". That is a partisan part worth the number x, beside
//! an impartial part of Grundy value n. The latter plays like a Nim heap of n, and ∗n is called a
//! *nimber*. In a sum of such games, add the numbers x, and XOR the Grundy values n.
//!
//! **If x > 0, Left wins, and if x < 0, Right wins. If x = 0, the mover wins unless n = 0 too.**
//!
//! The proof uses two facts about numbers. First, x lies above all of Left's moves and below all of
//! Right's, so a move in x makes it worse for the mover. Second, if x > 0, Left has a move to 0 or more,
//! since otherwise the simplest number between the moves would not be positive. By induction on how long
//! play can last, the claim holds for whatever a move leaves.
//!
//! 1. Say x > 0, and Right moves. A move in either part leaves x positive, so Left wins.
//! 2. Say x > 0, and Left moves. If n is not 0, Left moves from ∗n to ∗0. Otherwise Left moves x to 0 or
//!    more. Right then faces a positive number, or 0 + ∗0, and loses. For x < 0, swap the players.
//! 3. Say x = 0. A move in x makes it favour the opponent, and loses. So the only move that can win is
//!    from ∗n to ∗0, and that exists exactly when n is not 0.
//!
//! So ½ + ∗7 is won by Left whoever starts, while ½ − ½ + ∗7 is won by the mover.

use super::{Dyadic, Side};
use crate::games::sg::mex;
use crate::games::{Error, Outcome};
use std::fmt;

/// A number plus a nimber.
///
/// ```
/// use stone_games::games::partisan::{stalk, starred::Starred, Side::*};
/// use stone_games::games::Outcome;
///
/// // Two stalks that cancel, beside a Nim heap of 7.
/// let stalks = stalk::total(&[[Left, Right], [Right, Left]])?;
/// let all = Starred::sum([stalks.into(), Starred::star(7)])?;
/// assert_eq!((all.to_string(), all.outcome(Right)), ("*7".into(), Outcome::Win));
/// # Ok::<(), stone_games::games::Error>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Starred {
    /// The value of the partisan part.
    pub number: Dyadic,
    /// The Grundy value of the impartial part.
    pub nimber: u64,
}

impl Starred {
    /// An impartial game of this Grundy value.
    pub fn star(nimber: u64) -> Starred {
        Starred { number: Dyadic::ZERO, nimber }
    }

    /// The value of a sum of games.
    ///
    /// # Errors
    /// If the number's absolute value grows to 2⁶³.
    pub fn sum(values: impl IntoIterator<Item = Starred>) -> Result<Starred, Error> {
        let mut sum = Starred::default();
        for value in values {
            sum.number = Dyadic::sum([sum.number, value.number])?;
            sum.nimber ^= value.nimber;
        }
        Ok(sum)
    }

    /// Who wins a game of this value, when `mover` is to move.
    pub fn outcome(self, mover: Side) -> Outcome {
        match self.number {
            Dyadic::ZERO => Outcome::lose_if(self.nimber == 0),
            number => number.outcome(mover),
        }
    }

    /// The value of a position from which Left can move to the values `left`, and Right to `right`.
    ///
    /// It is the simplest number that no move rules out. A move of Left to x rules out x and all below
    /// it. A move to x + ∗n, with n > 0, rules out only what is below x: Right moves next, and wins the
    /// ∗n. Right's moves rule out the numbers above in the same way.
    ///
    /// If every number is ruled out, both players' best moves must have the same x, and the nimbers of
    /// those moves must have the same mex m on both sides. The position then plays like x beside a Nim
    /// heap of m. That is only the idea, and the tests compare it with a search.
    ///
    /// # Errors
    /// If the value has no such form, or its number is not a [`Dyadic`].
    pub fn of_moves(left: &[Starred], right: &[Starred]) -> Result<Starred, Error> {
        let best_left = left.iter().map(|value| value.number).max();
        let best_right = right.iter().map(|value| value.number).min();
        if let Some((x, y)) = best_left.zip(best_right).filter(|(x, y)| x >= y) {
            let mex_at = |values: &[Starred]| {
                mex(values.iter().filter(|value| value.number == x).map(|value| value.nimber))
            };
            if x > y || mex_at(left) != mex_at(right) {
                return Err(Error::impossible("a position is not a number plus a nimber"));
            }
            // If the mex is 0, x itself is the one number that is not ruled out.
            return Ok(Starred { number: x, nimber: mex_at(left) });
        }
        // The bounds of `simplest` are strict. To allow x itself, widen them by the least step, 2⁻⁶⁴.
        let slack = |value: &Starred| i128::from(value.nimber > 0);
        let low = left.iter().map(|value| value.number.units - slack(value)).max();
        let high = right.iter().map(|value| value.number.units.saturating_add(slack(value))).min();
        let bound =
            |units: Option<i128>| units.map(|units| Dyadic::checked(Some(units))).transpose();
        Ok(Dyadic::simplest(bound(low)?, bound(high)?)?.into())
    }
}

impl From<Dyadic> for Starred {
    fn from(number: Dyadic) -> Starred {
        Starred { number, nimber: 0 }
    }
}

impl fmt::Display for Starred {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.number, self.nimber) {
            (number, 0) => write!(formatter, "{number}"),
            (Dyadic::ZERO, nimber) => write!(formatter, "*{nimber}"),
            (number, nimber) => write!(formatter, "{number} + *{nimber}"),
        }
    }
}
