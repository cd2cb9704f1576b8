//! A rooted tree, with an order of its vertices that spares every recursion.

use super::adjacency::{self, Adjacency};
use crate::games::{memory, Error};

/// A tree on the vertices 0, 1, 2, …, rooted at 0.
#[derive(Clone, Debug)]
pub struct Tree {
    /// The (parent, child) edges, each after the edge above it.
    edges: Vec<(usize, usize)>,
}

impl Tree {
    /// The tree with these edges, each either way round, and one vertex more than edges. O(n).
    ///
    /// # Errors
    /// If the edges form no such tree.
    ///
    /// # Examples
    /// ```
    /// # use stone_games::games::search::tree::Tree;
    /// assert_eq!(Tree::new(&[(1, 2), (2, 0)])?.edges(), [(0, 2), (2, 1)]);
    /// assert!(Tree::new(&[(1, 2), (2, 1)]).is_err());
    /// # Ok::<(), stone_games::games::Error>(())
    /// ```
    pub fn new(edges: &[(usize, usize)]) -> Result<Tree, Error> {
        let vertices = edges.len() + 1;
        adjacency::check(vertices, edges.iter().copied())?;
        let both_ways = edges.iter().flat_map(|&(a, b)| [(a, b as u32), (b, a as u32)]);
        let neighbours = Adjacency::new(vertices, both_ways)?;
        let (mut seen, mut downwards) = (memory::filled(vertices, false)?, Vec::new());
        memory::reserve(&mut downwards, edges.len())?;
        let (mut parent, mut next) = (0, 0);
        seen[0] = true;
        while next < edges.len() {
            for child in neighbours.of(parent).iter().map(|&child| child as usize) {
                if !std::mem::replace(&mut seen[child], true) {
                    downwards.push((parent, child));
                }
            }
            parent =
                downwards.get(next).ok_or(Error::impossible("the edges do not form a tree"))?.1;
            next += 1;
        }
        Ok(Tree { edges: downwards })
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
