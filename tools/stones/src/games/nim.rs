//! Nim, and Lasker's Nim.

use super::heaps::{Heap, HeapMoves};
use super::misere::Misere;
use anyhow::Result;
use stone_games::games::nim::lasker;
use stone_games::games::sg::heap_game::Remains;

pub struct Nim;
pub struct Lasker;

impl Heap for Nim {
    fn value(&mut self, heap: u64) -> Result<u128> {
        Ok(heap.into())
    }

    fn moves_to(&self, heap: u64, value: u128) -> HeapMoves<'_> {
        let smaller = (value < heap.into()).then_some(Remains::Heap(value as u64));
        Box::new(smaller.into_iter())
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
}

impl Heap for Lasker {
    fn value(&mut self, heap: u64) -> Result<u128> {
        Ok(lasker::grundy(heap))
    }

    fn moves_to(&self, heap: u64, value: u128) -> HeapMoves<'_> {
        Box::new(lasker::each_move_to(heap, value))
    }

    fn allows(&self, heap: u64, remains: Remains) -> bool {
        match remains {
            Remains::Heap(_) => true,
            Remains::Split(a, b) => a + b == heap,
        }
    }

    fn rule(&self) -> String {
        "takes any number of stones from one heap, or splits a heap in two".into()
    }
}
