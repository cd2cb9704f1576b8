//! The one test that every guessed rule must pass.
//!
//! Writing a rule down takes bits: for each choice that the search was free to make, and for each
//! value that the rule leaves unexplained. The values that it predicts hold bits too, but only as many
//! as the shortest of three plain descriptions would take: by how rare each value is, by how rare each
//! step is, or by the lengths of the runs. So a table that is nearly all ones holds little, and so does
//! one of a few long runs. The rule must predict 8 bits more than it takes, which chance does about
//! once in 256. And its exceptions must have ended, and not just thinned out.

use itertools::Itertools;

/// Bits are counted in 65536ths, so that no floating point is needed.
const BIT: i64 = 1 << 16;
/// How many bits more than it takes a rule must predict.
pub const MARGIN: u64 = 8;
/// Each kind of value counts as seen this often already, so that a short table proves no bias.
const PRIOR: u64 = 10;
/// Values are told apart modulo this prime. Mixing two up can only make them seem to hold less.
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
    /// The bits that single out this rule among all that the search could have given.
    pub choices: u32,
    /// How many of the first values the rule starts from.
    pub given: usize,
    /// The later places in the table where it is wrong, ascending.
    pub exceptions: Vec<usize>,
}

impl Claim {
    /// How many bits the rule predicts of `values` beyond what it takes and the margin, or `None`
    /// if it falls short. O(n).
    pub fn surplus(&self, values: &[i128]) -> Option<u64> {
        let step = |place: usize| values[place].wrapping_sub(values[place.saturating_sub(1)]);
        let mut held = self.predicted(values.len(), by_rarity(values.len(), |place| values[place]));
        // Steps that are all the same are a rule in themselves, and no reason for doubt.
        let clean = self.given.max(self.exceptions.last().map_or(0, |last| last + 1)) + 1;
        if (clean..values.len()).any(|place| step(place) != step(clean)) {
            held = held.min(self.predicted(values.len(), by_rarity(values.len(), step)));
        }
        held = held.min(self.predicted(values.len(), by_runs(values)));
        let surplus = held - self.own_bits() - MARGIN as i64 * BIT;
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

    /// Those of its choices, and of the places of its exceptions.
    fn own_bits(&self) -> i64 {
        let places: i64 = self.gaps().into_iter().map(|gap| log2(gap) + BIT).sum();
        places + i64::from(self.choices) * BIT
    }

    /// Whether a table of `length` values goes on well past where the next exception would be due.
    /// If the gaps between them keep growing, as for 2, 8, 32, the next is due later still.
    pub fn has_settled(&self, length: usize) -> bool {
        let gaps = self.gaps();
        let due = match gaps[..] {
            [.., b, c] if b < c && gaps.iter().nth_back(2) < Some(&b) => c.saturating_mul(c) / b,
            _ => gaps.iter().copied().max().unwrap_or(0),
        };
        self.exceptions
            .last()
            .map_or(true, |&last| length.saturating_sub(last) as u64 > due + due / 2)
    }

    /// How far each exception is from the one before it, or from the start.
    fn gaps(&self) -> Vec<u64> {
        let mut after_last = 0;
        let gap =
            |&place: &usize| (place + 1).abs_diff(std::mem::replace(&mut after_last, place + 1));
        self.exceptions.iter().map(gap).map(|gap| gap.max(1) as u64).collect()
    }

    /// The `bits` of the places that it predicts, less those that name the values of its exceptions.
    fn predicted(&self, length: usize, bits: impl Fn(usize) -> i64) -> i64 {
        let exceptions = self.exceptions.iter().filter(|&&place| place < length);
        let missed: i64 = exceptions.map(|&place| bits(place) + bits(place).min(2 * BIT)).sum();
        (self.given..length).map(&bits).sum::<i64>() - missed
    }
}

/// The bits of the `item` at each place, by how rare it is.
fn by_rarity(length: usize, item: impl Fn(usize) -> i128) -> impl Fn(usize) -> i64 {
    let kind = move |place: usize| (item(place) as i64).rem_euclid(KINDS as i64) as usize;
    let mut counts: [u64; KINDS] = [0; KINDS];
    (0..length).for_each(|place| counts[kind(place)] += 1);
    let kinds = counts.iter().filter(|&&count| count > 0).count().max(2) as u64;
    let all = log2(length as u64 + kinds * PRIOR);
    let bits = counts.map(|count| if count > 0 { all - log2(count + PRIOR) } else { 0 });
    move |place| bits[kind(place)]
}

/// The bits at each place if only the runs are listed. One that ends there gives its length, and
/// the value that follows it. The last run has not ended, and counts as a short one.
fn by_runs(values: &[i128]) -> impl Fn(usize) -> i64 + '_ {
    let kinds = values.iter().take(KINDS).unique().count().max(2) as u64;
    let value = log2(kinds - 1);
    move |place| match values[..place].last() {
        Some(last) if *last != values[place] || place + 1 == values.len() => {
            let length = values[..place].iter().rev().take_while(|&value| value == last).count();
            let length = if *last == values[place] { length.min(4) } else { length };
            value + BIT + if length > 1 { log2(length as u64) * 3 / 2 } else { 0 }
        }
        _ => 0,
    }
}

/// Whether the run of equal values from `start` on is long enough to be taken for the last. A run
/// holds no bits, so only its length can speak for it.
///
/// A threshold often lies nine times as far out as the one before, as in the race to multiply by 2
/// to 9. If each has been over three times the one before, the next may lie at the square, as in
/// games that take a root.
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

/// Whether `values` may be a line of irrational slope, rounded, such as ⌊n√2⌋. Its steps are of two
/// neighbouring sizes, and can repeat a `round` many times before they break it.
pub(super) fn may_be_rounded(values: &[i128], round: usize) -> bool {
    let steps = || values.windows(2).map(|pair| pair[1] - pair[0]);
    let least = steps().min().unwrap_or(0);
    let short = steps().filter(|&step| step == least).count();
    // With one odd step in a round, as in ⌊n/7⌋, the fraction is the far simpler reading.
    let odd_steps = short.min(steps().count() - short);
    values.len() < 7 * round
        && steps().all(|step| step <= least + 1)
        && 2 * odd_steps * round > 3 * values.len()
}

/// The bits that name `number`, if numbers nearer 0 are tried first.
pub(super) fn bits_of(number: i128) -> u32 {
    1 + 2 * (u128::BITS - number.unsigned_abs().leading_zeros())
}

/// In 65536ths. Squaring a number doubles its logarithm, which brings the next binary digit to light.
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
