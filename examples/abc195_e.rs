//! [AtCoder ABC195 E, Lucky 7 Battle](https://atcoder.jp/contests/abc195/tasks/abc195_e): the input
//! fixes who moves.
//!
//! The one case is a number of rounds, a digit for each, and an `A` or a `T` for who moves in each.
//! The mover appends that digit or a 0 to a number, which Takahashi wants to be a multiple of 7. A
//! position is the round, and the number so far modulo 7. After the last round, we count it as
//! Takahashi's turn, so that `win` and `lose` there speak of him.

use proconio::{input, marker::Bytes};
use stone_games::games::search::{rules_where, Failure};

fn main() -> Result<(), Failure> {
    input! { rounds: usize, digits: Bytes, movers: Bytes }
    let is_aoki = |round: usize| movers.get(round) == Some(&b'A');
    let anywhere = |_| true;
    let mut game = rules_where((rounds + 1, 7), anywhere, |(round, rest), to| {
        if round == rounds {
            return if rest == 0 { to.win() } else { to.lose() };
        }
        let moves_again = is_aoki(round) == is_aoki(round + 1);
        let digit = usize::from(digits[round] - b'0');
        to.again_if(moves_again).go((round + 1, 10 * rest % 7));
        to.again_if(moves_again).go((round + 1, (10 * rest + digit) % 7));
    });
    let aoki_wins = game.outcome((0, 0))?.is_win() == is_aoki(0);
    println!("{}", if aoki_wins { "Aoki" } else { "Takahashi" });
    Ok(())
}
