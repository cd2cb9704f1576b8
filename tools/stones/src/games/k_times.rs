//! Fibonacci Nim and the k-times game. A position is the heap, and the most that may be taken.

use super::{heaps, number, Made, Request};
use crate::draw;
use crate::game::{Effect, Game, HeapTable, Solution, Values};
use crate::step::Step;
use anyhow::{bail, Result};
use itertools::Itertools;
use stone_games::games::{bash::k_times::KTimes, Outcome};

struct Times {
    k: u64,
    game: KTimes,
}

pub fn fibonacci(_: Request) -> Made {
    Ok(Box::new(Times { k: 2, game: KTimes::fibonacci() }))
}

pub fn new(request: Request) -> Made {
    let k = number(request.argument)?;
    Ok(Box::new(Times { k, game: KTimes::new(k)? }))
}

impl Game for Times {
    fn start(&self, heaps: Vec<u64>) -> Result<Vec<u64>> {
        match heaps[..] {
            [heap] => Ok(vec![heap, heap.saturating_sub(1)]),
            [heap, most] => Ok(vec![heap, most.min(heap)]),
            _ => bail!("give one heap, and after the first move the most that may be taken, as in `stones solve fibonacci 18 4`"),
        }
    }

    fn solve<'a>(&'a mut self, position: &'a [u64]) -> Result<Solution<'a>> {
        let (heap, most) = (position[0], position[1]);
        // The least winning take is the smallest term of the greedy sum, so taking it again and
        // again lists all the terms. In Fibonacci Nim, 17 gives 1, 3 and 13.
        let mut terms = Vec::new();
        let mut rest = heap;
        while let Some(term) = self.game.winning_take(rest, rest)? {
            terms.push(term);
            rest -= term;
        }
        // An empty sum is written as 0.
        let sum = terms.iter().rev().pad_using(1, |_| &0).join(" + ");
        let why = format!(
            "The position is (heap, most to take) = ({heap}, {most}).\n\
             As a greedy sum of the heaps that lose at the start, {heap} = {sum}.\n\
             A position is won exactly when the last of these can be taken."
        );
        let takes = self.game.winning_takes(heap, most)?;
        let outcome = Outcome::lose_if(takes.is_empty());
        Ok(Solution::new(outcome, why, takes.into_iter().map(|take| Step::take(0, take))))
    }

    fn rule(&self, position: &[u64]) -> String {
        format!(
            "takes at most {} now, and later at most {} times the move before",
            position[1], self.k
        )
    }

    fn allows(&self, position: &[u64], step: &Step) -> bool {
        matches!(step.single_take(), Some(take) if take.heap == 0 && take.stones <= position[1])
    }

    fn any_step(&self, position: &[u64]) -> Option<Step> {
        (position[1] > 0).then(|| Step::take(0, 1))
    }

    fn effect(&self) -> Effect {
        let k = u128::from(self.k);
        Box::new(move |step, position| {
            let left = step.apply(&position[..1])?[0];
            let taken = u128::from(position[0]) - left;
            Ok(vec![left, left.min(k * taken)])
        })
    }

    fn has_one_heap(&self, _: &[u64]) -> bool {
        true
    }

    fn draw(&self, position: &[u64]) -> String {
        format!("{}\n  Up to {} may be taken.", draw::heaps("heap", &position[..1]), position[1])
    }

    fn table(&mut self, last: usize) -> Option<Result<HeapTable>> {
        Some(heaps::check_table(last).and_then(|()| {
            let mut takes = Vec::new();
            for heap in 0..=last as u64 {
                takes.push(self.game.opening(heap)?.unwrap_or(0) as u32);
            }
            let note = "The other values are the least winning first takes.".into();
            Ok(HeapTable { values: Values::Heaps(takes, None), note })
        }))
    }
}
