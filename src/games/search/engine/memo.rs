//! A memoised depth-first search, with a stack of its own so that depth never overflows.
//!
//! To solve a position, run the rules, and look up each position that they name. Where a recursion
//! would call itself on an unknown one, put it on the stack. Once it is solved, run the rules again.
//!
//! # A worked search
//!
//! Who wins from A? It has moves to B, C, D and E, in that order. B is won and C is lost, but the
//! search knows neither yet.
//!
//! | The stack, top last | What happens |
//! |---|---|
//! | A | The first run of the rules on A has *room* for one unknown position, so it adds only B. |
//! | A B | B is solved in the same way, and is won. |
//! | A | The second run finds that B is of no use. It has room for four, and adds C, D and E, with the first of them on top. |
//! | A E D C | C is solved. It is lost, which was the *goal* of the move, so D and E are dropped. |
//! | A | The third run finds C lost and waits for nothing. So A is won. |
//!
//! **Why does the room start at 1?** On a path of a million positions, with 100 moves each, the stack
//! then holds a million tasks and not 100 million.
//!
//! **Why does it grow?** With room for one, a position with m unknown moves would take m runs of m
//! moves each. With four times the room in each run, it takes about log₄ m runs.
//!
//! **Why a goal?** One winning move is enough, and to solve D and E might take long. A question that
//! needs every move, as a Grundy value does, sets no goal.
//!
//! No move is followed while the rules run, so they may still end the game after naming moves.

use super::failure::Failure;
use super::store::{Entry, Store, Value};
use crate::games::{memory, Error, Outcome};
use std::fmt::Debug;

/// What is known of the positions `P` beforehand, which decides where their values are kept.
///
/// # Kinds
/// For an array, the bounds have the positions' own type. For a hash map they are
/// [`Unbounded`](crate::games::search::Unbounded).
pub trait Bounds<P>: Sized {
    #[doc(hidden)]
    type Store<V: Value>: Store<P, V>;
    #[doc(hidden)]
    fn store<V: Value>(&self) -> Self::Store<V>;
    /// How much a position counts towards the limit.
    #[doc(hidden)]
    fn weight(_: &P) -> usize {
        0
    }
    /// May solve positions ahead of the search.
    #[doc(hidden)]
    fn sweep<V: Value>(
        &self,
        _: &mut Search<P, Self, V>,
        _start: &P,
        _: &mut impl FnMut(P, &mut Search<P, Self, V>) -> Result<V, Error>,
    ) {
    }
}

struct Task<P> {
    position: P,
    /// How often the rules have run on it. Once they have, it is open.
    runs: u8,
    /// The outcome here that would make the move to it a winning one.
    goal: Option<Outcome>,
}

/// The search for one question, with the values `V` that it has found.
pub struct Search<P, B: Bounds<P>, V: Value> {
    pub(super) store: B::Store<V>,
    stack: Vec<Task<P>>,
    /// The weight of the stack. Neither it nor that of the store may pass the `limit`.
    weight: usize,
    pub(super) limit: usize,
    /// How many more unknown positions this run of the rules may add.
    pub(super) room: usize,
}

impl<P: Clone + Debug, B: Bounds<P>, V: Value> Search<P, B, V> {
    pub fn new(bounds: &B) -> Self {
        Search { store: bounds.store(), stack: Vec::new(), weight: 0, limit: 0, room: 0 }
    }

    /// The value of `position`. If there is none yet, the search will find it and come back.
    #[inline(always)]
    pub fn value(&mut self, position: P, goal: Option<Outcome>) -> Option<V> {
        if self.is_full() {
            return None;
        }
        if let Entry::Solved(value) = self.store.get(&position) {
            return Some(value);
        }
        self.push(&position, goal);
        self.room = if self.weight > self.limit { 0 } else { self.room - 1 };
        None
    }

    pub fn is_full(&self) -> bool {
        self.room == 0
    }

    /// Whether the top task has not run yet, and so is a move that some position waits for.
    pub fn is_waiting(&self) -> bool {
        self.stack.last().is_some_and(|task| task.runs == 0)
    }

    pub fn stop_waiting(&mut self) {
        while self.is_waiting() {
            self.pop();
        }
    }

    /// The value of `start`. `run` runs the rules on a position, and gives its value. That is
    /// thrown away if the search is then waiting.
    pub fn solve(
        &mut self,
        bounds: &B,
        limit: usize,
        start: &P,
        mut run: impl FnMut(P, &mut Self) -> Result<V, Error>,
    ) -> Result<V, Failure> {
        // An error or a panic may have left positions open.
        while let Some(task) = self.pop() {
            if task.runs > 0 {
                self.store.set(&task.position, Entry::Unknown);
            }
        }
        self.limit = limit;
        bounds.sweep(self, start, &mut run);
        self.push(start, None);
        loop {
            let top = self.stack.len() - 1;
            match self.step(top, &mut run) {
                Ok(None) => {}
                Ok(Some(value)) => {
                    let goal = self.pop().and_then(|task| task.goal);
                    if top == 0 {
                        return Ok(value);
                    } else if goal.is_some_and(|goal| value.decides(goal)) {
                        // This move decides the parent, so its other moves are dropped.
                        self.stop_waiting();
                    }
                }
                Err(failure) => {
                    let parent = self.stack[..top].iter().rfind(|task| task.runs > 0);
                    return Err(failure.reached_from(parent.map(|task| &task.position)));
                }
            }
        }
    }

    /// Solves the task at the `top` of the stack, or else adds those that it waits for.
    #[inline(always)]
    fn step(
        &mut self,
        top: usize,
        run: &mut impl FnMut(P, &mut Self) -> Result<V, Error>,
    ) -> Result<Option<V>, Failure> {
        let Task { position, runs, .. } = &mut self.stack[top];
        if *runs == 0 {
            match self.store.get(position) {
                Entry::Solved(value) => return Ok(Some(value)),
                Entry::Open => return Err(Failure::at(Error::cycle(), position)),
                _ if self.weight > self.limit => return Err(Failure::past_the_limit(position)),
                Entry::Unknown => self.store.open(position, self.limit)?,
            }
        }
        self.room = 4usize.saturating_pow((*runs).into());
        *runs = runs.saturating_add(1);
        let position = position.clone();
        let found = memory::reserve(&mut self.stack, 1).and_then(|()| run(position, self));
        if self.is_waiting() {
            // The first move goes on top.
            self.stack[top + 1..].reverse();
            return Ok(None);
        }
        let position = &self.stack[top].position;
        let value = found.map_err(|cause| Failure::at(cause, position))?;
        self.store.set(position, Entry::Solved(value));
        Ok(Some(value))
    }

    #[inline(always)]
    fn push(&mut self, position: &P, goal: Option<Outcome>) {
        self.weight += B::weight(position);
        // A clone has no spare capacity, which the weight would miss.
        self.stack.push(Task { position: position.clone(), runs: 0, goal });
    }

    fn pop(&mut self) -> Option<Task<P>> {
        let task = self.stack.pop()?;
        self.weight -= B::weight(&task.position);
        Some(task)
    }
}
