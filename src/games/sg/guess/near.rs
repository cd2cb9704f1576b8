//! Periods that hold but for a few exceptions. Such a pattern is not offered as a rule. It serves as a
//! hint, and as a rival: a guessed rule may be refused if this describes the table more simply.

use super::evidence::Claim;

const MAX_PERIOD: usize = 64;
/// Only this many of the first values are looked at.
const MAX_VALUES: usize = 20_000;

/// A pattern that a table repeats from its start, but for a few exceptions.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NearPeriod {
    /// One round of it.
    pub pattern: Vec<i128>,
    /// The places where the table differs, ascending.
    pub exceptions: Vec<usize>,
    /// Its evidence, as [`Claim::surplus`] gives it.
    pub surplus: u64,
}

impl NearPeriod {
    pub(super) fn claim(&self) -> Claim {
        let period = self.pattern.len();
        Claim { choices: period.ilog2(), given: period, exceptions: self.exceptions.clone() }
    }
}

/// The period of up to 64 with the most evidence, among those that miss at most an eighth of the first
/// 20,000 values. It is `None` if there is none, or if that period misses no value at all.
///
/// ```
/// let mut values = [0, 1].repeat(40);
/// values[70] = 5;
/// let near = stone_games::games::sg::guess::near::find(&values).expect("a pattern");
/// assert_eq!((near.pattern, near.exceptions), (vec![0, 1], vec![70]));
/// ```
pub fn find(values: &[i128]) -> Option<NearPeriod> {
    let values = &values[..values.len().min(MAX_VALUES)];
    // `max_by_key` keeps the last of equals, so going down prefers the shorter period.
    let periods = (1..=MAX_PERIOD.min(values.len() / 3)).rev();
    let best = periods.filter_map(|period| fit(values, period)).max_by_key(|near| near.surplus);
    best.filter(|near| !near.exceptions.is_empty())
}

/// The pattern of this period that most values agree with, if it has enough evidence.
fn fit(values: &[i128], period: usize) -> Option<NearPeriod> {
    let column = |start: usize| majority(values[start..].iter().step_by(period));
    let pattern: Vec<i128> = (0..period).map(column).collect();
    let exceptions = (0..values.len()).filter(|&place| values[place] != pattern[place % period]);
    let mut near = NearPeriod { exceptions: exceptions.collect(), pattern, surplus: 0 };
    if near.exceptions.len() > values.len() / 8 {
        return None;
    }
    near.surplus = near.claim().surplus(values)?;
    Some(near)
}

/// The value that fills over half the list, if one does. This is the majority vote of Boyer and Moore:
/// cross out two different values for as long as possible, and the majority is sure to be left.
fn majority<'a>(values: impl Iterator<Item = &'a i128>) -> i128 {
    let mut leader = 0;
    let mut lead: usize = 0;
    for &value in values {
        if lead == 0 {
            leader = value;
        }
        lead = if value == leader { lead + 1 } else { lead - 1 };
    }
    leader
}
