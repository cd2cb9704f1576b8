//! From a stream of bytes to chunks of whole tokens, a read at a time.

use super::decode::{is_numeric, Decoder};
use super::scan::{MARGIN, PADDING};

const BUFFER: usize = 1 << 15;
const MAX_TOKEN: usize = 1_000_000;

/// Fills some of a buffer and says how much, 0 at the end.
pub type Read<'a> = &'a dyn Fn(&mut [u8]) -> usize;

/// Why there is no next token.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fault {
    End,
    NotText,
    TooLong,
}

pub struct Stream {
    /// Starts with the `pending` bytes of a character that a read cut in two.
    bytes: Vec<u8>,
    pending: usize,
    decoder: Decoder,
    /// The chunk: `MARGIN` blanks, whole tokens that each have a blank after them, and `PADDING`.
    pub text: Vec<u8>,
    /// The start of a token that the next read may continue.
    rest: Vec<u8>,
    /// The line on which the chunk starts.
    pub first_line: u64,
    /// The line of the last token before the chunk.
    pub earlier_line: u64,
    /// What comes after the chunk, once that is known.
    pub fault: Option<Fault>,
}

impl Stream {
    pub fn new() -> Stream {
        Stream {
            bytes: vec![0; BUFFER],
            pending: 0,
            decoder: Decoder::default(),
            text: vec![b' '; MARGIN + PADDING],
            rest: Vec::new(),
            first_line: 1,
            earlier_line: 1,
            fault: None,
        }
    }

    /// Whether the chunk is all digits and blanks.
    pub fn is_numeric(&self) -> bool {
        !self.decoder.has_words
    }

    /// Replaces the chunk with that of one more read.
    pub fn advance(&mut self, read: Read<'_>) {
        self.forget_chunk();
        self.decoder.has_words = !is_numeric(&self.rest);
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
        if self.text[MARGIN..].iter().take_while(|byte| !is_blank(byte)).count() > MAX_TOKEN {
            self.text.truncate(MARGIN);
            self.fault = Some(Fault::TooLong);
        }
        let whole = 1 + self.text.iter().rposition(is_blank).unwrap_or(0);
        self.rest = self.text.split_off(whole);
        self.text.resize(whole + PADDING, b' ');
    }

    /// Counts the chunk's lines, and leaves only its margin.
    fn forget_chunk(&mut self) {
        self.text.truncate(self.text.len() - PADDING);
        let last = self.text.iter().rposition(|byte| !is_blank(byte));
        if let Some(last) = last {
            self.first_line += line_ends(&self.text[..last]);
            self.earlier_line = self.first_line;
        }
        self.first_line += line_ends(&self.text[last.map_or(0, |last| last + 1 - MARGIN)..]);
        // The last blank stays, since it may be the first half of a CRLF.
        self.text.drain(MARGIN - 1..self.text.len() - 1);
    }
}

fn is_blank(byte: &u8) -> bool {
    *byte <= b' '
}

/// Counts the LF, CRLF and CR line ends that start after the first `MARGIN` bytes.
pub fn line_ends(text: &[u8]) -> u64 {
    let ends = |(&before, &byte): (&u8, &u8)| {
        u8::from((byte == b'\r') | ((byte == b'\n') & (before != b'\r')))
    };
    // Sums that fit in a byte are vectorised well.
    let chunks = text[MARGIN - 1..].chunks(224).zip(text[MARGIN..].chunks(224));
    let sums = chunks.map(|(before, bytes)| before.iter().zip(bytes).map(ends).sum::<u8>());
    sums.map(u64::from).sum()
}
