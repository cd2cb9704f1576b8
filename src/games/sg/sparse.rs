//! The Grundy values of a game in which a move may split a heap, by the sparse-space method (Berlekamp,
//! Conway and Guy, *Winning Ways*). A heap of n has about n/2 splits, and this avoids looking at most.
//!
//! Pick some bits, and call them the *mask*. Call a value *common* if it has an odd number of those
//! bits, and otherwise *rare*. A heap is common or rare as its value is. Many games have a mask that
//! makes almost every heap common. The XOR of two common values is rare, so a split can have a common
//! value only if one of its parts is rare. That gives a quick way to the mex:
//!
//! 1. Mark the values of the moves that do not split, and of the splits that have a rare part. Those are
//!    few. A common value that is not marked now is the value of no move.
//! 2. Also mark the values of the splits that have a small part. That leaves less to do in step 3.
//! 3. Go through the unmarked values from 0 up. If one is common, it is the mex. If it is rare, search
//!    the other splits for it. That nearly always finds it soon. If it does not, that value is the mex.
//!
//! Any mask gives the right values. A good one gives them quickly.
//!
//! # An example
//!
//! In Kayles, every heap from 71 on is worth 1, 2, 4, 7 or 8. With all four bits as the mask, these
//! values are common. Only 9 heaps that are not empty are rare, and the largest of them is 70. So
//! however large a heap is, step 1 looks at no more than 9 splits for each take.

use crate::games::{memory, Error};
use std::array::from_fn;

/// Values are kept in 16 bits.
const VALUES: usize = 1 << 16;
/// How many splits are read before any is marked. That saves a quarter of the time.
const RUN: usize = 8;
/// How many splits are compared in one go, which the compiler does with vector instructions.
const BATCH: usize = 64;
/// A *total* is what a take leaves to be split. The search reads this many splits of one total, and then
/// goes on to the next total.
const TURN: usize = 64 * BATCH;

/// Tells common values from rare ones.
#[derive(Clone, Copy, Debug, Default)]
struct Mask {
    bits: usize,
    /// If set, common and rare are the other way round for heaps of this parity. Some games need that.
    swapped: Option<usize>,
}

impl Mask {
    fn is_common(self, heap: usize, value: usize) -> bool {
        let is_odd = (value & self.bits).count_ones() % 2 == 1;
        is_odd != (self.swapped == Some(heap % 2))
    }
}

#[derive(Debug)]
struct RareHeap {
    size: u32,
    value: u16,
}

#[derive(Debug)]
pub(super) struct Sparse {
    /// The takes after which the heap may split.
    takes: Vec<usize>,
    /// The two parts of a split must differ.
    pub(super) unequal: bool,
    values: Vec<u16>,
    /// At least the first half of `values`, backwards, so that both parts of a run of splits
    /// can be read forwards.
    reversed: Vec<u16>,
    /// For each value, how many even heaps and how many odd heaps have it. The length is a power of two
    /// above all values, and so above all their XORs.
    counts: Vec<[i64; 2]>,
    mask: Mask,
    /// The rare heaps, by ascending size.
    rare: Vec<RareHeap>,
    /// For each value, whether it is marked: some move from the current heap is known to reach it.
    seen: Vec<bool>,
    /// Splits with a part up to this size are all marked, which leaves fewer values to search for.
    small: usize,
    steps: u64,
}

impl Sparse {
    pub(super) fn new(takes: Vec<usize>, unequal: bool) -> Sparse {
        Sparse {
            takes,
            unequal,
            values: Vec::new(),
            reversed: Vec::new(),
            counts: vec![[0; 2]],
            mask: Mask::default(),
            rare: Vec::new(),
            seen: vec![false; VALUES],
            small: 0,
            steps: 0,
        }
    }

    /// About how many moves have been looked at.
    pub(super) fn steps(&self) -> u64 {
        self.steps
    }

    /// Makes room for `more` heaps.
    pub(super) fn reserve(&mut self, more: usize) -> Result<(), Error> {
        memory::reserve(&mut self.values, more)?;
        memory::reserve(&mut self.rare, more)
    }

    /// The value of the next heap. `unsplit` lists the heaps that it can leave without a split.
    pub(super) fn next(&mut self, unsplit: impl Iterator<Item = usize>) -> Result<u16, Error> {
        let heap = self.values.len();
        if heap.is_power_of_two() {
            self.choose_mask();
            self.reversed = memory::collect(self.values.iter().rev().copied())?;
        }
        let possible = self.counts.len();
        self.seen[..possible].fill(false);
        unsplit.for_each(|left| self.seen[usize::from(self.values[left])] = true);
        for index in 0..self.takes.len() {
            let total = heap.saturating_sub(self.takes[index]);
            let half = self.max_smaller(total as u64) as usize;
            let small = self.small.min(half);
            self.see_small(total, small);
            self.see_rare(total, small, half);
        }

        let mut searched = 0;
        let mut unseen = (0..possible).filter(|&value| !self.seen[value]);
        let is_free = |&value: &usize| {
            self.mask.is_common(heap, value) || !self.search(heap, value as u16, &mut searched)
        };
        let value = unseen.find(is_free).unwrap_or(possible);
        // Marking one split costs about as much as searching four. If the search has cost more than
        // marking the small parts, mark more of them next time, and otherwise fewer.
        self.steps += (searched / 4 + value + self.takes.len()) as u64 + 1;
        if searched / 4 > self.small {
            self.small += 1;
        } else {
            self.small = self.small.saturating_sub(1);
        }

        if value == VALUES {
            return Err(Error::too_large("a Grundy value is above 65535"));
        }
        if value == possible {
            self.counts.resize(2 * possible, [0; 2]);
        }
        self.counts[value][heap % 2] += 1;
        self.values.push(value as u16);
        self.note_if_rare(heap);
        Ok(value as u16)
    }

    /// The most that the smaller part of `total` can have.
    pub(super) fn max_smaller(&self, total: u64) -> u64 {
        total.saturating_sub(self.unequal.into()) / 2
    }

    /// Marks the values of the splits of `total` that have a part of at most `small`.
    fn see_small(&mut self, total: usize, small: usize) {
        let seen = &mut self.seen[..VALUES];
        let values = &self.values[..total];
        let mut see = |value: u16| seen[usize::from(value)] = true;
        let smaller = values.get(1..=small).unwrap_or(&[]).chunks_exact(RUN);
        let larger = values[total - small..].rchunks_exact(RUN);
        let last = smaller.remainder().iter().zip(larger.remainder().iter().rev());
        last.for_each(|(a, b)| see(a ^ b));
        for (a, b) in smaller.zip(larger) {
            let run: [u16; RUN] = from_fn(|at| a[at] ^ b[RUN - 1 - at]);
            run.iter().copied().for_each(&mut see);
        }
        self.steps += small as u64;
    }

    /// Marks the values of the other splits of `total` that have a rare part. The smaller part
    /// is at most `half`.
    fn see_rare(&mut self, total: usize, small: usize, half: usize) {
        let seen = &mut self.seen[..VALUES];
        let values = &self.values[..total];
        let mut see = |value: u16| seen[usize::from(value)] = true;
        let split = |part: &RareHeap| part.value ^ values[total - part.size as usize];
        // A rare part may be the smaller or the larger one.
        let rare = &self.rare;
        let below = |limit| rare.partition_point(|part| (part.size as usize) < limit);
        for parts in [below(small + 1)..below(half + 1), below(total - half)..below(total)] {
            self.steps += parts.len() as u64;
            let runs = rare[parts].chunks_exact(RUN);
            runs.remainder().iter().map(split).for_each(&mut see);
            for parts in runs {
                let run: [u16; RUN] = from_fn(|at| split(&parts[at]));
                run.iter().copied().for_each(&mut see);
            }
        }
    }

    /// Whether a split with no small part has the value `wanted`. It adds to `searched`
    /// how many it read.
    fn search(&self, heap: usize, wanted: u16, searched: &mut usize) -> bool {
        // Unlike `Iterator::any`, this does not stop early, so it can use vector instructions.
        let any = |a: &[u16], b: &[u16]| {
            a.iter().zip(b).fold(false, |any, (a, b)| any | (a ^ b == wanted))
        };
        for from in (self.small + 1..=heap / 2).step_by(TURN) {
            for total in self.takes.iter().map(|&take| heap.saturating_sub(take)) {
                let to = (from + TURN).min(self.max_smaller(total as u64) as usize + 1);
                if to <= from {
                    continue;
                }
                // The smaller parts are `from..to`. Each stands opposite its larger
                // part in these slices.
                let smaller =
                    self.reversed[self.reversed.len() - to..][..to - from].rchunks_exact(BATCH);
                let larger = self.values[total + 1 - to..][..to - from].rchunks_exact(BATCH);
                let smaller_rest = smaller.remainder();
                let larger_rest = larger.remainder();
                let found = smaller.zip(larger).position(|(a, b)| any(a, b));
                *searched += found.map_or(to - from, |batches| (batches + 1) * BATCH);
                if found.is_some() || any(smaller_rest, larger_rest) {
                    return true;
                }
            }
        }
        false
    }

    fn note_if_rare(&mut self, heap: usize) {
        let value = self.values[heap];
        if heap > 0 && !self.mask.is_common(heap, value.into()) {
            self.rare.push(RareHeap { size: heap as u32, value });
        }
    }

    /// Picks the mask with the fewest rare heaps so far.
    fn choose_mask(&mut self) {
        // This is the Walsh–Hadamard transform of `nim::counting`. After it, `excess[bits]` is the
        // number of rare heaps less that of common ones under the mask `bits`, for even and odd heaps.
        let mut excess = self.counts.clone();
        for bit in (0..excess.len().trailing_zeros()).map(|bit| 1 << bit) {
            for low in (0..excess.len()).filter(|low| low & bit == 0) {
                let a = excess[low];
                let b = excess[low | bit];
                excess[low] = [a[0] + b[0], a[1] + b[1]];
                excess[low | bit] = [a[0] - b[0], a[1] - b[1]];
            }
        }
        // The method needs a split into two common parts to have a rare value. With the classes swapped
        // for one parity, that still holds if no take that splits has this parity.
        let may_swap = |parity: &usize| self.takes.iter().all(|take| take % 2 != *parity);
        let swaps = (0..2).filter(may_swap).map(Some).chain([None]);
        let masks =
            swaps.flat_map(|swapped| (0..excess.len()).map(move |bits| Mask { bits, swapped }));
        let sign = |mask: Mask, parity| if mask.swapped == Some(parity) { -1 } else { 1 };
        let rarity = |&mask: &Mask| {
            sign(mask, 0) * excess[mask.bits][0] + sign(mask, 1) * excess[mask.bits][1]
        };
        self.mask = masks.min_by_key(rarity).unwrap_or_default();
        self.rare.clear();
        for heap in 0..self.values.len() {
            self.note_if_rare(heap);
        }
    }
}
