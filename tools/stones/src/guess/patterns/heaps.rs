//! Tables of lists in which each number is a heap of its own, so that Grundy values add up by XOR.

use crate::guess::choice::{self, Rule};
use crate::guess::table::{Table, SEQUENCE};
use crate::guess::write::function::function;
use anyhow::Result;
use itertools::Itertools;
use std::collections::BTreeMap;

/// So many more lists than there are heaps must have told of their values.
const MARGIN: usize = 10;

/// The Grundy value of each heap, if the table is that of their sums.
///
/// Wins and losses tell them too. The XOR of a lost list is 0, which gives its greatest heap once the
/// smaller ones are known. A heap that cancels no smaller ones needs a bit of its own.
pub fn values(table: &Table) -> Option<BTreeMap<u64, i128>> {
    if !table.form.is_list() {
        return None;
    }
    let lists = table.positions().zip(table.values.iter().copied());
    let telling = lists.clone().filter(|&(_, value)| !table.is_of_outcomes || value == 0);
    let by_greatest = telling.clone().into_group_map_by(|(list, _)| list.iter().max());
    let (mut heaps, mut bits) = (BTreeMap::new(), (0..63).map(|bit| 1 << bit));
    let xor = |list: &[u64], heaps: &BTreeMap<u64, i128>| {
        list.iter().flat_map(|heap| heaps.get(heap)).fold(0, |all, value| all ^ value)
    };
    for heap in table.positions().flatten().unique().sorted() {
        let is_unpaired = |list: &[u64]| list.iter().filter(|&it| it == heap).count() % 2 == 1;
        let told = by_greatest.get(&Some(heap)).into_iter().flatten().find(|it| is_unpaired(it.0));
        let value = told.map(|(list, value)| value ^ xor(list, &heaps)).or_else(|| bits.next())?;
        heaps.insert(*heap, value);
    }
    let most = if table.is_of_outcomes { 1 } else { i128::MAX };
    let is_sum = lists.clone().all(|(list, value)| xor(list, &heaps).min(most) == value);
    let sums = telling.filter(|(list, _)| list.len() > 1).count();
    let is_plain = heaps.values().all(|&value| value >= 0) && !table.values.iter().all_equal();
    (is_sum && is_plain && sums >= heaps.len() + MARGIN).then_some(heaps)
}

/// The rules for the `values` of single heaps, each as a rule for the lists.
pub fn rules(table: &Table, values: BTreeMap<u64, i128>) -> Result<Vec<Rule>> {
    let heaps = values.into_iter().map(|(heap, value)| ([heap.into()], value));
    let Ok(mut single) = Table::new(SEQUENCE, heaps.collect()) else { return Ok(Vec::new()) };
    (single.is_of_outcomes, single.is_of_heaps) = (false, true);
    let (form, is_of_outcomes) = (table.form, table.is_of_outcomes);
    let list =
        form.width().map_or("list".into(), |_| format!("[{}]", form.parameters().join(", ")));
    let test = if is_of_outcomes { " != 0" } else { "" };
    let sum = [format!("{list}.into_iter().fold(0, |all, n| all ^ heap(n) as u64){test}")];
    let comment =
        format!("for heaps from {} on, whose Grundy values add up by XOR.", single.from[0]);
    let rule = |one: Rule| Rule {
        bits: one.bits,
        words: format!(
            "each number n is a heap of its own, with the Grundy value g(n), and {}",
            one.words
        ),
        rust: format!(
            "{}\n\n{}",
            function(table, &comment, "u64", &sum),
            one.rust.replace("g(", "heap(")
        ),
        from: table.from.clone(),
        confirmed: table.values.len() - single.values.len(),
        fitted: single.values.len(),
        at: Box::new(move |index| {
            let mut values = form.position(index).iter().map(|&heap| (one.at)(&[heap]));
            let xor = values.fold_ok(0, |all, value| all ^ value)?;
            Ok(if is_of_outcomes { xor.min(1) } else { xor })
        }),
    };
    let whole = choice::judge(&single)?.rules.into_iter().filter(|one| one.from == single.from);
    Ok(whole.map(rule).collect())
}
