//! What the outside sees: the finished answers on stdout, and one line on stderr for bad input.
//! A proconio reader cannot return an error, so they are kept here, where any reader can reach them.

use std::cell::RefCell;
use std::io::{self, ErrorKind, Write};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::{panic, process};

pub const CUT_SHORT: &str = "the input ends in the middle of a case";
pub const TWO_READERS: &str = "a plain `input!` has taken some of the input; read `from source`";

/// What has been written, and not printed yet.
pub struct Answers {
    pub text: Vec<u8>,
    /// The length of the part that is finished. The rest is of the case at hand.
    pub finished: usize,
    /// Whether that case has failed.
    pub has_failed: bool,
}

thread_local! {
    pub static ANSWERS: RefCell<Answers> =
        const { RefCell::new(Answers { text: Vec::new(), finished: 0, has_failed: false }) };
}
/// The line of the latest token, or 0 outside a loop over cases.
pub static LINE: AtomicU64 = AtomicU64::new(0);

impl Answers {
    /// Counts all as finished, and says whether there is enough to be worth printing.
    pub fn keep(&mut self) -> bool {
        (self.finished, self.has_failed) = (self.text.len(), false);
        self.finished >= 1 << 16
    }

    fn print(&mut self) -> io::Result<()> {
        let finished = self.text.drain(..std::mem::take(&mut self.finished));
        io::stdout().write_all(finished.as_slice()).and(io::stdout().flush())
    }

    fn give_up(&mut self) {
        self.has_failed = true;
        let _ = self.print();
    }
}

/// Most systems run this even if a case calls `process::exit`.
impl Drop for Answers {
    fn drop(&mut self) {
        if !self.has_failed && !has_second_reader() {
            self.keep();
        }
        let _ = self.print();
    }
}

/// Prints the finished answers. If their reader has left, as `head` does, the process ends quietly.
pub fn send() {
    match ANSWERS.with(|answers| answers.borrow_mut().print()) {
        Err(error) if error.kind() == ErrorKind::BrokenPipe => process::exit(0),
        Err(error) => fail(&format!("cannot write the output: {error}")),
        Ok(()) => {}
    }
}

/// A plain `input!` has a buffer of its own, so each reader would miss a part of the data.
pub fn has_second_reader() -> bool {
    proconio::STDIN_SOURCE.get().is_some() && LINE.load(Relaxed) > 0
}

pub fn bad_token(expected: &str, token: &str) -> ! {
    let start: String = token.chars().take(40).collect();
    let more = if start.len() < token.len() { "..." } else { "" };
    bad_input(&format!("expected {expected}, found \"{start}{more}\""))
}

pub fn bad_input(reason: &str) -> ! {
    match LINE.load(Relaxed) {
        0 => panic::panic_any(reason.to_string()),
        _ if has_second_reader() => fail(TWO_READERS),
        line => fail(&format!("line {line}: {reason}")),
    }
}

pub fn fail(message: &str) -> ! {
    ANSWERS.with(|answers| answers.borrow_mut().give_up());
    say("error", message);
    process::exit(1)
}

pub fn say(label: &str, message: &str) {
    let _ = writeln!(io::stderr(), "{label}: {message}");
}

/// Keeps the finished answers on a panic. If it is one of proconio's, that is bad input.
pub fn watch_panics() {
    let usual = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        ANSWERS.with(|answers| answers.borrow_mut().give_up());
        if let (Some(message), 1..) = (panic.payload().downcast_ref::<String>(), LINE.load(Relaxed))
        {
            reword(message);
        }
        usual(panic)
    }));
}

/// Only the message tells proconio's panics from others, and says what was expected.
fn reword(message: &str) {
    let word = |index: usize| message.split(' ').nth(index).unwrap_or("");
    let quoted = |index: usize| word(index).get(1..word(index).rfind('`').unwrap_or(0));
    if message.starts_with("failed to get the next token") {
        bad_input(CUT_SHORT);
    } else if message.starts_with("attempted to read the value ") {
        bad_token("a number that counts from 1", word(5));
    } else if message.starts_with("failed to parse the input ") {
        let kind = format!("a value of type {}", quoted(11).unwrap_or(""));
        bad_token(&kind, quoted(5).unwrap_or(""));
    }
}
