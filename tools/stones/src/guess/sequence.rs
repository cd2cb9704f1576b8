//! Reads a sequence of numbers.

use anyhow::{anyhow, ensure, Context, Result};
use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::Path;

const MAX_BYTES: usize = 100_000_000;
const MAX_VALUES: usize = 10_000_001;

pub fn read(file: Option<&Path>) -> Result<Vec<i128>> {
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
    parse(&decode(bytes))
}

/// UTF-8, or the UTF-16 that PowerShell saves.
fn decode(bytes: Vec<u8>) -> String {
    let unit = match bytes[..] {
        [0xFF, 0xFE, ..] => u16::from_le_bytes,
        [0xFE, 0xFF, ..] => u16::from_be_bytes,
        _ => {
            return String::from_utf8(bytes)
                .unwrap_or_else(|error| String::from_utf8_lossy(error.as_bytes()).into())
        }
    };
    String::from_utf16_lossy(
        &bytes.chunks(2).map(|pair| pair.try_into().map_or(0xFFFD, unit)).collect::<Vec<u16>>(),
    )
}

fn parse(text: &str) -> Result<Vec<i128>> {
    let text = text
        .trim_start_matches('\u{feff}')
        .trim_end_matches(|last: char| last.is_whitespace() || last == '\x1a');
    let unbracketed = (text.trim_start().starts_with('[') && text.ends_with(']'))
        .then(|| text[..text.len() - 1].replacen('[', "", 1));
    let mut values = Vec::new();
    for (number, line) in (1u64..).zip(unbracketed.as_deref().unwrap_or(text).lines()) {
        for field in
            line.trim().trim_end_matches(',').split(',').filter(|_| !line.trim().is_empty())
        {
            // A value left out would shift every later index.
            ensure!(!field.trim().is_empty(), "line {number}: expected a number before a comma");
            for word in field.split_whitespace() {
                ensure!(values.len() < MAX_VALUES, "the input has more than {MAX_VALUES} values");
                let value = word
                    .parse()
                    .ok()
                    .filter(|value| (i64::MIN.into()..=u64::MAX.into()).contains(value));
                values.push(value.with_context(|| {
                    let start: String = word.chars().take(30).collect();
                    format!(
                        "line {number}: expected a whole number of up to 64 bits, found {start:?}"
                    )
                })?);
            }
        }
    }
    Ok(values)
}
