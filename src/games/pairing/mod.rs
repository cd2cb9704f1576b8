//! Games won by pairing: group the position into pairs, and answer each move within its pair.

pub mod calendar;
pub mod geography;
pub mod northcott;
pub mod piles;
pub mod sliding;
pub mod staircase;
pub mod tree;
