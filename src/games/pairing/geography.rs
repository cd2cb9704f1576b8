//! Vertex geography: a token moves along the edges of a graph, and may visit no vertex twice. Here the
//! graph is *bipartite*: it has a left and a right side, and every edge joins the two.
//!
//! A *matching* is a set of edges of which no two share a vertex. It *covers* the ends of those edges,
//! and makes the two ends of each *partners*. It is *maximum* if no matching has more edges. **The mover
//! wins exactly when every maximum matching covers the start.**
//!
//! 1. Say that they all do. Fix one, and always move the token to its vertex's partner. Partners are
//!    then visited one right after the other, so that partner is never a vertex that was visited before.
//! 2. The opponent can never reach a vertex with no partner. If that happened, the edges played would be
//!    in turn inside and outside the matching, equally many of each. *Swap* them: drop those inside, and
//!    add those outside. That would give a maximum matching that does not cover the start.
//! 3. Now say that some maximum matching does not cover the start. Then the opponent always moves to the
//!    partner in that one. If we reached a vertex with no partner, the first and the last edge played
//!    would both be outside the matching. Swapping would give a larger matching, which cannot be.
//!
//! # An example
//!
//! The path a – b – c has two maximum matchings: the edge a – b, and the edge b – c. Both cover b, so
//! the start b is won. The second does not cover a, so the start a is lost: play goes to b,
//! and ends at c.

use crate::games::search::graphs::adjacency::{self, Adjacency};
use crate::games::{memory, Error, Outcome};

/// A left vertex that the search has reached, and the vertex with no partner at which its path starts.
#[derive(Clone, Copy)]
struct Reached {
    a: usize,
    root: usize,
}

/// For each start among the vertices `0..left` of one side, the vertex among `0..right` of the other
/// to move to, or `None` if the start is lost. Edges are (left, right), and may repeat.
/// O(left · edges) at worst, and far less as a rule.
///
/// # Errors
/// If an edge names any other vertex, or the graph does not fit in memory.
///
/// # Examples
/// ```
/// use stone_games::games::pairing::geography;
///
/// let moves = geography::winning_moves(3, 2, &[(0, 0), (1, 1), (2, 1)]);
/// assert_eq!(moves, Ok(vec![Some(0), None, None]));
/// ```
pub fn winning_moves(
    left: usize,
    right: usize,
    edges: &[(usize, usize)],
) -> Result<Vec<Option<usize>>, Error> {
    adjacency::check(left, edges.iter().map(|&(a, _)| (a, a)))?;
    adjacency::check(right, edges.iter().map(|&(_, b)| (b, b)))?;
    let neighbours = Adjacency::new(left, edges.iter().copied())?;
    // The matching so far. Each left vertex a may have a partner, and each right vertex b an owner.
    let mut partner: Vec<Option<usize>> = memory::filled(left, None)?;
    let mut owner: Vec<Option<usize>> = memory::filled(right, None)?;
    loop {
        // Search breadth first from all left vertices that have no partner. A path goes to the right
        // by any edge, and back to the left by an edge of the matching.
        let roots = (0..left).filter(|&a| partner[a].is_none());
        let mut reached = memory::collect(roots.map(|a| Reached { a, root: a }))?;
        let mut came_from: Vec<Option<usize>> = memory::filled(right, None)?;
        let mut next = 0;
        let mut grew = false;
        while let Some(&Reached { a, root }) = reached.get(next) {
            next += 1;
            for &b in neighbours.of(a) {
                if partner[root].is_some() || came_from[b].is_some() {
                    continue;
                }
                came_from[b] = Some(a);
                if let Some(a) = owner[b] {
                    reached.push(Reached { a, root });
                    continue;
                }
                // Neither end of the path has a partner, so swapping its edges makes the matching
                // larger. Walk back to the root, and pair each b with the a that it was reached from.
                let mut end = Some(b);
                while let Some(b) = end {
                    let a = came_from[b].expect("b is on the path");
                    owner[b] = Some(a);
                    end = partner[a].replace(b);
                }
                grew = true;
            }
        }
        if !grew {
            // The matching is maximum. Swapping the path to a reached vertex gives another that does not
            // cover it, so it is lost. Every other left vertex wins by moving to its partner.
            for Reached { a, .. } in reached {
                partner[a] = None;
            }
            return Ok(partner);
        }
    }
}

/// The vertex to move to from the left vertex `start`, or `None` if that is lost.
///
/// # Errors
/// As for [`winning_moves`], or if `start` is no such vertex.
pub fn winning_move(
    left: usize,
    right: usize,
    edges: &[(usize, usize)],
    start: usize,
) -> Result<Option<usize>, Error> {
    let moves = winning_moves(left, right, edges)?;
    moves.get(start).copied().ok_or(Error::impossible("that vertex does not exist"))
}

/// Who wins from the left vertex `start`.
///
/// # Errors
/// As for [`winning_move`].
pub fn outcome(
    left: usize,
    right: usize,
    edges: &[(usize, usize)],
    start: usize,
) -> Result<Outcome, Error> {
    Ok(Outcome::win_if(winning_move(left, right, edges, start)?.is_some()))
}
