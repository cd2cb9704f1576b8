//! Tables of lists in which each number is a heap of its own, so that Grundy values add up by XOR.

use crate::guess::rule::{Body, Rule};
use crate::guess::table::{Table, SEQUENCE};
use itertools::Itertools;
use std::collections::BTreeMap;

/// It takes this many bits to say that the game is a sum.
const SUM_BITS: u32 = 8;

/// The rules for `single` heaps, each as a rule for the lists.
pub fn rules(table: &Table, single: &Table, of_one: Vec<Rule>) -> Vec<Rule> {
    let whole = of_one.into_iter().filter(|heap| heap.from == single.from);
    let sum = |heap: Rule| Rule {
        bits: heap.bits.saturating_add(SUM_BITS),
        fitted: single.values.len(),
        from: table.from.clone(),
        body: Body::Sum(heap.into()),
    };
    whole.map(sum).collect()
}

/// The table of single heaps, if this table fixes every one, and has just their XORs as its values.
pub fn single(table: &Table) -> Option<Table> {
    let heaps = solve(table, |_| true, || None)?;
    let is_sum = table.cells().all(|(list, value)| value >= 0 && xor(list, &heaps) == value);
    let mut single = Table::new(SEQUENCE, heaps.into_iter().map(|(heap, value)| ([heap], value)));
    single.is_of_outcomes = false;
    (is_sum && single.gap().is_none()).then_some(single)
}

/// Whether some values of the heaps would give the table's wins and losses.
///
/// The XOR of a lost list is 0, so the lost lists say which heaps cancel. A heap that cancels no smaller
/// ones is tried with a bit of its own. That shows that such values exist, but not which they are, so
/// they go no further than here.
pub fn looks_like_a_sum(table: &Table) -> bool {
    let mut bits = (0..127).map(|bit| 1 << bit);
    solve(table, |value| value == 0, || bits.next()).is_some_and(|heaps| {
        table.cells().all(|(list, value)| value >= 0 && (xor(list, &heaps) == 0) == (value == 0))
    })
}

/// The value of each heap, from the least up. A list whose value `is_the_xor` of its heaps gives that
/// of its greatest heap, unless that is in it an even number of times.
fn solve(
    table: &Table,
    is_the_xor: impl Fn(i128) -> bool,
    mut otherwise: impl FnMut() -> Option<i128>,
) -> Option<BTreeMap<u64, i128>> {
    if !table.form.has_summaries() || table.values.iter().all_equal() {
        return None;
    }
    let known = table.cells().filter(|&(_, value)| is_the_xor(value));
    let sums = known.clone().filter(|(list, _)| list.len() > 1).count();
    let by_greatest = known.into_group_map_by(|(list, _)| list.iter().max());
    let mut heaps = BTreeMap::new();
    for heap in table.positions().flatten().unique().sorted() {
        let is_unpaired = |list: &[u64]| list.iter().filter(|&it| it == heap).count() % 2 == 1;
        let mut lists = by_greatest.get(&Some(heap)).into_iter().flatten();
        let told =
            lists.find(|cell| is_unpaired(cell.0)).map(|(list, all)| all ^ xor(list, &heaps));
        heaps.insert(*heap, told.or_else(&mut otherwise)?);
    }
    // Some lists must be left over to put the values to the test.
    (sums >= 2 * heaps.len()).then_some(heaps)
}

fn xor(list: &[u64], heaps: &BTreeMap<u64, i128>) -> i128 {
    list.iter().flat_map(|heap| heaps.get(heap)).fold(0, |all, value| all ^ value)
}
