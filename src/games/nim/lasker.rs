//! Lasker's Nim: a move takes any stones from one heap, or splits a heap in two.
//!
//! The Grundy values are 0, 1, 2, 4, 3, 5, 6, 8, 7, …: each heap's size, but 4k + 3 and 4k + 4
//! trade places. Takes reach all earlier values, so only the next free one is in question. By the
//! values' last two bits, a split reaches it just for the heap 4k + 3, as 1 and 4k + 2.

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
    heaps
        .iter()
        .enumerate()
        .find_map(|(index, &heap)| Some((index, move_to(heap, grundy(heap) ^ sum)?)))
}

/// A move from `heap` to the Grundy value `value`, or `None` unless that is below its own. O(1).
pub fn move_to(heap: u64, value: u128) -> Option<Remains> {
    (value < grundy(heap)).then(|| match traded(value) {
        left if left < heap.into() => Remains::Heap(left as u64),
        _ => Remains::Split(1, heap - 1),
    })
}

#[inline]
fn traded(number: u128) -> u128 {
    number + u128::from(number % 4 == 3) - u128::from(number % 4 == 0 && number > 0)
}
