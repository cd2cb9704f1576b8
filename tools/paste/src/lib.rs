//! The parts of `cargo paste`. This is a library only so that the tests can reach them.

#![forbid(unsafe_code)]

pub mod c;
pub mod judges;
pub mod project;
pub mod rust;
pub mod toolchain;
