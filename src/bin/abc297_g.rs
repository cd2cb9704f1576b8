//! [AtCoder ABC297 G, Constrained Nim 2](https://atcoder.jp/contests/abc297/tasks/abc297_g):
//! taking L to R.
//!
//! The one case is a count, L, R and that many heaps. The format is taken from published solutions.

use proconio::input;
use stone_games::games::{bash::range::Takes, sg::sum::Many, Outcome};
use stone_games::judge::{self, Count, Number};

fn main() {
    judge::one_case(|source, out| {
        input! { from source, count: Count, min: Number, max: Number, heaps: [Number; count] }
        out.line(match Many(Takes::new(min, max)?).outcome_of(&heaps)? {
            Outcome::Win => "First",
            Outcome::Lose => "Second",
        })
    });
}
