//! The staircase, sliding pieces and paired piles.

use super::heaps::NORMAL_RULE;
use super::{Made, Request};
use crate::draw;
use crate::game::{Game, Solution};
use crate::step::Step;
use anyhow::{anyhow, Result};
use itertools::Itertools;
use stone_games::games::pairing::{piles, sliding, staircase};
use stone_games::games::{Move, Outcome};

struct Stairs;
struct Slides;
struct Paired;

pub fn stairs(_: Request) -> Made {
    Ok(Box::new(Stairs))
}

pub fn slides(_: Request) -> Made {
    Ok(Box::new(Slides))
}

pub fn paired(_: Request) -> Made {
    Ok(Box::new(Paired))
}

/// Every other one of `steps`, as Nim heaps with the XOR `grundy`.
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
        let (grundy, moves) = (staircase::grundy(steps), staircase::winning_moves(steps));
        Ok(Solution {
            outcome: staircase::outcome(steps),
            grundy: Some(grundy.into()),
            why: format!("Only the odd steps count, as Nim heaps: {}", as_nim(steps, grundy)),
            winning: Box::new(
                moves
                    .into_iter()
                    .map(|staircase::Shift { from, stones }| Step::Shift { from, stones }),
            ),
        })
    }

    fn rule(&self, _: &[u64]) -> String {
        "takes stones from one step to the step below, or from step 1 off the stairs".into()
    }

    fn allows(&self, _: &[u64], step: &Step) -> bool {
        matches!(step, Step::Shift { .. })
    }

    fn any_step(&self, steps: &[u64]) -> Option<Step> {
        Some(Step::Shift { from: steps.iter().position(|&stones| stones > 0)?, stones: 1 })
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
        let (grundy, moves) = (sliding::grundy(squares)?, sliding::winning_moves(squares)?);
        Ok(Solution {
            outcome: sliding::outcome(squares)?,
            grundy: Some(grundy.into()),
            why: format!(
                "Pair the pieces from the right. The gaps in the pairs count as Nim heaps: {}",
                as_nim(&gaps, grundy)
            ),
            winning: Box::new(
                moves
                    .into_iter()
                    .map(|Move { index, to }| Step::Slide { from: squares[index], to }),
            ),
        })
    }

    fn rule(&self, _: &[u64]) -> String {
        "slides one piece to the left, never onto or over another, nor past square 1".into()
    }

    fn allows(&self, squares: &[u64], step: &Step) -> bool {
        matches!(*step, Step::Slide { from, to } if (1..from).contains(&to) && !squares.iter().any(|square| (to..from).contains(square)))
    }

    fn any_step(&self, squares: &[u64]) -> Option<Step> {
        let mut neighbours = [&0].into_iter().chain(squares.iter().sorted()).tuple_windows();
        neighbours
            .find(|&(left, from)| from - left > 1)
            .map(|(_, &from)| Step::Slide { from, to: from - 1 })
    }

    fn draw(&self, squares: &[u64]) -> String {
        draw::strip(squares)
    }
}

impl Game for Paired {
    fn solve<'a>(&'a mut self, sizes: &'a [u64]) -> Result<Solution<'a>> {
        let step = |after: Vec<u64>| {
            let changes = || sizes.iter().zip(&after).enumerate();
            let (pile, (old, new)) = changes().find(|(_, (old, new))| new < old)?;
            let gifts = changes()
                .filter(|(_, (old, new))| new > old)
                .map(|(other, (old, new))| (other, new - old));
            Some(Step::Hand { pile, take: old - new, gifts: gifts.collect() })
        };
        let outcome = piles::outcome(sizes);
        let verb = if outcome == Outcome::Lose { "do" } else { "do not" };
        let why = format!(
            "A position is lost exactly when its non-empty piles pair off equal. These {verb}."
        );
        Ok(Solution {
            outcome,
            grundy: None,
            why,
            winning: Box::new(piles::winning_move(sizes).and_then(step).into_iter()),
        })
    }

    fn rule(&self, _: &[u64]) -> String {
        "takes from one pile, and may give all but one of those stones to other piles that are not empty, \
         as in \"take 3 from pile 3 and give 1 to pile 2\"".into()
    }

    fn allows(&self, sizes: &[u64], step: &Step) -> bool {
        let Step::Hand { pile, take, gifts } = step else { return step.single_take().is_some() };
        let given: u128 = gifts.iter().map(|gift| u128::from(gift.1)).sum();
        given < u128::from(*take)
            && gifts.iter().all(|(other, _)| other != pile && sizes[*other] > 0)
    }

    fn any_step(&self, sizes: &[u64]) -> Option<Step> {
        Some(Step::Hand {
            pile: sizes.iter().position(|&size| size > 0)?,
            take: 1,
            gifts: Vec::new(),
        })
    }

    fn draw(&self, sizes: &[u64]) -> String {
        draw::heaps("pile", sizes)
    }
}
