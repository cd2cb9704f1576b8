//! Writes a rule in words, and as a Rust function.

pub mod code;
pub mod formula;
pub mod function;
pub mod sums;
pub mod words;
