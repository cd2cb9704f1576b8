//! The answer to one case. It is held back until the case has succeeded, or `keep` is called.

use super::report;
use super::{Case, MAX_COUNT};
use std::fmt::{self, Arguments, Display};

/// Where a case writes its answer.
///
/// # Writing
/// Do not mix in `println!`: its text would be printed before what is held back here.
///
/// The methods that end a line return `Ok`, so that a case can end with a call of one. `write!` and
/// `writeln!` work too, and need no import.
#[derive(Debug, Default)]
pub struct Output {
    pub(super) solved: u64,
    /// Someone waits for each line, so all that is written counts as finished.
    pub(super) is_dialogue: bool,
    stays_on_thread: std::marker::PhantomData<*const ()>,
}

impl Output {
    /// The number of this case, counted from 1, as in `Case #3: …`.
    pub fn case(&self) -> u64 {
        self.solved + 1
    }

    /// Writes `text`, and stays on the line.
    #[inline]
    pub fn put(&mut self, text: &str) {
        self.put_bytes(text.as_bytes());
    }

    #[inline]
    fn put_bytes(&mut self, text: &[u8]) {
        report::with(|report| report.text.extend_from_slice(text));
        if self.is_dialogue {
            self.keep();
        }
    }

    /// Writes `text`, and ends the line.
    #[inline]
    pub fn line(&mut self, text: impl Display) -> Case {
        self.put(&text.to_string());
        self.put("\n");
        Ok(())
    }

    /// What `write!(out, …)` and `writeln!(out, …)` call.
    pub fn write_fmt(&mut self, text: Arguments<'_>) -> Case {
        fmt::write(self, text).expect("a `Display` implementation failed");
        Ok(())
    }

    /// Writes `number`, and ends the line.
    pub fn number(&mut self, number: u64) -> Case {
        self.spaced([number])
    }

    /// Writes a line of `numbers` with one space between them.
    ///
    /// # Errors
    /// If there are more than [`MAX_COUNT`] of them, by the iterator's size hint.
    pub fn spaced(&mut self, numbers: impl IntoIterator<Item = u64>) -> Case {
        let numbers = numbers.into_iter();
        if numbers.size_hint().0 > MAX_COUNT {
            return Err("the answer has more than 10000000 numbers".into());
        }
        for (index, number) in numbers.enumerate() {
            self.put(if index > 0 { " " } else { "" });
            self.put_bytes(digits(number, &mut [0; 20]));
        }
        self.line("")
    }

    /// Counts what has been written as finished, so that it is printed even if the case then fails.
    #[inline]
    pub fn keep(&mut self) {
        report::check_one_reader();
        let finished = report::with(|report| {
            report.finished = report.text.len();
            report.finished
        });
        if finished >= 1 << 16 {
            report::send();
        }
    }
}

/// Finished answers are printed even after a panic.
impl Drop for Output {
    fn drop(&mut self) {
        if std::thread::panicking() {
            report::with(report::Report::give_up);
        }
    }
}

impl fmt::Write for Output {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.put(text);
        Ok(())
    }
}

/// The digits of `number`. With `write!`, a long list takes nearly twice as long.
#[inline]
fn digits(mut number: u64, room: &mut [u8; 20]) -> &[u8] {
    let mut start = room.len();
    loop {
        start -= 1;
        room[start] = b'0' + (number % 10) as u8;
        number /= 10;
        if number == 0 {
            return &room[start..];
        }
    }
}
