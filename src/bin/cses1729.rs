//! [CSES 1729, Stick Game](https://cses.fi/problemset/task/1729): one heap, and a set of takes.
//!
//! The one case is the largest heap, a count and that many takes. The answer has a letter for each
//! heap from 1 on.

use stone_games::games::{bash::set, Outcome};
use stone_games::judge;

fn main() {
    judge::one_case(|source, out| {
        let (largest, count) = (source.count(), source.count());
        let outcomes = set::outcomes(source.numbers(count), largest + 1)?;
        let letter = |outcome: &Outcome| if *outcome == Outcome::Win { b'W' } else { b'L' };
        for heaps in outcomes[1..].chunks(1 << 14) {
            out.put(&String::from_utf8(heaps.iter().map(letter).collect())?);
            out.keep();
        }
        out.line("")
    });
}
