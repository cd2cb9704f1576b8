//! How to make a game that is solved by a table.
//!
//! The library wants a finite list of takes, but `take:squares` has infinitely many. So such a game
//! is made only when its largest heap is known: up to 20, the takes 1, 4, 9 and 16 are enough.

use anyhow::{ensure, Result};
use std::rc::Rc;
use stone_games::games::sg::heap_game::{HeapGame, MAX_HEAP};
use stone_games::games::{sg::subtraction, Error};

/// Makes a game that is right for the heaps up to a given one.
#[derive(Clone)]
pub struct Recipe {
    make: Rc<dyn Fn(u64) -> Result<HeapGame, Error>>,
    /// Whether there are infinitely many takes. The game that is made then has only the first few,
    /// so its period says nothing of the real game.
    pub is_endless: bool,
}

impl Recipe {
    /// For a game that is the same however large its heaps are.
    pub fn fixed(make: impl Fn() -> Result<HeapGame, Error> + 'static) -> Recipe {
        Recipe { make: Rc::new(move |_| make()), is_endless: false }
    }

    /// `takes` is given the largest heap, and must list every take up to that.
    pub fn endless(takes: impl Fn(u64) -> Vec<u64> + 'static) -> Recipe {
        Recipe {
            make: Rc::new(move |largest| subtraction::game(&takes(largest))),
            is_endless: true,
        }
    }

    pub fn up_to(&self, largest: u64) -> Result<HeapGame> {
        ensure!(
            !self.is_endless || largest <= MAX_HEAP as u64,
            "no period is known, so heaps end at {MAX_HEAP}"
        );
        Ok((self.make)(largest)?)
    }
}
