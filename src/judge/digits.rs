//! Writes decimal numbers four digits at a time, the first in a word's lowest byte.

const ZEROS: u32 = u32::from_le_bytes([b'0'; 4]);

/// Appends `number` in decimal.
#[inline(always)]
pub fn push(text: &mut Vec<u8>, number: u64) {
    if number >= 10_000 {
        return push_long(text, number);
    }
    let digits = four_digits(number as u32);
    let zeros = (digits | 1 << 24).trailing_zeros() / 8;
    // Copying a whole word and cutting it back is faster than a copy of varying length.
    let length = text.len() + 4 - zeros as usize;
    text.extend_from_slice(&((digits | ZEROS) >> (8 * zeros)).to_le_bytes());
    text.truncate(length);
}

fn push_long(text: &mut Vec<u8>, number: u64) {
    push(text, number / 10_000);
    text.extend_from_slice(&(four_digits((number % 10_000) as u32) | ZEROS).to_le_bytes());
}

#[inline(always)]
fn four_digits(number: u32) -> u32 {
    let twos = (number / 100) | (number % 100) << 16;
    let tens = (twos * 103) >> 10 & 0x000F_000F; // each half / 10
    tens | (twos - tens * 10) << 8
}

#[cfg(test)]
mod tests {
    #[test]
    fn numbers_are_written_as_std_writes_them() {
        let near_powers = (1..20).flat_map(|power| 10u64.pow(power) - 3..10u64.pow(power) + 3);
        let scattered = (0..100_000u64).map(|n| n.wrapping_mul(0x9E37_79B9_7F4A_7C15) >> (n % 64));
        for number in (0..20_000).chain(near_powers).chain(scattered).chain([u64::MAX]) {
            let mut text = b"x".to_vec();
            super::push(&mut text, number);
            assert_eq!(text, format!("x{number}").as_bytes());
        }
    }
}
