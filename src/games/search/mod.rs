//! Games with no theorem: try every move.
//!
//! A position is won if some move leads to a lost one, and lost if none does. Each module here
//! applies that rule, or its like for scores, and solves no position twice.
//!
//! # Your own rules
//!
//! Write them once with [`rules`], and ask the [`Solver`] who wins, by how much, and with which move.
//! [`rules_within`] and [`rules_where`] take the same rules, and are faster if positions are indices.
//! If the game is given as a graph, see [`graphs`].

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
