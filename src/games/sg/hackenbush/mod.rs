//! Green Hackenbush: a move cuts an edge, and whatever no longer reaches the ground falls.
//!
//! **A tree is worth the XOR of its branches, and a branch 1 more than the tree on top of its edge.**
//!
//! 1. A cut touches only one branch. So the branches are a sum of games, and their values XOR.
//! 2. Put a tree of value g on an edge. Cutting that edge leaves 0. Any other cut turns the tree into
//!    a smaller one of some value h, and so by induction leaves h + 1.
//! 3. Those h include every value below g, and not g. So the cuts reach 0 to g, but not g + 1.
//!
//! A stalk of n edges is thus worth n. A Y is worth 1: its two arms cancel, and its stem adds 1.

pub mod fusion;

use crate::games::search::graphs::tree::Tree;
use crate::games::Outcome;

/// The Grundy value of a tree whose root is the ground. O(n).
///
/// ```
/// # use stone_games::games::{search::graphs::tree::Tree, sg::hackenbush};
/// let tree = Tree::new(&[(0, 1), (1, 2), (0, 3)])?;
/// assert_eq!(hackenbush::grundy(&tree), 2 ^ 1);
/// assert_eq!(hackenbush::winning_move(&tree), Some((1, 2)));
/// # Ok::<(), stone_games::games::Error>(())
/// ```
pub fn grundy(tree: &Tree) -> u64 {
    values(tree)[0]
}

/// Who wins. O(n).
pub fn outcome(tree: &Tree) -> Outcome {
    Outcome::lose_if(grundy(tree) == 0)
}

/// A (parent, child) edge whose cut wins, or `None` if the tree is lost. O(n).
pub fn winning_move(tree: &Tree) -> Option<(usize, usize)> {
    let values = values(tree);
    // As in Nim, some branch of `vertex` can shrink so as to give it the value `wanted`.
    let mut vertex = 0;
    let mut wanted = 0;
    for &(parent, child) in tree.edges() {
        let branch = values[child] + 1;
        match branch ^ values[vertex] ^ wanted {
            shrunk if parent != vertex || shrunk >= branch => {}
            0 => return Some((parent, child)),
            shrunk => (vertex, wanted) = (child, shrunk - 1),
        }
    }
    None
}

fn values(tree: &Tree) -> Vec<u64> {
    let mut values = vec![0; tree.vertices()];
    for &(parent, child) in tree.edges().iter().rev() {
        values[parent] ^= values[child] + 1;
    }
    values
}
