//! Moore's Nim.

use super::{number, Made, Request};
use crate::draw;
use crate::game::{Game, Solution};
use crate::step::Step;
use anyhow::Result;
use itertools::Itertools;
use stone_games::games::{nim::moore, Outcome};

/// The most heaps that a move changes.
struct Moore(u64);

pub fn new(request: Request) -> Made {
    let k = number(request.argument)?;
    moore::outcome(k, &[])?;
    Ok(Box::new(Moore(k)))
}

impl Game for Moore {
    fn solve<'a>(&'a mut self, heaps: &'a [u64]) -> Result<Solution<'a>> {
        let (outcome, round) = (moore::outcome(self.0, heaps)?, u128::from(self.0) + 1);
        let why = format!(
            "A position is lost exactly when, in binary, each column has a multiple of {round} ones. These {}.{}",
            if outcome == Outcome::Lose { "do" } else { "do not" },
            draw::columns(heaps, self.0.saturating_add(1), &format!("mod {round}"))
        );
        let step = |after: Vec<u64>| {
            let takes = heaps.iter().zip(after).map(|(heap, left)| heap - left).enumerate();
            Step::Take(takes.filter(|&(_, stones)| stones > 0).collect())
        };
        let winning = moore::winning_move(self.0, heaps)?.map(step);
        Ok(Solution { outcome, grundy: None, why, winning: Box::new(winning.into_iter()) })
    }

    fn rule(&self, _: &[u64]) -> String {
        format!("takes any number of stones from each of up to {} heaps", self.0)
    }

    fn allows(&self, _: &[u64], step: &Step) -> bool {
        matches!(step, Step::Take(takes) if takes.iter().map(|take| take.0).unique().count() as u64 <= self.0)
    }

    fn any_step(&self, heaps: &[u64]) -> Option<Step> {
        Some(Step::take(heaps.iter().position(|&heap| heap > 0)?, 1))
    }
}
