//! Northcott's game: each row holds one piece of each player. A move slides one's own piece
//! along its row, either way, never onto or over the other.
//!
//! # Finding the rule
//!
//! Whoever cannot move loses. Here you are `Y` and are to move, and the opponent is `O`. The *gap* of a
//! row is the number of empty squares between its two pieces.
//!
//! ```text
//! . . Y O . .    gap 0: lost. You can only retreat. O follows, until you stand at the edge.
//! Y . . . O .    gap 3: won. Close the gap, and the opponent is in the case above.
//! ```
//!
//! So a retreat gains nothing, and only the gaps matter. With two rows:
//!
//! | The gaps | 0, 0 | 0, 1 | 1, 1 | 0, 2 | 1, 2 | 2, 2 |
//! |---|---|---|---|---|---|---|
//! | The mover | **loses** | wins | **loses** | wins | wins | **loses** |
//!
//! An advance makes one gap smaller, by any amount. Which game do you know that is played like that?
//!
//! # The rule and its proof
//!
//! **A position is lost exactly when the XOR of the gaps between the pieces is 0**, as in Nim.
//!
//! 1. Whoever cannot move has every piece pinned to an edge. Then all gaps are 0.
//! 2. A move changes exactly one gap, so if the XOR was 0, it no longer is.
//! 3. From any other XOR, Nim has a move that shrinks a gap and makes the XOR 0. Advance by that much.
//!
//! Careless play could go on for ever. But the winner only advances, and the rows are finite, so it ends.
//!
//! # A game played out
//!
//! ```text
//! the start      you advance    O retreats     you follow     O advances     you advance
//! Y . O . . .    Y . O . . .    Y . . . O .    . . Y . O .    . . Y . O .    . . . Y O .
//! Y . . . . O    . . . Y . O    . . . Y . O    . . . Y . O    . . . Y O .    . . . Y O .
//! gaps 1, 4      gaps 1, 1      gaps 3, 1      gaps 1, 1      gaps 1, 0      gaps 0, 0
//! ```
//!
//! Now the opponent can only retreat. You follow, until the two `O` are pinned to the right edge.
//!
//! # Exercises
//!
//! 1. Three rows have the gaps 2, 3 and 4. How do you win?
//! 2. The gaps are 1, 2 and 3, and the opponent retreats by 4 in the first row. What is your answer?
//!
//! Answers: (1) The XOR is 5, and 4 XOR 5 = 1. So advance by 3 in the last row. (2) Follow by 4, which
//! brings back the gaps 1, 2 and 3.

use crate::games::{nim, Error, Move, Outcome};

/// Who wins. A row is (the mover's square, the opponent's square), both from 1 to `width`. O(n).
///
/// # Errors
/// If a piece is off the board, or two stand on one square.
///
/// # Examples
/// ```
/// # use stone_games::games::{pairing::northcott, Outcome};
/// assert_eq!(northcott::outcome(6, [(4, 6), (3, 1)]), Ok(Outcome::Lose));
/// ```
pub fn outcome(width: u64, rows: impl IntoIterator<Item = (u64, u64)>) -> Result<Outcome, Error> {
    let mut nim_sum = 0;
    for row in rows {
        nim_sum ^= gap(width, row)?;
    }
    Ok(Outcome::lose_if(nim_sum == 0))
}

/// A winning move, as a row and the mover's new square, or `None` if the position is lost.
/// The move always advances, so playing such moves ends the game. O(n).
///
/// # Errors
/// If a piece is off the board, or two stand on one square.
///
/// # Examples
/// ```
/// # use stone_games::games::{pairing::northcott, Move};
/// let best = northcott::winning_move(6, [(4, 5), (6, 1)]);
/// assert_eq!(best, Ok(Some(Move { index: 1, to: 2 })));
/// ```
pub fn winning_move(
    width: u64,
    rows: impl IntoIterator<Item = (u64, u64)>,
) -> Result<Option<Move>, Error> {
    let rows: Vec<(u64, u64)> = rows.into_iter().collect();
    let gaps: Result<Vec<u64>, Error> = rows.iter().map(|&row| gap(width, row)).collect();
    let advance = |&Move { index, to: gap }: &Move| {
        let (mine, theirs) = rows[index];
        let to = if mine < theirs { theirs - gap - 1 } else { theirs + gap + 1 };
        Move { index, to }
    };
    Ok(nim::winning_moves(&gaps?).first().map(advance))
}

#[inline]
fn gap(width: u64, (mine, theirs): (u64, u64)) -> Result<u64, Error> {
    let on_board = |square: u64| (1..=width).contains(&square);
    if !on_board(mine) || !on_board(theirs) {
        return Err(Error::impossible("a square must be from 1 to the width of the board"));
    }
    if mine == theirs {
        return Err(Error::impossible("two pieces stand on one square"));
    }
    Ok(mine.abs_diff(theirs) - 1)
}
