//! Misère play, in which whoever cannot move wins, for games that do not split.
//!
//! A position is won if it has no move, or a move to a lost position. Grundy values do not
//! help: the parts of a misère sum cannot be solved one by one. So a position here is the
//! whole state of play. [`nim`](super::nim), [`bash`](super::bash) and
//! [`wythoff`](super::wythoff) have closed forms.

use super::heap_game::HeapGame;
use super::search::Memo;
use super::{Error, Move, Outcome};
use itertools::Itertools;
use std::hash::Hash;

/// Your own rules in misère play. A move is the position it leaves. The costs, and the error
/// for a cycle, are those of [`Rules`](super::rules::Rules).
///
/// ```
/// use stone_games::games::{misere::Misere, Outcome};
///
/// // Take one or two stones.
/// let mut game = Misere::new(|&heap: &u64| heap.saturating_sub(2)..heap);
/// assert_eq!(game.outcome(&4)?, Outcome::Lose);
/// assert_eq!(game.winning_moves(&6)?, [4]);
/// # Ok::<(), stone_games::games::Error>(())
/// ```
pub struct Misere<P, F> {
    moves: F,
    memo: Memo<P, Outcome>,
}

impl<P, F, I> Misere<P, F>
where
    P: Clone + Eq + Hash,
    F: FnMut(&P) -> I,
    I: IntoIterator<Item = P>,
{
    /// The game in which `moves` lists the positions one move away.
    pub fn new(moves: F) -> Self {
        let memo = Memo::new();
        Misere { moves, memo }
    }

    /// Who wins from `position`.
    pub fn outcome(&mut self, position: &P) -> Result<Outcome, Error> {
        let moves = &mut self.moves;
        let expand = |position: &P| ((), moves(position).into_iter().collect());
        self.memo.solve(position, expand, |(), outcomes| {
            Outcome::lose_if(!outcomes.is_empty() && !outcomes.contains(&Outcome::Lose))
        })
    }

    /// Every winning move. A position with no move is won, and has none.
    pub fn winning_moves(&mut self, position: &P) -> Result<Vec<P>, Error> {
        let mut found = Vec::new();
        for next in (self.moves)(position) {
            if self.outcome(&next)? == Outcome::Lose {
                found.push(next);
            }
        }
        Ok(found)
    }
}

/// Who wins `game` on `heaps` in misère play, and every winning move, by a search of all
/// positions within reach.
///
/// It is an error if a move can split a heap, or if the search could meet over two million
/// positions or 20 million moves.
///
/// ```
/// use stone_games::games::{misere, subtraction, Move, Outcome};
///
/// let solution = misere::solve_heaps(&subtraction::game(&[2, 5])?, &[7])?;
/// assert_eq!(solution, (Outcome::Win, vec![Move { index: 0, to: 2 }]));
/// # Ok::<(), stone_games::games::Error>(())
/// ```
pub fn solve_heaps(game: &HeapGame, heaps: &[u64]) -> Result<(Outcome, Vec<Move>), Error> {
    if game.splits() {
        return Err(Error::impossible("misère play needs a game whose moves never split a heap"));
    }
    let sizes = heaps.iter().map(|heap| heap.saturating_add(1));
    let positions = sizes.fold(1, u64::saturating_mul);
    let moves_each: usize = heaps.iter().map(|&heap| game.takes_from(heap).len()).sum();
    if positions > 2_000_000 || positions * moves_each as u64 > 20_000_000 {
        return Err(Error::too_large(
            "misère play is searched, and these heaps are too large for that",
        ));
    }
    // A position is one number, whose digits in a mixed radix are the heaps.
    let units =
        heaps.iter().scan(1, |unit, heap| Some(std::mem::replace(unit, *unit * (heap + 1))));
    let digits = units.enumerate().filter(|&(index, _)| heaps[index] > 0).collect_vec();
    let moves = |position: u64| {
        digits.iter().flat_map(move |&(index, unit)| {
            let heap = position / unit % (heaps[index] + 1);
            let options = game.takes_from(heap).into_iter();
            options.map(move |to| (Move { index, to }, position - (heap - to) * unit))
        })
    };
    let mut search = Misere::new(|&position: &u64| moves(position).map(|(_, next)| next));
    let start = positions - 1;
    let lost = search.winning_moves(&start)?;
    let winning = moves(start).filter(|(_, next)| lost.contains(next));
    Ok((search.outcome(&start)?, winning.map(|(step, _)| step).collect()))
}
