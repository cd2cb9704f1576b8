//! Rules with one formula for each remainder of the index, modulo a small *base*. For each remainder,
//! every small formula is tried.
//!
//! If a move takes at most half of the heap, for example, the base is 2. The Grundy values have
//! g(2n) = n and g(2n + 1) = g(n).

use super::evidence::{bits_of, Claim};
use super::{Fit, Formula, Line, Rule};
use std::convert::TryInto;

const MAX_BASE: i128 = 32;
/// What an earlier value may be multiplied by, the simplest first.
const FACTORS: [i128; 5] = [1, 2, -1, 3, 4];

/// The values g(first), g(first + 1), …. A value's *place* is its index less `first`.
struct Sequence<'a> {
    first: i128,
    values: &'a [i128],
}

/// A formula that holds for its remainder, except perhaps among the first `head` values.
struct Case {
    formula: Formula,
    head: usize,
}

/// For each base, the rule that fits the first part of the table, if it predicts the rest. It must also
/// cost less than `to_beat`, and less than the rules of the smaller bases.
pub(super) fn fits(first: u64, values: &[i128], mut to_beat: usize) -> Vec<Fit> {
    let first = i128::from(first);
    let whole = Sequence { first, values };
    let part = Sequence { first, values: &values[..super::fitted(values.len())] };
    let fit = |base: i128| {
        // A formula takes about two values to fit.
        let numbers = 2 * base as usize;
        let mut formulas = Vec::new();
        let mut head = 0;
        for remainder in 0..base {
            let case = part.best(base, remainder, to_beat.checked_sub(numbers)?)?;
            formulas.push(case.formula);
            head = head.max(case.head);
        }
        let is_wrong = |&place: &usize| {
            let index = first + place as i128;
            let formula = formulas[(index % base) as usize];
            whole.predict(formula, index / base, index) != Some(values[place])
        };
        if (part.values.len()..values.len()).any(|place| is_wrong(&place)) {
            return None;
        }
        to_beat = head + numbers;
        let formula_bits: u32 = formulas.iter().map(|&formula| choices(formula, base)).sum();
        let claim = Claim {
            choices: bits_of(base - 2) + formula_bits,
            given: 1,
            exceptions: (1..head).filter(is_wrong).collect(),
        };
        Some(Fit { rule: Rule::ByRemainder(formulas), head, cost: to_beat, claim })
    };
    // With few values, some formula fits by chance. So each remainder must have five of them, or eight
    // if the base is above 10.
    let length = values.len() as i128;
    let largest = (length / 8).clamp((length / 5).min(10), MAX_BASE);
    (2..=largest).filter_map(fit).collect()
}

/// The slopes a to try in an earlier value g(an + c), the likeliest first. The divisors of the base come
/// first, as in rules on digits. Then comes base − 1, as in games that take a fraction of the heap. The
/// other slopes are tried only if the base is at most 10.
fn inner_slopes(base: i128) -> impl Iterator<Item = i128> + Clone {
    let divisors = (1..base).filter(move |slope| base % slope == 0);
    let others = (1..base).rev().filter(move |slope| base % slope != 0);
    divisors.chain(others.take(if base <= 10 { usize::MAX } else { 1 }))
}

/// How many bits it takes to name `formula` among all that are tried for one remainder.
fn choices(formula: Formula, base: i128) -> u32 {
    1 + match formula {
        Formula::Linear(line) => bits_of(line.slope) + bits_of(line.offset),
        Formula::Earlier { outer, .. } => {
            let inners = inner_slopes(base).count() as i128 * (2 * base + 1);
            inners.ilog2() + bits_of(outer.slope - 1) + bits_of(outer.offset)
        }
    }
}

impl Sequence<'_> {
    /// The value of `formula` at `n`, or `None` unless the values before `index` are enough to tell.
    fn predict(&self, formula: Formula, n: i128, index: i128) -> Option<i128> {
        match formula {
            Formula::Linear(line) => line.at(n),
            Formula::Earlier { inner, outer } => {
                let earlier = inner.at(n).filter(|&earlier| earlier < index)?;
                outer.at(self.get(earlier)?)
            }
        }
    }

    fn get(&self, index: i128) -> Option<i128> {
        let place: usize = (index - self.first).try_into().ok()?;
        self.values.get(place).copied()
    }

    /// The formula for g(base · n + remainder) with the shortest head, if that is shorter than `limit`.
    fn best(&self, base: i128, remainder: i128, mut limit: usize) -> Option<Case> {
        let index = |n: i128| base * n + remainder;
        // The least n whose index comes after the given number of values.
        let after =
            |places: usize| (self.first + places as i128 - remainder + base - 1).div_euclid(base);
        let last = after(self.values.len()) - 1;
        let value = self.get(index(last))?;

        // The candidates: the line through the last two values, and each small formula in an earlier
        // value, with the offset that makes it right for the last value.
        let slope = value - self.get(index(last - 1))?;
        let linear = slope
            .checked_mul(last)
            .map(|rise| Formula::Linear(Line { slope, offset: value - rise }));
        // 0, 1, −1, 2, −2, …, up to the base.
        let offsets = (0..=2 * base).map(|at| if at % 2 == 1 { (at + 1) / 2 } else { -at / 2 });
        let inners = inner_slopes(base)
            .flat_map(|slope| offsets.clone().map(move |offset| Line { slope, offset }));
        let earlier = FACTORS.iter().flat_map(|&slope| {
            inners.clone().filter_map(move |inner| {
                let offset = value - slope * self.get(inner.at(last)?)?;
                Some(Formula::Earlier { inner, outer: Line { slope, offset } })
            })
        });

        let mut best = None;
        for formula in linear.into_iter().chain(earlier) {
            let fails = |&n: &i128| self.get(index(n)) != self.predict(formula, n, index(n));
            // To have a shorter head than the best so far, it must hold from the last place of that on.
            let from = after(limit.checked_sub(1)?);
            if !(from..=last).any(|n| fails(&n)) {
                let failure = (after(0)..from).rfind(fails);
                limit = failure.map_or(0, |n| (index(n) - self.first) as usize + 1);
                best = Some(Case { formula, head: limit });
                if limit == 0 {
                    break;
                }
            }
        }
        best
    }
}

/// The value at `index`, by following the formulas down to the head, or `None` if it overflows.
pub(super) fn at(first: u64, head: &[i128], formulas: &[Formula], index: u64) -> Option<i128> {
    if index - first < head.len() as u64 {
        return Some(head[(index - first) as usize]);
    }
    let base = formulas.len() as u64;
    let n = i128::from(index / base);
    match formulas[(index % base) as usize] {
        Formula::Linear(line) => line.at(n),
        Formula::Earlier { inner, outer } => {
            let earlier: u64 = inner.at(n)?.try_into().ok()?;
            outer.at(at(first, head, formulas, earlier)?)
        }
    }
}
