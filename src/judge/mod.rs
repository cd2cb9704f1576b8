//! The loops over cases. A program hands one of them a closure that solves a single case: it reads
//! from `source`, and writes to `out`.
//!
//! Bad input ends the process. The finished answers are printed, one line goes to stderr, and the
//! exit status is 1. The same happens when the closure passes an error on with `?`.
//!
//! # One reader
//!
//! A plain `input!`, without `from source`, reads ahead into a buffer of its own, so using one before
//! or within a loop is an error. One loop may follow another on the same thread, and goes on where
//! that stopped.
//!
//! # Examples
//!
//! proconio's `input!` takes `source` for good. To read again later, lend it as `&mut *source`.
//!
//! ```no_run
//! use proconio::input;
//! use stone_games::judge::{self, Count};
//!
//! judge::each_case(|source, out| {
//!     input! { from &mut *source, count: Count }
//!     if count == 0 {
//!         return judge::END;
//!     }
//!     input! { from source, scores: [i64; count] }
//!     writeln!(out, "Case #{}: {}", out.case(), scores.iter().sum::<i64>())
//! });
//! ```

mod input;
mod output;
mod readers;
mod report;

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
    fn from(error: E) -> Stop {
        Stop(Some(error.to_string()))
    }
}

/// Solves cases until the input ends or `solve` returns [`END`].
pub fn each_case(solve: impl FnMut(&mut Input, &mut Output) -> Case) {
    run(Input::open(), u64::MAX, solve);
}

/// Reads a [`Count`], and then solves that many cases. If the input has fewer, it gives a warning.
pub fn counted_cases(mut solve: impl FnMut(&mut Input, &mut Output) -> Case) {
    let mut source = Input::open();
    let cases = if source.has_ended() { 0 } else { source.count() as u64 };
    let mut missing = cases;
    run(source, cases, |source, out| {
        let case = solve(source, out);
        missing = if case.is_ok() { missing - 1 } else { 0 };
        case
    });
    if missing > 0 {
        let found = cases - missing;
        report::say("warning", &format!("the input ends after {found} of its {cases} cases"));
    }
}

/// Solves a single case, or none if the input is empty.
pub fn one_case(solve: impl FnMut(&mut Input, &mut Output) -> Case) {
    run(Input::open(), 1, solve);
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
    let mut source = Input::open();
    let mut out = Output { is_dialogue: true, ..Output::default() };
    if let Err(Stop(Some(reason))) = play(&mut source, &mut out) {
        report::bad_input(&reason);
    }
    source.close();
}

fn run(mut source: Input, cases: u64, mut solve: impl FnMut(&mut Input, &mut Output) -> Case) {
    let mut out = Output::default();
    while out.solved < cases && !source.has_ended() {
        match solve(&mut source, &mut out) {
            Ok(()) => out.keep(),
            Err(Stop(None)) => break,
            Err(Stop(Some(reason))) => report::bad_input(&reason),
        }
        out.solved += 1;
    }
    out.keep();
    source.check_end();
    source.close();
}
