//! Reading, writing and bad input, through whole programs.

#[path = "../support/mod.rs"]
mod support;

mod input;
mod readers;
mod streams;
