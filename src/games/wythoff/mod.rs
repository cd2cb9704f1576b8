//! Wythoff's game: two heaps, and a move takes from one, or equally from both.
//!
//! The lost positions are (⌊kφ⌋, ⌊kφ⌋ + k) for k = 0, 1, 2, …, and their mirror images,
//! where φ is the golden ratio (Wythoff, 1907). Every heap size and every difference
//! belongs to exactly one such pair. So no move joins two of them, and each of the three
//! directions of play holds at most one winning move.
//!
//! In `f64` the formula already misjudges (165580140, 267914295). But φ is the positive
//! root of x² = x + 1, so a ≤ kφ exactly when a² ≤ k(a + k), which needs only integers.

pub mod euclid;
pub mod extended;
pub mod huge;
mod natural;

use crate::games::sg::mex;
use crate::games::{Error, Outcome};

/// Who wins from heaps `a` and `b`, in either order. O(1).
///
/// ```
/// # use stone_games::games::{wythoff, Outcome};
/// assert_eq!(wythoff::outcome(165_580_140, 267_914_295), Outcome::Lose);
/// ```
#[inline]
pub fn outcome(a: u64, b: u64) -> Outcome {
    let (a, b, k) = (a.min(b) as u128, a.max(b) as u128, a.abs_diff(b) as u128);
    // a ≤ kφ < a + 1 says a² ≤ kb and k(b + 1) < (a + 1)², that is, 0 ≤ kb − a² < 2a + 1 − k.
    // A negative difference wraps around to at least 2a + 1, so one comparison tests both.
    Outcome::lose_if((k * b).wrapping_sub(a * a) < (2 * a + 1).saturating_sub(k))
}

/// The lost position whose heaps differ by `k`, smaller heap first, or `None` if it does
/// not fit in `u64`. O(log k).
///
/// ```
/// assert_eq!(stone_games::games::wythoff::losing_pair(5), Some((8, 13)));
/// ```
pub fn losing_pair(k: u64) -> Option<(u64, u64)> {
    let smaller = k.checked_add(divide_by_phi(k))?; // kφ = k + k/φ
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
    let bits = (0..u64::BITS - limit.leading_zeros()).rev().map(|bit| 1 << bit);
    bits.fold(
        0,
        |found, bit| if found | bit <= limit && fits(found | bit) { found | bit } else { found },
    )
}
