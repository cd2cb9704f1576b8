//! [Luogu P2594, 染色游戏 (Colouring Game)](https://www.luogu.com.cn/problem/P2594):
//! turning connected coins in a grid.
//!
//! The number of cases comes first. Each is a height, a width, and rows of `H` and `T`. A move turns a
//! connected set of coins. One of them must show `T`, and no other may be below it or to its right.
//!
//! As in any game of turning coins, the grid is worth the XOR of its `T`s, each taken alone. A move from
//! a lone `T` is worth the XOR of the other coins that it turns. Let (i, j) be the coin in row i and
//! column j, counted from 0. **If i or j is 0, the coin is worth the largest power of two that divides
//! i + j + 1. Any other coin, an *inner* one, is worth 2^(i+j).**
//!
//! | | j = 0 | 1 | 2 | 3 |
//! |---|---|---|---|---|
//! | i = 0 | 1 | 2 | 1 | 4 |
//! | 1 | 2 | 4 | 8 | 16 |
//! | 2 | 1 | 8 | 16 | 32 |
//!
//! In the top row or the left column, a move turns coins that lie side by side. That is the game Ruler,
//! which has those values. From an inner coin, no move reaches 2^(i+j), because all the other coins that
//! it can turn are worth smaller powers of two. By induction, its moves do reach every smaller value:
//!
//! 1. From (1, 1), turning no other coin gives 0. Turning (0, 1) gives 2. Turning (0, 0) as well gives
//!    3, and turning (1, 0) on top of those gives 1.
//! 2. Any other inner coin has an inner neighbour above it or to its left, worth h = 2^(i+j−1). Turn
//!    that neighbour, and the coins of any of its own moves. That gives every value from h to 2h − 1.
//! 3. If both those neighbours are inner, turn the second as well. Their values cancel, which gives
//!    every value from 0 to h − 1.
//! 4. Otherwise i or j is 1. Say i = 1, and turn the top row from (0, 2) to (0, j). Each coin from
//!    (1, 2) to (1, j − 1) touches that row, so we may turn it or not as we wish. They are worth 8, 16,
//!    …, h, and so let us choose every bit of the result but the lowest three.
//! 5. The four coins at the top left choose those three bits. A connected set of them that includes
//!    (0, 1) touches (0, 2), and so may be turned too. The four sets of step 1 give 0, 2, 3 and 1.
//!    Adding (1, 1) to the last three of those gives 6, 7 and 5. The set (0, 1), (1, 1), (1, 0) gives 4.

use proconio::input;
use stone_games::judge::{self, Count};

fn main() {
    judge::counted_cases(|source, out| {
        input! { from &mut *source, height: Count, width: Count }
        // The bits of the XOR, which may be too many for an integer.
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
