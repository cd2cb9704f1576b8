//! [HDU 2177, 取(2堆)石子游戏 (Taking Stones from Two Heaps)](https://acm.hdu.edu.cn/showproblem.php?pid=2177):
//! Wythoff's game, with its moves.
//!
//! Each case is two heaps, until `0 0`. A win is followed by each pair that a winning move leaves.
//! The move from both heaps comes first. The statement does not order the other two; here the move
//! from the smaller heap comes next.

use proconio::input;
use stone_games::games::wythoff;
use stone_games::judge::{self, Number};

fn main() {
    judge::each_case(|source, out| {
        input! { from source, a: Number, b: Number }
        let (small, large) = (a.min(b), a.max(b));
        if large == 0 {
            return judge::END;
        }
        // The list is ascending, so a move from the smaller heap comes before one from the larger.
        // Only the move from both heaps has to be brought to the front.
        let mut moves = wythoff::winning_moves(small, large);
        if let Some(both) = moves.iter().position(|&(x, y)| x < small && y < large) {
            moves.swap(0, both);
        }
        out.line(if moves.is_empty() { "0" } else { "1" })?;
        for (at, &(x, y)) in moves.iter().enumerate() {
            // Two moves may leave the same heaps in opposite order. Print those once.
            if !moves[..at].contains(&(y, x)) {
                out.spaced([x.min(y), x.max(y)])?;
            }
        }
        Ok(())
    });
}
