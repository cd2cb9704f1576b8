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
#![warn(missing_docs)]

pub mod games;
pub mod judge;
