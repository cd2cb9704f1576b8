//! [Luogu P2599, 取石子游戏 (Taking Stones)](https://www.luogu.com.cn/problem/P2599):
//! taking from the end piles of a row.
//!
//! The number of cases comes first. Each is a count of up to 20,000, and that many piles that are
//! not empty.
//!
//! For any stretch of piles, exactly one pile (perhaps of 0) on its left makes it lost. There are not
//! two, since the larger could move to the smaller. And there is one. If every left pile were won, each
//! would have to win by a move at the right end. There are only so many such moves, so two left piles
//! would win by the same one, and make the same stretch lost.
//!
//! Call that pile L, and the like pile on the right R. Now put a pile on each side. Rank the left
//! sizes 1, 2, 3, … leaving out L, and the right sizes leaving out R.
//! **The row is lost if the ends are (L, 0) or (0, R), or have the same rank.**
//!
//! 1. With one end empty, that is what L and R mean.
//! 2. From equal ranks, emptying an end leaves a row that is won, as the other end is not L or R.
//!    Shrinking an end to L or R loses too: the opponent empties the other.
//! 3. Any other move lowers one rank, and the opponent lowers the other to match.
//!
//! So the L and R of a stretch follow from those of the stretches one pile shorter. A single pile of
//! 2 has L = R = 2. Both sides then rank 1, 3, 4, …, so the row 3, 2, 3 is lost.

use stone_games::judge;

fn main() {
    judge::counted_cases(|source, out| {
        let count = source.number_in(1..=20_000);
        let piles: Vec<u64> = (0..count).map(|_| source.number_in(1..=u64::MAX)).collect();
        out.line(if piles[0] == losing_on_the_left(&piles[1..]) { "0" } else { "1" })
    });
}

fn losing_on_the_left(piles: &[u64]) -> u64 {
    // For the stretch of the current length that starts at each pile.
    let (mut left, mut right) = (piles.to_vec(), piles.to_vec());
    for length in 1..piles.len() {
        for start in 0..piles.len() - length {
            left[start] = balance(left[start], right[start], piles[start + length]);
            right[start] = balance(right[start + 1], left[start + 1], piles[start]);
        }
    }
    *left.first().unwrap_or(&0)
}

/// The losing pile on the near side of a stretch that has `pile` on its far side, given the losing
/// piles on the `near` and `far` sides of the stretch alone.
fn balance(near: u64, far: u64, pile: u64) -> u64 {
    match pile {
        _ if pile == far => 0,
        _ if far < pile && pile <= near => pile - 1,
        _ if near <= pile && pile < far => pile + 1,
        _ => pile,
    }
}
