//! [Luogu P4301, 新Nim游戏 (New Nim)](https://www.luogu.com.cn/problem/P4301): the heaviest XOR basis.
//!
//! The one case is a count and that many heaps, none empty. Each player first removes any whole
//! heaps, but not all, and then Nim is played. The answer is the fewest stones that the first player
//! must remove to be sure of winning.
//!
//! The second player wins if some of the heaps that are left have the nim-sum 0, by removing all the
//! others. So the first player must leave heaps of which no choice has the nim-sum 0, and wants them
//! to hold the most stones. **Go from the largest heap down, and keep each that is not an XOR of
//! heaps kept before.**
//!
//! To see that this is best, sort any other safe set from the largest heap down too. Suppose that its
//! i-th heap is larger than ours, or that we have no i-th heap. Then we met each of its first i heaps
//! while we had kept at most i − 1, so each is an XOR of our first i − 1. Those have only 2^(i−1)
//! different XORs. So two of the 2^i choices among its i heaps have the same nim-sum, and the heaps that
//! are in just one of the two have the nim-sum 0. That set was not safe after all.

use stone_games::games::nim::basis::Basis;
use stone_games::judge::{self, MAX_COUNT};

fn main() {
    judge::one_case(|source, out| {
        let count = source.number_in(1..=MAX_COUNT as u64);
        let mut heaps: Vec<u64> = (0..count).map(|_| source.number_in(1..=u64::MAX)).collect();
        heaps.sort_unstable();
        let mut kept = Basis::default();
        let mut removed: u128 = 0;
        for &heap in heaps.iter().rev() {
            if !kept.insert(heap) {
                removed += u128::from(heap);
            }
        }
        out.line(removed)
    });
}
