//! Games on a graph, where play may go round in circles: a token moves along the edges, and
//! whoever cannot move loses.
//!
//! Solve it backwards from the end, which is called *retrograde analysis*. To *settle* a vertex is to
//! find out that it is won or lost.
//!
//! 1. A vertex with no edge out is lost.
//! 2. A vertex with an edge to a lost one is won.
//! 3. A vertex whose edges all lead to won ones is lost.
//!
//! **A vertex that these rules never settle is a draw.** It has no edge to a lost vertex, so the mover
//! cannot force a win. But it has an edge to another unsettled vertex, so the mover need not lose.
//!
//! A queue settles the vertices in order of how many moves are left to play. So rule 2 finds the
//! quickest win, and rule 3, which waits for the last edge, finds the slowest loss.
//!
//! # An example
//!
//! Take the edges 0 → 1, 1 → 0, 1 → 2 and 2 → 3. The vertex 3 is lost, so 2 is won. Nothing more can be
//! settled. The player at 1 would lose by moving to 2, and goes to 0 instead. So 0 and 1 are draws.

use super::adjacency::{self, Adjacency};
use crate::games::{memory, Error, Outcome};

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

impl Verdict {
    /// Who wins, or `None` for a draw.
    pub fn outcome(self) -> Option<Outcome> {
        match self {
            Verdict::Win { .. } => Some(Outcome::Win),
            Verdict::Lose { .. } => Some(Outcome::Lose),
            Verdict::Draw { .. } => None,
        }
    }

    /// The vertex to move to, if there is a forced win.
    pub fn winning_move(self) -> Option<usize> {
        match self {
            Verdict::Win { best, .. } => Some(best),
            _ => None,
        }
    }
}

/// The verdict for each of the vertices `0..vertices`, given the (from, to) edges.
/// O(vertices + edges). For many questions on one graph, see [`race`](super::race).
///
/// # Errors
/// If an edge names any other vertex, or the graph does not fit in memory.
///
/// # Examples
/// ```
/// use stone_games::games::search::graphs::draws::{self, Verdict};
///
/// let verdicts = draws::solve(4, &[(0, 1), (1, 0), (1, 2), (2, 3)])?;
/// assert_eq!(verdicts[2], Verdict::Win { moves: 1, best: 3 });
/// assert_eq!(verdicts[1], Verdict::Draw { best: 0 });
/// # Ok::<(), stone_games::games::Error>(())
/// ```
pub fn solve(vertices: usize, edges: &[(usize, usize)]) -> Result<Vec<Verdict>, Error> {
    Graph::new(vertices, edges)?.verdicts(edges)
}

/// A graph, as the backward search needs it.
#[derive(Debug)]
pub(super) struct Graph {
    /// For each vertex, the vertices that have an edge to it.
    pub(super) incoming: Adjacency<u32>,
    /// How many edges leave each vertex.
    pub(super) exits: Vec<i32>,
}

impl Graph {
    pub(super) fn new(vertices: usize, edges: &[(usize, usize)]) -> Result<Graph, Error> {
        adjacency::check(vertices, edges.iter().copied())?;
        let incoming = Adjacency::new(vertices, edges.iter().map(|&(from, to)| (to, from as u32)))?;
        let mut exits = memory::filled(vertices, 0)?;
        for &(from, _) in edges {
            exits[from] += 1;
        }
        Ok(Graph { incoming, exits })
    }

    pub(super) fn verdicts(&self, edges: &[(usize, usize)]) -> Result<Vec<Verdict>, Error> {
        let vertices = self.exits.len();
        // A *hope* is an edge that is not yet known to lead to a won vertex. This counts them for each
        // vertex, and is 0 once the vertex is settled.
        let mut hopes = memory::collect(self.exits.iter().copied())?;
        let mut verdicts = memory::filled(vertices, Verdict::Lose { moves: 0, best: None })?;
        let stuck = (0..vertices as u32).filter(|&at| hopes[at as usize] == 0);
        let mut settled = memory::collect(stuck)?;
        let mut next = 0;
        while let Some(to) = settled.get(next).map(|&to| to as usize) {
            next += 1;
            for from in self.incoming.of(to).iter().map(|&from| from as usize) {
                if hopes[from] == 0 {
                    continue;
                }
                verdicts[from] = match verdicts[to] {
                    Verdict::Lose { moves, .. } => Verdict::Win { moves: moves + 1, best: to },
                    // That was the last hope.
                    Verdict::Win { moves, .. } if hopes[from] == 1 => {
                        Verdict::Lose { moves: moves + 1, best: Some(to) }
                    }
                    _ => {
                        hopes[from] -= 1;
                        continue;
                    }
                };
                hopes[from] = 0;
                memory::reserve(&mut settled, 1)?;
                settled.push(from as u32);
            }
        }
        // An unsettled vertex keeps the draw by an edge to another. Going backwards picks the first.
        for &(from, to) in edges.iter().rev() {
            if hopes[from] > 0 && hopes[to] > 0 {
                verdicts[from] = Verdict::Draw { best: to };
            }
        }
        Ok(verdicts)
    }
}
