//! [CSES 1729, Stick Game](https://cses.fi/problemset/task/1729): one heap, and a set of takes.
//!
//! The one case is the largest heap, a count and that many takes. The answer has a letter for each
//! heap from 1 on.

use proconio::input;
use stone_games::games::{bash::set, Outcome};
use stone_games::judge::{self, Count, Number};

fn main() {
    judge::one_case(|source, out| {
        input! { from source, largest: Count, count: Count, takes: [Number; count] }
        let outcomes = set::outcomes(&takes, largest + 1)?;
        let letter = |outcome: &Outcome| if *outcome == Outcome::Win { b'W' } else { b'L' };
        // Print the line in pieces, so that it is never all in memory.
        for heaps in outcomes[1..].chunks(1 << 14) {
            out.put(&String::from_utf8(heaps.iter().map(letter).collect())?);
            out.keep();
        }
        out.line("")
    });
}
