//! A game's own rules, written once, and the values that a search of them can find.

use super::failure::Failure;
use super::hashed::Unbounded;
use super::memo::{Bounds, Memo, LIMIT};
use super::moves::{self, End, Moves, Question, Tally, HEAP, LOST, POINTS, SPLITS, WON};
use crate::games::{Error, Outcome};
use std::fmt::Debug;
use std::hash::Hash;

/// The game in which `report` is handed a position, and reports its [`Moves`].
///
/// A position is anything that can be hashed, and printed in an error. `report` may be called more
/// than once for a position, and must then report the same.
///
/// ```
/// use stone_games::games::search::{rules, Step};
/// use stone_games::games::Outcome;
///
/// // Lasker's Nim: take from a heap, or split it.
/// let mut game = rules(|heap: u32, to| {
///     for left in 0..heap {
///         to.go(left);
///     }
///     for part in 1..heap {
///         to.split([part, heap - part]);
///     }
/// });
/// assert_eq!(game.grundy(3)?, 4);
/// assert_eq!(game.winning_move(3)?, Some(Step::Go(0)));
/// assert_eq!(game.outcome_of_sum(&[1, 2, 4])?, Outcome::Lose);
/// # Ok::<(), stone_games::games::search::Failure>(())
/// ```
pub fn rules<P, F>(report: F) -> Solver<P, F>
where
    P: Clone + Debug + Eq + Hash,
    F: FnMut(P, &mut Moves<'_, P>),
{
    Solver::new(Unbounded, report)
}

/// A game with your own [`rules`], and all that has been worked out of it so far.
///
/// # Cost and errors
/// A question takes time in proportion to the moves within reach, and memory in proportion to the
/// positions. It fails, and names the position, if a move goes out of bounds, the search reaches
/// its [limit](Self::set_limit), or the rules cannot answer that question. Only
/// [`outcome_or_draw`](Self::outcome_or_draw) allows play to go round in a circle.
pub struct Solver<P, F, B: Bounds<P> = Unbounded> {
    pub(super) report: F,
    /// With the limit on the positions in a hash map.
    pub(super) bounds: (B, usize),
    outcomes: Memo<P, B, u8>,
    misere_outcomes: Memo<P, B, u8>,
    worths: Memo<P, B, u32>,
    leads: Memo<P, B, u64>,
    pub(super) vertices: (B::Store<u32>, Vec<Option<P>>),
    pub(super) folds: [Memo<P, B, u32>; 2],
}

impl<P: Clone + Debug, F: FnMut(P, &mut Moves<'_, P, B>), B: Bounds<P>> Solver<P, F, B> {
    pub(super) fn new(bounds: B, report: F) -> Self {
        Solver {
            report,
            outcomes: Memo::new(&bounds),
            misere_outcomes: Memo::new(&bounds),
            worths: Memo::new(&bounds),
            leads: Memo::new(&bounds),
            vertices: (bounds.store(), Vec::new()),
            folds: [Memo::new(&bounds), Memo::new(&bounds)],
            bounds: (bounds, LIMIT),
        }
    }

    /// Lets a hashed search hold this many `positions`, and a list or a search for draws as many
    /// moves. The limit is there to stop rules that never end. At first it is 5·10⁷, which takes up
    /// to 3 GB if a position is a `u64`.
    pub fn set_limit(&mut self, positions: usize) {
        self.bounds.1 = positions;
    }

    /// Who wins if whoever cannot move loses. The search stops at a position's first winning move,
    /// so report the likeliest first.
    pub fn outcome(&mut self, position: P) -> Result<Outcome, Failure> {
        let code = self.outcomes.solve(&self.bounds, &position, |at, store, stack| {
            let mut tally = Tally::default();
            let end = tally.run(&mut self.report, at, Question::Normal(store), stack)?;
            end.map_or(Ok(tally.verdict.unwrap_or(LOST)), End::code)
        });
        match code? {
            SPLITS => self.outcome_of_sum(&[position]),
            code => Ok(Outcome::win_if(code == WON)),
        }
    }

    /// Who wins if whoever cannot move wins. No move may split: the parts of a misère sum cannot be
    /// solved one by one.
    pub fn misere_outcome(&mut self, position: P) -> Result<Outcome, Failure> {
        let code = self.misere_outcomes.solve(&self.bounds, &position, |at, store, stack| {
            let mut tally = Tally::default();
            let end = tally.run(&mut self.report, at, Question::Misere(store), stack)?;
            let code = tally.verdict.unwrap_or(if tally.has_moves { LOST } else { WON });
            end.map_or(Ok(code), End::code)
        });
        Ok(Outcome::win_if(code? == WON))
    }

    /// The Grundy value. A position has none if the game is over there, or is won in one move by
    /// [`lose`](Moves::lose), since no Nim heap overrules the other parts of a sum.
    pub fn grundy(&mut self, position: P) -> Result<u64, Failure> {
        let none = Error::impossible("a position that `win` or `lose` decides has no Grundy value");
        let value = self.worth(&position)?.checked_sub(HEAP);
        value.map(u64::from).ok_or_else(|| Failure::at(none, &position))
    }

    /// The mover's points less the opponent's, under best play. No move may split.
    pub fn lead(&mut self, position: P) -> Result<i64, Failure> {
        let code = self.leads.solve(&self.bounds, &position, |at, store, stack| {
            let mut tally = Tally::default();
            let end = tally.run(&mut self.report, at, Question::Lead(store), stack)?;
            let lead = match end {
                Some(End::Payoff(points)) => points,
                Some(_) => {
                    return Err(Error::impossible("a lead needs `payoff`, not `win` or `lose`"))
                }
                None => tally.lead.unwrap_or(0),
            };
            let fits = lead.unsigned_abs() < i64::MAX as u64;
            fits.then(|| lead.abs_diff(i64::MIN))
                .ok_or(Error::too_large("a lead does not fit in i64"))
        });
        code.map(moves::unpack)
    }

    /// Who wins when each move is made in any one of `parts`, in normal play.
    pub fn outcome_of_sum(&mut self, parts: &[P]) -> Result<Outcome, Failure> {
        Ok(Outcome::lose_if(is_lost(self.worth_of_sum(parts)?)))
    }

    pub(super) fn worth_of_sum(&mut self, parts: &[P]) -> Result<u32, Failure> {
        parts.iter().try_fold(HEAP, |sum, part| Ok(moves::beside(sum, self.worth(part)?)))
    }

    /// A Grundy value with the bit `HEAP`, or else `WON` or `LOST`.
    pub(super) fn worth(&mut self, position: &P) -> Result<u32, Failure> {
        self.worths.solve(&self.bounds, position, |at, store, stack| {
            let mut tally = Tally::default();
            let end = tally.run(&mut self.report, at, Question::Grundy(store), stack)?;
            let decided = end.map(End::code).transpose()?.or(tally.verdict);
            Ok(decided.map_or_else(|| HEAP | tally.seen.mex(), u32::from))
        })
    }
}

pub(super) fn is_lost(worth: u32) -> bool {
    worth == HEAP || worth == LOST.into()
}

impl End {
    pub(super) fn code(self) -> Result<u8, Error> {
        match self {
            End::Outcome(outcome) => Ok(if outcome.is_win() { WON } else { LOST }),
            _ => Err(POINTS),
        }
    }
}

impl<P, F, B: Bounds<P>> Debug for Solver<P, F, B> {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        formatter.write_str("Solver")
    }
}
