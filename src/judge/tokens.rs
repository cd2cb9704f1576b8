//! From a stream of bytes to tokens and their line numbers, a buffer at a time.

use super::decode::Decoder;
use super::digits::{word, ONES};

const BUFFER: usize = 1 << 16;
const MAX_TOKEN: usize = 1_000_000;

/// Fills some of a buffer and says how much, 0 at the end.
pub type Refill = Box<dyn FnMut(&mut [u8]) -> usize>;

/// Why there is no next token.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fault {
    End,
    NotText,
    TooLong,
}

pub struct Tokens {
    refill: Refill,
    /// Starts with the `pending` bytes of a character that a read cut in two.
    bytes: Vec<u8>,
    pending: usize,
    decoder: Decoder,
    text: String,
    /// Where the latest token starts in `text`, or 0 once it is forgotten.
    start: usize,
    /// The blank that ends the latest token, or a later blank after `skip_blanks`.
    end: usize,
    /// The line on which `text[1]` stands.
    first_line: u64,
    forgotten_line: u64,
    /// What comes after `text`, once that is known.
    fault: Option<Fault>,
}

impl Tokens {
    pub fn new(refill: Refill) -> Tokens {
        Tokens {
            refill,
            bytes: vec![0; BUFFER],
            pending: 0,
            decoder: Decoder::default(),
            text: String::from(" "),
            start: 0,
            end: 0,
            first_line: 1,
            forgotten_line: 1,
            fault: None,
        }
    }

    /// The token that `advance` has just found.
    #[inline(always)]
    pub fn token(&self) -> &str {
        self.text.get(self.start..self.end).unwrap_or("")
    }

    /// Moves to the next token, looking at eight bytes at a time while the text has them.
    #[inline(always)]
    pub fn advance(&mut self) -> Result<(), Fault> {
        let mut start = self.end + 1;
        let mut end = start;
        while let Some(bytes) = self.text.as_bytes().get(end..end + 8) {
            // The lowest bit set is in the first byte below b'!'.
            let blanks = word(bytes).wrapping_sub(ONES * 0x21) & !word(bytes) & (ONES * 0x80);
            if blanks == 0 {
                end += 8;
                continue;
            }
            end += blanks.trailing_zeros() as usize / 8;
            if end > start {
                (self.start, self.end) = (start, end);
                return Ok(());
            }
            start += 1;
            end = start;
        }
        self.advance_slowly()
    }

    /// Moves to the next token a byte at a time, reading more as needed.
    #[cold]
    fn advance_slowly(&mut self) -> Result<(), Fault> {
        self.skip_blanks(true)?;
        self.start = self.end + 1;
        self.end = self.start;
        while self.end - self.start <= MAX_TOKEN {
            match self.text.as_bytes().get(self.end) {
                Some(&byte) if byte <= b' ' => return Ok(()),
                Some(_) => self.end += 1,
                None => self.read_more(self.start - 1)?,
            }
        }
        Err(Fault::TooLong)
    }

    /// Moves to the last blank before the next token. Reads more only if it may `wait`.
    #[inline]
    pub fn skip_blanks(&mut self, wait: bool) -> Result<(), Fault> {
        loop {
            match self.text.as_bytes().get(self.end + 1) {
                Some(&byte) if byte > b' ' => return Ok(()),
                Some(_) => self.end += 1,
                None if wait => self.read_more(self.end)?,
                None => return Err(Fault::End),
            }
        }
    }

    /// The line of the latest token.
    pub fn line(&self) -> u64 {
        match self.start {
            0 => self.forgotten_line,
            start => self.line_at(start),
        }
    }

    /// The line of what comes after the blanks that were skipped.
    pub fn next_line(&self) -> u64 {
        self.line_at(self.text.len().min(self.end + 1))
    }

    fn line_at(&self, index: usize) -> u64 {
        self.first_line + line_ends(&self.text.as_bytes()[..index])
    }

    /// Forgets the text before the blank at `keep`, and reads on.
    #[cold]
    fn read_more(&mut self, keep: usize) -> Result<(), Fault> {
        if let Some(fault) = self.fault {
            return Err(fault);
        }
        let token = self.start.clamp(1, keep + 1);
        self.forgotten_line = self.line();
        if self.start > 0 {
            self.first_line = self.forgotten_line;
        }
        self.first_line += line_ends(&self.text.as_bytes()[token - 1..=keep]);
        self.text.drain(..keep);
        self.start = self.start.saturating_sub(keep);
        self.end -= keep;

        let length = self.pending + (self.refill)(&mut self.bytes[self.pending..]);
        if length == 0 {
            self.text.push(' ');
            self.fault = Some(Fault::End);
            return Ok(());
        }
        match self.decoder.decode(&self.bytes[..length], &mut self.text) {
            Ok(used) if length > self.pending => {
                self.bytes.copy_within(used..length, 0);
                self.pending = length - used;
            }
            _ => self.fault = Some(Fault::NotText),
        }
        Ok(())
    }
}

/// Counts the LF, CRLF and CR line ends that start after the first byte.
fn line_ends(text: &[u8]) -> u64 {
    let ends = |(&before, &byte): (&u8, &u8)| {
        u8::from((byte == b'\r') | ((byte == b'\n') & (before != b'\r')))
    };
    // Sums of one byte each are vectorised well.
    let chunks = text.chunks(192).zip(text[1..].chunks(192));
    let sums = chunks.map(|(before, bytes)| before.iter().zip(bytes).map(ends).sum::<u8>());
    sums.map(u64::from).sum()
}

#[cfg(test)]
#[path = "tokens_tests.rs"]
mod tests;
