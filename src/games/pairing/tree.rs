//! Staircase Nim on a tree: a move passes any stones of a vertex on to one child, or removes them
//! if it is a leaf. The depths of the leaves are all even, or all odd.
//!
//! Call a vertex *live* if it is an even number of steps above the leaves. So the leaves are live, their
//! parents are not, and so on. **A position is lost exactly when the XOR of the numbers of stones on the
//! live vertices is 0.**
//!
//! 1. Play ends with no stones. That has the XOR 0, and is lost.
//! 2. Of a parent and its child, exactly one is live. So a move changes the stones on exactly one live
//!    vertex, up or down, and thus changes the XOR.
//! 3. If the XOR is not 0, shrink a live vertex as in Nim. Its stones leave the tree, or go to a
//!    child, which is not live.
//!
//! A root with 9 stones above two leaves with 2 each is lost, since 2 XOR 2 = 0. If the mover passes
//! stones down to a leaf, the opponent removes just as many from it.

use crate::games::search::graphs::tree::Tree;
use crate::games::{nim, Error, Outcome};

/// A move down the tree.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Pass {
    /// The vertex that the stones leave.
    pub from: usize,
    /// The child that gets them, or `None` at a leaf.
    pub to: Option<usize>,
    /// How many stones move.
    pub stones: u64,
}

/// A position.
///
/// ```
/// use stone_games::games::{pairing::tree::Staircase, search::graphs::tree::Tree, Outcome};
///
/// let game = Staircase::new(&Tree::new(&[(0, 1), (0, 2)])?, &[9, 2, 2])?;
/// assert_eq!(game.outcome(), Outcome::Lose);
/// # Ok::<(), stone_games::games::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Staircase {
    live: Vec<bool>,
    /// The stones on each live vertex, and 0 for the others.
    heaps: Vec<u64>,
    /// Some child of each vertex.
    child: Vec<Option<usize>>,
}

impl Staircase {
    /// The position with the given `stones` on each vertex. O(n).
    ///
    /// # Errors
    /// If two leaves' depths differ in parity, or `stones` does not have one entry for each vertex.
    pub fn new(tree: &Tree, stones: &[u64]) -> Result<Staircase, Error> {
        if stones.len() != tree.vertices() {
            return Err(Error::impossible("each vertex needs one count of stones"));
        }
        let mut live = vec![true; stones.len()];
        let mut child = vec![None; stones.len()];
        for &(parent, below) in tree.edges().iter().rev() {
            // An earlier child has fixed whether the parent is live, and this child must agree.
            if child[parent].is_some() && live[parent] == live[below] {
                return Err(Error::impossible("the depths of the leaves must have one parity"));
            }
            child[parent] = Some(below);
            live[parent] = !live[below];
        }
        let heaps = stones.iter().zip(&live).map(|(&stones, &live)| if live { stones } else { 0 });
        Ok(Staircase { heaps: heaps.collect(), live, child })
    }

    /// For each vertex, whether its stones count.
    pub fn live(&self) -> &[bool] {
        &self.live
    }

    /// The Grundy value: the XOR of the live vertices. O(n).
    pub fn grundy(&self) -> u64 {
        nim::nim_sum(&self.heaps)
    }

    /// Who wins. O(n).
    pub fn outcome(&self) -> Outcome {
        nim::outcome(&self.heaps)
    }

    /// A winning move, with the stones that are *taken*, or `None` if the position is lost. O(n).
    pub fn winning_move(&self) -> Option<Pass> {
        let step = nim::winning_move(&self.heaps)?;
        Some(Pass {
            from: step.index,
            to: self.child[step.index],
            stones: self.heaps[step.index] - step.to,
        })
    }
}
