//! [HDU 3537, Daizhenyang's Coin](https://acm.hdu.edu.cn/showproblem.php?pid=3537): Mock Turtles.
//!
//! Each case is a count and that many heads, below 2³², until the input ends. A head that is listed
//! twice counts once. `Yes` means that the first player loses.

use stone_games::games::{nim::coins::Rule, Outcome};
use stone_games::judge;

fn main() {
    judge::each_case(|source, out| {
        let mut heads: Vec<u32> =
            (0..source.count()).map(|_| source.number_in(0..=u32::MAX.into()) as u32).collect();
        heads.sort_unstable();
        heads.dedup();
        out.line(match Rule::MockTurtles.outcome(&heads) {
            Outcome::Win => "No",
            Outcome::Lose => "Yes",
        })
    });
}
