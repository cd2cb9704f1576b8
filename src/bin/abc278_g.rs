//! [AtCoder ABC278 G, Generalized Subtraction Game](https://atcoder.jp/contests/abc278/tasks/abc278_g):
//! mirroring in a row, played against the judge.
//!
//! The judge sends N, L and R. We choose a side, and the two exchange moves, each a first card and
//! a length, until the judge sends `0 0` or `-1 -1`.

use stone_games::games::symmetric::row::{Cut, Player};
use stone_games::games::Outcome;
use stone_games::judge;

fn main() {
    judge::interactive(|source, out| {
        let cards = source.number();
        let min = source.number();
        let max = source.number();
        let mut player = Player::new(cards, min, max)?;
        let mut our_turn = player.outcome() == Outcome::Win;
        out.line(if our_turn { "First" } else { "Second" })?;
        loop {
            if our_turn {
                let cut = player.choose().ok_or("no winning move is left")?;
                out.spaced([cut.start + 1, cut.length])?;
            } else {
                let mut hear =
                    || source.word().parse::<i64>().or(Err("expected a value of type i64"));
                match (hear()?, hear()?) {
                    (0, 0) | (-1, -1) => return judge::END,
                    (card @ 1.., length @ 1..) => {
                        player.hear(Cut { start: card as u64 - 1, length: length as u64 })?
                    }
                    _ => return Err("that move is not legal".into()),
                }
            }
            our_turn = !our_turn;
        }
    });
}
