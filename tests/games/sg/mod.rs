//! Grundy values.

mod heap_games;
mod rules;
