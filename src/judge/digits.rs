//! Writes decimal numbers four digits at a time, the first in a word's lowest byte.

/// The two digits of each number below 100.
const PAIRS: [u16; 100] = {
    let (mut pairs, mut number) = ([0; 100], 0);
    while number < 100 {
        pairs[number as usize] = u16::from_le_bytes([b'0' + number / 10, b'0' + number % 10]);
        number += 1;
    }
    pairs
};

/// Appends `number` in decimal, and the byte `after`.
#[inline(always)]
pub fn push(text: &mut Vec<u8>, number: u64, after: u8) {
    if number >= 10_000 {
        return push_long(text, number, after);
    }
    let word = four_digits(number, after);
    // A digit's low half is its value. The last digit stays even if it is 0.
    let zeros = (word & 0x000F_0F0F | 1 << 24).trailing_zeros() / 8;
    // Copying a whole word and cutting it back is faster than a copy of varying length.
    let length = text.len() + 5 - zeros as usize;
    text.extend_from_slice(&(word >> (8 * zeros)).to_le_bytes());
    text.truncate(length);
}

fn push_long(text: &mut Vec<u8>, number: u64, after: u8) {
    push(text, number / 10_000, after);
    text.pop();
    text.extend_from_slice(&four_digits(number % 10_000, after).to_le_bytes()[..5]);
}

/// A number below 10,000 with its leading zeros, then `after`.
#[inline(always)]
fn four_digits(number: u64, after: u8) -> u64 {
    let pair = |number: u64| u64::from(PAIRS[number as usize]);
    let hundreds = (number * 5243) >> 19; // number / 100, but quicker
    pair(hundreds) | pair(number - 100 * hundreds) << 16 | u64::from(after) << 32
}

#[cfg(test)]
mod tests {
    #[test]
    fn numbers_are_written_as_std_writes_them() {
        let near_powers = (1..20).flat_map(|power| 10u64.pow(power) - 3..10u64.pow(power) + 3);
        let scattered = (0..100_000u64).map(|n| n.wrapping_mul(0x9E37_79B9_7F4A_7C15) >> (n % 64));
        for number in (0..20_000).chain(near_powers).chain(scattered).chain([u64::MAX]) {
            let mut text = b"x".to_vec();
            super::push(&mut text, number, b' ');
            assert_eq!(text, format!("x{number} ").as_bytes());
        }
    }
}
