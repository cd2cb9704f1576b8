//! Guesses the rule behind a table of values g(0), g(1), …. A guess is never a proof.
//!
//! It tries each kind of [`Rule`]. A rule is fitted to the end of the table, and then followed back for
//! as long as it holds. The values before that are its *head*, and are simply listed. The *cost* of a
//! rule is the length of its head, plus one for each number in the rule. Of the rules with enough
//! [`evidence`], the cheapest wins. The first three quarters of the table must be enough to fix it, so
//! that the last quarter tests it.
//!
//! For example, 7, 0, 1, 2, 0, 1, 2, 0, 1, 2, … has the head 7, 0, 1, 2, and then the rule
//! g(n + 3) = g(n).

pub mod evidence;
pub mod near;
mod periodic;
mod recurrence;
mod remainders;

use self::evidence::Claim;
use crate::games::Error;

/// How a value follows from earlier ones.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Rule {
    /// g(n + period) = g(n) + step.
    Periodic {
        /// The length of the pattern.
        period: usize,
        /// What is added each round, which may be 0.
        step: i128,
    },
    /// g(n) = c₁ g(n − 1) + c₂ g(n − 2) + …, with these coefficients.
    Recurrence(Vec<i128>),
    /// One formula for each remainder r modulo b, where b is their number. Formula r gives g(bn + r).
    ByRemainder(Vec<Formula>),
}

impl Rule {
    /// The length of one *round* of the rule: its period, or its number of coefficients or of formulas.
    fn round(&self) -> usize {
        match self {
            Rule::Periodic { period, .. } => *period,
            Rule::Recurrence(coefficients) => coefficients.len(),
            Rule::ByRemainder(formulas) => formulas.len(),
        }
    }
}

/// One case of [`Rule::ByRemainder`], as a function of n.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Formula {
    /// slope · n + offset.
    Linear(Line),
    /// outer(g(inner(n))), where inner(n) is an earlier index. An example is 2 · g(n − 1) + 1.
    Earlier {
        /// Gives the index.
        inner: Line,
        /// Is applied to the value there.
        outer: Line,
    },
}

/// The function x ↦ slope · x + offset.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Line {
    /// The factor.
    pub slope: i128,
    /// The constant.
    pub offset: i128,
}

impl Line {
    fn at(self, x: i128) -> Option<i128> {
        self.slope.checked_mul(x)?.checked_add(self.offset)
    }
}

/// A rule that fits a table.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Guess {
    first: u64,
    head: Vec<i128>,
    rule: Rule,
    confirmed: usize,
    bits: u64,
}

/// A rule that gives all but the first `head` values.
struct Fit {
    rule: Rule,
    head: usize,
    /// How many values it takes to fix the rule: the head, and one for each number in the rule.
    cost: usize,
    claim: Claim,
}

impl Fit {
    /// Whether it has enough evidence.
    fn convinces(&self, values: &[i128]) -> bool {
        if self.rule == (Rule::Periodic { period: 1, step: 0 }) {
            return evidence::is_last_run(values, self.head - 1);
        }
        let start = self.head.saturating_sub(self.rule.round());
        self.head <= fitted(values.len())
            && self.claim.surplus(values).is_some()
            && !evidence::may_change_again(values, start)
            && !evidence::may_be_rounded(&values[start..], self.rule.round())
    }
}

/// How many of a table's values a rule may be fitted to.
fn fitted(length: usize) -> usize {
    length - length / 4
}

/// The simplest rule for `values`, of which the first has the index `first`, or `None` if no rule
/// has enough evidence. About O(n).
///
/// # Errors
/// If a value is outside both `i64` and `u64`, an index is outside `u64`, or memory runs out.
///
/// # Examples
/// ```
/// use stone_games::games::{search::rules, sg::guess};
///
/// // Take at most half of the heap.
/// let mut game = rules(|heap: u64, to| (heap - heap / 2..heap).for_each(|left| to.go(left)));
/// let values: Vec<u64> = (0..60).map(|heap| game.grundy(heap)).collect::<Result<_, _>>()?;
/// let guess = guess::find(0, &values)?.expect("a rule");
/// assert_eq!(guess.at(1_000_000_000_000_000_001)?, 250_000_000_000_000_000);
/// # Ok::<(), stone_games::games::Error>(())
/// ```
pub fn find<V: Copy + Into<i128>>(first: u64, values: &[V]) -> Result<Option<Guess>, Error> {
    let values = crate::games::memory::collect(values.iter().map(|&value| value.into()))?;
    for &value in &values {
        in_range(Some(value))?;
    }
    if first.checked_add((values.len() as u64).saturating_sub(1)).is_none() {
        return Err(Error::too_large("an index does not fit in 64 bits"));
    }
    let mut fits = periodic::fits(&values)?;
    fits.extend(recurrence::fits(&values));
    fits.retain(|fit| fit.convinces(&values));
    let to_beat = fits.iter().map(|fit| fit.cost).min().unwrap_or(fitted(values.len()));
    let more = remainders::fits(first, &values, to_beat).into_iter();
    fits.extend(more.filter(|fit| fit.convinces(&values)));
    let Some(fit) = fits.into_iter().min_by_key(|fit| fit.cost) else { return Ok(None) };
    let bits = fit.claim.bits(&values);
    // Refuse the rule if its own exceptions may go on. Also refuse it if a period with exceptions takes
    // fewer bits, and one of those lies past the head: the rule may match that one only by chance.
    let is_simpler = |near: near::NearPeriod| {
        near.exceptions.last() >= Some(&fit.head) && near.claim().bits(&values) < bits
    };
    if !fit.claim.has_settled(values.len()) || near::find(&values).is_some_and(is_simpler) {
        return Ok(None);
    }
    let head = values[..fit.head].to_vec();
    let confirmed = values.len().saturating_sub(fit.cost);
    Ok(Some(Guess { first, head, rule: fit.rule, confirmed, bits }))
}

/// The value, if it fits in `i64` or in `u64`. `None` stands for one that has overflowed already.
fn in_range(value: Option<i128>) -> Result<i128, Error> {
    let value = value.filter(|value| (i64::MIN.into()..=u64::MAX.into()).contains(value));
    value.ok_or(Error::too_large("a value overflows 64 bits"))
}

impl Guess {
    /// The index of the first value.
    pub fn first(&self) -> u64 {
        self.first
    }

    /// The first values, which are kept as they are. The rule gives all that follow.
    pub fn head(&self) -> &[i128] {
        &self.head
    }

    /// The rule.
    pub fn rule(&self) -> &Rule {
        &self.rule
    }

    /// How many values agree with the rule, beyond those needed to fit it.
    pub fn confirmed(&self) -> usize {
        self.confirmed
    }

    /// How many bits it takes to state, as [`Claim::bits`] counts them.
    pub fn bits(&self) -> u64 {
        self.bits
    }

    /// The value at any `index`, if the guess is right. O(log index).
    ///
    /// # Errors
    /// If `index` is before the first, or the value overflows both `i64` and `u64`.
    pub fn at(&self, index: u64) -> Result<i128, Error> {
        let place = index
            .checked_sub(self.first)
            .ok_or(Error::impossible("that index is before the first"))?;
        if place < self.head.len() as u64 {
            return Ok(self.head[place as usize]);
        }
        in_range(match &self.rule {
            Rule::Periodic { period, step } => periodic::at(&self.head, *period, *step, place),
            Rule::Recurrence(coefficients) => recurrence::at(&self.head, coefficients, place),
            Rule::ByRemainder(formulas) => remainders::at(self.first, &self.head, formulas, index),
        })
    }
}
