//! Games won by pairing: group the position into pairs, and answer each move within its pair.
//!
//! Whoever always has an answer is never the one who cannot move. So if play must end, that player wins.
//! A small game shows the idea.
//!
//! # Finding the rule
//!
//! A token starts in a corner of a board of m × n squares. A move takes it one square up, down, left or
//! right, to a square where it has never been. Whoever cannot move loses. Try the small boards. Here L
//! means that the first player loses, and W that the first player wins.
//!
//! | m \ n | 1 | 2 | 3 | 4 |
//! |---|---|---|---|---|
//! | 1 | **L** | W | **L** | W |
//! | 2 | W | W | W | W |
//! | 3 | **L** | W | **L** | W |
//! | 4 | W | W | W | W |
//!
//! Which of these boards can be covered with dominoes?
//!
//! # The rule and its proof
//!
//! **The first player loses exactly when m · n is odd.**
//!
//! 1. If m · n is even, cover the board with dominoes. The first player always moves to the other half
//!    of the token's domino. That uses the domino up, so the opponent must enter a new one, whose other
//!    half is free in turn. So the first player always has a move.
//! 2. If m · n is odd, cover all but the starting corner: the rest of its row has an even length, and
//!    the other rows are even in number. Now the first player must enter each new domino, and the second
//!    always has a move.
//!
//! # A game played out
//!
//! On the 3 × 3 board, the token starts at `*`, and two equal letters are a domino.
//!
//! ```text
//! * a a
//! b c d
//! b c d
//! ```
//!
//! The first player steps down to `b`, and the second goes on to the other `b`. The first must step right
//! to `c`, and the second goes up to the centre. If the first now enters `d`, the second goes down to the
//! other `d`, and the token is stuck.
//!
//! This program checks the table by trying every move. You can skip it until you have read about
//! [`search`](crate::games::search).
//!
//! ```
//! use stone_games::games::search::{pairs, rules};
//!
//! for (m, n) in pairs(1..=4, 1..=4) {
//!     // A position is the path so far.
//!     let mut game = rules(|path: Vec<(i32, i32)>, to| {
//!         let (x, y) = path[path.len() - 1];
//!         for next in [(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)] {
//!             if (0..m).contains(&next.0) && (0..n).contains(&next.1) && !path.contains(&next) {
//!                 to.go([&path[..], &[next]].concat());
//!             }
//!         }
//!     });
//!     assert_eq!(game.outcome(vec![(0, 0)]).unwrap().is_win(), m * n % 2 == 0);
//! }
//! ```
//!
//! # Exercises
//!
//! 1. Who wins on the 3 × 3 board if the token starts in the centre?
//! 2. Who wins on a chessboard, if the token may start on any square that the second player chooses?
//!
//! Answers: (1) The second player, since four dominoes cover the ring around the centre. (2) The first
//! player. Dominoes cover the whole board, wherever the token stands.
//!
//! # What to pair
//!
//! The hard part is to see what the pairs are. Read these three next, in this order:
//!
//! | Page | What is paired |
//! |---|---|
//! | [`piles`] | piles of equal size |
//! | [`northcott`] | the two pieces in each row |
//! | [`sliding`] | neighbouring pieces, counted from the right |
//!
//! The other pages are further reading. One of them, [`geography`], is the token's game on a graph.

pub mod calendar;
pub mod geography;
pub mod northcott;
pub mod piles;
pub mod sliding;
pub mod staircase;
pub mod tree;
