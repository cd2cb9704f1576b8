//! A test case, and what counts as the right output.

#[path = "../../../../tests/support/expected.rs"]
pub mod expected;

use anyhow::{Context, Result};
use std::path::PathBuf;

pub struct Case {
    pub name: String,
    pub input: Data,
    /// Without one, the program only has to exit with status 0.
    pub output: Option<Data>,
    pub comparison: Comparison,
}

/// A judge's tests are large, so a file is read only when its turn comes.
pub enum Data {
    Text(String),
    File(PathBuf),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Comparison {
    Lines,
    Words,
    /// Word by word, but a number is right if it is within the absolute or the relative error.
    Floats {
        absolute: f64,
        relative: f64,
    },
}

impl Case {
    pub fn of_files(input: PathBuf, output: Option<PathBuf>, comparison: Comparison) -> Case {
        let name = input.display().to_string();
        Case { name, input: Data::File(input), output: output.map(Data::File), comparison }
    }
}

impl Data {
    pub fn read(&self) -> Result<Vec<u8>> {
        match self {
            Data::Text(text) => Ok(text.clone().into()),
            Data::File(file) => {
                std::fs::read(file).with_context(|| format!("cannot read {}", file.display()))
            }
        }
    }
}

impl Comparison {
    /// Where the output that was `printed` first departs from the `right` one.
    pub fn difference(self, right: &[u8], printed: &[u8]) -> Option<String> {
        let by_lines = expected::difference(right, printed)?;
        if self == Comparison::Lines {
            return Some(by_lines);
        }
        let [right, printed] = [right, printed].map(String::from_utf8_lossy);
        let mut right = right.trim_start_matches('\u{feff}').split_whitespace();
        let mut printed = printed.split_whitespace();
        let mut number = 0;
        loop {
            number += 1;
            match (right.next(), printed.next()) {
                (None, None) => return None,
                (Some(right), Some(printed)) if self.is_close(right, printed) => {}
                (right, printed) => {
                    let [right, printed] = [right, printed].map(|word| word.unwrap_or("absent"));
                    return Some(format!("word {number} should be {right}, but is {printed}"));
                }
            }
        }
    }

    fn is_close(self, right: &str, printed: &str) -> bool {
        match (self, right.parse::<f64>(), printed.parse::<f64>()) {
            // `INF` parses as infinity, which would allow any error. So it is compared as a word.
            (Comparison::Floats { absolute, relative }, Ok(right), Ok(printed))
                if right.is_finite() =>
            {
                (right - printed).abs() <= absolute.max(relative * right.abs())
            }
            _ => right == printed,
        }
    }
}
