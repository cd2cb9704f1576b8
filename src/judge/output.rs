//! Standard output, buffered, and released a whole case at a time.

use super::{digits, system, Case};
use std::cell::RefCell;
use std::rc::Rc;

/// Where a case writes its answer. Nothing of a case is printed unless all of it succeeds.
pub struct Output(Rc<RefCell<Buffer>>);

#[derive(Default)]
struct Buffer {
    text: Vec<u8>,
    /// How much of `text` belongs to finished cases.
    finished: usize,
}

impl Output {
    /// Writes `value`, and stays on the line.
    #[inline]
    pub fn put(&mut self, value: impl Print) {
        value.print(&mut self.0.borrow_mut().text);
    }

    /// Writes `value` and ends the line. Returns `Ok`, so that it can close a case.
    #[inline]
    pub fn line(&mut self, value: impl Print) -> Case {
        self.put_line(value);
        Ok(())
    }

    // Inlined, the choice between two answers becomes a branch, and a hard one to predict.
    #[inline(never)]
    fn put_line(&mut self, value: impl Print) {
        let text = &mut self.0.borrow_mut().text;
        value.print(text);
        text.push(b'\n');
    }

    /// Writes a line of `values` with one space between them. More than
    /// [`MAX_COUNT`](super::MAX_COUNT) values, by the iterator's size hint, is bad input.
    #[inline]
    pub fn spaced(&mut self, values: impl IntoIterator<Item = impl Print>) -> Case {
        let mut values = values.into_iter();
        if values.size_hint().0 > super::MAX_COUNT {
            return Err("the answer has more than 10000000 values".into());
        }
        let text = &mut self.0.borrow_mut().text;
        if let Some(first) = values.next() {
            first.print(text);
        }
        values.for_each(|value| {
            text.push(b' ');
            value.print(text);
        });
        text.push(b'\n');
        Ok(())
    }

    pub(super) fn new() -> Output {
        Output(Rc::default())
    }

    /// Another handle on the same buffer.
    pub(super) fn share(&self) -> Output {
        Output(Rc::clone(&self.0))
    }

    #[inline]
    pub(super) fn finish_case(&mut self) {
        let mut buffer = self.0.borrow_mut();
        buffer.finished = buffer.text.len();
        if buffer.finished >= 1 << 16 {
            buffer.flush();
        }
    }

    /// Prints the finished cases.
    pub(super) fn flush(&self) {
        self.0.borrow_mut().flush();
    }
}

impl Buffer {
    fn flush(&mut self) {
        if self.finished > 0 {
            system::write(&self.text[..self.finished]);
            self.text.drain(..self.finished);
            self.finished = 0;
        }
    }
}

/// Finished answers survive a panic in a later case.
impl Drop for Buffer {
    fn drop(&mut self) {
        self.flush();
    }
}

/// What an [`Output`] can write without `fmt`: text and `u64`. Use `to_string` for the rest.
pub trait Print {
    /// Appends the value to `text`.
    fn print(self, text: &mut Vec<u8>);
}

impl Print for &str {
    #[inline]
    fn print(self, text: &mut Vec<u8>) {
        text.extend_from_slice(self.as_bytes());
    }
}

impl Print for char {
    #[inline]
    fn print(self, text: &mut Vec<u8>) {
        match self {
            '\0'..='\x7f' => text.push(self as u8),
            _ => self.encode_utf8(&mut [0; 4]).print(text),
        }
    }
}

impl Print for String {
    fn print(self, text: &mut Vec<u8>) {
        self.as_str().print(text);
    }
}

impl Print for u64 {
    #[inline]
    fn print(self, text: &mut Vec<u8>) {
        digits::push(text, self);
    }
}
