//! The positions and values that a rule is looked for in.

use super::formulas::shape::{order, Orders, ANY};
use super::formulas::summaries::{self, SUMMARIES};
use anyhow::{bail, ensure, Context, Result};
use itertools::{izip, Itertools};
use std::fmt;

/// What a position is.
#[derive(Clone, Copy, PartialEq)]
pub enum Form {
    /// One to four numbers, each with a name. One makes a sequence, and two a grid.
    Numbers(usize),
    /// A list, which may be written as a tuple of a fixed length.
    List(Option<usize>),
}

pub const SEQUENCE: Form = Form::Numbers(1);
pub const GRID: Form = Form::Numbers(2);

/// A position as formulas see it. It starts with the numbers that have names. For a list those are
/// its summaries, and the list itself follows them.
pub type Index = [u64];

impl Form {
    pub fn is_list(self) -> bool {
        matches!(self, Form::List(_))
    }

    /// How many numbers a position has, if that is fixed.
    pub fn width(self) -> Option<usize> {
        match self {
            Form::Numbers(width) => Some(width),
            Form::List(width) => width,
        }
    }

    /// What stands in `g(…)`.
    pub fn parameters(self) -> &'static [&'static str] {
        match self.width() {
            Some(1) => &["n"],
            Some(width) => &["a", "b", "c", "d"][..width],
            None => &["list"],
        }
    }

    /// The numbers that a formula may use.
    pub fn names(self) -> Vec<&'static str> {
        match self {
            Form::Numbers(_) => self.parameters().to_vec(),
            Form::List(_) => SUMMARIES.iter().map(|summary| summary.name).collect(),
        }
    }

    pub fn index(self, position: Vec<u64>) -> Result<Vec<u64>> {
        Ok(if self.is_list() { [summaries::of(&position)?, position].concat() } else { position })
    }

    pub fn position(self, index: &Index) -> &[u64] {
        &index[if self.is_list() { SUMMARIES.len() } else { 0 }..]
    }

    /// An index as it stands in `g(…)`.
    pub fn show(self, index: &Index) -> String {
        let numbers = self.position(index).iter().join(", ");
        if self.width().is_some() {
            numbers
        } else {
            format!("[{numbers}]")
        }
    }
}

#[derive(Clone)]
pub struct Table {
    pub form: Form,
    /// In the order of their positions.
    pub values: Vec<i128>,
    /// They are all 0 or 1, and so may be just losses and wins.
    pub is_of_outcomes: bool,
    /// They are those of single heaps, which a far larger table of their sums has confirmed.
    pub is_of_heaps: bool,
    /// The least of each named number. Any summary may be 0.
    pub from: Vec<u64>,
    /// How a number compares to the next one of its position. In sorted lists, it is never greater.
    pub orders: Orders,
    /// The indices, one after another, and where each starts and ends.
    numbers: Vec<u64>,
    bounds: Vec<usize>,
}

impl Table {
    /// The `cells` may come in any order. Only a sequence must have no holes.
    pub fn new<P: AsRef<[i128]>>(form: Form, mut cells: Vec<(P, i128)>) -> Result<Table> {
        ensure!(!cells.is_empty(), "the input is no table: it has no values");
        cells.sort_unstable_by(|one, other| one.0.as_ref().cmp(other.0.as_ref()));
        cells.dedup_by(|a, b| form.is_list() && a.0.as_ref() == b.0.as_ref() && a.1 == b.1);
        let (mut numbers, mut bounds, mut orders) = (Vec::new(), vec![0], 0);
        let mut from = vec![if form.is_list() { 0 } else { u64::MAX }; form.names().len()];
        for (position, _) in &cells {
            let natural = |&number: &i128| {
                let message = || format!("the index {number} is not from 0 to {}", u64::MAX);
                u64::try_from(number).ok().with_context(message)
            };
            let index = form.index(position.as_ref().iter().map(natural).try_collect()?)?;
            izip!(&mut from, &index).for_each(|(least, &number)| *least = number.min(*least));
            orders |= orders_in(form.position(&index));
            numbers.extend(index);
            bounds.push(numbers.len());
        }
        let values = cells.iter().map(|cell| cell.1).collect_vec();
        let is_of_outcomes = values.iter().all(|value| (0..=1).contains(value));
        let orders = if orders == 0 { ANY } else { orders };
        let table = Table {
            form,
            values,
            is_of_outcomes,
            is_of_heaps: false,
            from,
            orders,
            numbers,
            bounds,
        };
        for ((one, _), (next, _)) in table.cells().tuple_windows() {
            ensure!(one != next, "g({}) is given twice", form.show(one));
            if form == SEQUENCE && one[0] + 1 != next[0] {
                bail!("g({}) is missing", one[0] + 1);
            }
        }
        Ok(table)
    }

    pub fn index(&self, place: usize) -> &Index {
        &self.numbers[self.bounds[place]..self.bounds[place + 1]]
    }

    pub fn cells(&self) -> impl Iterator<Item = (&Index, i128)> + Clone {
        self.values.iter().enumerate().map(|(place, &value)| (self.index(place), value))
    }

    pub fn positions(&self) -> impl Iterator<Item = &[u64]> + Clone {
        self.cells().map(|cell| self.form.position(cell.0))
    }

    /// The least and the greatest number in any position.
    pub fn sizes(&self) -> (u64, u64) {
        self.positions().flatten().copied().minmax().into_option().unwrap_or((0, 0))
    }

    /// Those of the shortest position and of the longest.
    pub fn lengths(&self) -> (u64, u64) {
        self.positions().map(|list| list.len() as u64).minmax().into_option().unwrap_or((0, 0))
    }

    /// The greatest that one of a position's numbers gets.
    pub fn last(&self, which: usize) -> u64 {
        self.positions().map(|position| position[which]).max().unwrap_or(0)
    }

    /// Whether its numbers rise and fall only as those of the table's positions do.
    pub fn is_in_order(&self, position: &[u64]) -> bool {
        orders_in(position) & !self.orders == 0
    }

    /// A row of a grid, if `along` is 1, or else a column, up to its first hole: the index at which
    /// it starts, and at most `most` of its values.
    pub fn line(&self, along: usize, number: u64, most: usize) -> (u64, Vec<i128>) {
        let cells =
            self.cells().filter(|cell| cell.0[1 - along] == number).take(most).collect_vec();
        let first = cells.first().map_or(0, |cell| cell.0[along]);
        let unbroken =
            cells.iter().zip(0..).take_while(|(cell, step)| cell.0[along] - first == *step);
        (first, unbroken.map(|(cell, _)| cell.1).collect())
    }

    /// With 0 for a loss and 1 for a win, unless it is like that already, or is not of Grundy
    /// values, or has too few losses to show a pattern.
    pub fn outcomes(&self) -> Option<Table> {
        let losses = self.values.iter().filter(|&&value| value == 0).count();
        let is_grundy = self.values.iter().all(|&value| value >= 0);
        (is_grundy && losses >= 3 && !self.is_of_outcomes && !self.is_of_heaps).then(|| Table {
            values: self.values.iter().map(|&value| value.min(1)).collect(),
            is_of_outcomes: true,
            ..self.clone()
        })
    }
}

fn orders_in(position: &[u64]) -> Orders {
    position.iter().tuple_windows().fold(0, |orders, (a, b)| orders | order(a.cmp(b)))
}

impl fmt::Display for Table {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let (count, first) = (self.values.len(), self.from.iter().join(", "));
        let side = |which: usize| u128::from(self.last(which) - self.from[which]) + 1;
        match self.form {
            SEQUENCE => write!(out, "{count} values, from index {first}"),
            GRID if side(0).checked_mul(side(1)) == Some(count as u128) => {
                write!(out, "{} rows of {} values, from index ({first})", side(0), side(1))
            }
            GRID => write!(out, "{count} values of a grid with holes, from index ({first})"),
            Form::List(None) => {
                let (shortest, longest) = self.lengths();
                let (least, greatest) = self.sizes();
                write!(
                    out,
                    "{count} lists of {shortest} to {longest} numbers, from {least} to {greatest}"
                )
            }
            _ => write!(out, "{count} values, each after ({})", self.form.parameters().join(", ")),
        }
    }
}
