//! Tokens on a graph with no cycle: a move takes one token along an edge.
//!
//! Each token is a game of its own, worth the mex of the vertices one edge away, and the tokens
//! add up by XOR. The vertices are solved in reverse topological order, so that those one edge
//! away are always solved first.

use super::Game;
use crate::games::search::engine::seen::Seen;
use crate::games::search::graphs::adjacency::{self, Adjacency};
use crate::games::{memory, Error};

/// One token as a [`Game`]: a position is its vertex, and a move the vertex it goes to.
///
/// ```
/// use stone_games::games::sg::{dag::Dag, sum::Many};
///
/// let mut tokens = Many(Dag::new(3, &[(0, 1), (0, 2), (1, 2)])?);
/// assert_eq!(tokens.winning_moves_of(&[0, 1], 9)?, [(0, 1)]);
/// # Ok::<(), stone_games::games::Error>(())
/// ```
#[derive(Debug)]
pub struct Dag {
    outgoing: Adjacency<usize>,
    values: Vec<u32>,
}

impl Dag {
    /// The graph on the vertices `0..vertices` with the given (from, to) edges, which may repeat.
    /// O(vertices + edges).
    ///
    /// # Errors
    /// If the edges form a cycle or name any other vertex, or the graph does not fit in memory.
    pub fn new(vertices: usize, edges: &[(usize, usize)]) -> Result<Dag, Error> {
        adjacency::check(vertices, edges.iter().copied())?;
        let outgoing = Adjacency::new(vertices, edges.iter().copied())?;
        // A topological order: a vertex joins it once every vertex with an edge to it has joined.
        let mut entries: Vec<u32> = memory::filled(vertices, 0)?;
        edges.iter().for_each(|&(_, to)| entries[to] += 1);
        let mut order = Vec::new();
        memory::reserve(&mut order, vertices)?;
        order.extend((0..vertices).filter(|&vertex| entries[vertex] == 0));
        for next in 0..vertices {
            // If no further vertex has joined, the rest lie on or behind a cycle.
            let vertex = *order.get(next).ok_or(Error::cycle())?;
            for &to in outgoing.of(vertex) {
                entries[to] -= 1;
                if entries[to] == 0 {
                    order.push(to);
                }
            }
        }
        let mut values = memory::filled(vertices, 0)?;
        for &vertex in order.iter().rev() {
            let mut seen = Seen::default();
            outgoing.of(vertex).iter().for_each(|&to| seen.insert(values[to]));
            values[vertex] = seen.mex();
        }
        Ok(Dag { outgoing, values })
    }
}

impl Game for Dag {
    type Position = usize;
    type Move = usize;

    fn grundy(&mut self, &vertex: &usize) -> Result<u64, Error> {
        let value =
            self.values.get(vertex).ok_or(Error::impossible("that vertex does not exist"))?;
        Ok(u64::from(*value))
    }

    fn moves_to(&mut self, vertex: &usize, value: u64, most: usize) -> Result<Vec<usize>, Error> {
        self.grundy(vertex)?;
        let moves = self.outgoing.of(*vertex).iter().copied();
        memory::collect(moves.filter(|&to| u64::from(self.values[to]) == value).take(most))
    }
}
