//! [POJ 2311, Cutting Game](http://poj.org/problem?id=2311): a table of Grundy values.
//!
//! Each case is a width and a height, from 2 to 200, until the input ends.
//!
//! Whoever cuts off a strip of width 1 lets the opponent cut a single square from it. So only cuts
//! that leave both sides at least 2 wide count, and whoever has none left loses.

use stone_games::games::sg::table;
use stone_games::judge;

const MAX: usize = 200;

/// A sheet is filed by its long side and then its short one, which halves the work.
fn sheet(a: usize, b: usize) -> usize {
    (a * 256 + b).max(b * 256 + a)
}

fn main() {
    let values: Result<Vec<u8>, _> = table::grundy(sheet(MAX, MAX) + 1, |whole| {
        let (long, short) = (whole / 256, whole % 256);
        let cuts = |side: usize| 2..if short <= long { side / 2 + 1 } else { 0 };
        let across = cuts(long).map(move |at| [sheet(at, short), sheet(long - at, short)]);
        across.chain(cuts(short).map(move |at| [long * 256 + at, whole - at]))
    });
    judge::each_case(|source, out| {
        let [a, b] = [(); 2].map(|()| source.number_in(2..=MAX as u64) as usize);
        out.line(if values.as_ref()?[sheet(a, b)] == 0 { "LOSE" } else { "WIN" })
    });
}
