//! A token moves along weighted edges until it is stuck. One player, the *minimiser*, wants play to end,
//! at the least total weight. The other, the *maximiser*, wants it to go on for ever, or else to end at
//! the greatest total.
//!
//! A position is a vertex and who is to move. Its *total* is the weight still to come under best play.
//! Solve it backwards, from the least total up, as Dijkstra's algorithm does. A position with no move
//! has the total 0. Once a position's total t is final, each edge of weight w into its vertex *offers*
//! t + w to the other player, at the vertex where that edge starts.
//!
//! - The minimiser takes the least offer. That is final once all smaller totals have been handled,
//!   because no weight is negative.
//! - The maximiser takes the greatest offer. That is final only once every edge has made its offer.
//!
//! If a position never gets a total, play from it never ends. The minimiser there has only moves to
//! other such positions, and the maximiser has at least one.
//!
//! # An example
//!
//! The vertex 0 has a loop of weight 1, and an edge of weight 5 to the vertex 1, which has no move. That
//! edge offers 5 to both players. The minimiser takes it. The loop then offers 5 + 1 to the maximiser,
//! who now has both offers, and takes 6.

use super::adjacency::{self, Adjacency};
use crate::games::{memory, Error};
use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// A line of best play that comes to an end.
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

/// An edge, as it is listed at the vertex where it ends.
#[derive(Clone, Copy, Default)]
struct Arrival {
    from: u32,
    edge: u32,
    weight: u64,
}

/// A total that `mover` can get from `vertex`. Offers are ordered by their totals first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Offer {
    total: u128,
    vertex: usize,
    mover: Mover,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Mover {
    Maximiser,
    Minimiser,
}

/// Best play from each of the vertices `0..vertices`, given the (from, to, weight) edges.
/// O(vertices + edges · log edges).
///
/// # Errors
/// If an edge names any other vertex, or the graph does not fit in memory.
///
/// # Examples
/// ```
/// let lines = stone_games::games::search::graphs::weighted::solve(2, &[(0, 0, 1), (0, 1, 5)])?;
/// assert_eq!(lines[0].minimiser.map(|line| line.total), Some(5));
/// assert_eq!(lines[0].maximiser.map(|line| line.total), Some(6));
/// # Ok::<(), stone_games::games::Error>(())
/// ```
pub fn solve(vertices: usize, edges: &[(usize, usize, u64)]) -> Result<Vec<Lines>, Error> {
    adjacency::check(vertices, edges.iter().map(|&(from, to, _)| (from, to)))?;
    let arrivals = edges.iter().enumerate().map(|(edge, &(from, to, weight))| {
        (to, Arrival { from: from as u32, edge: edge as u32, weight })
    });
    let incoming = Adjacency::new(vertices, arrivals)?;
    // The best offers so far.
    let mut lines = memory::filled(vertices, Lines::default())?;
    // How many edges from each vertex have yet to make their offer to the maximiser.
    let mut awaited: Vec<u32> = memory::filled(vertices, 0)?;
    for &(from, _, _) in edges {
        awaited[from] += 1;
    }

    let mut offers = BinaryHeap::new();
    offers.try_reserve(2 * vertices + edges.len()).map_err(memory::exhausted)?;
    for vertex in (0..vertices).filter(|&vertex| awaited[vertex] == 0) {
        let stuck = Some(Line { total: 0, edge: None });
        lines[vertex] = Lines { minimiser: stuck, maximiser: stuck };
        for mover in [Mover::Minimiser, Mover::Maximiser] {
            offers.push(Reverse(Offer { total: 0, vertex, mover }));
        }
    }
    while let Some(Reverse(Offer { total, vertex, mover })) = offers.pop() {
        // Skip an offer to the minimiser if a smaller one has come since.
        let is_outbid = lines[vertex].minimiser.is_some_and(|best| best.total < total);
        if mover == Mover::Minimiser && is_outbid {
            continue;
        }
        for &Arrival { from, edge, weight } in incoming.of(vertex) {
            let vertex = from as usize;
            let line = Line { total: total + u128::from(weight), edge: Some(edge) };
            let Lines { minimiser, maximiser } = &mut lines[vertex];
            if mover == Mover::Minimiser {
                // The minimiser moves after this edge, so it makes its offer to the maximiser.
                let greatest = maximiser.map_or(line, |other| other.max(line));
                *maximiser = Some(greatest);
                awaited[vertex] -= 1;
                if awaited[vertex] == 0 {
                    let total = greatest.total;
                    offers.push(Reverse(Offer { total, vertex, mover: Mover::Maximiser }));
                }
            } else if minimiser.map_or(true, |best| line.total < best.total) {
                *minimiser = Some(line);
                offers.push(Reverse(Offer { total: line.total, vertex, mover: Mover::Minimiser }));
            }
        }
    }
    // An edge that has made no offer lets the maximiser play for ever.
    for vertex in (0..vertices).filter(|&vertex| awaited[vertex] > 0) {
        lines[vertex].maximiser = None;
    }
    Ok(lines)
}
