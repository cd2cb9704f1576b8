//! What the rules report their moves to. It hands each one to the question at hand.

use super::hashed::Unbounded;
use super::memo::Bounds;
use super::questions::{End, Question, Turn};
use crate::games::{Error, Outcome};
use std::marker::PhantomData;

/// What the rules report a position's moves to. See [`rules`](crate::games::search::rules).
///
/// # Ends
/// A position with no move is lost in normal play, won in misère play, and has a lead of 0. If
/// [`win`](Self::win), [`lose`](Self::lose) or [`payoff`](Self::payoff) is called, the game is
/// over. No move of that position counts or is followed, whether it came before or after.
pub struct Moves<'a, P, B: Bounds<P> = Unbounded> {
    question: &'a mut dyn Question<P>,
    end: Option<End>,
    /// Why the question has refused a move, if it has.
    refusal: Option<Error>,
    bounds: PhantomData<B>,
}

/// Runs the `rules` on `position`, and says how they have ended the game, if they have.
#[inline(always)]
pub fn ask<P, B: Bounds<P>>(
    question: &mut impl Question<P>,
    rules: &mut impl FnMut(P, &mut Moves<'_, P, B>),
    position: P,
) -> Result<Option<End>, Error> {
    let mut moves = Moves { question, end: None, refusal: None, bounds: PhantomData };
    rules(position, &mut moves);
    let Moves { end, refusal, .. } = moves;
    if end.is_some() {
        question.forget_moves();
        return Ok(end);
    }
    refusal.map_or(Ok(None), Err)
}

impl<'a, P, B: Bounds<P>> Moves<'a, P, B> {
    /// A move to `next`.
    #[inline(always)]
    pub fn go(&mut self, next: P) {
        self.tell(|question| question.go(next, Turn::Passes));
    }

    /// A move to `next` that gains the mover `points`, which may be negative. Rules with points
    /// answer only the question of the lead.
    #[inline(always)]
    pub fn gain(&mut self, points: i64, next: P) {
        self.tell(|question| question.gain(points, next, Turn::Passes));
    }

    /// A move that leaves independent `parts`, any number of them. Each later move is made in one.
    #[inline(always)]
    pub fn split(&mut self, parts: impl IntoIterator<Item = P>) {
        for part in parts {
            self.question.part(part);
        }
        self.tell(|question| question.split());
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
        Again { to: self, turn: Turn::stays_if(keeps_turn) }
    }

    /// The player to move wins at once. That ends the whole game, even if this is one part of it.
    pub fn win(&mut self) {
        self.end = Some(End::Outcome(Outcome::Win));
    }

    /// The player to move has lost. That ends the whole game, even if this is one part of it. For a
    /// part that is merely used up, report no move.
    pub fn lose(&mut self) {
        self.end = Some(End::Outcome(Outcome::Lose));
    }

    /// The game is over, and the player to move gains a last `points` over the other.
    pub fn payoff(&mut self, points: i64) {
        self.end = Some(End::Payoff(points));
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
        self.question.has_enough()
    }

    #[inline(always)]
    fn tell(&mut self, report: impl FnOnce(&mut dyn Question<P>) -> Result<(), Error>) {
        if let Err(refusal) = report(self.question) {
            self.refusal = Some(refusal);
        }
    }
}

/// A move that may keep the turn, from [`Moves::again`] or [`Moves::again_if`].
#[must_use = "this reports no move until `go` or `gain` is called on it"]
pub struct Again<'t, 'a, P, B: Bounds<P> = Unbounded> {
    to: &'t mut Moves<'a, P, B>,
    turn: Turn,
}

impl<P, B: Bounds<P>> Again<'_, '_, P, B> {
    /// The move leads to `next`.
    #[inline(always)]
    pub fn go(self, next: P) {
        let turn = self.turn;
        self.to.tell(|question| question.go(next, turn));
    }

    /// The move leads to `next`, and gains the mover `points`.
    #[inline(always)]
    pub fn gain(self, points: i64, next: P) {
        let turn = self.turn;
        self.to.tell(|question| question.gain(points, next, turn));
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
