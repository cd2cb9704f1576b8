//! `stones guess` goes one way: it `read`s a `table`, `propose`s each `rule` that fits, `choose`s one
//! or none, and `write`s that down for the table's `domain`. With none, it gives `hints`.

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
use rule::Rule;
use std::io::Write;
use std::path::PathBuf;
use table::{Form, Table, GRID};

/// A table of fewer values is short.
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
    // A rule for win or lose alone settles a game on lists. The values of a grid may still get a hint.
    let is_settled = choice.as_ref().is_some_and(|it| {
        it.rival.is_none() && (it.outcomes.is_none() || table.form.has_summaries())
    });
    for hint in if is_settled { Vec::new() } else { progress::searching(|| hints::hints(&table))? }
    {
        match json {
            true => crate::say(&hint),
            false => writeln!(out, "{hint}\n").and_then(|()| out.flush())?,
        }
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
    let alone = outcomes.as_ref().map_or("", |_| {
        "the values show no rule, so this is for win or lose alone, with 1 for any win.\nThen "
    });
    let table = outcomes.unwrap_or(table);
    let domain = Domain::new(&table, &rule.from);
    ensure!(
        domain.has_a_long_direction(),
        "this rule fits so far, but the table is too small to have tested it:\n  {}\n{advice}",
        write::line(&rule, &table)
    );
    if let Some((rival, position)) = rival {
        bail!(
            "two rules fit about as well, so neither is given:\n  {}\n  {}\nThey first differ at g({}), so print at least that far.",
            write::line(&rule, &table),
            write::line(&rival, &table),
            table.form.show(&position)
        );
    }

    let written = write::rule(&rule, &table, &domain);
    let evaluate = |at: &str| {
        let position = position(&table.form, at)?;
        let call = format!("g({})", table.form.show(&position));
        ensure!(domain.has(&position), "cannot give {call}: the guess is only {}", written.limits);
        let value = progress::searching(|| rule.at(&position));
        let value = value.with_context(|| {
            format!("cannot give {call}: a value overflows, or the table has nothing like it")
        })?;
        Ok((call, if table.is_of_outcomes { value.min(1) } else { value }))
    };
    let result = options.at.as_deref().map(evaluate).transpose()?;
    let guess = format!("{alone}{}", written.words);
    let doubt = (count < SHORT)
        .then(|| format!("The table is short, and a game can change its ways later. {advice}"));
    if json {
        doubt.iter().for_each(|doubt| crate::say(doubt));
        let value = result.map(|(_, value)| value);
        return Ok(json::write(&Answer { guess, confirmed, rust: written.rust, value }, out)?);
    }
    writeln!(out, "A guess, not a proof: {guess}\n")?;
    match rule.fitted {
        0 => writeln!(out, "{confirmed} values agree with it.")?,
        fitted => writeln!(
            out,
            "{confirmed} values agree with it, beyond the {fitted} needed to fit it."
        )?,
    }
    doubt.iter().try_for_each(|doubt| writeln!(out, "{doubt}"))?;
    writeln!(out, "\n{}", written.rust)?;
    if let Some((call, value)) = result {
        writeln!(out, "\nIf the guess is right, {call} = {value}.")?;
    }
    Ok(())
}

/// What to print for a safer guess.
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
        return at
            .chars()
            .map(place)
            .collect::<Option<_>>()
            .context("--at has a letter that the table lacks");
    }
    let numbers =
        at.split([',', ' ', '[', ']', '(', ')']).filter(|word| !word.is_empty()).map(str::parse);
    let numbers = numbers.collect::<Result<Vec<u64>, _>>().ok();
    let numbers = numbers.filter(|numbers| [0, numbers.len()].contains(&form.width()));
    numbers.with_context(|| {
        format!(
            "--at takes the {} of a position, in whole numbers, as the input has them",
            form.names().join(",")
        )
    })
}

/// Reads the table, says how, and chooses its rule.
fn read_and_choose(Options { file, grid, from, .. }: &Options) -> Result<(Table, Option<Choice>)> {
    let text = read::text(file.as_deref().filter(|file| file.as_os_str() != "-"))?;
    let Reading { table, whole, must_be_symmetric, may_have_labels, words, .. } =
        read::table(&text, *grid, from.as_deref())?;
    // One number may stand for both of a grid's.
    let is_the_start = |from: &Vec<u64>| *from == table.from || from.repeat(2) == table.from;
    let flags_suit = (!grid || table.form == GRID) && from.as_ref().is_none_or(is_the_start);
    ensure!(flags_suit, "the input has {table}; leave out --grid and --from");
    crate::say(&match words {
        Some([win, loss]) => format!("Read {table}, with {win} as a win and {loss} as a loss."),
        None => format!("Read {table}."),
    });
    let choice = progress::searching(|| choose(&table, SYMBOLS))?;
    let rule = choice.as_ref().map(|choice| &choice.rule);
    ensure!(
        !may_have_labels || rule.is_none_or(|rule| rule.from == table.from),
        "the first row or column counts up and the rule does not cover it, so it may hold labels\n{SAFE_FORM}"
    );
    let is_symmetric =
        |rule: &Rule| table.positions().all(|at| rule.at(at) == rule.at(&[at[1], at[0]]));
    let Some(whole) = whole.filter(|_| rule.is_some_and(is_symmetric)) else {
        ensure!(
            !must_be_symmetric,
            "it is unclear whether rows that shrink start in the first column or on the diagonal\n{SAFE_FORM}"
        );
        return Ok((table, choice));
    };
    crate::say("The rule is symmetric, so the triangle is taken for half of a grid.");
    let mirror = |it: Choice| Choice { outcomes: it.outcomes.and_then(|_| whole.outcomes()), ..it };
    let choice = choice.map(mirror);
    Ok((whole, choice))
}
