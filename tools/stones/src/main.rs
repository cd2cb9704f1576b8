//! `stones`: explores impartial games. It parses and presents; the mathematics is in
//! `stone_games::games`.

#![forbid(unsafe_code)]

mod draw;
mod game;
mod games;
mod guess;
mod json;
mod parse;
mod period;
mod play;
mod position;
mod progress;
mod solve;
mod step;
mod table;

use anyhow::{bail, Result};
use clap::{Parser, Subcommand};
use std::io::{self, BufWriter, Write};
use std::process::ExitCode;

const EXAMPLES: &str = "Examples:
  stones solve wythoff 10 15
  stones solve octal:0.77 1000000000000000000
  stones solve nim 1 1 5 --misere
  stones table take:2,5 --to 40
  stones period octal:0.137 --json
  stones table lasker --to 1000 --json | stones guess --at 1000000
  stones table wythoff --to 40 | stones guess
  stones play nim 3 4 5";

fn help() -> String {
    format!("{}\n\n{EXAMPLES}", games::list())
}

/// Explores impartial games: who wins and how, Grundy tables, periods, guessed rules and play.
#[derive(Parser)]
#[command(version, after_help = help())]
struct Options {
    #[command(subcommand)]
    command: Command,
    /// Print JSON
    #[arg(long, global = true)]
    json: bool,
}

#[derive(Subcommand)]
enum Command {
    /// Say who wins, why, and with which moves
    #[command(after_help = help(), allow_negative_numbers = true)]
    Solve(solve::Options),
    /// Show the Grundy values of small heaps
    #[command(after_help = help())]
    Table(table::Options),
    /// Prove from which heap, and how often, the Grundy values repeat
    #[command(after_help = help())]
    Period(period::Options),
    /// Guess the rule behind a table of numbers, pairs or lists, and write it as Rust
    Guess(guess::Options),
    /// Play against perfect play
    #[command(after_help = help(), allow_negative_numbers = true)]
    Play(play::Options),
}

fn run(Options { command, json }: Options) -> Result<()> {
    // anstream drops colour unless stdout is a terminal and NO_COLOR is unset.
    let mut out = BufWriter::with_capacity(1 << 16, anstream::stdout());
    match command {
        Command::Solve(options) => solve::run(options, json, &mut out)?,
        Command::Table(options) => table::run(options, json, &mut out)?,
        Command::Period(options) => period::run(options, json, &mut out)?,
        Command::Guess(options) => guess::run(options, json, &mut out)?,
        Command::Play(_) if json => bail!("play is a dialogue, and has no JSON"),
        Command::Play(options) => play::run(options, &mut out)?,
    }
    Ok(out.flush()?)
}

/// Writes a line to stderr. Unlike `eprintln!`, it does not panic if that fails.
fn say(message: &str) {
    let _ = writeln!(io::stderr(), "{message}");
}

fn main() -> ExitCode {
    let Err(error) = run(Options::parse()) else { return ExitCode::SUCCESS };
    // A reader that has seen enough closes the pipe, as in `stones table … | head`.
    let kind = error.downcast_ref().map(io::Error::kind);
    if kind == Some(io::ErrorKind::BrokenPipe) {
        return ExitCode::SUCCESS;
    }
    say(&format!("error: {error}"));
    ExitCode::FAILURE
}
