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
    /// A word for a win or a loss, from `WORDS[pair]`.
    Verdict {
        pair: usize,
        is_win: bool,
    },
}

impl Cell {
    pub fn parse(word: &str) -> Option<Cell> {
        if let Ok(number) = word.parse() {
            let fits = (i64::MIN.into()..=u64::MAX.into()).contains(&number);
            return fits.then_some(Cell::Number(number));
        }
        let is_among = |words: &&str| words.split(' ').any(|one| one.eq_ignore_ascii_case(word));
        let place = WORDS.iter().flatten().position(is_among)?;
        Some(Cell::Verdict { pair: place / 2, is_win: place % 2 == 0 })
    }

    /// The cells that a token stands for. `17` and `Alice wins` are one cell, the run `LLWW` is four,
    /// and `sg` is none. With `has_bits`, `0011` is a run too.
    pub fn of_token(token: &str, has_bits: bool) -> Vec<Cell> {
        let (name, verb) = token.split_once(' ').unwrap_or((token, ""));
        match Cell::parse(name) {
            Some(number @ Cell::Number(_)) if !has_bits => return vec![number],
            // `wins loses` is two values.
            Some(Cell::Verdict { pair: 0, .. }) if !verb.is_empty() => {
                let cells: Option<_> = token.split(' ').map(Cell::parse).collect();
                return cells.unwrap_or_default();
            }
            // `Alice loses` is a win for Bob.
            Some(Cell::Verdict { pair, is_win }) if !verb.ends_with(['=', ':']) => {
                let loses = verb.to_lowercase().ends_with("loses");
                return vec![Cell::Verdict { pair, is_win: is_win != loses }];
            }
            _ => {}
        }
        // Otherwise each character must be a cell, and all must be of one kind.
        let characters = token.split_inclusive(|_| true);
        let run: Vec<Cell> = characters.map(Cell::parse).collect::<Option<_>>().unwrap_or_default();
        match run.iter().map(|cell| cell.pair()).all_equal_value() {
            Ok(pair) if pair.is_some() || has_bits => run,
            _ => Vec::new(),
        }
    }

    /// The cell as a number. A win is 1, and a loss is 0.
    pub fn value(self) -> i128 {
        match self {
            Cell::Number(number) => number,
            Cell::Letter(letter) => u32::from(letter).into(),
            Cell::Verdict { is_win, .. } => is_win.into(),
        }
    }

    /// If this is a verdict, its pair of words, such as `["Alice", "Bob"]`.
    pub fn pair(self) -> Option<[&'static str; 2]> {
        let Cell::Verdict { pair, .. } = self else { return None };
        Some(first_words(WORDS[pair]))
    }
}

fn first_words(pair: [&str; 2]) -> [&str; 2] {
    pair.map(|words| words.split_once(' ').map_or(words, |(first, _)| first))
}

/// Whether there are four or more `cells` that go up by 1, as indices do.
pub fn counts_up(cells: &[Cell]) -> bool {
    cells.len() > 3 && cells.iter().tuple_windows().all(|(a, b)| a.value() + 1 == b.value())
}

/// The error for a `word` that stands where a value should.
pub fn no_value(line: usize, word: &str) -> anyhow::Error {
    // The word may come from a pattern, in which we put these marks around the slot of a string.
    let word = word.trim_matches(['«', '»', '‹', '›']);
    let found =
        format!("line {line}: expected a whole number of up to 64 bits, found \"{word:.30}\"");
    let known = WORDS.map(|pair| first_words(pair).join("/")).join(", ");
    if word.starts_with(char::is_alphabetic) {
        anyhow!("{found}; the known words for a win and a loss are {known}")
    } else {
        anyhow!(found)
    }
}
