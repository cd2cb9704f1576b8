//! The positions and values that a rule is looked for in.

use itertools::Itertools;
use std::fmt;

/// What a position is.
#[derive(Clone, PartialEq)]
pub enum Form {
    /// One to four numbers, each with a name. One makes a sequence, and two a grid.
    Numbers(usize),
    /// A list of numbers.
    List,
    /// A string. It is kept as the list of its letters' places in this alphabet.
    Text(Vec<char>),
}

pub const SEQUENCE: Form = Form::Numbers(1);
pub const GRID: Form = Form::Numbers(2);

impl Form {
    /// What stands in `g(…)`.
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

    /// Whether a position is tried as a list. Three or four numbers may be so many heaps.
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

#[derive(Clone)]
pub struct Table {
    pub form: Form,
    /// The input has each position in square brackets, so the user's rules take it as a `Vec`.
    pub is_vec: bool,
    /// In the order of their positions.
    pub values: Vec<i128>,
    /// They are all 0 or 1, and so may be just losses and wins.
    pub is_of_outcomes: bool,
    /// The least of each number that has a name.
    pub from: Vec<u64>,
    /// The positions, one after another, and where each starts and ends.
    numbers: Vec<u64>,
    bounds: Vec<usize>,
}

impl Table {
    /// The `cells` must be sorted by their positions.
    pub fn new<P: AsRef<[u64]>>(form: Form, cells: impl IntoIterator<Item = (P, i128)>) -> Table {
        let mut from = vec![u64::MAX; form.width()];
        let (mut numbers, mut bounds, mut values) = (Vec::new(), vec![0], Vec::new());
        for (position, value) in cells {
            for (least, &number) in from.iter_mut().zip(position.as_ref()) {
                *least = number.min(*least);
            }
            numbers.extend(position.as_ref());
            bounds.push(numbers.len());
            values.push(value);
        }
        let is_of_outcomes = values.iter().all(|value| (0..=1).contains(value));
        Table { form, is_vec: false, values, is_of_outcomes, from, numbers, bounds }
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

    /// The place of the first index that does not follow the one before, if this is a sequence.
    pub fn gap(&self) -> Option<usize> {
        let follows = |place: usize| self.numbers[place - 1] + 1 == self.numbers[place];
        (1..self.values.len()).find(|&place| self.form == SEQUENCE && !follows(place))
    }

    /// With 0 for a loss and 1 for a win, unless it is like that already, or is not of Grundy
    /// values, or has too few losses to show a pattern.
    pub fn outcomes(&self) -> Option<Table> {
        let losses = self.values.iter().filter(|&&value| value == 0).count();
        let is_grundy = self.values.iter().all(|&value| value >= 0);
        (is_grundy && losses >= 3 && !self.is_of_outcomes).then(|| Table {
            values: self.values.iter().map(|&value| value.min(1)).collect(),
            is_of_outcomes: true,
            ..self.clone()
        })
    }
}

impl fmt::Display for Table {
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

fn span(numbers: impl Iterator<Item = u64>) -> String {
    let (least, greatest) = numbers.minmax().into_option().unwrap_or_default();
    format!("{least} to {greatest}")
}
