//! Any impartial game, from a closure that lists a position's moves.
//!
//! A move may split a position into independent parts, so each move is given as the list of
//! parts it leaves: usually one, none if the move clears the board. By the
//! [Sprague–Grundy theorem](super::sg), a move is worth the XOR of its parts, and a position
//! the mex of its moves.

use super::{mex, Game};
use crate::games::search::memo::Memo;
use crate::games::Error;
use std::hash::Hash;

/// A [`Game`] with your own rules. A move is the list of parts it leaves.
///
/// Each position is expanded once and remembered, so time and memory are linear in the moves
/// within reach. There must be finitely many. A cycle within reach is an error; for such games
/// see [`graph`](super::graph).
///
/// ```
/// use stone_games::games::sg::{rules::Rules, Game};
///
/// // Knock down two neighbouring pins, which leaves a row on either side.
/// let mut game = Rules::new(|&row: &u64| (2..=row).map(move |end| vec![end - 2, row - end]));
/// assert_eq!(game.grundy(&6)?, 3);
/// assert_eq!(game.winning_moves(&6, usize::MAX)?, [vec![2, 2]]);
/// # Ok::<(), stone_games::games::Error>(())
/// ```
pub struct Rules<P, F> {
    moves: F,
    memo: Memo<P, u64>,
}

impl<P, F, I> Rules<P, F>
where
    P: Clone + Eq + Hash,
    F: FnMut(&P) -> I,
    I: IntoIterator<Item = Vec<P>>,
{
    /// The game in which `moves` lists what each move from a position leaves.
    pub fn new(moves: F) -> Self {
        let memo = Memo::new();
        Rules { moves, memo }
    }
}

impl<P, F, I> Game for Rules<P, F>
where
    P: Clone + Eq + Hash,
    F: FnMut(&P) -> I,
    I: IntoIterator<Item = Vec<P>>,
{
    type Position = P;
    type Move = Vec<P>;

    fn grundy(&mut self, position: &P) -> Result<u64, Error> {
        let moves = &mut self.moves;
        let expand = |position: &P| {
            let (mut sizes, mut all_parts) = (Vec::new(), Vec::new());
            for parts in moves(position) {
                sizes.push(parts.len());
                all_parts.extend(parts);
            }
            (sizes, all_parts)
        };
        self.memo.solve(position, expand, |sizes, values| {
            let mut values = values.into_iter();
            let worth = |size: usize| values.by_ref().take(size).fold(0, |sum, part| sum ^ part);
            mex(sizes.into_iter().map(worth))
        })
    }

    fn moves_to(&mut self, position: &P, value: u64, most: usize) -> Result<Vec<Vec<P>>, Error> {
        // This reports a cycle even if it lies past the first `most` moves.
        self.grundy(position)?;
        let mut found = Vec::new();
        for parts in (self.moves)(position) {
            if found.len() == most {
                break;
            }
            let worth = parts.iter().try_fold(0, |sum, part| Ok(sum ^ self.grundy(part)?))?;
            if worth == value {
                found.push(parts);
            }
        }
        Ok(found)
    }
}
