//! A memoised depth-first search, with a stack of its own so that depth never overflows.
//!
//! To solve a position, run the rules, and look up each position that they name. Where a recursion
//! would call itself on an unknown one, put it on the stack. Once it is solved, run the rules again.
//! No move is followed while the rules run, so they may still end the game after naming moves.

use super::failure::Failure;
use crate::games::{memory, Error};
use std::fmt::Debug;

/// A value is kept as a number. This one means that it is not known yet.
pub const UNKNOWN: u8 = 0;
/// The position is being solved, so to meet it again is to go round in a circle.
pub const OPEN: u8 = 1;

/// The most positions that a hash map holds, unless the user allows more.
pub const LIMIT: usize = 50_000_000;

pub trait Code: Copy + Ord + From<u8> {}

impl<V: Copy + Ord + From<u8>> Code for V {}

pub trait Store<P, V> {
    fn get(&self, position: &P) -> V;
    fn set(&mut self, position: &P, code: V);
    /// The same as `get`, but an unknown position is open from now on.
    fn open(&mut self, position: &P, limit: usize) -> Result<V, Failure>;
}

/// What is known of the positions `P` beforehand, which decides where their values are kept.
///
/// # Kinds
/// For an array, the bounds have the positions' own type. For a hash map they are
/// [`Unbounded`](crate::games::search::Unbounded).
pub trait Bounds<P> {
    #[doc(hidden)]
    type Store<V: Code>: Store<P, V>;
    #[doc(hidden)]
    fn store<V: Code>(&self) -> Self::Store<V>;
    /// May solve positions ahead of the search.
    #[doc(hidden)]
    fn sweep<V: Code>(
        &self,
        _: &mut Self::Store<V>,
        _: &P,
        _: &mut impl Work<P, Self::Store<V>, V>,
    ) {
    }
}

/// Runs the rules on a position, and gives its value. That counts unless the stack `is_waiting`.
pub trait Work<P, S, V>: FnMut(P, &S, &mut Stack<P>) -> Result<V, Error> {}

impl<P, S, V, F: FnMut(P, &S, &mut Stack<P>) -> Result<V, Error>> Work<P, S, V> for F {}

#[derive(Debug)]
struct Task<P> {
    position: P,
    /// How often the rules have run on it. Once they have, it is open.
    runs: u8,
    /// Its parent's later moves matter only if it gets this value. `UNKNOWN` stands for any.
    harmless: u8,
}

#[derive(Debug)]
pub struct Stack<P> {
    tasks: Vec<Task<P>>,
    /// How many more unknown positions this run of the rules may add.
    pub room: usize,
    /// Whether it has added one.
    pub is_waiting: bool,
}

impl<P> Stack<P> {
    pub fn new(room: usize) -> Self {
        Stack { tasks: Vec::new(), room, is_waiting: false }
    }

    /// The value of `position`. If there is none yet, the search will find it.
    #[inline(always)]
    pub fn value<V: Code>(&mut self, store: &impl Store<P, V>, position: P, harmless: u8) -> V {
        let code = if self.room > 0 { store.get(&position) } else { return UNKNOWN.into() };
        if code <= OPEN.into() {
            (self.room, self.is_waiting) = (self.room - 1, true);
            self.tasks.push(Task { position, runs: 0, harmless });
        }
        code
    }

    /// Gets ready for a run of the rules that follows no move.
    #[inline(always)]
    pub fn reset(&mut self) {
        self.tasks.clear();
        (self.room, self.is_waiting) = (1, false);
    }
}

/// The values of one question.
pub struct Memo<P, B: Bounds<P>, V: Code> {
    store: B::Store<V>,
    stack: Stack<P>,
}

impl<P: Clone + Debug, B: Bounds<P>, V: Code> Memo<P, B, V> {
    pub fn new(bounds: &B) -> Self {
        Memo { store: bounds.store(), stack: Stack::new(0) }
    }

    /// The value of `start`. A hash map may hold `limit` positions.
    pub fn solve(
        &mut self,
        (bounds, limit): &(B, usize),
        start: &P,
        mut work: impl FnMut(P, &B::Store<V>, &mut Stack<P>) -> Result<V, Error>,
    ) -> Result<V, Failure> {
        // An error or a panic may have left positions open.
        for task in self.stack.tasks.drain(..).filter(|task| task.runs > 0) {
            self.store.set(&task.position, UNKNOWN.into());
        }
        bounds.sweep(&mut self.store, start, &mut work);
        self.stack.tasks.push(Task { position: start.clone(), runs: 0, harmless: UNKNOWN });
        while let Some(top) = self.stack.tasks.len().checked_sub(1) {
            if let Err(failure) = self.step(top, *limit, &mut work) {
                return Err(match self.stack.tasks[..top].iter().rfind(|task| task.runs > 0) {
                    Some(parent) => failure.reached_from(&parent.position),
                    None => failure,
                });
            }
        }
        Ok(self.store.get(start))
    }

    /// Solves the task at the `top` of the stack, or else adds those that it waits for.
    #[inline(always)]
    fn step(
        &mut self,
        top: usize,
        limit: usize,
        work: &mut impl Work<P, B::Store<V>, V>,
    ) -> Result<(), Failure> {
        let (store, stack) = (&mut self.store, &mut self.stack);
        let Task { ref position, runs, harmless } = stack.tasks[top];
        let mut code = if runs == 0 { store.open(position, limit)? } else { UNKNOWN.into() };
        if code == OPEN.into() {
            return Err(Failure::at(Error::cycle(), position));
        }
        if code == UNKNOWN.into() {
            let position = position.clone();
            // A long path then takes little memory, and a position with many moves needs few runs.
            (stack.room, stack.is_waiting) = (1 << (2 * runs.min(15)), false);
            stack.tasks[top].runs = runs.saturating_add(1);
            let found =
                memory::reserve(&mut stack.tasks, 1).and_then(|()| work(position, store, stack));
            if stack.is_waiting {
                stack.tasks[top + 1..].reverse();
                return Ok(());
            }
            code = found.map_err(|cause| Failure::at(cause, &stack.tasks[top].position))?;
            store.set(&stack.tasks[top].position, code);
        }
        stack.tasks.truncate(top);
        if harmless != UNKNOWN && code != harmless.into() {
            // This move decides its parent, whose other moves are the tasks that have not run.
            while stack.tasks.last().is_some_and(|task| task.runs == 0) {
                stack.tasks.pop();
            }
        }
        Ok(())
    }
}
