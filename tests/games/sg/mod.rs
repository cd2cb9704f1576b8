//! Grundy values.

mod graphs;
mod guess;
mod heap_games;
mod rules;
mod sums;
