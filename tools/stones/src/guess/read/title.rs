//! Tells the lines of a title from those of the table below it, though both may hold numbers.
//!
//! The lines of a table have one style: the same names in them, or none. So the lines at the top that
//! have another style are its title. But a line that has the shape of the data is never skipped: if it
//! is spoilt, it gets an error like any other.

use super::lines::counts_up;
use super::tokens::{tokens, Token, LOSS, WIN};
use anyhow::{ensure, Result};
use itertools::Itertools;
use std::mem::discriminant;

/// Only so many of the first lines are looked at, and so many tokens of each.
const MAX_LINES: usize = 100;
const MAX_TOKENS: usize = 2000;

#[derive(Default)]
pub struct Top<'a> {
    /// How many lines the title has.
    pub title: usize,
    /// The names that the lines of the table have, in lower case.
    pub names: Vec<String>,
    /// Names that come again with the same digits in them, which are thus no index.
    pub whole_names: Vec<&'a str>,
    /// The first line of the table starts with words of its own.
    pub has_label: bool,
    /// That line holds indices. Then any line may start with a label.
    pub has_heading: bool,
}

#[derive(PartialEq, Eq, Hash)]
struct Style {
    names: Vec<String>,
    has_link: bool,
    has_number: bool,
}

struct Outline<'a> {
    tokens: Vec<Token<'a>>,
    values: Vec<i128>,
    style: Style,
}

fn outline<'a>(line: &'a str, whole_names: &'a [&'a str]) -> Outline<'a> {
    let all = tokens(line, whole_names, false).take(MAX_TOKENS).map(|placed| placed.0);
    let tokens = all.filter(|token| *token != Token::Comma).collect_vec();
    let (mut names, mut values) = (Vec::new(), Vec::new());
    for token in &tokens {
        match *token {
            Token::Name(name) => names.push(name.to_lowercase()),
            Token::Value(value) => values.push(value),
            _ => {}
        }
    }
    let style = Style {
        names: names.into_iter().unique().collect(),
        has_link: tokens.iter().any(|token| matches!(token, Token::Link(_))),
        has_number: values.iter().any(|&value| value < LOSS),
    };
    Outline { tokens, values, style }
}

impl Outline<'_> {
    /// Whether it starts as `data` does, is `data` but for one token, or is a row with a few words in it.
    fn is_shaped_like(&self, data: &Outline) -> bool {
        let is_value = |token: &Token| matches!(token, Token::Value(_) | Token::Spoilt(_));
        let pairs = || self.tokens.iter().zip(&data.tokens);
        let starts_alike =
            pairs().take_while(|(a, b)| a == b || is_value(a) && is_value(b)).count() > 1;
        let differences = pairs().filter(|(a, b)| discriminant(*a) != discriminant(*b)).count();
        let is_alike = self.tokens.len() == data.tokens.len() && differences <= 1;
        let values = self.tokens.iter().filter(|token| is_value(token)).count();
        let is_row = !self.style.has_link && 3 * values > 2 * self.tokens.len();
        // Words above numbers are the names of their columns.
        let is_word = |token: &Token| matches!(token, Token::Name(_) | Token::Value(LOSS..));
        let is_lone_value = matches!(self.tokens[..], [Token::Value(_)]);
        let is_header = self.tokens.iter().all(is_word) && data.style.has_number && !is_lone_value;
        (starts_alike || is_alike || is_row) && !is_header
    }
}

/// `lines` are those that hold anything, with their numbers.
pub fn top<'a>(lines: impl Iterator<Item = (usize, &'a str)>) -> Result<Top<'a>> {
    let lines = lines.take(MAX_LINES).collect_vec();
    let words = lines.iter().flat_map(|(_, line)| {
        line.split(|letter: char| !letter.is_alphanumeric() && letter != '_').take(MAX_TOKENS)
    });
    let whole_names = words.filter(|word| word.starts_with(char::is_alphabetic)).duplicates();
    let whole_names = whole_names.collect_vec();
    let mut top = Top { whole_names: whole_names.clone(), ..Top::default() };
    let outlines = lines.iter().map(|(_, line)| outline(line, &whole_names)).collect_vec();
    let weights = outlines.iter().map(|line| (&line.style, line.values.len()));
    let weights = weights.into_grouping_map().sum();
    let Some(data) = outlines.iter().max_by_key(|line| weights[&line.style]) else {
        return Ok(top);
    };
    let data = outlines.iter().find(|line| line.style == data.style).unwrap_or(data);
    let longest = outlines.iter().map(|line| line.values.len()).max().unwrap_or(0);

    for ((line, next), (number, text)) in outlines.iter().tuple_windows().zip(&lines) {
        let (own, below) = (line.values.len(), next.values.len());
        let (opened, closed) = (text.matches(['[', '{']).count(), text.matches([']', '}']).count());
        top.has_heading = counts_up(&line.values)
            && line.style.names != next.style.names
            && (own == below || own + 1 == longest);
        // The table may start on a line with a name, and go on without.
        let may_go_on = line.style.has_link && opened == 0 && own > 4 && 2 * own > below;
        top.has_label =
            top.has_heading || opened > closed || (may_go_on && own >= below && below > 4);
        if top.has_label || line.style == data.style || line.is_shaped_like(data) {
            break;
        }
        ensure!(
            !may_go_on || below <= 4 || next.style != data.style,
            "line {number} may be a title or the first values; remove it, or its words"
        );
        let is_reversed =
            line.values.iter().tuples().any(|pair| matches!(pair, (0, &WIN) | (&WIN, 0)));
        ensure!(
            !is_reversed,
            "line {number} says that 0 is a win; print 0 for a loss, and 1 for a win"
        );
        top.title += 1;
    }
    // The names of a lone line may be spoilt values, unless a mark follows them.
    let is_alone = outlines.iter().filter(|line| line.style == data.style).count() == 1;
    let is_marked =
        data.style.has_link || data.tokens.iter().any(|it| matches!(it, Token::Open(_)));
    top.names = data.style.names.iter().filter(|_| !is_alone || is_marked).cloned().collect();
    Ok(top)
}
