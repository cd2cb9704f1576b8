//! Standard input: its own readers, and a proconio source for all others.

use super::output::Output;
use super::stream::Fault;
use super::tokens::Tokens;
use super::{panics, readers, system, MAX_COUNT};
use proconio::source::{Readable, Source};
use std::io::Empty;
use std::ops::RangeInclusive;

/// Standard input. Read it with its methods, or with `input! { from source, … }`.
///
/// A bad token, or one that is not there, is reported as bad input, which ends the process.
pub struct Input {
    tokens: Tokens,
    output: Output,
    /// The latest list that could not be lent from the buffer.
    list: Vec<u64>,
}

impl Drop for Input {
    fn drop(&mut self) {
        panics::stop_watching();
    }
}

impl Source<Empty> for Input {
    #[inline(always)]
    fn next_token(&mut self) -> Option<&str> {
        Some(self.word())
    }

    #[inline]
    fn is_empty(&mut self) -> bool {
        self.has_ended()
    }
}

impl Input {
    /// Reads a `u64`, as [`Number`](super::Number) does, but faster.
    #[inline(always)]
    pub fn number(&mut self) -> u64 {
        self.number_in(0..=u64::MAX)
    }

    /// Reads a number that must lie in `range`.
    #[inline(always)]
    pub fn number_in(&mut self, range: RangeInclusive<u64>) -> u64 {
        let (min, max) = range.into_inner();
        self.tokens.take_number(min, max).unwrap_or_else(|| self.parse_text(min, max))
    }

    /// Reads the length of a list, as [`Count`](super::Count) does.
    #[inline(always)]
    pub fn count(&mut self) -> usize {
        self.number_in(0..=MAX_COUNT as u64) as usize
    }

    /// Reads a vertex number within `1..=vertices`, and returns it counted from 0.
    #[inline(always)]
    pub fn vertex(&mut self, vertices: usize) -> usize {
        self.number_in(1..=vertices as u64) as usize - 1
    }

    /// Reads `count` pairs of vertices, each as [`vertex`](Self::vertex) does.
    pub fn edges(&mut self, vertices: usize, count: usize) -> Vec<(usize, usize)> {
        let mut edges = Vec::with_capacity(count.min(MAX_COUNT));
        for _ in 0..count {
            edges.push((self.vertex(vertices), self.vertex(vertices)));
        }
        edges
    }

    /// Reads any token, and lends it from the buffer.
    #[inline(always)]
    pub fn word(&mut self) -> &str {
        if !self.tokens.has_text() {
            self.start_text();
        }
        self.tokens.take_text()
    }

    /// Reads one value with any proconio reader, as in `source.read::<i64>()`.
    #[inline(always)]
    pub fn read<T: Readable>(&mut self) -> T::Output {
        T::read(self)
    }

    /// Reads `count` numbers, as `[Number; count]` does, but lends them from the buffer.
    /// On short lists that is much faster than a new vector for each.
    #[inline(always)]
    pub fn numbers(&mut self, count: usize) -> &[u64] {
        if self.tokens.has_numbers(count) {
            return self.tokens.take_numbers(count);
        }
        self.list.clear();
        for _ in 0..count {
            let number = self.number();
            self.list.push(number);
        }
        &self.list
    }

    pub(super) fn new(output: Output) -> Input {
        panics::watch(output.share());
        Input { tokens: Tokens::new(), output, list: Vec::new() }
    }

    #[inline]
    pub(super) fn has_ended(&mut self) -> bool {
        self.look_ahead() == Err(Fault::End)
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

    /// Makes sure that a token is at hand.
    fn expect_token(&mut self) {
        let reason = match self.look_ahead() {
            Ok(()) => return,
            Err(Fault::End) => self.fail("the input ends in the middle of a case"),
            Err(Fault::TooLong) => "a token is longer than 1000000 bytes",
            Err(Fault::NotText) => "found bytes that are not text",
        };
        let line = self.tokens.next_line();
        self.fail_at(line, reason)
    }

    #[cold]
    fn start_text(&mut self) {
        self.expect_token();
        self.tokens.text_wanted = true;
        panics::show(self.tokens.words().clone());
    }

    #[cold]
    #[inline(never)]
    fn parse_text(&mut self, min: u64, max: u64) -> u64 {
        self.expect_token();
        if let Some(number) = self.tokens.take_number(min, max) {
            return number;
        }
        readers::parse(self.tokens.take_text(), min, max)
            .unwrap_or_else(|reason| self.fail(&reason))
    }
}
