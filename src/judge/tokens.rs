//! From a stream of bytes to tokens and their line numbers, a buffer at a time.

use super::decode::Decoder;
use super::scan::{scan, MARGIN, PADDING};

const BUFFER: usize = 1 << 15;
const MAX_TOKEN: usize = 1_000_000;

/// Fills some of a buffer and says how much, 0 at the end.
type Read<'a> = &'a dyn Fn(&mut [u8]) -> usize;

/// Why there is no next token.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fault {
    End,
    NotText,
    TooLong,
}

#[derive(Default)]
pub struct Tokens {
    /// Starts with the `pending` bytes of a character that a read cut in two.
    bytes: Vec<u8>,
    pending: usize,
    decoder: Decoder,
    /// `MARGIN` blanks, then `count` whole tokens, each followed by a blank.
    text: Vec<u8>,
    count: usize,
    /// The start of a token that the next read may continue.
    rest: Vec<u8>,
    /// The values of the tokens, or nothing unless they are all numbers.
    numbers: Vec<u64>,
    /// How many tokens have been handed out.
    used: usize,
    /// How many tokens `locate` has passed, and where the last one ends.
    located: (usize, usize),
    /// The lines of the last token before `text`, and of what follows its margin.
    lines: (u64, u64),
    /// What comes after `text`, once that is known.
    fault: Option<Fault>,
}

impl Tokens {
    pub fn new() -> Tokens {
        let (bytes, text) = (vec![0; BUFFER], vec![b' '; MARGIN]);
        Tokens { bytes, text, lines: (1, 1), ..Tokens::default() }
    }

    /// Hands out the next token if it is at hand, and known to be a number up to `max`.
    #[inline(always)]
    pub fn take_number(&mut self, max: u64) -> Option<u64> {
        let number = *self.numbers.get(self.used).filter(|&&next| next <= max)?;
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

    /// Makes sure that a token is at hand, and calls `read` only if none is.
    #[inline]
    pub fn look_ahead(&mut self, read: Read<'_>) -> Result<(), Fault> {
        while self.used == self.count {
            self.fault.map_or(Ok(()), Err)?;
            self.read_more(read);
        }
        Ok(())
    }

    /// Hands out the token that `look_ahead` has promised.
    pub fn take_text(&mut self) -> &str {
        self.used += 1;
        let end = self.locate();
        let token = self.text[..end].rsplit(is_blank).next().unwrap_or(&[]);
        std::str::from_utf8(token).unwrap_or("")
    }

    /// The line of the latest token.
    pub fn line(&mut self) -> u64 {
        match self.locate() {
            0 => self.lines.0,
            end => self.line_at(end),
        }
    }

    /// The line of the next token, or of the fault in its place.
    pub fn next_line(&mut self) -> u64 {
        let end = self.locate();
        self.line_at(self.skip(end, true))
    }

    fn line_at(&self, index: usize) -> u64 {
        self.lines.1 + line_ends(&self.text[MARGIN - 1..index])
    }

    /// Where the latest token ends in `text`, or 0 if it came before.
    fn locate(&mut self) -> usize {
        while self.located.0 < self.used {
            let start = self.skip(self.located.1, true);
            self.located = (self.located.0 + 1, self.skip(start, false));
        }
        self.located.1
    }

    /// The end of the run of blanks, or of other bytes, that starts at `from`.
    fn skip(&self, from: usize, blanks: bool) -> usize {
        let run = self.text[from..].iter();
        from + run.take_while(|byte| is_blank(byte) == blanks).count()
    }

    /// Forgets the tokens that were handed out, and finds those of one more read.
    #[cold]
    fn read_more(&mut self, read: Read<'_>) {
        let last = self.text.iter().rposition(|byte| !is_blank(byte));
        if let Some(last) = last {
            self.lines.1 = self.line_at(last);
            self.lines.0 = self.lines.1;
        }
        self.lines.1 += line_ends(&self.text[last.unwrap_or(MARGIN - 1)..]);
        // The last blank stays, since it may be the first half of a CRLF.
        self.text.drain(MARGIN - 1..self.text.len() - 1);
        self.text.append(&mut self.rest);

        let length = self.pending + read(&mut self.bytes[self.pending..]);
        match self.decoder.decode(&self.bytes[..length], &mut self.text) {
            _ if length == 0 => {
                self.text.push(b' ');
                self.fault = Some(Fault::End);
            }
            Some(decoded) if length > self.pending => {
                self.bytes.copy_within(decoded..length, 0);
                self.pending = length - decoded;
            }
            _ => self.fault = Some(Fault::NotText),
        }
        // Only the first token can be longer than one read.
        if self.skip(MARGIN, false) - MARGIN > MAX_TOKEN {
            self.text.truncate(MARGIN);
            self.fault = Some(Fault::TooLong);
        }
        self.find_tokens();
    }

    fn find_tokens(&mut self) {
        let whole = 1 + self.text.iter().rposition(is_blank).unwrap_or(0);
        self.rest = self.text.split_off(whole);
        self.text.resize(whole + PADDING, b' ');
        let scanned =
            if self.decoder.has_words { None } else { scan(&self.text, &mut self.numbers) };
        self.text.truncate(whole);
        self.numbers.truncate(scanned.unwrap_or(0));
        let words = self.text.split(is_blank).filter(|word| !word.is_empty());
        self.count = scanned.unwrap_or_else(|| words.count());
        (self.used, self.located) = (0, (0, 0));
    }
}

fn is_blank(byte: &u8) -> bool {
    *byte <= b' '
}

/// Counts the LF, CRLF and CR line ends that start after the first byte.
fn line_ends(text: &[u8]) -> u64 {
    let ends = |(&before, &byte): (&u8, &u8)| {
        u8::from((byte == b'\r') | ((byte == b'\n') & (before != b'\r')))
    };
    // Sums that fit in a byte are vectorised well.
    let chunks = text.chunks(224).zip(text[1..].chunks(224));
    let sums = chunks.map(|(before, bytes)| before.iter().zip(bytes).map(ends).sum::<u8>());
    sums.map(u64::from).sum()
}

#[cfg(test)]
mod tests;
