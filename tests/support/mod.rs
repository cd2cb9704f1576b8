//! What the test files share. Each uses only a part.
#![allow(dead_code)]

pub mod bins;
pub mod expected;
pub mod random;
pub mod referee;
pub mod rules;
pub mod search;

use itertools::{iproduct, Itertools};
use random::Random;
use stone_games::games::Move;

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
    let mut positions = Vec::new();
    for (index, &heap) in heaps.iter().enumerate() {
        for to in moves(heap) {
            positions.push(with(heaps, index, to));
        }
    }
    positions
}

/// The positions that `moves` leave.
pub fn after(heaps: &[u64], moves: Vec<Move>) -> Vec<Vec<u64>> {
    moves.iter().map(|step| with(heaps, step.index, step.to)).collect()
}

/// 1, 2, 3, 5, …, as far as they fit.
pub fn fibonacci() -> Vec<u64> {
    let pairs = std::iter::successors(Some((1u64, 1u64)), |&(a, b)| Some((b, a.checked_add(b)?)));
    pairs.map(|pair| pair.1).collect()
}

/// Numbers of every size, and those near the places where arithmetic may go wrong: the Fibonacci
/// numbers, whose ratios come closest to φ, and 2⁶⁴, 2⁶⁴/φ and 2⁶⁴/φ².
pub fn edge_values() -> Vec<u64> {
    let mut random = Random(1);
    let centres = fibonacci().into_iter().chain([
        u64::MAX,
        11_400_714_819_323_198_485,
        7_046_029_254_386_353_130,
    ]);
    let near = iproduct!(centres, -3..=3).filter_map(|(centre, by)| centre.checked_add_signed(by));
    near.chain((0..500).map(|_| random.of_any_size())).collect()
}

/// Short lists of different [`edge_values`], without 0.
pub fn edge_lists() -> impl Iterator<Item = Vec<u64>> {
    let mut random = Random(2);
    let values = edge_values();
    (0..3000).map(move |_| {
        let picks = (0..random.between(1, 6)).map(|_| *random.pick(&values));
        picks.filter(|&heap| heap > 0).unique().collect()
    })
}
