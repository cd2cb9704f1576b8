//! Builds every short expression, each from smaller ones. The *size* of an expression is its number of
//! symbols, so `a XOR b` has size 3.
//!
//! Many have the same values at all the samples, as `a + a` and `a · 2` do. Only the cheapest of those is
//! used to build larger ones, which keeps the pool small.

use crate::guess::rule::{
    Expression::{self, Apply, Constant, Summary},
    Kind,
    Operator::{self, *},
};
use std::collections::HashMap;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

/// An expression is first tried at this many positions of the table.
pub const SAMPLES: usize = 32;
/// A value for each sample.
pub type SampleValues = [i32; SAMPLES];

/// The size of a short operand.
const SHORT: usize = 3;

/// An expression, with what has been worked out about it.
pub struct Term {
    pub expression: Expression,
    pub bits: u32,
    pub values: SampleValues,
}

pub struct Pool<'a> {
    samples: [&'a [u64]; SAMPLES],
    /// The variables: named numbers, or summaries.
    names: &'a [Expression],
    /// Every expression is defined from these numbers on.
    from: &'a [u64],
    /// The terms of each size.
    pub sizes: Vec<Vec<Term>>,
    /// By the hash of its values, the bits of the cheapest term.
    cheapest: HashMap<u64, u32>,
}

impl<'a> Pool<'a> {
    pub fn new(samples: [&'a [u64]; SAMPLES], names: &'a [Expression], from: &'a [u64]) -> Self {
        Pool { samples, names, from, sizes: vec![Vec::new()], cheapest: HashMap::new() }
    }

    /// Whether the variables are summaries. There are so many of those that expressions must then be
    /// short, and have no functions.
    pub fn is_of_lists(&self) -> bool {
        matches!(self.names[0], Summary(_))
    }

    /// Goes through the expressions of the next size, and passes on those that have the `wanted`
    /// values. Unless the size `is_last`, it also keeps them.
    pub fn grow(
        &mut self,
        wanted: &SampleValues,
        is_last: bool,
        mut offer: impl FnMut(Expression),
    ) {
        let size = self.sizes.len();
        let mut cheapest = std::mem::take(&mut self.cheapest);
        // The new terms, each under the hash of its values.
        let mut terms = Vec::new();
        let mut keep = |expression: Expression, values: SampleValues| {
            let hash = BuildHasherDefault::<DefaultHasher>::default().hash_one(values);
            let bits = expression.bits();
            let is_best = cheapest.get(&hash).is_none_or(|&known| bits < known);
            if is_best && expression.lower_bound(self.from).is_some() {
                cheapest.insert(hash, bits);
                terms.push((hash, Term { expression, bits, values }));
            }
        };
        for leaf in self.leaves(size) {
            if let Some(values) = tabulate(|sample| leaf.at(self.samples[sample])) {
                offer(leaf.clone());
                keep(leaf, values);
            }
        }
        self.combine(size, |operator, operands| {
            let (x, y) = (operands[0], operands[operands.len() - 1]);
            let value = |at: usize| operator.apply(x.values[at].into(), y.values[at].into());
            let build =
                || Apply(operator, operands.iter().map(|it| it.expression.clone()).collect());
            if (0..SAMPLES).all(|sample| value(sample) == Some(wanted[sample].into())) {
                offer(build());
            }
            let may_be_an_operand = !is_last && (!self.is_of_lists() || size <= SHORT);
            if may_be_an_operand {
                if let Some(values) = tabulate(value) {
                    keep(build(), values);
                }
            }
        });
        // Drop the terms for which a cheaper one turned up later.
        let kept = terms.into_iter().filter(|(hash, term)| cheapest[hash] == term.bits);
        self.sizes.push(kept.map(|(_, term)| term).collect());
        self.cheapest = cheapest;
    }

    /// The names, and the constants. Those from 5 to 10 count as two symbols.
    fn leaves(&self, size: usize) -> Vec<Expression> {
        match size {
            1 => self.names.iter().cloned().chain((0..5).map(Constant)).collect(),
            2 => (5..=10).map(Constant).collect(),
            _ => Vec::new(),
        }
    }

    /// Visits each operator with all the operands that make up this `size`.
    fn combine(&self, size: usize, mut visit: impl FnMut(Operator, &[&Term])) {
        for &operator in Operator::ALL {
            let kind = operator.row().kind;
            // A slow function counts as two symbols, except for the most usual one.
            let own_size = if kind == Kind::Slow && operator != PrimeFactors { 2 } else { 1 };
            let rest = size.saturating_sub(own_size);
            match kind {
                Kind::Function | Kind::Slow if self.is_of_lists() => {}
                Kind::Slow if rest > SHORT => {}
                Kind::Step | Kind::Function | Kind::Slow => {
                    // One function within another can fit almost any small table, and is hardly ever meant.
                    for x in &self.sizes[rest] {
                        if kind == Kind::Step || !x.expression.has_function() {
                            visit(operator, &[x]);
                        }
                    }
                }
                Kind::Symmetric | Kind::Ordered => {
                    for (x, y) in self.pairs(rest, kind == Kind::Ordered) {
                        if self.is_plain(operator, &x.expression, &y.expression) {
                            visit(operator, &[x, y]);
                        }
                    }
                }
                Kind::Test | Kind::Special => {}
            }
        }
    }

    /// Whether a person might write this. A product of two functions, length / sum or xor · 3 may fit
    /// a table by chance, but is rarely meant.
    fn is_plain(&self, operator: Operator, x: &Expression, y: &Expression) -> bool {
        let is_bitwise = |side: &Expression| matches!(side, Summary(it) if it.is_bitwise());
        match operator {
            Multiply | Divide if x.has_function() && y.has_function() => false,
            _ if !self.is_of_lists() => true,
            Min if matches!(y, Constant(_)) => false,
            Add | Subtract | Multiply | Min => !is_bitwise(x) && !is_bitwise(y),
            Divide => !is_bitwise(x) && matches!(y, Constant(_)),
            Remainder => matches!(y, Constant(_)),
            _ => operator == Xor,
        }
    }

    /// Every two terms that have this `size` together. Unless they are `ordered`, only one of (x, y)
    /// and (y, x) is given: the one with the longer term first, or with the earlier of two equally long.
    pub fn pairs(&self, size: usize, ordered: bool) -> impl Iterator<Item = (&Term, &Term)> {
        let lefts = (1..size).rev().filter(move |left| ordered || 2 * left >= size);
        lefts.flat_map(move |left| {
            let xs = &self.sizes[left];
            let ys = &self.sizes[size - left];
            let is_mirrored = !ordered && 2 * left == size;
            xs.iter().enumerate().flat_map(move |(place, x)| {
                let first = if is_mirrored { place } else { 0 };
                ys[first..].iter().map(move |y| (x, y))
            })
        })
    }
}

/// The value at each sample, unless one is too large to be of interest.
fn tabulate(value: impl Fn(usize) -> Option<i128>) -> Option<SampleValues> {
    let mut values = [0; SAMPLES];
    for (sample, slot) in values.iter_mut().enumerate() {
        *slot = value(sample)?.try_into().ok()?;
    }
    Some(values)
}
