//! [Luogu P4279, 小约翰的游戏 (Little John's Game)](https://www.luogu.com.cn/problem/P4279):
//! misère Nim.
//!
//! The number of cases comes first. Each is a count and that many heaps. John moves first.

use stone_games::games::{nim, Outcome};
use stone_games::judge;

fn main() {
    judge::counted_cases(|source, out| {
        let count = source.count();
        out.line(match nim::misere_outcome(source.numbers(count)) {
            Outcome::Win => "John",
            Outcome::Lose => "Brother",
        })
    });
}
