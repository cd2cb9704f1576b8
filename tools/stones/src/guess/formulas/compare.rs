//! Looks for a comparison, or two, that tell lost positions from won ones.

use super::pool::Pool;
use super::shape::{Comparison, Orders, Shape, SIGN};
use super::trial::Trial;
use itertools::iproduct;

/// Of two comparisons, one has at most this many symbols.
const MAX_GUARD: usize = 5;
/// The half bits of the word that joins two.
pub const JOIN: u32 = 4;

/// A bit for each sample.
pub type Samples = u128;

/// A short comparison that holds at every lost position, or at every won one, but not only there.
struct Guard {
    comparison: Comparison,
    halves: u32,
    /// The samples of the other kind at which it holds.
    excess: Samples,
}

pub struct Comparer {
    /// The lost samples and the won ones, and the guards for each.
    pub kinds: [Samples; 2],
    guards: [Vec<Guard>; 2],
}

impl Comparer {
    pub fn new(wanted: &[i32]) -> Comparer {
        let kind = |is_won: bool| samples(wanted.len(), |sample| (wanted[sample] != 0) == is_won);
        Comparer { kinds: [kind(false), kind(true)], guards: [Vec::new(), Vec::new()] }
    }

    /// Tries every two expressions that have `size` symbols together, and says how many that is.
    pub fn compare<const N: usize>(
        &mut self,
        pool: &Pool<N>,
        size: usize,
        trial: &mut Trial,
    ) -> u64 {
        let sides =
            |right: usize| iproduct!(pool.sizes[size - right].clone(), pool.sizes[right].clone());
        if self.kinds.contains(&0) {
            return 0;
        }
        let mut tried = 0;
        for (left, right) in (1..=size / 2).flat_map(sides) {
            tried += 1;
            let halves = pool.costs[left].halves + SIGN + pool.costs[right].halves;
            if trial.would_take(halves) {
                self.try_pair(pool, [left, right], (size, halves), trial);
            }
        }
        tried
    }

    fn try_pair<const N: usize>(
        &mut self,
        pool: &Pool<N>,
        [left, right]: [usize; 2],
        (size, halves): (usize, u32),
        trial: &mut Trial,
    ) {
        let ways = ways(&pool.values[left], &pool.values[right]);
        for (is_won, kind) in [false, true].into_iter().zip(self.kinds) {
            // The ways in which the two compare at this kind of position.
            let seen = (0..3).filter(|&way| ways[way] & kind != 0);
            let (orders, holds): (Orders, Samples) =
                seen.fold((0, 0), |all, way| (all.0 | 1 << way, all.1 | ways[way]));
            let (excess, guards) = (holds & !kind, &mut self.guards[usize::from(is_won)]);
            let comparison = || Comparison::new(pool.kept(left), orders, pool.kept(right));
            let shape = |all: Vec<Comparison>| match is_won {
                false => Shape::LostWhenAll(all),
                true => Shape::LostWhenAny(all.iter().map(Comparison::opposite).collect()),
            };
            if excess == 0 {
                trial.offer(halves, || shape(vec![comparison()]));
            } else if excess != self.kinds[usize::from(!is_won)] {
                for guard in guards.iter().filter(|guard| guard.excess & excess == 0) {
                    trial.offer(guard.halves + JOIN + halves, || {
                        shape(vec![guard.comparison.clone(), comparison()])
                    });
                }
                let is_better =
                    |guard: &Guard| guard.halves <= halves && guard.excess & !excess == 0;
                if size <= MAX_GUARD
                    && !guards.iter().any(is_better)
                    && trial.always_holds(&comparison(), is_won)
                {
                    guards.push(Guard { comparison: comparison(), halves, excess });
                }
            }
        }
    }
}

/// The samples at which `a` is less than `b`, equal to it and greater.
#[inline]
pub fn ways<const N: usize>(a: &[i32; N], b: &[i32; N]) -> [Samples; 3] {
    let (less, greater) = (samples(N, |at| a[at] < b[at]), samples(N, |at| a[at] > b[at]));
    [less, samples(N, |_| true) & !(less | greater), greater]
}

/// Those of the first `count` at which it `holds`. They are gathered in words of 32 bits.
#[inline]
fn samples(count: usize, holds: impl Fn(usize) -> bool) -> Samples {
    let word = |start: usize| (0..32).fold(0, |bits, at| bits | u32::from(holds(start + at)) << at);
    (0..count / 32).fold(0, |all, place| all | Samples::from(word(32 * place)) << (32 * place))
}
