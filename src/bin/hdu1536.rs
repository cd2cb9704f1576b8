//! [HDU 1536, S-Nim](https://acm.hdu.edu.cn/showproblem.php?pid=1536): a sum of subtraction
//! games.
//!
//! Each case is a set of takes and then positions to judge under it, until a set of size 0.

use stone_games::games::{sg::subtraction, Outcome};
use stone_games::judge;

fn main() {
    judge::each_case(|source, out| {
        let takes = source.count();
        if takes == 0 {
            return judge::END;
        }
        let mut game = subtraction::game(source.numbers(takes))?;
        for _ in 0..source.count() {
            let heaps = source.count();
            out.put(match game.outcome_of_heaps(source.numbers(heaps))? {
                Outcome::Win => "W",
                Outcome::Lose => "L",
            });
        }
        out.line("")
    });
}
