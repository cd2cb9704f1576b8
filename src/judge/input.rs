//! Standard input, split at blanks. It reads a copy of std's buffer, and removes from the buffer only
//! what it has used. So another reader can go on after it.

use super::report;
use proconio::source::Source;
use std::io::{self, BufRead};
use std::str;

/// Some Windows programs end a file with this.
const CTRL_Z: char = '\x1a';

/// Standard input.
///
/// # Reading
/// Read it with `input! { from source, … }`, or with its methods.
///
/// # Errors
/// A bad token, or one that is not there, is reported as bad input, which ends the process.
/// proconio's own readers, such as that of `i64`, panic instead. [`Source::next_token`] gives `None`
/// at the end.
#[derive(Debug, Default)]
pub struct Input {
    /// The copy, of which `text[used..]` is still to be read.
    text: String,
    used: usize,
    /// The bytes after `text` that are not UTF-8, such as half a character at the end of a block.
    undecoded: Vec<u8>,
    /// The length of the latest block, which is still in std's buffer.
    copied: usize,
    reads_no_more: bool,
    after_ctrl_z: bool,
    is_closing: bool,
    /// How many lines have ended since the latest token.
    line_ends: u64,
    /// The list that `numbers` returns.
    pub(super) list: Vec<u64>,
    stays_on_thread: std::marker::PhantomData<*const ()>,
}

impl Source<io::Empty> for Input {
    #[inline]
    fn next_token(&mut self) -> Option<&str> {
        if !self.skip_blanks() {
            return None;
        }
        report::with(|report| report.line_ends += std::mem::take(&mut self.line_ends));
        // Pass printable ASCII quickly. The loop below checks anything else.
        let bytes = self.text.as_bytes()[self.used..].iter();
        let mut length = bytes.take_while(|byte| byte.is_ascii_graphic()).count();
        while let Some(letter) = self.char_at(length).filter(|&letter| !is_blank(letter)) {
            if letter.is_control() {
                not_text();
            }
            length += letter.len_utf8();
            if length > 1_000_000 {
                report::bad_input("a token is longer than 1000000 bytes");
            }
        }
        if self.after_ctrl_z {
            not_text();
        }
        self.used += length;
        self.text.get(self.used - length..self.used)
    }

    #[inline]
    fn is_empty(&mut self) -> bool {
        !self.skip_blanks()
    }
}

impl Input {
    /// Says whether a token follows.
    #[inline(always)]
    fn skip_blanks(&mut self) -> bool {
        let mut previous = ' ';
        while let Some(letter) = self.char_at(0) {
            if !is_blank(letter) {
                return true;
            }
            if letter == '\r' || (letter == '\n' && previous != '\r') {
                self.line_ends += 1;
            }
            self.after_ctrl_z |= letter == CTRL_Z;
            self.used += letter.len_utf8();
            previous = letter;
        }
        false
    }

    /// The character that starts `ahead` bytes on, or `None` at the end of the input.
    #[inline(always)]
    fn char_at(&mut self, ahead: usize) -> Option<char> {
        match self.text.as_bytes().get(self.used + ahead) {
            Some(&byte) if byte.is_ascii() => Some(byte.into()),
            _ => self.rare_char_at(ahead),
        }
    }

    /// Bytes that are not UTF-8 come as a NUL, which is then refused.
    #[cold]
    fn rare_char_at(&mut self, ahead: usize) -> Option<char> {
        while self.used + ahead == self.text.len() && !self.reads_no_more {
            // Reading on would take half a character from the next reader.
            if self.is_closing && !self.undecoded.is_empty() {
                break;
            }
            self.read_block();
        }
        let letter = self.text.get(self.used + ahead..)?.chars().next();
        letter.or(self.undecoded.first().map(|_| '\0'))
    }

    fn read_block(&mut self) {
        self.consume(self.copied);
        // Whoever writes the input may be waiting for the answers so far.
        report::send();
        let mut stdin = io::stdin().lock();
        let fail = |error: io::Error| report::fail("cannot read the input: ", &error.to_string());
        let block = stdin.fill_buf().unwrap_or_else(fail);
        self.copied = block.len();
        self.undecoded.extend_from_slice(block);

        let error = str::from_utf8(&self.undecoded).err();
        // The next block may complete a character, but it cannot mend a wrong one.
        let is_broken = error.is_some_and(|error| error.error_len().is_some());
        self.reads_no_more = block.is_empty() || is_broken;
        let valid = error.map_or(self.undecoded.len(), |error| error.valid_up_to());
        let more = str::from_utf8(&self.undecoded[..valid]).unwrap_or("");
        self.text = report::join(&[self.text.get(self.used..).unwrap_or(""), more]);
        self.used = 0;
        self.undecoded.drain(..valid);
    }

    /// Leaves std's buffer at the next token, if any, and returns how many bytes are left.
    pub(super) fn close(&mut self, may_wait: bool) -> Option<usize> {
        self.is_closing = true;
        self.reads_no_more |= !may_wait;
        let has_token = !self.is_empty();
        let unread = self.copied.min(self.text.len() - self.used + self.undecoded.len());
        self.consume(self.copied - unread);
        report::with(|report| report.line_ends += self.line_ends);
        has_token.then_some(unread)
    }

    /// Takes bytes from std's buffer. It fails if another reader has been there since the copy.
    fn consume(&self, length: usize) {
        if self.copied > 0 && report::buffered() != self.copied {
            report::two_readers();
        }
        io::stdin().lock().consume(length);
    }
}

/// Any Unicode space, the byte order mark, or Ctrl-Z.
#[inline]
fn is_blank(letter: char) -> bool {
    letter.is_whitespace() || letter == '\u{feff}' || letter == CTRL_Z
}

fn not_text() -> ! {
    report::bad_input("found bytes that are not text; save the file as UTF-8")
}
