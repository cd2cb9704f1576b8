//! Heap games that have no formula, and are solved by a table and its period.

use super::heaps::{self, Heap, HeapMoves};
use super::misere::Misere;
use super::recipe::Recipe;
use super::{number, Made, Request};
use crate::{game::HeapTable, progress};
use anyhow::{anyhow, ensure, Context, Result};
use itertools::Itertools;
use stone_games::games::sg::heap_game::{HeapGame, Remains, DEFAULT_LIMIT, MAX_HEAP, MAX_LIMIT};
use stone_games::games::sg::{octal, period::Period, subtraction, Game};
use stone_games::games::Error;

/// Even for a short table, this many heaps are worked out, in case they prove its period.
const LOOK_AHEAD: usize = 10_000;

struct Tabulated {
    rules: Recipe,
    game: HeapGame,
    /// The largest heap that `game` is right for.
    covers: u64,
    /// What a move does.
    words: String,
    /// The value of `--limit`.
    limit: Option<usize>,
}

fn new(rules: Recipe, words: &str, limit: Option<usize>) -> Made {
    let covers = if rules.is_endless { 0 } else { u64::MAX };
    heaps::of(Tabulated { game: rules.up_to(covers)?, rules, covers, words: words.into(), limit })
}

pub fn takes(Request { argument, limit }: Request) -> Made {
    let takes: Vec<u64> =
        argument.split(',').map(number).try_collect().context("expected whole numbers")?;
    let words =
        format!("takes {} stones from one heap", takes.iter().sorted().dedup().join(" or "));
    new(Recipe::fixed(move || subtraction::game(&takes)), &words, limit)
}

pub fn squares(request: Request) -> Made {
    let takes = |largest: u64| (1..=largest.isqrt()).map(|root| root * root).collect();
    new(Recipe::endless(takes), "takes a square number of stones from one heap", request.limit)
}

pub fn primes(request: Request) -> Made {
    let takes = |largest: u64| {
        // The sieve of Eratosthenes.
        let last = largest as usize;
        let mut is_prime = vec![true; last + 1];
        for factor in 2..=last.isqrt() {
            for multiple in (factor * factor..=last).step_by(factor) {
                is_prime[multiple] = false;
            }
        }
        (2..=largest).filter(|&take| is_prime[take as usize]).collect()
    };
    new(Recipe::endless(takes), "takes a prime number of stones from one heap", request.limit)
}

pub fn fibonacci(request: Request) -> Made {
    let takes = |largest: u64| {
        let mut takes = Vec::new();
        let (mut take, mut next) = (1, 2);
        while take <= largest {
            takes.push(take);
            (take, next) = (next, take + next);
        }
        takes
    };
    new(Recipe::endless(takes), "takes a Fibonacci number of stones from one heap", request.limit)
}

pub fn octal(Request { argument, limit }: Request) -> Made {
    let code = argument.to_string();
    let words = format!(
        "follows the code {code}: the k-th digit after the point adds 1 if k stones may be taken to leave \
         no heap, 2 to leave one, and 4 to leave two"
    );
    new(Recipe::fixed(move || octal::game(&code)), &words, limit)
}

pub fn unequal(request: Request) -> Made {
    let rules = Recipe::fixed(|| Ok(octal::grundys_game()));
    new(rules, "splits a heap into two unequal heaps", request.limit)
}

/// Adds advice to the library's error for a heap that its table does not reach.
fn out_of_reach(game: &HeapGame, error: Error) -> anyhow::Error {
    anyhow!(
        "{error} in the first {} heaps\nSmaller heaps work. With --limit N, up to N heaps are tabulated \
         however long that takes (N is at most {MAX_LIMIT}).",
        game.tabulated()
    )
}

impl Heap for Tabulated {
    fn cover(&mut self, largest: u64) -> Result<()> {
        if largest > self.covers {
            self.game = self.rules.up_to(largest)?;
            self.covers = largest;
        }
        Ok(())
    }

    fn prepare(&mut self, largest: u64) -> Result<()> {
        let limit = self.limit.unwrap_or(MAX_HEAP) as u64;
        let size = largest.saturating_add(1).min(limit) as usize;
        // By itself the library gives up on a slow table. With --limit we make it go on, provided
        // that the table will reach the heap, or is long enough to prove a period.
        let insists =
            self.limit.is_some() && (largest < limit || self.game.could_prove_within(size));
        progress::tabulating(&mut self.game, size, |game| {
            if insists {
                game.period_within(size)?;
            }
            game.grundy(&largest).map_err(|error| out_of_reach(game, error))?;
            Ok(())
        })
    }

    fn value(&mut self, heap: u64) -> Result<u128> {
        Ok(self.game.grundy(&heap)?.into())
    }

    fn moves_to(&self, heap: u64, value: u128) -> HeapMoves<'_> {
        Box::new(self.game.each_move_to(heap, value as u64).expect("the heap is prepared"))
    }

    fn any_move(&self, heap: u64) -> Option<Remains> {
        self.game.moves(heap).next()
    }

    fn allows(&self, heap: u64, remains: Remains) -> bool {
        self.game.allows(heap, remains)
    }

    fn rule(&self) -> String {
        self.words.clone()
    }

    fn misere(&self) -> Option<Misere> {
        let splits = self.game.moves(u64::MAX).any(|remains| matches!(remains, Remains::Split(..)));
        (!splits).then(|| Misere::Searched(self.rules.clone()))
    }

    fn period(&mut self) -> Option<Result<Period>> {
        if self.rules.is_endless {
            return None;
        }
        let heaps = self.limit.unwrap_or(DEFAULT_LIMIT);
        let further = format!("--limit N looks further, up to {MAX_LIMIT}");
        Some(progress::tabulating(&mut self.game, heaps, |game| {
            // A limit above `MAX_LIMIT` passes here, so that the library refuses it below.
            ensure!(
                heaps > MAX_LIMIT || game.could_prove_within(heaps),
                "no period can be proved in the first {heaps} heaps, which are too few for these moves; {further}"
            );
            let found =
                if self.limit.is_some() { game.period_within(heaps)? } else { game.period()? };
            found.with_context(|| {
                format!("no period was proved in the first {} heaps; {further}", game.tabulated())
            })
        }))
    }

    fn table(&mut self, last: usize) -> Result<HeapTable> {
        self.cover(last as u64)?;
        let size = last + 1;
        let may_have_period = !self.rules.is_endless;
        // Look past the table's end only if that could prove a period. A limit above `MAX_LIMIT`
        // is kept, so that the library refuses it.
        let mut ahead = self.limit.unwrap_or(LOOK_AHEAD);
        if ahead <= MAX_LIMIT && !(may_have_period && self.game.could_prove_within(ahead)) {
            ahead = ahead.min(size);
        }
        progress::tabulating(&mut self.game, ahead.max(size), |game| {
            game.period_within(ahead)?;
            let values = match game.table(size) {
                Ok(values) => values.to_vec(),
                Err(error) => return Err(out_of_reach(game, error)),
            };
            let period = game.period_within(game.tabulated())?;
            Ok(heaps::grundy_table(values, period.filter(|_| may_have_period)))
        })
    }
}
