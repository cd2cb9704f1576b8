//! A formula that gives a table, or that says where it is lost.

use super::expression::Expression;
use super::summaries::SUMMARIES;
use crate::guess::table::Index;
use std::cmp::Ordering;

/// A set of less, equal and greater, in its lowest three bits.
pub type Orders = u8;
pub const ANY: Orders = 7;
const LESS: Orders = 1;
const EQUAL: Orders = 2;
const NOT_LESS: Orders = 6;
/// The half bits of a sign of comparison.
pub const SIGN: u32 = 3;

pub fn order(ordering: Ordering) -> Orders {
    1 << (ordering as i8 + 1)
}

/// It holds when the first compares to the second in one of these ways.
#[derive(Clone)]
pub struct Comparison(pub Expression, pub Orders, pub Expression);

#[derive(Clone)]
pub enum Shape {
    Value(Expression),
    LostWhenAll(Vec<Comparison>),
    LostWhenAny(Vec<Comparison>),
    /// The first chooses whether the second or the third says what is lost.
    Cases(Box<[Comparison; 3]>),
}

#[derive(Clone)]
pub struct Formula {
    pub shape: Shape,
    /// The least index at which it holds.
    pub from: Vec<u64>,
    /// The few positions from there on at which it does not, with their values.
    pub exceptions: Vec<(Vec<u64>, i128)>,
}

impl Comparison {
    /// As people write it: with a constant on the right, and with x = 0 for x < 1.
    pub fn new(left: Expression, orders: Orders, right: Expression) -> Comparison {
        let (left, orders, right) = match left {
            Expression::Constant(_) => (right, orders.reverse_bits() >> 5, left),
            _ => (left, orders, right),
        };
        let is_natural = left.is_natural(&[1; SUMMARIES.len()]);
        match (orders, &right) {
            (LESS, Expression::Constant(1)) if is_natural => {
                Comparison(left, EQUAL, Expression::Constant(0))
            }
            (NOT_LESS, Expression::Constant(1)) if is_natural => {
                Comparison(left, ANY - EQUAL, Expression::Constant(0))
            }
            _ => Comparison(left, orders, right),
        }
    }

    pub fn halves(&self) -> u32 {
        self.0.cost().halves + SIGN + self.2.cost().halves
    }

    pub fn holds(&self, index: &Index) -> Option<bool> {
        Some(self.1 & order(self.0.at(index)?.cmp(&self.2.at(index)?)) != 0)
    }

    pub fn opposite(&self) -> Comparison {
        Comparison(self.0.clone(), ANY & !self.1, self.2.clone())
    }
}

impl Shape {
    pub fn at(&self, index: &Index) -> Option<i128> {
        let count = |all: &[Comparison]| {
            all.iter().map(|one| one.holds(index).map(usize::from)).sum::<Option<usize>>()
        };
        match self {
            Shape::Value(value) => value.at(index),
            Shape::LostWhenAll(all) => Some((count(all)? < all.len()).into()),
            Shape::LostWhenAny(all) => Some((count(all)? == 0).into()),
            Shape::Cases(all) => {
                let [case, then, otherwise] = &**all;
                Some((!if case.holds(index)? { then } else { otherwise }.holds(index)?).into())
            }
        }
    }

    pub fn expressions(&self) -> Vec<&Expression> {
        let all: &[Comparison] = match self {
            Shape::Value(value) => return vec![value],
            Shape::LostWhenAll(all) | Shape::LostWhenAny(all) => all,
            Shape::Cases(all) => &all[..],
        };
        all.iter().flat_map(|one| [&one.0, &one.2]).collect()
    }
}
