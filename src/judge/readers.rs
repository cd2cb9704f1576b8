//! What a program names in `input!`.

use proconio::source::{Readable, Source};
use std::io::BufRead;

/// The largest [`Count`].
pub const MAX_COUNT: usize = 10_000_000;

/// Reads a `u64`: decimal digits, with any leading zeros and perhaps a `+`.
///
/// From the judge's [`Input`](super::Input), anything else is reported as bad input. From
/// another source it panics, as proconio's own readers do.
///
/// ```
/// use proconio::{input, source::once::OnceSource};
/// use stone_games::judge::{Count, Number};
///
/// input! { from OnceSource::from("2 07 18446744073709551615"), n: Count, piles: [Number; n] }
/// assert_eq!(piles, [7, u64::MAX]);
/// ```
pub enum Number {}

impl Readable for Number {
    type Output = u64;

    #[inline(always)]
    fn read<R: BufRead, S: Source<R>>(source: &mut S) -> u64 {
        read_number(source, u64::MAX)
    }
}

/// Reads the length of a list as a `usize`: a [`Number`] of at most [`MAX_COUNT`].
pub enum Count {}

impl Readable for Count {
    type Output = usize;

    #[inline(always)]
    fn read<R: BufRead, S: Source<R>>(source: &mut S) -> usize {
        read_number(source, MAX_COUNT as u64) as usize
    }
}

#[inline(always)]
fn read_number<R: BufRead, S: Source<R>>(source: &mut S, max: u64) -> u64 {
    parse(source.next_token_unwrap(), 0, max).unwrap_or_else(|reason| std::panic::panic_any(reason))
}

pub(super) const EXPECTED_NUMBER: &str = "expected a number";

/// The number from `min` to `max` that `token` spells, or what is wrong with it.
#[inline(always)]
pub(super) fn parse(token: &str, min: u64, max: u64) -> Result<u64, String> {
    let number = token.parse().ok().filter(|&number| min <= number && number <= max);
    number.ok_or_else(|| no_number(token, min, max))
}

#[cold]
fn no_number(token: &str, min: u64, max: u64) -> String {
    match token.bytes().all(|byte| matches!(byte, b'+' | b'-' | b'0'..=b'9')) {
        true => complaint(&format!("{EXPECTED_NUMBER} from {min} to {max}"), token),
        false => complaint(EXPECTED_NUMBER, token),
    }
}

/// What was `expected`, and the start of the `token` that came instead.
pub(super) fn complaint(expected: &str, token: &str) -> String {
    let more = if token.chars().count() > 40 { "..." } else { "" };
    format!("{expected}, found \"{token:.40}{more}\"")
}
