//! The players take turns to move the first or the last number of a list into their own score.
//!
//! Trying every stretch of the list takes O(n²), but two facts do it in O(n). If a ≤ b ≥ c stand
//! side by side, whoever takes a or c does so only because the opponent will take b, and the
//! first player the third. So the three play like the one number a − b + c. Merging all such
//! peaks leaves a valley, whose largest number is always at an end, and there greed is best.

/// An end of the list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum End {
    /// The first number.
    First,
    /// The last number.
    Last,
}

/// The mover's total less the opponent's, under best play. O(n).
///
/// ```
/// assert_eq!(stone_games::games::search::ends::lead(&[4, 5, 1, 3]), 8 - 5);
/// ```
pub fn lead(numbers: &[i64]) -> i128 {
    let mut valley: Vec<i128> = Vec::new();
    for &number in numbers {
        let mut c = i128::from(number);
        while let [.., a, b] = valley[..] {
            if b < a.max(c) {
                break;
            }
            valley.truncate(valley.len() - 2);
            c += a - b;
        }
        valley.push(c);
    }
    let (mut rest, mut lead, mut sign) = (&valley[..], 0, 1);
    while let (Some(first), Some(last)) = (rest.first(), rest.last()) {
        rest = if first >= last { &rest[1..] } else { &rest[..rest.len() - 1] };
        lead += sign * first.max(last);
        sign = -sign;
    }
    lead
}

/// An end that keeps that lead, or `None` if the list is empty. O(n).
pub fn best_end(numbers: &[i64]) -> Option<End> {
    let (&first, rest) = numbers.split_first()?;
    Some(if i128::from(first) - lead(rest) == lead(numbers) { End::First } else { End::Last })
}
