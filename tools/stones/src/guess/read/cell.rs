//! What a table is made of: numbers, the letters of strings, and words for a win or a loss.

use anyhow::anyhow;
use itertools::Itertools;

/// The words for a win and for a loss. N and P are the textbook's: the next player wins, or the
/// previous one. Single letters may stand in a run, such as `LLWW`.
const WORDS: [[&str; 2]; 9] = [
    ["win wins won", "lose loses lost loss"],
    ["true", "false"],
    ["First", "Second"],
    ["Alice", "Bob"],
    ["Yes", "No"],
    ["Takahashi", "Aoki"],
    ["W", "L"],
    ["N", "P"],
    ["o", "x"],
];

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Cell {
    Number(i128),
    Letter(char),
    /// A word from this pair of `WORDS`.
    Verdict {
        pair: usize,
        is_win: bool,
    },
}

impl Cell {
    pub fn parse(word: &str) -> Option<Cell> {
        if let Ok(number) = word.parse() {
            return (i64::MIN.into()..=u64::MAX.into())
                .contains(&number)
                .then_some(Cell::Number(number));
        }
        let is_among = |words: &&str| words.split(' ').any(|one| one.eq_ignore_ascii_case(word));
        let place = WORDS.iter().flatten().position(is_among)?;
        Some(Cell::Verdict { pair: place / 2, is_win: place % 2 == 0 })
    }

    /// Those that a token stands for: one, or a run such as `LLWW`, or none. With `has_bits`, `0011` is
    /// a run too.
    pub fn of_token(token: &str, has_bits: bool) -> Vec<Cell> {
        let (name, verb) = token.split_once(' ').unwrap_or((token, ""));
        match Cell::parse(name) {
            Some(number @ Cell::Number(_)) if !has_bits => return vec![number],
            // `wins loses` is two values.
            Some(Cell::Verdict { pair: 0, .. }) if !verb.is_empty() => {
                return token
                    .split(' ')
                    .map(Cell::parse)
                    .collect::<Option<_>>()
                    .unwrap_or_default();
            }
            // `Alice loses` is a win for Bob.
            Some(Cell::Verdict { pair, is_win }) if !verb.ends_with(['=', ':']) => {
                let loses = verb.to_lowercase().ends_with("loses");
                return vec![Cell::Verdict { pair, is_win: is_win != loses }];
            }
            _ => {}
        }
        let run: Option<Vec<Cell>> = token.split_inclusive(|_| true).map(Cell::parse).collect();
        let is_of_one_kind = |run: &Vec<Cell>| run.iter().map(|cell| cell.pair()).all_equal();
        run.filter(|run| is_of_one_kind(run) && (has_bits || run[0].pair().is_some()))
            .unwrap_or_default()
    }

    /// 1 for a win, and 0 for a loss.
    pub fn value(self) -> i128 {
        match self {
            Cell::Number(number) => number,
            Cell::Letter(letter) => u32::from(letter).into(),
            Cell::Verdict { is_win, .. } => is_win.into(),
        }
    }

    /// The words that this verdict is one of.
    pub fn pair(self) -> Option<[&'static str; 2]> {
        let Cell::Verdict { pair, .. } = self else { return None };
        Some(first_words(WORDS[pair]))
    }
}

fn first_words(pair: [&str; 2]) -> [&str; 2] {
    pair.map(|words| words.split_once(' ').map_or(words, |(first, _)| first))
}

/// Whether `cells` are enough indices in a row to be a heading.
pub fn counts_up(cells: &[Cell]) -> bool {
    cells.len() > 3 && cells.iter().tuple_windows().all(|(a, b)| a.value() + 1 == b.value())
}

pub fn no_value(line: usize, word: &str) -> anyhow::Error {
    // In a pattern, these only mark the slot of a string.
    let word = word.trim_matches(['«', '»', '‹', '›']);
    let found =
        format!("line {line}: expected a whole number of up to 64 bits, found \"{word:.30}\"");
    let known = WORDS.map(|pair| first_words(pair).join("/")).join(", ");
    match word.starts_with(char::is_alphabetic) {
        true => anyhow!("{found}; the known words for a win and a loss are {known}"),
        false => anyhow!(found),
    }
}
