//! Green Hackenbush: a move cuts an edge, and whatever no longer reaches the ground falls.
//!
//! A stalk of n edges is a Nim heap of n. Branches that meet at a vertex are a sum, and may be
//! replaced by one stalk of their XOR (the *colon principle*): a player answers a move in them
//! by one in that stalk, and back. So a vertex is worth the XOR of its children's values, each
//! plus 1 for the edge up to it.

pub mod fusion;

use crate::games::search::tree::Tree;
use crate::games::Outcome;

/// The Grundy value of a tree whose root is the ground. O(n).
///
/// ```
/// # use stone_games::games::{search::tree::Tree, sg::hackenbush};
/// let tree = Tree::new(&[(0, 1), (1, 2), (0, 3)])?;
/// assert_eq!(hackenbush::grundy(&tree), 2 ^ 1);
/// assert_eq!(hackenbush::winning_cut(&tree), Some((1, 2)));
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
pub fn winning_cut(tree: &Tree) -> Option<(usize, usize)> {
    let values = values(tree);
    // As in Nim, some branch of `vertex` can shrink so as to give it the value `wanted`.
    let (mut vertex, mut wanted) = (0, 0);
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
