//! What the test files share. Each uses only a part.
#![allow(dead_code)]

pub mod bins;
pub mod random;
pub mod search;

use itertools::Itertools;

/// Every list of up to `length` numbers from `0..=largest`.
pub fn all_lists(length: usize, largest: u64) -> impl Iterator<Item = Vec<u64>> {
    (0..=length).flat_map(move |length| (0..length).map(|_| 0..=largest).multi_cartesian_product())
}

pub fn sorted<T: Ord>(items: impl IntoIterator<Item = T>) -> Vec<T> {
    items.into_iter().sorted().collect()
}

/// `heaps` with the one at `index` changed.
pub fn with(heaps: &[u64], index: usize, to: u64) -> Vec<u64> {
    let mut changed = heaps.to_vec();
    changed[index] = to;
    changed
}

/// The moves of a sum of heaps, given those of one heap.
pub fn in_any_heap(heaps: &[u64], moves: impl Fn(u64) -> Vec<u64>) -> Vec<Vec<u64>> {
    let in_one = |index| moves(heaps[index]).into_iter().map(move |to| with(heaps, index, to));
    (0..heaps.len()).flat_map(in_one).collect()
}
