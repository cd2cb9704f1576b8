//! Every-SG: several games at once, and a turn must move in every one that is not over.
//!
//! Whoever makes the last move of the longest game wins. So in each game its winner plays to
//! make it long, and its loser to make it short. Call the number of moves that this takes the
//! game's *length*: 0 with no move, else 1 more than the longest lost option, or than the
//! shortest option if none is lost. **The mover wins exactly when the greatest length is odd.**
//!
//! 1. By induction, a won game has an odd length, and a lost game an even one.
//! 2. A game's winner can make it last at least its length. The winner moves to the longest lost
//!    option, which is 1 shorter, and no move of the loser's shortens the length by more than 1.
//!    Likewise the loser can make it last at most its length, or else win it. The loser moves to the
//!    shortest option, and any move that keeps the win shortens the length by at least 1.
//! 3. So whoever wins the longest game can keep it going until all the lost ones are over, and then
//!    moves last. Only games that the same player wins can last longer.
//!
//! With the lengths 2 and 3, the mover loses the first game on move 2, but makes move 3 in the other.

use crate::games::search::engine::fold::{self, Fold, Folded};
use crate::games::search::engine::{hashed::Hashed, memo::Store};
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
    memo: Folded<P, u64>,
}

impl<P, F, I> Lengths<P, F>
where
    P: Clone + Eq + Hash,
    F: FnMut(&P) -> I,
    I: IntoIterator<Item = P>,
{
    /// The game in which `moves` lists the positions one move away.
    pub fn new(moves: F) -> Self {
        Lengths { moves, memo: Folded::new(Hashed::new()) }
    }

    /// The length of the game from `position`.
    ///
    /// # Errors
    /// If play can return to an earlier position, or memory runs out.
    pub fn length(&mut self, position: &P) -> Result<u64, Error> {
        fold::plain::<Options, _, _>(&mut self.memo, position, &mut self.moves)
    }

    /// Who wins when all of `games` are played at once.
    ///
    /// # Errors
    /// As for [`length`](Self::length).
    pub fn outcome(&mut self, games: &[P]) -> Result<Outcome, Error> {
        let lengths: Result<Vec<u64>, Error> = games.iter().map(|game| self.length(game)).collect();
        Ok(outcome(lengths?))
    }

    /// What a winning turn leaves of each game, or `None` if the position is lost.
    ///
    /// # Errors
    /// As for [`length`](Self::length).
    pub fn winning_move(&mut self, games: &[P]) -> Result<Option<Vec<P>>, Error> {
        let is_won = self.outcome(games)?.is_win();
        let after = games.iter().map(|game| Ok(self.best_move(game)?.unwrap_or(game.clone())));
        is_won.then(|| after.collect()).transpose()
    }

    /// The move to make in one game, won or lost, or `None` if it is over. Making it in every
    /// game wins whenever anything does.
    ///
    /// # Errors
    /// If play can return to an earlier position, or memory runs out.
    pub fn best_move(&mut self, position: &P) -> Result<Option<P>, Error> {
        let rest = self.length(position)?.checked_sub(1);
        Ok((self.moves)(position).into_iter().find(|next| self.memo.store.get(next) == rest))
    }
}

#[derive(Default)]
struct Options {
    longest_lost: Option<u64>,
    shortest: Option<u64>,
}

impl Fold for Options {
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

impl<P, F> std::fmt::Debug for Lengths<P, F> {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        formatter.write_str("Lengths")
    }
}
