//! Games that are played heap by heap, so that a position's value is the XOR of its heaps' values.

use super::misere::Misere;
use super::Made;
use crate::draw;
use crate::game::{Game, HeapTable, Solution, Values};
use crate::step::{Share, Step};
use anyhow::{ensure, Result};
use itertools::Itertools;
use stone_games::games::sg::heap_game::{Remains, MAX_HEAP};
use stone_games::games::sg::period::Period;

pub const NORMAL_RULE: &str = "A position is lost exactly when that is 0.";

/// The moves of one heap, each given by what it leaves of that heap.
pub type HeapMoves<'a> = Box<dyn Iterator<Item = Remains> + 'a>;

/// The rules for one heap.
pub trait Heap {
    /// Gets ready for questions about the moves of heaps up to `largest`.
    fn cover(&mut self, _largest: u64) -> Result<()> {
        Ok(())
    }

    /// Gets ready for questions about their Grundy values too, which may take far longer.
    fn prepare(&mut self, _largest: u64) -> Result<()> {
        Ok(())
    }

    /// The Grundy value.
    fn value(&mut self, heap: u64) -> Result<u128>;

    /// The moves that leave this Grundy `value`.
    fn moves_to(&self, heap: u64, value: u128) -> HeapMoves<'_>;

    /// Some legal move, if there is one. By default it takes one stone.
    fn any_move(&self, heap: u64) -> Option<Remains> {
        heap.checked_sub(1).map(Remains::Heap)
    }

    fn allows(&self, heap: u64, remains: Remains) -> bool;

    /// See [`Game::rule`].
    fn rule(&self) -> String;

    /// How misère play is solved, if it is.
    fn misere(&self) -> Option<Misere> {
        None
    }

    /// See [`Game::period`].
    fn period(&mut self) -> Option<Result<Period>> {
        None
    }

    /// The Grundy values of the heaps up to `last`.
    fn table(&mut self, last: usize) -> Result<HeapTable> {
        let mut values = Vec::new();
        for heap in 0..=last as u64 {
            values.push(self.value(heap)?.try_into()?);
        }
        Ok(grundy_table(values, self.period().and_then(Result::ok)))
    }
}

/// A game on any number of heaps, which all follow the same rules.
struct Heaps<H> {
    heap: H,
    /// `None` in normal play.
    misere: Option<Misere>,
}

pub fn of(heap: impl Heap + 'static) -> Made {
    Ok(Box::new(Heaps { heap, misere: None }))
}

pub fn check_table(last: usize) -> Result<()> {
    ensure!(last <= MAX_HEAP, "a table ends at heap {MAX_HEAP}; `stones solve` may go further");
    Ok(())
}

pub fn grundy_table(values: Vec<u32>, period: Option<Period>) -> HeapTable {
    let note = match period {
        Some(Period { preperiod, period }) => {
            format!("From heap {preperiod} on, the values have period {period}.")
        }
        None => "No period was proved.".into(),
    };
    HeapTable { values: Values::Heaps(values, period), note }
}

impl<H: Heap> Game for Heaps<H> {
    fn solve<'a>(&'a mut self, heaps: &'a [u64]) -> Result<Solution<'a>> {
        let largest = heaps.iter().copied().max().unwrap_or(0);
        self.heap.cover(largest)?;
        if let Some(misere) = &mut self.misere {
            return misere.solve(heaps);
        }
        self.heap.prepare(largest)?;
        let values: Vec<u128> = heaps.iter().map(|&heap| self.heap.value(heap)).try_collect()?;
        let sum = values.iter().fold(0, |sum, value| sum ^ value);
        let why = format!("{} {NORMAL_RULE}{}", draw::recite(heaps, &values), draw::xor(&values));

        // A move wins if it makes the XOR 0, so it must change its heap's value to `value ^ sum`.
        // If the XOR is 0 already, the value would have to stay, and no move does that.
        let indices = if sum == 0 { 0..0 } else { 0..heaps.len() };
        let rules = &self.heap;
        let winning = indices.flat_map(move |index| {
            let moves = rules.moves_to(heaps[index], values[index] ^ sum);
            moves.map(move |remains| Step::leaving(heaps, index, remains))
        });
        Ok(Solution::by_grundy(sum, why, winning))
    }

    fn rule(&self, _: &[u64]) -> String {
        self.heap.rule()
    }

    fn allows(&self, heaps: &[u64], step: &Step) -> bool {
        if let Some(Share { heap, stones }) = step.single_take() {
            return self.heap.allows(heaps[heap], Remains::Heap(heaps[heap] - stones));
        }
        let Step::Split { heap, parts: [a, b], .. } = *step else { return false };
        self.heap.allows(heaps[heap], Remains::Split(a.min(b), a.max(b)))
    }

    /// A move in the largest heap that has one.
    fn any_step(&self, heaps: &[u64]) -> Option<Step> {
        for index in (0..heaps.len()).sorted_by_key(|&index| std::cmp::Reverse(heaps[index])) {
            if let Some(remains) = self.heap.any_move(heaps[index]) {
                return Some(Step::leaving(heaps, index, remains));
            }
        }
        None
    }

    fn turn_misere(&mut self) -> bool {
        self.misere = self.heap.misere();
        self.misere.is_some()
    }

    fn table(&mut self, last: usize) -> Option<Result<HeapTable>> {
        Some(check_table(last).and_then(|()| match &self.misere {
            Some(misere) => misere.table(last),
            None => self.heap.table(last),
        }))
    }

    fn period(&mut self) -> Option<Result<Period>> {
        self.heap.period()
    }
}
