//! From tokens to values.

use super::report::{self, join};
use super::Input;
use proconio::source::{Readable, Source};
use std::io::BufRead;
use std::ops::RangeInclusive;

/// The largest [`Count`].
pub const MAX_COUNT: usize = 10_000_000;

/// Reads a `u64`: decimal digits, with any leading zeros and perhaps a `+`.
///
/// # Errors
/// Within a loop over cases, anything else is reported as bad input. Outside one it panics, as
/// proconio's own readers do.
///
/// ```
/// use proconio::{input, source::once::OnceSource};
/// use stone_games::judge::{Count, Number};
///
/// input! { from OnceSource::from("2 07 18446744073709551615"), n: Count, piles: [Number; n] }
/// assert_eq!(piles, [7, u64::MAX]);
/// ```
#[derive(Debug)]
pub enum Number {}

impl Readable for Number {
    type Output = u64;

    fn read<R: BufRead, S: Source<R>>(source: &mut S) -> u64 {
        parse(word(source), 0, u64::MAX)
    }
}

/// Reads the length of a list as a `usize`: a [`Number`] of at most [`MAX_COUNT`].
#[derive(Debug)]
pub enum Count {}

impl Readable for Count {
    type Output = usize;

    fn read<R: BufRead, S: Source<R>>(source: &mut S) -> usize {
        parse(word(source), 0, MAX_COUNT as u64) as usize
    }
}

impl Input {
    /// Reads any token.
    pub fn word(&mut self) -> &str {
        word(self)
    }

    /// Reads one value with any proconio reader, as in `source.read::<i64>()`.
    ///
    /// # Panics
    /// As that reader does on a bad token. With `source.word().parse::<i64>()?`, it is bad input.
    pub fn read<T: Readable>(&mut self) -> T::Output {
        T::read(self)
    }

    /// Reads a `u64`, as [`Number`] does.
    pub fn number(&mut self) -> u64 {
        self.number_in(0..=u64::MAX)
    }

    /// Reads a number that must lie in `range`.
    pub fn number_in(&mut self, range: RangeInclusive<u64>) -> u64 {
        parse(self.word(), *range.start(), *range.end())
    }

    /// Reads the length of a list, as [`Count`] does.
    pub fn count(&mut self) -> usize {
        self.number_in(0..=MAX_COUNT as u64) as usize
    }

    /// Reads `count` numbers, as `[Number; count]` does, and lends them until the next read.
    pub fn numbers(&mut self, count: usize) -> &[u64] {
        self.list = self.several(count, Input::number);
        &self.list
    }

    /// Reads a vertex number within `1..=vertices`, and returns it counted from 0.
    pub fn vertex(&mut self, vertices: usize) -> usize {
        self.number_in(1..=vertices as u64) as usize - 1
    }

    /// Reads `count` pairs of vertices, each as [`vertex`](Self::vertex) does.
    pub fn edges(&mut self, vertices: usize, count: usize) -> Vec<(usize, usize)> {
        self.several(count, |source| (source.vertex(vertices), source.vertex(vertices)))
    }

    fn several<T>(&mut self, count: usize, read: impl Fn(&mut Input) -> T) -> Vec<T> {
        std::iter::from_fn(|| Some(read(self))).take(count).collect()
    }
}

fn word<R: BufRead>(source: &mut impl Source<R>) -> &str {
    let cut_short = || report::bad_input("the input ends in the middle of a case");
    source.next_token().unwrap_or_else(cut_short)
}

fn parse(token: &str, least: u64, most: u64) -> u64 {
    match token.parse() {
        Ok(number) if least <= number && number <= most => number,
        _ => refuse(token, least, most),
    }
}

#[cold]
fn refuse(token: &str, least: u64, most: u64) -> ! {
    let mut bounds = String::new();
    if token.bytes().all(|byte| matches!(byte, b'+' | b'-' | b'0'..=b'9')) {
        bounds = join(&[" from ", &least.to_string(), " to ", &most.to_string()]);
    }
    // A long token is cut short, between two characters.
    let start = (40..token.len()).find_map(|end| token.get(..end));
    let end = if start.is_some() { "...\"" } else { "\"" };
    let found = start.unwrap_or(token);
    report::bad_input(&join(&["expected a number", &bounds, ", found \"", found, end]))
}
