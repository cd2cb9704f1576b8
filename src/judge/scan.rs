//! Finds all the numbers, or all the tokens, of a buffer in one pass.
//!
//! A loop over single bytes mispredicts its exit whenever the length of a token changes.
//! Here one bit mask marks where the numbers of 64 bytes end, and three multiplications join
//! up to eight digits. A `u64` holds eight bytes, the first in its lowest byte.

/// How many blanks must come before the text.
pub const MARGIN: usize = 32;
/// How many blanks must follow it.
pub const PADDING: usize = 128;
/// 1 in every byte.
const ONES: u64 = 0x0101_0101_0101_0101;
/// The bit that digits have and blanks lack.
const DIGIT: u64 = ONES * 0x10;

/// Overwrites the start of `numbers` with those in `padded`, which is all digits and blanks,
/// and says how many. Gives up on one that does not fit in `u64` or has over 24 digits.
#[inline(never)]
pub fn scan(padded: &[u8], numbers: &mut Vec<u64>) -> Option<usize> {
    let (mut digits, mut carry, mut count) = (digit_bits(&padded[MARGIN..]), 0, 0);
    for window in padded.windows(MARGIN + 128).step_by(64) {
        let mut ends = !digits & (digits << 1 | carry);
        carry = digits >> 63;
        // Starting on the next block now hides the wait for its mask.
        digits = digit_bits(&window[MARGIN + 64..]);
        if numbers.len() < count + 32 {
            numbers.resize(count + 256, 0);
        }
        let (slots, mut filled) = (&mut numbers[count..count + 32], 0);
        while ends != 0 {
            slots[filled % 32] = number(window, MARGIN + ends.trailing_zeros() as usize)?;
            filled += 1;
            ends &= ends - 1;
        }
        count += filled;
    }
    Some(count)
}

/// Where each token of `padded` starts and then where it ends, in turn.
pub fn edges(padded: &[u8]) -> Vec<u32> {
    // The top bit of a byte above b' ' is set already, or by the addition.
    let tops = |word: u64| (((word & (ONES * 0x7F)) + ONES * 0x5F) | word) & (ONES * 0x80);
    let (mut edges, mut carry) = (Vec::with_capacity(padded.len() / 2), 0);
    for (start, block) in (0..).step_by(64).zip(padded.chunks_exact(64)) {
        let filled = bits(block, |word| tops(word) >> 3);
        let mut changes = filled ^ (filled << 1 | carry);
        carry = filled >> 63;
        edges.extend((0..changes.count_ones()).map(|_| {
            let edge = start + changes.trailing_zeros();
            changes &= changes - 1;
            edge
        }));
    }
    edges
}

/// One bit for each digit among the first 64 bytes.
#[inline(always)]
fn digit_bits(text: &[u8]) -> u64 {
    bits(text, |word| word & DIGIT)
}

/// One bit for each of the first 64 bytes in which `mark` leaves the bit 0x10.
#[inline(always)]
fn bits(text: &[u8], mark: impl Fn(u64) -> u64) -> u64 {
    let gather = |at: usize| mark(word(text, at * 8)).wrapping_mul(0x0010_2040_8102_0408) >> 56;
    (0..8).rev().fold(0, |bits, at| bits << 8 | gather(at))
}

/// The number that ends just before `end`.
#[inline(always)]
fn number(text: &[u8], end: usize) -> Option<u64> {
    if let Some(short) = short_number(text, end) {
        return Some(short);
    }
    let high = match short_number(text, end - 8) {
        Some(high) => high,
        None => short_number(text, end - 16)? * 100_000_000 + join(word(text, end - 16)),
    };
    high.checked_mul(100_000_000)?.checked_add(join(word(text, end - 8)))
}

/// The digits that end just before `end`, if there are at most eight.
#[inline(always)]
fn short_number(text: &[u8], end: usize) -> Option<u64> {
    let (hundreds, tens, ones) = (text[end - 3], text[end - 2], text[end - 1]);
    if hundreds & tens & 0x10 == 0 {
        // One or two digits need no multiplication.
        return Some(u64::from(TENS[usize::from(tens)]) + u64::from(ones & 0x0F));
    }
    let last_blank = (!word(text, end - 9) >> 4 & ONES).checked_ilog2()?;
    Some(join(word(text, end - 8) & KEEP[last_blank as usize / 8]))
}

/// Masks that drop the first 0 to 7 bytes of a word.
const KEEP: [u64; 8] = [!0, !0 << 8, !0 << 16, !0 << 24, !0 << 32, !0 << 40, !0 << 48, !0 << 56];

/// Ten times each digit, and 0 for a blank.
const TENS: [u8; 256] = {
    let (mut tens, mut digit) = ([0; 256], 0);
    while digit < 10 {
        tens[(b'0' + digit) as usize] = 10 * digit;
        digit += 1;
    }
    tens
};

fn word(text: &[u8], at: usize) -> u64 {
    let mut word = [0; 8];
    word.copy_from_slice(&text[at..at + 8]);
    u64::from_le_bytes(word)
}

/// The value of eight digits, by joining neighbours into 2, 4 and 8.
fn join(digits: u64) -> u64 {
    let twos = (digits & (ONES * 0x0F)).wrapping_mul(10 << 8 | 1) >> 8;
    let fours = (twos & 0x00FF_00FF_00FF_00FF).wrapping_mul(100 << 16 | 1) >> 16;
    (fours & 0x0000_FFFF_0000_FFFF).wrapping_mul(10_000 << 32 | 1) >> 32
}
