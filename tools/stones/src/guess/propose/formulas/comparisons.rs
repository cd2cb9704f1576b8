//! Looks for one comparison, or two or three together, that tell won positions from lost ones.

use super::finds::Finds;
use super::pool::{Pool, SampleValues, Term, SAMPLES};
use crate::guess::rule::{
    Expression::{self, Constant, If},
    Operator::{self, Both, Remainder},
    COMPARISONS,
};
use itertools::{iproduct, Itertools};
use std::cmp::Ordering;

/// In "x and y" and in "x or y", the two sides of each comparison together have fewer bits than this.
const MAX_PART_BITS: u32 = 24;
/// There, x must also be among this many of the cheapest comparisons.
const MAX_GUARDS: usize = 100;
/// The most bits of c, in "if c then x else y".
const MAX_CHOICE_BITS: u32 = 13;
/// The most bits of x or of y there.
const MAX_CASE_BITS: u32 = 16;

/// A set of samples, with a bit for each. `!0` is the set of all.
type Samples = u32;

/// A comparison of two terms.
struct Test<'a> {
    left: &'a Term,
    operator: Operator,
    right: &'a Term,
    bits: u32,
    /// The samples at which it holds.
    holds: Samples,
}

impl Test<'_> {
    fn expression(&self) -> Expression {
        self.left.expression.with(self.operator, self.right.expression.clone())
    }
}

/// The pairs of terms that may be compared, and have `size` symbols together. For lists, one must be a
/// single symbol, or both must be remainders. Anything else may fit by chance, and is rarely meant.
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
        left: x,
        operator,
        right: y,
        bits: x.bits + operator.row().bits + y.bits,
        holds,
    })
}

/// The set of the samples at which something `holds`.
fn samples(holds: impl Fn(usize) -> bool) -> Samples {
    (0..SAMPLES).fold(0, |all, sample| all | Samples::from(holds(sample)) << sample)
}

/// Tries each single comparison of two terms that have `size` symbols together.
pub fn single(pool: &Pool, size: usize, wanted: &SampleValues, finds: &mut Finds) {
    let won = samples(|sample| wanted[sample] != 0);
    let lost = !won;
    if won == 0 || lost == 0 {
        return;
    }
    for (x, y) in sides(pool, size) {
        // A shortcut, which rules out most pairs after a few samples. If x < y at both a won sample and
        // a lost one, no comparison of x and y tells them apart. The same goes for = and >.
        let mut outcomes: [Option<i32>; 3] = [None; 3];
        let may_tell = (0..SAMPLES).all(|at| {
            let way: Ordering = x.values[at].cmp(&y.values[at]);
            *outcomes[(way as i8 + 1) as usize].get_or_insert(wanted[at]) == wanted[at]
        });
        if may_tell {
            for test in tests((x, y)).filter(|test| test.holds == won) {
                finds.offer(test.expression());
            }
        }
    }
}

/// Tries two or three short comparisons together.
pub fn joined(pool: &Pool, wanted: &SampleValues, finds: &mut Finds) {
    let won = samples(|sample| wanted[sample] != 0);
    let parts = parts(pool, won);
    join_two(&parts, won, finds);
    if pool.is_of_lists() {
        join_three(&parts, won, finds);
    }
}

/// The comparisons that may be a part of a rule, the cheapest first. Of those that hold at the same
/// samples, only one is kept.
fn parts<'a>(pool: &'a Pool, won: Samples) -> Vec<Test<'a>> {
    let lost = !won;
    let is_of_use = |test: &Test| {
        let can_join_two = test.holds & won == won || test.holds & lost == lost;
        let can_join_three = test.bits <= MAX_CASE_BITS;
        // These say nothing, or need no other part.
        let is_all_or_nothing = [0, !0, won, lost].contains(&test.holds);
        (can_join_two || can_join_three) && !is_all_or_nothing
    };
    let pairs = (2..pool.sizes.len()).flat_map(|size| sides(pool, size));
    let short = pairs.filter(|(x, y)| x.bits + y.bits < MAX_PART_BITS);
    let useful = short.flat_map(tests).filter(is_of_use);
    let cheapest = useful.into_grouping_map_by(|test| test.holds).min_by_key(|_, test| test.bits);
    cheapest.into_values().sorted_by_key(|test| (test.bits, test.holds)).collect()
}

/// Tries "won exactly when x and y", and "lost exactly when x and y".
fn join_two(parts: &[Test], won: Samples, finds: &mut Finds) {
    for target in [won, !won] {
        let covering = parts.iter().filter(|test| test.holds & target == target).collect_vec();
        for (place, x) in covering.iter().enumerate().take(MAX_GUARDS) {
            for y in covering[place..].iter().filter(|y| x.holds & y.holds == target) {
                let both = x.expression().with(Both, y.expression());
                finds.offer(if target == won { both } else { both.opposite() });
            }
        }
    }
}

/// Tries "if c then x else y". In misère Nim, whether any heap is above 1 decides which XOR is lost.
fn join_three(parts: &[Test], won: Samples, finds: &mut Finds) {
    let up_to = |bits: u32| &parts[..parts.partition_point(|test| test.bits <= bits)];
    // The cheapest few comparisons that are right at all the samples on one `side` of c.
    let fitting = |side: Samples| {
        let has_wins_and_losses = side & won != 0 && side & !won != 0;
        let cases = if has_wins_and_losses { up_to(MAX_CASE_BITS) } else { &[] };
        cases.iter().filter(|test| test.holds & side == won & side).take(8).collect_vec()
    };
    for choice in up_to(MAX_CHOICE_BITS) {
        // The other three comparisons are the opposites of these, and would only swap x and y.
        if COMPARISONS[..3].contains(&choice.operator) {
            for (then, otherwise) in iproduct!(fitting(choice.holds), fitting(!choice.holds)) {
                finds.offer(If([choice, then, otherwise].map(Test::expression).into()));
            }
        }
    }
}
