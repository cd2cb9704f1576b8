//! What the outside sees: finished answers on stdout, and one line on stderr for bad input.
//! A proconio reader cannot return an error, so it reports through this global state.

use std::cell::RefCell;
use std::io::{self, BufRead, ErrorKind, Write};
use std::{panic, process, thread};

#[derive(Default)]
pub struct Report {
    /// What is not printed yet. All after `finished` belongs to the case at hand.
    pub text: Vec<u8>,
    pub finished: usize,
    /// How many lines end before the latest token.
    pub line_ends: u64,
    pub is_in_loop: bool,
    /// How many bytes the latest loop has left in std's buffer, if they include a token.
    pub unread: Option<usize>,
}

thread_local!(static REPORT: RefCell<Report> = RefCell::default());

#[inline]
pub fn with<T>(work: impl FnOnce(&mut Report) -> T) -> T {
    REPORT.with(|report| work(&mut report.borrow_mut()))
}

impl Report {
    fn print(&mut self) -> io::Result<()> {
        let finished = self.text.drain(..std::mem::take(&mut self.finished));
        io::stdout().write_all(finished.as_slice()).and(io::stdout().flush())
    }

    /// Prints the finished answers, and forgets the case at hand.
    pub fn give_up(&mut self) {
        let _ = self.print();
        self.text.clear();
    }

    fn place(&self) -> String {
        join(&["line ", &(self.line_ends + 1).to_string(), ": "])
    }
}

/// Runs at the end, even after `process::exit`. Input that is left now will never be read.
impl Drop for Report {
    fn drop(&mut self) {
        let is_usual_end = !thread::panicking() && !has_plain_input();
        if is_usual_end {
            self.finished = self.text.len();
        }
        let _ = self.print();
        if is_usual_end && self.unread.is_some_and(|unread| unread == buffered()) {
            say(&["warning: ", &self.place(), "ignored data after the last case\n"]);
        }
    }
}

/// Prints the finished answers. If the pipe is closed, as by `head`, the process ends quietly.
pub fn send() {
    match with(Report::print) {
        Err(error) if error.kind() == ErrorKind::BrokenPipe => process::exit(0),
        Err(error) => fail("cannot write the output: ", &error.to_string()),
        Ok(()) => {}
    }
}

/// How many bytes std's buffer holds. If it is empty, this waits for input.
pub fn buffered() -> usize {
    io::stdin().lock().fill_buf().map_or(0, |buffer| buffer.len())
}

/// A plain `input!` reads ahead into a buffer of its own, which hides input from a loop.
fn has_plain_input() -> bool {
    proconio::STDIN_SOURCE.get().is_some()
}

#[inline]
pub fn check_one_reader() {
    if has_plain_input() {
        two_readers();
    }
}

/// Prints no more answers, as they may be wrong.
pub fn two_readers() -> ! {
    with(|report| report.finished = 0);
    fail("", "a plain `input!` or another reader has taken some of the input; read `from source`")
}

pub fn bad_input(reason: &str) -> ! {
    if !with(|report| report.is_in_loop) {
        panic::panic_any(reason.to_string());
    }
    check_one_reader();
    fail(&with(|report| report.place()), reason)
}

pub fn fail(prefix: &str, reason: &str) -> ! {
    with(Report::give_up);
    say(&["error: ", prefix, reason, "\n"]);
    process::exit(1)
}

pub fn say(message: &[&str]) {
    let _ = io::stderr().write_all(join(message).as_bytes());
}

/// Replaces `format!`, which would add 4 KB to a file pasted as C.
pub fn join(pieces: &[&str]) -> String {
    pieces.iter().copied().collect()
}
