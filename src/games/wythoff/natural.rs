//! Whole numbers of any size, by the methods taught at school.

use crate::games::Error;
use std::cmp::Ordering;
use std::fmt;

const BASE: u64 = 1_000_000_000;

/// A whole number that is not negative. It is read and printed in decimal.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Natural {
    /// The digits in base 10⁹, the lowest first. The last is never 0, so the number 0 has none.
    digits: Vec<u64>,
}

impl Natural {
    /// The number that `text` spells in decimal.
    ///
    /// # Errors
    /// If it is no such number, or has over 10,000 digits.
    pub fn parse(text: &str) -> Result<Natural, Error> {
        let text = text.strip_prefix('+').unwrap_or(text).as_bytes();
        if text.is_empty() || text.len() > 10_000 || !text.iter().all(u8::is_ascii_digit) {
            return Err(Error::impossible("expected a number of up to 10000 digits"));
        }
        let value =
            |nine: &[u8]| nine.iter().fold(0, |value, digit| 10 * value + u64::from(digit - b'0'));
        Ok(Natural::trimmed(text.rchunks(9).map(value).collect()))
    }

    pub(super) fn one() -> Natural {
        Natural { digits: vec![1] }
    }

    pub(super) fn plus(&self, other: &Natural) -> Natural {
        let mut digits = vec![0; self.digits.len().max(other.digits.len()) + 1];
        let mut carry = 0;
        for (place, digit) in digits.iter_mut().enumerate() {
            let sum = self.digit(place) + other.digit(place) + carry;
            *digit = sum % BASE;
            carry = sum / BASE;
        }
        Natural::trimmed(digits)
    }

    /// `other` must be no larger.
    pub(super) fn minus(&self, other: &Natural) -> Natural {
        let mut digits = self.digits.clone();
        let mut borrow = 0;
        for (place, digit) in digits.iter_mut().enumerate() {
            // Borrow from the next place in any case, and give it back if it was not needed.
            let difference = BASE + *digit - other.digit(place) - borrow;
            *digit = difference % BASE;
            borrow = 1 - difference / BASE;
        }
        Natural::trimmed(digits)
    }

    pub(super) fn times(&self, other: &Natural) -> Natural {
        let mut digits = vec![0; self.digits.len() + other.digits.len()];
        for (shift, factor) in self.digits.iter().enumerate() {
            let mut carry = 0;
            for (digit, other) in digits[shift..].iter_mut().zip(&other.digits) {
                let sum = *digit + factor * other + carry;
                *digit = sum % BASE;
                carry = sum / BASE;
            }
            digits[shift + other.digits.len()] = carry;
        }
        Natural::trimmed(digits)
    }

    fn digit(&self, place: usize) -> u64 {
        *self.digits.get(place).unwrap_or(&0)
    }

    fn trimmed(mut digits: Vec<u64>) -> Natural {
        while digits.last() == Some(&0) {
            digits.pop();
        }
        Natural { digits }
    }
}

impl Ord for Natural {
    fn cmp(&self, other: &Natural) -> Ordering {
        let by_length = self.digits.len().cmp(&other.digits.len());
        by_length.then_with(|| self.digits.iter().rev().cmp(other.digits.iter().rev()))
    }
}

impl PartialOrd for Natural {
    fn partial_cmp(&self, other: &Natural) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl fmt::Display for Natural {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}", self.digits.last().unwrap_or(&0))?;
        self.digits.iter().rev().skip(1).try_for_each(|digit| write!(formatter, "{digit:09}"))
    }
}
