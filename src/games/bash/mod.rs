//! Bash's game: one heap, and a move takes 1 to k stones. Whoever cannot move loses.
//!
//! # Finding the rule
//!
//! Take k = 3, and mark the heaps from 0 up, each for the player who is to move. At 0 there is no move,
//! so 0 is lost (L). A heap is won (W) if some move reaches a lost heap. So 1, 2 and 3 are won, by
//! taking everything. From 4, the moves reach only 3, 2 and 1, which are all won for the opponent. So
//! 4 is lost.
//!
//! | Heap | 0 | 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 |
//! |---|---|---|---|---|---|---|---|---|---|---|
//! | The mover | **L** | W | W | W | **L** | W | W | W | **L** | W |
//!
//! Which heap is the next lost one? Make the same table for k = 2 before you read on.
//!
//! # The rule and its proof
//!
//! **The lost heaps are the multiples of k + 1.**
//!
//! 1. Play ends at 0, which is a multiple of k + 1, and is lost.
//! 2. A move takes at most k, so it cannot get from one multiple to another.
//! 3. Any other heap leaves a remainder from 1 to k. Taking just that many reaches a multiple.
//!
//! # A game played out
//!
//! With k = 3 and a heap of 10, take the remainder, which is 2. From then on, answer a take of t with a
//! take of 4 − t.
//!
//! | The opponent faces | The opponent takes | You take |
//! |---|---|---|
//! | 8 | 1 | 3 |
//! | 4 | 2 | 2 |
//! | 0 | has no move, and loses | |
//!
//! So the winner always hands over a lost position, and the loser can never hand one back. Nearly every
//! proof in this library has those [three steps](crate::games#how-the-proofs-work).
//!
//! Judges often let the players count up to a target, by steps of 1 to k. That is the same game, and
//! its heap is the distance that is left. If passing the target wins too, only the last move changes:
//! every step that is long enough will do.
//!
//! # Exercises
//!
//! 1. With k = 5, what do you take from 100?
//! 2. Two players count up from 0 by steps of 1 to 3. Whoever says 30 or more *loses*. What does the
//!    first player say?
//!
//! Answers: (1) 4, which leaves 96 = 16 · 6. (2) Whoever says 29 wins, so this is a heap of 29. Say 1,
//! and then 5, 9, …, 29.

pub mod k_times;
pub mod powers;
pub mod range;
pub mod set;

use crate::games::sg::{period::Period, Game};
use crate::games::{nim, Error, Move, Outcome};
use std::ops::RangeInclusive;

/// The rules of Bash's game. Each answer about one heap takes O(1).
///
/// As a [`Game`], a position is a heap and a move is the heap it leaves.
///
/// ```
/// use stone_games::games::{bash::Bash, sg::Game, Outcome};
///
/// let mut bash = Bash::new(3)?;
/// assert_eq!(bash.outcome(&8)?, Outcome::Lose);
/// assert_eq!(bash.winning_take(10), Some(2));
/// # Ok::<(), stone_games::games::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bash {
    max_take: u64,
}

impl Bash {
    /// The game in which a move takes 1 to `max_take` stones.
    ///
    /// # Errors
    /// If `max_take` is 0.
    pub fn new(max_take: u64) -> Result<Bash, Error> {
        if max_take == 0 {
            return Err(Error::impossible("a move must take at least 1"));
        }
        Ok(Bash { max_take })
    }

    /// How many stones to take in normal play, or `None` if the heap is lost.
    pub fn winning_take(self, heap: u64) -> Option<u64> {
        Some(self.remainder(heap)).filter(|&take| take > 0)
    }

    /// The winning steps when the players count up from 0, and whoever reaches *or passes*
    /// `target` wins; `None` if there are none.
    ///
    /// Passing the target only matters when it is one step away.
    ///
    /// # Errors
    /// If `target` is 0.
    ///
    /// # Examples
    /// ```
    /// # use stone_games::games::bash::Bash;
    /// assert_eq!(Bash::new(5)?.steps_to_reach(3)?, Some(3..=5));
    /// assert_eq!(Bash::new(2)?.steps_to_reach(3)?, None);
    /// # Ok::<(), stone_games::games::Error>(())
    /// ```
    pub fn steps_to_reach(self, target: u64) -> Result<Option<RangeInclusive<u64>>, Error> {
        check_target(target)?;
        if target <= self.max_take {
            return Ok(Some(target..=self.max_take));
        }
        Ok(self.winning_take(target).map(|step| step..=step))
    }

    /// The winning step when the players count up from 0, and whoever reaches or passes
    /// `target` *loses*; `None` if there is none.
    ///
    /// Whoever reaches `target - 1` wins, since the opponent must then go further.
    ///
    /// # Errors
    /// If `target` is 0.
    ///
    /// # Examples
    /// ```
    /// # use stone_games::games::bash::Bash;
    /// assert_eq!(Bash::new(3)?.step_to_avoid(30)?, Some(1));
    /// assert_eq!(Bash::new(2)?.step_to_avoid(10)?, None);
    /// # Ok::<(), stone_games::games::Error>(())
    /// ```
    pub fn step_to_avoid(self, target: u64) -> Result<Option<u64>, Error> {
        check_target(target)?;
        Ok(self.winning_take(target - 1))
    }

    /// The outcome of several heaps in misère play, in O(n).
    ///
    /// It is that of misère Nim on the remainders.
    ///
    /// 1. With no stones left the mover has won, in both games.
    /// 2. A move changes one remainder, up or down. So a move of Nim leads from the old remainders to the
    ///    new, or from the new to the old. Hence they cannot both be lost.
    /// 3. If the remainders are won and not all 0, make Nim's winning move in them. If they are all 0
    ///    but stones are left, take k. That leaves a single remainder of 1, which is lost.
    ///
    /// ```
    /// # use stone_games::games::{bash::Bash, Move, Outcome};
    /// let bash = Bash::new(3)?;
    /// assert_eq!(bash.misere_outcome(&[5]), Outcome::Lose);
    /// assert_eq!(bash.misere_winning_moves(&[8]), [Move { index: 0, to: 5 }]);
    /// # Ok::<(), stone_games::games::Error>(())
    /// ```
    pub fn misere_outcome(self, heaps: &[u64]) -> Outcome {
        nim::misere_outcome(&self.remainders(heaps))
    }

    /// Every winning move among several heaps in misère play, in O(n).
    pub fn misere_winning_moves(self, heaps: &[u64]) -> Vec<Move> {
        let targets = nim::misere::misere_targets(&self.remainders(heaps));
        let reachable = |Move { index, to }| {
            let to = self.heap_with_remainder(heaps[index], to)?;
            Some(Move { index, to })
        };
        targets.into_iter().filter_map(reachable).collect()
    }

    /// The period of the Grundy values, or `None` if it does not fit in `usize`.
    ///
    /// ```
    /// # use stone_games::games::{bash::Bash, sg::period::Period};
    /// assert_eq!(Bash::new(3)?.period(), Some(Period { preperiod: 0, period: 4 }));
    /// # Ok::<(), stone_games::games::Error>(())
    /// ```
    pub fn period(self) -> Option<Period> {
        let fits = self.max_take < usize::MAX as u64;
        fits.then(|| Period { preperiod: 0, period: self.max_take as usize + 1 })
    }

    fn remainder(self, heap: u64) -> u64 {
        match self.max_take.checked_add(1) {
            Some(round) => heap % round,
            None => heap,
        }
    }

    fn remainders(self, heaps: &[u64]) -> Vec<u64> {
        heaps.iter().map(|&heap| self.remainder(heap)).collect()
    }

    /// The heap one move away whose remainder is `wanted`, if there is one.
    fn heap_with_remainder(self, heap: u64, wanted: u64) -> Option<u64> {
        let take = self.winning_take(heap.checked_sub(wanted)?)?;
        (wanted <= self.max_take).then_some(heap - take)
    }
}

/// A heap's Grundy value is its remainder r modulo k + 1. Its moves reach every remainder below r, and
/// never r itself, so their mex is r.
impl Game for Bash {
    type Position = u64;
    type Move = u64;

    fn grundy(&mut self, heap: &u64) -> Result<u64, Error> {
        Ok(self.remainder(*heap))
    }

    fn moves_to(&mut self, heap: &u64, value: u64, most: usize) -> Result<Vec<u64>, Error> {
        let left = self.heap_with_remainder(*heap, value);
        Ok(left.into_iter().take(most).collect())
    }
}

fn check_target(target: u64) -> Result<(), Error> {
    if target == 0 {
        return Err(Error::impossible("the target must be at least 1"));
    }
    Ok(())
}
