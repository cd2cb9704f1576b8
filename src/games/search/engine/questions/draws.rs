//! Who wins if play can go round in a circle? The positions within reach become a graph, which is
//! solved backwards. A move to a position that is solved already goes to one of three fixed vertices,
//! which stand for lost, won and drawn.

use super::super::store::{Entry, Store};
use super::super::{failure::Failure, memo::Bounds, moves::Moves, solver::Solver};
use super::Turn;
use crate::games::search::graphs::draws;
use crate::games::Outcome;
use std::fmt::Debug;

/// The outcomes of the fixed vertices. Vertex 0 has no move, 1 moves to 0, and 2 to itself.
const FIXED: [Option<Outcome>; 3] = [Some(Outcome::Lose), Some(Outcome::Win), None];
const FIXED_EDGES: [(usize, usize); 2] = [(1, 0), (2, 2)];

fn fixed_vertex(outcome: Option<Outcome>) -> u32 {
    FIXED.iter().take_while(|&&fixed| fixed != outcome).count() as u32
}

impl<P: Clone + Debug, F: FnMut(P, &mut Moves<'_, P, B>), B: Bounds<P>> Solver<P, F, B> {
    /// Who wins in normal play that may go on for ever, or `None` for such a draw. No move may split.
    ///
    /// # Cost
    /// While it works, it takes about 55 bytes for each new position, and 20 for each move. No later
    /// question looks at them again.
    ///
    /// ```
    /// use stone_games::games::{search::rules, Outcome};
    ///
    /// let exits = [vec![1], vec![0, 2], vec![3], vec![]];
    /// let mut game = rules(|room: usize, to| exits[room].iter().for_each(|&next| to.go(next)));
    /// assert_eq!(game.outcome_or_draw(0), Ok(None));
    /// assert_eq!(game.outcome_or_draw(2), Ok(Some(Outcome::Win)));
    /// ```
    pub fn outcome_or_draw(&mut self, position: P) -> Result<Option<Outcome>, Failure> {
        // An error or a panic may have left a graph unsolved.
        for unsolved in self.positions.drain(..).flatten() {
            self.vertices.set(&unsolved, Entry::Unknown);
        }
        if let Entry::Solved(vertex) = self.vertices.get(&position) {
            return Ok(FIXED[vertex as usize]);
        }
        self.positions.resize(FIXED.len(), None);
        let start = self.vertex(&position)?;
        let edges = self.explore(start)?;
        let verdicts = draws::solve(self.positions.len(), &edges);
        let verdicts = verdicts.map_err(|cause| Failure::at(cause, &position))?;
        for (solved, verdict) in self.positions.drain(..).zip(&verdicts) {
            if let Some(solved) = solved {
                self.vertices.set(&solved, Entry::Solved(fixed_vertex(verdict.outcome())));
            }
        }
        Ok(verdicts[start].outcome())
    }

    /// Numbers the new positions within reach of the vertex `start`, and returns all edges.
    fn explore(&mut self, start: usize) -> Result<Vec<(usize, usize)>, Failure> {
        let mut edges = FIXED_EDGES.to_vec();
        // The list of positions grows while this goes through it.
        for from in start.. {
            let Some(entry) = self.positions.get(from).cloned() else { break };
            let Some(position) = entry else { continue };
            // A new move is held twice for now, in the list and as an edge.
            let room = self.limit.saturating_sub(edges.len()) / 2;
            let list = self.first_moves(&position, room);
            if list.is_cut {
                return Err(Failure::past_the_limit(&position));
            }
            if let Some(end) = list.end {
                // Its one edge goes to a fixed vertex with the other outcome.
                let outcome = end.outcome().map_err(|cause| Failure::at(cause, &position))?;
                let other = Outcome::lose_if(outcome.is_win());
                edges.push((from, fixed_vertex(Some(other)) as usize));
            }
            for step in list.steps {
                let to = self.vertex(step.target(&position)?);
                let to = to.map_err(|failure| failure.reached_from(Some(&position)))?;
                if step.turn() == Turn::Stays {
                    // To keep the turn is to give the opponent one forced move, from a new vertex.
                    let forced = self.positions.len();
                    self.positions.push(None);
                    edges.extend([(from, forced), (forced, to)]);
                } else {
                    edges.push((from, to));
                }
            }
        }
        Ok(edges)
    }

    /// The vertex of `position`, which is added if it is new.
    fn vertex(&mut self, position: &P) -> Result<usize, Failure> {
        if let Entry::Solved(vertex) = self.vertices.get(position) {
            return Ok(vertex as usize);
        }
        let vertex = self.positions.len();
        self.vertices.open(position, self.limit)?;
        self.vertices.set(position, Entry::Solved(vertex as u32));
        self.positions.push(Some(position.clone()));
        Ok(vertex)
    }
}
