//! Octal games, in which a move takes stones from a heap and may split what is left.
//!
//! The rules are written as a code `0.d₁d₂…`, in which the digit dₖ says when k stones may be taken.
//! Start from 0. Add 1 if the take may leave nothing, 2 if it may leave one heap, and 4 if it may leave
//! two. A code that starts `4.` also lets a heap split with nothing taken. So Kayles, in which a move
//! takes one or two stones and may leave anything, is `0.77`. Dawson's chess is `0.137`.
//!
//! Write g(h) for the Grundy value of the heap h. A split is worth the XOR of its parts' values. Let t
//! be the largest take, and let n ≥ 1. **If g(h) = g(h − p) for every h from n + p to 2n + 2p + t − 1,
//! then that holds for all larger h too** (Guy and Smith, 1956).
//!
//! Take the next heap h, and compare it with h − p. A move from h leaves at least 2n + 2p stones, and
//! one from h − p leaves at least 2n + p. They form one part or two.
//!
//! 1. After a move from h, the largest part has at least n + p stones. With p stones fewer it has the
//!    same value, and is not empty. That gives a move from h − p to the same value.
//! 2. After a move from h − p, the largest part has at least n stones. With p stones more it has the
//!    same value. That gives a move from h to the same value.
//! 3. So the moves from both heaps reach the same values, and g(h) = g(h − p). Go on to h + 1.
//!
//! Step 1 needs n ≥ 1. If a pattern starts at heap 0, use n = 1 all the same.
//!
//! # An example
//!
//! Kayles has t = 2, and repeats with p = 12 from n = 71 on. So the heaps up to 142 + 24 + 2 − 1 = 167
//! prove that it does so for ever.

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

/// The heaps that a move from `heap` can leave without a split.
fn unsplit(digits: &[u8], heap: u64) -> impl Iterator<Item = u64> + '_ {
    let allowed = |&(left, digit): &(u64, u8)| {
        let needed = if left == 0 { NO_HEAP } else { ONE_HEAP };
        digit & needed != 0
    };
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
        // The proof changes one part by p, which can make the two parts equal. If the game forbids that,
        // we wait for one more period. Both parts are then so large that p stones can go from one to
        // the other, with no change of value.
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
