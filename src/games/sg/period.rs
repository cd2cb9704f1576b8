//! Periods of Grundy values: proved, never guessed.
//!
//! A table that has repeated for a while may still break its pattern. Each family of games
//! has a theorem that says how long the values must repeat before they are sure to do so for ever; see
//! [`subtraction`](super::subtraction) and [`octal`](super::octal). This module finds the
//! repetition.

use crate::games::{memory, Error};

/// From heap `preperiod` on, the Grundy values repeat every `period` heaps.
/// Both numbers are the least possible.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Period {
    /// The first heap of the periodic part.
    pub preperiod: usize,
    /// The length of the repeating pattern.
    pub period: usize,
}

impl Period {
    /// The least heap of the periodic part that is a whole number of periods from `heap`, and so has the
    /// same value. `heap` must lie in the periodic part.
    pub(super) fn reduce(self, heap: u64) -> usize {
        self.preperiod + ((heap - self.preperiod as u64) % self.period as u64) as usize
    }
}

/// Looks for a pattern at the end of `values` that has repeated for long enough,
/// as `proves` judges. O(n).
pub(super) fn find(
    values: &[u32],
    proves: impl Fn(Period) -> bool,
) -> Result<Option<Period>, Error> {
    let Some(mut found) = tails(values)?.find(|&tail| proves(tail)) else { return Ok(None) };
    // The pattern may start before the tail that proves it.
    let period = found.period;
    let repeats = |heap: usize| values[heap] == values[heap + period];
    while found.preperiod > 0 && repeats(found.preperiod - 1) {
        found.preperiod -= 1;
    }
    Ok(Some(found))
}

/// A *tail* of `values` is all of them from some place on. This gives each tail that has a period
/// shorter than itself, as its start and its least period. The shortest tail comes first. O(n).
///
/// # Method
/// A *border* of a list is a shorter list with which it both starts and ends. The least period is the
/// list's length less that of its longest border. For example, 1, 2, 1, 2, 1 has the border 1, 2, 1, and
/// the period 5 − 3 = 2. The borders come from the prefix function of Knuth, Morris and Pratt, run from
/// the end: `borders[i]` is the length of the longest border of the last `i + 1` values.
pub(super) fn tails<T: PartialEq>(
    values: &[T],
) -> Result<impl Iterator<Item = Period> + '_, Error> {
    let from_end = move |index: usize| &values[values.len() - 1 - index];
    let mut borders: Vec<u32> = vec![0];
    let mut border = 0;
    memory::reserve(&mut borders, values.len())?;
    Ok((1..values.len()).filter_map(move |index| {
        while border > 0 && from_end(index) != from_end(border) {
            border = borders[border - 1] as usize;
        }
        border += usize::from(from_end(index) == from_end(border));
        borders.push(border as u32);
        let tail = Period { preperiod: values.len() - 1 - index, period: index + 1 - border };
        (border > 0).then_some(tail)
    }))
}
