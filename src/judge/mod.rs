//! Reading cases, writing answers and reporting bad input, the same way for every problem.
//!
//! A program hands one of [`each_case`], [`counted_cases`] and [`one_case`] a closure that
//! solves a single case. The closure reads from `source`, and writes to `out`.
//!
//! ```no_run
//! use proconio::input;
//! use stone_games::judge;
//!
//! judge::each_case(|source, out| {
//!     let count = source.count();
//!     if count == 0 {
//!         return judge::END;
//!     }
//!     input! { from source, name: String, scores: [i64; count] }
//!     writeln!(out, "{name}: {}", scores.iter().sum::<i64>())
//! });
//! ```
//!
//! proconio's `input!` takes `source` for good, so it suits the last read of a case. For the
//! others, use the methods of [`Input`], or lend it with `from &mut *source`.
//!
//! Bad input ends the process: the finished answers are printed, one line goes to stderr,
//! and the exit status is 1. The same happens when the closure passes an error on with `?`.

mod decode;
mod digits;
mod input;
mod output;
mod panics;
mod readers;
mod scan;
mod stream;
mod system;
mod tokens;

pub use self::input::Input;
pub use self::output::Output;
pub use self::readers::{Count, Number, MAX_COUNT};

use std::fmt::Display;

/// How a case ends: `Ok` once it is answered, or with a reason to stop.
pub type Case = Result<(), Stop>;

/// Return this on reading the problem's closing mark, such as a 0.
pub const END: Case = Err(Stop(None));

/// A reason to read no more cases: [`END`], or any error that can be displayed.
#[derive(Debug)]
pub struct Stop(Option<String>);

impl<E: Display> From<E> for Stop {
    #[cold]
    fn from(error: E) -> Stop {
        Stop(Some(error.to_string()))
    }
}

/// Solves cases until the input ends or `solve` returns [`END`].
pub fn each_case(solve: impl FnMut(&mut Input, &mut Output) -> Case) {
    run(|_| u64::MAX, solve);
}

/// Reads a [`Count`], and then solves that many cases, or fewer if the input ends first.
pub fn counted_cases(solve: impl FnMut(&mut Input, &mut Output) -> Case) {
    run(|input| input.count() as u64, solve);
}

/// Solves a single case, or none if the input is empty.
pub fn one_case(solve: impl FnMut(&mut Input, &mut Output) -> Case) {
    run(|_| 1, solve);
}

/// Plays an interactive problem. What `play` has written is sent before it waits for input,
/// and this returns as soon as `play` does, even if the input stays open.
///
/// ```no_run
/// stone_games::judge::interactive(|source, out| {
///     out.line("Name a number.")?;
///     out.number(source.number() / 2)
/// });
/// ```
pub fn interactive(play: impl FnOnce(&mut Input, &mut Output) -> Case) {
    let mut output = Output::for_dialogue();
    let mut input = Input::new(output.share());
    if let Err(Stop(Some(reason))) = play(&mut input, &mut output) {
        input.fail(&reason);
    }
    output.flush();
}

fn run(count: fn(&mut Input) -> u64, mut solve: impl FnMut(&mut Input, &mut Output) -> Case) {
    let mut output = Output::default();
    let mut input = Input::new(output.share());
    let mut left = if input.has_ended() { 0 } else { count(&mut input) };
    while left > 0 && !input.has_ended() {
        left = match solve(&mut input, &mut output) {
            Ok(()) => left - 1,
            Err(Stop(None)) => 0,
            Err(Stop(Some(reason))) => input.fail(&reason),
        };
        output.keep();
    }
    input.close();
}
