//! Cuts a line into values, names and the marks between them.

use itertools::{Either, Itertools};

/// The words for a win and for a loss. N and P are the textbook's: the next player wins, or the
/// previous one. Single letters may stand in a run, such as `LLWW`.
const WORDS: [[&str; 2]; 11] = [
    ["win", "lose"],
    ["won", "lost"],
    ["win", "loss"],
    ["true", "false"],
    ["First", "Second"],
    ["Alice", "Bob"],
    ["Yes", "No"],
    ["Takahashi", "Aoki"],
    ["W", "L"],
    ["N", "P"],
    ["o", "x"],
];
/// These add nothing, as in "First player wins".
const FILLERS: [&str; 2] = ["player", "wins"];
/// What programs print for a value that they lack.
const LACKS: [&str; 4] = ["none", "null", "nan", "inf"];

/// A word is kept as a number past 64 bits, so that it is never taken for an index.
pub const LOSS: i128 = 1 << 64;
pub const WIN: i128 = LOSS + 1;

#[derive(Clone, Copy, PartialEq)]
pub enum Token<'a> {
    Value(i128),
    Name(&'a str),
    /// What joins a position to its value, or a name to what it names.
    Link(char),
    Comma,
    Open(char),
    Close,
    /// It should be a value, but is none.
    Spoilt(&'a str),
}

/// A token, its text, and the rest of its line.
pub type Placed<'a> = (Token<'a>, &'a str, &'a str);

/// The lines that hold anything, with their numbers from 1. Comments, code fences and bare marks do not.
pub fn filled(text: &str) -> impl Iterator<Item = (usize, &str)> + Clone {
    let lines = text.lines().flat_map(|line| line.split('\r'));
    let lines = lines.map(|line| line.split(['#', '`', '\x1a']).next().unwrap_or(""));
    let lines = lines.map(|line| line.trim().trim_end_matches("\\hline"));
    (1..).zip(lines).filter(|(_, line)| line.contains(|letter| !"-+=|:,; \t".contains(letter)))
}

/// The pair of [`WORDS`] that `word` is one of, or a run of.
pub fn pair_of(word: &str) -> Option<[&'static str; 2]> {
    let has = |pair: &[&str; 2], word: &str| pair.iter().any(|one| one.eq_ignore_ascii_case(word));
    let is_run = |pair: &[&str; 2]| word.split_inclusive(|_| true).all(|letter| has(pair, letter));
    word.chars().next().filter(char::is_ascii_alphabetic)?;
    WORDS.into_iter().find(|pair| has(pair, word) || is_run(pair))
}

pub fn known_words() -> String {
    WORDS.iter().map(|pair| pair.join("/")).join(", ")
}

/// Digits that are glued to a name, as in `sg7`, are an index, unless the name is among `whole_names`.
/// With `has_bits`, each digit is a value.
pub fn tokens<'a>(
    line: &'a str,
    whole_names: &'a [&'a str],
    has_bits: bool,
) -> impl Iterator<Item = Placed<'a>> {
    let (mut rest, mut is_glued) = (line, false);
    let words = std::iter::from_fn(move || {
        let first = rest.chars().next()?;
        let is_in_word = |letter: char| {
            letter.is_alphanumeric() || "+-.\\".contains(letter) || (letter == '_' && !is_glued)
        };
        let mut word = &rest[..rest.find(|letter| !is_in_word(letter)).unwrap_or(rest.len())];
        // The `-` of `->` belongs to no word.
        word = word.strip_suffix('-').unwrap_or(word);
        let is_whole = !first.is_alphabetic()
            || whole_names.contains(&word)
            || rest[word.len()..].starts_with(['[', '(']);
        let digit = word.find(|letter: char| letter.is_ascii_digit()).filter(|_| !is_whole);
        is_glued = digit.is_some() || (is_glued && (first == '_' || first.is_ascii_digit()));
        (word, rest) = rest.split_at(digit.unwrap_or(word.len()).max(first.len_utf8()));
        Some((word, rest, digit.is_some()))
    });
    words.flat_map(move |(word, after, has_index)| {
        // In `N = 60`, `win[3] = 1` and `n 0 1 2`, the word is a name.
        let is_name = || {
            let before = &line[..line.len() - word.len() - after.len()];
            let next = after.trim_start_matches([' ', '\t', '|', '&', '$', ',', ';', '"']);
            let is_label =
                !before.contains(char::is_alphanumeric) && next.starts_with(char::is_numeric);
            has_index || is_label || next.starts_with(['=', ':', '[', '('])
        };
        let letters = word.split_inclusive(|_| true);
        let (parts, win, loss) = match pair_of(word).filter(|_| !is_name()) {
            Some([win, _]) if win.len() == 1 => (Either::Left(letters), win, LOSS),
            Some([win, _]) => (Either::Right([word].into_iter()), win, LOSS),
            None if has_bits => (Either::Left(letters), "1", 0),
            None => {
                return Either::Left(single(word, after).map(|it| (it, word, after)).into_iter())
            }
        };
        let value = move |part: &str| loss + i128::from(part.eq_ignore_ascii_case(win));
        Either::Right(parts.map(move |part| (Token::Value(value(part)), word, after)))
    })
}

/// What any other word or mark is, if it is anything.
fn single<'a>(word: &'a str, after: &str) -> Option<Token<'a>> {
    let is_among = |words: &[&str]| words.iter().any(|one| one.eq_ignore_ascii_case(word));
    let first = word.chars().next()?;
    Some(match (word.parse(), first) {
        (Ok(number @ -0x8000_0000_0000_0000..LOSS), _) => Token::Value(number),
        (_, ':' | '：' | '=' | '>' | '→') => Token::Link(first),
        (_, ',' | ';' | '，' | '；' | '、') => Token::Comma,
        (_, '[' | '{' | '(') => Token::Open(first),
        (_, ']' | '}' | ')') => Token::Close,
        _ if first.is_whitespace() || is_among(&FILLERS) => return None,
        _ if ["|", "&", "\"", "'", "$", "_", "\\\\", "\u{feff}"].contains(&word) => return None,
        // A dash before a digit may be a minus sign that has come loose.
        _ if word == "-" && !after.trim_start().starts_with(char::is_numeric) => return None,
        _ if first.is_alphabetic() && !is_among(&LACKS) => Token::Name(word),
        _ => Token::Spoilt(word),
    })
}
