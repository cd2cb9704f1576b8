//! The library against searches of each game's own rules, with a module for each chapter.

#[path = "../support/mod.rs"]
mod support;

mod bash;
mod engine;
mod names;
mod nim;
mod pairing;
mod partisan;
mod published;
mod search;
mod sg;
mod solver;
mod symmetric;
mod wythoff;
