//! [HDU 2516, 取石子游戏 (Taking Stones)](https://acm.hdu.edu.cn/showproblem.php?pid=2516):
//! Fibonacci Nim.
//!
//! Each case is a heap, until a 0.

use stone_games::games::bash::k_times::KTimes;
use stone_games::judge;

fn main() {
    let mut fibonacci = KTimes::fibonacci();
    judge::each_case(|source, out| {
        let heap = source.number();
        if heap == 0 {
            return judge::END;
        }
        out.line(match fibonacci.opening(heap)? {
            Some(_) => "First win",
            None => "Second win",
        })
    });
}
