//! A formula in the numbers of a position.

use super::operators::{Kind, Operator, COMPARISONS, SIGNED};
use super::summaries::Summary;
use std::rc::Rc;

#[derive(Clone, PartialEq)]
pub enum Expression {
    /// A named number of the position: 0 is `a` or `n`, 1 is `b`, and so on.
    Number(usize),
    Summary(Summary),
    Constant(i128),
    /// An operator, with one operand or two.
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
    /// Joins this to another expression. `n.with(Remainder, 2)` is n mod 2.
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

    /// The value at a position, with 1 for true and 0 for false. `None` if a step overflows.
    pub fn at(&self, position: &[u64]) -> Option<i128> {
        match self {
            Number(which) => Some(position[*which].into()),
            Summary(summary) => summary.of(position).map(i128::from),
            Constant(value) => Some(*value),
            Apply(operator, _) => {
                let (x, y) = self.of_operands(|operand| operand.at(position))?;
                operator.apply(x, y)
            }
            If(tests) => {
                let [condition, then, otherwise] = &**tests;
                let case = if condition.at(position)? == 1 { then } else { otherwise };
                case.at(position)
            }
        }
    }

    pub fn holds(&self, position: &[u64]) -> bool {
        self.at(position) == Some(1)
    }

    /// What `measure` gives for each of the two operands. A single operand counts as both.
    fn of_operands(&self, measure: impl Fn(&Expression) -> Option<i128>) -> Option<(i128, i128)> {
        let x = measure(&self.operands()[0])?;
        match self.operands().get(1) {
            Some(second) => Some((x, measure(second)?)),
            None => Some((x, x)),
        }
    }

    /// How many bits it takes to write down. Small constants and common operators take the fewest.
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

    /// Whether it uses a function such as `count_ones` anywhere.
    pub fn has_function(&self) -> bool {
        matches!(self, Apply(it, _) if matches!(it.row().kind, Kind::Function | Kind::Slow))
            || self.operands().iter().any(Expression::has_function)
    }

    /// Whether this is its outermost operator.
    pub fn is(&self, operator: Operator) -> bool {
        matches!(self, Apply(own, _) if *own == operator)
    }

    /// Whether it gives true or false, rather than a number.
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

    /// A lower bound on its values at the positions from `from` on, or [`SIGNED`] if they may be
    /// negative. `None` if it may be undefined at one of them, as `a mod b` is if b starts at 0.
    pub fn lower_bound(&self, from: &[u64]) -> Option<i128> {
        match self {
            Apply(operator, _) => {
                let (x, y) = self.of_operands(|operand| operand.lower_bound(from))?;
                operator.lower_bound(x, y)
            }
            Summary(_) => Some(0),
            If(tests) => tests.iter().all(|test| test.lower_bound(from).is_some()).then_some(0),
            _ => self.at(from),
        }
    }

    /// Whether a step on the way may be negative.
    pub fn is_signed(&self, from: &[u64]) -> bool {
        self.lower_bound(from) == Some(SIGNED)
            || self.operands().iter().any(|it| it.is_signed(from))
    }

    /// An upper bound on its absolute value, if no number or summary is above `last`. `None` if a
    /// step on the way may pass `limit`.
    pub fn size_bound(&self, from: &[u64], last: u64, limit: i128) -> Option<i128> {
        let bound_of = |operand: &Expression| operand.size_bound(from, last, limit);
        let bound = match self {
            Number(_) | Summary(_) => last.into(),
            Constant(value) => *value,
            Apply(operator, operands) => {
                let (x, y) = self.of_operands(bound_of)?;
                let is_signed = operands.iter().any(|operand| operand.is_signed(from));
                operator.size_bound(x, y, is_signed)?
            }
            If(tests) => {
                bound_of(&tests[0])?;
                bound_of(&tests[1])?;
                bound_of(&tests[2])?
            }
        };
        (bound <= limit).then_some(bound)
    }
}
