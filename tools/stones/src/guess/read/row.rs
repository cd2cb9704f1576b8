//! Takes the cells out of a line. What is left is its *pattern*: `sg[3] = 1` has `sg[·]=·`. Each slot
//! of the pattern holds a *run* of cells.

use super::cell::Cell;
use itertools::Itertools;
use regex::regex;

#[derive(Clone, Copy, PartialEq)]
pub enum Mode {
    Numbers,
    /// Each digit is a value.
    Bits,
    /// Each position is a string.
    Strings,
}

/// A line, or one of several entries on a line.
pub struct Row {
    pub line: usize,
    pub pattern: String,
    pub runs: Vec<Vec<Cell>>,
}

impl Row {
    pub fn cells(&self) -> Vec<Cell> {
        self.runs.concat()
    }
}

/// The entries of the `text` on this `line`.
pub fn rows(line: usize, text: &str, mode: Mode) -> Vec<Row> {
    let mut pattern = String::new();
    let mut runs: Vec<Vec<Cell>> = Vec::new();
    let mut rest = text.to_string();
    if mode == Mode::Strings {
        let (string, source) = string(text).unwrap_or_default();
        rest = rest.replacen(source, "", 1);
        pattern += if source.starts_with("['") { "[·]" } else { "(·)" };
        runs.push(string.chars().map(Cell::Letter).collect());
    }
    // Blanks, quotes and single separators are no tokens. Two separators would leave a value out.
    let tokens = regex!(
        r#"(?xi)
        [-+−]?[0-9]([0-9a-z]|[-./][0-9])*        # A number. `1.5` and `1e9` stay whole, and so are none.
        | \pL+\ (player\ )?(wins|loses)\b        # A phrase.
        | [\pL_]+(\s*[=:]|[\[(])?                # A word. With a mark after it, it is a name.
        | \[\] | \(\) | \{\} | \.+
        | (^,|[,;&|]\s*[,;&|]) | [^\s,;&|，；、"'`$]"#
    );
    let is_a_map = rest.matches(':').count() > 1;
    for found in tokens.find_iter(&rest) {
        let token = found.as_str();
        // In `x1`, the letter is a name.
        let is_glued = rest[found.end()..].starts_with(char::is_numeric);
        let cells = if is_glued { Vec::new() } else { Cell::all(token, mode == Mode::Bits) };
        if cells.is_empty() && !["[]", "()", "{}"].contains(&token) {
            pattern += &token
                .to_lowercase()
                .replace(' ', "")
                .replace('{', "[")
                .replace('}', "]")
                .replace('·', ".");
        } else if pattern.ends_with('·')
            && !cells.is_empty()
            && !(is_a_map && pattern.ends_with("·:·"))
        {
            runs.last_mut().expect("a run for each slot").extend(cells);
        } else {
            pattern += if !cells.is_empty() {
                "·"
            } else if token == "()" {
                "(·)"
            } else {
                "[·]"
            };
            runs.push(cells);
        }
    }
    // In `n 0 1 2`, the word is a label.
    if let Some([Cell::Verdict { .. }, Cell::Number(_), _, ..]) = runs.first().map(Vec::as_slice) {
        runs[0].remove(0);
        pattern.insert(0, 'n');
    }
    // With several entries, as in `0(0) 1(0)`, the pattern repeats.
    let is_a_period =
        |&end: &usize| pattern.len().is_multiple_of(end) && pattern.starts_with(&pattern[end..]);
    let period = pattern.char_indices().skip(1).map(|(end, _)| end).find(is_a_period);
    pattern.truncate(period.filter(|_| !runs.is_empty()).unwrap_or(pattern.len()));
    let slots = pattern.matches('·').count();
    let row = |runs: &[Vec<Cell>]| Row { line, pattern: pattern.clone(), runs: runs.to_vec() };
    if slots == 0 {
        vec![row(&[])]
    } else {
        runs.chunks(slots).map(row).collect_vec()
    }
}

/// The string in a line, and its source. That is `"ab"` or `['a', 'b']`, or else all that stands before
/// a lone value.
pub fn string(text: &str) -> Option<(String, &str)> {
    if let Some(quoted) = regex!(r#""(\\.|[^"\\])*""#).find(text) {
        return Some((serde_json::from_str(quoted.as_str()).ok()?, quoted.as_str()));
    }
    if let Some(list) = regex!(r"\[('.'(, )?)+\]").find(text) {
        return Some((list.as_str().chars().skip(2).step_by(5).collect(), list.as_str()));
    }
    let bare = regex!(r"^(\S+?)[\s,;:]\W*\w+\D*$").captures(text)?.get(1)?.as_str();
    Some((bare.into(), bare))
}
