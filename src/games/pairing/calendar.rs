//! The calendar game: a move goes to the next day, or to the same day of the next month if
//! that exists. Whoever reaches 4 November of the final year wins, and passing it loses.
//!
//! Call the first move a *step*, and the second a *jump*. Call a date *odd* if month + day is odd.
//! **The lost dates are the odd ones, except 30 September and 30 November.**
//!
//! 1. The target is odd, and is lost: the opponent has just reached it.
//! 2. Every move from a lost date leads to an even one. A jump changes month + day by 1 or 11, and a
//!    step within a month changes it by 1. The lost dates that end a month are 29 February, 31 August,
//!    31 October and 31 December, and the day after each is even.
//! 3. Every other date has a move to a lost one. The two exceptions step to 1 October and 1 December.
//!    From an even date a step works too, except from 29 September, 29 November, 30 April, 30 June, and
//!    28 February outside a leap year. From those five a jump works, and does not pass the target.
//!
//! The year plays no part, so the rule holds for POJ's final year 2001 and for Luogu's 2006.
//!
//! # An example
//!
//! 29 September is even, since 9 + 29 = 38. A step would reach 30 September, which is odd but an
//! exception: the opponent would step on to 1 October, and win. So jump to 29 October, which is lost.

use crate::games::{Error, Outcome};

/// A day of the Gregorian calendar, from the year 1 to 2006-11-04.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Date {
    year: u64,
    month: u64,
    day: u64,
}

impl Date {
    /// The given date.
    ///
    /// # Errors
    /// If the date does not exist, or lies after 2006-11-04.
    ///
    /// # Examples
    /// ```
    /// # use stone_games::games::pairing::calendar::Date;
    /// assert!(Date::new(2000, 2, 29).is_ok());
    /// assert!(Date::new(1900, 2, 29).is_err());
    /// ```
    #[inline]
    pub fn new(year: u64, month: u64, day: u64) -> Result<Date, Error> {
        if !exists(year, month, day) {
            return Err(Error::impossible("that date does not exist"));
        }
        if year >= 2006 && (year, month, day) > (2006, 11, 4) {
            return Err(Error::too_large("the last date of the game is 2006-11-04"));
        }
        Ok(Date { year, month, day })
    }

    /// The year, month and day.
    pub fn parts(self) -> (u64, u64, u64) {
        (self.year, self.month, self.day)
    }
}

/// Who wins from `date`. The target itself is lost: the opponent has just reached it. O(1).
///
/// ```
/// # use stone_games::games::{pairing::calendar::{self, Date}, Outcome};
/// assert_eq!(calendar::outcome(Date::new(2001, 9, 30)?), Outcome::Win);
/// # Ok::<(), stone_games::games::Error>(())
/// ```
#[inline]
pub fn outcome(date: Date) -> Outcome {
    let odd = (date.month + date.day) % 2 == 1;
    let exception = date.day == 30 && (date.month == 9 || date.month == 11);
    Outcome::lose_if(odd && !exception)
}

/// A date to move to, or `None` if `date` is lost. O(1).
///
/// ```
/// # use stone_games::games::pairing::calendar::{self, Date};
/// let next = calendar::winning_move(Date::new(2001, 9, 29)?);
/// assert_eq!(next, Some(Date::new(2001, 10, 29)?));
/// # Ok::<(), stone_games::games::Error>(())
/// ```
pub fn winning_move(date: Date) -> Option<Date> {
    let Date { year, month, day } = date;
    let in_next_month = |day| Date::new(year + month / 12, month % 12 + 1, day);
    let next_day = Date::new(year, month, day + 1).or_else(|_| in_next_month(1));
    // The next day comes first, because a month's jump could pass the target.
    let mut options = next_day.into_iter().chain(in_next_month(day));
    options.find(|&next| outcome(next) == Outcome::Lose)
}

#[inline]
fn exists(year: u64, month: u64, day: u64) -> bool {
    const DAYS: [u64; 13] = [0, 31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31];
    let leap = || year % 4 == 0 && (year % 100 != 0 || year % 400 == 0);
    let ordinary = month <= 12 && day <= DAYS[month as usize];
    year > 0 && day > 0 && (ordinary || ((month, day) == (2, 29) && leap()))
}
