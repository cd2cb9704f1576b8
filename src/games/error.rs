//! Why a solver gave no answer.

use std::fmt;

/// Why a solver gave no answer. It displays as one line for the user.
///
/// ```
/// use stone_games::games::{bash::Bash, ErrorKind};
///
/// let error = Bash::new(0).unwrap_err();
/// assert_eq!(error.kind(), ErrorKind::Impossible);
/// assert_eq!(error.to_string(), "a move must take at least 1");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Error(pub(super) ErrorKind, pub(super) &'static str);

/// The kinds of [`Error`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ErrorKind {
    /// The rules or the position cannot occur.
    Impossible,
    /// The answer lies past a stated limit.
    TooLarge,
    /// Play can return to an earlier position.
    Cycle,
}

impl Error {
    /// The kind of error, for code that handles them differently.
    pub fn kind(&self) -> ErrorKind {
        self.0
    }

    /// The rules or the position cannot occur, for the given reason.
    ///
    /// ```
    /// # use stone_games::games::{Error, ErrorKind};
    /// assert_eq!(Error::impossible("a row has a pin").kind(), ErrorKind::Impossible);
    /// ```
    #[inline]
    pub const fn impossible(reason: &'static str) -> Error {
        Error(ErrorKind::Impossible, reason)
    }

    /// The answer lies past the limit that `reason` states.
    pub const fn too_large(reason: &'static str) -> Error {
        Error(ErrorKind::TooLarge, reason)
    }

    /// Play can return to an earlier position.
    pub fn cycle() -> Error {
        Error(ErrorKind::Cycle, "play can return to an earlier position")
    }
}

impl fmt::Display for Error {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(self.1)
    }
}

impl std::error::Error for Error {}
