//! A game's own rules, written once, and all that has been found out about them.

use super::hashed::Unbounded;
use super::memo::{Bounds, Search};
use super::moves::Moves;
use super::store::{Verdict, Worth};
use crate::games::Outcome;
use std::fmt::Debug;
use std::hash::Hash;

pub const DEFAULT_LIMIT: usize = 50_000_000;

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
    pub(super) bounds: B,
    pub(super) limit: usize,
    pub(super) verdicts: Search<P, B, Verdict>,
    pub(super) misere_outcomes: Search<P, B, Outcome>,
    pub(super) worths: Search<P, B, Worth>,
    pub(super) leads: Search<P, B, i64>,
    pub(super) folds: [Search<P, B, u32>; 2],
    /// For draws: each position's vertex in a graph, and the position at each vertex.
    pub(super) vertices: B::Store<u32>,
    pub(super) positions: Vec<Option<P>>,
}

impl<P: Clone + Debug, F: FnMut(P, &mut Moves<'_, P, B>), B: Bounds<P>> Solver<P, F, B> {
    pub(super) fn new(bounds: B, report: F) -> Self {
        Solver {
            verdicts: Search::new(&bounds),
            misere_outcomes: Search::new(&bounds),
            worths: Search::new(&bounds),
            leads: Search::new(&bounds),
            folds: [Search::new(&bounds), Search::new(&bounds)],
            vertices: bounds.store(),
            positions: Vec::new(),
            limit: DEFAULT_LIMIT,
            report,
            bounds,
        }
    }

    /// Lets a hashed search hold this many `positions`. The limit is there to stop rules that never end.
    /// At first it is 5·10⁷, which stops them within 3 GB.
    ///
    /// # What counts
    /// A position counts once for every 8 bytes, rounded up: a `u64` once, and a pair of them twice. A
    /// `Vec` or a `String` counts 8 times, and once more for every 16 bytes in it. Those bytes are what it
    /// feeds to a hasher. So data that its `Hash` skips is not counted, and can take more than the 3 GB.
    ///
    /// Moves have a limit of the same size: those that wait to be solved, those in a list of moves, and
    /// those of a search for draws. A listed split counts once, and so does each of its parts.
    pub fn set_limit(&mut self, positions: usize) {
        self.limit = positions;
    }
}

impl<P, F, B: Bounds<P>> Debug for Solver<P, F, B> {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        formatter.write_str("Solver")
    }
}
