//! [POJ 2234, Matches Game](http://poj.org/problem?id=2234): plain Nim.
//!
//! Each case is a count and that many piles, until the input ends.

use stone_games::games::{nim, Outcome};
use stone_games::judge;

fn main() {
    judge::each_case(|source, out| {
        let count = source.count();
        out.line(match nim::outcome(source.numbers(count)) {
            Outcome::Win => "Yes",
            Outcome::Lose => "No",
        })
    });
}
