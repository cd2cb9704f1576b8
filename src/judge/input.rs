//! Standard input as a proconio source. It is read a block at a time, and split at blanks.

use super::readers::{parse, MAX_COUNT};
use super::report::{self, LINE};
use proconio::source::{Readable, Source};
use std::cell::Cell;
use std::io::{self, IsTerminal, Read};
use std::ops::RangeInclusive;
use std::sync::atomic::Ordering::Relaxed;

const MAX_TOKEN: usize = 1_000_000;
/// Some Windows programs end a file with this.
const CTRL_Z: u8 = 0x1A;

// The input between two loops over cases, with what it has read ahead.
thread_local! {
    static RESTING: Cell<Option<Input>> = const { Cell::new(None) };
}

/// Standard input. Read it with `input! { from source, … }`, or with its methods.
///
/// # Errors
/// A bad token, or one that is not there, is reported as bad input, which ends the process. Only
/// [`Source::next_token`] gives `None` at the end.
#[derive(Debug, Default)]
pub struct Input {
    /// Whole tokens, of which `text[used..]` are still to be handed out.
    text: String,
    used: usize,
    /// The start of a token that the end of a block has cut in two.
    cut_off: Vec<u8>,
    is_last_block: bool,
    line_ends: u64,
    /// The blank before `used`, or 0 after a token.
    last_blank: u8,
    after_ctrl_z: bool,
    /// What `numbers` lends.
    list: Vec<u64>,
    thread: std::marker::PhantomData<*const ()>,
}

impl Source<io::Empty> for Input {
    #[inline]
    fn next_token(&mut self) -> Option<&str> {
        if self.has_ended() {
            return None;
        }
        LINE.store(self.line_ends + 1, Relaxed);
        let rest = &self.text.as_bytes()[self.used..];
        let mut length = rest.iter().take_while(|byte| byte.is_ascii_graphic()).count();
        if !rest.get(length).is_some_and(is_blank) || length > MAX_TOKEN || self.after_ctrl_z {
            length = self.check_token();
        }
        (self.used, self.last_blank) = (self.used + length, 0);
        self.text.get(self.used - length..self.used)
    }

    fn is_empty(&mut self) -> bool {
        self.has_ended()
    }
}

impl Input {
    /// Reads any token.
    pub fn word(&mut self) -> &str {
        self.next_token().unwrap_or_else(|| report::bad_input(report::CUT_SHORT))
    }

    /// Reads one value with any proconio reader, as in `source.read::<i64>()`.
    pub fn read<T: Readable>(&mut self) -> T::Output {
        T::read(self)
    }

    /// Reads a `u64`, as [`Number`](super::Number) does.
    pub fn number(&mut self) -> u64 {
        self.number_in(0..=u64::MAX)
    }

    /// Reads a number that must lie in `range`.
    pub fn number_in(&mut self, range: RangeInclusive<u64>) -> u64 {
        parse(self.word(), range)
    }

    /// Reads the length of a list, as [`Count`](super::Count) does.
    pub fn count(&mut self) -> usize {
        self.number_in(0..=MAX_COUNT as u64) as usize
    }

    /// Reads `count` numbers, as `[Number; count]` does, and lends them until the next read.
    pub fn numbers(&mut self, count: usize) -> &[u64] {
        self.list = self.several(count, Input::number);
        &self.list
    }

    /// Reads a vertex number within `1..=vertices`, and returns it counted from 0.
    pub fn vertex(&mut self, vertices: usize) -> usize {
        self.number_in(1..=vertices as u64) as usize - 1
    }

    /// Reads `count` pairs of vertices, each as [`vertex`](Self::vertex) does.
    pub fn edges(&mut self, vertices: usize, count: usize) -> Vec<(usize, usize)> {
        self.several(count, |source| (source.vertex(vertices), source.vertex(vertices)))
    }

    fn several<T>(&mut self, count: usize, read: impl Fn(&mut Input) -> T) -> Vec<T> {
        std::iter::from_fn(|| Some(read(self))).take(count).collect()
    }

    pub(super) fn open() -> Input {
        let source = RESTING.with(Cell::take).unwrap_or_else(|| {
            report::watch_panics();
            Input::default()
        });
        LINE.store(source.line_ends + 1, Relaxed);
        source
    }

    /// Warns of data that was not read. Someone at a terminal need not close the input for that.
    pub(super) fn check_end(&mut self) {
        report::send();
        if self.find_token() || (!io::stdin().is_terminal() && !self.has_ended()) {
            let line = self.line_ends + 1;
            report::say("warning", &format!("line {line}: ignored data after the last case"));
        }
    }

    /// Keeps what was not read for a later loop.
    pub(super) fn close(self) {
        report::send();
        LINE.store(0, Relaxed);
        RESTING.with(|resting| resting.set(Some(self)));
    }

    #[inline(always)]
    pub(super) fn has_ended(&mut self) -> bool {
        while !self.find_token() && !self.is_last_block {
            self.read_block();
        }
        self.used == self.text.len()
    }

    /// Skips blanks, and says whether the block has another token.
    #[inline(always)]
    fn find_token(&mut self) -> bool {
        while let Some(byte) = self.text.as_bytes().get(self.used).filter(|byte| is_blank(byte)) {
            let ends_line = *byte == b'\r' || (*byte == b'\n' && self.last_blank != b'\r');
            self.line_ends += u64::from(ends_line);
            self.after_ctrl_z |= *byte == CTRL_Z;
            (self.used, self.last_blank) = (self.used + 1, *byte);
        }
        self.used < self.text.len()
    }

    /// Replaces `text` with the whole tokens that stdin has ready.
    fn read_block(&mut self) {
        // Whoever writes the input may be waiting for the answers so far.
        report::send();
        let mut block = [0; 1 << 15];
        let fail = |error| report::fail(&format!("cannot read the input: {error}"));
        let length = io::stdin().read(&mut block).unwrap_or_else(fail);
        self.cut_off.extend_from_slice(&block[..length]);
        self.text = String::from_utf8_lossy(&self.cut_off).into_owned();
        (self.used, self.is_last_block) = (0, length == 0);
        let whole = self.text.trim_end_matches(|letter| !is_space(letter)).len();
        // After a byte that is not text the two lengths differ, but nothing after it is read.
        if !self.is_last_block && self.text.len() - whole <= MAX_TOKEN {
            self.text.truncate(whole);
        }
        self.cut_off.drain(..self.text.len().min(self.cut_off.len()));
        if !self.text.is_ascii() {
            self.text =
                self.text.replace(|letter: char| is_space(letter) && !letter.is_ascii(), " ");
        }
    }

    /// The length of the next token, which is no ordinary ASCII word and so may be bad input.
    #[cold]
    fn check_token(&self) -> usize {
        let token = self.text[self.used..].split(is_space).next().unwrap_or("");
        let is_odd = |letter: char| letter.is_control() || letter == char::REPLACEMENT_CHARACTER;
        if self.after_ctrl_z || token.contains(is_odd) {
            report::bad_input("found bytes that are not text; save the file as UTF-8");
        }
        if token.len() > MAX_TOKEN {
            report::bad_input("a token is longer than 1000000 bytes");
        }
        token.len()
    }
}

fn is_blank(byte: &u8) -> bool {
    matches!(*byte, b' ' | b'\t'..=b'\r' | CTRL_Z)
}

/// A blank, a Unicode space such as web pages have, or the byte order mark.
fn is_space(letter: char) -> bool {
    letter.is_whitespace() || letter == '\u{feff}' || letter == CTRL_Z.into()
}
