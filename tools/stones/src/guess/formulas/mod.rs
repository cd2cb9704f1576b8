//! Looks for the cheapest formulas that give a table, or that say where it is lost.

mod cases;
mod clues;
mod compare;
mod cost;
pub mod expression;
mod functions;
mod pool;
pub mod shape;
pub mod summaries;
mod trial;

use super::choice::Rule;
use super::table::{Form, Index, Table};
use compare::Comparer;
use itertools::Itertools;
use pool::Pool;
pub use pool::LARGEST_CONSTANT;
use shape::Shape;
use trial::{is_within, Trial};

/// Only this many of the first values are sampled. A formula is checked against all of them.
const SAMPLED: usize = 5000;
/// A formula may leave out this many of the first rows and columns, but at most a quarter.
const MAX_MARGIN: u64 = 4;

/// What was found for the values, and for win or lose alone.
pub struct Found {
    pub values: Vec<Rule>,
    pub outcomes: Vec<Rule>,
    /// How many expressions were tried.
    pub tried: u64,
}

/// The most symbols in an expression, or in both sides of a comparison together.
pub fn max_size(form: Form) -> usize {
    if form.is_list() || form.width() > Some(3) {
        6
    } else {
        7
    }
}

/// `outcomes` is the same table with 1 for every win, if that differs. A rule of another kind may
/// already give the values in `to_beat` bits.
pub fn search(table: &Table, outcomes: Option<&Table>, to_beat: Option<u64>) -> Found {
    let alone = outcomes.map(|outcomes| Trial::new(outcomes, None));
    let mut search = Search { table, values: Trial::new(table, to_beat), alone, tried: 0 };
    let max_size = max_size(table.form);
    if table.form.is_list() {
        // Rare lists, such as those of ones alone, often have a rule of their own.
        search.within::<128>(&table.from, max_size);
    } else {
        // An index of 0 is often an exception, and so are a grid's first rows and columns.
        let inner = table.from.iter().map(|&from| from.max(1)).collect_vec();
        let core = table
            .from
            .iter()
            .enumerate()
            .map(|(which, &from)| from + MAX_MARGIN.min((table.last(which) - from + 1) / 4));
        let core = core.collect_vec();
        search.within::<32>(&inner, max_size);
        if core.len() > 1 && core != inner && is_within(&core, &inner) {
            search.within::<32>(&core, max_size - 1);
        }
    }
    let Search { values, alone, tried, .. } = search;
    Found { values: values.rules(), outcomes: alone.map_or(Vec::new(), Trial::rules), tried }
}

struct Search<'a> {
    table: &'a Table,
    values: Trial<'a>,
    alone: Option<Trial<'a>>,
    tried: u64,
}

impl Search<'_> {
    /// Tries the formulas that hold from the index `from` on.
    fn within<const SAMPLES: usize>(&mut self, from: &Index, max_size: usize) {
        let Search { table, values, alone, tried } = self;
        let Some(places) = samples::<SAMPLES>(table, from) else { return };
        let mut pool = Pool::new(table, places.map(|place| table.index(place)), from);
        let wanted = places.map(|place| table.values[place] as i32);
        let mut comparer = Comparer::new(&wanted);
        alone.iter_mut().chain([&mut *values]).for_each(|trial| trial.core = from.to_vec());

        for size in 1..=max_size {
            for node in pool.candidates() {
                *tried += 1;
                let fits =
                    (0..SAMPLES).all(|sample| pool.value(node, sample) == Some(wanted[sample]));
                if fits && pool.least(node).is_some() {
                    values.offer(pool.cost(node).halves, || Shape::Value(pool.expression(node)));
                }
            }
            // Hardly a symbol costs less than 4½ half bits.
            let is_last = size == max_size || !values.would_take(9 * (size as u32 + 1) / 2);
            let others = alone.as_mut().filter(|_| !values.has_rule());
            if let Some(trial) = if table.is_of_outcomes { Some(&mut *values) } else { others } {
                *tried += comparer.compare(&pool, size, trial);
                if size == max_size && table.form.is_list() {
                    cases::search(&pool, comparer.kinds, trial);
                }
            }
            if is_last {
                break;
            }
            pool.grow();
        }
    }
}

/// Places that are spread over the table, lost and won ones in turn, so that a wrong formula fails
/// early. `None` if no index or value is small enough to search with.
fn samples<const SAMPLES: usize>(table: &Table, from: &Index) -> Option<[usize; SAMPLES]> {
    let is_usable = |&place: &usize| {
        let numbers = table.index(place).iter().map(|&it| it.into()).chain([table.values[place]]);
        is_within(table.index(place), from)
            && numbers.map(|number: i128| i32::try_from(number)).all(|number| number.is_ok())
    };
    let most = if table.form.width() == Some(1) { SAMPLED } else { 100 * SAMPLED };
    let scatter = |&place: &usize| {
        (place as u32).wrapping_mul(0x9E37_79B9).rotate_left(13).wrapping_mul(0x9E37_79B9)
    };
    let mut places = (0..table.values.len().min(most)).filter(is_usable).collect_vec();
    places.sort_by_key(scatter);
    if table.form.is_list() {
        // Every length and every greatest number gets its turn.
        let kind = |&place: &usize| {
            let list = table.form.position(table.index(place));
            (list.len(), list.iter().max(), table.values[place] == 0)
        };
        let kinds = places.into_iter().into_group_map_by(kind).into_values();
        let turns = kinds.flat_map(|places| places.into_iter().enumerate());
        places =
            turns.sorted_by_key(|(turn, place)| (*turn, scatter(place))).map(|it| it.1).collect();
    }
    let (lost, won): (Vec<usize>, Vec<usize>) =
        places.into_iter().partition(|&place| table.values[place] == 0);
    // Lost positions may all be alike, so they get at most a third of the samples.
    let lost = lost.into_iter().take(SAMPLES.saturating_sub(won.len()).max(SAMPLES / 3));
    won.into_iter().interleave(lost).cycle().next_array()
}
