//! From bytes, however they were saved, to plain text.

/// Turns UTF-8, or UTF-16 with a byte order mark, into UTF-8 in which the blanks are exactly
/// the bytes up to `b' '`.
#[derive(Default)]
pub struct Decoder {
    /// Unknown until the first bytes have come.
    encoding: Option<Encoding>,
    /// A Ctrl-Z has come, so only blanks may follow.
    closed: bool,
    words: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Encoding {
    Utf8,
    Utf16Le,
    Utf16Be,
}

/// The bytes are not text.
pub struct NotText;

impl Decoder {
    /// Whether the text so far has had anything but digits and blanks.
    pub fn has_words(&self) -> bool {
        self.words
    }

    /// Appends the whole characters in `bytes` to `text`, and returns how many bytes they took.
    pub fn decode(&mut self, bytes: &[u8], text: &mut Vec<u8>) -> Result<usize, NotText> {
        let encoding = match (self.encoding, bytes) {
            (Some(encoding), _) => encoding,
            (None, [] | [0xFE] | [0xFF]) => return Ok(0),
            (None, [0xFF, 0xFE, ..]) => Encoding::Utf16Le,
            (None, [0xFE, 0xFF, ..]) => Encoding::Utf16Be,
            (None, _) => Encoding::Utf8,
        };
        self.encoding = Some(encoding);
        if encoding == Encoding::Utf8 && !self.closed && is_numeric(bytes) {
            text.extend_from_slice(bytes);
            return Ok(bytes.len());
        }
        let mut used = 0;
        while let Some((found, length)) = first_char(encoding, &bytes[used..])? {
            self.closed |= found == '\x1a';
            let plain = match found {
                '\n' | '\r' => found,
                '\x1a' | '\u{feff}' => ' ',
                _ if found.is_whitespace() => ' ',
                _ if found.is_control() || self.closed => return Err(NotText),
                _ => found,
            };
            self.words |= plain > ' ' && !plain.is_ascii_digit();
            text.extend_from_slice(plain.encode_utf8(&mut [0; 4]).as_bytes());
            used += length;
        }
        Ok(used)
    }
}

/// Whether all is digits and ASCII blanks. With no early exit, it is vectorised.
fn is_numeric(bytes: &[u8]) -> bool {
    let excess = |byte: u8, low: u8, high: u8| byte.wrapping_sub(low).saturating_sub(high - low);
    let stray = |byte: u8| {
        excess(byte, b'0', b'9')
            .min(excess(byte, b'\t', b'\r'))
            .min(byte ^ b' ')
    };
    bytes.iter().fold(0, |any, &byte| any | stray(byte)) == 0
}

/// The first character and its length in bytes, or `None` if more bytes are needed.
fn first_char(encoding: Encoding, bytes: &[u8]) -> Result<Option<(char, usize)>, NotText> {
    let unit = |first: u8, second: u8| match encoding {
        Encoding::Utf16Be => u16::from_be_bytes([first, second]),
        _ => u16::from_le_bytes([first, second]),
    };
    let length = match (encoding, bytes) {
        (Encoding::Utf8, &[first, ..]) => first.leading_ones().clamp(1, 4) as usize,
        (_, &[first, second, ..]) if unit(first, second) >> 10 == 0xD800 >> 10 => 4,
        _ => 2,
    };
    let Some(bytes) = bytes.get(..length) else {
        return Ok(None);
    };
    let found = if encoding == Encoding::Utf8 {
        std::str::from_utf8(bytes).unwrap_or("").chars().next()
    } else {
        let units = bytes.chunks_exact(2).map(|pair| unit(pair[0], pair[1]));
        char::decode_utf16(units).next().and_then(Result::ok)
    };
    Ok(Some((found.ok_or(NotText)?, length)))
}
