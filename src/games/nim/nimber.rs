//! Nim multiplication, which gives the Grundy values of [coin games in a grid](super::tartan).
//!
//! Write ⊕ for XOR. The *nim product* a ⊗ b is the mex of (x ⊗ b) ⊕ (a ⊗ y) ⊕ (x ⊗ y) over all x < a and
//! y < b. Numbers that are added by ⊕ and multiplied by ⊗ are called *nimbers*. Those below 2⁶⁴ form a
//! *field* (Conway, 1976): brackets multiply out as usual, and one can divide by any nimber but 0.
//!
//! Two rules give every product. Let F be one of 2, 4, 16, 256, …, each the square of the one before.
//!
//! - If x < F, then x ⊗ F is the ordinary product xF.
//! - F ⊗ F = F ⊕ F/2.
//!
//! They are not proved here, but the tests compare them with the definition. To multiply two numbers
//! below F², cut the bits of each into a high and a low half: a = pF ⊕ q and b = rF ⊕ s.
//! Multiplying out gives
//!
//! - the high half (p ⊗ r) ⊕ (p ⊗ s) ⊕ (q ⊗ r), and
//! - the low half (q ⊗ s) ⊕ (p ⊗ r ⊗ F/2).
//!
//! The high half is also ((p ⊕ q) ⊗ (r ⊕ s)) ⊕ (q ⊗ s), which saves one product.
//! That is Karatsuba's trick.
//!
//! # An example
//!
//! For 5 ⊗ 6 take F = 4. Then 5 has the halves p = 1 and q = 1, and 6 has r = 1 and s = 2. The high half
//! of the product is 1 ⊕ 2 ⊕ 1 = 2, and the low half is 2 ⊕ 2 = 0. So 5 ⊗ 6 = 2 · 4 + 0 = 8.

/// The nim product, straight from the rules. For many products, use a [`Multiplier`].
///
/// ```
/// assert_eq!(stone_games::games::nim::nimber::product(5, 6), 8);
/// ```
pub fn product(a: u64, b: u64) -> u64 {
    product_within(a, b, 64)
}

/// The nim product of two numbers that have at most `bits` bits, which is a power of two.
fn product_within(a: u64, b: u64, bits: u32) -> u64 {
    if a <= 1 || b <= 1 {
        return a * b;
    }
    let half = bits / 2;
    let times = |a, b| product_within(a, b, half);
    by_halves(a, b, half, times, |a, b| times(times(a, b), 1 << (half - 1)))
}

/// a ⊗ b, from halves of `half` bits each. For two halves x and y, `times` must give x ⊗ y, and
/// `times_carry` must give x ⊗ y ⊗ F/2. That factor F/2, which comes from F ⊗ F, is called a *carry*.
#[inline(always)]
fn by_halves(
    a: u64,
    b: u64,
    half: u32,
    times: impl Fn(u64, u64) -> u64,
    times_carry: impl Fn(u64, u64) -> u64,
) -> u64 {
    let split = |number: u64| (number >> half, number & ((1 << half) - 1));
    let (a_high, a_low) = split(a);
    let (b_high, b_low) = split(b);
    let low = times(a_low, b_low);
    let both = times(a_high ^ a_low, b_high ^ b_low);
    (both ^ low) << half | (low ^ times_carry(a_high, b_high))
}

/// How many nimbers of 16 bits are not 0.
const ORDER: usize = 65_535;
/// A nimber whose powers run through all of those. The *logarithm* of x is the exponent that gives x.
const GENERATOR: u64 = 10_279;
/// The logarithm of 2¹⁵, which is the carry for halves of 16 bits.
const LOG_CARRY: usize = 3;

/// 0 has no logarithm, so it is given this one, and all powers from here on are stored as 0. A product
/// with a factor of 0 then comes out as 0. Two true logarithms and three carries add up to less.
const LOG_ZERO: usize = 2 * ORDER + 3 * LOG_CARRY;
/// A power of two above every sum of two logarithms. Taking a sum modulo this changes nothing, but shows
/// the compiler that the index is within the table.
const SUMS: usize = 1 << 19;
const POWERS: usize = SUMS + 3 * LOG_CARRY;

/// Fast nim products. Nimbers of 16 bits are multiplied by adding their logarithms, which
/// are in a table.
///
/// The tables take 1.25 MiB. Of that, 512 KiB is in constant use, and the rest is zeros that
/// spare each lookup a test for a factor of 0.
///
/// ```
/// let multiplier = stone_games::games::nim::nimber::Multiplier::new();
/// assert_eq!(multiplier.product(3141, 5926), 14994);
/// ```
#[derive(Clone, Debug)]
pub struct Multiplier {
    log: Vec<u32>,
    power: Vec<u16>,
}

impl Multiplier {
    /// Builds the tables, in 2¹⁶ steps.
    pub fn new() -> Multiplier {
        // A number is the XOR of its two bytes, so each byte can be multiplied by the generator alone.
        let by_byte = |shift: u32| -> Vec<u16> {
            let times = |byte: u64| product_within(byte << shift, GENERATOR, 16) as u16;
            (0..256).map(times).collect()
        };
        let low = by_byte(0);
        let high = by_byte(8);
        let mut log = vec![LOG_ZERO as u32; ORDER + 1];
        let mut power = vec![0; POWERS];
        let mut number: u16 = 1;
        for (exponent, entry) in power[..ORDER].iter_mut().enumerate() {
            *entry = number;
            log[usize::from(number)] = exponent as u32;
            number = low[usize::from(number & 255)] ^ high[usize::from(number >> 8)];
        }
        // The powers repeat. With the repeats in the table, a sum of logarithms needs no `% ORDER`.
        power.copy_within(..ORDER, ORDER);
        power.copy_within(..3 * LOG_CARRY, 2 * ORDER);
        Multiplier { log, power }
    }

    /// The nim product, the same as [`product`] gives. O(1).
    #[inline]
    pub fn product(&self, a: u64, b: u64) -> u64 {
        let times_carry = |a, b| {
            // The carry is 2³¹ = 2¹⁵ ⊗ F, where F = 2¹⁶. Let a ⊗ b ⊗ 2¹⁵ have the halves h and l. Times
            // F, it has the halves h ⊕ l and h ⊗ 2¹⁵. The latter is the high half of `twice`.
            let once = self.times32(a, b, 1);
            let twice = self.times32(a, b, 2);
            (once ^ once << 16) & 0xFFFF_0000 | twice >> 16
        };
        by_halves(a, b, 32, |a, b| self.times32(a, b, 0), times_carry)
    }

    /// a ⊗ b ⊗ 2¹⁵ ⊗ … ⊗ 2¹⁵, with `carries` factors of 2¹⁵, for a and b below 2³².
    #[inline(always)]
    fn times32(&self, a: u64, b: u64, carries: usize) -> u64 {
        let times = |a, b| self.times16(a, b, carries);
        by_halves(a, b, 16, times, |a, b| self.times16(a, b, carries + 1))
    }

    /// The same for a and b below 2¹⁶.
    #[inline(always)]
    fn times16(&self, a: u64, b: u64, carries: usize) -> u64 {
        // With the lengths known, the lookups need no bounds checks.
        let log = &self.log[..=ORDER];
        let power = &self.power[..POWERS];
        let log = |number: u64| log[usize::from(number as u16)] as usize;
        power[(log(a) + log(b)) % SUMS + carries * LOG_CARRY].into()
    }
}

impl Default for Multiplier {
    fn default() -> Multiplier {
        Multiplier::new()
    }
}
