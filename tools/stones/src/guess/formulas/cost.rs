//! The one measure by which formulas are compared.

use super::expression::{Binary, Unary, CALLS};

/// What it takes to state an expression, in half bits. A symbol is cheap if editorials often use it.
#[derive(Clone, Copy)]
pub struct Cost {
    pub halves: u32,
    /// Whether it has a function other than the operators of arithmetic.
    has_function: bool,
}

impl Cost {
    pub fn name(halves: u32) -> Cost {
        Cost { halves, has_function: false }
    }

    pub fn constant(value: i128) -> Cost {
        let halves = match value {
            1 | 2 => 4,
            0 | 3 | 4 => 6,
            _ => 4 + 2 * value.unsigned_abs().ilog2(),
        };
        Cost { halves, has_function: false }
    }

    pub fn unary(self, operator: Unary) -> Cost {
        let halves = match operator {
            Unary::Next | Unary::Previous => return Cost { halves: self.halves + 6, ..self },
            Unary::TrailingZeros | Unary::Log | Unary::TimesPhi => 10,
            Unary::Ones | Unary::Root => 11,
            Unary::TrailingOnes => 13,
            Unary::Call(which) => CALLS[which].3,
        };
        // One function within another can fit almost any small table, and is hardly ever meant.
        Cost {
            halves: self.halves + halves + 12 * u32::from(self.has_function),
            has_function: true,
        }
    }

    pub fn binary(self, operator: Binary, other: Cost) -> Cost {
        use Binary::*;
        let halves = match operator {
            Add | Remainder => 5,
            Subtract | Distance | Multiply | Divide | Min | Max => 7,
            Xor | And | Or | Gcd => 9,
        };
        Cost {
            halves: self.halves + halves + other.halves,
            has_function: self.has_function || other.has_function,
        }
    }

    pub fn repeat(self, pattern: &[i128]) -> Cost {
        let entry = pattern.iter().max().map_or(1, |most| (most + 1).pow(2).ilog2());
        Cost { halves: self.halves + 8 + entry * pattern.len() as u32, has_function: true }
    }
}
