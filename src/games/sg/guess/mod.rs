//! Guesses the rule behind a table of values. A guess is never a proof.
//!
//! Each kind of rule is fitted to the end of the table, and followed back for as long as it holds.
//! What comes before is kept as it is. Of the rules with enough [`evidence`], the one that needs
//! the fewest values to fit wins. Its numbers must be fixed by the first three quarters of the table,
//! so that the rest is a prediction.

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
    /// g(bn + r) is the r-th of these b formulas.
    ByRemainder(Vec<Formula>),
}

impl Rule {
    /// After how many values its form comes round again.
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
    /// A line in n.
    Linear(Line),
    /// `outer` of g at the smaller index that `inner` makes of n.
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
    /// How many values it takes to fit: those first ones, and one for each of its own numbers.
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
    values.iter().try_for_each(|&value| in_range(Some(value)).map(drop))?;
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
    // If a list of exceptions is plainer, or they may go on, a longer rule only dresses them up.
    let is_dressed_up = |near: near::NearPeriod| {
        near.exceptions.last() >= Some(&fit.head) && near.claim().bits(&values) < bits
    };
    if !fit.claim.has_settled(values.len()) || near::find(&values).is_some_and(is_dressed_up) {
        return Ok(None);
    }
    let (head, confirmed) = (values[..fit.head].to_vec(), values.len().saturating_sub(fit.cost));
    Ok(Some(Guess { first, head, rule: fit.rule, confirmed, bits }))
}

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
