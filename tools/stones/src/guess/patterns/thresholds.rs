//! Values that change at thresholds which grow by a fixed factor, or by two in turn. Either way, the
//! table repeats itself on a larger scale: g(n) = g(⌊(n + shift) / factor⌋) + step.

use crate::guess::choice::Rule;
use crate::guess::table::Table;
use crate::guess::write::{code, sums::line};
use anyhow::{ensure, Context};
use itertools::{iproduct, Itertools};
use stone_games::games::sg::guess::{evidence::Claim, Line};

const MAX_FACTOR: i128 = 100;
/// The most values that the rule may start from.
const MAX_HEAD: usize = 300;

pub fn rules(table: &Table) -> Vec<Rule> {
    let (first, values) = (i128::from(table.from[0]), &table.values);
    let fitted = MAX_HEAD.min(values.len() - values.len() / 4);
    let scales = (2..=MAX_FACTOR).flat_map(|factor| iproduct!([factor], 1 - factor..factor, 0..=1));
    let claims = scales.filter_map(|(factor, shift, step)| {
        let holds = |&place: &usize| {
            let earlier = (first + place as i128 + shift).div_euclid(factor) - first;
            (0..place as i128).contains(&earlier)
                && values[earlier as usize] + step == values[place]
        };
        // Rounding down or up is usual.
        let rounding = if shift == 0 || shift == factor - 1 { 1 } else { 3 + factor.ilog2() };
        let choices = 4 + 3 * factor.ilog2() / 2 + rounding;
        let holds_later = (fitted..values.len()).all(|place| holds(&place));
        let given = holds_later.then(|| fitted - (0..fitted).rev().take_while(holds).count())?;
        Some(([factor, shift, step], Claim { choices, given, exceptions: Vec::new() }))
    });
    // A table that ends in one long run fits thousands, of which only the shortest are weighed.
    let shortest = claims.k_smallest_by_key(8, |(_, claim)| claim.given + claim.choices as usize);
    // The threshold at which the rule sets in was not predicted.
    let convincing = shortest.filter(|(_, claim)| {
        Claim { given: claim.given + 1, ..claim.clone() }.surplus(values).is_some()
    });
    convincing
        .filter(|_| values.iter().all(|&value| value >= 0))
        .map(|(scale, claim)| rule(table, scale, &claim))
        .collect()
}

fn rule(table: &Table, [factor, shift, step]: [i128; 3], claim: &Claim) -> Rule {
    let (first, head) = (table.from[0], table.values[..claim.given].to_vec());
    let start = first + head.len() as u64;
    let shifted = |n: &str| match shift {
        0 => n.to_string(),
        _ => format!("({})", line(Line { slope: 1, offset: shift }, n, "")),
    };
    let call = |inner: String| line(Line { slope: 1, offset: step }, &format!("g({inner})"), "");
    let smaller = match shift {
        ..=0 => format!("{} / {factor}", shifted("n")),
        _ => format!("({} / {factor}) as u64", shifted("u128::from(n)")),
    };
    let lines = [
        code::array("const FIRST", "u64", &head),
        code::look_up(first, head.len()),
        vec![call(smaller)],
    ];
    Rule {
        bits: claim.bits(&table.values),
        words: format!(
            "the values change at thresholds, which come round on a scale {factor} times as large.\n  g(n) = {}, from n = {start} on",
            call(format!("⌊{} / {factor}⌋", shifted("n")))
        ),
        rust: code::function(table, "It is exact for every u64.", "u64", lines.concat()),
        from: vec![first],
        confirmed: table.values.len() - head.len(),
        fitted: head.len(),
        at: Box::new(move |index| {
            let n = index[0];
            ensure!(n >= first, "that index is before the first");
            let mut indices = std::iter::successors(Some(i128::from(n)), |n| Some((n + shift) / factor));
            let (steps, n) = indices.find_position(|&n| n < start.into()).context("it has no end")?;
            Ok(head[(n - i128::from(first)) as usize] + step * steps as i128)
        }),
    }
}
