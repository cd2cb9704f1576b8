//! [HDU 1536, S-Nim](https://acm.hdu.edu.cn/showproblem.php?pid=1536): a sum of subtraction
//! games.
//!
//! Each case is a set of takes and then positions to judge under it, until a set of size 0.

use proconio::input;
use stone_games::games::{subtraction, Outcome};
use stone_games::judge::{self, Count};

fn main() {
    judge::each_case(|source, out| {
        input! { from &mut *source, takes: Count }
        if takes == 0 {
            return judge::END;
        }
        let mut game = subtraction::game(source.numbers(takes))?;
        input! { from &mut *source, positions: Count }
        for _ in 0..positions {
            input! { from &mut *source, heaps: Count }
            out.put(match game.outcome_of_heaps(source.numbers(heaps))? {
                Outcome::Win => "W",
                Outcome::Lose => "L",
            });
        }
        out.line("")
    });
}
