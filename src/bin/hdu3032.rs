//! [HDU 3032, Nim or not Nim?](https://acm.hdu.edu.cn/showproblem.php?pid=3032): Lasker's Nim.
//!
//! The number of cases comes first. Each is a count and that many heaps. Alice moves first.

use stone_games::games::{nim::lasker, Outcome};
use stone_games::judge;

fn main() {
    judge::counted_cases(|source, out| {
        let heaps = (0..source.count()).map(|_| source.number());
        out.line(match lasker::outcome(heaps) {
            Outcome::Win => "Alice",
            Outcome::Lose => "Bob",
        })
    });
}
