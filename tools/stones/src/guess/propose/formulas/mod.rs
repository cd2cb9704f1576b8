//! Enumerates short formulas, and keeps the cheapest that give the table or say where it is lost.
//!
//! There are millions, so each is first tried on a few samples. If some fit those but not the table,
//! the positions at which they failed join the samples, and the search runs again.

mod comparisons;
mod finds;
mod pool;

use crate::guess::rule::{
    is_within,
    Expression::{self, Number},
    GuessedRule,
    Operator::*,
    Summary,
};
use crate::guess::table::{ValueTable, GRID};
use finds::Finds;
use itertools::Itertools;
use pool::{Pool, SAMPLES};

/// A short formula may leave out this many of the first rows and columns, but at most a quarter.
const MAX_MARGIN: u64 = 4;
/// The search runs at most this often.
const MAX_ROUNDS: usize = 3;
/// Samples are taken from this many of the first positions, where the numbers are small.
const SAMPLED: usize = 500_000;

pub fn rules(table: &ValueTable, symbols: usize) -> Vec<GuessedRule> {
    let mut finds = Finds::new(table);
    let width = table.form.width();
    if table.form.has_summaries() {
        // `rises` and `falls` are left out, since an automaton states a rule on neighbours more plainly.
        let summaries =
            Summary::ALL.iter().filter(|it| !matches!(it, Summary::rises | Summary::falls));
        let summaries = summaries.copied().map(Expression::Summary).collect_vec();
        search(&mut finds, &summaries, symbols - 1);
    }
    if width > 0 {
        let names = (0..width).map(Number).collect_vec();
        // An index of 0 is often an exception, so a formula need hold only from 1 on.
        let inner = table.from.iter().map(|&from| from.max(1)).collect_vec();
        finds.core = inner.clone();
        search(&mut finds, &names, if width > 3 { symbols - 1 } else { symbols });
        if table.form == GRID && table.is_of_outcomes {
            // The relatives of Wythoff's game are lost at Beatty pairs.
            for step in 2..=30 {
                finds.offer(Number(1).with(Unequal, Number(0).with(Partner, step)));
            }
        }
        // A grid's first few rows and columns may be exceptions too. A shorter formula is allowed to
        // leave those out, and so need hold only from about (4, 4) on.
        let mut core = Vec::new();
        for (which, &from) in table.from.iter().enumerate() {
            let last = table.positions().map(|position| position[which]).max().unwrap_or(from);
            let quarter = (last - from).saturating_add(1) / 4;
            core.push(inner[which].max(from + quarter.min(MAX_MARGIN)));
        }
        if width > 1 && core != inner {
            finds.core = core;
            search(&mut finds, &names, symbols - 1);
        }
    }
    finds.rules
}

/// Offers to `finds` the formulas in these `names`, of up to so many `symbols`, that fit the samples.
fn search(finds: &mut Finds, names: &[Expression], symbols: usize) {
    let table = finds.table;
    let core = finds.core.clone();
    let spread = spread(table, &core);
    finds.failures.clear();
    for _ in 0..MAX_ROUNDS {
        let known = finds.failures.clone();
        let failures = finds.failures.iter().filter(|&&place| is_small(table, place));
        // A small table repeats its places until there are enough.
        let mut places = failures.chain(&spread).copied().cycle();
        let Some(places) = places.next_array::<SAMPLES>() else { return };
        let wanted = places.map(|place| table.values[place] as i32);
        let mut pool = Pool::new(places.map(|place| table.position(place)), names, &core);
        for size in 1..=symbols {
            // Nearly every symbol costs 2 bits or more, so longer formulas would be too dear.
            if !finds.would_take(2 * size as u32) {
                break;
            }
            pool.grow(&wanted, size == symbols, |formula| finds.offer(formula));
            if table.is_of_outcomes {
                comparisons::single(&pool, size, &wanted, finds);
            }
        }
        if table.is_of_outcomes {
            comparisons::joined(&pool, &wanted, finds);
        }
        if finds.failures == known {
            return;
        }
    }
}

/// Whether the search, which works in 32 bits, can use this place of the table.
fn is_small(table: &ValueTable, place: usize) -> bool {
    let sum: i128 = table.position(place).iter().map(|&number| i128::from(number)).sum();
    i32::try_from(sum).is_ok() && i32::try_from(table.values[place]).is_ok()
}

/// Places from all over the table, with lost and won ones in turn, so that a wrong formula fails early.
fn spread(table: &ValueTable, core: &[u64]) -> Vec<usize> {
    let is_usable =
        |&place: &usize| is_within(table.position(place), core) && is_small(table, place);
    // A hash, which shuffles the places in the same way on every run.
    let scatter = |&place: &usize| {
        (place as u32).wrapping_mul(0x9E37_79B9).rotate_left(13).wrapping_mul(0x9E37_79B9)
    };
    let most = if core.len() == 1 { SAMPLED / 100 } else { SAMPLED };
    let places = (0..table.values.len().min(most)).filter(is_usable).sorted_by_key(scatter);
    let (lost, won): (Vec<usize>, Vec<usize>) = places.partition(|&place| table.values[place] == 0);
    // The lost positions all have the same value, and so tell less. They get a third of the samples,
    // unless there are too few won ones for the rest.
    let lost_count = SAMPLES.saturating_sub(won.len()).max(SAMPLES / 3);
    let lost = lost.into_iter().take(lost_count);
    won.into_iter().interleave(lost).take(SAMPLES).collect()
}
