//! [AtCoder ABC201 D, Game in Momotetsu World](https://atcoder.jp/contests/abc201/tasks/abc201_d):
//! a game for points, solved from its rules.
//!
//! The one case is a height and a width of up to 2,000, and rows of `+` and `-`. A piece moves right
//! or down from the top left, and the mover scores the cell that it enters. Takahashi moves first.

use std::cmp::Ordering;
use stone_games::games::search::rules_where;
use stone_games::judge;

fn main() {
    judge::one_case(|source, out| {
        let height = source.number_in(1..=2000) as usize;
        let width = source.number_in(1..=2000) as usize;
        let grid: Vec<Vec<u8>> = (0..height).map(|_| source.word().into()).collect();
        let is_row =
            |row: &Vec<u8>| row.len() == width && row.iter().all(|cell| b"+-".contains(cell));
        if !grid.iter().all(is_row) {
            return Err("a row must be as long as the grid is wide, and all + and -".into());
        }

        let points = |row: usize, column: usize| if grid[row][column] == b'+' { 1 } else { -1 };
        let anywhere = |_| true;
        let mut game = rules_where((height, width), anywhere, |(row, column), to| {
            if row + 1 < height {
                to.gain(points(row + 1, column), (row + 1, column));
            }
            if column + 1 < width {
                to.gain(points(row, column + 1), (row, column + 1));
            }
        });
        out.line(match game.lead((0, 0))?.cmp(&0) {
            Ordering::Greater => "Takahashi",
            Ordering::Less => "Aoki",
            Ordering::Equal => "Draw",
        })
    });
}
