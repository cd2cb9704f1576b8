//! [POJ 1740, A New Stone Game](http://poj.org/problem?id=1740): piles that pair off lose.
//!
//! Each case is a count and that many piles, until a count of 0.

use stone_games::games::{pairing::piles, Outcome};
use stone_games::judge;

fn main() {
    judge::each_case(|source, out| {
        let count = source.count();
        if count == 0 {
            return judge::END;
        }
        out.line(match piles::outcome(source.numbers(count)) {
            Outcome::Win => "1",
            Outcome::Lose => "0",
        })
    });
}
