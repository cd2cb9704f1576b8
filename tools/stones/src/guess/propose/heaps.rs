//! Tables of lists in which each number is a heap of its own, so that Grundy values add up by XOR.

use crate::guess::rule::{Body, GuessedRule};
use crate::guess::table::{ValueTable, SEQUENCE};
use itertools::Itertools;
use std::collections::BTreeMap;

/// It takes this many bits to say that the game is a sum.
const SUM_BITS: u32 = 8;

/// Turns each rule `of_one` heap into a rule for the lists, if it covers all the `single` heaps.
pub fn rules(
    table: &ValueTable,
    single: &ValueTable,
    of_one: Vec<GuessedRule>,
) -> Vec<GuessedRule> {
    let whole = of_one.into_iter().filter(|heap| heap.from == single.from);
    let sum = |heap: GuessedRule| GuessedRule {
        bits: heap.bits.saturating_add(SUM_BITS),
        fitted: single.values.len(),
        from: table.from.clone(),
        body: Body::Sum(heap.into()),
    };
    whole.map(sum).collect()
}

/// The table of single heaps, if this table fixes the value of every heap, and each list has the XOR
/// of its heaps' values.
pub fn single(table: &ValueTable) -> Option<ValueTable> {
    let heaps = solve(table, |_| true, || None)?;
    let is_sum = table.cells().all(|(list, value)| value >= 0 && xor(list, &heaps) == value);
    let mut single =
        ValueTable::new(SEQUENCE, heaps.into_iter().map(|(heap, value)| ([heap], value)));
    // These are Grundy values, even if they are all 0 or 1.
    single.is_of_outcomes = false;
    (is_sum && single.gap().is_none()).then_some(single)
}

/// Whether some values of the heaps would give the table's wins and losses.
///
/// The XOR of a lost list is 0, so if [1, 2, 3] is lost, then g(3) = g(1) XOR g(2). A heap that no lost
/// list fixes in this way is given a new bit as its value. The true values may be quite different, so
/// these serve only for a hint.
pub fn looks_like_a_sum(table: &ValueTable) -> bool {
    let mut bits = (0..127).map(|bit| 1 << bit);
    solve(table, |value| value == 0, || bits.next()).is_some_and(|heaps| {
        table.cells().all(|(list, value)| value >= 0 && (xor(list, &heaps) == 0) == (value == 0))
    })
}

/// Works out the value of each heap, from the least up.
///
/// It uses the lists for whose value `is_the_xor` holds. Such a list fixes its greatest heap, since the
/// smaller ones are known: if [2, 5] has the value 6, then g(5) = 6 XOR g(2). But [2, 5, 5] does not,
/// since the two fives cancel. A heap that no list fixes gets the value that `otherwise` gives.
fn solve(
    table: &ValueTable,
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
        let value = match lists.find(|(list, _)| is_unpaired(list)) {
            Some((list, total)) => total ^ xor(list, &heaps),
            None => otherwise()?,
        };
        heaps.insert(*heap, value);
    }
    // Some lists must be left over to put the values to the test.
    (sums >= 2 * heaps.len()).then_some(heaps)
}

/// The XOR of the values of those heaps in the list that are known.
fn xor(list: &[u64], heaps: &BTreeMap<u64, i128>) -> i128 {
    list.iter().flat_map(|heap| heaps.get(heap)).fold(0, |all, value| all ^ value)
}
