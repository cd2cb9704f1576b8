//! Misère play of a heap game, which has to be searched.
//!
//! Grundy values do not help: the parts of a misère sum cannot be solved one by one. So a
//! position is all the heaps together, and it is won if it has no move, or a move to a lost one.

use super::heap_game::HeapGame;
use crate::games::search::misere::Misere;
use crate::games::{Error, Move, Outcome};
use itertools::Itertools;

/// Who wins `game` on `heaps` in misère play, and every winning move, by a search of all
/// positions within reach.
///
/// # Errors
/// If a move can split a heap, or if the search could meet over two million
/// positions or 20 million moves.
///
/// # Examples
/// ```
/// use stone_games::games::{sg::{misere, subtraction}, Move, Outcome};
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
