//! The one test that every guessed rule must pass: it must make the table shorter to write down. This
//! idea is known as *minimum description length*. Lengths are counted in bits, and naming one of 2ᵏ
//! equally likely things takes k bits.
//!
//! A rule *costs* bits: for each choice that the search was free to make, and for each exception, which
//! is a value that the rule gets wrong. It *saves* the bits of the values that it predicts. Those are
//! counted in whichever of three plain ways takes the fewest:
//!
//! - List the values, with fewer bits for the frequent ones.
//! - List the steps from each value to the next, in the same way.
//! - List the lengths of the *runs*, the stretches of equal values.
//!
//! So little is saved by predicting a table that is nearly all ones, or one that has a few long runs.
//! **A rule must save 8 bits more than it costs.** By chance, that happens about once in 2⁸ = 256 times.
//! Its exceptions must also have ended, and not just become rarer.
//!
//! # An example
//!
//! In 0, 1, 0, 1, …, each value takes about 1 bit. The rule "repeat the first two values" costs 4 bits
//! if it is one of 16 that were tried. With 40 values it predicts 38, which is well over 4 + 8. With 8
//! values it predicts only 6, and is refused.

use itertools::Itertools;

/// Bits are counted in 65536ths, so that no floating point is needed.
const BIT: i64 = 1 << 16;
/// How many bits a rule must save beyond what it costs.
pub const MARGIN: u64 = 8;
/// This is added to the count of each value, so that in a short table none seems
/// much rarer than another.
const PRIOR: u64 = 10;
/// Values are counted by their remainder modulo this prime. If two share one, they seem more frequent
/// and save fewer bits, so the test only gets stricter.
const KINDS: usize = 1021;

/// What it takes to write down a rule for a table.
///
/// ```
/// use stone_games::games::sg::guess::evidence::Claim;
///
/// // "It repeats its first two values", as one of 16 rules that were tried.
/// let claim = Claim { choices: 4, given: 2, exceptions: vec![] };
/// assert!(claim.surplus(&[0, 1].repeat(20)).is_some());
/// assert!(claim.surplus(&[0, 1].repeat(4)).is_none());
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Claim {
    /// How many bits it takes to name this rule among all that the search could have given.
    pub choices: u32,
    /// How many of the first values the rule starts from.
    pub given: usize,
    /// The later places in the table where it is wrong, ascending.
    pub exceptions: Vec<usize>,
}

impl Claim {
    /// How many bits the rule saves on `values`, beyond its cost and the [`MARGIN`], or `None` if it
    /// falls short. O(n).
    pub fn surplus(&self, values: &[i128]) -> Option<u64> {
        let step = |place: usize| values[place].wrapping_sub(values[place.saturating_sub(1)]);
        let length = values.len();
        let mut saved = self.saved(length, by_rarity(length, |place| values[place]));
        // If all steps after the exceptions are equal, a list of them takes almost no bits. But that is
        // itself a rule, and a true one such as g(n) = 2n must not fail by it. So skip that list then.
        let clean = self.given.max(self.exceptions.last().map_or(0, |last| last + 1)) + 1;
        if (clean..length).any(|place| step(place) != step(clean)) {
            saved = saved.min(self.saved(length, by_rarity(length, step)));
        }
        saved = saved.min(self.saved(length, by_runs(values)));
        let surplus = saved - self.own_bits() - MARGIN as i64 * BIT;
        (surplus >= 0).then_some((surplus / BIT) as u64)
    }

    /// How many bits it takes to state the rule, with the `values` that it does not predict. Of two
    /// rules for one table, the plainer takes fewer. O(n).
    pub fn bits(&self, values: &[i128]) -> u64 {
        let bits = by_rarity(values.len(), |place| values[place]);
        let listed = (0..self.given).chain(self.exceptions.iter().copied());
        let listed: i64 = listed.filter(|&place| place < values.len()).map(bits).sum();
        ((listed + self.own_bits()) / BIT) as u64
    }

    /// The bits that name the rule's choices, and the places of its exceptions.
    fn own_bits(&self) -> i64 {
        let places: i64 = self.gaps().into_iter().map(|gap| log2(gap) + BIT).sum();
        places + i64::from(self.choices) * BIT
    }

    /// Whether a table of `length` values goes on well past where the next exception would be due.
    /// That is one longest gap after the last. But if the gaps keep growing, the next gap is expected to
    /// grow by the same factor: after 2, 8 and 32 comes 128.
    pub fn has_settled(&self, length: usize) -> bool {
        let gaps = self.gaps();
        let due = match gaps[..] {
            [.., b, c] if b < c && gaps.iter().nth_back(2) < Some(&b) => c.saturating_mul(c) / b,
            _ => gaps.iter().copied().max().unwrap_or(0),
        };
        let Some(&last) = self.exceptions.last() else { return true };
        length.saturating_sub(last) as u64 > due + due / 2
    }

    /// How far each exception is from the one before it, or from the start.
    fn gaps(&self) -> Vec<u64> {
        let mut gaps = Vec::new();
        let mut after_last = 0;
        for &place in &self.exceptions {
            gaps.push((place + 1).abs_diff(after_last).max(1) as u64);
            after_last = place + 1;
        }
        gaps
    }

    /// The `bits` of all places that the rule predicts. An exception saves nothing, and naming its value
    /// costs up to 2 bits more.
    fn saved(&self, length: usize, bits: impl Fn(usize) -> i64) -> i64 {
        let exceptions = self.exceptions.iter().filter(|&&place| place < length);
        let missed: i64 = exceptions.map(|&place| bits(place) + bits(place).min(2 * BIT)).sum();
        (self.given..length).map(&bits).sum::<i64>() - missed
    }
}

/// The bits that the `item` at each place takes. One that fills 1/2ᵏ of the table takes about k.
fn by_rarity(length: usize, item: impl Fn(usize) -> i128) -> impl Fn(usize) -> i64 {
    let kind = move |place: usize| (item(place) as i64).rem_euclid(KINDS as i64) as usize;
    let mut counts: [u64; KINDS] = [0; KINDS];
    for place in 0..length {
        counts[kind(place)] += 1;
    }
    let kinds = counts.iter().filter(|&&count| count > 0).count().max(2) as u64;
    let all = log2(length as u64 + kinds * PRIOR);
    let bits = counts.map(|count| if count > 0 { all - log2(count + PRIOR) } else { 0 });
    move |place| bits[kind(place)]
}

/// The bits that each place takes if only the runs are listed. A place within a run takes none. The
/// place after a run takes the bits of that run's length, and of the new value. The last run has not
/// ended, so it counts as no longer than 4.
fn by_runs(values: &[i128]) -> impl Fn(usize) -> i64 + '_ {
    let kinds = values.iter().take(KINDS).unique().count().max(2) as u64;
    let value = log2(kinds - 1);
    move |place| {
        let Some(last) = values[..place].last() else { return 0 };
        let goes_on = *last == values[place];
        if goes_on && place + 1 < values.len() {
            return 0;
        }
        let length = values[..place].iter().rev().take_while(|&value| value == last).count();
        let length = if goes_on { length.min(4) } else { length };
        value + BIT + if length > 1 { log2(length as u64) * 3 / 2 } else { 0 }
    }
}

/// Whether the run of equal values from `start` on is so long that it probably never ends. Predicting a
/// run saves no bits, so it is judged by its length instead.
///
/// Call a place where the value changes a *threshold*. One often lies nine times as far out as the one
/// before, as in the game where the players multiply a number by 2 to 9. So the table must reach past
/// 12 · `start`. If each threshold has been over three times the one before, the next may lie near the
/// square of `start`, as in games that take a square root. Then the table must reach past twice that.
pub(super) fn is_last_run(values: &[i128], start: usize) -> bool {
    let thresholds = (1..=start).filter(|&place| values[place - 1] != values[place]).collect_vec();
    let are_growing =
        thresholds.len() > 1 && thresholds.windows(2).all(|pair| pair[1] > 3 * pair[0]);
    let factor = if are_growing { 2 * start.max(6) } else { 12 };
    values.len() > factor.saturating_mul(start).max(20)
}

/// Whether the values had another period before the rule set in at `start`, and end before the next
/// change would be due. In "take up to as many stones as the heap has digits", the period changes at
/// each power of ten.
pub(super) fn may_change_again(values: &[i128], start: usize) -> bool {
    let before = &values[start / 2..start];
    let repeats = |period: usize| before[period..] == before[..before.len() - period];
    values.len() <= 12 * start && (1..=before.len() / 8).any(repeats)
}

/// Whether `values` may come from rounding a line of irrational slope, as ⌊n√2⌋ does. Its steps have two
/// sizes that differ by 1. They can follow a pattern of length `round` many times, and then break it.
pub(super) fn may_be_rounded(values: &[i128], round: usize) -> bool {
    let steps = || values.windows(2).map(|pair| pair[1] - pair[0]);
    let least = steps().min().unwrap_or(0);
    let short = steps().filter(|&step| step == least).count();
    // If the rarer size comes only once a round, as in ⌊n/7⌋, a fraction is the far likelier slope.
    let rarer_steps = short.min(steps().count() - short);
    values.len() < 7 * round
        && steps().all(|step| step <= least + 1)
        && 2 * rarer_steps * round > 3 * values.len()
}

/// The bits that name `number`, if numbers nearer 0 are tried first.
pub(super) fn bits_of(number: i128) -> u32 {
    1 + 2 * (u128::BITS - number.unsigned_abs().leading_zeros())
}

/// The logarithm to base 2, in 65536ths. Its whole part is `ilog2`, and `rest` is the factor from 1 to 2
/// that remains. Squaring `rest` doubles its logarithm, so the next binary digit is 1 if it reaches 2.
fn log2(number: u64) -> i64 {
    let mut log = i64::from(number.ilog2());
    let mut rest = (u128::from(number) << 32) >> number.ilog2();
    for _ in 0..BIT.ilog2() {
        rest = (rest * rest) >> 32;
        let digit = rest >> 33;
        rest >>= digit;
        log = 2 * log + digit as i64;
    }
    log
}
