//! [Luogu P2599, 取石子游戏 (Taking Stones)](https://www.luogu.com.cn/problem/P2599):
//! taking from the end piles of a row.
//!
//! The number of cases comes first. Each is a count of up to 20,000, and that many piles that are
//! not empty. A move takes any stones from the first or the last pile that is left.
//!
//! Take a stretch S of piles, and put a pile of x ≥ 0 stones on its left. Exactly one x
//! makes that row lost:
//!
//! - There are not two, because from the larger x one could move to the smaller.
//! - There is one. Otherwise every x is won, and by a move at the right end, as a move on the left only
//!   gives another x. There are endlessly many x, but only so many moves at the right end. So two x
//!   would win by the same move, and make the same stretch lost. We have just ruled that out.
//!
//! Call that size L, and let R be the size that does the same on the right of S. Now put a pile on each
//! side. List the sizes 1, 2, 3, … of the left pile without L, and those of the right pile without R. A
//! size's *rank* is its place in its list: if L = 2, the left sizes 1, 3, 4 have the ranks 1, 2, 3.
//!
//! **The row is lost exactly when the two piles are (L, 0) or (0, R), or have the same rank.**
//!
//! 1. If one pile is empty, that is what L and R mean.
//! 2. From equal ranks, emptying one pile loses, because the other is not its side's L or R. Shrinking a
//!    pile to its side's L or R loses too: the opponent empties the other.
//! 3. Any other move lowers one rank, and the opponent lowers the other to match.
//! 4. So each right pile has a left pile that makes the row lost, and there is never a second.
//!
//! This gives the L and R of a stretch from those of the stretches that are one pile shorter. The whole
//! row is lost if its first pile is the L of the rest.
//!
//! # An example
//!
//! Two equal piles are lost, so the single pile 2 has L = R = 2. On both sides, the sizes 1, 3, 4, …
//! then have the ranks 1, 2, 3, …. So the row 3, 2, 3 is lost, and the stretch 2, 3 has L = 3.

use stone_games::judge;

fn main() {
    judge::counted_cases(|source, out| {
        let count = source.number_in(1..=20_000);
        let piles: Vec<u64> = (0..count).map(|_| source.number_in(1..=u64::MAX)).collect();
        out.line(if piles[0] == losing_on_the_left(&piles[1..]) { "0" } else { "1" })
    });
}

/// The L of the stretch `piles`.
fn losing_on_the_left(piles: &[u64]) -> u64 {
    // The L and R of the stretch that starts at each pile. Each round makes the stretches one longer.
    let mut left = piles.to_vec();
    let mut right = piles.to_vec();
    for length in 1..piles.len() {
        for start in 0..piles.len() - length {
            left[start] = balance(left[start], right[start], piles[start + length]);
            right[start] = balance(right[start + 1], left[start + 1], piles[start]);
        }
    }
    *left.first().unwrap_or(&0)
}

/// Put `pile` on one side of a stretch, the *far* side. This gives the pile on the *near* side that
/// makes the row lost. `near` and `far` are the stretch's own L and R, each named by its side.
fn balance(near: u64, far: u64, pile: u64) -> u64 {
    // Equal sizes have equal ranks, unless just one of the two lists has skipped a size by then.
    if pile == far {
        0
    } else if far < pile && pile <= near {
        pile - 1
    } else if near <= pile && pile < far {
        pile + 1
    } else {
        pile
    }
}
