//! The search behind [`rules`](super::rules). Read it in this order:
//!
//! 1. [`questions`] has a file for each thing that one can ask, such as who wins. Each is a small
//!    type that works out a position's value from the values one move away.
//! 2. [`moves`] is what the user's rules talk to. It hands each move to the question at hand.
//! 3. [`memo`] is the memoised search, which finds the values one move away. It knows no question.
//! 4. It keeps them [`hashed`] or in an [`array`](mod@array), and [`store`] packs them for both.
//!    A hash map has a limit, towards which each position counts by its [`weight`].
//!
//! The [`solver`] holds the rules and a search for each question, and [`tables`] asks a question of
//! many positions at once.
//!
//! The stores need no `Debug`, since only the hidden items of `Bounds` show them.

#![allow(missing_debug_implementations)]

pub mod array;
pub mod failure;
pub mod hashed;
pub mod memo;
pub mod moves;
pub mod questions;
pub mod seen;
pub mod solver;
pub mod step;
pub mod store;
pub mod tables;
mod weight;
