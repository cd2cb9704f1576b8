//! The positions that a table can speak for.
//!
//! A table reaches out in directions: each named number is one, and a list has two, its length and
//! the size of its numbers. A rule may go beyond the table only in a direction that is long enough to
//! have tested it. And it keeps to what all the table's positions have in common, such as being sorted.

use super::rule::{
    Expression::{self, Number},
    Operator::*,
    Summary::{self, falls, kinds, length, mex, mex_from_1, odds, rises, xor},
};
use super::table::{Form, Table};
use itertools::Itertools;

/// A sequence or a grid is long enough with this many indices on a side. Lists must reach this length.
pub const LONG: usize = 8;
/// The greatest number of a list must take this many values, over the lists of two or more numbers. So
/// must each of three or four named numbers. Many games are plain Nim on heaps of up to 6.
pub const LARGE: usize = 16;

struct Direction {
    measure: Expression,
    /// The values that the measure takes in the table, ascending. Single heaps give no `GREATEST`.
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
    pub fn new(table: &Table, from: &[u64]) -> Domain {
        let directions = directions(table);
        let mut limits = Vec::new();
        for (which, Direction { measure, seen, is_long }) in directions.iter().enumerate() {
            // The size of a list's numbers is bounded by its greatest from above, and its least from below.
            let is_of_sizes = *measure == GREATEST;
            let (low, least) = match is_of_sizes {
                true => (LEAST, table.least().into()),
                false => (measure.clone(), from.get(which).map_or(seen[0], |&it| it.into())),
            };
            limits.extend((least > 0).then(|| low.with(AtLeast, least)));
            // The alphabet bounds the letters of a string.
            let is_of_letters = is_of_sizes && table.form != Form::List;
            if !(*is_long || is_of_letters) {
                limits.push(measure.with(AtMost, seen[seen.len() - 1]));
            }
            let steps = seen.iter().tuple_windows().map(|(one, next)| next - one);
            if let (Ok(step @ 2..), false) = ({ steps }.all_equal_value(), is_of_sizes) {
                limits.push(measure.with(Remainder, step).with(Equal, seen[0] % step));
            }
        }
        let is_shared = |habit: &Expression| table.positions().all(|it| habit.holds(it));
        limits.extend(
            habits(&table.form)
                .iter()
                .filter_map(|all| all.iter().find(|it| is_shared(it)).cloned()),
        );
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

    /// Whether a position is in the first half of each long direction. That half must show all that a
    /// rule says, so that the rest is a prediction.
    pub fn is_early(&self, position: &[u64]) -> bool {
        self.directions.iter().all(|Direction { measure, seen, is_long }| {
            !is_long || measure.at(position) <= Some(seen[(seen.len() - 1) / 2])
        })
    }
}

const LENGTH: Expression = Expression::Summary(Summary::length);
const LEAST: Expression = Expression::Summary(Summary::least);
const GREATEST: Expression = Expression::Summary(Summary::greatest);

fn directions(table: &Table) -> Vec<Direction> {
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

/// What the positions may all have in common. Of each group, the first that holds is enough.
fn habits(form: &Form) -> Vec<Vec<Expression>> {
    // The XOR is as odd or even as the sum, and cannot overflow.
    let parities =
        |total: Expression| Vec::from([0, 1].map(|it| total.with(Remainder, 2).with(Equal, it)));
    if let Form::Numbers(width) = *form {
        let orders = |(left, right): (usize, usize)| {
            [Equal, Less, Greater, AtMost, AtLeast, Unequal]
                .map(|it| Number(left).with(it, Number(right)))
                .into()
        };
        let total = (1..width).fold(Number(0), |total, which| total.with(Xor, Number(which)));
        return (0..width).tuple_combinations().map(orders).chain([parities(total)]).collect();
    }
    let of = Expression::Summary;
    let all_even_or_odd = vec![of(odds).with(Equal, 0), of(odds).with(Equal, of(length))];
    vec![
        [all_even_or_odd, parities(of(xor))].concat(),
        vec![of(rises).with(Equal, 0), of(falls).with(Equal, 0)],
        // Permutations, from 0 or from 1, or else just different numbers.
        vec![
            of(mex).with(Equal, of(length)),
            of(mex_from_1).with(Greater, of(length)),
            of(kinds).with(Equal, of(length)),
        ],
    ]
}
