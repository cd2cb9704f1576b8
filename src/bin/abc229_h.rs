//! [AtCoder ABC229 H, Advance or Eat](https://atcoder.jp/contests/abc229/tasks/abc229_h):
//! a partisan game, in which each column is worth a number.
//!
//! The one case is a size of up to 12, and that many rows of `W`, `B` and `.`. Takahashi, who
//! starts, is Left: he moves a white piece up to an empty cell, or eats a black one. Snuke does the
//! same with the colours swapped. No piece leaves its column, so the board is a sum of its columns.

use stone_games::games::partisan::{
    solver::{rules, Moves},
    Side,
};
use stone_games::games::Outcome;
use stone_games::judge;

/// The pieces of each colour, with the first row in the lowest bit.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
struct Column {
    white: u32,
    black: u32,
}

fn main() {
    judge::one_case(|source, out| {
        let size = source.number_in(0..=12) as usize;
        let mut columns = vec![Column::default(); size];
        for row in 0..size {
            let cells = source.word().as_bytes();
            if cells.len() != size || !cells.iter().all(|cell| b"WB.".contains(cell)) {
                return Err("a row must be as long as the board is high, and all W, B and .".into());
            }
            for (column, &cell) in columns.iter_mut().zip(cells) {
                column.white |= u32::from(cell == b'W') << row;
                column.black |= u32::from(cell == b'B') << row;
            }
        }
        out.line(match rules(moves).outcome(&columns, Side::Left)? {
            Outcome::Win => "Takahashi",
            Outcome::Lose => "Snuke",
        })
    });
}

fn moves(Column { white, black }: Column, to: &mut Moves<Column>) {
    for piece in (0..12).map(|row| 1 << row).filter(|piece| (white | black) & piece != 0) {
        let (owner, other) =
            if white & piece != 0 { (Side::Left, Side::Right) } else { (Side::Right, Side::Left) };
        // Adds or removes pieces of this colour.
        let flip = |cells: u32| match owner {
            Side::Left => Column { white: white ^ cells, black },
            Side::Right => Column { white, black: black ^ cells },
        };
        // The other player may eat the piece. Its owner may move it up, if that cell is empty.
        to.go(other, flip(piece));
        if piece > 1 && (white | black) & (piece >> 1) == 0 {
            to.go(owner, flip(piece | piece >> 1));
        }
    }
}
