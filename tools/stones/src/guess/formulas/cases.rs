//! Looks for a short comparison that parts the positions into two cases, each with a comparison of its
//! own. Misère Nim is like that: whether any heap is above 1 decides which XOR is lost.

use super::compare::{ways, Samples, JOIN};
use super::pool::Pool;
use super::shape::{Comparison, Orders, Shape, ANY, SIGN};
use super::trial::Trial;
use itertools::{iproduct, Itertools};

/// The most half bits of the comparison that chooses, and of each other one.
const MAX_CASE: u32 = 26;
const MAX_TEST: u32 = 32;

struct Test {
    halves: u32,
    holds: Samples,
    sides: (usize, usize),
    orders: Orders,
}

/// The `kinds` are the lost samples and the won ones.
pub fn search<const N: usize>(pool: &Pool<N>, kinds: [Samples; 2], trial: &mut Trial) {
    let pairs = iproduct!(0..pool.costs.len(), pool.sizes[1].clone(), 1..ANY);
    let tests = pairs.filter_map(|(left, right, orders)| {
        let halves = pool.costs[left].halves + SIGN + pool.costs[right].halves;
        let ways = (halves <= MAX_TEST).then(|| ways(&pool.values[left], &pool.values[right]))?;
        let holds = (0..3).filter(|way| orders >> way & 1 == 1).map(|way| ways[way]).sum();
        Some(Test { halves, holds, sides: (left, right), orders })
    });
    let tests = tests.sorted_by_key(|test| test.halves).unique_by(|test| test.holds).collect_vec();
    let comparison = |&Test { sides: (left, right), orders, .. }: &Test| {
        Comparison::new(pool.kept(left), orders, pool.kept(right))
    };
    // Of a comparison and its opposite, one will do.
    for case in tests.iter().filter(|test| test.halves <= MAX_CASE && test.orders < 4) {
        let fitting = |side: Samples| {
            let is_mixed = kinds.iter().all(|kind| kind & side != 0);
            let fits = move |test: &&Test| (test.holds ^ kinds[0]) & side == 0;
            tests.iter().take_while(move |_| is_mixed).filter(fits).take(8)
        };
        let others = fitting(!case.holds).collect_vec();
        for (then, otherwise) in iproduct!(fitting(case.holds), others) {
            let halves = case.halves + then.halves + otherwise.halves + 2 * JOIN;
            trial.offer(halves, || Shape::Cases([case, then, otherwise].map(comparison).into()));
        }
    }
}
