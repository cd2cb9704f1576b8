//! A move: its words, and what it does to the heaps.

use anyhow::{ensure, Context, Result};
use itertools::Itertools;
use std::fmt;
use stone_games::games::sg::heap_game::Remains;

/// A move in any of the games. Heaps are counted from 0 here, and from 1 in words.
pub enum Step {
    /// Takes stones from one heap, or from several.
    Take(Vec<Share>),
    /// Takes this many stones from both of two heaps.
    Both(u64),
    /// Takes some stones from a heap, or none, and splits the rest.
    Split { heap: usize, take: u64, parts: [u64; 2] },
    /// Moves stones one step down a staircase.
    Shift { from: usize, stones: u64 },
    /// Slides a piece from one square to another.
    Slide { from: u64, to: u64 },
    /// Takes stones from a pile, and gives some of those to other piles.
    Hand { pile: usize, take: u64, gifts: Vec<Share> },
}

/// The stones that one heap loses or gets in a move.
#[derive(Clone, Copy)]
pub struct Share {
    pub heap: usize,
    pub stones: u64,
}

/// The shares of the heaps whose amount is not 0.
pub fn shares(amounts: impl IntoIterator<Item = u64>) -> Vec<Share> {
    let all = (0..).zip(amounts).map(|(heap, stones)| Share { heap, stones });
    all.filter(|share| share.stones > 0).collect()
}

impl Step {
    pub fn take(heap: usize, stones: u64) -> Step {
        Step::Take(vec![Share { heap, stones }])
    }

    /// The move that leaves `remains` of one heap.
    pub fn leaving(heaps: &[u64], heap: usize, remains: Remains) -> Step {
        match remains {
            Remains::Heap(left) => Step::take(heap, heaps[heap] - left),
            Remains::Split(a, b) => Step::Split { heap, take: heaps[heap] - a - b, parts: [a, b] },
        }
    }

    /// The heap and the stones, if the move only takes from one heap.
    pub fn single_take(&self) -> Option<Share> {
        match self {
            Step::Take(takes) => takes.iter().copied().exactly_one().ok(),
            _ => None,
        }
    }

    /// The heaps that the move leaves, or why no game could allow it. They are `u128`, since a move
    /// on a staircase can join two steps that each fill a `u64`.
    pub fn apply(&self, heaps: &[u64]) -> Result<Vec<u128>> {
        let mut after = heaps.iter().map(|&heap| u128::from(heap)).collect_vec();
        match *self {
            Step::Take(ref takes) => {
                for take in takes {
                    remove(&mut after, take.heap, take.stones)?;
                }
            }
            Step::Both(stones) => {
                remove(&mut after, 0, stones)?;
                remove(&mut after, 1, stones)?;
            }
            Step::Split { heap, take, parts } => {
                let [a, b] = parts.map(u128::from);
                let left = at(&mut after, heap)?;
                ensure!(
                    a + b + u128::from(take) == *left,
                    "that does not add up to the heap's {left}"
                );
                ensure!(a > 0 && b > 0, "a part cannot be empty");
                after.splice(heap..=heap, [a, b]);
            }
            Step::Shift { from, stones } => {
                remove(&mut after, from, stones)?;
                if from > 0 {
                    after[from - 1] += u128::from(stones);
                }
            }
            Step::Slide { from, to } => {
                let piece = heaps.iter().position(|&square| square == from);
                let piece = piece.with_context(|| format!("no piece is on square {from}"))?;
                after[piece] = to.into();
            }
            Step::Hand { pile, take, ref gifts } => {
                remove(&mut after, pile, take)?;
                for gift in gifts {
                    *at(&mut after, gift.heap)? += u128::from(gift.stones);
                }
            }
        }
        Ok(after)
    }
}

fn at(heaps: &mut [u128], heap: usize) -> Result<&mut u128> {
    heaps.get_mut(heap).with_context(|| format!("there is no heap {}", heap + 1))
}

fn remove(heaps: &mut [u128], heap: usize, stones: u64) -> Result<()> {
    let size = at(heaps, heap)?;
    ensure!(stones > 0, "a move needs at least 1 stone");
    ensure!(*size >= stones.into(), "heap {} has only {size}", heap + 1);
    *size -= u128::from(stones);
    Ok(())
}

impl fmt::Display for Step {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Step::Take(takes) => {
                let words = |take: &Share| format!("{} from heap {}", take.stones, take.heap + 1);
                write!(out, "take {}", takes.iter().map(words).format(" and "))
            }
            Step::Both(stones) => write!(out, "take {stones} from both heaps"),
            Step::Split { heap, take: 0, parts: [a, b] } => {
                write!(out, "split heap {} into {a} and {b}", heap + 1)
            }
            Step::Split { heap, take, parts: [a, b] } => {
                write!(out, "take {take} from heap {} and split it into {a} and {b}", heap + 1)
            }
            Step::Shift { from: 0, stones } => {
                write!(out, "move {stones} from step 1 off the stairs")
            }
            Step::Shift { from, stones } => {
                write!(out, "move {stones} from step {} to step {from}", from + 1)
            }
            Step::Slide { from, to } => write!(out, "slide the piece on square {from} to {to}"),
            Step::Hand { pile, take, gifts } => {
                write!(out, "take {take} from pile {}", pile + 1)?;
                for gift in gifts {
                    write!(out, " and give {} to pile {}", gift.stones, gift.heap + 1)?;
                }
                Ok(())
            }
        }
    }
}
