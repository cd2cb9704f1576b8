//! Green Hackenbush on any graph: a move cuts an edge, and whatever no longer reaches the ground falls.
//!
//! To *fuse* vertices is to merge them into one. Each edge between them becomes a *loop*, an edge from
//! that vertex to itself. **Fusing the vertices of a cycle does not change the Grundy value.** That is
//! the *fusion principle*. Its proof needs pages: see Davorin Stajsic's thesis *Combinatorial Game
//! Theory* (2010), which solves the game. Here is only how it is used.
//!
//! Treat all the ground as one vertex, and fuse every cycle. The edges that lay on no cycle, the
//! *bridges*, then form a tree. A loop allows one cut, so it is worth 1. As in any tree, a vertex is
//! worth an XOR: of 1 for each of its loops, and of g + 1 for each bridge up to a vertex
//! that is worth g.
//!
//! A triangle on the ground becomes three loops, and is worth 1 XOR 1 XOR 1 = 1.

use crate::games::search::graphs::adjacency::{self, Adjacency};
use crate::games::{memory, Error, Outcome};

const UNSEEN: u32 = u32::MAX;

/// A vertex on the path of a depth-first search.
struct Visit<'a> {
    untried: std::slice::Iter<'a, u32>,
    /// The vertex that the search came from. It is cleared once the edge back to it has been skipped,
    /// because a second edge between the two closes a cycle.
    parent: Option<u32>,
    vertex: u32,
    /// The XOR of the loops and bridges that have been found from here so far.
    value: u32,
    /// The least depth that an edge leads back to, from this vertex or from one found through it.
    reach: u32,
}

/// The Grundy value of the graph on the vertices `0..vertices`, of which `grounded` touch the
/// ground. Edges may repeat or be loops, and those that do not reach the ground have fallen.
/// O(vertices + edges).
///
/// # Errors
/// If any other vertex is named, or the graph does not fit in memory.
///
/// # Examples
/// ```
/// use stone_games::games::sg::hackenbush::fusion;
///
/// // A triangle fuses into three loops.
/// assert_eq!(fusion::grundy(3, &[(0, 1), (1, 2), (2, 0)], &[0]), Ok(1));
/// ```
pub fn grundy(vertices: usize, edges: &[(usize, usize)], grounded: &[usize]) -> Result<u64, Error> {
    adjacency::check(vertices, edges.iter().copied())?;
    adjacency::check(vertices, grounded.iter().map(|&vertex| (vertex, vertex)))?;
    let ground = vertices as u32;
    let mut fused = memory::collect(0..ground)?;
    for &vertex in grounded {
        fused[vertex] = ground;
    }
    // List each edge at both its ends, but a loop only once.
    let forwards = edges.iter().map(|&(a, b)| (fused[a], fused[b]));
    let backwards = forwards.clone().filter(|(a, b)| a != b).map(|(a, b)| (b, a));
    let arcs = forwards.chain(backwards);
    let neighbours = Adjacency::new(vertices + 1, arcs.map(|(a, b)| (a as usize, b)))?;

    let visit = |parent: Option<u32>, vertex: u32, reach: u32| Visit {
        untried: neighbours.of(vertex as usize).iter(),
        parent,
        vertex,
        value: 0,
        reach,
    };
    let mut depths: Vec<u32> = memory::filled(vertices + 1, UNSEEN)?;
    let mut here = visit(None, ground, 0);
    let mut path = Vec::new();
    loop {
        let depth = path.len() as u32;
        depths[here.vertex as usize] = depth;
        if let Some(&other) = here.untried.next() {
            if here.parent == Some(other) {
                here.parent = None;
            } else if depths[other as usize] <= depth {
                // The edge closes a cycle, and becomes a loop.
                here.value ^= 1;
                here.reach = here.reach.min(depths[other as usize]);
            } else if depths[other as usize] == UNSEEN {
                let child = visit(Some(here.vertex), other, depth + 1);
                memory::reserve(&mut path, 1)?;
                path.push(std::mem::replace(&mut here, child));
            }
        } else if let Some(mut parent) = path.pop() {
            // If no edge leads back past this vertex, the edge from its parent is a bridge. Otherwise
            // that edge is on a cycle: the two vertices fuse, and it becomes a loop.
            let is_bridge = here.reach == depth;
            parent.value ^= if is_bridge { here.value + 1 } else { here.value ^ 1 };
            parent.reach = parent.reach.min(here.reach);
            here = parent;
        } else {
            return Ok(here.value.into());
        }
    }
}

/// Who wins.
///
/// # Errors
/// As for [`grundy`].
pub fn outcome(
    vertices: usize,
    edges: &[(usize, usize)],
    grounded: &[usize],
) -> Result<Outcome, Error> {
    Ok(Outcome::lose_if(grundy(vertices, edges, grounded)? == 0))
}

/// The index of an edge whose cut wins, or `None` if the position is lost. Fusion keeps values
/// but not moves, so this tries each edge: O(edges · (vertices + edges)).
///
/// # Errors
/// As for [`grundy`].
pub fn winning_move(
    vertices: usize,
    edges: &[(usize, usize)],
    grounded: &[usize],
) -> Result<Option<usize>, Error> {
    if grundy(vertices, edges, grounded)? != 0 {
        for cut in 0..edges.len() {
            let rest = [&edges[..cut], &edges[cut + 1..]].concat();
            if grundy(vertices, &rest, grounded)? == 0 {
                return Ok(Some(cut));
            }
        }
    }
    Ok(None)
}
