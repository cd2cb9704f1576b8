//! Play that can go round in a circle. The positions within reach become a graph, which is solved
//! backwards. A move to a position that an earlier question has solved goes to a fixed vertex.

use super::memo::{Bounds, Stack, Store, OPEN, UNKNOWN};
use super::moves::{Moves, Question, Step, Tally, LOST};
use super::{failure::Failure, hashed::within_limit, solver::Solver};
use crate::games::search::graphs::draws;
use crate::games::Outcome;
use std::fmt::Debug;

/// Vertex 0 has no move, vertex 1 moves to it, and vertex 2 to itself.
const FIXED: [Option<Outcome>; 3] = [Some(Outcome::Lose), Some(Outcome::Win), None];
/// A position's code is its vertex plus this.
const FIRST: u32 = OPEN as u32 + 1;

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
        for left in self.vertices.1.drain(..).flatten() {
            self.vertices.0.set(&left, UNKNOWN.into());
        }
        if self.vertices.0.get(&position) == UNKNOWN.into() {
            let edges = self.explore(&position)?;
            let (store, positions) = &mut self.vertices;
            let verdicts = draws::solve(positions.len(), &edges);
            let verdicts = verdicts.map_err(|cause| Failure::at(cause, &position))?;
            for (solved, verdict) in positions.drain(..).zip(verdicts) {
                let fixed =
                    FIXED.iter().take_while(|&&outcome| outcome != verdict.outcome()).count();
                solved.iter().for_each(|solved| store.set(solved, FIRST + fixed as u32));
            }
        }
        Ok(FIXED[(self.vertices.0.get(&position) - FIRST) as usize])
    }

    /// Numbers the new positions within reach of `start`, and returns their moves.
    fn explore(&mut self, start: &P) -> Result<Vec<(usize, usize)>, Failure> {
        let (mut edges, mut steps) = (vec![(1, 0), (2, 2)], Vec::new());
        self.vertices.1.resize(FIXED.len(), None);
        let mut from = self.vertex(start)?;
        while let Some(known) = self.vertices.1.get(from).cloned() {
            if let Some(position) = known {
                let here = |cause| Failure::at(cause, &position);
                let (list, room) = (Question::List(&mut steps), &mut Stack::new(self.bounds.1));
                let end = Tally::default().run(&mut self.report, position.clone(), list, room);
                if let Some(end) = end.map_err(here)? {
                    steps.clear();
                    edges.push((from, usize::from(end.code().map_err(here)? == LOST)));
                }
                within_limit(edges.len() + steps.len(), self.bounds.1).map_err(here)?;
                for step in steps.drain(..) {
                    let to = self.vertex(step.target().map_err(here)?);
                    let mut to = to.map_err(|failure| failure.reached_from(&position))?;
                    if let Step::GoAgain(_) = step {
                        // Keeping the turn is like giving the opponent one forced move.
                        edges.push((self.vertices.1.len(), to));
                        to = self.vertices.1.len();
                        self.vertices.1.push(None);
                    }
                    edges.push((from, to));
                }
            }
            from += 1;
        }
        Ok(edges)
    }

    /// The vertex of `position`, which is added if it is new.
    fn vertex(&mut self, position: &P) -> Result<usize, Failure> {
        let (store, positions) = &mut self.vertices;
        let mut code = store.open(position, self.bounds.1)?;
        if code == UNKNOWN.into() {
            code = FIRST + positions.len() as u32;
            store.set(position, code);
            positions.push(Some(position.clone()));
        }
        Ok((code - FIRST) as usize)
    }
}
