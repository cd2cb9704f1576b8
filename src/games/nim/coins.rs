//! Turning coins: a move turns over some coins of a row, the rightmost of them from heads to tails.
//!
//! **The Grundy value of a row is the XOR of the values that its heads would have alone.** To see why,
//! put a token on each head, and let a move replace one token by new tokens on the other coins that it
//! turns. Tokens do not affect each other, so that game is a sum, and is worth the XOR of its tokens. It
//! differs from ours in one way: where our move turns a head to tails, it puts a second token on that
//! coin. But two equal values cancel in an XOR. So the moves of both games reach the same XORs, and by
//! induction the two games have the same values.
//!
//! It remains to find the value of a lone head at coin n, counting from 0. Each move leaves heads on the
//! other coins that it turns, and is worth their XOR. The head is worth the mex of its moves.
//!
//! **Turning Turtles** turns one or two coins. Coin n is worth n + 1. Turning it alone reaches 0, and
//! turning one of the coins 0 to n − 1 as well reaches each value from 1 to n.
//!
//! **Mock Turtles** turns one, two or three coins. Call a number *odious* if it has an odd number of
//! binary ones. The coins are worth the odious numbers in order: 1, 2, 4, 7, 8, 11, …. So coin n is
//! worth whichever of 2n and 2n + 1 is odious. Call that v.
//!
//! 1. Turning the coin alone reaches 0, and turning one more coin reaches each odious number below v.
//! 2. Any other number below v has an even number of ones. Its lowest one and the rest of it are two
//!    smaller odious numbers, as in 6 = 2 XOR 4. Turning the two coins of those values reaches it.
//! 3. No move reaches v, because the XOR of two odious numbers has an even number of ones.
//!
//! **Ruler** turns any number of coins that lie side by side. Let low(x) be the largest power of two
//! that divides x. Coin n is worth b = low(n + 1), so the values go 1, 2, 1, 4, 1, 2, 1, 8, ….
//!
//! 1. Say that the move turns j more coins, where j < b. Since b divides n + 1, they are worth low(1),
//!    low(2), …, low(j), from right to left. Call the XOR of these G(j).
//! 2. G(j) = j XOR ⌊j/2⌋, which is known as the *Gray code* of j. Indeed, going from j − 1 to j flips
//!    the bit low(j) and all lower bits. In ⌊j/2⌋ it flips just the lower bits. So it changes
//!    j XOR ⌊j/2⌋ by low(j), as it does G(j).
//! 3. G(j) is below b, and j can be worked out from it bit by bit, from the highest. So the b moves with
//!    j < b reach b different values below b, which are all of 0 to b − 1.
//! 4. A move with j ≥ b turns coin n − b. That is worth at least 2b, because 2b divides n + 1 − b. The
//!    largest value among the j coins occurs only once, since between two equal values lies a larger.
//!    So its bit does not cancel, and the move is worth more than b.
//!
//! # Examples
//!
//! In Turning Turtles, heads at 0, 1 and 2 are worth 1 XOR 2 XOR 3 = 0, and are lost.
//!
//! In Ruler, take a lone head at coin 3. The coins to its left are worth 1, 2 and 1. Turning none, one,
//! two or all three of them leaves 0, 1, 3 or 2. The mex is 4, which is low(3 + 1).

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
    /// Any number of coins that lie side by side.
    Ruler,
}

/// The coins that a move turns, as ranges from left to right.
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
        // As in Nim, some head can shrink so as to make the XOR 0.
        let shrinks = |&coin: &u32| self.grundy(coin) ^ sum < self.grundy(coin);
        let coin = showing(heads.to_vec()).into_iter().find(shrinks)?;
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
            Rule::MockTurtles => {
                let lowest = 1 << value.trailing_zeros();
                vec![lowest / 2, (value - lowest) / 2]
            }
            Rule::Ruler => {
                // The j whose Gray code is `value` is value XOR ⌊value/2⌋ XOR ⌊value/4⌋ XOR ….
                let j = (0..u64::BITS).fold(0, |j, shift| j ^ value >> shift);
                return vec![coin - j as u32..=coin];
            }
        };
        let turned = others.into_iter().map(|other| other as u32).chain([coin]);
        turned.map(|coin| coin..=coin).collect()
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
