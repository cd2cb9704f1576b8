//! Runs a pasted program on a test case.

#[path = "../../../tests/support/expected.rs"]
pub mod expected;

use anyhow::{bail, ensure, Context, Result};
use std::fs::{self, File};
use std::path::Path;
use std::process::Command;
use std::time::{Duration, Instant};
use wait_timeout::ChildExt;

/// How long a program may take on one case.
const PATIENCE: Duration = Duration::from_secs(30);

pub struct Case {
    pub name: String,
    pub input: Vec<u8>,
    pub output: Vec<u8>,
    pub comparison: Comparison,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Comparison {
    Lines,
    Words,
    /// Words, of which numbers may be off by either error.
    Floats {
        absolute: f64,
        relative: f64,
    },
}

fn read(file: &Path) -> Result<Vec<u8>> {
    fs::read(file).with_context(|| format!("cannot read {}", file.display()))
}

impl Case {
    pub fn read(input: &Path, output: &Path, comparison: Comparison) -> Result<Case> {
        let name = input.display().to_string();
        Ok(Case { name, input: read(input)?, output: read(output)?, comparison })
    }

    /// Makes sure that `program` prints the right output, and says how long it took.
    pub fn check(&self, program: &Path) -> Result<Duration> {
        let [stdin, stdout, stderr] =
            ["stdin", "stdout", "stderr"].map(|end| program.with_extension(end));
        fs::write(&stdin, &self.input)?;
        let mut command = Command::new(program);
        command
            .stdin(File::open(stdin)?)
            .stdout(File::create(&stdout)?)
            .stderr(File::create(&stderr)?);
        let (start, mut child) = (Instant::now(), command.spawn()?);
        let Some(status) = child.wait_timeout(PATIENCE)? else {
            child.kill()?;
            bail!("it gave no answer in {} seconds", PATIENCE.as_secs());
        };
        let (time, said) = (start.elapsed(), read(&stderr)?);
        ensure!(
            status.success(),
            "it ended with {status}\n{}",
            String::from_utf8_lossy(&said).trim_end()
        );
        let printed = read(&stdout)?;
        match expected::difference(&self.output, &printed) {
            Some(difference) if !self.has_the_words(&printed) => bail!(difference),
            _ => Ok(time),
        }
    }

    /// Whether words are all that counts, and those `printed` are right.
    fn has_the_words(&self, printed: &[u8]) -> bool {
        let texts = [&self.output[..], printed].map(String::from_utf8_lossy);
        let [right, given] =
            [&texts[0], &texts[1]].map(|text| Vec::from_iter(text.split_whitespace()));
        let is_close = |(right, given): (&&str, &&str)| match (
            self.comparison,
            right.parse::<f64>(),
            given.parse::<f64>(),
        ) {
            (Comparison::Floats { absolute, relative }, Ok(right), Ok(given)) => {
                (right - given).abs() <= absolute.max(relative * right.abs())
            }
            _ => right == given,
        };
        self.comparison != Comparison::Lines
            && right.len() == given.len()
            && right.iter().zip(&given).all(is_close)
    }
}
