//! The numbers by which a formula knows a list.

use super::functions::gcd;
use anyhow::{Context, Result};

pub struct Summary {
    pub name: &'static str,
    /// What it takes to name, in half bits.
    pub halves: u32,
    pub meaning: &'static str,
    /// It is printed as it stands here, so it must compile on Rust 1.70. It may use the list, the
    /// same `sorted`, and the summaries above it.
    pub code: &'static str,
}

impl Summary {
    pub fn is_bitwise(&self) -> bool {
        self.name.starts_with("xor") || self.name.starts_with("bit")
    }
}

macro_rules! summaries {
    (|$list:ident, $sorted:ident| $($name:ident, $halves:literal, $meaning:literal, $code:expr;)*) => {
        pub const SUMMARIES: &[Summary] = &[$(Summary {
            name: stringify!($name),
            halves: $halves,
            meaning: $meaning,
            code: stringify!($code),
        }),*];

        /// None of them is above both the sum and the length.
        pub fn of($list: &[u64]) -> Result<Vec<u64>> {
            let sum = $list.iter().try_fold(0, |sum: u64, &x| sum.checked_add(x));
            sum.context("the sum of a list does not fit in 64 bits")?;
            let mut $sorted = $list.to_vec();
            $sorted.sort_unstable();
            $(let $name: u64 = $code;)*
            Ok(vec![$($name),*])
        }
    };
}

summaries! {
    |list, sorted|
    length, 6, "how many numbers there are", list.len() as u64;
    sum, 6, "their sum", list.iter().sum();
    xor, 6, "the XOR of them all", list.iter().fold(0, |all, x| all ^ x);
    greatest, 7, "the greatest number", list.iter().copied().max().unwrap_or(0);
    least, 7, "the least number", list.iter().copied().min().unwrap_or(0);
    odds, 8, "how many are odd", list.iter().map(|x| x % 2).sum();
    ones, 8, "how many are 1", list.iter().filter(|&&x| x == 1).count() as u64;
    first, 9, "the first number", list.first().copied().unwrap_or(0);
    last, 9, "the last number", list.last().copied().unwrap_or(0);
    bit_or, 10, "the OR of them all", list.iter().fold(0, |all, x| all | x);
    bit_and, 11, "the AND of them all", list.iter().fold(greatest, |all, x| all & x);
    list_gcd, 14, "the gcd of them all", list.iter().copied().fold(0, gcd);
    runner_up, 10, "the second greatest number, or 0", sorted.iter().rev().nth(1).map_or(0, |&x| x);
    mex, 10, "the least number from 0 on that is missing",
        sorted.iter().fold(0, |next, &x| next + u64::from(x == next));
    mex_from_1, 11, "the least number from 1 on that is missing",
        sorted.iter().fold(1, |next, &x| next + u64::from(x == next));
    leasts, 10, "how many equal the least", list.iter().filter(|&&x| x == least).count() as u64;
    greatests, 10, "how many equal the greatest",
        list.iter().filter(|&&x| x == greatest).count() as u64;
    kinds, 10, "how many different numbers above 0 there are",
        sorted.iter().fold((0, 0), |(all, before), &x| (all + u64::from(x != before), x)).0;
    unpaired, 10, "how many numbers above 0 lack an equal partner",
        sorted.iter().fold((0, 0), |(all, open), &x| match x == open {
            true => (all - u64::from(x > 0), 0),
            false => (all + 1, x),
        }).0;
    leading_ones, 10, "how many ones the list starts with",
        list.iter().take_while(|&&x| x == 1).count() as u64;
    before_least, 10, "how many stand before the first of the least",
        list.iter().take_while(|&&x| x != least).count() as u64;
    xor_odd, 10, "the XOR of the 1st, 3rd, 5th, … number",
        list.iter().step_by(2).fold(0, |all, x| all ^ x);
    xor_even, 10, "the XOR of the 2nd, 4th, 6th, … number", xor ^ xor_odd;
    xor_back, 11, "the XOR of every second number, from the last one back",
        list.iter().rev().step_by(2).fold(0, |all, x| all ^ x);
}
