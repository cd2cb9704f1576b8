//! The Sprague–Grundy theorem, which solves a *sum* of games: several parts, and a move is made in one.
//!
//! # Finding the rule
//!
//! Say that a move takes 2 or 5 stones from one of several heaps. Alone, the heaps 0, 1 and 4 are lost,
//! and 2, 3, 5 and 6 are won. Does that tell who wins two heaps side by side? It does not: (2, 3) is
//! lost, since each heap lasts exactly one move, but (2, 5) is won, by taking 2 from the 5. Here are all
//! the lost pairs of heaps up to 6.
//!
//! ```text
//! a\b  0  1  2  3  4  5  6
//!   0  L  L  .  .  L  .  .
//!   1  L  L  .  .  L  .  .
//!   2  .  .  L  L  .  .  L
//!   3  .  .  L  L  .  .  L
//!   4  L  L  .  .  L  .  .
//!   5  .  .  .  .  .  L  .
//!   6  .  .  L  L  .  .  L
//! ```
//!
//! There are only three kinds of row: those of {0, 1, 4}, of {2, 3, 6}, and of {5}. A pair is lost when
//! both heaps are of one kind, just as two heaps of [`nim`](crate::games::nim) are lost when they are
//! equal. So perhaps each kind acts like a Nim heap of some size. But which size?
//!
//! A Nim heap of size g can move to every size below g, and never to g itself. So give each heap a
//! *value*: the least number that is not the value of a heap one move away. That is called the [`mex`]
//! (minimum excludant) of those values. The mex of 0, 1 and 3 is 2, and the mex of nothing is 0.
//!
//! | Heap | 0 | 1 | 2 | 3 | 4 | 5 | 6 |
//! |---|---|---|---|---|---|---|---|
//! | It can move to the heaps | | | 0 | 1 | 2 | 3, 0 | 4, 1 |
//! | whose values are | | | 0 | 0 | 1 | 1, 0 | 0, 0 |
//! | So its own value is | **0** | **0** | **1** | **1** | **0** | **2** | **1** |
//!
//! The values 0, 1 and 2 are just our three kinds.
//!
//! # The rule and its proof
//!
//! The parts must be *impartial*: both players have the same moves. Play must always end, and whoever
//! cannot move loses. A position's *Grundy value* is the least number that is not a value one move away.
//!
//! **A position is lost exactly when its value is 0**, because no move leads from 0 to 0, and from any
//! other value some move leads to 0.
//!
//! **The value of a sum is the XOR s of its parts' values.** By induction, that holds for the sums one
//! move away. So we must show that their XORs include every number below s, but not s.
//!
//! 1. When play ends, no part has a move. Each is worth 0, and so is the sum.
//! 2. No move keeps s, because it changes the value of exactly one part.
//! 3. Some move reaches each t < s. Let d = s XOR t. Where d has its highest 1, s has a 1, as t is the
//!    smaller. So some part's value g has a 1 there, and g XOR d < g. That part has a move to every
//!    value below g, and its move to g XOR d turns s into s XOR d = t.
//!
//! # A game played out
//!
//! Take the heaps 3, 5 and 6 in the game above. **XOR their values, and not their sizes.** The sizes have
//! the XOR 0, but that says nothing here. The values are 1, 2 and 1, whose XOR is 2, so the mover wins.
//!
//! | You face | Its values | You leave | The opponent leaves, say |
//! |---|---|---|---|
//! | 3, 5, 6 | 1, 2, 1 | 3, **0**, 6 | 3, 0, **4** |
//! | 3, 0, 4 | 1, 0, 0 | **1**, 0, 4 | 1, 0, **2** |
//! | 1, 0, 2 | 0, 0, 1 | 1, 0, **0** | has no move, and loses |
//!
//! The opponent's move from 4 to 2 *raised* a value, which no move of Nim does. That is of no help: from
//! the higher value there is always a move back down to the old one.
//!
//! # Exercises
//!
//! 1. Continue the table for the heaps 7, 8 and 9. Who wins the heaps 6 and 9?
//! 2. Now a move takes 1, 2 or 3 stones. Find the values, and say who wins the heaps 5, 6 and 7.
//!
//! Answers: (1) They are worth 0, 0 and 1. The heaps 6 and 9 have the values 1 and 1, so the mover loses.
//! (2) A heap is worth its remainder modulo 4. As 1 XOR 2 XOR 3 = 0, the mover loses.

pub mod anti;
mod budget;
pub mod dag;
pub mod every;
pub mod guess;
pub mod hackenbush;
pub mod heap_game;
pub mod misere;
pub mod octal;
mod own_rules;
pub mod period;
mod sparse;
pub mod subtraction;
pub mod sum;
pub mod unequal;

use crate::games::{Error, Outcome};

/// The minimum excludant: the least number that is not among `values`. O(n).
///
/// ```
/// assert_eq!(stone_games::games::sg::mex([0, 1, 1, 3, u64::MAX]), 2);
/// ```
pub fn mex(values: impl IntoIterator<Item = u64>) -> u64 {
    let values: Vec<u64> = values.into_iter().collect();
    let mut seen = vec![false; values.len()];
    for &value in &values {
        // The mex of n values is at most n, so larger values do not matter.
        if value < seen.len() as u64 {
            seen[value as usize] = true;
        }
    }
    seen.iter().take_while(|&&found| found).count() as u64
}

/// An impartial game in normal play, with all that a sum of games needs to know of it.
///
/// The methods take `&mut self` so that a game can remember the values it has worked out.
///
/// ```
/// use stone_games::games::{bash::Bash, sg::Game};
///
/// let mut game = Bash::new(3)?;
/// assert_eq!(game.grundy(&10)?, 2);
/// assert_eq!(game.winning_moves(&10, usize::MAX)?, [8]);
/// # Ok::<(), stone_games::games::Error>(())
/// ```
pub trait Game {
    /// A state of play.
    type Position;
    /// A move, usually described by what it leaves.
    type Move;

    /// The Grundy value of `position`.
    ///
    /// # Errors
    /// If the position cannot occur, or lies past a limit of the game. To make such an error,
    /// see [`Error::impossible`].
    fn grundy(&mut self, position: &Self::Position) -> Result<u64, Error>;

    /// The moves that leave the Grundy value `value`, up to `most` of them.
    ///
    /// # Errors
    /// As for [`grundy`](Game::grundy).
    fn moves_to(
        &mut self,
        position: &Self::Position,
        value: u64,
        most: usize,
    ) -> Result<Vec<Self::Move>, Error>;

    /// Who wins from `position`.
    ///
    /// # Errors
    /// As for [`grundy`](Game::grundy).
    fn outcome(&mut self, position: &Self::Position) -> Result<Outcome, Error> {
        Ok(Outcome::lose_if(self.grundy(position)? == 0))
    }

    /// The winning moves, up to `most` of them: a huge heap can split in a huge number of
    /// winning ways. Pass `usize::MAX` for all.
    ///
    /// # Errors
    /// As for [`grundy`](Game::grundy).
    fn winning_moves(
        &mut self,
        position: &Self::Position,
        most: usize,
    ) -> Result<Vec<Self::Move>, Error> {
        self.moves_to(position, 0, most)
    }

    /// A winning move, which for a heap is the stones *left*, or `None` if the position is lost.
    ///
    /// # Errors
    /// As for [`grundy`](Game::grundy).
    fn winning_move(&mut self, position: &Self::Position) -> Result<Option<Self::Move>, Error> {
        Ok(self.winning_moves(position, 1)?.into_iter().next())
    }
}
