//! Reads a table as `stones table` or a `Chart` prints it: a heading, a rule, and labelled rows.

use super::lines::no_value;
use super::tokens::filled;
use crate::guess::table::{Form, Table};
use anyhow::{anyhow, ensure, Result};
use itertools::Itertools;

pub fn read(text: &str) -> Result<Option<Table>> {
    let mut lines = filled(text).filter_map(|(number, line)| Some((number, line.split_once('|')?)));
    let Some((_, (corner, heading))) = lines.next() else { return Ok(None) };
    // A sequence has the heading +0 +1 +2.
    let (width, corners) =
        if heading.contains('+') { (1, &["heap", "n"][..]) } else { (2, &["a\\b"][..]) };
    let columns = heading.split_whitespace().map(str::parse::<i128>).try_collect::<_, Vec<_>, _>();
    let (Ok(columns), true) = (columns, corners.contains(&corner.trim())) else { return Ok(None) };
    let mut cells = Vec::new();
    for (number, (label, row)) in lines {
        let parse = |word: &str| {
            word.trim().parse::<i128>().map_err(|_| anyhow!("line {number}: {}", no_value(word)))
        };
        let words = row.split([' ', '\t', '[', ']']).filter(|word| !word.is_empty()).collect_vec();
        ensure!(words.len() <= columns.len(), "line {number} has more values than the heading");
        for (&column, word) in columns.iter().zip(words).filter(|(_, word)| *word != ".") {
            let row = parse(label)?;
            let position =
                if width == 1 { vec![row.saturating_add(column)] } else { vec![row, column] };
            cells.push((position, parse(word)?));
        }
    }
    Table::new(Form::Numbers(width), cells).map(Some)
}
