//! Pictures of positions, and of their XOR.

use itertools::{izip, Itertools};

/// A picture has at most this many rows, and this many stones in a row.
const ROWS: usize = 20;
const COLUMNS: u64 = 30;

/// A row of stones for each heap, or only the numbers if they are large.
pub fn heaps(noun: &str, heaps: &[u64]) -> String {
    if heaps.len() > ROWS {
        return format!("  ({})", heaps.iter().format(", "));
    }
    let largest = heaps.iter().copied().max().unwrap_or(0);
    let margin = digits(heaps.len());
    let width = digits(largest);
    let row = |(number, &size): (usize, &u64)| {
        let stones = if largest <= COLUMNS { " ●".repeat(size as usize) } else { String::new() };
        format!("  {noun} {number:>margin$}: {size:>width$}{stones}")
    };
    (1..).zip(heaps).map(row).join("\n")
}

/// Pieces on numbered squares, or only their numbers if the strip would be long.
pub fn strip(pieces: &[u64]) -> String {
    let last = pieces.iter().copied().max().unwrap_or(0);
    if last > COLUMNS {
        return format!("  squares {}", pieces.iter().sorted().format(", "));
    }
    let marks = (1..=last).map(|square| if pieces.contains(&square) { "  ●" } else { "  ·" });
    let numbers = (1..=last).map(|square| format!("{square:>3}"));
    format!(" {}\n {}", marks.format(""), numbers.format(""))
}

/// The values in binary, above their XOR.
///
/// ```text
///     3 = 011
///     5 = 101
///   ---------
///   XOR = 110
/// ```
///
/// The picture starts with a blank line. A single value, or too many, get an empty one.
pub fn xor<V: Copy + Into<u128>>(values: &[V]) -> String {
    columns(values, 2, "XOR")
}

/// Like [`xor`], but the last row has each column's count of ones modulo `modulus`.
pub fn columns<V: Copy + Into<u128>>(values: &[V], modulus: u64, label: &str) -> String {
    if !(2..=ROWS).contains(&values.len()) {
        return String::new();
    }
    let values: Vec<u128> = values.iter().map(|&value| value.into()).collect();
    let largest = values.iter().copied().max().unwrap_or(0);
    let bits = (0..=largest.checked_ilog2().unwrap_or(0)).rev();
    let ones = |bit: u32| values.iter().filter(|&value| value >> bit & 1 == 1).count() as u64;
    let counts = bits.clone().map(|bit| ones(bit) % modulus).collect_vec();

    // A count of two digits needs wider columns.
    let width = if counts.iter().any(|&count| count > 9) { 3 } else { 1 };
    let margin = digits(largest).max(label.len());
    let mut picture = String::from("\n\n");
    for value in values {
        let binary = bits.clone().map(|bit| value >> bit & 1);
        picture += &format!("  {value:>margin$} = {:>width$}\n", binary.format(""));
    }
    let last = format!("{label:>margin$} = {:>width$}", counts.iter().format(""));
    format!("{picture}  {}\n  {last}", "-".repeat(last.len()))
}

/// How many digits `number` has.
pub fn digits(number: impl ToString) -> usize {
    number.to_string().len()
}

/// Each heap's Grundy value, and their XOR, in words.
pub fn recite(heaps: &[u64], values: &[u128]) -> String {
    let mut lines = String::new();
    let mut sum = 0;
    for (number, heap, value) in izip!(1.., heaps, values) {
        lines += &format!("Heap {number} has size {heap} and Grundy value {value}.\n");
        sum ^= value;
    }
    format!("{lines}The XOR of the values is {sum}.")
}
