//! Rules of the form g(n + period) = g(n) + step. If the step is 0, the values repeat. If it is not, the
//! differences g(n + 1) − g(n) do: 0, 0, 1, 1, 2, 2, … has the differences 0, 1, 0, 1, ….

use super::evidence::{bits_of, Claim};
use super::{Fit, Line, Rule};
use crate::games::sg::period::{tails, Period};
use crate::games::{memory, Error};

/// The cheapest period of the values, and the cheapest period of their differences.
pub(super) fn fits(values: &[i128]) -> Result<Vec<Fit>, Error> {
    let differences = memory::collect(values.windows(2).map(|pair| pair[1] - pair[0]))?;
    let head = |tail: &Period| tail.preperiod + tail.period;
    // A second round alone may be a coincidence, so the table must go on into a third.
    let repeats = |tail: &Period| values.len() - head(tail) >= tail.period + 4;
    let plain = tails(values)?.filter(repeats).min_by_key(head);
    // The differences of ⌊nφ⌋ have no period, yet can repeat for almost 11/3 rounds. So ask for that
    // many: the round in the head, and 8/3 more.
    let lasts = |tail: &Period| 3 * (differences.len() - head(tail)) >= 8 * tail.period;
    let rising = tails(&differences)?.filter(lasts).min_by_key(head);
    let fit = |tail: Period| {
        let Period { preperiod, period } = tail;
        let step = values[preperiod + period] - values[preperiod];
        // The pattern, carried back to the start of the table.
        let pattern = |place: usize| {
            let rounds = (preperiod - place + period - 1) / period;
            values[place + rounds * period] - rounds as i128 * step
        };
        // The first value never counts as an exception, since an empty heap is often special.
        let exceptions = (1..preperiod).filter(|&place| values[place] != pattern(place)).collect();
        // The search chose the period, the step, and whether to let the first values be wrong.
        let leeway = if preperiod > 1 { 2 } else { 0 };
        let choices = period.ilog2() + leeway + if step == 0 { 0 } else { bits_of(step) };
        Fit {
            rule: Rule::Periodic { period, step },
            head: head(&tail),
            cost: head(&tail) + usize::from(step != 0),
            claim: Claim { choices, given: period, exceptions },
        }
    };
    Ok(plain.into_iter().chain(rising).map(fit).collect())
}

/// The value at `place`, which lies past the head, or `None` if it overflows.
pub(super) fn at(head: &[i128], period: usize, step: i128, place: u64) -> Option<i128> {
    let pattern = Period { preperiod: head.len() - period, period };
    let rounds = (place - pattern.preperiod as u64) / period as u64;
    Line { slope: step, offset: head[pattern.reduce(place)] }.at(rounds.into())
}
