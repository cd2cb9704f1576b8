//! Choosing some of the heaps: can they make a lost position of Nim, and in how many ways?
//!
//! Go through the heaps, and keep each one that is not the XOR of some that were kept before. The
//! kept ones are called a *basis*, and the others are *spare*.
//! **With s spare heaps, exactly 2ˢ − 1 choices of one heap or more have the nim-sum 0.**
//!
//! 1. No choice of one or more kept heaps has the nim-sum 0. Otherwise the last of them would be the XOR
//!    of the others, and would not have been kept.
//! 2. So two different choices of kept heaps have different nim-sums. Otherwise the heaps that are in
//!    just one of the two choices would have the nim-sum 0.
//! 3. Each spare heap is an XOR of kept ones, and so is the nim-sum of any choice of spare heaps. By
//!    step 2, exactly one choice of kept heaps has that nim-sum, and cancels it. The spare heaps can be
//!    chosen in 2ˢ ways, so 2ˢ choices have the nim-sum 0. One of those is the choice of no heap at all.
//!
//! # An example
//!
//! Take the heaps 1, 2, 3 and 3. The first two are the basis. Each 3 is 1 XOR 2, and so is spare. That
//! gives 2² − 1 = 3 lost choices: the two 3s, or 1 and 2 with the first 3, or 1 and 2 with the second.

use crate::games::Error;

/// The heaps so far. Collect it from an iterator, or add them one by one.
///
/// ```
/// use stone_games::games::nim::basis::Basis;
///
/// let heaps: Basis = [1, 2, 3, 3].into_iter().collect();
/// assert!(heaps.has_lost_choice());
/// assert_eq!(heaps.lost_choices(1_000_000_007), Ok(3));
/// ```
#[derive(Clone, Debug, Default)]
pub struct Basis {
    /// Each kept heap, XORed with earlier rows so that it lacks the highest bit of every one of them.
    /// The rows can make the same nim-sums as the kept heaps.
    rows: Vec<u64>,
    spare: usize,
}

impl Basis {
    /// Adds a heap, and says whether it was kept. O(64).
    pub fn insert(&mut self, heap: u64) -> bool {
        let rest = self.reduce(heap);
        if rest == 0 {
            self.spare += 1;
        } else {
            self.rows.push(rest);
        }
        rest != 0
    }

    /// Whether some choice of the heaps, perhaps of none, has this nim-sum. O(64).
    pub fn can_make(&self, nim_sum: u64) -> bool {
        self.reduce(nim_sum) == 0
    }

    /// Whether some choice of one heap or more is a lost position.
    pub fn has_lost_choice(&self) -> bool {
        self.spare > 0
    }

    /// How many such choices there are, modulo `modulus`. O(n).
    ///
    /// # Errors
    /// If `modulus` is 0.
    pub fn lost_choices(&self, modulus: u32) -> Result<u64, Error> {
        if modulus == 0 {
            return Err(Error::impossible("the modulus must be at least 1"));
        }
        // Each spare heap turns 2ˢ − 1 into 2 · (2ˢ − 1) + 1.
        Ok((0..self.spare).fold(0, |count, _| (2 * count + 1) % u64::from(modulus)))
    }

    /// Clears each row's highest bit from `number`, by an XOR with that row if the bit is set. That is
    /// exactly when the XOR makes it smaller. The result is 0 if and only if the rows can make `number`.
    fn reduce(&self, number: u64) -> u64 {
        self.rows.iter().fold(number, |rest, row| rest.min(rest ^ row))
    }
}

impl std::iter::FromIterator<u64> for Basis {
    fn from_iter<I: IntoIterator<Item = u64>>(heaps: I) -> Basis {
        let mut basis = Basis::default();
        for heap in heaps {
            basis.insert(heap);
        }
        basis
    }
}
