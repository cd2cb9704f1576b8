//! Cards in a row: a move takes L to R neighbours, and gaps do not close.
//!
//! If the first player can take the middle so as to leave two equal rows, every later move can be
//! mirrored in the other row, and that wins. It needs a take of the row's parity, so it fails only
//! if L = R, or if no take fits. A move then has few forms, and a table of Grundy values is quick.

use crate::games::sg::table;
use crate::games::{Error, Outcome};
use std::ops::{Range, RangeInclusive};

/// The longest row that is tabulated.
const MAX_TABLE: u64 = 50_000;

/// A move: the neighbours that it takes.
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
    Some(Cut { start, length: cards - 2 * start }).filter(|cut| (1..=max).contains(&cut.length))
}

/// Plays one whole game, on the side that can win it.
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
    /// The middle, and later the mirror image of the opponent's move.
    planned: Option<Cut>,
    /// The Grundy value of each length, or nothing if the middle can be taken or no take fits.
    values: Vec<u32>,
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
        let (planned, mut values) = (middle(cards, min, max), Vec::new());
        if planned.is_none() && min <= cards {
            if cards > MAX_TABLE {
                return Err(Error::too_large("a row that cannot be mirrored ends at 50000 cards"));
            }
            values = table::grundy(cards as usize + 1, |row| {
                let rest = row.checked_sub(min as usize).into_iter();
                rest.flat_map(|rest| (0..=rest / 2).map(move |left| [left, rest - left]))
            })?;
        }
        Ok(Player {
            cards,
            takes: min..=max,
            rows: std::iter::once(0..cards).collect(),
            planned,
            values,
        })
    }

    /// Who wins from here, if it is this player's turn. At the start, go first only if it is a win.
    pub fn outcome(&self) -> Outcome {
        Outcome::win_if(self.planned.is_some() || self.sum() != 0)
    }

    /// Notes the opponent's move.
    ///
    /// # Errors
    /// If it is not legal.
    pub fn hear(&mut self, cut: Cut) -> Result<(), Error> {
        self.remove(cut).ok_or(Error::impossible("that move is not legal"))?;
        let image = Cut { start: self.cards - cut.start - cut.length, ..cut };
        self.planned = self.values.is_empty().then_some(image);
        Ok(())
    }

    /// Makes a winning move. It finds one at every turn, if it took the side that can win.
    pub fn choose(&mut self) -> Option<Cut> {
        let (sum, length) = (self.sum(), *self.takes.start());
        let cut = self.planned.take().or_else(|| {
            self.rows.iter().find_map(|row| {
                let rest = (row.end - row.start).checked_sub(length)?;
                let wanted = self.value(row.end - row.start) ^ sum;
                let left = (0..=rest)
                    .find(|&left| self.value(left) ^ self.value(rest - left) == wanted)?;
                Some(Cut { start: row.start + left, length })
            })
        })?;
        self.remove(cut).map(|()| cut)
    }

    fn value(&self, length: u64) -> u32 {
        *self.values.get(length as usize).unwrap_or(&0)
    }

    fn sum(&self) -> u32 {
        self.rows.iter().fold(0, |sum, row| sum ^ self.value(row.end - row.start))
    }

    fn remove(&mut self, Cut { start, length }: Cut) -> Option<()> {
        let end = start.checked_add(length).filter(|_| self.takes.contains(&length))?;
        let row = self.rows.iter_mut().find(|row| row.start <= start && end <= row.end)?;
        let right = end..std::mem::replace(&mut row.end, start);
        self.rows.push(right);
        Some(())
    }
}
