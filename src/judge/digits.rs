//! Decimal numbers, eight digits at a time. A `u64` holds eight bytes of text, the first in
//! its lowest byte.

/// 1 in every byte.
pub const ONES: u64 = 0x0101_0101_0101_0101;
const ZEROS: u64 = ONES * b'0' as u64;

/// The first eight bytes as one word.
#[inline(always)]
pub fn word(bytes: &[u8]) -> u64 {
    let mut word = [0; 8];
    word.copy_from_slice(&bytes[..8]);
    u64::from_le_bytes(word)
}

/// The number that `token` spells, if it is all digits and fits.
#[inline(always)]
pub fn parse(token: &[u8]) -> Option<u64> {
    let length = token.len();
    if length > 8 {
        // The odd digits first, then whole words.
        let head = (length - 1) % 8 + 1;
        let mut number = value_of(word(token), head)?;
        for bytes in token[head..].chunks_exact(8) {
            let low = value_of(word(bytes), 8)?;
            number = number.checked_mul(100_000_000)?.checked_add(low)?;
        }
        return Some(number);
    }
    // Overlapping loads gather a short token with no loop, whose end would be mispredicted.
    let text = if length >= 4 {
        let half = |at: usize| {
            let bytes = [token[at], token[at + 1], token[at + 2], token[at + 3]];
            u64::from(u32::from_le_bytes(bytes))
        };
        half(0) | half(length - 4) << (8 * (length - 4))
    } else {
        let (first, middle, last) = (token.first()?, token[length / 2], token[length - 1]);
        u64::from(*first) | u64::from(middle) << 8 | u64::from(last) << 16
    };
    value_of(text, length)
}

/// The number in the first `length` bytes of `text`, from 1 to 8, if they are digits.
#[inline(always)]
fn value_of(text: u64, length: usize) -> Option<u64> {
    let digits = (text ^ ZEROS) << (64 - 8 * length);
    if (digits | digits.wrapping_add(ONES * 0x76)) & (ONES * 0x80) != 0 {
        return None;
    }
    // Join neighbours into 2, 4 and 8 digits.
    let twos = digits.wrapping_mul(10 << 8 | 1) >> 8 & 0x00FF_00FF_00FF_00FF;
    let fours = twos.wrapping_mul(100 << 16 | 1) >> 16 & 0x0000_FFFF_0000_FFFF;
    Some(fours.wrapping_mul(10_000 << 32 | 1) >> 32)
}

/// Appends `number` in decimal.
#[inline]
pub fn push(text: &mut Vec<u8>, number: u64) {
    if number >= 100_000_000 {
        return push_long(text, number);
    }
    let digits = digits_of(number);
    let zeros = (digits | 1 << 56).trailing_zeros() as usize / 8;
    // Copying a whole word and cutting it back is faster than a copy of varying length.
    text.extend_from_slice(&((digits | ZEROS) >> (8 * zeros)).to_le_bytes());
    text.truncate(text.len() - zeros);
}

fn push_long(text: &mut Vec<u8>, number: u64) {
    push(text, number / 100_000_000);
    text.extend_from_slice(&(digits_of(number % 100_000_000) | ZEROS).to_le_bytes());
}

/// The eight digits of a number below 10⁸, by halving into 4, 2 and 1 digits.
#[inline]
fn digits_of(number: u64) -> u64 {
    let fours = (number / 10_000) | (number % 10_000) << 32;
    let hundreds = (fours * 5243) >> 19 & 0x0000_007F_0000_007F; // each part / 100
    let twos = hundreds | (fours - hundreds * 100) << 16;
    let tens = (twos * 103) >> 10 & 0x000F_000F_000F_000F; // each part / 10
    tens | (twos - tens * 10) << 8
}

#[cfg(test)]
mod tests {
    use super::*;

    fn numbers() -> impl Iterator<Item = u64> {
        let near_powers = (1..20).flat_map(|power| 10u64.pow(power) - 3..10u64.pow(power) + 3);
        let scattered = (0..100_000u64).map(|n| n.wrapping_mul(0x9E37_79B9_7F4A_7C15) >> (n % 64));
        let edges = near_powers.chain([u64::MAX - 1, u64::MAX]);
        (0..20_000).chain(edges).chain(scattered)
    }

    #[test]
    fn numbers_are_written_and_read_as_std_does() {
        for number in numbers() {
            let mut text = b"x".to_vec();
            push(&mut text, number);
            assert_eq!(text, format!("x{number}").as_bytes());
            let padded = format!("{number:0width$}", width = number as usize % 30);
            assert_eq!(parse(&text[1..]), Some(number));
            assert_eq!(parse(padded.as_bytes()), Some(number));
        }
    }

    #[test]
    fn any_other_byte_at_any_place_is_refused() {
        for length in 1..=20 {
            for place in 0..length {
                for byte in (0..=255u8).filter(|byte| !byte.is_ascii_digit()) {
                    let mut token = vec![b'1'; length];
                    token[place] = byte;
                    assert_eq!(parse(&token), None, "{token:?}");
                }
            }
        }
    }

    #[test]
    fn overflow_and_nothing_are_refused() {
        for excess in [1, 2, 99_999_999, 1 << 64, 1 << 100] {
            let token = (u128::from(u64::MAX) + excess).to_string();
            assert_eq!(parse(token.as_bytes()), None, "{token}");
        }
        assert_eq!(parse(b""), None);
    }
}
