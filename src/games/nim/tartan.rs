//! Turning coins in a grid: a move picks rows by one rule and columns by another, and turns every
//! coin where they cross. The one in the last row and column must go from heads to tails.
//!
//! Say a head's row is worth a and its column b, and the two moves would leave them worth a′ and b′.
//! The crossings then change the value by (a ⊕ a′) ⊗ (b ⊕ b′), as ⊗ distributes over ⊕. The mex of
//! what that leaves defines the nim product, so the head is worth a ⊗ b (the *tartan theorem*).
//! That is only the idea. The tests hold the theorem against a search of small grids.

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
    /// O(n log n), and up to a nim division for each value below the smaller of a and b.
    pub fn winning_move(&self, heads: &[(u32, u32)]) -> Option<(Turn, Turn)> {
        let sum = self.grundy(heads);
        let shrinks = |&head: &(u32, u32)| self.grundy(&[head]) ^ sum < self.grundy(&[head]);
        let (row, column) = showing(heads.to_vec()).into_iter().find(shrinks)?;
        let (a, b) = (self.rows.grundy(row), self.columns.grundy(column));
        let (small, large) = (a.min(b), a.max(b));
        let partner = |less: u64| large ^ self.multiplier.product(sum, self.inverse(small ^ less));
        let less = (0..small).find(|&less| partner(less) < large)?;
        let (a, b) = if a <= b { (less, partner(less)) } else { (partner(less), less) };
        Some((self.rows.turn_to(row, a), self.columns.turn_to(column, b)))
    }

    /// In a field of 2⁶⁴ numbers, that is the power 2⁶⁴ − 2 = 2 + 4 + … + 2⁶³.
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
