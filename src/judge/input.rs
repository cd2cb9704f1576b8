//! Standard input as a proconio source, and the messages for bad input.

use super::output::Output;
use super::system;
use super::tokens::{Fault, Tokens};
use proconio::source::Source;
use std::cell::Cell;
use std::io::{BufRead, Empty};

/// Standard input, as a source for `input! { from source, … }`.
///
/// Asking for a token that is not there is reported as a cut-off case.
pub struct Input {
    tokens: Tokens,
    output: Output,
    /// The latest list that ran past the end of a read.
    list: Vec<u64>,
}

/// A proconio reader can ask its source only for text. But an [`Input`] has the number ready,
/// and only it can report a bad one by its line. So the two pass a note beside that call.
#[derive(Clone, Copy)]
enum Note {
    Blank,
    WantedUpTo(u64),
    Found(u64),
}

thread_local!(static NOTE: Cell<Note> = const { Cell::new(Note::Blank) });

#[inline(always)]
fn swap_note(new: Note) -> Note {
    NOTE.with(|note| note.replace(new))
}

/// Reads a number of at most `max` from any source.
#[inline(always)]
pub fn read_number<R: BufRead, S: Source<R>>(source: &mut S, max: u64) -> u64 {
    swap_note(Note::WantedUpTo(max));
    let token = source.next_token();
    match swap_note(Note::Blank) {
        Note::Found(number) => number,
        _ => token.and_then(|token| parse(token, max)).expect("a number in range"),
    }
}

impl Source<Empty> for Input {
    #[inline(always)]
    fn next_token(&mut self) -> Option<&str> {
        let Note::WantedUpTo(max) = swap_note(Note::Blank) else {
            return Some(self.text());
        };
        swap_note(Note::Found(self.next_number(max)));
        Some("")
    }

    #[inline]
    fn is_empty(&mut self) -> bool {
        self.look_ahead() == Err(Fault::End)
    }
}

impl Input {
    /// Reads `count` numbers, as `[Number; count]` does, but lends them from the buffer.
    /// On short lists that is much faster than a new vector for each.
    #[inline(always)]
    pub fn numbers(&mut self, count: usize) -> &[u64] {
        if self.tokens.has_numbers(count) {
            return self.tokens.take_numbers(count);
        }
        self.list.clear();
        for _ in 0..count {
            let number = self.next_number(u64::MAX);
            self.list.push(number);
        }
        &self.list
    }

    pub(super) fn new(output: Output) -> Input {
        Input { tokens: Tokens::new(), output, list: Vec::new() }
    }

    /// Prints the last answers, and warns of data that was not read.
    pub(super) fn close(&mut self) {
        self.output.flush();
        // Someone who has typed the last case should not have to close the input too.
        let next =
            if system::is_typed() { self.tokens.look_ahead(&|_| 0) } else { self.look_ahead() };
        if next != Err(Fault::End) {
            let line = self.tokens.next_line();
            system::report("warning", &format!("line {line}: ignored data after the last case"));
        }
    }

    /// Ends the process with `reason`, at the line of the latest token.
    pub(super) fn fail(&mut self, reason: &str) -> ! {
        let line = self.tokens.line();
        self.fail_at(line, reason)
    }

    fn fail_at(&self, line: u64, reason: &str) -> ! {
        self.output.flush();
        system::fail(&format!("line {line}: {reason}"))
    }

    #[inline]
    fn look_ahead(&mut self) -> Result<(), Fault> {
        let output = &self.output;
        self.tokens.look_ahead(&|buffer| {
            // A read may wait for someone who is waiting for the answers.
            output.flush();
            system::read(buffer)
        })
    }

    #[inline(never)]
    fn text(&mut self) -> &str {
        let reason = match self.look_ahead() {
            Ok(()) => return self.tokens.take_text(),
            Err(Fault::End) => self.fail("the input ends in the middle of a case"),
            Err(Fault::TooLong) => "a token is longer than 1000000 bytes",
            Err(Fault::NotText) => "found bytes that are not text",
        };
        let line = self.tokens.next_line();
        self.fail_at(line, reason)
    }

    #[inline(always)]
    fn next_number(&mut self, max: u64) -> u64 {
        self.tokens.take_number(max).unwrap_or_else(|| self.parse_text(max))
    }

    #[cold]
    #[inline(never)]
    fn parse_text(&mut self, max: u64) -> u64 {
        let token = self.text();
        if let Some(number) = parse(token, max) {
            return number;
        }
        let numeric = token.bytes().all(|byte| byte == b'-' || byte.is_ascii_digit());
        let range = if numeric { format!(" from 0 to {max}") } else { String::new() };
        let more = if token.chars().count() > 40 { "..." } else { "" };
        let reason = format!("expected a number{range}, found \"{token:.40}{more}\"");
        self.fail(&reason)
    }
}

fn parse(token: &str, max: u64) -> Option<u64> {
    token.parse().ok().filter(|&number| number <= max && !token.starts_with('+'))
}
