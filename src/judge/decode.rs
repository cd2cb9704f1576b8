//! From bytes, however they were saved, to plain text.

/// Turns UTF-8, or UTF-16 with a byte order mark, into UTF-8 in which the blanks are exactly
/// the bytes up to `b' '`.
#[derive(Default)]
pub struct Decoder {
    /// The first two bytes, once they are known to be a UTF-16 mark or to be none.
    mark: Option<[u8; 2]>,
    /// A Ctrl-Z has come, so only blanks may follow.
    closed: bool,
    /// More than digits and blanks has come since this was last cleared.
    pub has_words: bool,
}

const UTF8: [u8; 2] = [0, 0];

impl Decoder {
    /// Appends the whole characters in `bytes` to `text`, and returns how many bytes they took.
    /// Stops with `None` where the bytes are not text.
    pub fn decode(&mut self, bytes: &[u8], text: &mut Vec<u8>) -> Option<usize> {
        let mark = match (self.mark, bytes) {
            (Some(mark), _) => mark,
            (_, [] | [0xFE..=0xFF]) => return Some(0),
            (_, [0xFF, 0xFE, ..] | [0xFE, 0xFF, ..]) => [bytes[0], bytes[1]],
            _ => UTF8,
        };
        self.mark = Some(mark);
        if mark == UTF8 && !self.closed {
            let numeric = is_numeric(bytes);
            if numeric || is_within(bytes, b'!', b'~') {
                self.has_words |= !numeric;
                text.extend(bytes);
                return Some(bytes.len());
            }
        }
        let mut rest = bytes;
        while let Some(first) = rest.get(..char_length(mark, rest)) {
            let found = to_char(mark, first)?;
            self.closed |= found == '\x1a';
            let plain = match found {
                '\n' | '\r' => found,
                '\x1a' | '\u{feff}' => ' ',
                _ if found.is_whitespace() => ' ',
                _ if found.is_control() || self.closed => return None,
                _ => found,
            };
            self.has_words |= plain > ' ' && !plain.is_ascii_digit();
            text.extend(plain.encode_utf8(&mut [0; 4]).as_bytes());
            rest = &rest[first.len()..];
        }
        Some(bytes.len() - rest.len())
    }
}

/// Whether all is digits and ASCII blanks.
pub fn is_numeric(bytes: &[u8]) -> bool {
    is_within(bytes, b'0', b'9')
}

/// Whether all is ASCII blanks, or from `first` to `last`. With no branch or early exit, it is
/// vectorised.
fn is_within(bytes: &[u8], first: u8, last: u8) -> bool {
    let outside = |byte: u8, low: u8, width: u8| byte.wrapping_sub(low).saturating_sub(width);
    let stray =
        |byte| outside(byte, first, last - first).min(outside(byte, b'\t', 4)).min(byte ^ b' ');
    bytes.iter().fold(0, |any, &byte| any | stray(byte)) == 0
}

/// How many bytes the first character needs.
fn char_length(mark: [u8; 2], bytes: &[u8]) -> usize {
    match bytes {
        [first, ..] if mark == UTF8 => first.leading_ones().clamp(1, 4) as usize,
        [_, _, ..] if (0xD800..0xDC00).contains(&unit(mark, bytes)) => 4,
        _ => 2,
    }
}

fn to_char(mark: [u8; 2], bytes: &[u8]) -> Option<char> {
    match mark {
        UTF8 => std::str::from_utf8(bytes).ok()?.chars().next(),
        _ => char::decode_utf16(bytes.chunks(2).map(|pair| unit(mark, pair))).next()?.ok(),
    }
}

/// The first UTF-16 unit. Its high byte stands where the mark has 0xFE.
fn unit(mark: [u8; 2], bytes: &[u8]) -> u16 {
    let high = usize::from(mark[1] == 0xFE);
    u16::from_be_bytes([bytes[high], bytes[1 - high]])
}
