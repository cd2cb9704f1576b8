//! Hands out the tokens of a stream, as numbers or as text, and knows their lines.
//!
//! A chunk is scanned for its numbers, or split into words, or both: whichever is asked for.

use super::scan;
use super::stream::{line_ends, Fault, Read, Stream};
use std::cell::Cell;
use std::rc::Rc;

pub struct Tokens {
    stream: Stream,
    /// How many tokens the chunk has, and how many of them have been handed out.
    count: usize,
    used: usize,
    /// The values of the chunk's tokens, or nothing if it was not scanned or has other tokens.
    numbers: Vec<u64>,
    words: Option<Rc<Words>>,
    /// The program has asked this chunk for text, so the next is not scanned for numbers.
    pub text_wanted: bool,
}

/// A chunk as text.
pub struct Words {
    text: String,
    /// Token i starts at `edges[2i]` and ends at `edges[2i + 1]`.
    edges: Vec<u32>,
    first_line: u64,
    /// The latest token that was handed out as text.
    latest: Cell<usize>,
}

impl Words {
    fn of(stream: &Stream) -> Rc<Words> {
        let text = String::from_utf8(stream.text.clone()).unwrap_or_default();
        let (edges, first_line) = (scan::edges(&stream.text), stream.first_line);
        Rc::new(Words { text, edges, first_line, latest: Cell::new(0) })
    }

    #[inline]
    pub fn latest_token(&self) -> &str {
        let edges = &self.edges[2 * self.latest.get()..][..2];
        &self.text[edges[0] as usize..edges[1] as usize]
    }

    pub fn latest_line(&self) -> u64 {
        self.line_of(self.latest.get())
    }

    /// The line of a token, or of the chunk's end if it has no such token.
    fn line_of(&self, token: usize) -> u64 {
        let start = self.edges.get(2 * token).map_or(self.text.len(), |&start| start as usize);
        self.first_line + line_ends(&self.text.as_bytes()[..start])
    }
}

impl Tokens {
    pub fn new() -> Tokens {
        let (stream, numbers) = (Stream::new(), Vec::new());
        Tokens { stream, count: 0, used: 0, numbers, words: None, text_wanted: false }
    }

    /// Hands out the next token if it is at hand, and known to be a number in the range.
    #[inline(always)]
    pub fn take_number(&mut self, min: u64, max: u64) -> Option<u64> {
        let number = *self.numbers.get(self.used).filter(|&&next| min <= next && next <= max)?;
        self.used += 1;
        Some(number)
    }

    /// Whether `count` more tokens are at hand, and known to be numbers.
    #[inline(always)]
    pub fn has_numbers(&self, count: usize) -> bool {
        self.used.saturating_add(count) <= self.numbers.len()
    }

    /// Hands out the numbers that `has_numbers` has promised.
    #[inline(always)]
    pub fn take_numbers(&mut self, count: usize) -> &[u64] {
        self.used += count;
        &self.numbers[self.used - count..self.used]
    }

    /// Whether a token is at hand, and the program has already asked its chunk for text.
    #[inline(always)]
    pub fn has_text(&self) -> bool {
        self.text_wanted && self.used < self.count
    }

    /// Hands out the token that `look_ahead` or `has_text` has promised.
    #[inline(always)]
    pub fn take_text(&mut self) -> &str {
        let token = self.used;
        self.used += 1;
        let words = self.words();
        words.latest.set(token);
        words.latest_token()
    }

    /// Makes sure that a token is at hand, and calls `read` only if none is.
    #[inline]
    pub fn look_ahead(&mut self, read: Read<'_>) -> Result<(), Fault> {
        while self.used == self.count {
            self.stream.fault.map_or(Ok(()), Err)?;
            self.read_more(read);
        }
        Ok(())
    }

    /// The line of the latest token.
    pub fn line(&mut self) -> u64 {
        match self.used.checked_sub(1) {
            Some(token) => self.words().line_of(token),
            None => self.stream.earlier_line,
        }
    }

    /// The line of the next token, or of the fault in its place.
    pub fn next_line(&mut self) -> u64 {
        let token = self.used;
        self.words().line_of(token)
    }

    #[inline(always)]
    pub fn words(&mut self) -> &Rc<Words> {
        let stream = &self.stream;
        self.words.get_or_insert_with(|| Words::of(stream))
    }

    #[cold]
    fn read_more(&mut self, read: Read<'_>) {
        self.stream.advance(read);
        let scannable = !std::mem::take(&mut self.text_wanted) && self.stream.is_numeric();
        let scanned = scannable.then(|| scan::scan(&self.stream.text, &mut self.numbers)).flatten();
        self.numbers.truncate(scanned.unwrap_or(0));
        (self.used, self.words) = (0, None);
        self.count = scanned.unwrap_or_else(|| self.words().edges.len() / 2);
    }
}

#[cfg(test)]
mod tests;
