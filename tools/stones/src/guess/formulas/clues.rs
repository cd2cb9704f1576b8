//! What a grid's first rows and columns suggest, as further symbols for a formula. That is how rules
//! of single rows, which differ only by the row's number, become one formula.

use super::expression::{Binary, Expression, Unary};
use crate::guess::table::{Table, GRID};
use std::rc::Rc;

/// Only this many of a row's first values are looked at.
const MAX_VALUES: usize = 200;

#[derive(Default)]
pub struct Clues {
    /// Such as b mod (2a + 1), if each row has that period.
    pub remainders: Vec<Expression>,
    /// One round of a row that repeats, starting at an index that its period divides.
    pub patterns: Vec<Rc<[i128]>>,
}

pub fn clues(table: &Table) -> Clues {
    let mut clues = Clues::default();
    // A line is a row or a column, along which the index `along` changes.
    for along in [1, 0].into_iter().filter(|_| table.form == GRID) {
        let across = 1 - along;
        let line =
            |number: u64| table.line(along, table.from[across].saturating_add(number), MAX_VALUES);
        let (start, first) = line(0);
        if let Some(period) = period(&first).filter(|&period| period > 2) {
            let mut pattern = first[..period].to_vec();
            pattern.rotate_right((start % period as u64) as usize);
            if pattern.iter().all(|value| (0..1000).contains(value))
                && !clues.patterns.iter().any(|known| **known == pattern)
            {
                clues.patterns.push(pattern.into());
            }
        }
        // The first line is often special.
        let slope = (0..3).rev().find_map(|number| {
            let (one, next) =
                (period(&line(number).1)? as i128, period(&line(number + 1).1)? as i128);
            let index = i128::from(table.from[across]) + i128::from(number);
            let offset = one - (next - one) * index;
            (next >= one && one > 1 && offset > -3).then_some((next - one, offset))
        });
        if let Some((slope, offset)) = slope {
            let period = linear(slope, Expression::Index(across), offset);
            clues.remainders.push(binary(Binary::Remainder, Expression::Index(along), period));
        }
    }
    clues
}

/// The least period that comes round twice.
fn period(values: &[i128]) -> Option<usize> {
    (1..=values.len() / 2).find(|&period| values[period..] == values[..values.len() - period])
}

fn binary(operator: Binary, x: Expression, y: Expression) -> Expression {
    Expression::Binary(operator, Box::new(x), Box::new(y))
}

fn linear(slope: i128, x: Expression, offset: i128) -> Expression {
    let term = match slope {
        0 => return Expression::Constant(offset),
        1 => x,
        _ => binary(Binary::Multiply, Expression::Constant(slope), x),
    };
    match offset {
        ..0 => (offset..0).fold(term, |term, _| Expression::Unary(Unary::Previous, Box::new(term))),
        0 => term,
        1 => Expression::Unary(Unary::Next, Box::new(term)),
        _ => binary(Binary::Add, term, Expression::Constant(offset)),
    }
}
