//! `stones guess`.

mod code;
mod formula;
mod sequence;
mod words;

use crate::json;
use anyhow::{Context, Result};
use std::io::Write;
use std::path::PathBuf;
use stone_games::games::sg::guess;

#[derive(clap::Args)]
pub struct Options {
    /// Numbers between blanks, commas or lines, or a JSON array [default: stdin]
    file: Option<PathBuf>,
    /// The index of the first number
    #[arg(long, value_name = "N", default_value_t = 0)]
    from: u64,
    /// Evaluate the rule at this index
    #[arg(long, value_name = "N")]
    at: Option<u64>,
}

#[derive(serde::Serialize)]
struct Answer {
    guess: String,
    confirmed: usize,
    rust: String,
    value: Option<i128>,
}

pub fn run(Options { file, from, at }: Options, json: bool, out: &mut impl Write) -> Result<()> {
    let values = sequence::read(file.as_deref().filter(|file| file.as_os_str() != "-"))?;
    let guess = guess::find(from, &values)?.with_context(|| {
        format!(
            "too little evidence to guess a rule from {} values; more may show one",
            values.len()
        )
    })?;
    let value = at
        .map(|index| {
            guess.at(index).map_err(|error| anyhow::anyhow!("cannot give g({index}): {error}"))
        })
        .transpose()?;
    let answer = Answer {
        guess: words::of(&guess),
        confirmed: guess.confirmed(),
        rust: code::of(&guess),
        value,
    };
    if json {
        return Ok(json::write(&answer, out)?);
    }
    writeln!(out, "A guess, not a proof: {}\n", answer.guess)?;
    let needed = values.len() - answer.confirmed;
    writeln!(
        out,
        "{} values agree with it, beyond the {needed} needed to fit it.\n\n{}",
        answer.confirmed, answer.rust
    )?;
    if let Some((index, value)) = at.zip(value) {
        writeln!(out, "\nIf the guess is right, g({index}) = {value}.")?;
    }
    Ok(())
}
