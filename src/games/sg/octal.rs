//! Octal games, in which a move takes stones from a heap and may split what is left.
//!
//! In the code `0.d₁d₂…`, digit dₖ says when k stones may be taken. It is the sum of 1 if
//! that may leave nothing, 2 if it may leave one heap, and 4 if it may leave two. A code that
//! starts `4.` also lets a heap split with nothing taken. Kayles is `0.77`, and Dawson's
//! chess is `0.137`. A split's value is the XOR of its parts' values.
//!
//! Let t be the largest take. **If the values repeat with period p from heap n ≥ 1 up to heap
//! 2n + 2p + t − 1, they do so for ever** (Guy and Smith, 1956). Take the next heap h, and compare it
//! with h − p. A move from h leaves at least 2n + 2p stones, and one from h − p at least 2n + p.
//!
//! 1. After a move from h, the larger or only part has at least n + p stones. With p fewer it is still
//!    in the pattern, and not empty. That is a move from h − p, of the same value.
//! 2. After a move from h − p, the larger or only part has at least n stones. With p more it has the
//!    same value, and that is a move from h.
//! 3. So the two heaps' moves reach the same values, and have the same mex. Go on to h + 1.
//!
//! Kayles repeats every 12 heaps from heap 71, and t is 2. So the heaps up to 167 prove it. A pattern
//! that starts at heap 0 counts from n = 1, since no part may be empty.

use super::heap_game::{Family, HeapGame, Splits};
use super::period::Period;
use super::sparse::Sparse;
use crate::games::Error;

/// The game with the given code, such as `0.77`, `.137`, `4.` or `4.3`.
/// A table of n heaps takes O(n²) at worst, and about O(n) for many codes.
///
/// # Errors
/// If the code has any other form.
///
/// # Examples
/// ```
/// use stone_games::games::sg::{octal, period::Period, Game};
///
/// let mut kayles = octal::game("0.77")?;
/// assert_eq!(kayles.period()?, Some(Period { preperiod: 71, period: 12 }));
/// assert_eq!(kayles.grundy(&1_000_000_000_000_000_000)?, 1);
/// # Ok::<(), stone_games::games::Error>(())
/// ```
pub fn game(code: &str) -> Result<HeapGame, Error> {
    let is_octal = |digits: &str| digits.bytes().all(|digit| (b'0'..=b'7').contains(&digit));
    let (first, rest) = match code.split_once('.') {
        Some(("" | "0", rest)) if !rest.is_empty() && is_octal(rest) => (0, rest),
        Some(("4", rest)) if is_octal(rest) => (TWO_HEAPS, rest),
        _ => {
            return Err(Error::impossible("an octal code is 0. or 4. and then digits from 0 to 7"))
        }
    };
    let mut digits = vec![first];
    digits.extend(rest.trim_end_matches('0').bytes().map(|digit| digit - b'0'));
    Ok(HeapGame::new(Box::new(Octal::new(digits, false))))
}

/// Grundy's game: a move splits a heap into two *unequal* heaps. No period is known.
///
/// ```
/// let mut game = stone_games::games::sg::octal::grundys_game();
/// assert_eq!(game.table(9)?, [0, 0, 0, 1, 0, 2, 1, 0, 2]);
/// # Ok::<(), stone_games::games::Error>(())
/// ```
pub fn grundys_game() -> HeapGame {
    HeapGame::new(Box::new(Octal::new(vec![TWO_HEAPS], true)))
}

const NO_HEAP: u8 = 1;
const ONE_HEAP: u8 = 2;
const TWO_HEAPS: u8 = 4;

#[derive(Debug)]
struct Octal {
    /// `digits[k]` is the rule for taking k stones.
    digits: Vec<u8>,
    sparse: Sparse,
}

impl Octal {
    fn new(digits: Vec<u8>, unequal: bool) -> Octal {
        let splitting = (0..digits.len()).filter(|&take| digits[take] & TWO_HEAPS != 0);
        let sparse = Sparse::new(splitting.collect(), unequal);
        Octal { digits, sparse }
    }
}

/// What each take that fits would leave of `heap`, with the take's digit.
fn rests(digits: &[u8], heap: u64) -> impl Iterator<Item = (u64, u8)> + '_ {
    (0..=heap).rev().zip(digits.iter().copied())
}

fn unsplit(digits: &[u8], heap: u64) -> impl Iterator<Item = u64> + '_ {
    let allowed =
        |&(left, digit): &(u64, u8)| digit & if left == 0 { NO_HEAP } else { ONE_HEAP } != 0;
    rests(digits, heap).filter(allowed).map(|(left, _)| left)
}

impl Family for Octal {
    fn extend(&mut self, values: &mut Vec<u32>, heaps: usize) -> Result<u64, Error> {
        let steps = self.sparse.steps();
        self.sparse.reserve(heaps - values.len())?;
        for heap in values.len()..heaps {
            let options = unsplit(&self.digits, heap as u64).map(|left| left as usize);
            values.push(self.sparse.next(options)?.into());
        }
        Ok(self.sparse.steps() - steps)
    }

    fn proves(&self, pattern: Period, heaps: usize) -> bool {
        // Shrinking a part by p can make the parts equal. Where that is not allowed, one more
        // period leaves room to move p stones from one part to the other.
        let periods = if self.sparse.unequal { 3 } else { 2 };
        let largest_take = self.digits.len() - 1;
        heaps >= 2 * pattern.preperiod.max(1) + periods * pattern.period + largest_take
    }

    fn takes_from(&self, heap: u64) -> Vec<u64> {
        unsplit(&self.digits, heap).collect()
    }

    fn splits_of(&self, heap: u64) -> Vec<Splits> {
        let totals = rests(&self.digits, heap).filter(|(_, digit)| digit & TWO_HEAPS != 0);
        totals
            .map(|(total, _)| Splits { total, max_smaller: self.sparse.max_smaller(total) })
            .collect()
    }
}
