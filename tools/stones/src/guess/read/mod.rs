//! Reads what a brute force has printed, in four steps. The text is cut into `tokens`. Its `title` is
//! skipped. The rest becomes `lines` of numbers. Their `layout` tells which of those are values.

mod chart;
mod layout;
mod lines;
mod title;
mod tokens;

use super::table::Table;
use anyhow::{anyhow, ensure, Result};
use lines::Lines;
use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::Path;

const MAX_BYTES: usize = 100_000_000;
const MAX_VALUES: usize = 10_000_001;

/// One way to take the input.
pub struct Reading {
    pub table: Table,
    /// What the user should know of it.
    pub remark: String,
}

pub fn text(file: Option<&Path>) -> Result<String> {
    if file.is_none() && io::stdin().is_terminal() {
        crate::say("Type the numbers, and end with Ctrl-D (on Windows, Ctrl-Z).");
    }
    let mut bytes = Vec::new();
    let mut fill =
        |source: &mut dyn Read| source.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes);
    match file {
        Some(file) => File::open(file).and_then(|mut open| fill(&mut open)),
        None => fill(&mut io::stdin()),
    }
    .map_err(|error| {
        anyhow!("cannot read {}: {error}", file.unwrap_or("the input".as_ref()).display())
    })?;
    ensure!(bytes.len() <= MAX_BYTES, "the input has more than {MAX_BYTES} bytes");
    Ok(encoding_rs::UTF_8.decode(&bytes).0.into_owned())
}

/// The tables that `text` may be, the likeliest first. `from` has one number, or two.
pub fn readings(text: &str, grid: bool, from: Option<&[u64]>) -> Result<Vec<Reading>> {
    if let Some(table) = chart::read(text)? {
        return Ok(vec![Reading { table, remark: String::new() }]);
    }
    let start = from.map_or([0; 2], |from| [from[0], from[from.len() - 1]].map(i128::from));
    layout::readings(Lines::parse(text, grid)?, grid, start)
}
