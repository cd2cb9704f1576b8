//! Reads what a brute force has printed. Each line becomes a `row` of cells. The rows that share a
//! pattern make a `sheet`, whose `layout` tells the positions from the values. What stands above is a
//! `title`.
//!
//! A reading must explain every token. The layouts are tried in order, and input that is known to have
//! two meanings, such as a bare square block, is refused.

mod cell;
mod chart;
mod entries;
mod layout;
mod reading;
mod row;
mod sheet;
mod title;

use anyhow::{anyhow, ensure, Result};
use cell::Cell;
use itertools::Itertools;
pub use reading::Reading;
use regex::regex;
use row::Mode;
use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::Path;

const MAX_BYTES: usize = 100_000_000;
/// Enough for each value to have an index, or two.
const MAX_CELLS: usize = 30_000_000;
/// No number of 64 bits has more.
const MAX_DIGITS: usize = 20;
/// So many of the first lines must show that the positions are strings.
const MAX_LOOKED_AT: usize = 200;
pub const SAFE_FORM: &str =
    "One form always works: a position, a colon and its value on each line, as in \
     `7: 0`, `(3, 4): 1`, `[1, 2, 3]: 0` or `\"0110\": 1`.";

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
    Ok(encoding_rs::UTF_8.decode(&bytes).0.replace("\r\n", "\n").replace('\r', "\n"))
}

/// `from` has one number, or two.
pub fn table(text: &str, grid: bool, from: Option<&[u64]>) -> Result<Reading> {
    read(text, grid, from).map_err(|error| anyhow!("{error}\n{SAFE_FORM}"))
}

fn read(text: &str, grid: bool, from: Option<&[u64]>) -> Result<Reading> {
    let clean = sheet::clean(text);
    let (body, declaration) = sheet::strip_brackets(&clean).unwrap_or_else(|| (clean.clone(), ""));
    let mode = mode(&body, grid);
    ensure_fits(&body, mode)?;
    let (reading, start) = match chart::read(&clean)? {
        Some(chart) => chart,
        None => {
            let sheet = sheet::read(&body, mode)?;
            let start = sheet.rows[0].line;
            let names = sheet.rows.iter().take(2).map(|row| &row.pattern).join(" ") + declaration;
            let has_subject = title::has_subject(&sheet.rows[0]);
            let reading = layout::read(sheet, grid, from)?;
            let is_inverted =
                (has_subject && reading.words.is_some()) || title::may_invert(&names, &reading);
            ensure!(!is_inverted, "line {start}: {}", title::INVERTED);
            let is_shifted = from.is_none() && title::may_shift(&names, &reading);
            ensure!(!is_shifted, "line {start}: {}", title::SHIFTED);
            (reading, start)
        }
    };
    let is_a_bare_triangle = reading.whole.is_some() && !reading.has_positions;
    if is_a_bare_triangle && from.is_none() {
        // Without its diagonal, a triangle has an empty row beside the shortest one.
        let end = sheet::filled(&body).last().map_or(0, |(line, _)| line);
        let beside = if reading.must_be_symmetric { end + 1 } else { start - 1 };
        ensure!(
            !(1..).zip(text.lines()).any(|(line, text)| line == beside && text.trim().is_empty()),
            "line {beside}: this may be an empty row; print the positions, or give the first with --from"
        );
    }
    let data = body.lines().nth(start - 1).unwrap_or("");
    let titles = sheet::filled(&body).take_while(|&(line, _)| line < start);
    let comments = (1..).zip(text.lines().map(|line| sheet::split_comment(line).1));
    for (line, title) in titles.chain(comments.filter(|it| !it.1.is_empty())) {
        title::check(title, data, &reading, from.is_some())
            .map_err(|error| anyhow!("line {line}: {error}"))?;
    }
    Ok(reading)
}

/// Counts the cells before any is stored, since a cell takes far more memory than its text.
fn ensure_fits(text: &str, mode: Mode) -> Result<()> {
    let mut cells = 0;
    for word in text.split(|mark: char| !mark.is_alphanumeric()).filter(|word| !word.is_empty()) {
        let is_a_long_run = word.len() > MAX_DIGITS;
        cells +=
            if is_a_long_run { word.len() } else { Cell::of_token(word, mode == Mode::Bits).len() };
        ensure!(cells <= MAX_CELLS, "the input has more than {MAX_CELLS} numbers or letters");
    }
    Ok(())
}

fn mode(text: &str, grid: bool) -> Mode {
    // Strings are many, and are made of a few letters. An index has all ten digits, or other letters
    // beside its digits, as `sg[12]` has.
    let lines = sheet::filled(text).take(MAX_LOOKED_AT);
    let strings = lines.filter_map(|(_, line)| Some(row::string(line)?.0)).unique();
    let is_an_index = regex!(r"[0-9].*[\pL\])},=]|[\pL\[({=].*[0-9]");
    let strings = strings.filter(|it| !is_an_index.is_match(it)).collect_vec();
    let letters = strings.concat().chars().unique().collect_vec();
    let longer = strings.iter().filter(|string| string.chars().count() > 1).count();
    // Only strings tell `0` from `00`.
    let may_be_indices = ('0'..='9').all(|digit| letters.contains(&digit))
        && strings.iter().flat_map(|string| string.parse::<u64>()).all_unique();
    if longer >= 2 * letters.len().clamp(2, 10) && !may_be_indices {
        return Mode::Strings;
    }
    // Runs of bits must not be numbers such as 1, 10 and 100.
    let bits = regex!(r"\A(.*\pL.*\n|\n)*").replace(text, "");
    match regex!(r"\A[01\n]+\z").is_match(&bits)
        && (grid || regex!(r"(?m)^0[01]|[01]{21}|\A[01]+\n*\z").is_match(&bits))
    {
        true => Mode::Bits,
        false => Mode::Numbers,
    }
}
