//! [HDU 3404, Switch lights](https://acm.hdu.edu.cn/showproblem.php?pid=3404):
//! Turning Turtles in two dimensions.
//!
//! The number of cases comes first. Each is a count and that many lit cells, numbered from 1 and
//! below 2³².

use stone_games::games::nim::{coins::Rule, tartan::Tartan};
use stone_games::games::Outcome;
use stone_games::judge;

fn main() {
    let game = Tartan::new(Rule::Turtles, Rule::Turtles);
    judge::counted_cases(|source, out| {
        let count = source.count();
        let mut place = || source.number_in(1..=u32::MAX.into()) as u32 - 1;
        let lit: Vec<(u32, u32)> = (0..count).map(|_| (place(), place())).collect();
        out.line(match game.outcome(&lit) {
            Outcome::Win => "Have a try, lxhgww.",
            Outcome::Lose => "Don't waste your time.",
        })
    });
}
