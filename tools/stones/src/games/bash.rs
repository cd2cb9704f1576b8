//! Takes from a range, and takes that are powers. Both have a formula.

use super::heaps::{self, Heap, HeapMoves};
use super::misere::Misere;
use super::recipe::Recipe;
use super::{number, Made, Request};
use anyhow::{Context, Result};
use stone_games::games::bash::{powers::Powers, range::Takes, Bash};
use stone_games::games::sg::{heap_game::Remains, period::Period, Game};

struct Range {
    takes: Takes,
    min: u64,
    max: u64,
}

struct Power {
    powers: Powers,
    base: u64,
}

pub fn plain(Request { argument, .. }: Request) -> Made {
    let max = number(argument).context("expected the largest take")?;
    // Bash's game has the clearer error for a largest take of 0.
    Bash::new(max)?;
    heaps::of(Range { takes: Takes::new(1, max)?, min: 1, max })
}

pub fn range(Request { argument, .. }: Request) -> Made {
    let (min, max) = argument.split_once("..").context("expected a range")?;
    let min = number(min)?;
    // `3..=14` means the same as `3..14`.
    let max = number(max.strip_prefix('=').unwrap_or(max))?;
    heaps::of(Range { takes: Takes::new(min, max)?, min, max })
}

pub fn powers(Request { argument, .. }: Request) -> Made {
    let base = number(argument)?;
    heaps::of(Power { powers: Powers::new(base)?, base })
}

/// These games always have a period. The library gives `None` only if it does not fit in a `usize`.
fn written(period: Option<Period>) -> Option<Result<Period>> {
    Some(period.context("the period is too long to write; try a smaller take"))
}

impl Heap for Range {
    fn value(&mut self, heap: u64) -> Result<u128> {
        Ok(self.takes.grundy(&heap)?.into())
    }

    fn moves_to(&self, heap: u64, value: u128) -> HeapMoves<'_> {
        Box::new(self.takes.each_move_to(heap, value as u64).map(Remains::Heap))
    }

    fn any_move(&self, heap: u64) -> Option<Remains> {
        heap.checked_sub(self.min).map(Remains::Heap)
    }

    fn allows(&self, heap: u64, remains: Remains) -> bool {
        matches!(remains, Remains::Heap(left) if (self.min..=self.max).contains(&(heap - left)))
    }

    fn rule(&self) -> String {
        format!("takes {} to {} stones from one heap", self.min, self.max)
    }

    fn misere(&self) -> Option<Misere> {
        let Range { min, max, .. } = *self;
        if min == 1 {
            return Bash::new(max).ok().map(Misere::Bash);
        }
        // A range may be too long to list, so only the takes up to the largest heap are.
        let takes = move |largest: u64| (min..=max.min(largest)).collect();
        Some(Misere::Searched(Recipe::endless(takes)))
    }

    fn period(&mut self) -> Option<Result<Period>> {
        written(self.takes.period())
    }
}

impl Heap for Power {
    fn value(&mut self, heap: u64) -> Result<u128> {
        Ok(self.powers.grundy(&heap)?.into())
    }

    fn moves_to(&self, heap: u64, value: u128) -> HeapMoves<'_> {
        let mut powers = self.powers;
        let moves = powers.moves_to(&heap, value as u64, usize::MAX);
        Box::new(moves.expect("every heap has a value").into_iter().map(Remains::Heap))
    }

    fn allows(&self, heap: u64, remains: Remains) -> bool {
        matches!(remains, Remains::Heap(left) if self.powers.takes().any(|take| take == heap - left))
    }

    fn rule(&self) -> String {
        format!("takes 1 or a higher power of {} from one heap", self.base)
    }

    fn misere(&self) -> Option<Misere> {
        let powers = self.powers;
        Some(Misere::Searched(Recipe::endless(move |_| powers.takes().collect())))
    }

    fn period(&mut self) -> Option<Result<Period>> {
        written(self.powers.period())
    }
}
