//! Games with no theorem: try every move.

pub mod graph;
pub(super) mod memo;
pub mod misere;
