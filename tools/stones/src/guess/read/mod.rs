//! Reads what a brute force has printed.
//!
//! 1. [`row`] splits each line into its [`cell`]s and its pattern. `sg[3] = 1` has the cells 3 and 1,
//!    and the pattern `sg[·]=·`.
//! 2. [`sheet`] finds the usual pattern. The table starts at the first line that has it.
//! 3. [`layout`] works out which cells are positions and which are values. It leaves rows that each hold
//!    one position to [`entries`].
//! 4. [`reading`] makes a table of those.
//! 5. [`title`] checks that the lines above the table, and any comments, are safe to skip.
//!
//! Our own tables are read by [`chart`] in place of the first three steps.
//!
//! A table that is misread would get a false rule. So every token must be explained, and input that is
//! known to have two meanings, such as a bare square block, is refused.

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
/// Whether the positions are strings is decided from this many first lines.
const MAX_LOOKED_AT: usize = 200;
pub const SAFE_FORM: &str =
    "One form always works: a position, a colon and its value on each line, as in \
     `7: 0`, `(3, 4): 1`, `[1, 2, 3]: 0` or `\"0110\": 1`.";

/// The text of a file or of stdin, with `\n` at the ends of its lines.
pub fn text(file: Option<&Path>) -> Result<String> {
    if file.is_none() && io::stdin().is_terminal() {
        crate::say("Type the numbers, and end with Ctrl-D (on Windows, Ctrl-Z).");
    }
    let mut bytes = Vec::new();
    let mut fill =
        |source: &mut dyn Read| source.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes);
    let result = match file {
        Some(file) => File::open(file).and_then(|mut open| fill(&mut open)),
        None => fill(&mut io::stdin()),
    };
    let name = file.unwrap_or("the input".as_ref()).display();
    result.map_err(|error| anyhow!("cannot read {name}: {error}"))?;
    ensure!(bytes.len() <= MAX_BYTES, "the input has more than {MAX_BYTES} bytes");
    // This also reads UTF-16, if the text starts with a byte order mark.
    let (text, ..) = encoding_rs::UTF_8.decode(&bytes);
    Ok(text.replace("\r\n", "\n").replace('\r', "\n"))
}

/// Reads the table in `text`. `grid` and `from` are the user's flags.
pub fn table(text: &str, grid: bool, from: Option<&[u64]>) -> Result<Reading> {
    read(text, grid, from).map_err(|error| anyhow!("{error}\n{SAFE_FORM}"))
}

fn read(text: &str, grid: bool, from: Option<&[u64]>) -> Result<Reading> {
    let clean = sheet::clean(text);
    let (body, declaration) = sheet::strip_brackets(&clean).unwrap_or_else(|| (clean.clone(), ""));
    let mode = mode(&body, grid);
    ensure_fits(&body, mode)?;
    // `start` is the number of the table's first line.
    let (reading, start) = match chart::read(&clean)? {
        Some(chart) => chart,
        None => {
            let sheet = sheet::read(&body, mode)?;
            let start = sheet.rows[0].line;
            // The words within the table can change its meaning too, as in `lose[3] = 1`.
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
        // A triangle that is printed without its diagonal has an empty row beside its shortest one.
        // Skipping that blank line would shift the indices.
        let end = sheet::filled(&body).last().map_or(0, |(line, _)| line);
        let beside = if reading.must_be_symmetric { end + 1 } else { start - 1 };
        let is_blank =
            (1..).zip(text.lines()).any(|(line, text)| line == beside && text.trim().is_empty());
        ensure!(
            !is_blank,
            "line {beside}: this may be an empty row; print the positions, or give the first with --from"
        );
    }
    let data = body.lines().nth(start - 1).unwrap_or("");
    let titles = sheet::filled(&body).take_while(|&(line, _)| line < start);
    let comments = (1..).zip(text.lines().map(sheet::comment));
    for (line, title) in titles.chain(comments.filter(|(_, comment)| !comment.is_empty())) {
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
    if has_strings(text) {
        Mode::Strings
    } else if has_runs_of_bits(text, grid) {
        Mode::Bits
    } else {
        Mode::Numbers
    }
}

/// Whether the positions are strings, as in `0110 1`. The sign of that is many different strings over
/// a few letters.
fn has_strings(text: &str) -> bool {
    let lines = sheet::filled(text).take(MAX_LOOKED_AT);
    let strings = lines.filter_map(|(_, line)| row::string(line)).map(|found| found.letters);
    // Digits beside a name or a bracket, as in `sg[12]`, are an index and no string.
    let is_an_index = regex!(r"[0-9].*[\pL\])},=]|[\pL\[({=].*[0-9]");
    let strings = strings.unique().filter(|string| !is_an_index.is_match(string)).collect_vec();
    let letters = strings.concat().chars().unique().collect_vec();
    let longer = strings.iter().filter(|string| string.chars().count() > 1).count();
    // Bare indices use all ten digits, and never have one number in two spellings, such as `0` and `00`.
    let may_be_indices = ('0'..='9').all(|digit| letters.contains(&digit))
        && strings.iter().flat_map(|string| string.parse::<u64>()).all_unique();
    longer >= 2 * letters.len().clamp(2, 10) && !may_be_indices
}

/// Whether each digit is a value of its own, as in `0011011`.
fn has_runs_of_bits(text: &str, grid: bool) -> bool {
    let without_title = regex!(r"\A(.*\pL.*\n|\n)*").replace(text, "");
    let is_all_bits = regex!(r"\A[01\n]+\z").is_match(&without_title);
    // The lines might still be the numbers 1, 10 and 100. They are not if one has a leading zero, is
    // too long for a number, or is the only line.
    is_all_bits && (grid || regex!(r"(?m)^0[01]|[01]{21}|\A[01]+\n*\z").is_match(&without_title))
}
