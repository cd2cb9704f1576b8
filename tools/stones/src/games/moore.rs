//! Moore's Nim.

use super::{number, Made, Request};
use crate::draw;
use crate::game::{Game, Solution};
use crate::step::{shares, Step};
use anyhow::Result;
use itertools::Itertools;
use stone_games::games::nim::moore;

struct Moore {
    /// The most heaps that a move takes from.
    k: u64,
}

pub fn new(request: Request) -> Made {
    let k = number(request.argument)?;
    // The library refuses a k of 0, and this makes it say so now.
    moore::outcome(k, &[])?;
    Ok(Box::new(Moore { k }))
}

impl Game for Moore {
    fn solve<'a>(&'a mut self, heaps: &'a [u64]) -> Result<Solution<'a>> {
        let outcome = moore::outcome(self.k, heaps)?;
        let modulus = u128::from(self.k) + 1;
        let verb = if outcome.is_win() { "do not" } else { "do" };
        let columns = draw::columns(heaps, self.k.saturating_add(1), &format!("mod {modulus}"));
        let why = format!(
            "A position is lost exactly when, in binary, each column has a multiple of {modulus} ones. \
             These {verb}.{columns}"
        );
        let step_to = |after: Vec<u64>| {
            Step::Take(shares(heaps.iter().zip(after).map(|(heap, left)| heap - left)))
        };
        Ok(Solution::new(outcome, why, moore::winning_move(self.k, heaps)?.map(step_to)))
    }

    fn rule(&self, _: &[u64]) -> String {
        format!("takes any number of stones from each of up to {} heaps", self.k)
    }

    fn allows(&self, _: &[u64], step: &Step) -> bool {
        let Step::Take(takes) = step else { return false };
        takes.iter().unique_by(|take| take.heap).count() as u64 <= self.k
    }
}
