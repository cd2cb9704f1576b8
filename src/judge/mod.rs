//! Reading cases, writing answers and reporting bad input, the same way for every problem.
//!
//! A program hands one of [`each_case`], [`counted_cases`] and [`one_case`] a closure that
//! solves a single case. The closure reads with proconio's `input!`, and writes to `out`.
//!
//! ```no_run
//! use proconio::input;
//! use stone_games::judge::{self, Count, Number};
//!
//! judge::each_case(|source, out| {
//!     input! { from source, count: Count, piles: [Number; count] }
//!     match piles.iter().max() {
//!         Some(&largest) => out.number(largest),
//!         None => judge::END,
//!     }
//! });
//! ```
//!
//! `input!` moves its source, so write `from &mut *source` if the closure reads again.
//!
//! Bad input ends the process: the finished answers are printed, one line goes to stderr,
//! and the exit status is 1. The same happens when the closure passes an error on with `?`.

mod decode;
mod digits;
mod input;
mod output;
mod readers;
mod scan;
mod system;
mod tokens;

pub use self::input::Input;
pub use self::output::Output;
pub use self::readers::{Count, Number, MAX_COUNT};

use proconio::source::{Readable, Source};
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
    run(|input| Count::read(input) as u64, solve);
}

/// Solves a single case, or none if the input is empty.
pub fn one_case(solve: impl FnMut(&mut Input, &mut Output) -> Case) {
    run(|_| 1, solve);
}

fn run(count: fn(&mut Input) -> u64, mut solve: impl FnMut(&mut Input, &mut Output) -> Case) {
    let mut output = Output::default();
    let mut input = Input::new(output.share());
    let mut left = if input.is_empty() { 0 } else { count(&mut input) };
    while left > 0 && !input.is_empty() {
        left = match solve(&mut input, &mut output) {
            Ok(()) => left - 1,
            Err(Stop(None)) => 0,
            Err(Stop(Some(reason))) => input.fail(&reason),
        };
        output.finish_case();
    }
    input.close();
}
