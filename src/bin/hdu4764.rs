//! [HDU 4764, Stone](https://acm.hdu.edu.cn/showproblem.php?pid=4764): Bash's game, where
//! reaching the target loses.
//!
//! Each case is the target and the largest step, until `0 0`. Tang moves first.
//! `hdu4674` is this program too, under a number with two digits swapped.
//!
//! The players write rising numbers, each 1 to k above the last, starting from 0. Whoever writes N or
//! more loses, so nobody passes N − 1 by choice. The distance left to N − 1 is thus a heap, from which
//! a move takes 1 to k. Whoever faces the empty heap must reach N, and loses. That is Bash's game, so
//! Tang loses exactly when N − 1 is a multiple of k + 1.

use proconio::input;
use stone_games::games::bash::Bash;
use stone_games::judge::{self, Number};

pub fn main() {
    judge::each_case(|source, out| {
        input! { from source, target: Number, max_step: Number }
        if (target, max_step) == (0, 0) {
            return judge::END;
        }
        out.line(match Bash::new(max_step)?.step_to_avoid(target)? {
            Some(_) => "Tang",
            None => "Jiang",
        })
    });
}
