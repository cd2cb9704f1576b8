//! [CSES 2208, Another Game](https://cses.fi/problemset/task/2208): parity.
//!
//! The number of cases comes first. Each is a count and that many heaps. A move takes one coin from
//! each of some heaps.
//!
//! **A position is lost exactly when all heaps are even.** Play ends with all heaps at 0, which is even.
//! If all are even, every move makes some heap odd. If some are odd, taking from just those makes all
//! even again.

use proconio::input;
use stone_games::judge::{self, Count, Number};

fn main() {
    judge::counted_cases(|source, out| {
        input! { from source, count: Count, heaps: [Number; count] }
        let any_odd = heaps.iter().any(|heap| heap % 2 == 1);
        out.line(if any_odd { "first" } else { "second" })
    });
}
