//! What a program names in `input!`.

use super::input::read_number;
use proconio::source::{Readable, Source};
use std::io::BufRead;

/// The largest [`Count`].
pub const MAX_COUNT: usize = 10_000_000;

/// Reads a `u64`: decimal digits, with any number of leading zeros.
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
