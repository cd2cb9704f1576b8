//! Standard output, buffered, and released a whole case at a time.

use super::{digits, system, Case, MAX_COUNT};
use std::cell::RefCell;
use std::fmt::{Arguments, Display};
use std::rc::Rc;

/// Where a case writes its answer. Nothing of a case is printed unless all of it succeeds.
///
/// The methods that end a line return `Ok`, so that they can close a case. `write!` and
/// `writeln!` work too, and need no import. Do not mix in `println!`: it would overtake the
/// answers that are still held here.
#[derive(Default)]
pub struct Output(Rc<RefCell<Buffer>>);

#[derive(Default)]
struct Buffer {
    text: Vec<u8>,
    /// How much of `text` belongs to finished cases.
    finished: usize,
    /// Someone waits for each line, so all counts as finished.
    dialogue: bool,
}

impl Output {
    /// Writes `text`, and stays on the line.
    #[inline]
    pub fn put(&mut self, text: &str) {
        self.0.borrow_mut().text.extend(text.as_bytes());
    }

    /// Writes `text`, and ends the line.
    #[inline]
    pub fn line(&mut self, text: impl Display) -> Case {
        // For a `&str` this copy is optimised away, which `write!` would not be.
        let text = text.to_string();
        let buffer = &mut self.0.borrow_mut().text;
        buffer.extend_from_slice(text.as_bytes());
        buffer.push(b'\n');
        Ok(())
    }

    /// What `write!(out, …)` and `writeln!(out, …)` call.
    pub fn write_fmt(&mut self, text: Arguments<'_>) -> Case {
        self.put(&std::fmt::format(text));
        Ok(())
    }

    /// Writes `number`, and ends the line.
    #[inline]
    pub fn number(&mut self, number: u64) -> Case {
        self.spaced([number])
    }

    /// Writes a line of `numbers` with one space between them.
    ///
    /// # Errors
    /// If there are more than [`MAX_COUNT`] of them, by the iterator's size hint.
    #[inline]
    pub fn spaced(&mut self, numbers: impl IntoIterator<Item = u64>) -> Case {
        let mut numbers = numbers.into_iter();
        if numbers.size_hint().0 > MAX_COUNT {
            return Err("the answer has more than 10000000 numbers".into());
        }
        let text = &mut self.0.borrow_mut().text;
        let Some(mut last) = numbers.next() else {
            text.push(b'\n');
            return Ok(());
        };
        numbers.for_each(|next| digits::push(text, std::mem::replace(&mut last, next), b' '));
        digits::push(text, last, b'\n');
        Ok(())
    }

    /// Counts what has been written as finished, so that it is printed even if the case goes on to
    /// fail. It suits a case with many queries.
    #[inline]
    pub fn keep(&mut self) {
        let mut buffer = self.0.borrow_mut();
        buffer.finished = buffer.text.len();
        if buffer.finished >= 1 << 16 {
            buffer.flush();
        }
    }

    pub(super) fn for_dialogue() -> Output {
        let output = Output::default();
        output.0.borrow_mut().dialogue = true;
        output
    }

    /// Another handle on the same buffer.
    pub(super) fn share(&self) -> Output {
        Output(self.0.clone())
    }

    /// Prints the finished cases.
    pub(super) fn flush(&self) {
        // A panic may come in the middle of a write. Dropping the buffer then flushes it.
        if let Ok(mut buffer) = self.0.try_borrow_mut() {
            buffer.flush();
        }
    }
}

impl Buffer {
    fn flush(&mut self) {
        let length = if self.dialogue { self.text.len() } else { self.finished };
        system::write(self.text.drain(..length).as_slice());
        self.finished = 0;
    }
}

/// Finished answers survive a panic in a later case.
impl Drop for Buffer {
    fn drop(&mut self) {
        self.flush();
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn spaces_stand_only_between_numbers() {
        let mut out = super::Output::default();
        for numbers in [&[][..], &[0], &[10_000, 7, 123_456_789], &[]] {
            out.spaced(numbers.iter().copied()).unwrap();
        }
        assert_eq!(out.0.borrow().text, b"\n0\n10000 7 123456789\n\n");
    }
}
