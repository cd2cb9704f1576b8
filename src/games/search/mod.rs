//! Games with no theorem: try every move.
//!
//! A position is won if some move leads to a lost one, and lost if none does. Each module here
//! applies that rule, or a similar one for scores, and solves no position twice.
//!
//! # Your own rules
//!
//! Write them once with [`rules`], and ask the [`Solver`] who wins, by how much, and with which move.
//! [`rules_within`] and [`rules_where`] take the same rules, and are faster if positions are indices.
//! If the game is given as a graph, see [`graphs`].
//!
//! # Games for points
//!
//! The *lead* of a position is the mover's points less the opponent's, from there on. After a move the
//! players swap roles, so the lead that is left belongs to the opponent. **A move is worth its points
//! less the lead that it leaves, and a position's lead is that of its best move.**
//!
//! Say a move takes the first or last of the cards 4, 5, 1. Taking 4 leaves 5, 1, where the opponent
//! leads by 5 − 1 = 4, so that move is worth 0. Taking 1 leaves 4, 5, where the opponent leads by 1, so
//! that is worth 0 too. The lead is 0.
//!
//! To read the search itself, start at `src/games/search/engine/mod.rs`.

mod chart;
pub mod ends;
pub(super) mod engine;
pub mod graphs;

pub use self::chart::{lists, pairs, wide_lists, Chart, Coordinates};
pub use self::engine::array::{rules_where, rules_within, Region};
pub use self::engine::failure::Failure;
pub use self::engine::hashed::Unbounded;
pub use self::engine::memo::Bounds;
pub use self::engine::moves::{Again, Moves};
pub use self::engine::solver::{rules, Solver};
pub use self::engine::step::Step;
