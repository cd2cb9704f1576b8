//! Why a search of your own rules gave no answer.

use crate::games::{Error, ErrorKind};
use std::fmt::{self, Debug, Display, Write};

/// An [`Error`] with the position at which it was met. It displays as one line.
///
/// ```
/// use stone_games::games::{search::rules, ErrorKind};
///
/// let failure = rules(|clock: u8, to| to.go((clock + 1) % 3)).outcome(0).unwrap_err();
/// assert_eq!(failure.kind(), ErrorKind::Cycle);
/// assert_eq!(failure.to_string(), "play can return to an earlier position: 0, reached from 2");
/// ```
#[derive(Clone, PartialEq, Eq)]
pub struct Failure(pub(super) ErrorKind, pub(super) String);

impl Failure {
    /// The kind of error, for code that handles them differently.
    pub fn kind(&self) -> ErrorKind {
        self.0
    }

    pub(in crate::games) fn at(cause: Error, position: &impl Debug) -> Failure {
        Failure(cause.kind(), format!("{cause}: {}", Brief::of(position)))
    }

    pub(super) fn past_the_limit(position: &impl Debug) -> Failure {
        let cause =
            "the search is at its limit, so play may never end (`set_limit` raises the limit)";
        Failure::at(Error::too_large(cause), position)
    }

    pub(super) fn reached_from(self, parent: Option<&impl Debug>) -> Failure {
        let Some(parent) = parent else { return self };
        Failure(self.0, format!("{}, reached from {}", self.1, Brief::of(parent)))
    }
}

/// The start of a position, which may be a list of millions.
struct Brief(String);

impl Brief {
    fn of(position: &dyn Debug) -> String {
        let mut brief = Brief(String::new());
        let is_cut = write!(brief, "{position:?}").is_err();
        brief.0 + if is_cut { "..." } else { "" }
    }
}

impl Write for Brief {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.0.extend(text.chars().take(200));
        (self.0.len() < 200).then_some(()).ok_or(fmt::Error)
    }
}

impl Display for Failure {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.1)
    }
}

/// The same line, since this is what `unwrap` and `main` print.
impl Debug for Failure {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.1)
    }
}

impl std::error::Error for Failure {}

/// An `Error` can be copied freely, so the line stays in memory until the program ends.
impl From<Failure> for Error {
    fn from(Failure(kind, line): Failure) -> Error {
        Error(kind, Box::leak(line.into_boxed_str()))
    }
}
