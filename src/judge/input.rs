//! Standard input as a proconio source, and the messages for bad input.

use super::output::Output;
use super::tokens::{Fault, Tokens};
use super::{digits, system};
use proconio::source::Source;
use std::io::{BufRead, Empty};
use std::sync::atomic::{AtomicU8, Ordering::Relaxed};

/// Standard input, as a source for `input! { from source, … }`.
///
/// Asking for a token that is not there is reported as a cut-off case.
pub struct Input {
    tokens: Tokens,
    output: Output,
}

/// What a reader has against the latest token.
pub enum Complaint {
    NotANumber = 1,
    CountTooLarge = 2,
}

static COMPLAINT: AtomicU8 = AtomicU8::new(0);

/// Has `source` report its latest token as bad input.
///
/// A proconio reader can only ask its source for tokens and whether it is empty. So the
/// complaint is left where [`Input::is_empty`] will find it.
#[cold]
pub fn reject<R: BufRead, S: Source<R>>(source: &mut S, complaint: Complaint) -> ! {
    COMPLAINT.store(complaint as u8, Relaxed);
    source.is_empty();
    COMPLAINT.store(0, Relaxed);
    panic!("expected a number, or a count of at most 10000000")
}

impl Source<Empty> for Input {
    #[inline(always)]
    fn next_token(&mut self) -> Option<&str> {
        if let Err(fault) = self.tokens.advance() {
            self.fail_on(fault);
        }
        Some(self.tokens.token())
    }

    #[inline]
    fn is_empty(&mut self) -> bool {
        if COMPLAINT.load(Relaxed) != 0 {
            self.fail_on_complaint();
        }
        self.tokens.skip_blanks(true) == Err(Fault::End)
    }
}

impl Input {
    pub(super) fn new(output: Output) -> Input {
        let answers = output.share();
        let tokens = Tokens::new(Box::new(move |buffer| {
            // A read may wait for someone who is waiting for the answers.
            answers.flush();
            system::read(buffer)
        }));
        Input { tokens, output }
    }

    /// Prints the last answers, and warns of data that was not read.
    pub(super) fn close(&mut self) {
        self.output.flush();
        if self.tokens.skip_blanks(!system::is_typed()) != Err(Fault::End) {
            let line = label(self.tokens.next_line());
            system::report("warning: ", &[&line, "ignored data after the last case"]);
        }
    }

    /// Ends the process with `reason`, at the line of the latest token.
    pub(super) fn fail(&self, reason: &str) -> ! {
        self.fail_at(self.tokens.line(), reason)
    }

    #[cold]
    fn fail_at(&self, line: u64, reason: &str) -> ! {
        self.output.flush();
        system::fail(&[&label(line), reason])
    }

    #[cold]
    fn fail_on(&self, fault: Fault) -> ! {
        match fault {
            Fault::End => self.fail("the input ends in the middle of a case"),
            Fault::TooLong => self.fail("a token is longer than 1000000 bytes"),
            Fault::NotText => {
                self.fail_at(self.tokens.next_line(), "found bytes that are not text")
            }
        }
    }

    #[cold]
    fn fail_on_complaint(&self) -> ! {
        let token = self.tokens.token();
        let mut reason = String::from(
            if COMPLAINT.load(Relaxed) == Complaint::CountTooLarge as u8 {
                "expected a count of at most 10000000"
            } else if token
                .bytes()
                .skip(usize::from(token.starts_with('-')))
                .all(|byte| byte.is_ascii_digit())
            {
                "expected a number from 0 to 18446744073709551615"
            } else {
                "expected a number"
            },
        );
        reason.push_str(", found \"");
        let mut shown = token.chars();
        shown.by_ref().take(40).for_each(|next| reason.push(next));
        reason.push_str(if shown.next().is_some() {
            "...\""
        } else {
            "\""
        });
        self.fail(&reason)
    }
}

fn label(line: u64) -> String {
    let mut label = b"line ".to_vec();
    digits::push(&mut label, line);
    label.extend_from_slice(b": ");
    String::from_utf8(label).unwrap_or_default()
}
