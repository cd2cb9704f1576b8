//! Nim multiplication, which with XOR as addition makes `u64` a field (Conway, 1976).
//!
//! It gives the Grundy values of two-dimensional coin games such as Turning Corners:
//! a ⊗ b is the mex of (x ⊗ b) ⊕ (a ⊗ y) ⊕ (x ⊗ y) over all x < a and y < b.
//!
//! Two rules compute it. For F = 2, 4, 16, 256, …, the product of F and a smaller number is
//! the ordinary one, and F ⊗ F = F ⊕ F/2. So numbers multiply by halves, like polynomials
//! in F, and Karatsuba's trick saves one of the four products. The two rules are not proved here.
//! The tests hold them against the definition.

/// The nim product, straight from the rules. For many products, use a [`Multiplier`].
///
/// ```
/// assert_eq!(stone_games::games::nim::nimber::product(5, 6), 8);
/// ```
pub fn product(a: u64, b: u64) -> u64 {
    product_within(a, b, 64)
}

fn product_within(a: u64, b: u64, bits: u32) -> u64 {
    if a <= 1 || b <= 1 {
        return a * b;
    }
    let half = bits / 2;
    let times = |a, b| product_within(a, b, half);
    by_halves(a, b, half, times, |a, b| times(times(a, b), 1 << (half - 1)))
}

/// Multiplies numbers of two halves, given a ⊗ b and a ⊗ b ⊗ F/2 on halves.
#[inline(always)]
fn by_halves(
    a: u64,
    b: u64,
    half: u32,
    times: impl Fn(u64, u64) -> u64,
    times_carry: impl Fn(u64, u64) -> u64,
) -> u64 {
    let split = |number: u64| (number >> half, number & ((1 << half) - 1));
    let ((a_high, a_low), (b_high, b_low)) = (split(a), split(b));
    let low = times(a_low, b_low);
    let both = times(a_high ^ a_low, b_high ^ b_low);
    (both ^ low) << half | (low ^ times_carry(a_high, b_high))
}

/// How many nimbers of 16 bits are not 0.
const ORDER: usize = 65_535;
/// A nimber whose powers run through all of those. Its cube is 2¹⁵, the F/2 of 16-bit halves.
const GENERATOR: u64 = 10_279;
const LOG_CARRY: usize = 3;

/// Two logarithms and three carries add up to less than this, so sums need no remainder.
/// It also serves as the logarithm of 0, since all powers from here on are stored as 0.
const LOG_ZERO: usize = 2 * ORDER + 3 * LOG_CARRY;
/// Above every sum of two logarithms. The zeros this adds are hardly ever read.
const SUMS: usize = 1 << 19;
const POWERS: usize = SUMS + 3 * LOG_CARRY;

/// Fast nim products, from the logarithms and powers of 16-bit nimbers.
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
        // Multiplying by the generator is linear, so it can go a byte at a time.
        let by_byte = |shift: u32| -> Vec<u16> {
            let times = |byte: u64| product_within(byte << shift, GENERATOR, 16) as u16;
            (0..256).map(times).collect()
        };
        let (low, high) = (by_byte(0), by_byte(8));
        let mut log = vec![LOG_ZERO as u32; ORDER + 1];
        let mut power = vec![0; POWERS];
        let mut number: u16 = 1;
        for (exponent, entry) in power[..ORDER].iter_mut().enumerate() {
            *entry = number;
            log[usize::from(number)] = exponent as u32;
            number = low[usize::from(number & 255)] ^ high[usize::from(number >> 8)];
        }
        power.copy_within(..ORDER, ORDER);
        power.copy_within(..3 * LOG_CARRY, 2 * ORDER);
        Multiplier { log, power }
    }

    /// The nim product, the same as [`product`] gives. O(1).
    #[inline]
    pub fn product(&self, a: u64, b: u64) -> u64 {
        by_halves(
            a,
            b,
            32,
            |a, b| self.times32(a, b, 0),
            |a, b| {
                // 2³¹ is 2¹⁵ ⊗ F for F = 2¹⁶, and (hF ⊕ l) ⊗ F is (h ⊕ l)F ⊕ h ⊗ 2¹⁵.
                let (once, twice) = (self.times32(a, b, 1), self.times32(a, b, 2));
                (once ^ once << 16) & 0xFFFF_0000 | twice >> 16
            },
        )
    }

    /// a ⊗ b, and `carries` more factors of 2¹⁵, for a and b below 2³².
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
