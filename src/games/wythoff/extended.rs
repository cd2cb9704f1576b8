//! The extended Wythoff game: a move takes from one heap, or from both, where the two takes may
//! differ by up to k. With k = 0 it is Wythoff's.
//!
//! Write d = k + 1, and let α be the positive number with 1/α + 1/(α + d) = 1. **The lost positions are
//! the pairs (⌊nα⌋, ⌊nα⌋ + dn) for n = 0, 1, 2, …, either way round** (Fraenkel, 1982).
//!
//! The equation gives α = (2 − d + √(d² + 4)) / 2. That is irrational, because d² + 4 is not a square.
//! The larger heap of a pair is ⌊n(α + d)⌋. So Beatty's theorem applies as in [Wythoff's game](super),
//! with α and α + d in place of φ and φ²: every positive number is a heap of exactly one pair. Call the
//! other heap of that pair its *partner*.
//!
//! 1. Play ends at (0, 0), which is a pair, and is lost.
//! 2. A move either keeps one heap, or changes the difference of the heaps by at most k. Two pairs share
//!    no heap, and their differences are at least k + 1 apart. So no move leads from one to another.
//! 3. Take any other position a ≤ b. If the partner of a is below b, shrink b to it. Otherwise a is the
//!    smaller heap of some pair n, and b − a < dn. Let m = ⌊(b − a) / d⌋, which is less than n. The
//!    smaller heap of pair m is then a − x for some x > 0. Its difference dm is less than b − a by 0 to
//!    k. So taking x from a, and x to x + k from b, leaves that pair.
//!
//! The code needs only integers. Let b = a + dn. The sum 1/x + 1/(x + d) is 1 at x = α, and falls as x
//! grows. So a/n ≤ α exactly when n/a + n/b ≥ 1. Multiplied out, **a ≤ nα exactly when ab ≤ n(a + b).**
//!
//! # An example
//!
//! With k = 1 the pairs are (0, 0), (1, 3), (2, 6), (4, 10), (5, 13), (7, 17), …. In (7, 14), the
//! partner of 7 is 17, which is above 14. So m = ⌊7 / 2⌋ = 3, and pair 3 is (4, 10). Take 3 and 4.

use super::largest;
use crate::games::Outcome;

/// Who wins from heaps `a` and `b`, in either order. O(1).
///
/// ```
/// # use stone_games::games::{wythoff::extended, Outcome};
/// assert_eq!(extended::outcome(1, 4, 10), Outcome::Lose);
/// assert_eq!(extended::winning_move(1, 7, 14), Some((4, 10)));
/// ```
pub fn outcome(k: u64, a: u64, b: u64) -> Outcome {
    let difference = a.abs_diff(b);
    let n = u128::from(index(k, difference));
    let (a, b) = (u128::from(a), u128::from(b));
    // The smaller heap is ⌊nα⌋ if the integer test passes for (a, b) and fails for (a + 1, b + 1). A
    // product that saturates is still the larger side, so both comparisons stay right.
    let is_floor = a * b <= n.saturating_mul(a + b) && n.saturating_mul(a + b + 2) <= a * b + a + b;
    Outcome::lose_if(is_floor && n * (u128::from(k) + 1) == u128::from(difference))
}

/// The `n`-th lost pair, smaller heap first, or `None` if it does not fit in `u64`. O(log).
pub fn losing_pair(k: u64, n: u64) -> Option<(u64, u64)> {
    let difference = k.checked_mul(n)?.checked_add(n)?;
    let a = largest(u64::MAX - difference, |a| {
        let (a, b) = (u128::from(a), u128::from(a + difference));
        a * b <= u128::from(n).saturating_mul(a + b)
    });
    // If the pair does not fit in `u64`, the search has stopped short of it.
    (outcome(k, a, a + difference) == Outcome::Lose).then_some((a, a + difference))
}

/// The heaps that a winning move leaves, or `None` if the position is lost. O(log²).
pub fn winning_move(k: u64, a: u64, b: u64) -> Option<(u64, u64)> {
    if a > b {
        return winning_move(k, b, a).map(|(x, y)| (y, x));
    }
    if let Some(pair) = losing_pair(k, index(k, b - a)).filter(|pair| pair.0 < a) {
        return Some(pair);
    }
    let partner = partner(k, a)?;
    (partner < b).then_some((a, partner))
}

/// The heap that makes a lost pair with `heap`, if it fits in `u64`.
fn partner(k: u64, heap: u64) -> Option<u64> {
    // Both heaps of a pair grow with n. So search for `heap` among the smaller, and then the larger.
    let n = largest(heap, |n| losing_pair(k, n).is_some_and(|(smaller, _)| smaller <= heap));
    let (smaller, larger) = losing_pair(k, n)?;
    if smaller == heap {
        return Some(larger);
    }
    let n = largest(heap, |n| losing_pair(k, n).is_some_and(|(_, larger)| larger <= heap));
    let (smaller, larger) = losing_pair(k, n)?;
    (larger == heap).then_some(smaller)
}

/// ⌊`difference` / (k + 1)⌋: the last n whose heaps differ by at most `difference`.
fn index(k: u64, difference: u64) -> u64 {
    k.checked_add(1).map_or(0, |step| difference / step)
}
