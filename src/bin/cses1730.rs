//! [CSES 1730, Nim Game I](https://cses.fi/problemset/task/1730): plain Nim.
//!
//! The number of cases comes first. Each is a count and that many heaps.

use stone_games::games::{nim, Outcome};
use stone_games::judge;

fn main() {
    judge::counted_cases(|source, out| {
        let count = source.count();
        out.line(match nim::outcome(source.numbers(count)) {
            Outcome::Win => "first",
            Outcome::Lose => "second",
        })
    });
}
