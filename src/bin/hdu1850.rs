//! [HDU 1850, Being a Good Boy in Spring Festival](https://acm.hdu.edu.cn/showproblem.php?pid=1850):
//! Nim's winning moves, counted.
//!
//! Each case is a count and that many heaps, until a count of 0.

use stone_games::games::nim;
use stone_games::judge;

fn main() {
    judge::each_case(|source, out| {
        let count = source.count();
        if count == 0 {
            return judge::END;
        }
        out.number(nim::winning_moves(source.numbers(count)).len() as u64)
    });
}
