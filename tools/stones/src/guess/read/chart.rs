//! Reads a table as `stones table` or a `Chart` prints it: a heading, a rule, and labelled rows.
//!
//! ```text
//! heap | +0 +1 +2        a\b |  0  1  2
//! -----+---------        ----+---------
//!    0 | [0] 1  2          0 | [0] 1  2
//!    3 | [0] 1  2          1 |  1  2 [0]
//! ```

use super::cell::{no_value, Cell};
use super::reading::{reading, Entry, Reading};
use super::sheet::filled;
use crate::guess::table::{GRID, SEQUENCE};
use anyhow::{ensure, Result};
use itertools::Itertools;
use regex::regex;

/// The table, and the number of its heading's line. `None` if the text is not one of our tables.
pub fn read(text: &str) -> Result<Option<(Reading, usize)>> {
    // Our own remarks on the table start with a word, or with the mark of a loss.
    let is_a_remark = |line: &str| regex!(r"^(\pL|\[0\] )[^|]*$").is_match(line);
    let lines = filled(text).filter(|(_, line)| !is_a_remark(line));
    let lines = lines.skip_while(|(_, line)| !line.contains('|'));
    let mut lines =
        lines.map(|(number, line)| (number, line.split_once('|').unwrap_or((line, ""))));
    let Some((start, (corner, heading))) = lines.next() else { return Ok(None) };
    let form = match corner.trim() {
        "heap" | "n" if heading.contains('+') => SEQUENCE,
        "a\\b" if !heading.contains('+') => GRID,
        _ => return Ok(None),
    };
    let columns: Result<Vec<i128>, _> = heading.split_whitespace().map(str::parse).collect();
    let Ok(columns) = columns else { return Ok(None) };
    let mut entries = Vec::new();
    for (line, (label, row)) in lines {
        let parse = |word: &str| Cell::parse(word.trim()).ok_or_else(|| no_value(line, word));
        let label = parse(label)?.value();
        let words = row.split([' ', '\t', '[', ']']).filter(|word| !word.is_empty()).collect_vec();
        ensure!(words.len() <= columns.len(), "line {line}: it has more values than the heading");
        // A dot stands for a position that the table leaves out.
        for (&column, word) in columns.iter().zip(words).filter(|(_, word)| *word != ".") {
            let position = if form == SEQUENCE {
                vec![label.saturating_add(column)]
            } else {
                vec![label, column]
            };
            entries.push(Entry { line, position, value: parse(word)? });
        }
    }
    Ok(Some((reading(form, entries, true)?, start)))
}
