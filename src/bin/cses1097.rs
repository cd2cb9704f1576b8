//! [CSES 1097, Removal Game](https://cses.fi/problemset/task/1097):
//! taking from the ends of a list.
//!
//! The one case is a count and that many numbers, which fit in `i64`. The answer is the first
//! player's total.

use stone_games::games::search::ends;
use stone_games::judge;

fn main() {
    judge::one_case(|source, out| {
        let mut numbers: Vec<i64> = Vec::new();
        for _ in 0..source.count() {
            numbers.push(source.word().parse().or(Err("expected a value of type i64"))?);
        }
        // The two totals add up to `both`, and differ by the lead.
        let both: i128 = numbers.iter().map(|&number| i128::from(number)).sum();
        out.line((both + ends::lead(&numbers)) / 2)
    });
}
