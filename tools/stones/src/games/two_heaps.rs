//! Wythoff's game and Euclid's.

use super::misere;
use crate::game::{Game, HeapTable, Solution, Values};
use crate::progress;
use crate::step::Step;
use anyhow::{ensure, Result};
use stone_games::games::search::rules_within;
use stone_games::games::wythoff::{self, euclid};

/// The last heap of a table.
const LAST: usize = 1000;

#[derive(Default)]
pub struct Wythoff {
    misere: bool,
}

pub struct Euclid;

/// Checks that there are two heaps.
fn two(name: &str, heaps: Vec<u64>) -> Result<Vec<u64>> {
    ensure!(heaps.len() == 2, "{name} has exactly two heaps, as in `stones solve {name} 10 15`");
    Ok(heaps)
}

/// The move that leaves the heaps a and b.
fn step_to(heaps: &[u64], (a, b): (u64, u64)) -> Step {
    match (heaps[0] - a, heaps[1] - b) {
        (take, 0) => Step::take(0, take),
        (0, take) => Step::take(1, take),
        (take, _) => Step::Both(take),
    }
}

fn check_table(last: usize) -> Result<()> {
    ensure!(last <= LAST, "the table ends at heaps of {LAST}");
    Ok(())
}

/// The `value` of every two heaps up to `last`.
fn rows(last: usize, mut value: impl FnMut(usize, usize) -> Result<u32>) -> Result<Values> {
    let row = |a| (0..=last).map(|b| value(a, b)).collect();
    Ok(Values::Pairs((0..=last).map(row).collect::<Result<_>>()?))
}

impl Game for Wythoff {
    fn start(&self, heaps: Vec<u64>) -> Result<Vec<u64>> {
        two("wythoff", heaps)
    }

    fn solve<'a>(&'a mut self, heaps: &'a [u64]) -> Result<Solution<'a>> {
        let (a, b) = (heaps[0], heaps[1]);
        let outcome = if self.misere { wythoff::misere_outcome } else { wythoff::outcome };
        let moves =
            if self.misere { wythoff::misere_winning_moves } else { wythoff::winning_moves };
        let difference = a.abs_diff(b);
        let why = match wythoff::losing_pair(difference) {
            _ if self.misere && difference <= 1 => {
                "In misère play, the losing pairs with differences 0 and 1 are (2, 2) and (0, 1)."
                    .into()
            }
            Some(pair) => format!("The one losing pair with difference {difference} is {pair:?}."),
            None => format!(
                "The one losing pair with difference {difference} has larger heaps than these."
            ),
        };
        let winning = moves(a, b).into_iter().map(|left| step_to(heaps, left));
        Ok(Solution::new(outcome(a, b), why, winning))
    }

    fn rule(&self, _: &[u64]) -> String {
        "takes any number of stones from one heap, or the same number from both".into()
    }

    fn allows(&self, _: &[u64], step: &Step) -> bool {
        match step {
            Step::Take(takes) => match takes[..] {
                [_] => true,
                [one, other] => one.heap != other.heap && one.stones == other.stones,
                _ => false,
            },
            _ => matches!(step, Step::Both(_)),
        }
    }

    fn turn_misere(&mut self) -> bool {
        self.misere = true;
        true
    }

    fn table(&mut self, last: usize) -> Option<Result<HeapTable>> {
        Some(check_table(last).and_then(|()| {
            if self.misere {
                let wins = |a, b| Ok(wythoff::misere_outcome(a as u64, b as u64).is_win().into());
                return Ok(HeapTable { values: rows(last, wins)?, note: misere::NOTE.into() });
            }
            let values = Values::Pairs(progress::searching(|| wythoff::grundy_table(last + 1))?);
            Ok(HeapTable {
                values, note: "They lie along two lines, of slopes φ and 1/φ.".into()
            })
        }))
    }
}

impl Game for Euclid {
    fn start(&self, heaps: Vec<u64>) -> Result<Vec<u64>> {
        two("euclid", heaps)
    }

    fn solve<'a>(&'a mut self, heaps: &'a [u64]) -> Result<Solution<'a>> {
        let (a, b) = (heaps[0], heaps[1]);
        let (mut small, mut large) = (a.min(b), a.max(b));
        // While the larger heap is less than twice the smaller, there is only one move.
        let mut forced = 0;
        while large > small && large - small < small {
            (small, large) = (large - small, small);
            forced += 1;
        }
        let why = match small {
            0 => "A heap is empty, so the game is over.".into(),
            _ => format!(
                "The first player who has a choice, or can empty a heap, wins.\n\
                 That is at ({small}, {large}), and the forced moves before it number {forced}."
            ),
        };
        let winning = euclid::winning_move(a, b).map(|left| step_to(heaps, left));
        // If the heaps are equal, the library empties the first. Emptying the second wins too.
        let twin = (a == b && a > 0).then(|| Step::take(1, b));
        Ok(Solution::new(euclid::outcome(a, b), why, winning.into_iter().chain(twin)))
    }

    fn rule(&self, _: &[u64]) -> String {
        "takes a multiple of the smaller heap from the larger, until one is empty".into()
    }

    fn allows(&self, heaps: &[u64], step: &Step) -> bool {
        let Some(take) = step.single_take() else { return false };
        take.stones.is_multiple_of(heaps[1 - take.heap])
    }

    fn any_step(&self, heaps: &[u64]) -> Option<Step> {
        let larger = usize::from(heaps[1] > heaps[0]);
        let stones = heaps[1 - larger];
        (stones > 0).then(|| Step::take(larger, stones))
    }

    fn table(&mut self, last: usize) -> Option<Result<HeapTable>> {
        Some(check_table(last).and_then(|()| {
            let mut game = rules_within((last + 1, last + 1), |(a, b): (usize, usize), to| {
                if a > 0 && b > 0 {
                    for times in 1..=a / b {
                        to.go((a - times * b, b));
                    }
                    for times in 1..=b / a {
                        to.go((a, b - times * a));
                    }
                }
            });
            let values = rows(last, |a, b| Ok(game.grundy((a, b))? as u32))?;
            let note = "Unless a heap is empty, they are the unequal heaps whose ratio is below φ.";
            Ok(HeapTable { values, note: note.into() })
        }))
    }
}
