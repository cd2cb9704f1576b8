//! The functions that a formula may call. Each is printed as it stands here, so it must
//! compile on Rust 1.70.
#![allow(clippy::manual_is_multiple_of)]

/// The greatest common divisor.
pub fn gcd(x: u64, y: u64) -> u64 {
    x.checked_rem(y).map_or(x, |rest| gcd(y, rest))
}

/// The primes that divide x, each with its exponent. It takes up to √x steps.
pub fn factorise(x: u64) -> Vec<(u64, u64)> {
    let (mut rest, mut prime, mut found) = (x, 2, Vec::new());
    while prime <= rest / prime {
        let mut exponent = 0;
        while rest % prime == 0 {
            (rest, exponent) = (rest / prime, exponent + 1);
        }
        found.extend((exponent > 0).then_some((prime, exponent)));
        prime += 1 + prime % 2;
    }
    found.extend((rest > 1).then_some((rest, 1)));
    found
}

/// How many prime factors x has, counting repeats.
pub fn prime_factors(x: u64) -> u64 {
    factorise(x).iter().map(|factor| factor.1).sum()
}

/// How many different primes divide x.
pub fn distinct_primes(x: u64) -> u64 {
    factorise(x).len() as u64
}

/// How many divisors x has, or 1 for 0.
pub fn divisor_count(x: u64) -> u64 {
    factorise(x).iter().map(|factor| factor.1 + 1).product()
}

/// The least prime that divides x, or x itself below 2.
pub fn least_prime(x: u64) -> u64 {
    factorise(x).first().map_or(x, |factor| factor.0)
}

/// The largest k with k(k + 1)/2 ≤ x.
pub fn triangular_root(x: u64) -> u64 {
    let fits = |k: u128| k * (k + 1) / 2 <= u128::from(x);
    (0..34).rev().fold(0, |k, bit| if fits(k | 1 << bit) { k | 1 << bit } else { k }) as u64
}

/// The sum of x's decimal digits.
pub fn digit_sum(x: u64) -> u64 {
    (0..20).map(|place| x / 10u64.pow(place) % 10).sum()
}
