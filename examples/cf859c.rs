//! [Codeforces 859C, Pie Rules](https://codeforces.com/problemset/problem/859/C): a move that keeps
//! the turn.
//!
//! The one case is a count, and the sizes of that many slices. Whoever holds the token either takes
//! the next slice and hands the token over, or gives the slice away and keeps it. Bob starts.

use proconio::input;
use stone_games::games::search::{rules, Failure};

fn main() -> Result<(), Failure> {
    input! { count: usize, slices: [i64; count] }
    let mut game = rules(|next: usize, to| {
        if let Some(&slice) = slices.get(next) {
            to.gain(slice, next + 1);
            to.again().gain(-slice, next + 1);
        }
    });
    let total: i64 = slices.iter().sum();
    // The two shares add up to the total, and differ by Bob's lead.
    let bobs = (total + game.lead(0)?) / 2;
    println!("{} {bobs}", total - bobs);
    Ok(())
}
