//! [CSES 1097, Removal Game](https://cses.fi/problemset/task/1097):
//! taking from the ends of a list.
//!
//! The one case is a count and that many numbers, which fit in `i64`. The answer is the first
//! player's total.

use proconio::input;
use stone_games::games::search::ends;
use stone_games::judge::{self, Count};

fn main() {
    judge::one_case(|source, out| {
        input! { from source, count: Count, numbers: [i64; count] }
        let both: i128 = numbers.iter().map(|&number| i128::from(number)).sum();
        out.line((both + ends::lead(&numbers)) / 2)
    });
}
