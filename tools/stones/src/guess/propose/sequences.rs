//! The patterns of a sequence: those that the library finds, and thresholds.

use crate::guess::rule::{Body, Rule, Scale};
use crate::guess::table::{Table, SEQUENCE};
use anyhow::Result;
use itertools::{iproduct, Itertools};
use stone_games::games::sg::guess::{self, evidence::Claim, Rule::Periodic};

const MAX_FACTOR: i128 = 100;
/// The most values that a scale may start from.
const MAX_HEAD: usize = 300;

pub fn rules(table: &Table) -> Result<Vec<Rule>> {
    if table.form != SEQUENCE {
        return Ok(Vec::new());
    }
    let pattern = guess::find(table.from[0], &table.values)?.map(|guess| {
        let fitted = table.values.len() - guess.confirmed();
        // A period is easier to see through than a trick with bits, however large its values are.
        let most = if let Periodic { .. } = guess.rule() {
            4 + 2 * fitted as u64
        } else {
            u32::MAX.into()
        };
        Rule {
            bits: guess.bits().min(most) as u32,
            fitted,
            from: table.from.clone(),
            body: Body::Pattern(guess),
        }
    });
    Ok(pattern.into_iter().chain(scales(table)).collect())
}

/// Values that change at thresholds which grow by a fixed factor, or by two in turn. Either way, the
/// table repeats itself on a larger scale.
fn scales(table: &Table) -> impl Iterator<Item = Rule> + '_ {
    let values = &table.values;
    let first = i128::from(table.from[0]);
    let longest_head = MAX_HEAD.min(values.len() - values.len() / 4);
    let is_natural = values.iter().all(|&value| value >= 0);
    let factors = (2..=MAX_FACTOR).filter(|_| is_natural);
    let all = factors.flat_map(|factor| iproduct!([factor], 1 - factor..factor, 0..=1));
    let fitting = all.filter_map(|(factor, shift, step)| {
        let holds = |&place: &usize| {
            let earlier = (first + place as i128 + shift).div_euclid(factor) - first;
            (0..place as i128).contains(&earlier)
                && values[earlier as usize] + step == values[place]
        };
        if !(longest_head..values.len()).all(|place| holds(&place)) {
            return None;
        }
        let given = longest_head - (0..longest_head).rev().take_while(holds).count();
        // Rounding down or up is usual.
        let rounding = if shift == 0 || shift == factor - 1 { 1 } else { 3 + factor.ilog2() };
        let choices = 4 + 3 * factor.ilog2() / 2 + rounding;
        let scale = Scale { head: values[..given].to_vec(), factor, shift, step, choices };
        Some((scale, Claim { choices, given, exceptions: Vec::new() }))
    });
    // A table that ends in one long run fits thousands, of which only the shortest are kept.
    let shortest = fitting.k_smallest_by_key(8, |(_, claim)| claim.given + claim.choices as usize);
    shortest.map(|(scale, claim)| Rule {
        body: Body::Scale(scale),
        bits: claim.bits(values) as u32,
        fitted: claim.given,
        from: table.from.clone(),
    })
}
