//! Rules by the remainder of the index in a small base. Each remainder tries every small formula.

use super::{Fit, Formula, Line, Rule};
use std::convert::TryInto;
use std::ops::Range;

const MAX_BASE: i128 = 10;
/// What an earlier value may be multiplied by, the simplest first.
const FACTORS: [i128; 5] = [1, 2, -1, 3, 4];

/// The values, and the indices that they have.
struct Table<'a> {
    indices: Range<i128>,
    values: &'a [i128],
}

/// A rule for each base, if it costs less than `to_beat` and than those of the smaller bases.
pub(super) fn fits(first: u64, values: &[i128], mut to_beat: usize) -> Vec<Fit> {
    let table = Table { indices: first.into()..i128::from(first) + values.len() as i128, values };
    let fit = |base: i128| {
        // A formula takes about two values to fit.
        let numbers = 2 * base as usize;
        let (mut formulas, mut head) = (Vec::new(), 0);
        for remainder in 0..base {
            let (formula, exceptions) =
                table.best(base, remainder, to_beat.checked_sub(numbers)?)?;
            formulas.push(formula);
            head = head.max(exceptions);
        }
        to_beat = head + numbers;
        Some(Fit { rule: Rule::ByRemainder(formulas), head, cost: to_beat })
    };
    (2..=MAX_BASE).filter_map(fit).collect()
}

impl Table<'_> {
    fn get(&self, index: i128) -> Option<i128> {
        self.indices.contains(&index).then(|| self.values[(index - self.indices.start) as usize])
    }

    /// The formula for g(base · n + remainder) that holds from the earliest place, with the number
    /// of values before that place, which must be below `limit`.
    fn best(&self, base: i128, remainder: i128, mut limit: usize) -> Option<(Formula, usize)> {
        let index = |n: i128| base * n + remainder;
        // The least n whose index comes after the given number of values.
        let after = |places: usize| {
            (self.indices.start + places as i128 - remainder + base - 1).div_euclid(base)
        };
        let last = after(self.values.len()) - 1;
        let value = self.get(index(last))?;

        let slope = value - self.get(index(last - 1))?;
        let linear = slope
            .checked_mul(last)
            .map(|rise| Formula::Linear(Line { slope, offset: value - rise }));
        let offsets = (0..=2 * base).map(|at| if at % 2 == 1 { (at + 1) / 2 } else { -at / 2 });
        let inners = offsets.flat_map(|offset| (1..base).map(move |slope| Line { slope, offset }));
        let earlier = FACTORS.iter().flat_map(|&slope| {
            inners.clone().filter_map(move |inner| {
                let offset = value - slope * self.get(inner.at(last)?)?;
                Some(Formula::Earlier { inner, outer: Line { slope, offset } })
            })
        });

        let mut best = None;
        for formula in linear.into_iter().chain(earlier) {
            let fails = |&n: &i128| {
                self.get(index(n))
                    != match formula {
                        Formula::Linear(line) => line.at(n),
                        Formula::Earlier { inner, outer } => inner
                            .at(n)
                            .filter(|&at| at < index(n))
                            .and_then(|at| outer.at(self.get(at)?)),
                    }
            };
            // A better formula must hold where the best so far stops, so start there.
            let from = after(limit.checked_sub(1)?);
            if !(from..=last).any(|n| fails(&n)) {
                let failure = (after(0)..from).rfind(fails);
                limit = failure.map_or(0, |n| (index(n) - self.indices.start) as usize + 1);
                best = Some((formula, limit));
                if limit == 0 {
                    break;
                }
            }
        }
        best
    }
}

pub(super) fn at(first: u64, head: &[i128], formulas: &[Formula], index: u64) -> Option<i128> {
    if index - first < head.len() as u64 {
        return Some(head[(index - first) as usize]);
    }
    let base = formulas.len() as u64;
    match formulas[(index % base) as usize] {
        Formula::Linear(line) => line.at((index / base).into()),
        Formula::Earlier { inner, outer } => {
            outer.at(at(first, head, formulas, inner.at((index / base).into())?.try_into().ok()?)?)
        }
    }
}
