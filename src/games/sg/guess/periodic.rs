//! Periods, perhaps with a constant added each round. In that case the differences are periodic.

use super::{Fit, Line, Rule};
use crate::games::sg::period::{tails, Period};
use crate::games::{memory, Error};

/// The cheapest plain period, and the cheapest with a constant.
pub(super) fn fits(values: &[i128]) -> Result<Vec<Fit>, Error> {
    let differences = memory::collect(values.windows(2).map(|pair| pair[1] - pair[0]))?;
    let head = |tail: &Period| tail.preperiod + tail.period;
    let plain =
        tails(values)?.filter(|tail| values.len() - head(tail) >= tail.period).min_by_key(head);
    let rising =
        tails(&differences)?.filter(|tail| 3 * (differences.len() - head(tail)) >= 8 * tail.period);
    let fit = |tail: Period| {
        let (head, step) = (head(&tail), values[head(&tail)] - values[tail.preperiod]);
        Fit {
            rule: Rule::Periodic { period: tail.period, step },
            head,
            cost: head + usize::from(step != 0),
        }
    };
    Ok(plain.into_iter().chain(rising.min_by_key(head)).map(fit).collect())
}

pub(super) fn at(head: &[i128], period: usize, step: i128, place: u64) -> Option<i128> {
    let pattern = Period { preperiod: head.len() - period, period };
    let rounds = (place - pattern.preperiod as u64) / period as u64;
    Line { slope: step, offset: head[pattern.reduce(place)] }.at(rounds.into())
}
