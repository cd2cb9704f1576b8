//! Short expressions in the indices, and what they are worth.

use super::cost::Cost;
use super::functions::*;
use super::summaries::SUMMARIES;
use crate::guess::table::Index;
use std::rc::Rc;
use stone_games::games::wythoff;

#[derive(Clone, Copy, PartialEq)]
pub enum Unary {
    Next,
    Previous,
    Ones,
    TrailingZeros,
    TrailingOnes,
    Root,
    Log,
    TimesPhi,
    /// One of `CALLS`.
    Call(usize),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Binary {
    Add,
    Subtract,
    Multiply,
    Divide,
    Remainder,
    Xor,
    And,
    Or,
    Distance,
    Min,
    Max,
    Gcd,
}

#[derive(Clone)]
pub enum Expression {
    /// One of a position's numbers.
    Index(usize),
    /// One of a list's `SUMMARIES`.
    Summary(usize),
    Constant(i128),
    Unary(Unary, Box<Expression>),
    Binary(Binary, Box<Expression>, Box<Expression>),
    /// The entry at this place of a pattern that repeats for ever. None is negative.
    Repeat(Rc<[i128]>, Box<Expression>),
}

/// A function's name, its code, how many symbols it counts as, and its cost. None gives more than
/// its operand, or 1.
pub struct Call(pub &'static str, fn(u64) -> u64, pub usize, pub u32);

pub const CALLS: [Call; 6] = [
    Call("prime_factors", prime_factors, 1, 10),
    Call("distinct_primes", distinct_primes, 2, 12),
    Call("divisor_count", divisor_count, 2, 14),
    Call("least_prime", least_prime, 2, 14),
    Call("triangular_root", triangular_root, 2, 12),
    Call("digit_sum", digit_sum, 2, 14),
];

/// A lower bound that says nothing: the value may be negative.
pub const SIGNED: i128 = -1;

impl Unary {
    pub const ALL: [Unary; 8] = {
        use Unary::*;
        [Next, Previous, Ones, TrailingZeros, TrailingOnes, Root, Log, TimesPhi]
    };

    /// `None` if `x` is past 64 bits, unless this adds, subtracts or takes the root.
    #[inline]
    pub fn apply(self, x: i128) -> Option<i128> {
        let natural = u64::try_from(x).ok();
        Some(match self {
            Unary::Next => x.checked_add(1)?,
            Unary::Previous => x.checked_sub(1)?,
            Unary::Ones => natural?.count_ones().into(),
            Unary::TrailingZeros => natural?.trailing_zeros().into(),
            Unary::TrailingOnes => natural?.trailing_ones().into(),
            Unary::Root => x.checked_isqrt()?,
            Unary::Log => natural?.checked_ilog2()?.into(),
            Unary::TimesPhi => wythoff::times_phi(natural?) as i128,
            Unary::Call(which) => CALLS[which].1(natural?).into(),
        })
    }

    /// A bound below the result, given one below the operand. `None` unless the result is defined
    /// for every such operand, so that a formula never fails past the end of its table.
    pub fn least(self, x: i128) -> Option<i128> {
        match self {
            Unary::Next | Unary::Previous if x == SIGNED => Some(SIGNED),
            Unary::Next | Unary::Previous => self.apply(x),
            Unary::Root | Unary::TimesPhi | Unary::Log => self.apply(x),
            Unary::Ones => (x >= 0).then_some(x.min(1)),
            Unary::TrailingOnes | Unary::Call(_) => (x >= 0).then_some(0),
            Unary::TrailingZeros => (x >= 1).then_some(0),
        }
    }
}

impl Binary {
    pub const ALL: [Binary; 12] = {
        use Binary::*;
        [Add, Multiply, Divide, Remainder, Xor, And, Or, Distance, Subtract, Min, Max, Gcd]
    };

    pub fn is_symmetric(self) -> bool {
        !matches!(self, Binary::Subtract | Binary::Divide | Binary::Remainder)
    }

    /// `None` on overflow.
    #[inline]
    pub fn apply(self, x: i128, y: i128) -> Option<i128> {
        match self {
            Binary::Add => x.checked_add(y),
            Binary::Subtract => x.checked_sub(y),
            Binary::Multiply => x.checked_mul(y),
            Binary::Divide => x.checked_div(y),
            Binary::Remainder => x.checked_rem(y),
            Binary::Xor => Some(x ^ y),
            Binary::And => Some(x & y),
            Binary::Or => Some(x | y),
            Binary::Distance => x.checked_sub(y)?.checked_abs(),
            Binary::Min => Some(x.min(y)),
            Binary::Max => Some(x.max(y)),
            Binary::Gcd => Some(gcd(x.try_into().ok()?, y.try_into().ok()?).into()),
        }
    }

    /// As for [`Unary::least`].
    pub fn least(self, x: i128, y: i128) -> Option<i128> {
        match self {
            Binary::Subtract => Some(SIGNED),
            Binary::Distance => Some(0),
            Binary::Min | Binary::Max => self.apply(x, y),
            Binary::Add | Binary::Multiply if x.min(y) == SIGNED => Some(SIGNED),
            Binary::Add | Binary::Multiply => self.apply(x, y),
            _ if x.min(y) == SIGNED => None,
            Binary::Divide | Binary::Remainder => (y > 0).then_some(0),
            Binary::Xor | Binary::And => Some(0),
            Binary::Or => Some(x.max(y)),
            Binary::Gcd => Some(x.max(y).min(1)),
        }
    }
}

impl Expression {
    pub fn cost(&self) -> Cost {
        match self {
            Expression::Index(_) => Cost::name(3),
            Expression::Summary(which) => Cost::name(SUMMARIES[*which].halves),
            Expression::Constant(value) => Cost::constant(*value),
            Expression::Unary(operator, x) => x.cost().unary(*operator),
            Expression::Binary(operator, x, y) => x.cost().binary(*operator, y.cost()),
            Expression::Repeat(pattern, x) => x.cost().repeat(pattern),
        }
    }

    pub fn at(&self, index: &Index) -> Option<i128> {
        match self {
            Expression::Index(which) | Expression::Summary(which) => Some(index[*which].into()),
            Expression::Constant(value) => Some(*value),
            Expression::Unary(operator, x) => operator.apply(x.at(index)?),
            Expression::Binary(operator, x, y) => operator.apply(x.at(index)?, y.at(index)?),
            Expression::Repeat(pattern, x) => repeat(pattern, x.at(index)?),
        }
    }

    /// A bound below its values for indices from `from` on, if it is defined for all of them.
    pub fn least(&self, from: &Index) -> Option<i128> {
        match self {
            Expression::Unary(operator, x) => operator.least(x.least(from)?),
            Expression::Binary(operator, x, y) => operator.least(x.least(from)?, y.least(from)?),
            Expression::Repeat(_, x) => (x.least(from)? >= 0).then_some(0),
            _ => self.at(from),
        }
    }

    /// A bound on its size for indices from `from` to `last`, or `None` if a step on the way may pass
    /// `limit`.
    pub fn most(&self, from: &Index, last: u64, limit: i128) -> Option<i128> {
        let most = match self {
            Expression::Unary(operator, x) => {
                let x = x.most(from, last, limit)?;
                match operator {
                    Unary::Next | Unary::Root | Unary::TimesPhi => operator.apply(x)?,
                    Unary::Previous => x,
                    Unary::Call(_) => u64::try_from(x.max(1)).ok()?.into(),
                    _ => u64::try_from(x).ok().map(|_| 64)?,
                }
            }
            Expression::Binary(operator, left, right) => {
                let (x, y) = (left.most(from, last, limit)?, right.most(from, last, limit)?);
                let is_signed = [left, right].iter().any(|side| side.least(from) == Some(SIGNED));
                match operator {
                    Binary::Add | Binary::Multiply => operator.apply(x, y)?,
                    Binary::Subtract | Binary::Distance if is_signed => x.checked_add(y)?,
                    Binary::Xor | Binary::Or => i128::MAX >> ((x | y | 1).leading_zeros() - 1),
                    Binary::Divide => x,
                    Binary::Remainder | Binary::And | Binary::Min if !is_signed => x.min(y),
                    Binary::Gcd => u64::try_from(x.max(y)).ok()?.into(),
                    _ => x.max(y),
                }
            }
            Expression::Repeat(pattern, x) => {
                x.most(from, last, limit).and(pattern.iter().copied().max())?
            }
            _ => self.at(&[last; SUMMARIES.len()])?,
        };
        (most <= limit).then_some(most)
    }

    /// Whether no step on the way can be negative.
    pub fn is_natural(&self, from: &Index) -> bool {
        self.least(from) != Some(SIGNED)
            && match self {
                Expression::Unary(_, x) | Expression::Repeat(_, x) => x.is_natural(from),
                Expression::Binary(_, x, y) => x.is_natural(from) && y.is_natural(from),
                _ => true,
            }
    }
}

pub fn repeat(pattern: &[i128], place: i128) -> Option<i128> {
    Some(pattern[usize::try_from(place % pattern.len() as i128).ok()?])
}
