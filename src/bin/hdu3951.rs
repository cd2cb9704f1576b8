//! [HDU 3951, Coin Game](https://acm.hdu.edu.cn/showproblem.php?pid=3951): coins in a ring.
//!
//! The number of cases comes first. Each is the coins and the largest take.

use stone_games::games::{symmetric::ring, Outcome};
use stone_games::judge;

fn main() {
    let mut case: u64 = 0;
    judge::counted_cases(|source, out| {
        case += 1;
        write!(out, "Case {case}: ")?;
        out.line(match ring::outcome(source.number(), source.number())? {
            Outcome::Win => "first",
            Outcome::Lose => "second",
        })
    });
}
