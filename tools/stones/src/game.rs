//! What the commands ask of a game. A position is a list of numbers, which are mostly heaps.

use crate::step::Step;
use anyhow::Result;
use stone_games::games::{sg::period::Period, Outcome};

/// Moves, made one at a time: there can be more than memory holds.
pub type Steps<'a> = Box<dyn Iterator<Item = Step> + 'a>;

/// The position that a move leaves, as in [`Step::apply`].
pub type Effect = Box<dyn Fn(&Step, &[u64]) -> Result<Vec<u128>>>;

pub struct Solution<'a> {
    pub outcome: Outcome,
    pub grundy: Option<u128>,
    /// The reason, in lines.
    pub why: String,
    pub winning: Steps<'a>,
}

pub struct Table {
    pub values: Values,
    /// What to say after the mark of the losing positions is explained.
    pub note: String,
}

/// 0 is lost.
pub enum Values {
    Heaps(Vec<u32>, Option<Period>),
    Pairs(Vec<Vec<u32>>),
}

pub trait Game {
    /// Checks a position, and fills in what the user may leave out.
    fn start(&self, heaps: Vec<u64>) -> Result<Vec<u64>> {
        Ok(heaps)
    }

    fn solve<'a>(&'a mut self, heaps: &'a [u64]) -> Result<Solution<'a>>;

    /// What a move does, to follow the words "a move".
    fn rule(&self, heaps: &[u64]) -> String;

    /// Whether the rules allow a move, given that the heaps have the stones for it.
    fn allows(&self, heaps: &[u64], step: &Step) -> bool;

    /// A small move from a position that has been solved, or `None` if the game is over.
    fn any_step(&self, heaps: &[u64]) -> Option<Step>;

    fn effect(&self) -> Effect {
        Box::new(Step::apply)
    }

    fn has_one_heap(&self, heaps: &[u64]) -> bool {
        heaps.len() == 1
    }

    fn draw(&self, heaps: &[u64]) -> String {
        crate::draw::heaps("heap", heaps)
    }

    /// Changes to misère play, if the game is solved for that.
    fn turn_misere(&mut self) -> bool {
        false
    }

    /// The table up to the heap `last`, if the game has one.
    fn table(&mut self, _last: usize) -> Option<Result<Table>> {
        None
    }

    /// The proved period, if one can be looked for.
    fn period(&mut self) -> Option<Result<Period>> {
        None
    }
}
