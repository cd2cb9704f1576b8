//! Wythoff's game: two heaps, and a move takes from one, or equally from both.
//!
//! Let φ be the golden ratio, the positive root of x² = x + 1. **The lost positions are the pairs
//! (⌊kφ⌋, ⌊kφ⌋ + k), either way round** (Wythoff, 1907): (0, 0), (1, 2), (3, 5), (4, 7), (6, 10), ….
//!
//! With a pencil, build the pair of difference k = 1, 2, 3, … from the least number that no pair has
//! used yet: 1 gives (1, 2), then 3 gives (3, 5), and then 4 gives (4, 7).
//!
//! Each difference has one pair. So has each heap from 1 on, which is Beatty's theorem:
//!
//! - Since φ² = φ + 1, the larger heap ⌊kφ⌋ + k is ⌊kφ²⌋. Dividing by φ² gives 1/φ + 1/φ² = 1.
//! - φ = (1 + √5)/2 is irrational, so n/φ and n/φ² are never whole for n ≥ 1.
//! - ⌊kφ⌋ is below n when k < n/φ. So ⌊n/φ⌋ smaller heaps lie from 1 to n − 1, and likewise ⌊n/φ²⌋
//!   larger ones.
//! - n/φ + n/φ² = n, and rounding both down loses more than 0 and less than 2. So n − 1 heaps lie from
//!   1 to n − 1. As that holds for every n, each number is a heap exactly once.
//!
//! Now the three steps:
//!
//! 1. Play ends at (0, 0), which is a pair, and is lost.
//! 2. A move keeps one heap or the difference. No two pairs share either, so no move joins two.
//! 3. Take any other position a ≤ b, and let p be the heap that is paired with a. If p < b, shrink b
//!    to p. Otherwise the difference b − a is less than p − a, so it belongs to an earlier pair, of
//!    smaller heaps. Take equally from both, down to that pair.
//!
//! From (10, 15), the 10 is paired with 6, so go to (10, 6). From (8, 11), the 8 is paired with 13,
//! which is too many. The difference is 3, so go to (4, 7).
//!
//! In `f64` the formula already misjudges (165580140, 267914295). But by the equation of φ,
//! a ≤ kφ exactly when a² ≤ k(a + k), which needs only integers.

pub mod euclid;
pub mod extended;
pub mod huge;
mod natural;

use crate::games::sg::mex;
use crate::games::{Error, Outcome};
use std::convert::TryFrom;

/// Who wins from heaps `a` and `b`, in either order. O(1).
///
/// ```
/// # use stone_games::games::{wythoff, Outcome};
/// assert_eq!(wythoff::outcome(165_580_140, 267_914_295), Outcome::Lose);
/// ```
#[inline]
pub fn outcome(a: u64, b: u64) -> Outcome {
    let (a, b) = (u128::from(a.min(b)), u128::from(a.max(b)));
    let k = b - a;
    // a ≤ kφ, and not a + 1 ≤ kφ. The second is k(b + 1) < (a + 1)², kept within 128 bits.
    Outcome::lose_if(a * a <= k * b && k * (b + 1) <= a * (a + 2))
}

/// ⌊nφ⌋, exactly. O(log n).
///
/// ```
/// assert_eq!(stone_games::games::wythoff::times_phi(102_334_155), 165_580_140);
/// ```
pub fn times_phi(n: u64) -> u128 {
    u128::from(n) + u128::from(divide_by_phi(n)) // nφ = n + n/φ
}

/// The lost position whose heaps differ by `k`, smaller heap first, or `None` if it does
/// not fit in `u64`. O(log k).
///
/// ```
/// assert_eq!(stone_games::games::wythoff::losing_pair(5), Some((8, 13)));
/// ```
pub fn losing_pair(k: u64) -> Option<(u64, u64)> {
    let smaller = u64::try_from(times_phi(k)).ok()?;
    Some((smaller, smaller.checked_add(k)?))
}

/// Every winning move, as the heaps it leaves, in ascending order. There are at most three.
/// O(log max(a, b)).
///
/// ```
/// # use stone_games::games::wythoff;
/// assert_eq!(wythoff::winning_moves(10, 15), [(8, 13), (9, 15), (10, 6)]);
/// ```
pub fn winning_moves(a: u64, b: u64) -> Vec<(u64, u64)> {
    moves_among(a, b, lost_in_line(a, b))
}

/// The heaps that are *left* by a winning move, or `None` if the position is lost.
pub fn winning_move(a: u64, b: u64) -> Option<(u64, u64)> {
    winning_moves(a, b).first().copied()
}

/// The only lost positions of misère play in which both heaps are below 3. They cover the
/// same heaps and differences as (0, 0) and (1, 2), so all larger pairs stay as they are.
const SMALL_MISERE_LOSSES: [(u64, u64); 3] = [(0, 1), (1, 0), (2, 2)];

/// Who wins in misère play. O(1).
///
/// ```
/// # use stone_games::games::{wythoff, Outcome};
/// assert_eq!(wythoff::misere_outcome(2, 2), Outcome::Lose);
/// assert_eq!(wythoff::misere_winning_moves(1, 2), [(0, 1), (1, 0)]);
/// ```
pub fn misere_outcome(a: u64, b: u64) -> Outcome {
    if a.max(b) < 3 {
        return Outcome::lose_if(SMALL_MISERE_LOSSES.contains(&(a, b)));
    }
    outcome(a, b)
}

/// Every winning move in misère play, in the form of [`winning_moves`].
pub fn misere_winning_moves(a: u64, b: u64) -> Vec<(u64, u64)> {
    let mut lost = lost_in_line(a, b);
    lost.retain(|&(x, y)| x.max(y) >= 3);
    lost.extend(SMALL_MISERE_LOSSES);
    moves_among(a, b, lost)
}

/// The Grundy value of every position with both heaps below `size`. No formula is known,
/// so this takes O(size³).
///
/// # Errors
/// If `size` is above 1,001.
///
/// # Examples
/// ```
/// let table = stone_games::games::wythoff::grundy_table(3)?;
/// assert_eq!(table, [[0, 1, 2], [1, 2, 0], [2, 0, 1]]);
/// # Ok::<(), stone_games::games::Error>(())
/// ```
pub fn grundy_table(size: usize) -> Result<Vec<Vec<u32>>, Error> {
    if size > 1001 {
        return Err(Error::too_large("Wythoff's table ends at heaps of 1000"));
    }
    let mut table = vec![vec![0; size]; size];
    for a in 0..size {
        for b in 0..size {
            let from_a = (0..a).map(|x| table[x][b]);
            let from_b = (0..b).map(|y| table[a][y]);
            let from_both = (1..=a.min(b)).map(|take| table[a - take][b - take]);
            table[a][b] = mex(from_a.chain(from_b).chain(from_both).map(u64::from)) as u32;
        }
    }
    Ok(table)
}

/// The lost positions that share `a`, `b` or their difference with (a, b).
fn lost_in_line(a: u64, b: u64) -> Vec<(u64, u64)> {
    let keep_a = partner(a).map(|y| (a, y));
    let keep_b = partner(b).map(|x| (x, b));
    let diagonal = losing_pair(a.abs_diff(b)).map(|(x, y)| if a <= b { (x, y) } else { (y, x) });
    keep_a.into_iter().chain(keep_b).chain(diagonal).collect()
}

/// Those of `positions` that are one move from (a, b), sorted.
fn moves_among(a: u64, b: u64, mut positions: Vec<(u64, u64)>) -> Vec<(u64, u64)> {
    positions.retain(|&(x, y)| {
        x <= a && y <= b && (x, y) != (a, b) && (x == a || y == b || a - x == b - y)
    });
    positions.sort_unstable();
    positions
}

/// The heap that makes a lost position with `heap`, if it fits in `u64`.
fn partner(heap: u64) -> Option<u64> {
    // With q = ⌊heap/φ⌋, a smaller partner is q, and a larger one lies q + 1 above.
    let q = divide_by_phi(heap);
    match outcome(q, heap) {
        Outcome::Lose => Some(q),
        Outcome::Win => heap.checked_add(q + 1),
    }
}

/// ⌊n/φ⌋: the largest q with q² ≤ n(n − q).
fn divide_by_phi(n: u64) -> u64 {
    largest(n, |q| (q as u128).pow(2) <= n as u128 * (n - q) as u128)
}

/// The largest number up to `limit` that `fits`, if all below it do too. Found a bit at a time.
fn largest(limit: u64, fits: impl Fn(u64) -> bool) -> u64 {
    let mut found = 0;
    for bit in (0..u64::BITS - limit.leading_zeros()).rev() {
        let more = found | 1 << bit;
        if more <= limit && fits(more) {
            found = more;
        }
    }
    found
}
