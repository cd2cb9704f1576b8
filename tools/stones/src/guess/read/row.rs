//! Takes the cells out of a line. What is left is its *pattern*, with a `·` for each *slot* where cells
//! stood. Cells that follow one another share a slot, and are called a *run*.
//!
//! | Line | Pattern | Runs |
//! |---|---|---|
//! | `sg[3] = 1` | `sg[·]=·` | 3; 1 |
//! | `[1, 2, 3] 0` | `[·]·` | 1 2 3; 0 |
//! | `1 2 3 0` | `·` | 1 2 3 0 |

use super::cell::Cell;
use regex::regex;

/// The slot of a string that has no quotes.
pub const BARE_STRING: &str = "‹·›";

/// How a token such as `0110` is read.
#[derive(Clone, Copy, PartialEq)]
pub enum Mode {
    /// It is one number.
    Numbers,
    /// Each digit is a value.
    Bits,
    /// It is a string, if it stands where the position does.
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

    /// Adds a token that holds no cell. Case and blanks do not matter, and braces count as brackets.
    fn add_to_pattern(&mut self, token: &str) {
        if self.pattern.ends_with(char::is_alphabetic) && token.starts_with(char::is_alphabetic) {
            self.pattern += " ";
        }
        let mark = token.replace('{', "[").replace('}', "]").replace('·', ".");
        self.pattern += &mark.to_lowercase().replace(' ', "");
    }

    fn add_text(&mut self, text: &str, mode: Mode) {
        // Blanks, quotes and single separators are skipped. Two separators in a row do make a token,
        // since a value may be missing between them.
        let tokens = regex!(
            r#"(?xi)
            [-+−]?[0-9]([0-9a-z]|[-./][0-9])*    # A number. `1.5` and `1e9` stay whole, to be refused.
            | \pL+\ (player\ )?(wins|loses)\b    # A phrase.
            | [\pL_]+(\s*[=:]|[\[(])?            # A word. With a mark after it, it is a name.
            | \[\] | \(\) | \{\} | \.+
            | (^,|[,;&|]\s*[,;&|]) | [^\s,;&|，；、"'`$]"#
        );
        // In `0: 0, 1: 1`, the value after each colon ends its run.
        let is_a_map = text.matches(':').count() > 1;
        for found in tokens.find_iter(text) {
            let token = found.as_str();
            // `x` and `n` can be verdicts. But `x` is a name in `x1`, and so is `n` in `n 0 1 2`.
            let after = &text[found.end()..];
            let is_a_heading = self.runs.is_empty()
                && token.eq_ignore_ascii_case("n")
                && after.contains(char::is_numeric);
            let is_a_name = is_a_heading || after.starts_with(char::is_numeric);
            let cells =
                if is_a_name { Vec::new() } else { Cell::of_token(token, mode == Mode::Bits) };
            let run_goes_on =
                self.pattern.ends_with('·') && !(is_a_map && self.pattern.ends_with("·:·"));
            match (token, self.runs.last_mut()) {
                ("[]" | "{}", _) => self.add_run("[·]", cells),
                ("()", _) => self.add_run("(·)", cells),
                _ if cells.is_empty() => self.add_to_pattern(token),
                (_, Some(run)) if run_goes_on => run.extend(cells),
                _ => self.add_run("·", cells),
            }
        }
    }
}

/// The rows in the `text` of one `line`. There are several if its pattern repeats: `0(0) 1(0)` has the
/// pattern `·(·)·(·)`, and so is two rows with the pattern `·(·)`.
pub fn rows(line: usize, text: &str, mode: Mode) -> Vec<Row> {
    let mut whole = Row { line, pattern: String::new(), runs: Vec::new() };
    if mode == Mode::Strings {
        let FoundString { letters, source } = string(text).unwrap_or_default();
        let slot = match source {
            _ if source == letters => BARE_STRING,
            _ if source.starts_with("['") => "[·]",
            _ => "«·»",
        };
        whole.add_run(slot, letters.chars().map(Cell::Letter).collect());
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
    let mut ends = pattern.char_indices().skip(1).map(|(end, _)| end);
    let period = ends.find(is_a_period).unwrap_or(pattern.len());
    // Even a single row is copied here. The copy has no spare capacity, which saves much memory over
    // millions of rows.
    let entries = runs.chunks(runs.len() * period / pattern.len());
    entries.map(|runs| Row { line, pattern: pattern[..period].into(), runs: runs.into() }).collect()
}

#[derive(Default)]
pub struct FoundString<'a> {
    pub letters: String,
    /// How it is written in the line, with any quotes.
    pub source: &'a str,
}

/// The string in a line. It may be written as `"ab"`, `['a', 'b']` or `'ab'`, or be the bare word before
/// a single value, as in `ab 1`.
pub fn string(text: &str) -> Option<FoundString<'_>> {
    let source;
    let letters = if let Some(quoted) = regex!(r#""(\\.|[^"\\])*""#).find(text) {
        source = quoted.as_str();
        serde_json::from_str(source).ok()?
    } else if let Some(list) = regex!(r"\[('.'(, )?)+\]").find(text) {
        source = list.as_str();
        // In `['a', 'b']`, the letters stand five characters apart.
        source.chars().skip(2).step_by(5).collect()
    } else if let Some(quoted) = regex!(r"'[^'\\]*'").find(text) {
        source = quoted.as_str();
        source.replace('\'', "")
    } else {
        source = regex!(r"^(\S+?)[\s,;:]\W*\w+\D*$").captures(text)?.get(1)?.as_str();
        source.into()
    };
    Some(FoundString { letters, source })
}
