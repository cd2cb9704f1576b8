//! Turning coins in a grid. Take two [coin games](super::coins) on a line. A move picks some rows as the
//! first game would pick coins, and some columns as the second would. It turns every coin where a picked
//! row crosses a picked column. The coin in the last of those rows and columns must go
//! from heads to tails.
//!
//! Write ⊕ for XOR, and ⊗ for the [nim product](super::nimber). As on a line, a position is worth
//! the XOR of its heads, each taken alone. **If a head's row is worth a in the first game, and its
//! column b in the second, the head is worth a ⊗ b.** This is the *tartan theorem*.
//!
//! Here is only the idea. Say the two moves on a line lead from a to a′, and from b to b′. Then the
//! values of the picked rows have the XOR a ⊕ a′, and those of the picked columns b ⊕ b′. Products
//! multiply out as usual, so the crossings together are worth (a ⊕ a′) ⊗ (b ⊕ b′). Without the head
//! itself, that leaves (a′ ⊗ b) ⊕ (a ⊗ b′) ⊕ (a′ ⊗ b′). The mex of these numbers, over all a′ < a and
//! b′ < b, is the definition of a ⊗ b. The tests compare the theorem with a search of small grids.
//!
//! # An example
//!
//! Let both games be Turning Turtles, in which a move picks one or two coins, and coin n is worth n + 1.
//! The coin (0, 0) is worth 1 ⊗ 1 = 1, and (0, 1) and (1, 0) are each worth 1 ⊗ 2 = 2. A head at (1, 1)
//! can be turned alone, which leaves 0. Turning one neighbour too leaves 2, and turning all four coins
//! leaves 1 ⊕ 2 ⊕ 2 = 1. The mex is 3, and indeed 2 ⊗ 2 = 3.

use super::coins::{showing, Rule, Turn};
use super::nimber::Multiplier;
use crate::games::Outcome;

/// The product of two coin games. Positions list the heads as (row, column), counted from 0. A
/// coin that is listed twice shows tails.
///
/// ```
/// use stone_games::games::nim::{coins::Rule, tartan::Tartan};
///
/// let corners = Tartan::new(Rule::Turtles, Rule::Turtles);
/// assert_eq!(corners.grundy(&[(1, 1)]), 3);
/// assert_eq!(corners.winning_move(&[(1, 1)]), Some((vec![1..=1], vec![1..=1])));
/// ```
#[derive(Clone, Debug)]
pub struct Tartan {
    rows: Rule,
    columns: Rule,
    multiplier: Multiplier,
}

impl Tartan {
    /// The game that picks `rows` and `columns` by these rules.
    pub fn new(rows: Rule, columns: Rule) -> Tartan {
        Tartan { rows, columns, multiplier: Multiplier::new() }
    }

    /// The Grundy value. O(n).
    pub fn grundy(&self, heads: &[(u32, u32)]) -> u64 {
        let value = |&(row, column): &(u32, u32)| {
            self.multiplier.product(self.rows.grundy(row), self.columns.grundy(column))
        };
        heads.iter().fold(0, |sum, head| sum ^ value(head))
    }

    /// Who wins. O(n).
    pub fn outcome(&self, heads: &[(u32, u32)]) -> Outcome {
        Outcome::lose_if(self.grundy(heads) == 0)
    }

    /// The rows and the columns of a winning move, or `None` if the position is lost.
    /// O(n log n), plus up to min(a, b) nim divisions, where a ⊗ b is the value of the head that moves.
    pub fn winning_move(&self, heads: &[(u32, u32)]) -> Option<(Turn, Turn)> {
        let sum = self.grundy(heads);
        let shrinks = |&head: &(u32, u32)| self.grundy(&[head]) ^ sum < self.grundy(&[head]);
        let (row, column) = showing(heads.to_vec()).into_iter().find(shrinks)?;
        let a = self.rows.grundy(row);
        let b = self.columns.grundy(column);
        // The move must go to some a′ < a and b′ < b with (a ⊕ a′) ⊗ (b ⊕ b′) = sum. Try each new value
        // for the smaller of a and b. A division then gives the new value of the larger.
        let (small, large) = (a.min(b), a.max(b));
        let partner = |less: u64| large ^ self.multiplier.product(sum, self.inverse(small ^ less));
        let less = (0..small).find(|&less| partner(less) < large)?;
        let (new_a, new_b) = if a <= b { (less, partner(less)) } else { (partner(less), less) };
        Some((self.rows.turn_to(row, new_a), self.columns.turn_to(column, new_b)))
    }

    /// The x with `number` ⊗ x = 1. In a field of 2⁶⁴ numbers, every number but 0 gives 1 when raised to
    /// the power 2⁶⁴ − 1. So x is `number` to the power 2⁶⁴ − 2, which is 2 + 4 + … + 2⁶³.
    fn inverse(&self, number: u64) -> u64 {
        let mut square = number;
        let mut inverse = 1;
        for _ in 1..64 {
            square = self.multiplier.product(square, square);
            inverse = self.multiplier.product(inverse, square);
        }
        inverse
    }
}
