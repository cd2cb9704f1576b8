//! [POJ 2311, Cutting Game](http://poj.org/problem?id=2311): a table of Grundy values.
//!
//! Each case is a width and a height, from 2 to 200, until the input ends.
//!
//! Whoever cuts off a strip of width 1 lets the opponent cut a single square from it. So only cuts
//! that leave both sides at least 2 wide count, and whoever has none left loses.

use stone_games::games::{search::table::Grid, sg::table};
use stone_games::judge;

const MAX: usize = 200;

fn main() {
    // A sheet is filed as (long side, short side), which halves the table.
    let sheets: Result<Grid<u8>, _> = table::pair_grundy(MAX + 1, MAX + 1, |long, short| {
        let cuts = |side: usize| 2..if short <= long { side / 2 + 1 } else { 0 };
        let turned = move |side: usize| (side.max(short), side.min(short));
        let across = cuts(long).map(move |at| [turned(at), turned(long - at)]);
        across.chain(cuts(short).map(move |at| [(long, at), (long, short - at)]))
    });
    judge::each_case(|source, out| {
        let [a, b] = [(); 2].map(|()| source.number_in(2..=MAX as u64) as usize);
        out.line(if sheets.as_ref()?[(a.max(b), a.min(b))] == 0 { "LOSE" } else { "WIN" })
    });
}
