//! Wythoff's game on heaps of a hundred digits and more.
//!
//! The lost positions are (⌊kφ⌋, ⌊kφ⌋ + k), where φ is the golden ratio. So heaps a ≤ b with the
//! difference k = b − a are lost exactly when a ≤ kφ < a + 1.
//!
//! Testing that needs no digit of φ. It is the positive root of x² = x + 1, so a number x ≥ 0 is at most
//! φ exactly when x² ≤ x + 1. Put x = a/k, and multiply by k²: **a ≤ kφ exactly when a² ≤ k(a + k).**
//! The heaps are lost when this test passes for a, and fails for a + 1.

pub use super::natural::Natural;
use crate::games::Outcome;

/// Who wins from heaps `a` and `b`, in either order. O(digits²).
///
/// ```
/// use stone_games::games::{wythoff::huge::{self, Natural}, Outcome};
///
/// let a = Natural::parse("16180339887498948482045868343656381177203")?;
/// let b = Natural::parse("26180339887498948482045868343656381177203")?;
/// assert_eq!(huge::outcome(&a, &b), Outcome::Lose);
/// # Ok::<(), stone_games::games::Error>(())
/// ```
pub fn outcome(a: &Natural, b: &Natural) -> Outcome {
    let (a, b) = (a.min(b), a.max(b));
    let k = b.minus(a);
    Outcome::lose_if(is_within(a, &k) && !is_within(&a.plus(&Natural::one()), &k))
}

/// The heaps that a winning move leaves, or `None` if the position is lost. O(digits³).
pub fn winning_move(a: &Natural, b: &Natural) -> Option<(Natural, Natural)> {
    if a > b {
        return winning_move(b, a).map(|(x, y)| (y, x));
    }
    let k = b.minus(a);
    if !is_within(a, &k) {
        // The lost pair of this difference has smaller heaps, so take equally from both.
        let smaller = times_phi(&k);
        return Some((smaller.clone(), smaller.plus(&k)));
    }
    // Otherwise shrink b to the heap that makes a lost pair with a. If that is the smaller of the two,
    // it is ⌊a/φ⌋ = ⌊aφ⌋ − a. If it is the larger, it is ⌊aφ⌋ + 1.
    let above = times_phi(a);
    let partner = match outcome(&above.minus(a), a) {
        Outcome::Lose => above.minus(a),
        Outcome::Win => above.plus(&Natural::one()),
    };
    (partner < *b).then(|| (a.clone(), partner))
}

/// Whether a ≤ kφ.
fn is_within(a: &Natural, k: &Natural) -> bool {
    a.times(a) <= k.times(&a.plus(k))
}

/// ⌊kφ⌋, which lies from k to 2k. Start at k, and add each power of two that fits, the largest first.
fn times_phi(k: &Natural) -> Natural {
    let doubling = std::iter::successors(Some(Natural::one()), |bit| Some(bit.plus(bit)));
    let bits: Vec<Natural> = doubling.take_while(|bit| bit <= k).collect();
    let mut found = k.clone();
    for bit in bits.iter().rev() {
        let more = found.plus(bit);
        if is_within(&more, k) {
            found = more;
        }
    }
    found
}
