//! Games with no theorem: try every move.
//!
//! A position is won if some move leads to a lost one, and lost if none does. Each module here
//! applies that rule, or its like for scores, and looks at no position twice.

pub(super) mod adjacency;
pub mod ends;
pub mod graph;
pub(super) mod memo;
pub mod misere;
pub mod normal;
pub mod race;
pub mod score;
pub mod table;
pub mod tree;
pub mod weighted;
