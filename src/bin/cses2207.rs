//! [CSES 2207, Grundy's Game](https://cses.fi/problemset/task/2207):
//! a table, and a computed fact.
//!
//! The number of cases comes first. Each is a heap of up to 10⁶ on the judge. Heaps up to 10⁷ are
//! answered too, but the table then takes over 15 seconds.

use proconio::input;
use std::ops::RangeInclusive;
use stone_games::games::{sg::unequal::Table, Outcome};
use stone_games::judge::{self, Number};

/// No heap here is lost. No theorem says so: a test of this program computes them all.
const ALL_WON: RangeInclusive<u64> = 1223..=1_000_000;

fn main() {
    let mut table = Table::default();
    judge::counted_cases(|source, out| {
        input! { from source, heap: Number }
        let won = ALL_WON.contains(&heap) || table.outcome(heap)? == Outcome::Win;
        out.line(if won { "first" } else { "second" })
    });
}
