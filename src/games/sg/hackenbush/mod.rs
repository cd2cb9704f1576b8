//! Green Hackenbush: a move cuts an edge, and whatever no longer reaches the ground falls.
//!
//! Here the edges form a tree, whose root is the ground. A *branch* is an edge at the root, together
//! with the smaller tree on top of it. **A tree's Grundy value is the XOR of its branches' values. A
//! branch is worth 1 more than the tree on top of its edge.**
//!
//! 1. A cut changes only one branch. So a tree is a sum of games, one for each branch.
//! 2. Take a branch whose tree is worth g. Cutting its lowest edge leaves nothing, which is worth 0. Any
//!    other cut turns the tree into a smaller one of some value h. By induction, that leaves h + 1.
//! 3. Since g is the mex of those h, they include 0 to g − 1, but not g. So the cuts reach the values 0
//!    to g, but not g + 1.
//!
//! A path of n edges is thus worth n. A Y is worth 1: its two arms give 1 XOR 1 = 0, and
//! its stem adds 1.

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
    // Walk up from the root. The tree on `vertex` must get the value `wanted`. As in Nim, one of its
    // branches can shrink so as to give it that.
    let mut vertex = 0;
    let mut wanted = 0;
    for &(parent, child) in tree.edges() {
        let branch = values[child] + 1;
        let shrunk = branch ^ values[vertex] ^ wanted;
        if parent == vertex && shrunk < branch {
            if shrunk == 0 {
                return Some((parent, child));
            }
            vertex = child;
            wanted = shrunk - 1;
        }
    }
    None
}

/// For each vertex, the value of the tree that stands on it.
fn values(tree: &Tree) -> Vec<u64> {
    let mut values = vec![0; tree.vertices()];
    for &(parent, child) in tree.edges().iter().rev() {
        values[parent] ^= values[child] + 1;
    }
    values
}
