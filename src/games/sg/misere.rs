//! Misère play of a heap game, which has to be searched.
//!
//! Grundy values do not help here: in misère play, they do not tell who wins a sum. So the search
//! takes all the heaps together as one position. That is won if it has no move, or a move to a lost one.

use super::heap_game::HeapGame;
use crate::games::search::rules_within;
use crate::games::{memory, Error, Move, Outcome};

/// A heap that is not empty, as a digit of the number that stands for a position.
struct Digit {
    index: usize,
    /// What one stone of this heap adds to the number.
    unit: u64,
}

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
    // A position is stored as one number, with a digit for each heap. If the heaps start at 2 and 4,
    // the position (a, b) is a + 3b. The start is the largest such number, `positions - 1`.
    let mut digits = Vec::new();
    let mut unit = 1;
    for (index, &heap) in heaps.iter().enumerate() {
        if heap > 0 {
            digits.push(Digit { index, unit });
            unit *= heap + 1;
        }
    }
    // Each move, with the position that it leaves.
    let moves = |position: u64| {
        digits.iter().flat_map(move |&Digit { index, unit }| {
            let heap = position / unit % (heaps[index] + 1);
            let options = game.takes_from(heap).into_iter();
            options.map(move |to| (Move { index, to }, position - (heap - to) * unit))
        })
    };
    let mut search =
        rules_within(positions, |position, to| moves(position).for_each(|(_, next)| to.go(next)));
    let mut winning = Vec::new();
    for (step, next) in moves(positions - 1) {
        if search.misere_outcome(next)? == Outcome::Lose {
            winning.push(step);
        }
    }
    Ok((search.misere_outcome(positions - 1)?, winning))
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
    let mut search = rules_within(heaps as u64, |heap, to| {
        game.takes_from(heap).into_iter().for_each(|left| to.go(left))
    });
    let mut outcomes = Vec::new();
    memory::reserve(&mut outcomes, heaps)?;
    for heap in 0..heaps as u64 {
        outcomes.push(search.misere_outcome(heap)?);
    }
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
