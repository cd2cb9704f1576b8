//! The reader against a plain one, on any bytes cut at any boundary.

#[allow(dead_code)]
#[path = "../../../tests/support/random.rs"]
mod random;

use super::{Fault, Tokens};
use random::Random;

#[derive(Debug, PartialEq)]
enum Token {
    Number(u64),
    Word(String),
}

/// The tokens with their lines, and how the input ends. A fault other than the end has a line.
type Reading = (Vec<(Token, u64)>, Fault, u64);

fn classify(text: &str) -> Token {
    text.parse().map_or(Token::Word(text.into()), Token::Number)
}

/// Reads `bytes` in pieces of up to `piece`, mixing the three ways to take a token.
fn read(bytes: &[u8], piece: u64, seed: u64) -> Reading {
    let state = std::cell::RefCell::new((bytes, Random(seed)));
    let read = |buffer: &mut [u8]| {
        let (rest, cuts) = &mut *state.borrow_mut();
        let most = buffer.len().min(cuts.between(1, piece) as usize);
        std::io::Read::read(rest, &mut buffer[..most]).unwrap()
    };
    let mut tokens = Tokens::new();
    let (mut found, mut random) = (Vec::new(), Random(seed));
    while tokens.look_ahead(&read).is_ok() {
        let token = match random.between(0, 9) {
            0..=4 if tokens.has_numbers(1) => {
                Token::Number(tokens.take_number(0, u64::MAX).unwrap())
            }
            5..=8 if tokens.has_numbers(1) => Token::Number(tokens.take_numbers(1)[0]),
            _ => classify(tokens.take_text()),
        };
        tokens.text_wanted = random.one_in(4);
        found.push((token, tokens.line()));
    }
    match tokens.look_ahead(&read).unwrap_err() {
        Fault::End => (found, Fault::End, tokens.line()),
        fault => (found, fault, tokens.next_line()),
    }
}

fn read_plainly(bytes: &[u8]) -> Reading {
    let utf16 = |order: fn([u8; 2]) -> u16| {
        let units = bytes.chunks_exact(2).map(|pair| order([pair[0], pair[1]]));
        let text: String = char::decode_utf16(units).map(|unit| unit.unwrap_or('\0')).collect();
        text + &"\0".repeat(bytes.len() % 2)
    };
    let text = match bytes {
        [0xFF, 0xFE, ..] => utf16(u16::from_le_bytes),
        [0xFE, 0xFF, ..] => utf16(u16::from_be_bytes),
        _ => match std::str::from_utf8(bytes) {
            Ok(text) => text.into(),
            Err(error) => {
                String::from_utf8_lossy(&bytes[..error.valid_up_to()]).into_owned() + "\0"
            }
        },
    };
    let (mut found, mut word, mut line, mut closed) = (Vec::new(), String::new(), 1, false);
    for letter in text.replace("\r\n", "\n").chars().chain([' ']) {
        if letter.is_whitespace() || letter == '\x1a' || letter == '\u{feff}' {
            found.extend((!word.is_empty()).then(|| (classify(&word), line)));
            word.clear();
            line += u64::from(letter == '\n' || letter == '\r');
            closed |= letter == '\x1a';
        } else if letter.is_control() || closed {
            return (found, Fault::NotText, line);
        } else {
            word.push(letter);
        }
    }
    let last_line = found.last().map_or(1, |token| token.1);
    (found, Fault::End, last_line)
}

fn check(bytes: &[u8], seed: u64) {
    let expected = read_plainly(bytes);
    for piece in [1, 5, 200, 1 << 20] {
        assert_eq!(read(bytes, piece, seed), expected, "{bytes:?} in pieces of {piece}");
    }
}

/// Numbers of every length, between any blanks, with one `oddity` in about 30 tokens.
fn text(random: &mut Random, tokens: u64, oddities: &[&str]) -> String {
    let mut text = String::new();
    for _ in 0..tokens {
        let width = random.between(0, 2) as usize * random.between(0, 10) as usize;
        text += &format!("{:0width$}", random.of_any_size() >> random.between(0, 40));
        if random.one_in(30) {
            text += *random.pick(oddities);
        }
        text += *random.pick(&[" ", " ", " ", "\n", "\r\n", "\r", "\t", "  \n\n", "\x0b\x0c"]);
    }
    text
}

#[test]
fn numbers_are_read_at_every_offset() {
    let edges = (0..=25).flat_map(|power| [10u128.pow(power) - 1, 10u128.pow(power)]);
    for number in edges.chain([(1 << 64) - 1, 1 << 64, (1 << 64) + 99_999_999]) {
        for offset in 0..130 {
            let text = format!("{}{number}\n7 {number}", " ".repeat(offset));
            assert_eq!(read(text.as_bytes(), 1 << 20, 1), read_plainly(text.as_bytes()));
        }
    }
    check("1 ".repeat(500).as_bytes(), 1);
}

#[test]
fn text_is_read_however_it_is_cut_or_encoded() {
    let odd =
        ["x", "-", "é", "石", "🪨", "\u{a0}", "\u{3000}", "\u{feff}", "\x1a", "\0", "99999999"];
    for seed in 0..300 {
        let mut random = Random(seed);
        let text = text(&mut random, seed % 60, if seed % 2 == 0 { &odd } else { &["9"] });
        check(text.as_bytes(), seed);
        for order in [u16::to_le_bytes, u16::to_be_bytes] {
            let units = [0xFEFF].into_iter().chain(text.encode_utf16());
            check(&units.flat_map(order).collect::<Vec<u8>>(), seed);
        }
    }
}

#[test]
fn text_longer_than_the_buffer_is_read() {
    let text = text(&mut Random(1), 10_000, &[" "]);
    assert_eq!(read(text.as_bytes(), 1 << 20, 1), read_plainly(text.as_bytes()));
}

#[test]
fn any_bytes_are_read() {
    for seed in 0..3000 {
        let mut random = Random(seed);
        let mut bytes = random.pick(&[&b""[..], b"", b"\xff\xfe", b"\xfe\xff"]).to_vec();
        for _ in 0..random.between(0, 12) {
            let (any, likely) =
                (random.any() as u8, *random.pick(b"19 \n\r\0\x1a\xc2\xa0\xd8\xdc\xfe\xff"));
            bytes.push(if random.one_in(4) { any } else { likely });
        }
        check(&bytes, seed);
    }
}
