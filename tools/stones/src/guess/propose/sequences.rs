//! The patterns of a sequence: those that the library finds, and thresholds.

use crate::guess::rule::{Body, GuessedRule, Scale};
use crate::guess::table::{ValueTable, SEQUENCE};
use anyhow::Result;
use itertools::{iproduct, Itertools};
use stone_games::games::sg::guess::{self, evidence::Claim, Rule::Periodic};

const MAX_FACTOR: i128 = 100;
/// The most values that a scale may start from.
const MAX_HEAD: usize = 300;

pub fn rules(table: &ValueTable) -> Result<Vec<GuessedRule>> {
    if table.form != SEQUENCE {
        return Ok(Vec::new());
    }
    let mut rules = Vec::new();
    if let Some(guess) = guess::find(table.from[0], &table.values)? {
        let fitted = table.values.len() - guess.confirmed();
        let mut bits = guess.bits();
        // A reader finds a period plainer than a formula for the same values, even if they are large.
        // So each of its values counts as 2 bits at most.
        if let Periodic { .. } = guess.rule() {
            bits = bits.min(4 + 2 * fitted as u64);
        }
        let bits = bits.try_into().unwrap_or(u32::MAX);
        rules.push(GuessedRule {
            body: Body::Pattern(guess),
            bits,
            fitted,
            from: table.from.clone(),
        });
    }
    if table.values.iter().all(|&value| value >= 0) {
        // A table that ends in one long run fits thousands of scales, so only the shortest are kept.
        let length = |scale: &Scale| scale.head.len() + scale.choices as usize;
        for scale in scales(table).into_iter().k_smallest_by_key(8, length) {
            let fitted = scale.head.len();
            let claim = Claim { choices: scale.choices, given: fitted, exceptions: Vec::new() };
            let bits = claim.bits(&table.values) as u32;
            rules.push(GuessedRule {
                body: Body::Scale(scale),
                bits,
                fitted,
                from: table.from.clone(),
            });
        }
    }
    Ok(rules)
}

/// Every rule g(n) = g(⌊(n + shift) / factor⌋) + step that holds after some first values.
///
/// These describe values that change at thresholds. In the race to n by multiplying by 2 to 9, the winner
/// changes after 9, 18, 162, 324, …, so the table repeats itself on a scale 18 times as large.
fn scales(table: &ValueTable) -> Vec<Scale> {
    let values = &table.values;
    let first = i128::from(table.from[0]);
    let longest_head = MAX_HEAD.min(values.len() - values.len() / 4);
    let mut scales = Vec::new();
    for factor in 2..=MAX_FACTOR {
        for (shift, step) in iproduct!(1 - factor..factor, 0..=1) {
            let holds = |place: usize| {
                let earlier = (first + place as i128 + shift).div_euclid(factor) - first;
                (0..place as i128).contains(&earlier)
                    && values[earlier as usize] + step == values[place]
            };
            if !(longest_head..values.len()).all(holds) {
                continue;
            }
            let mut given = longest_head;
            while given > 0 && holds(given - 1) {
                given -= 1;
            }
            // The shifts that round down or up are the usual ones, and so are cheap.
            let shift_bits = if shift == 0 || shift == factor - 1 { 1 } else { 3 + factor.ilog2() };
            let choices = 4 + 3 * factor.ilog2() / 2 + shift_bits;
            scales.push(Scale { head: values[..given].to_vec(), factor, shift, step, choices });
        }
    }
    scales
}
