//! [POJ 2311, Cutting Game](http://poj.org/problem?id=2311): a table of Grundy values.
//!
//! Each case is a width and a height, from 2 to 200, until the input ends. A move cuts one sheet in two
//! along a line of its grid, and whoever cuts out a single square wins.
//!
//! Whoever cuts off a strip of width 1 lets the opponent cut a single square from it. So only cuts
//! that leave both sides at least 2 wide count, and whoever has none left loses. That is normal play:
//! a cut is worth the XOR of its two sheets' values, and a sheet is worth the mex of its cuts.

use stone_games::judge;

const MAX: usize = 200;

fn main() {
    let values = grundy_values();
    judge::each_case(|source, out| {
        let width = source.number_in(2..=MAX as u64) as usize;
        let height = source.number_in(2..=MAX as u64) as usize;
        out.line(if values[width][height] == 0 { "LOSE" } else { "WIN" })
    });
}

/// The values by width and height. Not counting mirror images, a sheet has under 200 cuts. So its
/// value fits in a byte.
fn grundy_values() -> Vec<[u8; MAX + 1]> {
    let mut values = vec![[0; MAX + 1]; MAX + 1];
    // Swapping width and height keeps the value, so half of the table gives the rest.
    for long in 2..=MAX {
        for short in 2..=long {
            let mut seen = [false; 256];
            for (cut, kept) in [(long, short), (short, long)] {
                let sheets = &values[kept];
                for at in 2..cut / 2 + 1 {
                    seen[usize::from(sheets[at] ^ sheets[cut - at])] = true;
                }
            }
            let mex = seen.iter().take_while(|&&seen| seen).count() as u8;
            values[long][short] = mex;
            values[short][long] = mex;
        }
    }
    values
}
