//! The players take turns to move the first or the last number of a list into their own score.
//!
//! Solving every stretch of the list takes O(n²). Two facts find the mover's lead in O(n).
//!
//! **In a *valley*, a list that falls and then rises, it is best to take the larger end.** The largest
//! number that is left is always at an end. By always taking it, the first player gets at least the
//! largest number, the third largest and so on. The second player can likewise get at least the second,
//! the fourth and so on. Together those are all the numbers, so neither player can do better.
//!
//! **A *peak*, three neighbours a ≤ b ≥ c, can be replaced by the one number m = a − b + c.** Here is
//! only the idea. If the opponent takes a, take b at once, which gains us b − a. The opponent is to move
//! again. Of the three only c is left, in the place that m has in the shorter list. If the opponent
//! later takes c, the three numbers have cost us m.
//! If we take it, they have gained us b − a + c, which is at least m. It remains to show that we can
//! gain m by taking a ourselves, even if the opponent puts off taking b. That needs pages, and is in
//! Tomasz Idziaszek's "An optimal algorithm for calculating the profit in the coins in a row game".
//!
//! So replace peaks until none is left. What remains is a valley.
//!
//! # An example
//!
//! In 4, 5, 1, 3, the peak 4, 5, 1 becomes 4 − 5 + 1 = 0. From the valley 0, 3 the first player takes 3,
//! and leads by 3. In the list itself, the first player gets 3 + 5, and the second gets 4 + 1.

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
    // Add the numbers one by one, and replace each peak as soon as it appears.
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
    // Both players now take the larger end. The sign says whose turn it is.
    let mut rest = &valley[..];
    let mut lead = 0;
    let mut sign = 1;
    while let (Some(first), Some(last)) = (rest.first(), rest.last()) {
        rest = if first >= last { &rest[1..] } else { &rest[..rest.len() - 1] };
        lead += sign * first.max(last);
        sign = -sign;
    }
    lead
}

/// An end that the mover can take to get that [`lead`], or `None` if the list is empty. O(n).
pub fn best_end(numbers: &[i64]) -> Option<End> {
    let (&first, rest) = numbers.split_first()?;
    let lead_by_first = i128::from(first) - lead(rest);
    Some(if lead_by_first == lead(numbers) { End::First } else { End::Last })
}
