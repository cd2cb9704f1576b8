//! The parts of `cargo paste`. This is a library only so that its two binaries, and the tests, can
//! reach them.

#![forbid(unsafe_code)]

pub mod c;
pub mod cases;
pub mod check;
pub mod command;
pub mod judges;
mod output;
pub mod project;
pub mod rust;
pub mod toolchain;
