//! Exact solutions to two-player games from online judges.
//!
//! [`games`] holds the mathematics, and [`judge`] reads cases and writes answers.
//! Each program in `src/bin` joins the two for one problem.
//!
//! ```
//! use stone_games::games::{nim, Move, Outcome};
//!
//! assert_eq!(nim::outcome(&[3, 4, 5]), Outcome::Win);
//! assert_eq!(nim::winning_moves(&[3, 4, 5]), [Move { index: 0, to: 1 }]);
//! ```

#![forbid(unsafe_code)]
#![warn(missing_docs, missing_debug_implementations)]

pub mod games;
pub mod judge;

// These are AtCoder's versions. Use them from here, and your own crate needs no other dependency.
pub use itertools;
pub use proconio;

/// The code in the guide is compiled and run with the examples.
#[cfg(doctest)]
#[doc = include_str!("../docs/new-game.md")]
#[doc = include_str!("../README.md")]
struct Guides;
