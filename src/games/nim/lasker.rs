//! Lasker's Nim: a move takes any stones from one heap, or splits a heap in two.
//!
//! **The Grundy values are 0, 1, 2, 4, 3, 5, 6, 8, 7, …. The heap 4k + 3 is worth 4k + 4, the heap
//! 4k + 4 is worth 4k + 3, and any other heap is worth its size.**
//!
//! Suppose that this holds for all smaller heaps. A split is worth the XOR of its parts' values, and we
//! need only its last two bits, that is, its value modulo 4. Parts of 1, 2, 3 and 0 stones modulo 4 are
//! worth 1, 2, 0 and 3 modulo 4. So, with every number modulo 4:
//!
//! | Heap | Its parts | The split's value |
//! |---|---|---|
//! | 1 | 0 + 1 or 2 + 3 | 2 |
//! | 2 | 0 + 2, 1 + 1 or 3 + 3 | 1 or 0 |
//! | 3 | 0 + 3 or 1 + 2 | 3 |
//! | 0 | 0 + 0, 2 + 2 or 1 + 3 | 0 or 1 |
//!
//! 1. From a heap n = 4k + 1 or 4k + 2, the takes reach the values 0 to n − 1. By the table, no split is
//!    worth n. So the mex is n.
//! 2. From 4k + 3, the takes reach 0 to 4k + 2, and the split into 1 and 4k + 2 is worth 4k + 3. By the
//!    table, no split is worth 4k + 4. So that is the mex.
//! 3. From 4k + 4, the takes reach 0 to 4k + 2, and 4k + 4. By the table, no split is worth 4k + 3. So
//!    that is the mex.
//!
//! The heap 3 can go to 0, 1 or 2, or split into 1 and 2, which is worth 3. So it is worth 4.

use crate::games::sg::heap_game::Remains;
use crate::games::Outcome;

/// The Grundy value of one heap. That of `u64::MAX` is 2⁶⁴. O(1).
#[inline]
pub fn grundy(heap: u64) -> u128 {
    traded(heap.into())
}

/// Who wins. O(n).
///
/// ```
/// # use stone_games::games::{nim::lasker, sg::heap_game::Remains, Outcome};
/// assert_eq!(lasker::outcome([1, 2, 4]), Outcome::Lose);
/// assert_eq!(lasker::winning_move(&[3, 4]), Some((0, Remains::Split(1, 2))));
/// ```
pub fn outcome(heaps: impl IntoIterator<Item = u64>) -> Outcome {
    Outcome::lose_if(heaps.into_iter().fold(0, |sum, heap| sum ^ grundy(heap)) == 0)
}

/// A winning move, as a heap's index and what is left of it, or `None` if the position is lost. O(n).
pub fn winning_move(heaps: &[u64]) -> Option<(usize, Remains)> {
    let sum = heaps.iter().fold(0, |sum, &heap| sum ^ grundy(heap));
    for (index, &heap) in heaps.iter().enumerate() {
        if let Some(remains) = move_to(heap, grundy(heap) ^ sum) {
            return Some((index, remains));
        }
    }
    None
}

/// A move from `heap` to the Grundy value `value`, or `None` unless that is below its own. O(1).
pub fn move_to(heap: u64, value: u128) -> Option<Remains> {
    if value >= grundy(heap) {
        return None;
    }
    // A take reaches every smaller value, except the one in step 2 of the proof.
    let left = traded(value);
    Some(if left < heap.into() { Remains::Heap(left as u64) } else { Remains::Split(1, heap - 1) })
}

/// Every move from `heap` to the Grundy value `value`, one at a time.
pub fn each_move_to(heap: u64, value: u128) -> impl Iterator<Item = Remains> {
    let size = u128::from(heap);
    // Only the heap `traded(value)` has that value. The first test keeps it from overflowing.
    let can_take = value <= size + 1 && traded(value) < size;
    let take = can_take.then(|| Remains::Heap(traded(value) as u64));
    take.into_iter().chain(splits_to(size, value))
}

/// The splits of `size` stones into parts whose values x and y have x XOR y = `value`. A huge heap has
/// too many splits to try them all, so this builds x and y from their bits.
fn splits_to(size: u128, value: u128) -> impl Iterator<Item = Remains> {
    // A part's value is within 1 of its size, so x + y is within 2 of `size`.
    let sums = size.saturating_sub(2).max(value)..=size + 2;
    // Since x + y = (x XOR y) + 2 · (x AND y), each sum tells which bits x and y share.
    let shared = sums.filter(move |sum| (sum - value) % 2 == 0).map(move |sum| (sum - value) / 2);
    let shared = shared.filter(move |shared| shared & value == 0);
    // Each bit of `value` goes to either x or y. Give the highest to y, so that no split comes twice.
    let free = value & value.checked_ilog2().map_or(0, |top| (1 << top) - 1);
    // The last two bits of x and y decide whether the parts add up to `size`. So choose those first.
    // Then all choices of the higher bits fit, or none does, and `take_while` stops at once.
    let starts = shared.flat_map(move |shared| subsets(free & 3).map(move |low| shared | low));
    let splits = starts.flat_map(move |start| {
        let xs = subsets(free & !3).map(move |high| start | high).filter(|&x| x > 0);
        let parts = xs.map(move |x| (traded(x), traded(x ^ value)));
        parts.take_while(move |(a, b)| a + b == size)
    });
    splits.map(|(a, b)| Remains::Split(a.min(b) as u64, a.max(b) as u64))
}

/// Every number whose ones are among those of `bits`, ascending: for 5, they are 0, 1, 4 and 5.
fn subsets(bits: u128) -> impl Iterator<Item = u128> {
    std::iter::successors(Some(0), move |&set: &u128| {
        (set != bits).then(|| set.wrapping_sub(bits) & bits)
    })
}

/// Swaps 4k + 3 with 4k + 4. That turns a heap into its value, and also a value into its heap.
#[inline]
fn traded(number: u128) -> u128 {
    number + u128::from(number % 4 == 3) - u128::from(number % 4 == 0 && number > 0)
}
