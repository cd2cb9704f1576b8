//! What the rules report their moves to. Each move is tallied at once, for the question at hand.
//!
//! - A position is won if some move passes the turn at a lost position, or keeps it at a won one.
//! - Its Grundy value is the mex of its moves, and a split is worth the XOR of its parts.
//! - Its lead is the best, over its moves, of the points gained less the lead that is left, which is
//!   the opponent's. If the move keeps the turn, that lead is added.

use super::hashed::Unbounded;
use super::memo::{Bounds, Stack, OPEN, UNKNOWN};
use crate::games::{Error, Outcome};

pub const LOST: u8 = 2;
pub const WON: u8 = 3;
/// A move splits, so only Grundy values can tell who wins.
pub const SPLITS: u8 = 4;
/// A Grundy value is kept with this bit set. Without it, `win` or `lose` has decided the game.
pub const HEAP: u32 = 1 << 31;

pub const SPLIT: Error = Error::impossible("a move splits, which only normal play can solve");
pub const POINTS: Error = Error::impossible("the rules count points, so ask for the `lead`");
const AGAIN: Error = Error::impossible("a move keeps the turn, so there is no Grundy value");

/// What the rules report a position's moves to. See [`rules`](crate::games::search::rules).
///
/// # Ends
/// A position with no move is lost in normal play, won in misère play, and has a lead of 0. If
/// [`win`](Self::win), [`lose`](Self::lose) or [`payoff`](Self::payoff) is called, the game is
/// over. No move of that position counts or is followed, whether it came before or after.
pub struct Moves<'a, P, B: Bounds<P> = Unbounded> {
    question: Question<'a, P, B>,
    stack: &'a mut Stack<P>,
    tally: &'a mut Tally,
}

/// The question at hand, with the values that are known.
pub(super) enum Question<'a, P, B: Bounds<P>> {
    Normal(&'a B::Store<u8>),
    Misere(&'a B::Store<u8>),
    Grundy(&'a B::Store<u32>),
    Lead(&'a B::Store<u64>),
    List(&'a mut Vec<Step<P>>),
}

/// What the moves so far come to.
#[derive(Default)]
pub(super) struct Tally {
    end: Option<End>,
    fault: Option<Error>,
    pub has_moves: bool,
    /// `WON` or `SPLITS`, once a move has decided that.
    pub verdict: Option<u8>,
    pub seen: Seen,
    pub lead: Option<i64>,
}

#[derive(Clone, Copy)]
pub(super) enum End {
    Outcome(Outcome),
    Payoff(i64),
}

impl<'a, P, B: Bounds<P>> Moves<'a, P, B> {
    /// A move to `next`.
    #[inline(always)]
    pub fn go(&mut self, next: P) {
        self.add(false, None, next);
    }

    /// A move to `next` that gains the mover `points`, which may be negative. Rules with points
    /// answer only the question of the lead.
    #[inline(always)]
    pub fn gain(&mut self, points: i64, next: P) {
        self.add(false, Some(points), next);
    }

    /// A move that leaves independent `parts`, any number of them. Each later move is made in one.
    #[inline(always)]
    pub fn split(&mut self, parts: impl IntoIterator<Item = P>) {
        match &mut self.question {
            Question::Normal(_) => self.tally.verdict = self.tally.verdict.or(Some(SPLITS)),
            Question::Grundy(store) => {
                let mut sum = HEAP;
                for part in parts {
                    sum = beside(sum, self.stack.value(*store, part, UNKNOWN));
                }
                if sum >= HEAP {
                    self.tally.seen.insert(sum - HEAP);
                } else if sum == LOST.into() {
                    self.tally.verdict = Some(WON);
                }
            }
            Question::List(steps) => {
                self.stack.list(steps, Step::Split(parts.into_iter().collect()))
            }
            _ => self.tally.fault = Some(SPLIT),
        }
    }

    #[inline(always)]
    fn add(&mut self, again: bool, points: Option<i64>, next: P) {
        let tally = &mut *self.tally;
        tally.has_moves = true;
        match &mut self.question {
            Question::List(steps) => self.stack.list(steps, Step::new(again, points, next)),
            Question::Lead(store) => {
                let left = unpack(self.stack.value(*store, next, UNKNOWN));
                tally.lead = tally.lead.max(Some(lead_before(again, points.unwrap_or(0), left)));
            }
            _ if points.is_some() => tally.fault = Some(POINTS),
            Question::Grundy(_) if again => tally.fault = Some(AGAIN),
            Question::Grundy(_) => self.split(Some(next)),
            _ if tally.verdict.is_some() => {}
            Question::Normal(store) | Question::Misere(store) => {
                let harmless = if again { LOST } else { WON };
                let code = self.stack.value(*store, next, harmless);
                // It is `WON`, unless the move leads to `SPLITS`.
                tally.verdict = (code > OPEN && code != harmless).then_some(code.max(WON));
            }
        }
    }

    /// Starts a move after which the same player moves again.
    ///
    /// ```
    /// use stone_games::games::search::rules;
    ///
    /// // Take the next card, or pay its price to the opponent and keep the turn.
    /// let cards = [1, 9];
    /// let mut game = rules(|next: usize, to| {
    ///     if let Some(&card) = cards.get(next) {
    ///         to.gain(card, next + 1);
    ///         to.again().gain(-card, next + 1);
    ///     }
    /// });
    /// assert_eq!(game.lead(0), Ok(8));
    /// ```
    #[inline(always)]
    pub fn again(&mut self) -> Again<'_, 'a, P, B> {
        self.again_if(true)
    }

    /// The same if `keeps_turn` holds. Otherwise the move is an ordinary one.
    #[inline(always)]
    pub fn again_if(&mut self, keeps_turn: bool) -> Again<'_, 'a, P, B> {
        Again { to: self, keeps_turn }
    }

    /// The player to move wins at once. That ends the whole game, even if this is one part of it.
    pub fn win(&mut self) {
        self.tally.end = Some(End::Outcome(Outcome::Win));
    }

    /// The player to move has lost. That ends the whole game, even if this is one part of it. For a
    /// part that is merely used up, report no move.
    pub fn lose(&mut self) {
        self.tally.end = Some(End::Outcome(Outcome::Lose));
    }

    /// The game is over, and the player to move gains a last `points` over the other.
    pub fn payoff(&mut self, points: i64) {
        self.tally.end = Some(End::Payoff(points));
    }

    /// Whether the rules may return, since further moves would be of no use: one has won, or the
    /// search must first solve those so far, and will call the rules again. It is safe under every
    /// question, as long as `win`, `lose` and `payoff` come before the moves.
    ///
    /// ```
    /// use stone_games::games::search::{rules, Step};
    ///
    /// let mut game = rules(|heap: u64, to| {
    ///     for left in 0..heap {
    ///         to.go(left);
    ///         if to.has_enough() {
    ///             return;
    ///         }
    ///     }
    /// });
    /// assert_eq!(game.winning_move(u64::MAX), Ok(Some(Step::Go(0))));
    /// ```
    #[inline(always)]
    pub fn has_enough(&self) -> bool {
        let needs_every_move = matches!(self.question, Question::Grundy(_));
        self.stack.room == 0 || (self.tally.verdict.is_some() && !needs_every_move)
    }
}

impl Tally {
    /// Runs the `rules` on `position`, and says how they have ended the game, if they have.
    #[inline(always)]
    pub fn run<P, B: Bounds<P>>(
        &mut self,
        rules: &mut impl FnMut(P, &mut Moves<'_, P, B>),
        position: P,
        question: Question<'_, P, B>,
        stack: &mut Stack<P>,
    ) -> Result<Option<End>, Error> {
        rules(position, &mut Moves { question, stack, tally: self });
        stack.is_waiting &= self.end.is_none();
        self.fault.filter(|_| self.end.is_none()).map_or(Ok(self.end), Err)
    }
}

/// The worth of two parts side by side. A part that ends the game overrules the other.
#[inline(always)]
pub fn beside(a: u32, b: u32) -> u32 {
    if a & b >= HEAP {
        (a ^ b) | HEAP
    } else {
        a.min(b)
    }
}

/// The lead of whoever moves for `points` to the lead `left`. It stops at the ends of `i64`.
#[inline(always)]
pub fn lead_before(again: bool, points: i64, left: i64) -> i64 {
    points.saturating_add(if again { left } else { left.wrapping_neg() })
}

/// A lead is kept as its distance from `i64::MIN`.
#[inline(always)]
pub fn unpack(code: u64) -> i64 {
    i64::MIN.wrapping_add_unsigned(code)
}

/// A move that may keep the turn, from [`Moves::again`] or [`Moves::again_if`].
#[must_use = "this reports no move until `go` or `gain` is called on it"]
pub struct Again<'t, 'a, P, B: Bounds<P> = Unbounded> {
    to: &'t mut Moves<'a, P, B>,
    keeps_turn: bool,
}

impl<P, B: Bounds<P>> Again<'_, '_, P, B> {
    /// The move leads to `next`.
    #[inline(always)]
    pub fn go(self, next: P) {
        self.to.add(self.keeps_turn, None, next);
    }

    /// The move leads to `next`, and gains the mover `points`.
    #[inline(always)]
    pub fn gain(self, points: i64, next: P) {
        self.to.add(self.keeps_turn, Some(points), next);
    }
}

/// A move, as the rules reported it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Step<P> {
    /// To one position.
    Go(P),
    /// To independent parts.
    Split(Vec<P>),
    /// To one position, with points for the mover.
    Gain(i64, P),
    /// As `Go`, but the mover keeps the turn.
    GoAgain(P),
    /// As `Gain`, but the mover keeps the turn.
    GainAgain(i64, P),
}

impl<P> Step<P> {
    /// What the move leaves: one position, unless it splits.
    pub fn parts(&self) -> &[P] {
        match self {
            Step::Split(parts) => parts,
            Step::Go(next)
            | Step::Gain(_, next)
            | Step::GoAgain(next)
            | Step::GainAgain(_, next) => std::slice::from_ref(next),
        }
    }

    /// Whether the same player moves again.
    pub fn keeps_turn(&self) -> bool {
        matches!(self, Step::GoAgain(_) | Step::GainAgain(..))
    }

    /// Where it leads, for a question that allows neither splits nor points.
    pub(super) fn target(&self) -> Result<&P, Error> {
        match self {
            Step::Go(next) | Step::GoAgain(next) => Ok(next),
            Step::Split(_) => Err(SPLIT),
            _ => Err(POINTS),
        }
    }

    fn new(again: bool, points: Option<i64>, next: P) -> Step<P> {
        match (again, points) {
            (false, None) => Step::Go(next),
            (false, Some(points)) => Step::Gain(points, next),
            (true, None) => Step::GoAgain(next),
            (true, Some(points)) => Step::GainAgain(points, next),
        }
    }
}

impl<P> Stack<P> {
    fn list(&mut self, steps: &mut Vec<Step<P>>, step: Step<P>) {
        if self.room > 0 {
            self.room -= 1;
            steps.push(step);
        }
    }
}

/// The Grundy values that a position's moves reach, as bits. Those below 64 need no allocation.
#[derive(Default)]
pub struct Seen {
    low: u64,
    high: Vec<u64>,
}

impl Seen {
    #[inline(always)]
    pub fn insert(&mut self, value: u32) {
        match (value as usize / 64).checked_sub(1) {
            None => self.low |= 1 << value,
            Some(word) => {
                if word >= self.high.len() {
                    self.high.resize(word + 1, 0);
                }
                self.high[word] |= 1 << (value % 64);
            }
        }
    }

    #[inline]
    pub fn mex(&self) -> u32 {
        if self.low < u64::MAX {
            return self.low.trailing_ones();
        }
        let full = self.high.iter().take_while(|&&word| word == u64::MAX).count();
        64 * (full as u32 + 1) + self.high.get(full).unwrap_or(&0).trailing_ones()
    }
}

impl<P, B: Bounds<P>> std::fmt::Debug for Moves<'_, P, B> {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        formatter.write_str("Moves")
    }
}

impl<P, B: Bounds<P>> std::fmt::Debug for Again<'_, '_, P, B> {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        formatter.write_str("Again")
    }
}
