//! [AtCoder DP L, Deque](https://atcoder.jp/contests/dp/tasks/dp_l): a game for points.
//!
//! The one case is a count of up to 3,000, and that many numbers. A move takes the first or the last
//! into the mover's score. A position is the stretch `left..right` that remains, and the answer is how
//! far the first player ends up ahead.

use proconio::input;
use stone_games::games::search::{rules_where, Failure};

fn main() -> Result<(), Failure> {
    input! { count: usize, cards: [i64; count] }
    let is_stretch = |(left, right)| left <= right;
    let mut game = rules_where((count + 1, count + 1), is_stretch, |(left, right), to| {
        if left < right {
            to.gain(cards[left], (left + 1, right));
            to.gain(cards[right - 1], (left, right - 1));
        }
    });
    println!("{}", game.lead((0, count))?);
    Ok(())
}
