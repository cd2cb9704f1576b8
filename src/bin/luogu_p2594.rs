//! [Luogu P2594, 染色游戏 (Colouring Game)](https://www.luogu.com.cn/problem/P2594):
//! turning connected coins in a grid.
//!
//! The number of cases comes first. Each is a height, a width, and rows of `H` and `T`. A move
//! turns a connected set, whose lowest and rightmost coin shows `T`.
//!
//! Each `T` is a game of its own. In the top row or the left column, a connected set is a run, so
//! the game is Ruler and the coin is worth the lowest set bit of i + j + 1.
//!
//! Any *inner* coin is worth 2^(i+j). The other coins that its moves turn are worth lower bits, so no
//! move reaches that value. By induction, its moves do reach every smaller one:
//!
//! 1. From (1, 1), also turning the first 0 to 3 of (0, 1), (0, 0) and (1, 0) gives 0, 2, 3 and 1.
//! 2. Any other inner coin has an inner neighbour above or to the left, worth half as much. Turning
//!    that, with the coins of any move of its own, gives the upper half of the values.
//! 3. If both neighbours are inner, turning the second too cancels the first, for the lower half.
//! 4. If not, say i = 1, and turn the top row from column 2 to column j. The coins that hang from it
//!    can then set each bit as we wish. Those of row 1 from column 2 on are worth 8, 16, and so on.
//!    The corner hangs by (0, 1), and gives the lowest three bits. The three coins of step 1 give 0, 2,
//!    3 and 1. Adding (1, 1) to the last three of those gives 6, 7 and 5. And (0, 1), (1, 1), (1, 0)
//!    give 4.

use proconio::input;
use stone_games::judge::{self, Count};

fn main() {
    judge::counted_cases(|source, out| {
        input! { from &mut *source, height: Count, width: Count }
        let mut sum = vec![false; height + width];
        for i in 0..height {
            let row = source.word().as_bytes();
            if row.len() != width || !row.iter().all(|coin| b"HT".contains(coin)) {
                return Err("a row must be as long as the grid is wide, and all H and T".into());
            }
            for j in (0..width).filter(|&j| row[j] == b'T') {
                let bit =
                    if i == 0 || j == 0 { (i + j + 1).trailing_zeros() as usize } else { i + j };
                sum[bit] ^= true;
            }
        }
        out.line(if sum.contains(&true) { "-_-" } else { "=_=" })
    });
}
