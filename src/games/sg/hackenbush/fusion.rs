//! Green Hackenbush on any graph: a move cuts an edge, and what loses touch with the ground falls.
//!
//! The *fusion principle* says that the vertices of a cycle may be fused into one, with no change
//! of Grundy value (Berlekamp, Conway and Guy, *Winning Ways*, chapter 7, where a smallest
//! counterexample is ruled out). The cycle's edges become loops, and a loop is a Nim heap of 1.
//! All the ground is one vertex too. What is left is a tree of bridges, in which a vertex is worth
//! the XOR of its loops and of its children's values, each plus 1 for the bridge.

use crate::games::search::adjacency::{self, Adjacency};
use crate::games::{memory, Error, Outcome};

/// A vertex on the path of a depth-first search.
struct Visit<'a> {
    untried: std::slice::Iter<'a, u32>,
    vertex: usize,
    value: u64,
    /// The least depth to which an edge leads back, from here or from below.
    reach: usize,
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
    let ground = vertices;
    let mut fused = memory::collect(0..vertices)?;
    grounded.iter().for_each(|&vertex| fused[vertex] = ground);
    let ends = |edge: usize| [fused[edges[edge].0], fused[edges[edge].1]];
    let touching = (0..edges.len()).flat_map(|edge| ends(edge).map(|end| (end, edge as u32)));
    let touching = Adjacency::new(vertices + 1, touching)?;

    let visit = |vertex: usize, reach: usize| Visit {
        untried: touching.of(vertex).iter(),
        vertex,
        value: 0,
        reach,
    };
    let mut depths: Vec<Option<u32>> = memory::filled(vertices + 1, None)?;
    let mut used = memory::filled(edges.len(), false)?;
    let (mut here, mut path) = (visit(ground, 0), Vec::new());
    loop {
        depths[here.vertex] = Some(path.len() as u32);
        if let Some(&edge) = here.untried.find(|&&edge| !used[edge as usize]) {
            used[edge as usize] = true;
            let [a, b] = ends(edge as usize);
            let other = if a == here.vertex { b } else { a };
            if let Some(depth) = depths[other] {
                // The edge closes a cycle, and becomes a loop.
                here.value ^= 1;
                here.reach = here.reach.min(depth as usize);
            } else {
                memory::reserve(&mut path, 1)?;
                path.push(here);
                here = visit(other, path.len());
            }
        } else if let Some(mut parent) = path.pop() {
            let is_bridge = here.reach > path.len();
            parent.value ^= if is_bridge { here.value + 1 } else { here.value ^ 1 };
            parent.reach = parent.reach.min(here.reach);
            here = parent;
        } else {
            return Ok(here.value);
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
pub fn winning_cut(
    vertices: usize,
    edges: &[(usize, usize)],
    grounded: &[usize],
) -> Result<Option<usize>, Error> {
    if grundy(vertices, edges, grounded)? != 0 {
        for cut in 0..edges.len() {
            if grundy(vertices, &[&edges[..cut], &edges[cut + 1..]].concat(), grounded)? == 0 {
                return Ok(Some(cut));
            }
        }
    }
    Ok(None)
}
