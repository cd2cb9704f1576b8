//! Cards in a row: a move takes L to R cards that lie side by side, and the gap does not close.
//!
//! **If a move can take the middle, so as to leave two equal rows, it wins.**
//!
//! 1. The two rows are mirror images, and no later move can touch both.
//! 2. So whatever the opponent takes from one row, its mirror image is still there in the other.
//! 3. Taking that image restores the symmetry. So we always have a move, and make the last.
//!
//! From 6 cards with takes of 1 or 2, take the middle two. If the opponent takes the first card, take
//! the last.
//!
//! Taking t cards from the middle of n needs t ≤ n, and n − t to be even. One of L and L + 1 makes it
//! even, so this fails only if L = R or n < L. If L = R and it fails, a table of Grundy values finds the
//! moves. The table also takes over if a move that we did not choose spoils the symmetry.

use crate::games::search::rules_within;
use crate::games::{Error, Outcome};
use std::ops::{Range, RangeInclusive};

/// The longest row that is tabulated.
const MAX_TABLE: u64 = 50_000;
/// The most that cards² · takes may be for a table, which then takes a second or two.
const MAX_WORK: u64 = 8_000_000_000;

/// A move: the cards that it takes, which lie side by side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Cut {
    /// The first of them, counted from 0.
    pub start: u64,
    /// How many they are.
    pub length: u64,
}

/// A cut of `min` to `max` cards that leaves two equal rows, if there is one. O(1).
///
/// ```
/// # use stone_games::games::symmetric::row::{self, Cut};
/// assert_eq!(row::middle(6, 1, 2), Some(Cut { start: 2, length: 2 }));
/// ```
pub fn middle(cards: u64, min: u64, max: u64) -> Option<Cut> {
    let start = cards.checked_sub(min)? / 2;
    let length = cards - 2 * start;
    (1..=max).contains(&length).then_some(Cut { start, length })
}

/// Who wins a row of `cards`, if a move takes `min` to `max`.
///
/// # Errors
/// As for [`Player::new`].
pub fn outcome(cards: u64, min: u64, max: u64) -> Result<Outcome, Error> {
    Ok(Player::new(cards, min, max)?.outcome())
}

/// The cards that are *taken* by a winning first move, or `None` if the row is lost.
///
/// # Errors
/// As for [`Player::new`].
pub fn winning_move(cards: u64, min: u64, max: u64) -> Result<Option<Cut>, Error> {
    Ok(Player::new(cards, min, max)?.choose())
}

/// Follows one whole game, and finds a winning move whenever there is one.
///
/// ```
/// use stone_games::games::{symmetric::row::{Cut, Player}, Outcome};
///
/// let mut player = Player::new(6, 1, 2)?;
/// assert_eq!(player.outcome(), Outcome::Win);
/// assert_eq!(player.choose(), Some(Cut { start: 2, length: 2 }));
/// player.hear(Cut { start: 0, length: 1 })?;
/// assert_eq!(player.choose(), Some(Cut { start: 5, length: 1 }));
/// # Ok::<(), stone_games::games::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Player {
    cards: u64,
    takes: RangeInclusive<u64>,
    /// The stretches of cards that are left.
    rows: Vec<Range<u64>>,
    plan: Plan,
}

#[derive(Clone, Debug)]
enum Plan {
    /// The two halves are mirror images, so the player to move loses.
    Mirrored,
    /// This cut makes them so.
    Mirror(Cut),
    /// The Grundy value of each length of row.
    Table(Vec<u32>),
}

impl Player {
    /// A game on `cards` cards, in which a move takes `min` to `max`. O(cards²) with a table.
    ///
    /// # Errors
    /// Unless 1 ≤ `min` ≤ `max`, or if a table is needed for more than 50,000 cards.
    pub fn new(cards: u64, min: u64, max: u64) -> Result<Player, Error> {
        if min == 0 || min > max {
            return Err(Error::impossible("the least take must be from 1 to the largest"));
        }
        let plan = match middle(cards, min, max) {
            Some(cut) => Plan::Mirror(cut),
            // No move fits, which is as good as no cards.
            None if cards < min => Plan::Mirrored,
            None => Plan::Table(tabulate(cards, min..=max)?),
        };
        Ok(Player { cards, takes: min..=max, rows: std::iter::once(0..cards).collect(), plan })
    }

    /// Who wins from here, for the player to move. At the start, go first only if it is a win.
    pub fn outcome(&self) -> Outcome {
        Outcome::win_if(match &self.plan {
            Plan::Mirrored => false,
            Plan::Mirror(_) => true,
            Plan::Table(values) => self.sum(values) != 0,
        })
    }

    /// Notes a move that this player did not choose.
    ///
    /// # Errors
    /// If it is not legal, or if it spoils the symmetry of a row that is too long to tabulate: over
    /// 50,000 cards, or 2,000 with the widest range of takes. The game is then unchanged.
    pub fn hear(&mut self, cut: Cut) -> Result<(), Error> {
        let row = self.row_of(cut).ok_or(Error::impossible("that move is not legal"))?;
        let image = Cut { start: self.cards - cut.start - cut.length, ..cut };
        match self.plan {
            Plan::Mirrored => self.plan = Plan::Mirror(image),
            Plan::Mirror(planned) if cut == planned => self.plan = Plan::Mirrored,
            Plan::Mirror(_) => self.plan = Plan::Table(tabulate(self.cards, self.takes.clone())?),
            Plan::Table(_) => {}
        }
        self.rows.push(cut.start + cut.length..self.rows[row].end);
        self.rows[row].end = cut.start;
        Ok(())
    }

    /// Makes a winning move, or none if the position is lost.
    pub fn choose(&mut self) -> Option<Cut> {
        let cut = match &self.plan {
            Plan::Mirrored => return None,
            Plan::Mirror(cut) => *cut,
            Plan::Table(values) => self.cut_to_zero(values)?,
        };
        self.hear(cut).ok().map(|()| cut)
    }

    /// A cut that makes the XOR of the rows' values 0, if there is one.
    fn cut_to_zero(&self, values: &[u32]) -> Option<Cut> {
        let sum = self.sum(values);
        for row in &self.rows {
            let size = row.end - row.start;
            let wanted = values[size as usize] ^ sum;
            for length in self.takes.clone().take_while(|&length| length <= size) {
                let rest = (size - length) as usize;
                let fits = |&left: &usize| values[left] ^ values[rest - left] == wanted;
                if let Some(left) = (0..=rest).find(fits) {
                    return Some(Cut { start: row.start + left as u64, length });
                }
            }
        }
        None
    }

    fn sum(&self, values: &[u32]) -> u32 {
        self.rows.iter().fold(0, |sum, row| sum ^ values[(row.end - row.start) as usize])
    }

    /// The index of the row that holds `cut`, if that is a legal move.
    fn row_of(&self, Cut { start, length }: Cut) -> Option<usize> {
        if !self.takes.contains(&length) {
            return None;
        }
        let end = start.checked_add(length)?;
        self.rows.iter().position(|row| row.start <= start && end <= row.end)
    }
}

/// The Grundy values of the rows of 0 to `cards` cards. The least take must be at most `cards`.
fn tabulate(cards: u64, takes: RangeInclusive<u64>) -> Result<Vec<u32>, Error> {
    let min = *takes.start();
    let max = cards.min(*takes.end());
    if cards > MAX_TABLE {
        return Err(Error::too_large("a row that cannot be mirrored ends at 50000 cards"));
    }
    if cards * cards * (max - min + 1) > MAX_WORK {
        return Err(Error::too_large("a row with so many takes is too long to tabulate"));
    }
    let mut game = rules_within(cards + 1, |row, to| {
        for rest in (min..=max).map_while(|take| row.checked_sub(take)) {
            for left in 0..rest / 2 + 1 {
                to.split([left, rest - left]);
            }
        }
    });
    (0..=cards).map(|row| Ok(game.grundy(row)? as u32)).collect()
}
