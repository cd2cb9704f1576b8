//! Any impartial game, from a closure that lists a position's moves.
//!
//! A move may split a position into independent parts, so each move is given as the list of
//! parts it leaves: usually one, none if the move clears the board. By the
//! [Sprague–Grundy theorem](super), a move is worth the XOR of its parts, and a position
//! the mex of its moves.

use super::seen::Seen;
use super::Game;
use crate::games::search::memo::{Memo, Progress};
use crate::games::{memory, Error};
use std::hash::Hash;

/// A [`Game`] with your own rules. A move is the list of parts it leaves.
///
/// Each position is expanded once and remembered. There must be finitely many within reach.
/// Time follows their moves, and memory the positions and the depth, as long as the closure
/// returns a lazy iterator: a `Vec` of moves is held while its position is on the path.
///
/// A cycle within reach is an error; for such games see [`graph`](crate::games::search::graph).
/// If positions are indices, a [`table`](super::table) is faster.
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
    memo: Memo<P, u32>,
}

impl<P: Clone + Eq + Hash, F> Rules<P, F> {
    /// The game in which `moves` lists what each move from a position leaves.
    pub fn new<I>(moves: F) -> Self
    where
        F: FnMut(&P) -> I,
        I: IntoIterator<Item = Vec<P>>,
    {
        Rules::with_parts(moves)
    }

    /// The same, where a move's parts may be an array, which needs no allocation.
    ///
    /// ```
    /// # use stone_games::games::sg::{rules::Rules, Game};
    /// let mut game = Rules::with_parts(|&row: &u64| (2..=row).map(move |end| [end - 2, row - end]));
    /// assert_eq!(game.winning_moves(&6, 1), Ok(vec![[2, 2]]));
    /// ```
    pub fn with_parts<I>(moves: F) -> Self
    where
        F: FnMut(&P) -> I,
        I: IntoIterator,
        I::Item: AsRef<[P]>,
    {
        Rules { moves, memo: Memo::new() }
    }
}

/// The work on one position.
struct Work<Moves> {
    moves: Moves,
    seen: Seen,
    /// Of the move under way: the XOR of its parts so far, and how many parts still wait.
    worth: u32,
    waiting: u32,
}

impl<P, F, I> Game for Rules<P, F>
where
    P: Clone + Eq + Hash,
    F: FnMut(&P) -> I,
    I: IntoIterator,
    I::Item: AsRef<[P]>,
{
    type Position = P;
    type Move = I::Item;

    fn grundy(&mut self, position: &P) -> Result<u64, Error> {
        let rules = &mut self.moves;
        let open = |from: &P| Work {
            moves: rules(from).into_iter(),
            seen: Seen::default(),
            worth: 0,
            waiting: 0,
        };
        // The waiting parts of all moves under way, those of the deepest last.
        let mut parts: Vec<P> = Vec::new();
        let value = self.memo.solve(position, open, |work, needed, memo| {
            if let Some(value) = needed {
                work.worth ^= value;
                if work.waiting == 0 {
                    work.seen.insert(std::mem::take(&mut work.worth));
                }
            }
            while work.waiting == 0 {
                let Some(next) = work.moves.next() else {
                    return Ok(Progress::Done(work.seen.mex()));
                };
                match worth(memo, next.as_ref()) {
                    Some(worth) => work.seen.insert(worth),
                    None => {
                        memory::reserve(&mut parts, next.as_ref().len())?;
                        parts.extend(next.as_ref().iter().rev().cloned());
                        work.waiting = next.as_ref().len() as u32;
                    }
                }
            }
            work.waiting -= 1;
            Ok(Progress::Needs(parts.pop().expect("a part is waiting")))
        });
        value.map(u64::from)
    }

    fn moves_to(&mut self, position: &P, value: u64, most: usize) -> Result<Vec<I::Item>, Error> {
        self.grundy(position)?;
        let memo = &self.memo;
        let fits = |parts: &I::Item| worth(memo, parts.as_ref()).map(u64::from) == Some(value);
        memory::collect((self.moves)(position).into_iter().filter(fits).take(most))
    }
}

/// The XOR of the values of `parts`, if they are all known.
#[inline(always)]
fn worth<P: Clone + Eq + Hash>(memo: &Memo<P, u32>, parts: &[P]) -> Option<u32> {
    parts.iter().try_fold(0, |sum, part| Some(sum ^ memo.get(part)?))
}
