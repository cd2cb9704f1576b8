//! A rooted tree, with its edges in an order that lets a plain loop stand in for a recursion.
//!
//! To find that order, remove leaves until only the root is left. For each vertex, keep just the number
//! of its neighbours, and the XOR of their indices. Once a single neighbour is left, the vertex is a
//! leaf, and that XOR is its parent. A vertex on a cycle never becomes a leaf. So if an edge is left
//! over, the graph is not a tree.

use super::adjacency;
use crate::games::{memory, Error};

/// A tree on the vertices 0, 1, 2, …, rooted at 0.
#[derive(Clone, Debug)]
pub struct Tree {
    /// The (parent, child) edges, each after the edge above it.
    edges: Vec<(usize, usize)>,
}

impl Tree {
    /// The tree on the vertices `0..=edges.len()` with these edges, each given either way round. O(n).
    ///
    /// # Errors
    /// If the edges form no such tree.
    ///
    /// # Examples
    /// ```
    /// # use stone_games::games::search::graphs::tree::Tree;
    /// assert_eq!(Tree::new(&[(1, 2), (2, 0)])?.edges(), [(0, 2), (2, 1)]);
    /// assert!(Tree::new(&[(1, 2), (2, 1)]).is_err());
    /// # Ok::<(), stone_games::games::Error>(())
    /// ```
    pub fn new(edges: &[(usize, usize)]) -> Result<Tree, Error> {
        let vertices = edges.len() + 1;
        adjacency::check(vertices, edges.iter().copied())?;
        let mut degrees: Vec<u32> = memory::filled(vertices, 0)?;
        let mut neighbours: Vec<u32> = memory::filled(vertices, 0)?;
        for (from, to) in edges.iter().flat_map(|&(a, b)| [(a, b), (b, a)]) {
            degrees[from] += 1;
            neighbours[from] ^= to as u32;
        }
        let mut plucked = Vec::new();
        memory::reserve(&mut plucked, edges.len())?;
        for mut leaf in 1..vertices {
            while leaf != 0 && degrees[leaf] == 1 {
                let parent = neighbours[leaf] as usize;
                plucked.push((parent, leaf));
                degrees[leaf] = 0;
                degrees[parent] -= 1;
                neighbours[parent] ^= leaf as u32;
                leaf = parent;
            }
        }
        if plucked.len() < edges.len() {
            return Err(Error::impossible("the edges do not form a tree"));
        }
        plucked.reverse();
        Ok(Tree { edges: plucked })
    }

    /// The (parent, child) edges, from the root down: each comes after the edge above it.
    pub fn edges(&self) -> &[(usize, usize)] {
        &self.edges
    }

    /// How many vertices it has.
    pub fn vertices(&self) -> usize {
        self.edges.len() + 1
    }
}
