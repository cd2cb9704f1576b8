//! Splits the text into its title and the rows of its table. The table starts at the first line that has
//! the usual pattern.

use super::cell::{counts_up, no_value, Cell};
use super::row::{rows, Mode, Row};
use anyhow::{bail, ensure, Context, Result};
use itertools::Itertools;
use regex::regex;

const MAX_VALUES: usize = 10_000_001;
/// The usual pattern is the one that holds the most cells within this many first lines.
const TOP: usize = 100;
/// A line of this many cells may be a row of the table, whatever words stand before them.
pub const LONG_ROW: usize = 5;

pub struct Sheet {
    pub rows: Vec<Row>,
    /// The usual pattern.
    pub pattern: String,
}

/// The comment at the end of a line, or "". It starts with a lone `#` and a word, so `#N/A` and `# 1 2`
/// are not comments. Nor are `.# Yes` and `# Yes`, which are strings with their values.
pub fn comment(line: &str) -> &str {
    match regex!(r"(?:^|[\s,;])# +((\pL\pL|\pL *=).*)").captures(line) {
        Some(found) if Cell::parse(found[1].trim_end()).is_none() => found.get_match().as_str(),
        _ => "",
    }
}

/// The same lines, without what only decorates them.
pub fn clean(text: &str) -> String {
    let decoration = regex!(
        r"(?xm)
        ^([-+=|:,]{4,}(\ [-+=|:]+)*|\|[-|:\ ]*|```\pL*)$    # A rule, or a code fence.
        | (\\\\|\\hline|[\ ,;\x1a])+$                         # The end of a LaTeX row, or a last comma.
        | \b[.。]$                                            # A full stop."
    );
    let text = text.lines().map(|line| line[..line.len() - comment(line).len()].trim()).join("\n");
    let text = decoration.replace_all(&text, "");
    // Drop the dots of `0, 1, 2, ...`, but keep a bracket that follows them.
    regex!(r"[\s,]*(\.\.+|…)\s*([\]})]?)\s*$").replace(&text, "$2").into()
}

/// The lines that hold anything, with their numbers from 1.
pub fn filled(text: &str) -> impl Iterator<Item = (usize, &str)> + Clone {
    (1..).zip(text.lines()).filter(|(_, line)| !line.is_empty())
}

/// If most of the text is in one pair of brackets, as in `int g[9] = {…}`, puts what they hold on one
/// line, below any title. The declaration, here `int g[9] = `, is returned too.
pub fn strip_brackets(text: &str) -> Option<(String, &str)> {
    let text = text.trim_end();
    // Walk back from the last bracket to the one that opens it.
    let mut depth = 0;
    let start = text.rfind(|mark| {
        depth += i32::from(")]}".contains(mark)) - i32::from("([{".contains(mark));
        depth == 0
    })?;
    let line_start = text[..start].rfind('\n').map_or(0, |end| end + 1);
    let above = &text[..line_start];
    let declaration = &text[line_start..start];
    let inner = text.get(start + 1..text.len() - 1)?;
    if inner.len() <= above.len() || !regex!(r"^$|[=:!] *$").is_match(declaration) {
        return None;
    }
    Some((above.to_string() + &inner.replace('\n', " "), declaration))
}

/// What the rows of one table have in common. The pattern alone is not enough: the heading `n, win`
/// reads as two verdicts, and so has the same pattern as `3, 1`.
#[derive(PartialEq, Eq, Hash)]
struct Style {
    pattern: String,
    has_numbers: bool,
}

fn style(row: &Row) -> Style {
    let has_numbers = row.runs.iter().flatten().any(|cell| matches!(cell, Cell::Number(_)));
    Style { pattern: row.pattern.clone(), has_numbers }
}

pub fn read(text: &str, mode: Mode) -> Result<Sheet> {
    let mut lines = filled(text).map(|(line, text)| rows(line, text, mode));
    let top = lines.by_ref().take(TOP).flatten().collect_vec();
    let last = top.last().context("the input has no values")?;

    let cell_counts = top.iter().map(|row| (style(row), row.count())).into_grouping_map().sum();
    let styles = top.iter().filter(|row| !row.runs.is_empty()).map(style);
    // `max_by_key` takes the last of a tie, and we want the first.
    let usual = styles.rev().max_by_key(|style| cell_counts[style]);
    let usual = usual.ok_or_else(|| no_value(last.line, &last.pattern))?;

    // A long run of cells is never skipped as a title if it ends as the usual rows do, or counts up.
    let is_title = |row: &Row| {
        let ends_alike = row.pattern.chars().last() == usual.pattern.chars().last();
        let is_long = matches!(&row.runs[..], [run] if run.len() >= LONG_ROW && (ends_alike || counts_up(run)));
        style(row) != usual && !is_long
    };
    let rows = top.into_iter().skip_while(is_title).chain(lines.flatten());
    Ok(Sheet { rows: within_limit(rows)?, pattern: usual.pattern })
}

/// Collects rows or values, unless there are too many.
pub fn within_limit<T>(items: impl Iterator<Item = T>) -> Result<Vec<T>> {
    let items = items.take(MAX_VALUES + 1).collect_vec();
    ensure!(items.len() <= MAX_VALUES, "the input has more than {MAX_VALUES} values");
    Ok(items)
}

impl Sheet {
    /// Every row must have the usual pattern.
    pub fn ensure_alike(&self) -> Result<()> {
        let Some(row) = self.rows.iter().find(|row| row.pattern != self.pattern) else {
            return Ok(());
        };
        // Name the words that the usual pattern lacks, unless the row is the first and may be a title.
        match row.pattern.split('·').find(|words| !self.pattern.contains(words)) {
            Some(words) if row.line != self.rows[0].line => bail!(no_value(row.line, words)),
            _ => bail!(
                "line {}: it lacks the form of the other lines; if it is a title, remove it",
                row.line
            ),
        }
    }
}
