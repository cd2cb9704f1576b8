//! Looks for one comparison, or two or three together, that tell won positions from lost ones.

use super::finds::Finds;
use super::pool::{Pool, Term, Values, SAMPLES};
use crate::guess::rule::{
    Expression::{self, Constant, If},
    Operator::{self, Both, Remainder},
    COMPARISONS,
};
use itertools::{iproduct, Itertools};
use std::cmp::Ordering;

/// A comparison that is one of two has at most so many bits.
const MAX_PART_BITS: u32 = 24;
/// The most bits of a comparison that chooses between two others, and of each of those.
const MAX_CHOICE_BITS: u32 = 13;
const MAX_CASE_BITS: u32 = 16;
/// Of two comparisons, one is among this many of the cheapest.
const MAX_GUARDS: usize = 100;

/// A bit for each sample.
type Samples = u32;

struct Test<'a> {
    sides: (&'a Term, &'a Term),
    operator: Operator,
    bits: u32,
    holds: Samples,
}

impl Test<'_> {
    fn expression(&self) -> Expression {
        self.sides.0.expression.with(self.operator, self.sides.1.expression.clone())
    }
}

/// Every two terms of this `size` together that may be compared. For lists, one must be a single
/// symbol, or both must be remainders. Anything else may fit by chance, and is rarely meant.
fn sides<'a>(pool: &'a Pool, size: usize) -> impl Iterator<Item = (&'a Term, &'a Term)> {
    pool.pairs(size, false).filter(|(x, y)| {
        let are_remainders = x.expression.is(Remainder) && y.expression.is(Remainder);
        !pool.is_of_lists() || y.expression.operands().is_empty() || are_remainders
    })
}

/// The six comparisons of two terms. A constant stands on the right, as people write it.
fn tests<'a>((x, y): (&'a Term, &'a Term)) -> impl Iterator<Item = Test<'a>> {
    let (x, y) = if let Constant(_) = x.expression { (y, x) } else { (x, y) };
    let less = samples(|at| x.values[at] < y.values[at]);
    let greater = samples(|at| x.values[at] > y.values[at]);
    // In the order of `COMPARISONS`.
    let holds = [less, !(less | greater), !greater, greater, less | greater, !less];
    COMPARISONS.into_iter().zip(holds).map(move |(operator, holds)| Test {
        sides: (x, y),
        operator,
        bits: x.bits + operator.row().bits + y.bits,
        holds,
    })
}

fn samples(holds: impl Fn(usize) -> bool) -> Samples {
    (0..SAMPLES).fold(0, |all, sample| all | Samples::from(holds(sample)) << sample)
}

/// Tries every two terms that have `size` symbols together.
pub fn single(pool: &Pool, size: usize, wanted: &Values, finds: &mut Finds) {
    let won = samples(|sample| wanted[sample] != 0);
    if won == 0 || !won == 0 {
        return;
    }
    for (x, y) in sides(pool, size) {
        // Most pairs soon compare in the same way at a lost sample and at a won one.
        let mut outcomes: [Option<i32>; 3] = [None; 3];
        let may_tell = (0..SAMPLES).all(|at| {
            let way: Ordering = x.values[at].cmp(&y.values[at]);
            *outcomes[(way as i8 + 1) as usize].get_or_insert(wanted[at]) == wanted[at]
        });
        if may_tell {
            let fitting = tests((x, y)).filter(|test| test.holds == won);
            fitting.for_each(|test| finds.offer(test.expression()));
        }
    }
}

/// Tries two short comparisons with "and" or "or". For lists, it also lets one choose between two
/// others: in misère Nim, whether any heap is above 1 decides which XOR is lost.
pub fn joined(pool: &Pool, wanted: &Values, finds: &mut Finds) {
    let won = samples(|sample| wanted[sample] != 0);
    let pairs = (2..pool.sizes.len()).flat_map(|size| sides(pool, size));
    let all = pairs.filter(|(x, y)| x.bits + y.bits < MAX_PART_BITS).flat_map(tests);
    let is_of_use = |test: &Test| {
        let covers_a_kind = test.holds & won == won || test.holds | won == !0;
        (covers_a_kind || test.bits <= MAX_CASE_BITS) && ![0, !0, won, !won].contains(&test.holds)
    };
    let all = all.filter(is_of_use);
    let cheapest = all.into_grouping_map_by(|test| test.holds).min_by_key(|_, test| test.bits);
    let all = cheapest.into_values().sorted_by_key(|test| (test.bits, test.holds)).collect_vec();

    // Both must hold at each won sample, or else both at each lost one.
    for kind in [won, !won] {
        let parts = all.iter().filter(|test| test.holds & kind == kind).collect_vec();
        for (place, one) in parts.iter().enumerate().take(MAX_GUARDS) {
            for other in parts[place..].iter().filter(|other| one.holds & other.holds == kind) {
                let both = one.expression().with(Both, other.expression());
                finds.offer(if kind == won { both } else { both.opposite() });
            }
        }
    }

    let up_to = |bits: u32| &all[..all.partition_point(|test| test.bits <= bits)];
    // Of a comparison and its opposite, one will do.
    let is_a_choice =
        |test: &&Test| pool.is_of_lists() && COMPARISONS[..3].contains(&test.operator);
    for choice in up_to(MAX_CHOICE_BITS).iter().filter(is_a_choice) {
        let fitting = |side: Samples| {
            let is_mixed = side & won != 0 && side & !won != 0;
            let cases = up_to(if is_mixed { MAX_CASE_BITS } else { 0 });
            cases.iter().filter(|test| (test.holds ^ won) & side == 0).take(8).collect_vec()
        };
        for (then, otherwise) in iproduct!(fitting(choice.holds), fitting(!choice.holds)) {
            finds.offer(If([choice, then, otherwise].map(Test::expression).into()));
        }
    }
}
