//! Parts the text into its title and the rows of its table. The table starts at the first line that has
//! the usual pattern.

use super::cell::{counts_up, no_value, Cell};
use super::row::{rows, Mode, Row};
use anyhow::{bail, ensure, Context, Result};
use itertools::Itertools;
use regex::regex;

pub const MAX_VALUES: usize = 10_000_001;
/// The usual pattern is that of the most cells in this many first lines.
const TOP: usize = 100;
/// A line of this many cells may be a row of the table, whatever words stand before them.
pub const LONG_ROW: usize = 5;

pub struct Sheet {
    pub rows: Vec<Row>,
    pub pattern: String,
}

/// A line and its comment. That starts with a lone `#` and a word, so `#N/A` and `# 1 2` are none. Nor
/// are `.# Yes` and `# Yes`, which are strings with their values.
pub fn split_comment(line: &str) -> (&str, &str) {
    let comment = regex!(r"(?:^|[\s,;])# +((\pL\pL|\pL *=).*)").captures(line);
    let comment = comment.filter(|found| Cell::parse(found[1].trim_end()).is_none());
    line.split_at(line.len() - comment.map_or(0, |found| found[0].len()))
}

/// The same lines, without what only decorates them.
pub fn clean(text: &str) -> String {
    let decoration = regex!(
        r"(?xm)
        ^([-+=|:,]{4,}(\ [-+=|:]+)*|\|[-|:\ ]*|```\pL*)$    # A rule, or a code fence.
        | (\\\\|\\hline|[\ ,;\x1a])+$
        | \b[.。]$                                            # A full stop."
    );
    let text = text.lines().map(|line| split_comment(line).0.trim()).join("\n");
    let last_dots = regex!(r"[\s,]*(\.\.+|…)\s*([\]})]?)\s*$");
    last_dots.replace(&decoration.replace_all(&text, ""), "$2").into()
}

/// The lines that hold anything, with their numbers from 1.
pub fn filled(text: &str) -> impl Iterator<Item = (usize, &str)> + Clone {
    (1..).zip(text.lines()).filter(|(_, line)| !line.is_empty())
}

/// If most of the text is in one pair of brackets, as in `int g[9] = {…}`, puts what they hold on one
/// line. The declaration is returned too.
pub fn strip_brackets(text: &str) -> Option<(String, &str)> {
    let text = text.trim_end();
    let mut depth = 0;
    let start = text.rfind(|mark| {
        depth += i32::from(")]}".contains(mark)) - i32::from("([{".contains(mark));
        depth == 0
    })?;
    let (above, declaration) = text.split_at(text[..start].rfind('\n').map_or(0, |end| end + 1));
    let declaration = &declaration[..start - above.len()];
    let inner = text.get(start + 1..text.len() - 1).filter(|inner| inner.len() > above.len())?;
    regex!(r"^$|[=:!] *$")
        .is_match(declaration)
        .then(|| (above.to_string() + &inner.replace('\n', " "), declaration))
}

pub fn read(text: &str, mode: Mode) -> Result<Sheet> {
    let mut lines = filled(text).map(|(line, text)| rows(line, text, mode));
    let top = lines.by_ref().take(TOP).flatten().collect_vec();
    // Words above numbers, as in `n, win`, are the names of their columns.
    let style = |row: &Row| {
        (row.pattern.clone(), row.runs.iter().flatten().any(|cell| matches!(cell, Cell::Number(_))))
    };
    let weights = top.iter().map(|row| (style(row), row.count())).into_grouping_map().sum();
    // Of patterns that tie, the first is taken.
    let usual =
        top.iter().rev().filter(|row| !row.runs.is_empty()).map(style).max_by_key(|it| weights[it]);
    let last = top.last().context("the input has no values")?;
    let usual = usual.ok_or_else(|| no_value(last.line, &last.pattern))?;
    let is_title = |row: &Row| {
        let ends_alike = row.pattern.chars().last() == usual.0.chars().last();
        let is_long = matches!(&row.runs[..], [run] if run.len() >= LONG_ROW && (ends_alike || counts_up(run)));
        style(row) != usual && !is_long
    };
    let rows = top
        .into_iter()
        .skip_while(is_title)
        .chain(lines.flatten())
        .take(MAX_VALUES + 1)
        .collect_vec();
    ensure!(rows.len() <= MAX_VALUES, "the input has more than {MAX_VALUES} values");
    Ok(Sheet { rows, pattern: usual.0 })
}

impl Sheet {
    /// Every row must have the usual pattern.
    pub fn ensure_alike(&self) -> Result<()> {
        let Some(row) = self.rows.iter().find(|row| row.pattern != self.pattern) else {
            return Ok(());
        };
        match row.pattern.split('·').find(|words| !self.pattern.contains(words)) {
            Some(words) if row.line != self.rows[0].line => bail!(no_value(row.line, words)),
            _ => bail!(
                "line {}: it lacks the form of the other lines; if it is a title, remove it",
                row.line
            ),
        }
    }
}
