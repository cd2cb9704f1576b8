//! `stones guess`: looks for the rule behind a table of values. It has four steps.
//!
//! 1. [`read`] turns the text into a [`table`] of positions and values.
//! 2. [`propose`] lists the rules that fit the table. [`rule`] says what a rule can be.
//! 3. [`mod@choose`] picks one of them, or none.
//! 4. [`mod@write`] states it in words and in Rust, for the positions in the table's [`domain`].
//!
//! If no rule is picked, [`hints`] says what else can be seen in the table.

mod choose;
mod domain;
mod hints;
mod propose;
mod read;
mod rule;
mod table;
mod write;

use crate::{json, progress};
use anyhow::{bail, ensure, Context, Result};
use choose::{choose, Choice};
use domain::{Domain, LARGE, LONG};
use read::{Reading, SAFE_FORM};
use std::io::Write;
use std::path::PathBuf;
use table::{Form, ValueTable, GRID};

/// With fewer values than this, the user is advised to print more.
const SHORT: usize = 400;
/// The most symbols in a formula.
const SYMBOLS: usize = 7;

#[derive(clap::Args)]
pub struct Options {
    /// What a brute force has printed: values, or a position and a value on each line [default: stdin]
    file: Option<PathBuf>,
    /// Each line is a row of a table in two numbers
    #[arg(long)]
    grid: bool,
    /// The index of the first value, as N or A,B [default: the input's own, or 0]
    #[arg(long, value_name = "N", value_delimiter = ',')]
    from: Option<Vec<u64>>,
    /// Evaluate the rule at this position, as N, as A,B, as a longer list or as a string
    #[arg(long, value_name = "POSITION", allow_hyphen_values = true)]
    at: Option<String>,
}

#[derive(serde::Serialize)]
struct Answer {
    guess: String,
    confirmed: usize,
    rust: String,
    value: Option<i128>,
}

pub fn run(options: Options, json: bool, out: &mut impl Write) -> Result<()> {
    let (table, choice) = read_and_choose(&options)?;
    // A rule for win or lose alone settles a game on lists. For a sequence or a grid, the values
    // themselves may still deserve a hint.
    let is_settled = choice.as_ref().is_some_and(|choice| {
        choice.rival.is_none() && (choice.outcomes.is_none() || table.form.has_summaries())
    });
    if !is_settled {
        for hint in progress::searching(|| hints::hints(&table))? {
            if json {
                crate::say(&hint);
            } else {
                writeln!(out, "{hint}\n")?;
            }
        }
        // The hints must appear before any error.
        out.flush()?;
    }

    let count = table.values.len();
    let advice = advice(&table.form);
    let Some(Choice { rule, confirmed, outcomes, rival }) = choice else {
        ensure!(
            count >= SHORT,
            "too little evidence to guess a rule from {count} values; more may show one. {advice}"
        );
        bail!("no rule was found for these {count} values");
    };
    let alone = match outcomes {
        Some(_) => {
            "the values show no rule, so this is for win or lose alone, with 1 for any win.\nThen "
        }
        None => "",
    };
    let table = outcomes.unwrap_or(table);
    let domain = Domain::new(&table, &rule.from);
    ensure!(
        domain.has_a_long_direction(),
        "this rule fits so far, but the table is too small to have tested it:\n  {}\n{advice}",
        write::line(&rule, &table)
    );
    if let Some(rival) = rival {
        bail!(
            "two rules fit about as well, so neither is given:\n  {}\n  {}\nThey first differ at g({}), so print at least that far.",
            write::line(&rule, &table),
            write::line(&rival.rule, &table),
            table.form.show(&rival.position)
        );
    }

    let written = write::rule(&rule, &table, &domain);
    let mut value = None;
    let mut prediction = String::new();
    if let Some(at) = &options.at {
        let position = position(&table.form, at)?;
        let call = format!("g({})", table.form.show(&position));
        ensure!(domain.has(&position), "cannot give {call}: the guess is only {}", written.limits);
        let found = progress::searching(|| rule.at(&position)).with_context(|| {
            format!("cannot give {call}: a value overflows, or the table has nothing like it")
        })?;
        let found = if table.is_of_outcomes { found.min(1) } else { found };
        prediction = format!("\nIf the guess is right, {call} = {found}.\n");
        value = Some(found);
    }

    let guess = format!("{alone}{}", written.words);
    let doubt = format!("The table is short, and a game can change its ways later. {advice}");
    if json {
        if count < SHORT {
            crate::say(&doubt);
        }
        return Ok(json::write(&Answer { guess, confirmed, rust: written.rust, value }, out)?);
    }
    write!(out, "A guess, not a proof: {guess}\n\n{confirmed} values agree with it")?;
    match rule.fitted {
        0 => writeln!(out, ".")?,
        fitted => writeln!(out, ", beyond the {fitted} needed to fit it.")?,
    }
    if count < SHORT {
        writeln!(out, "{doubt}")?;
    }
    Ok(write!(out, "\n{}\n{prediction}", written.rust)?)
}

/// What the user should print to get a safer guess.
fn advice(form: &Form) -> String {
    match form {
        Form::Text(_) => format!("Print every length up to at least {LONG}, as `wide_lists` does."),
        Form::List => format!("Print every length up to at least {LONG}, or numbers up to at least {LARGE}, as `wide_lists` does."),
        Form::Numbers(1 | 2) => "Print 1,000 values, or a grid with a side of 40.".into(),
        Form::Numbers(_) => format!("Let each number take at least {LARGE} values."),
    }
}

/// The position that `--at` gives.
fn position(form: &Form, at: &str) -> Result<Vec<u64>> {
    if let Form::Text(alphabet) = form {
        let place = |letter: char| alphabet.binary_search(&letter).ok().map(|place| place as u64);
        let places: Option<_> = at.chars().map(place).collect();
        return places.context("--at has a letter that the table lacks");
    }
    let words = at.split([',', ' ', '[', ']', '(', ')']).filter(|word| !word.is_empty());
    match words.map(str::parse).collect::<Result<Vec<u64>, _>>() {
        Ok(numbers) if *form == Form::List || numbers.len() == form.width() => Ok(numbers),
        _ => bail!(
            "--at takes the {} of a position, in whole numbers, as the input has them",
            form.names().join(",")
        ),
    }
}

/// Reads the table, tells the user how it was read, and chooses its rule.
fn read_and_choose(
    Options { file, grid, from, .. }: &Options,
) -> Result<(ValueTable, Option<Choice>)> {
    let text = read::text(file.as_deref().filter(|file| file.as_os_str() != "-"))?;
    let Reading { table, whole, must_be_symmetric, may_have_labels, words, .. } =
        read::table(&text, *grid, from.as_deref())?;
    // For a grid, `--from 1` is short for `--from 1,1`.
    let is_the_start = |from: &Vec<u64>| *from == table.from || from.repeat(2) == table.from;
    let flags_suit = (!grid || table.form == GRID) && from.as_ref().is_none_or(is_the_start);
    ensure!(flags_suit, "the input has {table}; leave out --grid and --from");
    crate::say(&match words {
        Some([win, loss]) => format!("Read {table}, with {win} as a win and {loss} as a loss."),
        None => format!("Read {table}."),
    });

    // Two doubts about the reading can be settled only by the rule: whether the first row or
    // column holds labels, and whether a triangle is half of a symmetric grid.
    let mut choice = progress::searching(|| choose(&table, SYMBOLS))?;
    if let Some(Choice { rule, outcomes, .. }) = &mut choice {
        ensure!(
            !may_have_labels || rule.from == table.from,
            "the first row or column counts up and the rule does not cover it, so it may hold labels\n{SAFE_FORM}"
        );
        let is_symmetric = || table.positions().all(|at| rule.at(at) == rule.at(&[at[1], at[0]]));
        if let Some(whole) = whole.filter(|_| is_symmetric()) {
            crate::say("The rule is symmetric, so the triangle is taken for half of a grid.");
            if outcomes.is_some() {
                *outcomes = whole.outcomes();
            }
            return Ok((whole, choice));
        }
    }
    ensure!(
        !must_be_symmetric,
        "it is unclear whether rows that shrink start in the first column or on the diagonal\n{SAFE_FORM}"
    );
    Ok((table, choice))
}
