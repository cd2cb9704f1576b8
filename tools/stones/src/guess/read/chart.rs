//! Reads a table as `stones table` or a `Chart` prints it: a heading, a rule, and labelled rows.

use super::cell::{no_value, Cell};
use super::reading::{reading, Reading};
use super::sheet::filled;
use crate::guess::table::Form;
use anyhow::{ensure, Result};
use itertools::Itertools;
use regex::regex;

/// The table, and the line of its heading.
pub fn read(text: &str) -> Result<Option<(Reading, usize)>> {
    // Our own remarks on the table start with a word, or with the mark of a loss.
    let is_a_remark = |line: &str| regex!(r"^(\pL|\[0\] )[^|]*$").is_match(line);
    let lines = filled(text).filter(|(_, line)| !is_a_remark(line));
    let lines = lines.skip_while(|(_, line)| !line.contains('|'));
    let mut lines =
        lines.map(|(number, line)| (number, line.split_once('|').unwrap_or((line, ""))));
    let Some((start, (corner, heading))) = lines.next() else { return Ok(None) };
    // A sequence has the heading +0 +1 +2.
    let (width, corners) =
        if heading.contains('+') { (1, &["heap", "n"][..]) } else { (2, &["a\\b"][..]) };
    let columns = heading.split_whitespace().map(str::parse::<i128>).try_collect::<_, Vec<_>, _>();
    let (Ok(columns), true) = (columns, corners.contains(&corner.trim())) else { return Ok(None) };
    let mut cells = Vec::new();
    for (line, (label, row)) in lines {
        let parse = |word: &str| Cell::parse(word.trim()).ok_or_else(|| no_value(line, word));
        let label = parse(label)?.value();
        let words = row.split([' ', '\t', '[', ']']).filter(|word| !word.is_empty()).collect_vec();
        ensure!(words.len() <= columns.len(), "line {line}: it has more values than the heading");
        for (&column, word) in columns.iter().zip(words).filter(|(_, word)| *word != ".") {
            let position =
                if width == 1 { vec![label.saturating_add(column)] } else { vec![label, column] };
            cells.push((line, position, parse(word)?));
        }
    }
    Ok(Some((reading(Form::Numbers(width), cells, true)?, start)))
}
