//! Turns the text below the title into lines of numbers, without their names and marks.

use super::title::{self, Top};
use super::tokens::{filled, known_words, pair_of, tokens, Token, LOSS};
use super::MAX_VALUES;
use anyhow::{anyhow, bail, ensure, Context, Result};
use itertools::Itertools;
use std::ops::Range;

/// A line of the text. An inner list is one too, and so is each entry of `{0: 0, 1: 1}`.
#[derive(Clone, Default)]
struct Line {
    end: u32,
    /// How many numbers stand before the last link, as in `3: 1`, `3(1)` or `[1, 2] 0`.
    linked: u32,
    /// Those that stand in the innermost brackets, if these follow no name.
    list: Range<u32>,
}

#[derive(Default)]
pub struct Lines {
    pub numbers: Vec<i128>,
    lines: Vec<Line>,
    /// There are lists within a list, or lines that end in an ellipsis. Either way, those are rows.
    pub has_rows: bool,
    /// Some list of several numbers is in square or curly brackets, or in round ones.
    pub has_lists: bool,
    pub has_tuples: bool,
    /// The first line holds indices.
    pub has_heading: bool,
    /// The first word for a win or a loss, and the number of its line.
    pub first_word: Option<(String, usize)>,
    /// The line at hand, where its innermost list began, and the brackets that are open.
    line: Line,
    list_start: Option<u32>,
    brackets: Vec<char>,
}

/// Whether `numbers` are enough indices in a row to be a heading.
pub fn counts_up(numbers: &[i128]) -> bool {
    numbers.len() > 3 && numbers.iter().tuple_windows().all(|(a, b)| a + 1 == *b)
}

pub fn no_value(word: &str) -> anyhow::Error {
    let found = format!("expected a whole number of up to 64 bits, found \"{word:.30}\"");
    match word.starts_with(char::is_alphabetic) && pair_of(word).is_none() {
        true => anyhow!("{found}; the known words for win/lose are {}", known_words()),
        false => anyhow!(found),
    }
}

impl Lines {
    /// In a `grid`, a row may be an unbroken run of bits, however short.
    pub fn parse(text: &str, grid: bool) -> Result<Lines> {
        let top = title::top(filled(text))?;
        let mut lines = Lines { has_heading: top.has_heading, ..Lines::default() };
        let body = filled(text).skip(top.title);
        let has_bits = is_of_bits(body.clone().map(|(_, line)| line), grid);
        // A declaration's size is no value.
        let is_declared = body.clone().flat_map(|(_, line)| line.matches('=')).count() == 1;
        let (mut cuts, mut gap) = (0, None);
        for (position, (number, mut line)) in body.enumerate() {
            if let Some(gap) = gap.filter(|_| line.contains(char::is_alphanumeric)) {
                bail!("line {gap}: an ellipsis leaves out values in the middle");
            }
            if let Some((_, list)) = line.split_once('=').filter(|_| is_declared && position == 0) {
                line = list.find(['[', '{']).map_or(line, |start| &list[start..]);
            }
            let (dotted, closers) =
                line.split_at(line.trim_end_matches([' ', ']', '}', ')', ',', ';']).len());
            let (kept, dots) = dotted.split_at(dotted.trim_end_matches(['.', '…', '。']).len());
            cuts += usize::from(!kept.is_empty() && !["", ".", "。"].contains(&dots));
            gap = gap.or((kept.is_empty() && !dots.is_empty()).then_some(number));
            let closers =
                if dots.is_empty() { closers } else { closers.trim_end_matches([',', ';']) };
            let has_label = top.has_heading || (top.has_label && position == 0);
            let added = lines.add(&format!("{kept}{closers}"), number, &top, has_label, has_bits);
            added.map_err(|error| anyhow!("line {number}: {error}"))?;
        }
        let is_cut = cuts > 0 || gap.is_some();
        ensure!(lines.brackets.is_empty() || is_cut, "a bracket is never closed");
        let comments = if text.contains('#') { ", since a # starts a comment" } else { "" };
        ensure!(!lines.numbers.is_empty(), "the input is no table: it has no values{comments}");
        lines.end_line();
        lines.has_rows |= cuts > 1;
        Ok(lines)
    }

    pub fn iter(&self) -> impl Iterator<Item = &[i128]> + Clone {
        let ends = [0].into_iter().chain(self.lines.iter().map(|line| line.end as usize));
        ends.tuple_windows().map(|(start, end)| &self.numbers[start..end])
    }

    /// For each line, how many numbers stand before its link, and which stand in its list.
    pub fn marks(&self) -> impl Iterator<Item = (usize, Range<usize>)> + Clone + '_ {
        let list = |line: &Line| line.list.start as usize..line.list.end as usize;
        self.lines.iter().map(move |line| (line.linked as usize, list(line)))
    }

    fn add(&mut self, text: &str, number: usize, top: &Top, label: bool, bits: bool) -> Result<()> {
        // Commas do not count as the last token.
        let (mut last, mut wants_value) = (Token::Comma, true);
        for (token, word, after) in tokens(text, &top.whole_names, bits) {
            let (count, was_value) = (self.in_line(), matches!(last, Token::Value(_)));
            match token {
                Token::Value(value) => {
                    if value >= LOSS {
                        self.first_word.get_or_insert_with(|| (word.into(), number));
                    }
                    self.push(value, last, after)?;
                }
                Token::Name(_) | Token::Spoilt("/" | "\\") if label && count == 0 => {}
                Token::Name(name) if top.names.contains(&name.to_lowercase()) => {
                    ensure!(after.contains(char::is_alphanumeric), no_value(name));
                    // The first name comes again in `i=0 sg=0 i=1 sg=1`.
                    if name.eq_ignore_ascii_case(&top.names[0]) && self.line.linked > 0 && was_value
                    {
                        self.end_line();
                    }
                }
                // Rust prints this for a part of a position, as in `([1, 2], None) 0`.
                Token::Spoilt("None") if !self.line.list.is_empty() && after.contains(')') => {}
                Token::Name(word) | Token::Spoilt(word) => bail!(no_value(word)),
                Token::Link(mark) => {
                    ensure!(count == 0 || !after.is_empty(), "expected a value after {mark:?}");
                    self.line.linked = count;
                    // Only a link between two numbers may end an entry.
                    if matches!(last, Token::Name(_)) {
                        continue;
                    }
                }
                Token::Comma => {
                    // A value left out would shift every later index.
                    ensure!(!wants_value, "expected a number before a comma");
                    wants_value = true;
                    continue;
                }
                Token::Open('(') if was_value && count == 1 && !wants_value && is_lone(after) => {
                    self.brackets.push('(');
                    (self.line.linked, last) = (1, Token::Link('('));
                    continue;
                }
                Token::Open(bracket) => {
                    // Lists part lines, but the brackets of `sg[1][2]` do not.
                    let is_chained =
                        last == Token::Close && self.brackets.is_empty() && bracket == '[';
                    if last == Token::Close && !is_chained {
                        self.end_line();
                    }
                    self.has_rows |= !self.brackets.is_empty() && bracket != '(';
                    let is_named = matches!(last, Token::Name(_)) || is_chained;
                    self.list_start = (!is_named).then_some(self.in_line());
                    self.brackets.push(bracket);
                }
                Token::Close => {
                    let bracket = self.brackets.pop().context("a bracket is never opened")?;
                    if let Some(start) = self.list_start.take() {
                        self.line.list = start..count;
                        self.has_lists |= bracket != '(' && count > start + 1;
                        self.has_tuples |= bracket == '(' && count > start + 1;
                    }
                }
            }
            (last, wants_value) = (token, false);
        }
        if self.brackets.len() < 2 || !self.has_rows {
            self.end_line();
        }
        Ok(())
    }

    /// Adds a value that follows the token `last`. It ends an entry if another follows on its line.
    fn push(&mut self, value: i128, last: Token, after: &str) -> Result<()> {
        let count = self.in_line();
        // With an index on each line, there are twice as many numbers.
        let has_room = (count as usize) < MAX_VALUES && self.numbers.len() < 2 * MAX_VALUES;
        ensure!(has_room, "the input has more than {MAX_VALUES} values");
        self.numbers.push(value);
        if last == Token::Close {
            self.line.linked = count;
        }
        let ends_entry = match last {
            Token::Link(mark) => after.contains(mark),
            Token::Close => after.trim_start_matches([' ', ',', ';']).starts_with(['[', '(']),
            _ => false,
        };
        if ends_entry && count > 0 {
            self.end_line();
        }
        Ok(())
    }

    /// How many numbers the line at hand has so far.
    fn in_line(&self) -> u32 {
        self.numbers.len() as u32 - self.lines.last().map_or(0, |line| line.end)
    }

    fn end_line(&mut self) {
        let line = Line { end: self.numbers.len() as u32, ..std::mem::take(&mut self.line) };
        self.list_start = None;
        self.lines.extend((self.in_line() > 0).then_some(line));
    }
}

/// Whether the bracket before `text` holds just one number.
fn is_lone(text: &str) -> bool {
    text.trim_start_matches(|letter: char| letter.is_alphanumeric() || letter == '-')
        .starts_with(')')
}

/// Whether the lines are runs of bits, and not numbers such as 1, 10 and 100.
fn is_of_bits<'a>(lines: impl Iterator<Item = &'a str> + Clone, grid: bool) -> bool {
    let mut lines = lines.map(|line| line.trim_end_matches(['.', '…', ' ']));
    let is_no_number = |line: &str| line.len() > 20 || (line.len() > 1 && line.starts_with('0'));
    lines.clone().all(|line| line.bytes().all(|digit| b"01".contains(&digit)))
        && (grid || lines.clone().count() == 1 || lines.any(is_no_number))
}
