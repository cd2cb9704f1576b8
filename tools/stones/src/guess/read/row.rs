//! Takes the cells out of a line. What is left is its *pattern*: `sg[3] = 1` has `sg[·]=·`. Each slot
//! of the pattern holds a *run* of cells.

use super::cell::Cell;
use regex::regex;

/// The slot of a string that has no quotes.
pub const BARE_STRING: &str = "‹·›";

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

    pub fn count(&self) -> usize {
        self.runs.iter().map(Vec::len).sum()
    }

    fn add_run(&mut self, slot: &str, cells: Vec<Cell>) {
        self.pattern += slot;
        self.runs.push(cells);
    }

    fn add_text(&mut self, text: &str, mode: Mode) {
        // Blanks, quotes and single separators are no tokens. Two separators would leave a value out.
        let tokens = regex!(
            r#"(?xi)
            [-+−]?[0-9]([0-9a-z]|[-./][0-9])*    # A number. `1.5` and `1e9` stay whole, and so are none.
            | \pL+\ (player\ )?(wins|loses)\b    # A phrase.
            | [\pL_]+(\s*[=:]|[\[(])?            # A word. With a mark after it, it is a name.
            | \[\] | \(\) | \{\} | \.+
            | (^,|[,;&|]\s*[,;&|]) | [^\s,;&|，；、"'`$]"#
        );
        // In `0: 0, 1: 1`, the value after each colon ends its run.
        let is_a_map = text.matches(':').count() > 1;
        for found in tokens.find_iter(text) {
            let token = found.as_str();
            // The letter is a name in `x1`, and in `n 0 1 2`.
            let after = &text[found.end()..];
            let is_a_name = after.starts_with(char::is_numeric)
                || (self.runs.is_empty()
                    && token.eq_ignore_ascii_case("n")
                    && after.contains(char::is_numeric));
            let cells =
                if is_a_name { Vec::new() } else { Cell::of_token(token, mode == Mode::Bits) };
            let goes_on =
                self.pattern.ends_with('·') && !(is_a_map && self.pattern.ends_with("·:·"));
            match (token, self.runs.last_mut()) {
                ("[]" | "{}", _) => self.add_run("[·]", cells),
                ("()", _) => self.add_run("(·)", cells),
                _ if cells.is_empty() => {
                    let mark = token.replace('{', "[").replace('}', "]").replace('·', ".");
                    let is_next_word = self.pattern.ends_with(char::is_alphabetic)
                        && mark.starts_with(char::is_alphabetic);
                    self.pattern += if is_next_word { " " } else { "" };
                    self.pattern += &mark.to_lowercase().replace(' ', "");
                }
                (_, Some(run)) if goes_on => run.extend(cells),
                _ => self.add_run("·", cells),
            }
        }
    }
}

/// The entries of the `text` on this `line`. With several, as in `0(0) 1(0)`, its pattern repeats.
pub fn rows(line: usize, text: &str, mode: Mode) -> Vec<Row> {
    let mut whole = Row { line, pattern: String::new(), runs: Vec::new() };
    if mode == Mode::Strings {
        let (string, source) = string(text).unwrap_or_default();
        let slot = match source {
            _ if source == string => BARE_STRING,
            _ if source.starts_with("['") => "[·]",
            _ => "«·»",
        };
        whole.add_run(slot, string.chars().map(Cell::Letter).collect());
        whole.add_text(&text.replacen(source, "", 1), mode);
    } else {
        whole.add_text(text, mode);
    }
    let Row { pattern, runs, .. } = &whole;
    if runs.is_empty() {
        return vec![whole];
    }
    let is_a_period =
        |&end: &usize| pattern.len().is_multiple_of(end) && pattern.starts_with(&pattern[end..]);
    let period = pattern.char_indices().skip(1).map(|(end, _)| end).find(is_a_period);
    // A lone entry is copied too. The copy has no spare capacity, which counts over millions of rows.
    let period = period.unwrap_or(pattern.len());
    let entries = runs.chunks(runs.len() * period / pattern.len());
    entries.map(|runs| Row { line, pattern: pattern[..period].into(), runs: runs.into() }).collect()
}

/// The string in a line, and its source. That is `"ab"`, `['a', 'b']` or `'ab'`, or else all that stands
/// before a lone value.
pub fn string(text: &str) -> Option<(String, &str)> {
    if let Some(quoted) = regex!(r#""(\\.|[^"\\])*""#).find(text) {
        return Some((serde_json::from_str(quoted.as_str()).ok()?, quoted.as_str()));
    }
    if let Some(list) = regex!(r"\[('.'(, )?)+\]").find(text) {
        return Some((list.as_str().chars().skip(2).step_by(5).collect(), list.as_str()));
    }
    if let Some(quoted) = regex!(r"'([^'\\]*)'").captures(text) {
        return Some((quoted[1].into(), quoted.get(0)?.as_str()));
    }
    let bare = regex!(r"^(\S+?)[\s,;:]\W*\w+\D*$").captures(text)?.get(1)?.as_str();
    Some((bare.into(), bare))
}
