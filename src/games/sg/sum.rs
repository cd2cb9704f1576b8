//! Sums of games: several parts side by side, and a move is made in one of them.
//!
//! The value of a sum is the XOR of its parts' values, as the page of [`sg`](super) proves. So a move
//! wins if it takes one part to the XOR of the values of all the others.
//!
//! # An example
//!
//! If a move takes 1 to 3 stones, the heaps 5 and 6 are worth 1 and 2. Shrinking the 6 to 5 wins, since
//! both are then worth 1. But so does shrinking the 5 to 2, which *raises* its value to 2. So to find
//! every winning move, each part must be asked.
//!
//! A sum is a [`Game`] itself, and so can be a part of a larger sum.

use super::Game;
use crate::games::{memory, Error, Outcome};

/// Any number of parts under the same rules. A position lists the parts, and a move is the
/// index of a part with the move made there. Each answer asks every part once or twice.
///
/// ```
/// use stone_games::games::{bash::Bash, sg::sum::Many};
///
/// let mut heaps = Many(Bash::new(3)?);
/// assert_eq!(heaps.winning_moves_of(&[5, 6], usize::MAX)?, [(0, 2), (1, 5)]);
/// # Ok::<(), stone_games::games::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Many<G>(pub G);

impl<G: Game> Many<G> {
    /// The Grundy value of `parts`, which may be any slice.
    ///
    /// # Errors
    /// Those of the parts' game.
    pub fn grundy_of(&mut self, parts: &[G::Position]) -> Result<u64, Error> {
        parts.iter().try_fold(0, |sum, part| Ok(sum ^ self.0.grundy(part)?))
    }

    /// Who wins from `parts`.
    ///
    /// # Errors
    /// Those of the parts' game.
    pub fn outcome_of(&mut self, parts: &[G::Position]) -> Result<Outcome, Error> {
        Ok(Outcome::lose_if(self.grundy_of(parts)? == 0))
    }

    /// The winning moves from `parts`, up to `most` of them.
    ///
    /// # Errors
    /// Those of the parts' game.
    pub fn winning_moves_of(
        &mut self,
        parts: &[G::Position],
        most: usize,
    ) -> Result<Vec<(usize, G::Move)>, Error> {
        self.moves_among(parts, 0, most)
    }

    fn moves_among(
        &mut self,
        parts: &[G::Position],
        value: u64,
        most: usize,
    ) -> Result<Vec<(usize, G::Move)>, Error> {
        let change = self.grundy_of(parts)? ^ value;
        let mut moves = Vec::new();
        for (index, part) in parts.iter().enumerate() {
            let found = moves_changing(&mut self.0, part, change, most - moves.len())?;
            memory::reserve(&mut moves, found.len())?;
            moves.extend(found.into_iter().map(|step| (index, step)));
        }
        Ok(moves)
    }
}

impl<G: Game> Game for Many<G> {
    type Position = Vec<G::Position>;
    type Move = (usize, G::Move);

    fn grundy(&mut self, parts: &Self::Position) -> Result<u64, Error> {
        self.grundy_of(parts)
    }

    fn moves_to(
        &mut self,
        parts: &Self::Position,
        value: u64,
        most: usize,
    ) -> Result<Vec<Self::Move>, Error> {
        self.moves_among(parts, value, most)
    }
}

/// Two games of different kinds, played side by side. Nest it for three or more.
///
/// ```
/// use stone_games::games::sg::sum::{Part, Sum};
/// use stone_games::games::{bash::Bash, nim, sg::Game};
///
/// // A Nim heap of 7 beside a Bash heap of 10: shrink the Nim heap to 2.
/// let mut game = Sum(nim::Heap, Bash::new(3)?);
/// assert_eq!(game.winning_moves(&(7, 10), usize::MAX)?, [Part::First(2)]);
/// # Ok::<(), stone_games::games::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Sum<A, B>(pub A, pub B);

/// A move in a [`Sum`]: which part to move in, and the move made there.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Part<A, B> {
    /// A move in the first game.
    First(A),
    /// A move in the second game.
    Second(B),
}

impl<A: Game, B: Game> Game for Sum<A, B> {
    type Position = (A::Position, B::Position);
    type Move = Part<A::Move, B::Move>;

    fn grundy(&mut self, parts: &Self::Position) -> Result<u64, Error> {
        Ok(self.0.grundy(&parts.0)? ^ self.1.grundy(&parts.1)?)
    }

    fn moves_to(
        &mut self,
        parts: &Self::Position,
        value: u64,
        most: usize,
    ) -> Result<Vec<Self::Move>, Error> {
        let change = self.grundy(parts)? ^ value;
        let first = moves_changing(&mut self.0, &parts.0, change, most)?;
        let second = moves_changing(&mut self.1, &parts.1, change, most - first.len())?;
        let first = first.into_iter().map(Part::First);
        memory::collect(first.chain(second.into_iter().map(Part::Second)))
    }
}

/// Up to `most` moves that XOR the value of `part` with `change`.
fn moves_changing<G: Game>(
    game: &mut G,
    part: &G::Position,
    change: u64,
    most: usize,
) -> Result<Vec<G::Move>, Error> {
    // No move keeps a part's value, since a mex differs from all the values that it is taken of.
    if change == 0 || most == 0 {
        return Ok(Vec::new());
    }
    let wanted = game.grundy(part)? ^ change;
    let mut moves = game.moves_to(part, wanted, most)?;
    moves.truncate(most);
    Ok(moves)
}
