//! [AtCoder ABC209 E, Shiritori](https://atcoder.jp/contests/abc209/tasks/abc209_e): draws.
//!
//! The one case is a count, and that many words. A word must start with the last three letters of the
//! word before, so those letters are the position. For each word, the answer is who wins if Takahashi
//! opens with it, so that Aoki is to move.

use proconio::{input, marker::Bytes};
use std::collections::HashMap;
use stone_games::games::search::{rules, Failure};
use stone_games::games::Outcome;

fn main() -> Result<(), Failure> {
    input! { count: usize, words: [Bytes; count] }
    let three = |letters: &[u8]| [letters[0], letters[1], letters[2]];
    let mut ends: HashMap<[u8; 3], Vec<[u8; 3]>> = HashMap::new();
    for word in &words {
        ends.entry(three(word)).or_default().push(three(&word[word.len() - 3..]));
    }
    let mut game = rules(|start, to| {
        for &end in ends.get(&start).into_iter().flatten() {
            to.go(end);
        }
    });
    // Printing so many lines one by one would be slow.
    let mut answers = String::new();
    for word in &words {
        answers += match game.outcome_or_draw(three(&word[word.len() - 3..]))? {
            Some(Outcome::Lose) => "Takahashi\n",
            Some(Outcome::Win) => "Aoki\n",
            None => "Draw\n",
        };
    }
    print!("{answers}");
    Ok(())
}
