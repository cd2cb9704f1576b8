//! Wythoff's game: two heaps, and a move takes from one, or equally from both.
//!
//! # Finding the rule
//!
//! Whoever cannot move loses. Draw the position (a, b) as the square in row a and column b. A move then
//! goes like a queen in chess, but only up, left, or diagonally up and left.
//!
//! The corner (0, 0) is lost (L). Cross out its row, its column and its diagonal, since those squares
//! have a move to it. The first squares that remain are (1, 2) and (2, 1). All of their moves lead to
//! crossed squares, so they are lost. Cross out their lines too, and go on.
//!
//! ```text
//! a\b  0  1  2  3  4  5  6  7  8  9 10
//!   0  L  .  .  .  .  .  .  .  .  .  .
//!   1  .  .  L  .  .  .  .  .  .  .  .
//!   2  .  L  .  .  .  .  .  .  .  .  .
//!   3  .  .  .  .  .  L  .  .  .  .  .
//!   4  .  .  .  .  .  .  .  L  .  .  .
//!   5  .  .  .  L  .  .  .  .  .  .  .
//!   6  .  .  .  .  .  .  .  .  .  .  L
//!   7  .  .  .  .  L  .  .  .  .  .  .
//! ```
//!
//! List the lost pairs with a ≤ b:
//!
//! | The difference k = b − a | 0 | 1 | 2 | 3 | 4 | 5 | 6 | 7 |
//! |---|---|---|---|---|---|---|---|---|
//! | a | 0 | 1 | 3 | 4 | 6 | 8 | 9 | 11 |
//! | b | 0 | 2 | 5 | 7 | 10 | 13 | 15 | 18 |
//!
//! The differences count up, and each a is the least number that no earlier pair has used. So each of
//! the numbers 1, 2, 3, … stands in the table just once.
//!
//! The picture also suggests a straight line: a ≈ kx for some slope x, and so b ≈ k(x + 1). Then about
//! one number in x is an a, and one in x + 1 is a b. Every number is one or the other, so
//! 1/x + 1/(x + 1) = 1, which gives x² = x + 1. Below, ⌊y⌋ means y rounded down.
//!
//! # The rule and its proof
//!
//! Let φ = 1.618… be the golden ratio, for which φ² = φ + 1. **The lost positions are the pairs
//! (⌊kφ⌋, ⌊kφ⌋ + k) for k = 0, 1, 2, …, either way round** (Wythoff, 1907).
//!
//! First, every n ≥ 1 is a heap of exactly one pair. This is Beatty's theorem. As kφ + k = kφ², pair k
//! has the heaps ⌊kφ⌋ and ⌊kφ²⌋. Count how many heaps of the pairs k ≥ 1 are below n.
//!
//! - ⌊kφ⌋ < n means k < n/φ. As φ is irrational, n/φ is not whole, so ⌊n/φ⌋ values of k fit. In the
//!   same way, ⌊kφ²⌋ < n holds for ⌊n/φ²⌋ values of k.
//! - n/φ + n/φ² = n(φ + 1)/φ² = n. So the two fractional parts add up to 1, and
//!   ⌊n/φ⌋ + ⌊n/φ²⌋ = n − 1.
//! - So n − 1 heaps are below n, and likewise n heaps are below n + 1. Exactly one is equal to n.
//!
//! Now the three steps:
//!
//! 1. Play ends at (0, 0), which is pair 0, and is lost.
//! 2. A move keeps one heap or the difference. No two pairs share either, so no move joins two.
//! 3. Take any other position a ≤ b. The heap p that is paired with a is then not b. If p < b, shrink b
//!    to p. If p > b, then b − a < p − a. So the pair with the difference b − a comes before (a, p), and
//!    has smaller heaps. Take equally from both heaps, down to that pair.
//!
//! # The test in integers
//!
//! In `f64`, the formula first misjudges (165580140, 267914295), which is within the judges' limits. So
//! [`outcome`] never computes φ. It must tell whether a = ⌊kφ⌋, where k = b − a. That is two conditions:
//!
//! a ≤ kφ, and kφ < a + 1.
//!
//! Both compare a whole number x with kφ. Dividing φ² = φ + 1 by φ gives φ − 1/φ = 1, and therefore
//!
//! (x − kφ)(x + k/φ) = x² − kx(φ − 1/φ) − k² = x² − k(x + k).
//!
//! The factor x + k/φ is positive, unless x = k = 0, where both sides are 0. So x − kφ has the same sign
//! as x² − k(x + k), which is an integer.
//!
//! - With x = a, we have x + k = b. So a ≤ kφ exactly when **a² ≤ kb**.
//! - With x = a + 1, we have x + k = b + 1. So kφ < a + 1 exactly when **k(b + 1) < (a + 1)²**.
//!
//! For example, (4, 7) has k = 3. It is lost, since 16 ≤ 21 and 24 < 25. But (3, 6) is won: 9 ≤ 18 holds,
//! and 21 < 16 does not.
//!
//! # A game played out
//!
//! | You face | The smaller heap is paired with | So you leave | The opponent leaves, say |
//! |---|---|---|---|
//! | (8, 11) | 13, which is more than 11 | (4, 7), the pair with the difference 3 | (3, 7) |
//! | (3, 7) | 5, which is less than 7 | (3, 5) | (1, 3) |
//! | (1, 3) | 2, which is less than 3 | (1, 2) | (1, 1) |
//! | (1, 1) | 2, which is more than 1 | (0, 0), the pair with the difference 0 | has no move, and loses |
//!
//! # Exercises
//!
//! 1. Find all three winning moves from (10, 15).
//! 2. Is (16, 26) lost? Use only integers.
//!
//! Answers: (1) Keep the 10 and leave (10, 6), keep the 15 and leave (9, 15), or keep the difference and
//! leave (8, 13). (2) Yes. With k = 10, both 256 ≤ 260 and 270 < 289 hold.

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
    // x − kφ has the sign of (x − kφ)(x + k/φ) = x² − k(x + k). So a ≤ kφ < a + 1 says that a² ≤ kb
    // and k(b + 1) ≤ (a + 1)² − 1. The last is a(a + 2), which fits in 128 bits.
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

/// The only lost positions of misère play in which both heaps are below 3. They use the heaps 0, 1, 2
/// and the differences 0, 1, just as (0, 0) and (1, 2) do. So all larger pairs stay as they are.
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
        let is_smaller = x <= a && y <= b && (x, y) != (a, b);
        is_smaller && (x == a || y == b || a - x == b - y)
    });
    positions.sort_unstable();
    positions
}

/// The heap that makes a lost position with `heap`, if it fits in `u64`.
fn partner(heap: u64) -> Option<u64> {
    // Let q = ⌊heap/φ⌋. If `heap` is the larger of its pair, the smaller is q, as 13 has q = 8. If it
    // is the smaller, the pair's difference is q + 1, as 8 has q = 4 and is paired with 8 + 5.
    let q = divide_by_phi(heap);
    match outcome(q, heap) {
        Outcome::Lose => Some(q),
        Outcome::Win => heap.checked_add(q + 1),
    }
}

/// ⌊n/φ⌋. As 1/φ = φ − 1, q ≤ n/φ means x ≤ nφ for x = n + q. That holds when x² ≤ n(x + n), as in
/// [`outcome`], and simplifies to q² ≤ n(n − q).
fn divide_by_phi(n: u64) -> u64 {
    largest(n, |q| (q as u128).pow(2) <= n as u128 * (n - q) as u128)
}

/// The largest number up to `limit` that `fits`, given that all smaller ones fit too. This binary search
/// tries to set each bit in turn, from the highest down.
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
