//! Misère play of the games that go heap by heap.

use super::recipe::Recipe;
use crate::game::{HeapTable, Solution, Values};
use crate::step::Step;
use crate::{draw, progress};
use anyhow::{anyhow, Result};
use itertools::Itertools;
use stone_games::games::sg::heap_game::MAX_HEAP;
use stone_games::games::sg::{misere, Game};
use stone_games::games::{bash::Bash, nim, Error, ErrorKind, Move, Outcome};

pub const NOTE: &str = "In misère play there are no Grundy values, so 1 is any win.";

/// How misère play is solved.
pub enum Misere {
    /// By the formula for misère Nim.
    Nim,
    /// By the same formula, on the heaps' Grundy values.
    Bash(Bash),
    /// By a search of every position.
    Searched(Recipe),
}

impl Misere {
    pub fn solve<'a>(&mut self, heaps: &'a [u64]) -> Result<Solution<'a>> {
        let rule = |item: &str| {
            format!("In misère play XOR 0 loses, unless no {item} is above 1: then XOR 1 loses.")
        };
        let solution = |outcome, why, moves: Vec<Move>| {
            let step = |Move { index, to }| Step::take(index, heaps[index] - to);
            Ok(Solution::new(outcome, why, moves.into_iter().map(step)))
        };
        match self {
            Misere::Nim => {
                let sum = nim::nim_sum(heaps);
                let why =
                    format!("The XOR of the heaps is {sum}.\n{}{}", rule("heap"), draw::xor(heaps));
                solution(nim::misere_outcome(heaps), why, nim::misere_winning_moves(heaps))
            }
            Misere::Bash(bash) => {
                let values: Vec<u128> =
                    heaps.iter().map(|heap| bash.grundy(heap).map(u128::from)).try_collect()?;
                let recital = draw::recite(heaps, &values);
                let why = format!("{recital}\n{}{}", rule("value"), draw::xor(&values));
                solution(bash.misere_outcome(heaps), why, bash.misere_winning_moves(heaps))
            }
            Misere::Searched(rules) => {
                // The search refuses heaps far below `MAX_HEAP`, and its error is the one to show.
                // So the cap only keeps `up_to` from refusing first.
                let largest = heaps.iter().copied().max().unwrap_or(0);
                let game = rules.up_to(largest.min(MAX_HEAP as u64))?;
                let (outcome, moves) =
                    progress::searching(|| misere::solve_heaps(&game, heaps)).map_err(advise)?;
                let why = "Misère play has no Grundy values, so every position within reach was searched.";
                solution(outcome, why.into(), moves)
            }
        }
    }

    pub fn table(&self, last: usize) -> Result<HeapTable> {
        let heaps = 0..=last as u64;
        let outcomes: Vec<Outcome> = match self {
            Misere::Nim => heaps.map(|heap| nim::misere_outcome(&[heap])).collect(),
            Misere::Bash(bash) => heaps.map(|heap| bash.misere_outcome(&[heap])).collect(),
            Misere::Searched(rules) => {
                let game = rules.up_to(last as u64)?;
                progress::searching(|| misere::outcomes(&game, last + 1))?
            }
        };
        let values = outcomes.into_iter().map(|outcome| u32::from(outcome.is_win()));
        Ok(HeapTable { values: Values::Heaps(values.collect(), None), note: NOTE.into() })
    }
}

/// Adds advice to the library's error for a search that is too large.
fn advise(error: Error) -> anyhow::Error {
    match error.kind() {
        ErrorKind::TooLarge => anyhow!(
            "{error}\nTry smaller heaps, with up to 2 million positions and 20 million moves in reach; \
             nim, bash: and wythoff take any size."
        ),
        _ => error.into(),
    }
}
