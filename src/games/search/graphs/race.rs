//! A race on a graph: as in the [plain game](super::draws), but moving the token onto a
//! target wins at once.
//!
//! The target is then lost for the player to move, and the same backward search applies. Often that need
//! not be run again, because the plain game already gives the answer:
//!
//! - If the target is lost in the plain game too, nothing changes.
//! - Say that the start is won or lost in m moves. The winner can then keep play to vertices that are
//!   won or lost in fewer than m. So if the target is a draw, or is won in m moves or more, the token
//!   never comes to it, and the result stands.

use super::draws::{Graph, Verdict};
use crate::games::{memory, Error, Outcome};

/// The result of a race, for the player to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Finish {
    /// A forced win.
    Win {
        /// The vertex to move to.
        best: usize,
    },
    /// A forced loss.
    Lose,
    /// Neither player can force a win.
    Draw,
}

impl Finish {
    /// Who wins, or `None` for a draw.
    pub fn outcome(self) -> Option<Outcome> {
        match self {
            Finish::Win { .. } => Some(Outcome::Win),
            Finish::Lose => Some(Outcome::Lose),
            Finish::Draw => None,
        }
    }

    /// The vertex to move to, if there is a forced win.
    pub fn winning_move(self) -> Option<usize> {
        match self {
            Finish::Win { best } => Some(best),
            _ => None,
        }
    }
}

/// A graph on which many races are run. None of them allocates.
///
/// ```
/// use stone_games::games::search::graphs::race::{Finish, Race};
///
/// let mut race = Race::new(3, &[(0, 1), (1, 2), (2, 0)])?;
/// assert_eq!(race.finish(0, 1)?, Finish::Win { best: 1 });
/// assert_eq!(race.finish(0, 2)?, Finish::Lose);
/// # Ok::<(), stone_games::games::Error>(())
/// ```
#[derive(Debug)]
pub struct Race {
    graph: Graph,
    /// The verdicts of the plain game, which has no target.
    verdicts: Vec<Verdict>,
    /// For each vertex, how many of its edges are not yet known to lead to a won one. It is 0 or less
    /// once the vertex is settled.
    hopes: Vec<i32>,
    /// The vertices in the order in which they are settled.
    queue: Vec<Settled>,
    /// How many vertices have no edge out. They are lost in every race, and stay at the queue's front.
    stuck: usize,
}

#[derive(Clone, Copy, Debug)]
struct Settled {
    vertex: u32,
    lost: bool,
}

impl Race {
    /// The graph on the vertices `0..vertices` with the given (from, to) edges.
    ///
    /// # Errors
    /// If an edge names any other vertex, or the graph does not fit in memory.
    pub fn new(vertices: usize, edges: &[(usize, usize)]) -> Result<Race, Error> {
        let graph = Graph::new(vertices, edges)?;
        let verdicts = graph.verdicts(edges)?;
        let hopes = memory::filled(vertices, 0)?;
        let mut queue = memory::filled(vertices, Settled { vertex: 0, lost: true })?;
        let mut stuck = 0;
        for vertex in (0..vertices).filter(|&vertex| graph.exits[vertex] == 0) {
            queue[stuck].vertex = vertex as u32;
            stuck += 1;
        }
        Ok(Race { graph, verdicts, hopes, queue, stuck })
    }

    /// How the race from `start` to `target` ends. O(vertices + edges).
    ///
    /// # Errors
    /// If either is not a vertex.
    pub fn finish(&mut self, start: usize, target: usize) -> Result<Finish, Error> {
        if start.max(target) >= self.verdicts.len() {
            return Err(Error::impossible("that vertex does not exist"));
        }
        let unaffected = |moves: usize| match self.verdicts[target] {
            Verdict::Win { moves: of_target, .. } => moves <= of_target,
            _ => true,
        };
        Ok(match (self.verdicts[start], self.verdicts[target]) {
            _ if start == target => Finish::Lose,
            (Verdict::Win { moves, best }, _) if unaffected(moves) => Finish::Win { best },
            (Verdict::Lose { moves, .. }, _) if unaffected(moves) => Finish::Lose,
            (Verdict::Draw { .. }, Verdict::Lose { .. }) => Finish::Draw,
            _ => self.search(start, target),
        })
    }

    /// Searches backwards until `start` is settled. Both it and `target` have an edge.
    fn search(&mut self, start: usize, target: usize) -> Finish {
        let hopes = &mut self.hopes[..];
        let queue = &mut self.queue[..];
        hopes.copy_from_slice(&self.graph.exits);
        hopes[target] = 0;
        queue[self.stuck] = Settled { vertex: target as u32, lost: true };
        let mut next = 0;
        let mut end = self.stuck + 1;
        while next < end {
            let Settled { vertex, lost } = queue[next];
            next += 1;
            // This updates settled vertices too, which does no harm. A branch to skip them would take
            // 1.5 times as long on a graph with no cycle.
            for &from in self.graph.incoming.of(vertex as usize) {
                let before = hopes[from as usize];
                let after = if lost { 0 } else { before - 1 };
                hopes[from as usize] = after;
                if before > 0 && after == 0 {
                    queue[end] = Settled { vertex: from, lost: !lost };
                    end += 1;
                }
            }
            if hopes[start] <= 0 {
                return if lost { Finish::Win { best: vertex as usize } } else { Finish::Lose };
            }
        }
        Finish::Draw
    }
}
