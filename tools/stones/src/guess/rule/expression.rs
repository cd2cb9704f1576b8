//! A formula in the numbers of a position.

use super::operators::{Kind, Operator, COMPARISONS, SIGNED};
use super::summaries::Summary;
use std::rc::Rc;

#[derive(Clone, PartialEq)]
pub enum Expression {
    /// One of the numbers that have a name.
    Number(usize),
    Summary(Summary),
    Constant(i128),
    /// With one operand or two.
    Apply(Operator, Rc<[Expression]>),
    /// Three tests: `if first { second } else { third }`.
    If(Rc<[Expression; 3]>),
}

use Expression::*;

impl From<i128> for Expression {
    fn from(value: i128) -> Expression {
        Constant(value)
    }
}

impl Expression {
    /// This as the left operand of `operator`.
    pub fn with(&self, operator: Operator, right: impl Into<Expression>) -> Expression {
        Apply(operator, [self.clone(), right.into()].into())
    }

    pub fn operands(&self) -> &[Expression] {
        match self {
            Apply(_, operands) => operands,
            If(tests) => &tests[..],
            _ => &[],
        }
    }

    /// `None` if a value on the way overflows.
    pub fn at(&self, position: &[u64]) -> Option<i128> {
        match self {
            Number(which) => Some(position[*which].into()),
            Summary(summary) => summary.of(position).map(i128::from),
            Constant(value) => Some(*value),
            Apply(operator, _) => {
                let (x, y) = self.of_operands(|operand| operand.at(position))?;
                operator.apply(x, y)
            }
            If(tests) => tests[if tests[0].at(position)? == 1 { 1 } else { 2 }].at(position),
        }
    }

    pub fn holds(&self, position: &[u64]) -> bool {
        self.at(position) == Some(1)
    }

    /// What `measure` gives for the two operands, or twice for a single one.
    fn of_operands(&self, measure: impl Fn(&Expression) -> Option<i128>) -> Option<(i128, i128)> {
        let x = measure(&self.operands()[0])?;
        Some((x, self.operands().get(1).map_or(Some(x), measure)?))
    }

    /// What it takes to write down.
    pub fn bits(&self) -> u32 {
        let own = match self {
            Constant(0) => 1,
            Number(_) | Constant(1 | 2) => 2,
            Constant(3 | 4) => 3,
            Constant(value) => 2 + value.unsigned_abs().ilog2(),
            Summary(summary) => summary.row().bits,
            Apply(operator, _) => operator.row().bits,
            If(_) => 2 * Operator::Both.row().bits,
        };
        own + self.operands().iter().map(Expression::bits).sum::<u32>()
    }

    pub fn has_function(&self) -> bool {
        matches!(self, Apply(it, _) if matches!(it.row().kind, Kind::Function | Kind::Slow))
            || self.operands().iter().any(Expression::has_function)
    }

    pub fn is(&self, operator: Operator) -> bool {
        matches!(self, Apply(own, _) if *own == operator)
    }

    /// Whether it gives true or false, and no number.
    pub fn is_test(&self) -> bool {
        matches!(self, If(_)) || matches!(self, Apply(it, _) if it.row().kind == Kind::Test)
    }

    /// The test that holds where this one does not.
    pub fn opposite(&self) -> Expression {
        match self {
            If(tests) => If([tests[0].clone(), tests[1].opposite(), tests[2].opposite()].into()),
            Apply(Operator::Both, two) => {
                two[0].opposite().with(Operator::Either, two[1].opposite())
            }
            Apply(Operator::Either, two) => {
                two[0].opposite().with(Operator::Both, two[1].opposite())
            }
            Apply(operator, sides) if self.is_test() => {
                let place = COMPARISONS.iter().position(|it| it == operator).expect("a comparison");
                Apply(COMPARISONS[5 - place], sides.clone())
            }
            _ => self.with(Operator::Equal, 0),
        }
    }

    /// A bound below its values for numbers from `from` on, if it is defined for all of them.
    pub fn lower_bound(&self, from: &[u64]) -> Option<i128> {
        match self {
            Apply(operator, _) => {
                let (x, y) = self.of_operands(|operand| operand.lower_bound(from))?;
                operator.lower_bound(x, y)
            }
            Summary(_) | If(_) => {
                self.operands().iter().try_fold(0, |_, test| test.lower_bound(from))
            }
            _ => self.at(from),
        }
    }

    /// Whether a step on the way may be negative.
    pub fn is_signed(&self, from: &[u64]) -> bool {
        self.lower_bound(from) == Some(SIGNED)
            || self.operands().iter().any(|it| it.is_signed(from))
    }

    /// A bound on its size for numbers and summaries up to `last`, or `None` if a step on the way may
    /// pass `limit`.
    pub fn size_bound(&self, from: &[u64], last: u64, limit: i128) -> Option<i128> {
        let bound_of = |operand: &Expression| operand.size_bound(from, last, limit);
        let bound = match self {
            Number(_) | Summary(_) => last.into(),
            Constant(value) => *value,
            Apply(operator, operands) => {
                let (x, y) = self.of_operands(bound_of)?;
                operator.size_bound(x, y, operands.iter().any(|operand| operand.is_signed(from)))?
            }
            If(tests) => tests.iter().try_fold(0, |_, test| bound_of(test))?,
        };
        (bound <= limit).then_some(bound)
    }
}
