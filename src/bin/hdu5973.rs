//! [HDU 5973, Game of Taking Stones](https://acm.hdu.edu.cn/showproblem.php?pid=5973):
//! Wythoff's game on heaps of 100 digits.
//!
//! Each case is two heaps of up to 10,000 digits, until the input ends.

use stone_games::games::wythoff::huge::{self, Natural};
use stone_games::games::Outcome;
use stone_games::judge;

fn main() {
    judge::each_case(|source, out| {
        let a = Natural::parse(source.word())?;
        let b = Natural::parse(source.word())?;
        out.line(match huge::outcome(&a, &b) {
            Outcome::Win => "1",
            Outcome::Lose => "0",
        })
    });
}
