//! [AtCoder ABC212 H, Nim Counting](https://atcoder.jp/contests/abc212/tasks/abc212_h):
//! rows of Nim heaps, counted by their nim-sum.
//!
//! The one case is a number N, a count and that many sizes below 2¹⁶. A row has 1 to N heaps, each of
//! one of those sizes. The answer is how many rows the first player wins, modulo 998244353.

use proconio::input;
use stone_games::games::nim::counting;
use stone_games::judge::{self, Count, Number};

const MODULUS: u32 = 998_244_353;

fn main() {
    judge::one_case(|source, out| {
        input! { from &mut *source, heaps: Number, count: Count }
        let sizes: Vec<u64> = (0..count).map(|_| source.number_in(0..=65_535)).collect();
        let rows = counting::by_nim_sum(&sizes, 1..=heaps, MODULUS)?;
        out.number(rows[1..].iter().sum::<u64>() % u64::from(MODULUS))
    });
}
