//! The functions that a formula may call.
//!
//! `guess` prints those that a formula needs just as they stand here, comments and all, with `u64` or
//! `i128` in place of `Int`. So each must compile on Rust 1.70, may call only those above it, and
//! must have no blank line inside.

type Int = i128;

/// The greatest common divisor.
pub fn gcd(x: Int, y: Int) -> Int {
    if y == 0 {
        return x;
    }
    gcd(y, x % y)
}

/// The primes that divide x, each with its exponent. It takes up to √x steps.
pub fn factorise(x: Int) -> Vec<(Int, Int)> {
    let mut found = Vec::new();
    let mut rest = x;
    let mut prime = 2;
    while prime <= rest / prime {
        let mut exponent = 0;
        while rest % prime == 0 {
            rest /= prime;
            exponent += 1;
        }
        if exponent > 0 {
            found.push((prime, exponent));
        }
        // After 2, try only odd numbers.
        prime += 1 + prime % 2;
    }
    if rest > 1 {
        found.push((rest, 1));
    }
    found
}

/// How many prime factors x has, counting repeats.
pub fn prime_factors(x: Int) -> Int {
    factorise(x).iter().map(|&(_, exponent)| exponent).sum()
}

/// How many different primes divide x.
pub fn distinct_primes(x: Int) -> Int {
    factorise(x).len() as Int
}

/// How many divisors x has, or 1 for 0.
pub fn divisor_count(x: Int) -> Int {
    factorise(x).iter().map(|&(_, exponent)| exponent + 1).product()
}

/// The least prime that divides x, or x itself below 2.
pub fn least_prime(x: Int) -> Int {
    factorise(x).first().map_or(x, |&(prime, _)| prime)
}

/// The sum of x's decimal digits.
pub fn digit_sum(x: Int) -> Int {
    x.to_string().bytes().map(|digit| Int::from(digit - b'0')).sum()
}

/// The largest k that `fits`, found a bit at a time. It must not be above x, or above 64 bits.
pub fn largest(x: Int, fits: impl Fn(u128) -> bool) -> Int {
    let mut k = 0;
    for bit in (0..=x.max(1).ilog2().min(63)).rev() {
        if fits(k | 1 << bit) {
            k |= 1 << bit;
        }
    }
    k as Int
}

/// ⌊√x⌋.
pub fn isqrt(x: Int) -> Int {
    largest(x, |k| k * k <= x as u128)
}

/// The largest k with k(k + 1)/2 ≤ x.
pub fn triangular_root(x: Int) -> Int {
    largest(x, |k| k * (k + 1) / 2 <= x as u128)
}

/// ⌊xα⌋, where 1/α + 1/(α + d) = 1. It is x + q, for the largest q with q² ≤ x(x − dq).
/// With d = 1, α is φ.
pub fn beatty(x: Int, d: Int) -> Int {
    let wide = x as u128;
    let d = d as u128;
    x + largest(x, |q| d * q <= wide && q * q <= wide * (wide - d * q))
}

/// The heap that is paired with x, if the pairs are ⌊nα⌋ and ⌊nα⌋ + dn. Each heap is in one pair.
pub fn partner(x: Int, d: Int) -> Int {
    // Of the heaps from 1 to x, n are the smaller of their pair, and x - n are the larger.
    let n = largest(x, |n| beatty(n as Int, d) <= x);
    if beatty(n, d) == x {
        x + d * n
    } else {
        beatty(x - n, d)
    }
}
