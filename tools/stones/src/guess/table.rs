//! The positions and values that a rule is looked for in.

use itertools::Itertools;
use std::{fmt, ops::Sub};

/// What a position is.
#[derive(Clone, PartialEq)]
pub enum Form {
    /// One to four *named numbers*, as in `g(n)` or `g(a, b)`. One makes a sequence, and two a grid.
    Numbers(usize),
    /// A list of numbers.
    List,
    /// A string. It is kept as the list of its letters' places in this alphabet, so with the
    /// alphabet D, U the string `UDD` is `[1, 0, 0]`.
    Text(Vec<char>),
}

pub const SEQUENCE: Form = Form::Numbers(1);
pub const GRID: Form = Form::Numbers(2);

impl Form {
    /// The names of the arguments of `g`.
    pub fn names(&self) -> &'static [&'static str] {
        match *self {
            SEQUENCE => &["n"],
            Form::Numbers(width) => &["a", "b", "c", "d"][..width],
            Form::List => &["list"],
            Form::Text(_) => &["text"],
        }
    }

    /// How many numbers have a name. In a list or a string, none has.
    pub fn width(&self) -> usize {
        match *self {
            Form::Numbers(width) => width,
            _ => 0,
        }
    }

    /// Whether a formula may use summaries of a position, such as its sum or XOR. This holds for
    /// lists and strings, and also for three or four named numbers, since those may be heaps.
    pub fn has_summaries(&self) -> bool {
        ![SEQUENCE, GRID].contains(self)
    }

    /// A position as it stands in `g(…)`.
    pub fn show(&self, position: &[u64]) -> String {
        match self {
            Form::Numbers(_) => position.iter().join(", "),
            Form::List => format!("{position:?}"),
            Form::Text(alphabet) => {
                let text: String = position.iter().map(|&place| alphabet[place as usize]).collect();
                format!("{text:?}")
            }
        }
    }
}

/// Positions in ascending order, each with its value. A *place* is an index into that order, and
/// a *cell* is a position with its value.
#[derive(Clone)]
pub struct ValueTable {
    pub form: Form,
    /// The input has each position in square brackets, so the user's rules take it as a `Vec`.
    pub is_vec: bool,
    pub values: Vec<i128>,
    /// The values are all 0 or 1, and so may be just losses and wins.
    pub is_of_outcomes: bool,
    /// The least value of each named number. A grid of a ≥ 0 and b ≥ 1 has `[0, 1]`.
    pub from: Vec<u64>,
    /// All the positions, one after another. That takes far less memory than a `Vec` for each.
    numbers: Vec<u64>,
    /// The position at place i is `numbers[bounds[i]..bounds[i + 1]]`.
    bounds: Vec<usize>,
}

impl ValueTable {
    /// The `cells` must be sorted by their positions.
    pub fn new<P: AsRef<[u64]>>(
        form: Form,
        cells: impl IntoIterator<Item = (P, i128)>,
    ) -> ValueTable {
        let mut from = vec![u64::MAX; form.width()];
        let mut numbers = Vec::new();
        let mut bounds = vec![0];
        let mut values = Vec::new();
        for (position, value) in cells {
            for (least, &number) in from.iter_mut().zip(position.as_ref()) {
                *least = number.min(*least);
            }
            numbers.extend(position.as_ref());
            bounds.push(numbers.len());
            values.push(value);
        }
        let is_of_outcomes = values.iter().all(|value| (0..=1).contains(value));
        ValueTable { form, is_vec: false, values, is_of_outcomes, from, numbers, bounds }
    }

    pub fn position(&self, place: usize) -> &[u64] {
        &self.numbers[self.bounds[place]..self.bounds[place + 1]]
    }

    pub fn positions(&self) -> impl Iterator<Item = &[u64]> + Clone {
        (0..self.values.len()).map(|place| self.position(place))
    }

    pub fn cells(&self) -> impl Iterator<Item = (&[u64], i128)> + Clone {
        self.positions().zip(self.values.iter().copied())
    }

    /// The least number in any position.
    pub fn least(&self) -> u64 {
        self.numbers.iter().copied().min().unwrap_or(0)
    }

    /// If this is a sequence that skips an index, the first place after the gap.
    pub fn gap(&self) -> Option<usize> {
        if self.form != SEQUENCE {
            return None;
        }
        (1..self.values.len()).find(|&place| self.numbers[place - 1] + 1 != self.numbers[place])
    }

    /// The same table, with 0 for a loss and 1 for a win. `None` if it is like that already, if its
    /// values cannot be Grundy values, or if it has too few losses to show a pattern.
    pub fn outcomes(&self) -> Option<ValueTable> {
        let losses = self.values.iter().filter(|&&value| value == 0).count();
        let is_grundy = self.values.iter().all(|&value| value >= 0);
        (is_grundy && losses >= 3 && !self.is_of_outcomes).then(|| ValueTable {
            values: self.values.iter().map(|&value| value.min(1)).collect(),
            is_of_outcomes: true,
            ..self.clone()
        })
    }
}

/// Describes the table, as in "1001 values, from index 0".
impl fmt::Display for ValueTable {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let count = self.values.len();
        let first = self.from.iter().join(", ");
        let lengths = span(self.positions().map(|list| list.len() as u64));
        match &self.form {
            Form::Numbers(1) => write!(out, "{count} values, from index {first}"),
            Form::Numbers(width) => {
                let range = |which: usize| {
                    let numbers = span(self.positions().map(|position| position[which]));
                    format!("{} from {numbers}", self.form.names()[which])
                };
                write!(out, "{count} values, for {}", (0..*width).map(range).join(" and "))
            }
            Form::List => {
                let numbers = span(self.numbers.iter().copied());
                write!(out, "{count} lists of {lengths} numbers, from {numbers}")
            }
            Form::Text(_) => write!(out, "{count} strings of {lengths} letters"),
        }
    }
}

/// The difference between neighbours, if it is the same all along: 2 for 1, 3, 5.
pub fn common_step<N: Copy + PartialEq + Sub<Output = N>>(numbers: &[N]) -> Option<N> {
    numbers.windows(2).map(|two| two[1] - two[0]).all_equal_value().ok()
}

/// The least and the greatest, as in "1 to 40".
fn span(numbers: impl Iterator<Item = u64>) -> String {
    let (least, greatest) = numbers.minmax().into_option().unwrap_or_default();
    format!("{least} to {greatest}")
}
