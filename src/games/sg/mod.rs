//! The Sprague–Grundy theorem. A position's *Grundy value* is the [`mex`] of the values one move
//! away: the least number that is not among them. In a [`sum`] of games, each move is made in one part.
//!
//! A position is lost exactly when its value is 0. For no move leads from 0 to 0, and from any other
//! value some move does lead to 0.
//!
//! **The value of a sum is the XOR s of its parts' values.** So a part plays like a Nim heap. The
//! proof is by induction on the number of moves that play can still last. The claim then holds for
//! the sums one move away, and it remains to show that s is the mex of their XORs.
//!
//! 1. When play ends, no part has a move. Each is worth 0, and so is the sum.
//! 2. No move keeps s. It changes the value of just one part, since a mex is not among the values
//!    one move away.
//! 3. Some move reaches each t below s. Let d be s XOR t. As t is smaller, s has the highest bit of d,
//!    and so does some part's value g. Then g XOR d is less than g, so that part has a move to it.
//!    That changes the XOR by d, from s to t.
//!
//! If a move takes 2 or 5 stones, the heaps 0 to 6 are worth 0, 0, 1, 1, 0, 2, 1. The heaps 5 and 6
//! have the XOR 3. Taking 2 from the 5 leaves the values 1 and 1.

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
