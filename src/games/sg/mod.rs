//! The Sprague–Grundy theorem: every finite impartial game plays like one Nim heap.
//!
//! The size of that heap is the position's *Grundy value*: the [`mex`] of the values one
//! move away. From value g a player can reach every smaller value, as in Nim, and a move to
//! a larger value is no help, since the opponent moves back to g. So value 0 is lost, and
//! the value of a [`sum`] of games is the XOR of their values.

pub mod anti;
mod budget;
pub mod dag;
pub mod every;
pub mod guess;
pub mod hackenbush;
pub mod heap_game;
pub mod misere;
pub mod octal;
pub mod period;
pub mod rules;
mod seen;
mod sparse;
pub mod subtraction;
pub mod sum;
pub mod table;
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
}
