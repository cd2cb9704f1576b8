//! [Luogu P3185, 分裂游戏 (Splitting Game)](https://www.luogu.com.cn/problem/P3185):
//! each bean is a game of its own.
//!
//! The number of cases comes first. Each is a count of up to 500, and the beans in that many
//! bottles. The answer is the least winning move, and how many there are.
//!
//! A move picks bottles i < j ≤ k, takes a bean from i, and adds one each to j and k. Think of that as
//! splitting one bean into two. Beans do not affect each other, so the game is a sum of its beans, and
//! a bean's Grundy value depends only on its distance from the last bottle. Two beans in one bottle have
//! equal values, which cancel in the XOR. So only the bottles with an odd number count.

use proconio::input;
use stone_games::games::search::rules_within;
use stone_games::judge::{self, Number};

fn main() {
    judge::counted_cases(|source, out| {
        let count = source.number_in(0..=500) as usize;
        input! { from source, beans: [Number; count] }
        let mut bean = rules_within(count, |distance, to| {
            for j in 0..distance {
                for k in 0..j + 1 {
                    to.split([j, k]);
                }
            }
        });
        let mut values: Vec<u64> =
            (0..count).map(|at| bean.grundy(at)).collect::<Result<_, _>>()?;
        // From now on, the index is the bottle and not its distance from the last.
        values.reverse();
        let sum = (0..count).filter(|&i| beans[i] % 2 == 1).fold(0, |sum, i| sum ^ values[i]);

        let pairs = |i: usize| (i + 1..count).flat_map(move |j| (j..count).map(move |k| [i, j, k]));
        let moves = (0..count).filter(|&i| beans[i] > 0).flat_map(pairs);
        let mut winning = moves.filter(|&[i, j, k]| values[i] ^ values[j] ^ values[k] == sum);
        let Some(least) = winning.next() else { return out.line("-1 -1 -1\n0") };
        out.spaced(least.map(|bottle| bottle as u64))?;
        out.number(1 + winning.count() as u64)
    });
}
