//! One heap, and a move takes s stones for some s in a set: win or lose alone.
//!
//! A heap is won exactly when some take leaves a lost heap. With the lost heaps kept as bits,
//! one shift tries a take on 64 heaps at once, if it is 64 or more and so leads out of their
//! block. The shorter takes form a mask, which tries them all on one heap at once.

use crate::games::{memory, Error, Outcome};

/// The outcomes of the heaps `0..heaps`. A winning move is any take that leaves a lost heap.
/// O(heaps · takes / 64). For Grundy values, see [`subtraction`](crate::games::sg::subtraction).
///
/// # Errors
/// If a take is 0, or the table does not fit in memory.
///
/// # Examples
/// ```
/// # use stone_games::games::{bash::set, Outcome};
/// assert_eq!(set::outcomes(&[1, 3, 4], 10)?[7], Outcome::Lose);
/// # Ok::<(), stone_games::games::Error>(())
/// ```
pub fn outcomes(takes: &[u64], heaps: usize) -> Result<Vec<Outcome>, Error> {
    if takes.contains(&0) {
        return Err(Error::impossible("a move must take at least 1"));
    }
    let short =
        takes.iter().filter(|&&take| take < 64).fold(0, |mask, take| mask | 1 << (64 - take));
    let long = takes.iter().filter(|&&take| 64 <= take && take < heaps as u64);
    let long: Vec<usize> = long.map(|&take| take as usize).collect();
    let mut outcomes = memory::filled(heaps, Outcome::Lose)?;
    // Heap h is bit h + 64, which leaves a word for the heaps below 0.
    let mut lost: Vec<u64> = memory::filled(heaps / 64 + 2, 0)?;
    for (block, outcomes) in outcomes.chunks_mut(64).enumerate() {
        let mut won: u64 = 0;
        for from in long.iter().filter_map(|&take| (64 * block + 64).checked_sub(take)) {
            won |= lost[from / 64] >> (from % 64) | lost[from / 64 + 1] << 1 << (63 - from % 64);
        }
        // The latest 64 heaps, with the last in the top bit.
        let mut latest = lost[block];
        for bit in 0..64 {
            latest = latest >> 1 | u64::from((won >> bit & 1 | latest & short) == 0) << 63;
        }
        lost[block + 1] = latest;
        for (bit, outcome) in outcomes.iter_mut().enumerate() {
            *outcome = Outcome::lose_if(latest >> bit & 1 == 1);
        }
    }
    Ok(outcomes)
}
