//! [POJ 1704, Georgia and Bob](http://poj.org/problem?id=1704): staircase Nim.
//!
//! The number of cases comes first. Each is a count and that many squares, in any order.

use stone_games::games::{pairing::sliding, Outcome};
use stone_games::judge;

fn main() {
    judge::counted_cases(|source, out| {
        let count = source.count();
        out.line(match sliding::outcome(source.numbers(count))? {
            Outcome::Win => "Georgia will win",
            Outcome::Lose => "Bob will win",
        })
    });
}
