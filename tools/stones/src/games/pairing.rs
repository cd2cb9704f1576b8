//! The staircase, sliding pieces and paired piles.

use super::heaps::NORMAL_RULE;
use crate::draw;
use crate::game::{first_non_empty, Game, Solution};
use crate::step::{shares, Step};
use anyhow::{anyhow, Result};
use itertools::Itertools;
use stone_games::games::pairing::{piles, sliding, staircase};
use stone_games::games::Move;

pub struct Stairs;
pub struct Slides;
pub struct Paired;

/// Shows the 1st, 3rd, 5th, … of the `steps` as Nim heaps, whose XOR is `grundy`.
fn as_nim(steps: &[u64], grundy: u64) -> String {
    let heaps = steps.iter().copied().step_by(2).collect_vec();
    format!(
        "{}.\nTheir XOR is {grundy}. {NORMAL_RULE}{}",
        heaps.iter().format(", "),
        draw::xor(&heaps)
    )
}

impl Game for Stairs {
    fn solve<'a>(&'a mut self, steps: &'a [u64]) -> Result<Solution<'a>> {
        let grundy = staircase::grundy(steps);
        let why = format!("Only the odd steps count, as Nim heaps: {}", as_nim(steps, grundy));
        let step = |staircase::Shift { from, stones }| Step::Shift { from, stones };
        let winning = staircase::winning_moves(steps).into_iter().map(step);
        Ok(Solution::by_grundy(grundy.into(), why, winning))
    }

    fn rule(&self, _: &[u64]) -> String {
        "takes stones from one step to the step below, or from step 1 off the stairs".into()
    }

    fn allows(&self, _: &[u64], step: &Step) -> bool {
        matches!(step, Step::Shift { .. })
    }

    fn any_step(&self, steps: &[u64]) -> Option<Step> {
        Some(Step::Shift { from: first_non_empty(steps)?, stones: 1 })
    }

    fn draw(&self, steps: &[u64]) -> String {
        draw::heaps("step", steps)
    }
}

impl Game for Slides {
    fn solve<'a>(&'a mut self, squares: &'a [u64]) -> Result<Solution<'a>> {
        let gaps = sliding::gaps(squares).map_err(|error| {
            anyhow!("{error}; give different squares, as in `stones solve sliding 1 5 6`")
        })?;
        let grundy = sliding::grundy(squares)?;
        let why = format!(
            "Pair the pieces from the right. The gaps in the pairs count as Nim heaps: {}",
            as_nim(&gaps, grundy)
        );
        let step = |Move { index, to }| Step::Slide { from: squares[index], to };
        let winning = sliding::winning_moves(squares)?.into_iter().map(step);
        Ok(Solution::by_grundy(grundy.into(), why, winning))
    }

    fn rule(&self, _: &[u64]) -> String {
        "slides one piece to the left, never onto or over another, nor past square 1".into()
    }

    fn allows(&self, squares: &[u64], step: &Step) -> bool {
        let Step::Slide { from, to } = *step else { return false };
        let is_blocked = squares.iter().any(|square| (to..from).contains(square));
        (1..from).contains(&to) && !is_blocked
    }

    /// Slides the leftmost piece that can move, by one square.
    fn any_step(&self, squares: &[u64]) -> Option<Step> {
        for (first_free, &from) in (1..).zip(squares.iter().sorted()) {
            if from > first_free {
                return Some(Step::Slide { from, to: from - 1 });
            }
        }
        None
    }

    fn draw(&self, squares: &[u64]) -> String {
        draw::strip(squares)
    }
}

impl Game for Paired {
    fn solve<'a>(&'a mut self, sizes: &'a [u64]) -> Result<Solution<'a>> {
        // One pile shrinks, and any that grow have had gifts.
        let step_to = |after: Vec<u64>| {
            let pile = (0..sizes.len()).find(|&pile| after[pile] < sizes[pile])?;
            let gifts = shares(after.iter().zip(sizes).map(|(new, &old)| new.saturating_sub(old)));
            Some(Step::Hand { pile, take: sizes[pile] - after[pile], gifts })
        };
        let outcome = piles::outcome(sizes);
        let verb = if outcome.is_win() { "do not" } else { "do" };
        let why = format!(
            "A position is lost exactly when its non-empty piles pair off equal. These {verb}."
        );
        Ok(Solution::new(outcome, why, piles::winning_move(sizes).and_then(step_to)))
    }

    fn rule(&self, _: &[u64]) -> String {
        "takes from one pile, and may give all but one of those stones to other piles that are not empty, \
         as in \"take 3 from pile 3 and give 1 to pile 2\"".into()
    }

    fn allows(&self, sizes: &[u64], step: &Step) -> bool {
        let Step::Hand { pile, take, gifts } = step else { return step.single_take().is_some() };
        let given: u128 = gifts.iter().map(|gift| u128::from(gift.stones)).sum();
        given < u128::from(*take)
            && gifts.iter().all(|gift| gift.heap != *pile && sizes[gift.heap] > 0)
    }

    fn any_step(&self, sizes: &[u64]) -> Option<Step> {
        Some(Step::Hand { pile: first_non_empty(sizes)?, take: 1, gifts: Vec::new() })
    }

    fn draw(&self, sizes: &[u64]) -> String {
        draw::heaps("pile", sizes)
    }
}
