//! Every-SG: several games at once, and a turn must move in every one that is not over.
//!
//! Whoever makes the last move of the longest game wins. So in each game its winner plays to
//! make it long, and its loser to make it short. Call the number of moves that this takes the
//! game's *length*: 0 with no move, else 1 more than the longest lost option, or than the
//! shortest option if none is lost. Won games have odd lengths, so the mover wins exactly when
//! the greatest length is odd.

use crate::games::search::memo::{Memo, Tally};
use crate::games::{Error, Outcome};
use std::hash::Hash;

/// Who wins games of the given lengths. O(n).
pub fn outcome(lengths: impl IntoIterator<Item = u64>) -> Outcome {
    Outcome::win_if(lengths.into_iter().max().unwrap_or(0) % 2 == 1)
}

/// Finds the lengths for your own rules. A move is the position it leaves.
///
/// ```
/// use stone_games::games::{sg::every::{self, Lengths}, Outcome};
///
/// let mut game = Lengths::new(|&heap: &u64| heap.saturating_sub(2)..heap);
/// assert_eq!(every::outcome([game.length(&3)?, game.length(&4)?]), Outcome::Win);
/// assert_eq!(game.best_move(&4)?, Some(3));
/// # Ok::<(), stone_games::games::Error>(())
/// ```
pub struct Lengths<P, F> {
    moves: F,
    memo: Memo<P, u64>,
}

impl<P, F, I> Lengths<P, F>
where
    P: Clone + Eq + Hash,
    F: FnMut(&P) -> I,
    I: IntoIterator<Item = P>,
{
    /// The game in which `moves` lists the positions one move away.
    pub fn new(moves: F) -> Self {
        Lengths { moves, memo: Memo::new() }
    }

    /// The length of the game from `position`.
    ///
    /// # Errors
    /// If play can return to an earlier position, or memory runs out.
    pub fn length(&mut self, position: &P) -> Result<u64, Error> {
        self.memo.tally_positions::<Options, _>(position, &mut self.moves)
    }

    /// The move to make in one game, won or lost, or `None` if it is over. Making it in every
    /// game wins whenever anything does.
    ///
    /// # Errors
    /// If play can return to an earlier position, or memory runs out.
    pub fn best_move(&mut self, position: &P) -> Result<Option<P>, Error> {
        let rest = self.length(position)?.checked_sub(1);
        Ok((self.moves)(position).into_iter().find(|next| self.memo.get(next) == rest))
    }
}

#[derive(Default)]
struct Options {
    longest_lost: Option<u64>,
    shortest: Option<u64>,
}

impl Tally for Options {
    type Value = u64;
    type Label = ();

    fn add(&mut self, (): (), length: u64) {
        self.longest_lost = self.longest_lost.max((length % 2 == 0).then_some(length));
        self.shortest = Some(self.shortest.map_or(length, |shortest| shortest.min(length)));
    }

    fn total(&self) -> Result<u64, Error> {
        Ok(self.longest_lost.or(self.shortest).map_or(0, |length| length + 1))
    }
}
