//! Counting the rows of Nim heaps by their nim-sum, when each heap has one of some given sizes.
//!
//! Let all sizes be below 2ᵇ. For m and x below 2ᵇ, let sign(m, x) be 1 if m AND x has an even number of
//! binary ones, and otherwise −1. Take a list c of 2ᵇ numbers. Its *Walsh–Hadamard transform* is the
//! list whose entry m is the sum of c(x) · sign(m, x) over all x.
//!
//! Let c(x) be 1 if x is one of the sizes, and otherwise 0. **Transform c, raise each entry to the power
//! n, transform again, and divide by 2ᵇ. Entry x then counts the rows of n heaps with the nim-sum x.**
//!
//! 1. sign(m, x) · sign(m, y) = sign(m, x XOR y), because a bit that x and y share counts twice on the
//!    left, and not at all on the right.
//! 2. Entry m of the transform is the sum of sign(m, x) over the sizes x. Multiply out its n-th power.
//!    That gives one term for each row of n heaps. By step 1, the term is sign(m, s), where s is the
//!    row's nim-sum.
//! 3. The second transform turns that term into the sum of sign(m, s XOR x) over all m. If s = x, that
//!    is 2ᵇ. Otherwise it is 0: pick a bit of s XOR x, and note that flipping this bit of m flips the
//!    sign. So entry x counts each row of nim-sum x exactly 2ᵇ times, and no other row.
//!
//! # An example
//!
//! Take rows of two heaps, with the sizes 1 and 2. Then c is 0, 1, 1, 0, and its transform is 2, 0, 0,
//! −2. The squares 4, 0, 0, 4 transform to 8, 0, 0, 8. Dividing by 4 gives 2, 0, 0, 2. Indeed the rows
//! (1, 1) and (2, 2) have the nim-sum 0, and (1, 2) and (2, 1) have 3.

use crate::games::Error;
use std::ops::RangeInclusive;

/// For each nim-sum, how many rows have it, modulo `modulus`. The number of heaps in a row is in
/// the range `heaps`, and each has one of the `sizes`. The lost rows are those at index 0.
///
/// The list has s entries, where s is the least power of two above all sizes.
/// O(s · (log s + log heaps)).
///
/// # Errors
/// If `modulus` is even, or a size is 2²⁴ or more.
///
/// # Examples
/// ```
/// use stone_games::games::nim::counting;
///
/// assert_eq!(counting::by_nim_sum(&[1, 2], 2..=2, 998_244_353), Ok(vec![2, 0, 0, 2]));
/// ```
pub fn by_nim_sum(
    sizes: &[u64],
    heaps: RangeInclusive<u64>,
    modulus: u32,
) -> Result<Vec<u64>, Error> {
    let modulus = u64::from(modulus);
    let largest = sizes.iter().copied().max().unwrap_or(0);
    if modulus % 2 == 0 {
        return Err(Error::impossible("the modulus must be odd"));
    }
    if largest >= 1 << 24 {
        return Err(Error::too_large("a size must be below 16777216"));
    }
    let mut counts: Vec<u64> = vec![0; (largest as usize + 1).next_power_of_two()];
    for &size in sizes {
        counts[size as usize] = (counts[size as usize] + 1) % modulus;
    }
    transform(&mut counts, modulus);
    // Modulo an odd number, multiplying by `half` divides by 2. So multiplying by `share` divides by 2ᵇ.
    let half = modulus / 2 + 1;
    let share = (0..counts.len().ilog2()).fold(1, |share, _| share * half % modulus);
    for total in &mut counts {
        *total = sum_of_powers(*total, &heaps, modulus) * share % modulus;
    }
    transform(&mut counts, modulus);
    Ok(counts)
}

/// The Walsh–Hadamard transform, in place. A sign is a product with one factor for each bit, so the bits
/// can be handled one after the other.
fn transform(counts: &mut [u64], modulus: u64) {
    for bit in (0..counts.len().ilog2()).map(|place| 1 << place) {
        for low in (0..counts.len()).filter(|low| low & bit == 0) {
            let without = counts[low];
            let with = counts[low | bit];
            counts[low] = (without + with) % modulus;
            counts[low | bit] = (without + modulus - with) % modulus;
        }
    }
}

/// The sum of xⁿ over the `exponents`.
fn sum_of_powers(x: u64, exponents: &RangeInclusive<u64>, modulus: u64) -> u64 {
    if exponents.is_empty() {
        return 0;
    }
    let (_, below_first) = power_and_sum(x, *exponents.start(), modulus);
    let (last, below_last) = power_and_sum(x, *exponents.end(), modulus);
    (below_last + last + modulus - below_first) % modulus
}

/// xⁿ, and the sum 1 + x + … + xⁿ⁻¹. Both follow from the same two numbers for ⌊n/2⌋.
fn power_and_sum(x: u64, n: u64, modulus: u64) -> (u64, u64) {
    if n == 0 {
        return (1, 0);
    }
    let (half_power, half_sum) = power_and_sum(x, n / 2, modulus);
    let power = half_power * half_power % modulus;
    let sum = half_sum * (1 + half_power) % modulus;
    match n % 2 {
        0 => (power, sum),
        _ => (power * x % modulus, (sum + power) % modulus),
    }
}
