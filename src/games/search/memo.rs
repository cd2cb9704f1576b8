//! The memoised depth-first search behind [`rules`](super::rules) and [`misere`](super::misere).
//! It keeps its own stack, so the depth of a game is limited by memory alone.

use crate::games::Error;
use std::collections::HashMap;
use std::hash::Hash;

/// The values found so far. `None` marks a position on the current path.
pub(in crate::games) struct Memo<P, V>(HashMap<P, Option<V>>);

/// A position that waits for the values of what its moves leave.
struct Frame<P, M, V> {
    position: P,
    moves: M,
    waiting: std::vec::IntoIter<P>,
    values: Vec<V>,
}

impl<P: Clone + Eq + Hash, V: Copy> Memo<P, V> {
    pub(in crate::games) fn new() -> Self {
        Memo(HashMap::new())
    }

    /// The value of `start`. For a position, `expand` lists those it depends on, with a note
    /// on the moves. `combine` gets that note and their values, in the same order.
    pub(in crate::games) fn solve<M>(
        &mut self,
        start: &P,
        mut expand: impl FnMut(&P) -> (M, Vec<P>),
        combine: impl Fn(M, Vec<V>) -> V,
    ) -> Result<V, Error> {
        let mut path: Vec<Frame<P, M, V>> = Vec::new();
        let mut next = start.clone();
        loop {
            let mut value = match self.0.get(&next) {
                Some(&Some(known)) => Some(known),
                Some(None) => {
                    for frame in path {
                        self.0.remove(&frame.position);
                    }
                    return Err(Error::cycle());
                }
                None => {
                    let (moves, needed) = expand(&next);
                    self.0.insert(next.clone(), None);
                    let values = Vec::with_capacity(needed.len());
                    path.push(Frame { position: next, moves, waiting: needed.into_iter(), values });
                    None
                }
            };
            // Hand the value up the path, until some frame needs another.
            next = loop {
                let Some(mut frame) = path.pop() else {
                    return Ok(value.expect("an empty path has a value"));
                };
                frame.values.extend(value);
                if let Some(needed) = frame.waiting.next() {
                    path.push(frame);
                    break needed;
                }
                value = Some(combine(frame.moves, frame.values));
                self.0.insert(frame.position, value);
            };
        }
    }
}
