//! The search behind [`rules`](super::rules). Read it in this order:
//!
//! 1. [`memo`] is the memoised search. It keeps its values [`hashed`], or in an [`array`](mod@array).
//! 2. [`moves`] turns the values one move away into a position's own.
//! 3. [`solver`], [`steps`], [`draws`] and [`tables`] are the questions.

pub mod array;
mod draws;
pub mod failure;
pub mod hashed;
pub mod memo;
pub mod moves;
pub mod solver;
pub mod steps;
pub mod tables;
