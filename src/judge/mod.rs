//! The loops over cases. A program hands one of them a closure that solves a single case: it reads
//! from `source`, and writes to `out`.
//!
//! # Bad input
//!
//! Bad input ends the process. The finished answers are printed, one line goes to stderr, and the
//! exit status is 1. The same happens when the closure passes an error on with `?`.
//!
//! # Other readers
//!
//! A loop takes its tokens and the blanks after them, and no more. Another loop, a plain `input!` or
//! `read_line` can go on from there. Within a loop, any reader but `source` is an error. So is a plain
//! `input!` before it, since that reads ahead into a buffer of its own.
//!
//! # Examples
//!
//! proconio's `input!` moves `source`. To read from it again later, pass `&mut *source` instead.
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

use proconio::source::Source;
use std::fmt::Display;
use std::io::{self, IsTerminal};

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
    run(|source, out| repeat(u64::MAX, source, out, solve));
}

/// Reads a [`Count`], and then solves that many cases. If the input has fewer, it gives a warning.
pub fn counted_cases(solve: impl FnMut(&mut Input, &mut Output) -> Case) {
    run(|source, out| {
        let cases = if source.is_empty() { 0 } else { source.count() as u64 };
        repeat(cases, source, out, solve)?;
        if out.solved < cases {
            let found = out.solved.to_string();
            let announced = cases.to_string();
            report::say(&[
                "warning: the input ends after ",
                &found,
                " of its ",
                &announced,
                " cases\n",
            ]);
        }
        Ok(())
    });
}

/// Solves a single case, or none if the input is empty.
pub fn one_case(solve: impl FnMut(&mut Input, &mut Output) -> Case) {
    run(|source, out| repeat(1, source, out, solve));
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
    run(|source, out| {
        out.is_dialogue = true;
        play(source, out)
    });
}

/// Solves that many cases, or as many as the input has.
fn repeat(
    cases: u64,
    source: &mut Input,
    out: &mut Output,
    mut solve: impl FnMut(&mut Input, &mut Output) -> Case,
) -> Case {
    while out.solved < cases && !source.is_empty() {
        solve(source, out)?;
        out.keep();
        out.solved += 1;
    }
    Ok(())
}

/// What every loop does before and after its `work`.
fn run(work: impl FnOnce(&mut Input, &mut Output) -> Case) {
    let mut source = Input::default();
    let mut out = Output::default();
    report::with(|report| {
        report.is_in_loop = true;
        report.unread = None;
    });
    if let Err(Stop(Some(reason))) = work(&mut source, &mut out) {
        report::bad_input(&reason);
    }
    out.keep();
    // A terminal or an interactive judge may never close the input.
    let may_wait = !out.is_dialogue && !io::stdin().is_terminal();
    let unread = source.close(may_wait);
    report::send();
    report::with(|report| {
        report.is_in_loop = false;
        report.unread = unread.filter(|_| !out.is_dialogue);
    });
}
