//! Staircase Nim: a move shifts any number of stones from one step to the step below.
//! Stones that leave the lowest step are out of play.
//!
//! Number the steps from 1 at the bottom. **A position is lost exactly when the XOR of the stones on the
//! odd steps is 0.**
//!
//! 1. Stones only go down, so play ends, with every step empty. That has the XOR 0, and is lost.
//! 2. A move changes exactly one odd step, by taking from it or adding to it. So it changes the XOR.
//! 3. If the XOR is not 0, Nim has a move that shrinks one odd step and makes the XOR 0. The stones that
//!    it takes go to an even step or out of play, where they do not count.
//!
//! In a slice, `steps[0]` is step 1.
//!
//! # An example
//!
//! With 1, 9 and 3 stones on steps 1, 2 and 3, the odd steps hold 1 and 3. Move two stones down from
//! step 3, and both hold 1. If the opponent then moves five stones from step 2 to step 1, move those five
//! on, out of play.

use crate::games::Outcome;

/// A move down the stairs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Shift {
    /// The index of the step that the stones leave.
    pub from: usize,
    /// How many stones move.
    pub stones: u64,
}

/// The Grundy value: the XOR of steps 1, 3, 5, …. O(n).
///
/// ```
/// assert_eq!(stone_games::games::pairing::staircase::grundy(&[1, 9, 3]), 2);
/// ```
pub fn grundy(steps: &[u64]) -> u64 {
    steps.iter().step_by(2).fold(0, |sum, step| sum ^ step)
}

/// Who wins. O(n).
///
/// ```
/// # use stone_games::games::{pairing::staircase, Outcome};
/// assert_eq!(staircase::outcome(&[3, 9, 3]), Outcome::Lose);
/// ```
pub fn outcome(steps: &[u64]) -> Outcome {
    Outcome::lose_if(grundy(steps) == 0)
}

/// Every winning move, from the lowest step up. O(n).
///
/// ```
/// # use stone_games::games::pairing::staircase::{self, Shift};
/// let moves = [Shift { from: 1, stones: 2 }, Shift { from: 2, stones: 2 }];
/// assert_eq!(staircase::winning_moves(&[1, 9, 3]), moves);
/// ```
pub fn winning_moves(steps: &[u64]) -> Vec<Shift> {
    let sum = grundy(steps);
    let balance = |index: usize| {
        let has = steps[index];
        let needs = has ^ sum;
        // An odd step shrinks by shedding stones, and grows by those of the step above.
        let from = if needs < has { index } else { index + 1 };
        let stones = has.abs_diff(needs);
        let possible = (1..=*steps.get(from)?).contains(&stones);
        possible.then_some(Shift { from, stones })
    };
    (0..steps.len()).step_by(2).filter_map(balance).collect()
}

/// A winning move, as a step and the stones *taken* from it, or `None` if the position is lost. O(n).
pub fn winning_move(steps: &[u64]) -> Option<Shift> {
    winning_moves(steps).first().copied()
}
