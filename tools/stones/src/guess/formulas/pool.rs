//! Every short expression, smallest first, with the cheapest kept for each distinct list of values.
//!
//! The values are those at a few sample positions. An expression's *size* is its number of symbols.

use super::clues::{self, Clues};
use super::cost::Cost;
use super::expression::{repeat, Binary, Expression, Unary, CALLS};
use super::summaries::SUMMARIES;
use crate::guess::table::{Index, Table};
use itertools::Itertools;
use std::collections::HashMap;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::ops::Range;

/// These are one symbol each. Larger constants count as two.
const SMALL_CONSTANTS: Range<i128> = 0..5;
pub const LARGEST_CONSTANT: i128 = 10;
/// Calls are slow and many, so they and patterns take only short operands. For lists, all do.
const LARGEST_OPERAND: usize = 3;

/// An expression whose operands are in the pool.
#[derive(Clone, Copy)]
pub enum Node {
    Index(usize),
    Constant(i128),
    Unary(Unary, usize),
    Binary(Binary, usize, usize),
    /// One of the clues' remainders, which counts as a single symbol.
    Clue(usize),
    /// One of the clues' patterns, and its operand.
    Repeat(usize, usize),
}

pub struct Pool<'a, const SAMPLES: usize> {
    samples: [&'a Index; SAMPLES],
    from: &'a Index,
    /// A list has so many names that its expressions must be short, and have no functions.
    is_of_lists: bool,
    clues: Clues,
    nodes: Vec<Node>,
    pub costs: Vec<Cost>,
    /// For each node, a bound below all its values from `from` on.
    least: Vec<i128>,
    pub values: Vec<[i32; SAMPLES]>,
    /// The nodes of each size.
    pub sizes: Vec<Range<usize>>,
    hashes: HashMap<u64, usize>,
}

impl<'a, const SAMPLES: usize> Pool<'a, SAMPLES> {
    /// For expressions that are defined from `from` on.
    pub fn new(table: &Table, samples: [&'a Index; SAMPLES], from: &'a Index) -> Self {
        Pool {
            samples,
            from,
            is_of_lists: table.form.is_list(),
            clues: clues::clues(table),
            nodes: Vec::new(),
            costs: Vec::new(),
            least: Vec::new(),
            values: Vec::new(),
            sizes: vec![0..0; 1],
            hashes: HashMap::new(),
        }
    }

    /// The expressions of the next size, including repeats.
    pub fn candidates(&self) -> impl Iterator<Item = Node> + use<SAMPLES> {
        let (sizes, size) = (self.sizes.clone(), self.sizes.len());
        let mut leaves: Vec<Node> = match size {
            1 => (0..self.from.len())
                .map(Node::Index)
                .chain(SMALL_CONSTANTS.map(Node::Constant))
                .chain((0..self.clues.remainders.len()).map(Node::Clue))
                .collect(),
            2 => (SMALL_CONSTANTS.end..=LARGEST_CONSTANT).map(Node::Constant).collect(),
            _ => Vec::new(),
        };
        let operands = |symbols: usize| match size.checked_sub(symbols) {
            Some(rest @ 1..=LARGEST_OPERAND) if !self.is_of_lists => sizes[rest].clone(),
            _ => 0..0,
        };
        for (which, call) in CALLS.iter().enumerate() {
            leaves.extend(operands(call.2).map(|x| Node::Unary(Unary::Call(which), x)));
        }
        for which in 0..self.clues.patterns.len() {
            leaves.extend(operands(1).map(|x| Node::Repeat(which, x)));
        }
        let unary =
            if self.is_of_lists { &[Unary::Next, Unary::Previous][..] } else { &Unary::ALL };
        let unary = itertools::iproduct!(unary.iter().copied(), sizes[size - 1].clone())
            .map(|(operator, x)| Node::Unary(operator, x));
        let pairs = (1..size - 1).rev().flat_map(move |left| {
            itertools::iproduct!(sizes[left].clone(), sizes[size - 1 - left].clone())
        });
        let is_of_lists = self.is_of_lists;
        let leaves_of = |test: fn(&Node) -> bool| self.nodes.iter().positions(test).collect_vec();
        let constants = leaves_of(|node| matches!(node, Node::Constant(_)));
        let bitwise =
            leaves_of(|node| matches!(node, Node::Index(it) if SUMMARIES[*it].is_bitwise()));
        let binary = pairs.flat_map(move |(x, y)| {
            // So many names would make riddles, such as length / sum or xor · 3.
            let is_by_constant = is_of_lists && constants.contains(&y);
            let is_arithmetic = is_of_lists && !bitwise.contains(&x) && !bitwise.contains(&y);
            let is_allowed = move |operator: &Binary| match operator {
                _ if !is_of_lists => true,
                Binary::Add | Binary::Subtract | Binary::Multiply => is_arithmetic,
                Binary::Divide => is_arithmetic && is_by_constant,
                Binary::Remainder => is_by_constant,
                _ => *operator == Binary::Xor,
            };
            // Of two orders, keep the one with the longer operand first, or else the earlier.
            let is_in_order = if size == 3 { x <= y } else { x >= y };
            let operators = Binary::ALL
                .into_iter()
                .filter(is_allowed)
                .filter(move |operator| is_in_order || !operator.is_symmetric());
            operators.map(move |operator| Node::Binary(operator, x, y))
        });
        leaves.into_iter().chain(unary).chain(binary)
    }

    /// A bound below its values, if it is defined everywhere.
    #[inline]
    pub fn least(&self, node: Node) -> Option<i128> {
        match node {
            Node::Index(which) => Some(self.from[which].into()),
            Node::Constant(value) => Some(value),
            Node::Unary(operator, x) => operator.least(self.least[x]),
            Node::Binary(operator, x, y) => operator.least(self.least[x], self.least[y]),
            Node::Clue(which) => self.clues.remainders[which].least(self.from),
            Node::Repeat(_, x) => (self.least[x] >= 0).then_some(0),
        }
    }

    pub fn cost(&self, node: Node) -> Cost {
        match node {
            Node::Unary(operator, x) => self.costs[x].unary(operator),
            Node::Binary(operator, x, y) => self.costs[x].binary(operator, self.costs[y]),
            _ => self.expression(node).cost(),
        }
    }

    /// Its value at one of the samples, unless that is too large to be of interest.
    #[inline]
    pub fn value(&self, node: Node, sample: usize) -> Option<i32> {
        let of = |operand: usize| i128::from(self.values[operand][sample]);
        let value = match node {
            Node::Index(which) => self.samples[sample][which].into(),
            Node::Constant(value) => value,
            Node::Unary(operator, x) => operator.apply(of(x))?,
            Node::Binary(operator, x, y) => operator.apply(of(x), of(y))?,
            Node::Clue(which) => self.clues.remainders[which].at(self.samples[sample])?,
            Node::Repeat(which, x) => repeat(&self.clues.patterns[which], of(x))?,
        };
        value.try_into().ok()
    }

    /// Keeps those candidates whose values are new.
    pub fn grow(&mut self) {
        let start = self.nodes.len();
        if !self.is_of_lists || self.sizes.len() <= LARGEST_OPERAND {
            for node in self.candidates() {
                self.keep(node, start);
            }
        }
        self.sizes.push(start..self.nodes.len());
    }

    /// It may take the place of a dearer node from `start` on, since nothing is made of those yet.
    fn keep(&mut self, node: Node, start: usize) -> Option<()> {
        let least = self.least(node)?;
        let mut values = [0; SAMPLES];
        for (sample, value) in values.iter_mut().enumerate() {
            *value = self.value(node, sample)?;
        }
        let (hash, cost) =
            (BuildHasherDefault::<DefaultHasher>::default().hash_one(values), self.cost(node));
        let alike = self.hashes.get(&hash).copied();
        match alike.filter(|&alike| alike >= start) {
            _ if alike.is_some_and(|alike| self.costs[alike].halves <= cost.halves) => {}
            Some(at) => (self.nodes[at], self.least[at], self.costs[at]) = (node, least, cost),
            None => {
                self.hashes.insert(hash, self.nodes.len());
                self.nodes.push(node);
                self.least.push(least);
                self.costs.push(cost);
                self.values.push(values);
            }
        }
        Some(())
    }

    pub fn expression(&self, node: Node) -> Expression {
        let operand = |operand: usize| Box::new(self.kept(operand));
        match node {
            Node::Index(which) if self.is_of_lists => Expression::Summary(which),
            Node::Index(which) => Expression::Index(which),
            Node::Constant(value) => Expression::Constant(value),
            Node::Unary(operator, x) => Expression::Unary(operator, operand(x)),
            Node::Binary(operator, x, y) => Expression::Binary(operator, operand(x), operand(y)),
            Node::Clue(which) => self.clues.remainders[which].clone(),
            Node::Repeat(which, x) => {
                Expression::Repeat(self.clues.patterns[which].clone(), operand(x))
            }
        }
    }

    pub fn kept(&self, node: usize) -> Expression {
        self.expression(self.nodes[node])
    }
}
