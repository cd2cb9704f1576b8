//! Linear recurrences: g(n) = c₁ g(n − 1) + c₂ g(n − 2) + …. The number of coefficients is the *order*.
//! They are found modulo a prime, where division is exact, and then checked in whole numbers.

use super::evidence::{bits_of, Claim};
use super::{Fit, Rule};

const PRIME: i128 = (1 << 61) - 1;
const MAX_ORDER: usize = 40;
const MAX_COEFFICIENT: i128 = 100;

/// The recurrence of the last 160 values, or of all if they are fewer. Also that of the second half of
/// those, in case the first half holds an exception.
pub(super) fn fits(values: &[i128]) -> Vec<Fit> {
    let most = values.len().min(4 * MAX_ORDER);
    let mut found = vec![
        shortest(&values[values.len() - most..]),
        shortest(&values[values.len() - most / 2..]),
    ];
    found.dedup();
    found.retain(|all| {
        (1..=MAX_ORDER).contains(&all.len()) && all.iter().all(|c| c.abs() <= MAX_COEFFICIENT)
    });
    let fit = |coefficients: Vec<i128>| {
        let order = coefficients.len();
        let holds = |&place: &usize| {
            let terms = coefficients.iter().zip(values[..place].iter().rev());
            values[place] == terms.map(|(c, g)| c * g).sum()
        };
        let head = values.len() - (order..values.len()).rev().take_while(holds).count();
        let cost = head + coefficients.iter().filter(|&&c| c != 0).count();
        // Coefficients that add up to 1 can express a period, and need as much evidence as one.
        let too_short = coefficients.iter().sum::<i128>() == 1 && values.len() - head < 3 * order;
        let exceptions = (order..head).filter(|place| !holds(place));
        let claim = Claim {
            choices: 2 + coefficients.iter().map(|&c| bits_of(c)).sum::<u32>(),
            given: order,
            exceptions: exceptions.collect(),
        };
        (!too_short).then_some(Fit { rule: Rule::Recurrence(coefficients), head, cost, claim })
    };
    found.into_iter().filter_map(fit).collect()
}

/// The coefficients of the shortest recurrence modulo the prime, by the algorithm
/// of Berlekamp and Massey.
///
/// `rule` holds 1, −c₁, −c₂, …. Multiply these by g(n), g(n − 1), g(n − 2), … and add up: the result is
/// the rule's *error* at n, which is 0 if it holds there. `older` is the rule that we had before the
/// order last grew, shifted so that it makes its old error at n. Subtracting the right multiple of it
/// cancels the new error, and spoils no earlier place.
fn shortest(values: &[i128]) -> Vec<i128> {
    let mut rule = vec![0; values.len() + 2];
    rule[0] = 1;
    let mut older = rule.clone();
    let mut older_error = 1;
    let mut order = 0;
    for place in 0..values.len() {
        older.rotate_right(1);
        let terms = rule.iter().zip(values[..=place].iter().rev());
        let error = terms.fold(0, |sum, (c, g)| (sum + c * g) % PRIME);
        let before = rule.clone();
        let factor = error * inverse(older_error) % PRIME;
        for (c, old) in rule.iter_mut().zip(&older) {
            *c = (*c - factor * old) % PRIME;
        }
        if error != 0 && 2 * order <= place {
            older = before;
            older_error = error;
            order = place + 1 - order;
        }
    }
    let length = rule.iter().rposition(|&c| c != 0).unwrap_or(0);
    // Negate each number, and take the remainder that is nearest to 0.
    rule[1..=length].iter().map(|c| (PRIME / 2 - c).rem_euclid(PRIME) - PRIME / 2).collect()
}

/// 1 / `number` modulo the prime p. By Fermat's little theorem, that is `number` to the power p − 2.
fn inverse(number: i128) -> i128 {
    let mut power = 1;
    for bit in (0..61).rev() {
        power = power * power % PRIME;
        if (PRIME - 2) >> bit & 1 == 1 {
            power = power * number % PRIME;
        }
    }
    power
}

/// The value at `place`, or `None` if the work overflows. This is Kitamasa's method.
///
/// Let xⁱ stand for the value i places after `start`. The recurrence rewrites any power from `order` on
/// as a sum of lower ones. So repeated squaring gives the power for `place` as a weighted sum of the
/// last values of `head`. For Fibonacci's rule, x² = x + 1, and so x⁴ = x² + 2x + 1 = 3x + 2.
pub(super) fn at(head: &[i128], coefficients: &[i128], place: u64) -> Option<i128> {
    let order = coefficients.len();
    let start = head.len() - order;
    let mut weights: Vec<i128> = vec![1];
    for bit in (0..64).rev() {
        // Square the polynomial, and multiply it by x if the exponent has this bit.
        let shift = ((place - start as u64) >> bit & 1) as usize;
        let mut next: Vec<i128> = vec![0; 2 * order];
        for (i, a) in weights.iter().enumerate() {
            for (j, b) in weights.iter().enumerate() {
                next[i + j + shift] = next[i + j + shift].checked_add(a.checked_mul(*b)?)?;
            }
        }
        // Rewrite the highest power by the recurrence, until only low ones are left.
        while next.len() > order {
            let top = next.pop()?;
            for (weight, c) in next.iter_mut().rev().zip(coefficients) {
                *weight = weight.checked_add(top.checked_mul(*c)?)?;
            }
        }
        weights = next;
    }
    let mut sum: i128 = 0;
    for (weight, g) in weights.iter().zip(&head[start..]) {
        sum = sum.checked_add(weight.checked_mul(*g)?)?;
    }
    Some(sum)
}
