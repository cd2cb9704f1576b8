//! Games on a graph, where play may go round in circles: a token moves along the edges, and
//! whoever cannot move loses.
//!
//! Solve it backwards. A vertex with no way out is lost. A vertex with an edge to a lost one
//! is won, and one whose edges all lead to won ones is lost. What this never reaches is a draw:
//! either player can keep the game going for ever. Vertices are settled in order of the moves
//! left to play, so a win is found by its quickest line and a loss by its slowest.

use crate::games::Error;
use std::collections::VecDeque;

/// The result of best play from a vertex, for the player to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Verdict {
    /// A forced win.
    Win {
        /// How many moves the game lasts, counting both players'.
        moves: usize,
        /// The vertex to move to for the quickest win.
        best: usize,
    },
    /// A forced loss.
    Lose {
        /// How many moves the game lasts, counting both players'.
        moves: usize,
        /// The vertex to move to for the longest defence, if there is a move.
        best: Option<usize>,
    },
    /// Neither player can force a win.
    Draw {
        /// A vertex to move to that keeps the draw.
        best: usize,
    },
}

/// The verdict for each of the vertices `0..vertices`, given the (from, to) edges. An edge
/// that names any other vertex is an error. O(vertices + edges).
///
/// ```
/// use stone_games::games::search::graph::{self, Verdict};
///
/// let verdicts = graph::solve(4, &[(0, 1), (1, 0), (1, 2), (2, 3)])?;
/// assert_eq!(verdicts[2], Verdict::Win { moves: 1, best: 3 });
/// assert_eq!(verdicts[1], Verdict::Draw { best: 0 });
/// # Ok::<(), stone_games::games::Error>(())
/// ```
pub fn solve(vertices: usize, edges: &[(usize, usize)]) -> Result<Vec<Verdict>, Error> {
    let mut incoming: Vec<Vec<usize>> = Vec::new();
    if incoming.try_reserve_exact(vertices).is_err() {
        return Err(Error::too_large("the graph does not fit in memory"));
    }
    incoming.resize(vertices, Vec::new());
    // How many edges from each vertex are not yet known to lead to a win.
    let mut hopes = vec![0usize; vertices];
    for &(from, to) in edges {
        if from.max(to) >= vertices {
            return Err(Error::impossible("an edge names a vertex that does not exist"));
        }
        incoming[to].push(from);
        hopes[from] += 1;
    }

    let stuck = Verdict::Lose { moves: 0, best: None };
    let mut verdicts: Vec<Option<Verdict>> =
        hopes.iter().map(|&ways| (ways == 0).then_some(stuck)).collect();
    let mut queue: VecDeque<(usize, usize)> =
        (0..vertices).filter(|&at| hopes[at] == 0).map(|at| (at, 0)).collect();
    while let Some((to, moves_after)) = queue.pop_front() {
        let moves = moves_after + 1;
        for &from in &incoming[to] {
            if verdicts[from].is_some() {
                continue;
            }
            hopes[from] -= 1;
            // The loser is the player to move when an even number of moves is left.
            verdicts[from] = match (moves_after % 2, hopes[from]) {
                (0, _) => Some(Verdict::Win { moves, best: to }),
                (_, 0) => Some(Verdict::Lose { moves, best: Some(to) }),
                _ => continue,
            };
            queue.push_back((from, moves));
        }
    }

    let is_draw = |verdict: Option<Verdict>| matches!(verdict, None | Some(Verdict::Draw { .. }));
    for &(from, to) in edges {
        if verdicts[from].is_none() && is_draw(verdicts[to]) {
            verdicts[from] = Some(Verdict::Draw { best: to });
        }
    }
    // An unsettled vertex still has a hope, which is an edge to another draw: none is left out.
    Ok(verdicts.into_iter().flatten().collect())
}
