//! Nim, and Lasker's Nim.

use super::heaps::{self, Heap, Moves};
use super::misere::Misere;
use super::{Made, Request};
use anyhow::Result;
use stone_games::games::nim::lasker;
use stone_games::games::sg::{heap_game::Remains, period::Period};

struct Nim;
struct Lasker;

pub fn plain(_: Request) -> Made {
    heaps::of(Nim)
}

pub fn lasker(_: Request) -> Made {
    heaps::of(Lasker)
}

impl Heap for Nim {
    fn value(&mut self, heap: u64) -> Result<u128> {
        Ok(heap.into())
    }

    fn moves_to(&self, heap: u64, value: u128) -> Moves<'_> {
        Box::new((value < heap.into()).then_some(Remains::Heap(value as u64)).into_iter())
    }

    fn any_move(&self, heap: u64) -> Option<Remains> {
        heap.checked_sub(1).map(Remains::Heap)
    }

    fn allows(&self, _: u64, remains: Remains) -> bool {
        matches!(remains, Remains::Heap(_))
    }

    fn rule(&self) -> String {
        "takes any number of stones from one heap".into()
    }

    fn misere(&self) -> Option<Misere> {
        Some(Misere::Nim)
    }

    fn period(&mut self) -> Option<Result<Period>> {
        None
    }
}

impl Heap for Lasker {
    fn value(&mut self, heap: u64) -> Result<u128> {
        Ok(lasker::grundy(heap))
    }

    fn moves_to(&self, heap: u64, value: u128) -> Moves<'_> {
        Box::new(lasker::each_move_to(heap, value))
    }

    fn any_move(&self, heap: u64) -> Option<Remains> {
        Nim.any_move(heap)
    }

    fn allows(&self, heap: u64, remains: Remains) -> bool {
        !matches!(remains, Remains::Split(a, b) if a + b != heap)
    }

    fn rule(&self) -> String {
        "takes any number of stones from one heap, or splits a heap in two".into()
    }

    fn misere(&self) -> Option<Misere> {
        None
    }

    fn period(&mut self) -> Option<Result<Period>> {
        None
    }
}
