//! Misère play of a heap game, which has to be searched.
//!
//! Grundy values do not help: the parts of a misère sum cannot be solved one by one. So a
//! position is all the heaps together, and it is won if it has no move, or a move to a lost one.

use super::heap_game::HeapGame;
use crate::games::search::{misere::Misere, table};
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
    check_unsplit(game)?;
    let sizes = heaps.iter().map(|heap| heap.saturating_add(1));
    let positions = sizes.fold(1, u64::saturating_mul);
    let moves_each: usize = heaps.iter().map(|&heap| game.takes_from(heap).len()).sum();
    if positions > 2_000_000 || positions * moves_each as u64 > 20_000_000 {
        return Err(too_large());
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

/// Who wins `game` in misère play on one heap, for each heap in `0..heaps`.
///
/// # Errors
/// If a move can split a heap, or if the table could take over 10⁹ moves or not fit in memory.
pub fn outcomes(game: &HeapGame, heaps: usize) -> Result<Vec<Outcome>, Error> {
    check_unsplit(game)?;
    let moves_each = game.takes_from(heaps as u64).len().max(1);
    if heaps.saturating_mul(moves_each) > 1_000_000_000 {
        return Err(too_large());
    }
    // Heap n is position n + 1. One with no move wins, by a last move to position 0.
    let mut outcomes = table::outcomes(heaps + 1, |position| {
        let options = position.checked_sub(1).map(|heap| game.takes_from(heap as u64));
        let last_move = options.as_ref().is_some_and(Vec::is_empty).then_some(0);
        options.into_iter().flatten().map(|left| left as usize + 1).chain(last_move)
    })?;
    outcomes.remove(0);
    Ok(outcomes)
}

fn check_unsplit(game: &HeapGame) -> Result<(), Error> {
    if game.splits() {
        return Err(Error::impossible("misère play needs a game whose moves never split a heap"));
    }
    Ok(())
}

fn too_large() -> Error {
    Error::too_large("misère play is searched, and these heaps are too large for that")
}
