//! Standard input as a proconio source, and the messages for bad input.

use super::output::Output;
use super::tokens::{Fault, Tokens};
use super::{digits, system};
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
        _ => token
            .and_then(|token| parse(token, max))
            .expect("a number in range"),
    }
}

impl Source<Empty> for Input {
    #[inline(always)]
    fn next_token(&mut self) -> Option<&str> {
        let Note::WantedUpTo(max) = swap_note(Note::Blank) else {
            return Some(self.text());
        };
        swap_note(Note::Found(self.number(max)));
        Some("")
    }

    #[inline]
    fn is_empty(&mut self) -> bool {
        self.tokens.look_ahead(true) == Err(Fault::End)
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
            let number = self.number(u64::MAX);
            self.list.push(number);
        }
        &self.list
    }

    pub(super) fn new(output: Output) -> Input {
        let answers = output.share();
        let tokens = Tokens::new(Box::new(move |buffer| {
            // A read may wait for someone who is waiting for the answers.
            answers.flush();
            system::read(buffer)
        }));
        let list = Vec::new();
        Input {
            tokens,
            output,
            list,
        }
    }

    /// Prints the last answers, and warns of data that was not read.
    pub(super) fn close(&mut self) {
        self.output.flush();
        if self.tokens.look_ahead(!system::is_typed()) != Err(Fault::End) {
            let line = ["line ", &decimal(self.tokens.next_line()), ": "].concat();
            system::report(&["warning: ", &line, "ignored data after the last case"]);
        }
    }

    /// Ends the process with `reason`, at the line of the latest token.
    pub(super) fn fail(&mut self, reason: &str) -> ! {
        let line = self.tokens.line();
        self.fail_at(line, reason)
    }

    fn fail_at(&self, line: u64, reason: &str) -> ! {
        self.output.flush();
        system::fail(&["line ", &decimal(line), ": ", reason])
    }

    #[inline(never)]
    fn text(&mut self) -> &str {
        let reason = match self.tokens.advance() {
            Ok(()) => return self.tokens.latest(),
            Err(Fault::End) => self.fail("the input ends in the middle of a case"),
            Err(Fault::TooLong) => "a token is longer than 1000000 bytes",
            Err(Fault::NotText) => "found bytes that are not text",
        };
        let line = self.tokens.next_line();
        self.fail_at(line, reason)
    }

    #[inline(always)]
    fn number(&mut self, max: u64) -> u64 {
        match self.tokens.take_number(max) {
            Some(number) => number,
            None => self.number_from_text(max),
        }
    }

    #[cold]
    #[inline(never)]
    fn number_from_text(&mut self, max: u64) -> u64 {
        if let Some(number) = parse(self.text(), max) {
            return number;
        }
        let token = self.tokens.latest();
        let mut reason = String::from("expected a number");
        if token
            .bytes()
            .all(|byte| byte == b'-' || byte.is_ascii_digit())
        {
            reason = [&reason, " from 0 to ", &decimal(max)].concat();
        }
        reason.push_str(", found \"");
        let mut letters = token.chars();
        letters
            .by_ref()
            .take(40)
            .for_each(|letter| reason.push(letter));
        reason.push_str(letters.next().map_or("\"", |_| "...\""));
        self.fail(&reason)
    }
}

fn parse(token: &str, max: u64) -> Option<u64> {
    let append = |number: u64, byte: u8| {
        let digit = char::from(byte).to_digit(10)?;
        number.checked_mul(10)?.checked_add(digit.into())
    };
    token
        .bytes()
        .try_fold(0, append)
        .filter(|&number| number <= max)
}

fn decimal(number: u64) -> String {
    let mut text = Vec::new();
    digits::push(&mut text, number);
    text.into_iter().map(char::from).collect()
}
