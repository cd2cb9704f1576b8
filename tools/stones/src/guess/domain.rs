//! The positions for which a rule may be trusted, given the table that it was found in.
//!
//! A table has *directions* in which it could be made larger. Each named number is one. A list has
//! two: its length, and the size of its numbers. A rule may go beyond the table only in a direction
//! that is long enough to have tested it. So a grid of a from 0 to 199 and b from 1 to 3 gives a rule
//! for any a, but only for 1 ≤ b ≤ 3.
//!
//! The rule also keeps to the table's *habits*, which are what all its positions have in common. If
//! every list in the table is sorted, the rule is only for sorted lists.

use super::rule::{
    Expression::{self, Number},
    Operator::*,
    Summary::{self, falls, kinds, length, mex, mex_from_1, odds, rises, xor},
};
use super::table::{common_step, Form, ValueTable};
use itertools::Itertools;

/// A side of a sequence or a grid is long if it has this many indices. The length of lists is a long
/// direction only if it reaches this.
pub const LONG: usize = 8;
/// The size of a list's numbers is a long direction if the greatest number takes this many different
/// values. The same goes for each of three or four named numbers. Fewer would not do, since many games
/// are plain Nim on heaps of up to 6.
pub const LARGE: usize = 16;

struct Direction {
    /// How far out a position lies: a named number, `LENGTH` or `GREATEST`.
    measure: Expression,
    /// The values that the measure takes in the table, ascending.
    seen: Vec<i128>,
    is_long: bool,
}

pub struct Domain {
    directions: Vec<Direction>,
    /// The tests that a position must pass.
    pub limits: Vec<Expression>,
}

impl Domain {
    /// For a rule whose named numbers start at `from`.
    pub fn new(table: &ValueTable, from: &[u64]) -> Domain {
        let directions = directions(table);
        let mut limits = Vec::new();
        for (which, Direction { measure, seen, is_long }) in directions.iter().enumerate() {
            // No rule goes below the table. A list's numbers are bounded below by the least of them.
            let is_of_sizes = *measure == GREATEST;
            let least = match from.get(which) {
                Some(&first) => first.into(),
                None if is_of_sizes => table.least().into(),
                None => seen[0],
            };
            if least > 0 {
                let bounded = if is_of_sizes { &LEAST } else { measure };
                limits.push(bounded.with(AtLeast, least));
            }
            // A short direction ends where the table does. Letters are bounded by the alphabet already.
            let is_of_letters = is_of_sizes && table.form != Form::List;
            if !is_long && !is_of_letters {
                limits.push(measure.with(AtMost, seen[seen.len() - 1]));
            }
            // If the table goes in even steps, such as the lengths 2, 4, 6, so does the rule.
            match common_step(seen) {
                Some(step @ 2..) if !is_of_sizes => {
                    limits.push(measure.with(Remainder, step).with(Equal, seen[0] % step));
                }
                _ => {}
            }
        }
        let is_shared = |habit: &Expression| table.positions().all(|at| habit.holds(at));
        for group in habits(&table.form) {
            limits.extend(group.into_iter().find(is_shared));
        }
        // If the table has the empty list, a limit such as `least ≥ 1` must not shut that out.
        if table.position(0).is_empty() {
            for limit in limits.iter_mut().filter(|limit| !limit.holds(&[])) {
                *limit = LENGTH.with(Equal, 0).with(Either, limit.clone());
            }
        }
        Domain { directions, limits }
    }

    pub fn has(&self, position: &[u64]) -> bool {
        self.limits.iter().all(|limit| limit.holds(position))
    }

    pub fn has_a_long_direction(&self) -> bool {
        self.directions.iter().any(|direction| direction.is_long)
    }

    /// Whether a position is in the first half of each long direction. Every case of a rule must
    /// show in that half, so that the other half is a test of it.
    pub fn is_early(&self, position: &[u64]) -> bool {
        self.directions.iter().all(|Direction { measure, seen, is_long }| {
            !is_long || measure.at(position) <= Some(seen[(seen.len() - 1) / 2])
        })
    }
}

const LENGTH: Expression = Expression::Summary(Summary::length);
const LEAST: Expression = Expression::Summary(Summary::least);
const GREATEST: Expression = Expression::Summary(Summary::greatest);

fn directions(table: &ValueTable) -> Vec<Direction> {
    // The values of a measure, over the positions that have at least `shortest` numbers.
    let seen = |measure: &Expression, shortest: usize| {
        let positions = table.positions().filter(|position| position.len() >= shortest);
        positions.flat_map(|position| measure.at(position)).sorted_unstable().dedup().collect_vec()
    };
    if let Form::Numbers(width) = table.form {
        let enough = if table.form.has_summaries() { LARGE } else { LONG };
        let direction = |measure: Expression| {
            let seen = seen(&measure, 0);
            Direction { measure, is_long: seen.len() >= enough, seen }
        };
        return (0..width).map(Number).map(direction).collect();
    }
    let lengths = seen(&LENGTH, 0);
    let longest = lengths[lengths.len() - 1] as usize;
    let has_long_lists = lengths.len() >= LONG / 2 && longest >= LONG;
    // Single heaps do not show how large ones act together, so they count only if there is nothing else.
    let sizes = seen(&GREATEST, longest.min(2));
    let has_large_numbers = table.form == Form::List && longest >= 2 && sizes.len() >= LARGE;
    vec![
        Direction { measure: LENGTH, seen: lengths, is_long: has_long_lists },
        Direction { measure: GREATEST, seen: sizes, is_long: has_large_numbers },
    ]
}

/// What the positions may all have in common, in groups. Only the first habit of a group that holds
/// becomes a limit: after `a < b`, there is no need for `a ≤ b`.
fn habits(form: &Form) -> Vec<Vec<Expression>> {
    // To say that the sum is odd or even, we use the XOR. It has the same parity, and cannot overflow.
    let parities =
        |total: Expression| Vec::from([0, 1].map(|it| total.with(Remainder, 2).with(Equal, it)));
    if let Form::Numbers(width) = *form {
        let mut groups = Vec::new();
        for (left, right) in (0..width).tuple_combinations() {
            let orders = [Equal, Less, Greater, AtMost, AtLeast, Unequal];
            groups.push(orders.map(|order| Number(left).with(order, Number(right))).into());
        }
        let total = (1..width).fold(Number(0), |total, which| total.with(Xor, Number(which)));
        groups.push(parities(total));
        return groups;
    }
    let of = Expression::Summary;
    let all_even_or_odd = vec![of(odds).with(Equal, 0), of(odds).with(Equal, of(length))];
    vec![
        [all_even_or_odd, parities(of(xor))].concat(),
        // Sorted, downwards or upwards.
        vec![of(rises).with(Equal, 0), of(falls).with(Equal, 0)],
        // Permutations, from 0 or from 1, or else just different numbers.
        vec![
            of(mex).with(Equal, of(length)),
            of(mex_from_1).with(Greater, of(length)),
            of(kinds).with(Equal, of(length)),
        ],
    ]
}
