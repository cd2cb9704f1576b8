//! What a program names in `input!`.

use super::report;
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
        parse(source.next_token_unwrap(), 0..=u64::MAX)
    }
}

/// Reads the length of a list as a `usize`: a [`Number`] of at most [`MAX_COUNT`].
#[derive(Debug)]
pub enum Count {}

impl Readable for Count {
    type Output = usize;

    fn read<R: BufRead, S: Source<R>>(source: &mut S) -> usize {
        parse(source.next_token_unwrap(), 0..=MAX_COUNT as u64) as usize
    }
}

#[inline]
pub(super) fn parse(token: &str, range: RangeInclusive<u64>) -> u64 {
    let number = token.parse().ok().filter(|number| range.contains(number));
    number.unwrap_or_else(|| refuse(token, range))
}

fn refuse(token: &str, range: RangeInclusive<u64>) -> ! {
    if token.bytes().all(|byte| matches!(byte, b'+' | b'-' | b'0'..=b'9')) {
        report::bad_token(&format!("a number from {} to {}", range.start(), range.end()), token);
    }
    report::bad_token("a number", token)
}
