//! One heap, and a move takes s stones for some s in a given set. Whoever cannot move loses.
//!
//! **A heap is won exactly when some take leaves a lost heap.** So go through the heaps from 0 up.
//! Whenever a heap n is lost, mark n + s as won for every take s. A heap that has no mark when we come
//! to it has no move to a lost heap, and so is lost.
//!
//! With the takes 1, 3 and 4, the lost heap 0 marks 1, 3 and 4. Then 2 is lost, and marks 3, 5 and 6.
//! The next lost heap is 7.

use crate::games::{memory, Error, Outcome};

/// The outcomes of the heaps `0..heaps`. O(heaps + lost heaps · takes).
/// For Grundy values, see [`subtraction`](crate::games::sg::subtraction).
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
    let mut outcomes = memory::filled(heaps, Outcome::Lose)?;
    for heap in 0..heaps {
        if outcomes[heap] == Outcome::Lose {
            for &take in takes.iter().filter(|&&take| take < (heaps - heap) as u64) {
                outcomes[heap + take as usize] = Outcome::Win;
            }
        }
    }
    Ok(outcomes)
}

/// Who wins from `heap`. This fills a table, so for many heaps use [`outcomes`].
///
/// # Errors
/// As for [`outcomes`].
pub fn outcome(takes: &[u64], heap: usize) -> Result<Outcome, Error> {
    Ok(Outcome::win_if(winning_move(takes, heap)?.is_some()))
}

/// The stones that are *left* by a winning move, or `None` if `heap` is lost.
///
/// # Errors
/// As for [`outcomes`].
pub fn winning_move(takes: &[u64], heap: usize) -> Result<Option<usize>, Error> {
    let smaller = outcomes(takes, heap)?;
    let allowed = takes.iter().filter(|&&take| take <= heap as u64);
    let mut options = allowed.map(|&take| heap - take as usize);
    Ok(options.find(|&left| smaller[left] == Outcome::Lose))
}
