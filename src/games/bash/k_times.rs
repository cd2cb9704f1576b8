//! One heap. The first move takes any amount but not all, and each later one at most k times the
//! move before. With k = 2 this is Fibonacci Nim.
//!
//! Build a rising list of numbers, called *terms*. The first is 1. The term after t is t + u, where u
//! is the least term with k · u ≥ t. For k = 2 the terms are 1, 2, 3, 5, 8, 13, …. Call a sum of terms
//! *sparse* if each of its terms is more than k times the next smaller one, as in 13 + 5 + 2.
//! Every heap n is a sparse sum in exactly one way:
//!
//! - There is a way. Take the largest term t ≤ n, and go on in the same way with n − t. The next term
//!   t + u is above n, so n − t < u. Every term v that we take later is thus below u. Since u is the
//!   least term with k · u ≥ t, that means k · v < t.
//! - There is no other way. A sparse sum whose largest term is t is less than the next term, t + u. This
//!   follows by induction on its length: its second term v has k · v < t, so v < u. The terms from v
//!   down add up to less than the term after v, which is at most u. So a sparse sum for n must start
//!   with the largest term t ≤ n, and the same goes for the rest of it.
//!
//! Let s be the smallest term in the heap's sparse sum. **The mover wins exactly when the rules allow
//! taking s stones** (Schwenk, 1970). The first move may take anything but the whole heap, so at the
//! start the lost heaps are the terms themselves.
//!
//! 1. An empty heap has no term to take, and is lost.
//! 2. If s may not be taken, the mover takes some x < s. In the heap's sum, that replaces s by the
//!    sparse sum for s − x. Call its smallest term y. If y were above k · x, the sums for s − x and for
//!    x would join into a second sparse sum for s. So y ≤ k · x, and the opponent may take y.
//! 3. If s may be taken, take it. The opponent may then take at most k · s. As the sum is sparse, that
//!    is less than the smallest term that is left.
//!
//! # An example
//!
//! With k = 2, the heap 20 is 13 + 5 + 2. Take the 2. The opponent may take up to 4, and so cannot take
//! the 5. Say the opponent takes 1, which leaves 17 = 13 + 3 + 1. Now take the 1, and so on.

use crate::games::{Error, Outcome};

/// The most terms that are kept. That is enough for every heap if k is up to 10⁵.
const MAX_TERMS: usize = 10_000_000;

/// The rules, with the terms found so far. A heap of n needs about k · ln n terms.
///
/// ```
/// let mut fibonacci = stone_games::games::bash::k_times::KTimes::new(2)?;
/// assert_eq!(fibonacci.opening(13)?, None);
/// assert_eq!(fibonacci.opening(13 + 5 + 2)?, Some(2));
/// assert_eq!(fibonacci.winning_take(13 + 5, 4)?, None);
/// # Ok::<(), stone_games::games::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct KTimes {
    k: u64,
    terms: Vec<u64>,
    /// The index of u in the latest step from a term t to the next, t + u.
    step: usize,
}

impl KTimes {
    /// The game in which a move takes at most `k` times the one before.
    ///
    /// # Errors
    /// If `k` is 0.
    pub fn new(k: u64) -> Result<KTimes, Error> {
        if k == 0 {
            return Err(Error::impossible("the factor k must be at least 1"));
        }
        Ok(KTimes { k, terms: vec![1], step: 0 })
    }

    /// Fibonacci Nim, in which k is 2.
    pub fn fibonacci() -> KTimes {
        KTimes { k: 2, terms: vec![1], step: 0 }
    }

    /// Who wins before the first move.
    ///
    /// # Errors
    /// As for [`winning_take`](Self::winning_take).
    pub fn outcome(&mut self, heap: u64) -> Result<Outcome, Error> {
        Ok(Outcome::win_if(self.opening(heap)?.is_some()))
    }

    /// The stones that are *left* by a winning first move, or `None` if the heap is lost.
    ///
    /// # Errors
    /// As for [`winning_take`](Self::winning_take).
    pub fn winning_move(&mut self, heap: u64) -> Result<Option<u64>, Error> {
        Ok(self.opening(heap)?.map(|take| heap - take))
    }

    /// The least winning first take, or `None` if the heap is lost.
    ///
    /// # Errors
    /// As for [`winning_take`](Self::winning_take).
    pub fn opening(&mut self, heap: u64) -> Result<Option<u64>, Error> {
        self.winning_take(heap, heap.saturating_sub(1))
    }

    /// The least winning take if no more than `most` may be taken, or `None` if there is none.
    ///
    /// # Errors
    /// If the heap needs more than 10⁷ terms, which none does for k up to 10⁵.
    pub fn winning_take(&mut self, heap: u64, most: u64) -> Result<Option<u64>, Error> {
        // Remove the largest term until a single one is left. Every number from 1 to k + 1 is a term.
        let mut rest = heap;
        while rest > self.k.saturating_add(1) {
            self.extend_to(rest)?;
            let fitting = self.terms.partition_point(|&term| term <= rest);
            let largest = self.terms[fitting - 1];
            if largest == rest {
                break;
            }
            rest -= largest;
        }
        Ok((1..=most).contains(&rest).then_some(rest))
    }

    /// Every winning take, ascending.
    ///
    /// A take of x wins if it leaves no term up to k · x. The sums for x and for what is left then join
    /// into the heap's sparse sum. So only its smallest term, its smallest two, and so on need be tried.
    ///
    /// # Errors
    /// As for [`winning_take`](Self::winning_take).
    pub fn winning_takes(&mut self, heap: u64, most: u64) -> Result<Vec<u64>, Error> {
        let mut takes = Vec::new();
        let mut take = 0;
        while let Some(term) = self.winning_take(heap - take, most - take)? {
            take += term;
            if self.winning_take(heap - take, take.saturating_mul(self.k))?.is_none() {
                takes.push(take);
            }
        }
        Ok(takes)
    }

    /// Adds terms until the last is at least `heap`, or the next would overflow.
    fn extend_to(&mut self, heap: u64) -> Result<(), Error> {
        let mut last = self.terms[self.terms.len() - 1];
        while last < heap {
            if self.terms[self.step].saturating_mul(self.k) < last {
                self.step += 1;
            } else if self.terms.len() == MAX_TERMS {
                return Err(Error::too_large("the lost heaps up to this one number over 10000000"));
            } else {
                let Some(next) = last.checked_add(self.terms[self.step]) else { break };
                self.terms.push(next);
                last = next;
            }
        }
        Ok(())
    }
}
