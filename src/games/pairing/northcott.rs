//! Northcott's game: each row holds one piece of each player. A move slides one's own piece
//! along its row, either way, never onto or over the other.
//!
//! Play can go round in circles, but retreating is no help: the opponent follows by as many
//! squares, which restores the gap, and the edge of the board comes nearer. So the game is
//! Nim on the gaps between the pieces.
//!
//! A row is (the mover's square, the opponent's square), both from 1 to `width`. A piece
//! off the board, or two on one square, is an error. Each function takes O(n).

use crate::games::{nim, Error, Move, Outcome};

/// Who wins.
///
/// ```
/// # use stone_games::games::{pairing::northcott, Outcome};
/// assert_eq!(northcott::outcome(6, &[(4, 6), (3, 1)]), Ok(Outcome::Lose));
/// ```
pub fn outcome(width: u64, rows: &[(u64, u64)]) -> Result<Outcome, Error> {
    Ok(nim::outcome(&gaps(width, rows)?))
}

/// A winning move, as a row and the mover's new square, or `None` if the position is lost.
/// The move always advances, so following it ends the game.
///
/// ```
/// # use stone_games::games::{pairing::northcott, Move};
/// let best = northcott::winning_move(6, &[(4, 5), (6, 1)]);
/// assert_eq!(best, Ok(Some(Move { index: 1, to: 2 })));
/// ```
pub fn winning_move(width: u64, rows: &[(u64, u64)]) -> Result<Option<Move>, Error> {
    let advance = |&Move { index, to: gap }: &Move| {
        let (mine, theirs) = rows[index];
        let to = if mine < theirs {
            theirs - gap - 1
        } else {
            theirs + gap + 1
        };
        Move { index, to }
    };
    Ok(nim::winning_moves(&gaps(width, rows)?).first().map(advance))
}

fn gaps(width: u64, rows: &[(u64, u64)]) -> Result<Vec<u64>, Error> {
    let mut gaps = vec![0; rows.len()];
    for (gap, &(mine, theirs)) in gaps.iter_mut().zip(rows) {
        if mine == 0 || theirs == 0 {
            return Err(Error::impossible("squares are numbered from 1"));
        }
        if mine > width || theirs > width {
            return Err(Error::impossible("a piece stands past the end of its row"));
        }
        if mine == theirs {
            return Err(Error::impossible("two pieces stand on one square"));
        }
        *gap = mine.abs_diff(theirs) - 1;
    }
    Ok(gaps)
}
