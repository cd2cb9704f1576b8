//! A token moves along weighted edges until it is stuck. The minimiser wants play to end, at the
//! least total weight. The maximiser wants it to go on for ever, or else the greatest total.
//!
//! Solve it backwards, in order of the totals, as Dijkstra's algorithm does. With the minimiser
//! to move, a vertex is settled by its cheapest offer. With the maximiser to move, it is settled
//! only once every edge has made its offer, at the dearest. From what is never settled, the
//! maximiser can always move on to something else that is never settled.

use super::adjacency::{self, Adjacency};
use crate::games::{memory, Error};
use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// Best play that ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Line {
    /// The weight of all its moves.
    pub total: u128,
    /// The index of the edge to take, unless the token is stuck.
    pub edge: Option<u32>,
}

/// Best play from one vertex. `None` means that it never ends.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Lines {
    /// With the minimiser to move.
    pub minimiser: Option<Line>,
    /// With the maximiser to move.
    pub maximiser: Option<Line>,
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Offer {
    line: Line,
    vertex: u32,
    to_minimiser: bool,
}

/// Best play from each of the vertices `0..vertices`, given the (from, to, weight) edges.
/// O(vertices + edges · log edges).
///
/// # Errors
/// If an edge names any other vertex, or the graph does not fit in memory.
///
/// # Examples
/// ```
/// let lines = stone_games::games::search::weighted::solve(2, &[(0, 0, 1), (0, 1, 5)])?;
/// assert_eq!(lines[0].minimiser.map(|line| line.total), Some(5));
/// assert_eq!(lines[0].maximiser.map(|line| line.total), Some(6));
/// # Ok::<(), stone_games::games::Error>(())
/// ```
pub fn solve(vertices: usize, edges: &[(usize, usize, u64)]) -> Result<Vec<Lines>, Error> {
    adjacency::check(vertices, edges.iter().map(|&(from, to, _)| (from, to)))?;
    let incoming = Adjacency::new(vertices, (0..edges.len()).map(|at| (edges[at].1, at as u32)))?;
    let mut lines = memory::filled(vertices, Lines::default())?;
    // For the maximiser: how many edges have yet to make their offer, and the dearest so far.
    let mut awaited: Vec<u32> = memory::filled(vertices, 0)?;
    edges.iter().for_each(|&(from, _, _)| awaited[from] += 1);
    let stuck = Line { total: 0, edge: None };
    let mut dearest = memory::filled(vertices, stuck)?;

    let ends = (0..vertices as u32).filter(|&vertex| awaited[vertex as usize] == 0);
    let both =
        |vertex: u32| [true, false].map(|to_minimiser| Offer { line: stuck, vertex, to_minimiser });
    let mut offers = BinaryHeap::from(memory::collect(ends.flat_map(both).map(Reverse))?);
    offers.try_reserve(edges.len()).map_err(memory::exhausted)?;
    while let Some(Reverse(Offer { line, vertex, to_minimiser })) = offers.pop() {
        let Lines { minimiser, maximiser } = &mut lines[vertex as usize];
        let settled = if to_minimiser { minimiser } else { maximiser };
        if settled.is_some() {
            continue;
        }
        *settled = Some(line);
        for &edge in incoming.of(vertex as usize) {
            let (from, _, weight) = edges[edge as usize];
            let mut line = Line { total: line.total + u128::from(weight), edge: Some(edge) };
            if to_minimiser {
                line = line.max(dearest[from]);
                (dearest[from], awaited[from]) = (line, awaited[from] - 1);
            }
            if !to_minimiser || awaited[from] == 0 {
                offers.push(Reverse(Offer {
                    line,
                    vertex: from as u32,
                    to_minimiser: !to_minimiser,
                }));
            }
        }
    }
    Ok(lines)
}
