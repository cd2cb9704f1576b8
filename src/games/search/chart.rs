//! Lists of a game's small positions, and a table of their values in which to look for a pattern.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;
use std::ops::RangeInclusive;

/// Every pair of a row and a column, row by row.
///
/// ```
/// let all: Vec<_> = stone_games::games::search::pairs(0..2, 5..=6).collect();
/// assert_eq!(all, [(0, 5), (0, 6), (1, 5), (1, 6)]);
/// ```
pub fn pairs<A: Clone, B>(
    rows: impl IntoIterator<Item = A>,
    columns: impl IntoIterator<Item = B> + Clone,
) -> impl Iterator<Item = (A, B)> {
    rows.into_iter().flat_map(move |row| std::iter::repeat(row).zip(columns.clone()))
}

/// Every list that has one of the `lengths`, and whose items are among the `sizes`. Filter it for
/// sorted or distinct ones.
///
/// ```
/// let all: Vec<_> = stone_games::games::search::lists(1..=2, 5..=6).collect();
/// assert_eq!(all, [&[5][..], &[6], &[5, 5], &[5, 6], &[6, 5], &[6, 6]]);
/// ```
pub fn lists<T: Clone>(
    lengths: impl IntoIterator<Item = usize>,
    sizes: impl IntoIterator<Item = T>,
) -> impl Iterator<Item = Vec<T>> {
    let sizes: Vec<T> = sizes.into_iter().collect();
    lengths.into_iter().flat_map(move |length| {
        // Count up in the base `sizes.len()`. The digits of each number pick the items of one list.
        let sizes = sizes.clone();
        let base = sizes.len();
        let unit = move |place: usize| base.saturating_pow(place as u32);
        (0..unit(length)).map(move |number| {
            (0..length).rev().map(|place| sizes[number / unit(place) % base].clone()).collect()
        })
    })
}

/// The lists to guess a rule from: short ones with large items, and long ones with small items.
///
/// They have 1 to 12 items. Each length takes as many of the first `sizes` as 5,000 lists allow, so
/// `1..=40` gives pairs up to 40, triples up to 17, and only ones and twos from length 8 on. A rule
/// that holds only for small numbers, or only for short lists, then fails somewhere in the table.
///
/// ```
/// use stone_games::games::search::wide_lists;
///
/// assert_eq!(wide_lists(1..=40).count(), 27_993);
/// let strings: Vec<String> = wide_lists("DU".chars()).map(String::from_iter).collect();
/// assert_eq!(strings[..4], ["D", "U", "DD", "DU"]);
/// ```
pub fn wide_lists<T: Clone>(sizes: impl IntoIterator<Item = T>) -> impl Iterator<Item = Vec<T>> {
    const MOST_LISTS: usize = 5000;
    let sizes: Vec<T> = sizes.into_iter().take(MOST_LISTS).collect();
    (1..=12).flat_map(move |length: u32| {
        let fits = |count: &usize| count.pow(length) <= MOST_LISTS;
        let count = (1..=sizes.len()).take_while(fits).count();
        lists([length as usize], sizes[..count].to_vec())
    })
}

/// A position that has a place in a [`Chart`]: an integer, a `bool`, a list, a string,
/// or a tuple of those.
pub trait Coordinates {
    /// The first number, and the second if there is one.
    fn coordinates(&self) -> (i128, Option<i128>);

    /// Whether two numbers cannot describe it, so that it is printed on a line of its own.
    fn needs_a_line(&self) -> bool {
        false
    }
}

macro_rules! integer_coordinates {
    ($($integer:ty)*) => {$(
        impl Coordinates for $integer {
            fn coordinates(&self) -> (i128, Option<i128>) {
                (*self as i128, None)
            }
        }
    )*};
}
integer_coordinates!(u8 u16 u32 u64 usize i8 i16 i32 i64 isize bool);

impl<A: Coordinates, B: Coordinates> Coordinates for (A, B) {
    fn coordinates(&self) -> (i128, Option<i128>) {
        (self.0.coordinates().0, Some(self.1.coordinates().0))
    }

    fn needs_a_line(&self) -> bool {
        let seconds = self.0.coordinates().1.or(self.1.coordinates().1);
        self.0.needs_a_line() || self.1.needs_a_line() || seconds.is_some()
    }
}

/// These positions are printed as they are, and so need no place in a grid.
macro_rules! in_lines {
    ($([$($parameter:tt)*] $kind:ty),*) => {$(
        impl<$($parameter)*> Coordinates for $kind {
            fn coordinates(&self) -> (i128, Option<i128>) {
                (0, None)
            }

            fn needs_a_line(&self) -> bool {
                true
            }
        }
    )*};
}
in_lines!([T] Vec<T>, [T, const N: usize] [T; N], [T] Option<T>, [] String, [] &str);
in_lines!([A, B, C](A, B, C), [A, B, C, D](A, B, C, D));

/// A table that displays with its indices, and with lost positions in brackets. `stones guess`
/// reads what it prints. One number is laid out in rows of ten, and two as a grid. Any other
/// position gets a line of its own, as in `[1, 2, 3] 0` or `"DUU" 1`.
///
/// ```text
/// a\b |  0  1  2
/// ----+---------
///   0 | [0] 1  2
///   1 |  1  2 [0]
///   2 |  2 [0] 1
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Chart {
    /// The values, by row and column.
    cells: BTreeMap<(i128, i128), i64>,
    has_pairs: bool,
    /// The positions that have no place in the grid, each with its value.
    lines: Vec<String>,
    /// The values that mean a loss, which are printed in brackets.
    lost: RangeInclusive<i64>,
}

impl Chart {
    pub(super) fn new<P: Coordinates + fmt::Debug, E>(
        positions: impl IntoIterator<Item = P>,
        lost: RangeInclusive<i64>,
        mut value: impl FnMut(P) -> Result<i64, E>,
    ) -> Result<Chart, E> {
        let mut chart = Chart { cells: BTreeMap::new(), has_pairs: false, lines: Vec::new(), lost };
        for position in positions {
            if position.needs_a_line() {
                chart.lines.push(format!("{position:?} ") + &value(position)?.to_string());
                continue;
            }
            let (first, second) = position.coordinates();
            let units = first.rem_euclid(10);
            let place = match second {
                Some(second) => (first, second),
                None => (first - units, units),
            };
            chart.has_pairs = second.is_some();
            chart.cells.insert(place, value(position)?);
        }
        Ok(chart)
    }
}

impl fmt::Display for Chart {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        if !self.lines.is_empty() {
            return formatter.write_str(&self.lines.join("\n"));
        }
        let (rows, columns): (BTreeSet<i128>, BTreeSet<i128>) = self.cells.keys().copied().unzip();
        let corner = if self.has_pairs { "a\\b" } else { "n" };
        let sign = if self.has_pairs { "" } else { "+" };
        let labels: Vec<String> = columns.iter().map(|column| format!("{sign}{column}")).collect();
        let cell = |row: i128, column: i128| match self.cells.get(&(row, column)) {
            Some(value) if self.lost.contains(value) => format!("[{value}]"),
            Some(value) => format!(" {value} "),
            None => ". ".to_string(),
        };
        let margin = rows.iter().map(|row| row.to_string().len()).fold(corner.len(), usize::max);
        let values = self.cells.keys().map(|&(row, column)| cell(row, column).len());
        let width = values.chain(labels.iter().map(|label| label.len() + 1)).fold(3, usize::max);

        let heading: String =
            labels.iter().map(|label| format!("{label:>0$} ", width - 1)).collect();
        writeln!(formatter, "{corner:>margin$} | {}", heading.trim_end())?;
        write!(formatter, "{}+{}", "-".repeat(margin + 1), "-".repeat(heading.len()))?;
        for row in rows {
            let cells = columns.iter().map(|&column| format!("{:>width$}", cell(row, column)));
            let cells: String = cells.collect();
            write!(formatter, "\n{row:>margin$} | {}", cells.trim_end_matches([' ', '.']))?;
        }
        Ok(())
    }
}
