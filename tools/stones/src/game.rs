//! What the commands ask of a game. A position is a list of numbers, which are mostly heaps.

use crate::step::Step;
use anyhow::{ensure, Context, Result};
use itertools::Itertools;
use stone_games::games::{sg::period::Period, Outcome};

/// A function that gives the position that a move leaves, as [`Step::apply`] does.
pub type Effect = Box<dyn Fn(&Step, &[u64]) -> Result<Vec<u128>>>;

pub struct Solution<'a> {
    pub outcome: Outcome,
    /// `None` if the game is solved without Grundy values.
    pub grundy: Option<u128>,
    /// The reason for the outcome, as it is shown to the user.
    pub why: String,
    /// The winning moves. They are made one at a time, since there can be more than memory holds.
    pub winning: Box<dyn Iterator<Item = Step> + 'a>,
}

impl<'a> Solution<'a> {
    /// A solution without a Grundy value.
    pub fn new(
        outcome: Outcome,
        why: String,
        winning: impl IntoIterator<Item = Step> + 'a,
    ) -> Self {
        Solution { outcome, grundy: None, why, winning: Box::new(winning.into_iter()) }
    }

    /// A solution by a Grundy value, which is 0 exactly when the position is lost.
    pub fn by_grundy(grundy: u128, why: String, winning: impl Iterator<Item = Step> + 'a) -> Self {
        Solution { grundy: Some(grundy), ..Self::new(Outcome::lose_if(grundy == 0), why, winning) }
    }
}

/// The values of small heaps, as `stones table` shows them.
pub struct HeapTable {
    pub values: Values,
    /// A sentence to print below the table.
    pub note: String,
}

/// A value of 0 means that the position is lost.
pub enum Values {
    /// A value for each heap from 0 on, and their period if one is proved.
    Heaps(Vec<u32>, Option<Period>),
    /// The value of the heaps a and b is in row a and column b.
    Pairs(Vec<Vec<u32>>),
}

pub trait Game {
    /// Checks a position, and fills in what the user may leave out.
    fn start(&self, heaps: Vec<u64>) -> Result<Vec<u64>> {
        Ok(heaps)
    }

    fn solve<'a>(&'a mut self, heaps: &'a [u64]) -> Result<Solution<'a>>;

    /// The rest of a sentence that starts with "A move", such as "takes 1 to 3 stones".
    fn rule(&self, heaps: &[u64]) -> String;

    /// Whether the rules allow a move, given that the heaps have the stones for it.
    fn allows(&self, heaps: &[u64], step: &Step) -> bool;

    /// Some small legal move, or `None` if the game is over. Call `solve` first.
    /// By default it takes one stone from the first heap that has any.
    fn any_step(&self, heaps: &[u64]) -> Option<Step> {
        Some(Step::take(first_non_empty(heaps)?, 1))
    }

    /// What a move does to a position. This returns a function that does not borrow the game, so
    /// that it can be used while a [`Solution`] does.
    fn effect(&self) -> Effect {
        Box::new(Step::apply)
    }

    /// The position that `step` leaves, or why it is illegal.
    fn after(&self, heaps: &[u64], step: &Step) -> Result<Vec<u64>> {
        let after = self.effect()(step, heaps)?;
        ensure!(self.allows(heaps, step), "a move {}", self.rule(heaps));
        after.into_iter().map(u64::try_from).try_collect().context("a heap would outgrow 64 bits")
    }

    /// Whether a typed move may leave out which heap it takes from.
    fn has_one_heap(&self, heaps: &[u64]) -> bool {
        heaps.len() == 1
    }

    fn draw(&self, heaps: &[u64]) -> String {
        crate::draw::heaps("heap", heaps)
    }

    /// Changes to misère play, and returns `true`, if the game is solved for that.
    fn turn_misere(&mut self) -> bool {
        false
    }

    /// The table up to the heap `last`, or `None` if this kind of game has no table.
    fn table(&mut self, _last: usize) -> Option<Result<HeapTable>> {
        None
    }

    /// The proved period. `None` means that this kind of game has none to look for, and an error
    /// means that the search for it failed.
    fn period(&mut self) -> Option<Result<Period>> {
        None
    }
}

pub fn first_non_empty(heaps: &[u64]) -> Option<usize> {
    heaps.iter().position(|&heap| heap > 0)
}
