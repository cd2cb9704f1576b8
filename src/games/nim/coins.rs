//! Turning coins: a move turns over some coins of a row, the rightmost of them from heads to tails.
//!
//! **A row is worth the XOR of its heads, each taken alone.** Compare it with a sum of games, in which
//! each head is a token, and a move replaces one token by tokens on the other coins that it turns. That
//! is another game, since two tokens may share a coin. But two equal values cancel, so turning a coin
//! either way changes the XOR as adding a token does. The moves of both games thus reach the same XORs,
//! and by induction the two have the same values.
//!
//! A lone head is worth the mex of what its moves add to its left. Counting from 0, coin n is worth:
//!
//! 1. n + 1 in Turning Turtles, which turns one or two coins. Its moves reach 0 and the values 1 to n.
//! 2. Whichever of 2n and 2n + 1 is *odious*, that is, has an odd number of binary ones, in Mock
//!    Turtles, which turns up to three. Turning it alone reaches 0, and turning one more coin reaches
//!    each smaller odious number. Two more coins reach the XOR of two odious numbers, which is never
//!    odious. They reach every smaller number with an even count of ones, since its lowest set bit and
//!    the rest of it are two smaller odious numbers. So the mex is the next odious number.
//! 3. The lowest set bit b of n + 1 in Ruler, which turns a run. Leftwards from the coin the values
//!    go 1, 2, 1, 4, …, so the first b runs count through 0 to b − 1 in Gray code. Any longer run
//!    reaches a higher bit, and holds its highest value only once, so it is worth more than b.
//!
//! In Turning Turtles, heads at 0, 1 and 2 are worth 1 XOR 2 XOR 3 = 0, and are lost.

use crate::games::Outcome;
use std::ops::RangeInclusive;

/// Which coins a move may turn.
///
/// Positions list the heads. A coin that is listed twice has been turned twice, and shows tails.
///
/// ```
/// use stone_games::games::{nim::coins::Rule, Outcome};
///
/// assert_eq!(Rule::MockTurtles.outcome(&[0, 1, 2, 3]), Outcome::Lose);
/// assert_eq!(Rule::Ruler.winning_move(&[1, 3]), Some(vec![0..=3]));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Rule {
    /// One or two.
    Turtles,
    /// One, two or three.
    MockTurtles,
    /// Any number of neighbours.
    Ruler,
}

/// The coins that a move turns, as runs from left to right.
pub type Turn = Vec<RangeInclusive<u32>>;

impl Rule {
    /// The Grundy value of a lone head at `coin`. O(1).
    pub fn grundy(self, coin: u32) -> u64 {
        let n = u64::from(coin);
        match self {
            Rule::Turtles => n + 1,
            Rule::MockTurtles => 2 * n + u64::from(n.count_ones() % 2 == 0),
            Rule::Ruler => 1 << (n + 1).trailing_zeros(),
        }
    }

    /// Who wins. O(n).
    pub fn outcome(self, heads: &[u32]) -> Outcome {
        Outcome::lose_if(self.sum(heads) == 0)
    }

    /// The coins that a winning move turns, or `None` if the position is lost. O(n log n).
    pub fn winning_move(self, heads: &[u32]) -> Option<Turn> {
        let sum = self.sum(heads);
        let coin = showing(heads.to_vec())
            .into_iter()
            .find(|&coin| self.grundy(coin) ^ sum < self.grundy(coin))?;
        Some(self.turn_to(coin, self.grundy(coin) ^ sum))
    }

    fn sum(self, heads: &[u32]) -> u64 {
        heads.iter().fold(0, |sum, &coin| sum ^ self.grundy(coin))
    }

    /// The move that takes a lone head at `coin` to `value`, which is below its own.
    pub(super) fn turn_to(self, coin: u32, value: u64) -> Turn {
        let others = match self {
            _ if value == 0 => vec![],
            Rule::Turtles => vec![value - 1],
            Rule::MockTurtles if value.count_ones() % 2 == 1 => vec![value / 2],
            Rule::MockTurtles => vec![(1 << value.trailing_zeros()) / 2, (value & (value - 1)) / 2],
            Rule::Ruler => {
                let from_gray = (0..u64::BITS).fold(0, |length, shift| length ^ value >> shift);
                return vec![coin - from_gray as u32..=coin];
            }
        };
        others.into_iter().map(|other| other as u32).chain([coin]).map(|coin| coin..=coin).collect()
    }
}

/// The coins that are listed an odd number of times.
pub(super) fn showing<Coin: Ord>(mut listed: Vec<Coin>) -> Vec<Coin> {
    listed.sort_unstable();
    let mut heads = Vec::new();
    for coin in listed {
        if heads.last() == Some(&coin) {
            heads.pop();
        } else {
            heads.push(coin);
        }
    }
    heads
}
