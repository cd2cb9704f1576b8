//! `stones guess`: it `read`s a `table`, looks for `patterns` and `formulas` in it, makes its `choice`
//! among them, and `write`s that down.

mod choice;
mod formulas;
mod hints;
mod patterns;
mod read;
mod rival;
mod table;
mod write;

use crate::{json, progress};
use anyhow::{anyhow, bail, ensure, Result};
use choice::Verdict;
use read::Reading;
use std::io::Write;
use std::path::PathBuf;
use table::{Form, Table, GRID, SEQUENCE};

/// A table of fewer values is short.
const SHORT: usize = 400;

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
    /// Evaluate the rule at this position, as N, as A,B or as a longer list
    #[arg(long, value_name = "N", value_delimiter = ',')]
    at: Option<Vec<u64>>,
}

#[derive(serde::Serialize)]
struct Answer {
    guess: String,
    confirmed: usize,
    rust: String,
    value: Option<i128>,
}

pub fn run(options: Options, json: bool, out: &mut impl Write) -> Result<()> {
    let (table, Verdict { rules, outcomes, expressions }) = read_and_judge(&options)?;
    let is_settled = !rules.is_empty() && (outcomes.is_none() || table.form.is_list());
    match hints::hint(&table, is_settled)? {
        Some(hint) if json => crate::say(&hint),
        Some(hint) => writeln!(out, "{hint}\n").and_then(|()| out.flush())?,
        None => {}
    }
    let Some(rule) = rules.first() else { bail!(nothing(&table, expressions, outcomes.is_some())) };
    rival::ensure_none(&table, &rules)?;
    let at = options.at.map(|at| table.form.index(at)).transpose()?;
    let value = at.as_ref().map(|at| {
        let (position, least) = (table.form.position(at), table.sizes().0);
        ensure!(table.is_in_order(position), "the table has no numbers in the order that --at has");
        let is_below = table.form.is_list() && position.iter().any(|&number| number < least);
        ensure!(!is_below, "the table has no number below {least}, as --at has");
        progress::searching(|| (rule.at)(at))
            .map_err(|error| anyhow!("cannot give g({}): {error}", table.form.show(at)))
    });
    let (value, confirmed) = (value.transpose()?, rule.confirmed);
    let alone =
        "the values show no rule, so this is for win or lose alone, with 1 for any win.\nThen ";
    let guess = format!("{}{}", if outcomes.is_some() { alone } else { "" }, rule.words);
    let doubt = (table.values.len() < SHORT).then_some(
        "The table is short, and a game can change its ways later: 1,000 values would be safer.",
    );
    if json {
        doubt.into_iter().for_each(crate::say);
        return Ok(json::write(&Answer { guess, confirmed, rust: rule.rust.clone(), value }, out)?);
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
    writeln!(out, "\n{}", rule.rust)?;
    if let Some((at, value)) = at.zip(value) {
        writeln!(out, "\nIf the guess is right, g({}) = {value}.", table.form.show(&at))?;
    }
    let check = write::function::check(outcomes.as_ref().unwrap_or(&table), &rule.from);
    Ok(writeln!(out, "\nCheck it against the rules:\n{check}")?)
}

/// The readings of the input that suit the options.
fn readings(Options { file, grid, from, at }: &Options) -> Result<Vec<Reading>> {
    let text = read::text(file.as_deref().filter(|file| file.as_os_str() != "-"))?;
    let mut readings = read::readings(&text, *grid, from.as_deref())?;
    let form = readings[0].table.form;
    ensure!(!grid || form == GRID, "--grid was given, but the input's positions are not pairs");
    for (flag, numbers) in [("--from", from), ("--at", at)] {
        let Some(numbers) = numbers else { continue };
        readings.retain(|it| it.table.form.width().is_none_or(|width| width == numbers.len()));
        match form {
            _ if !readings.is_empty() => {}
            SEQUENCE => bail!("{flag} takes one number, since the input is a sequence; see --grid"),
            GRID => bail!("{flag} takes two numbers, as in {flag} 1,1, since the input is a grid"),
            _ => bail!("{flag} takes {}, as the input has them", form.parameters().join(",")),
        }
    }
    if let Some(from) = from {
        let Table { form, from: first, .. } = &readings[0].table;
        ensure!(!form.is_list(), "lists have no first index; leave out --from");
        ensure!(
            from == first,
            "the input's own indices start at {}; leave out --from",
            form.show(first)
        );
    }
    Ok(readings)
}

/// Takes the reading that has a rule, and says which that is.
fn read_and_judge(options: &Options) -> Result<(Table, Verdict)> {
    let mut readings = readings(options)?.into_iter();
    let judge = |reading: Reading| -> Result<(Reading, Verdict)> {
        let verdict = progress::searching(|| choice::judge(&reading.table))?;
        Ok((reading, verdict))
    };
    let mut chosen = judge(readings.next().expect("there is a reading"))?;
    // Half of a grid needs no rule of its own if the whole has one.
    let is_done = chosen.0.table.form == GRID && !chosen.1.rules.is_empty();
    if let Some(other) = readings.next().filter(|_| !is_done).map(judge).transpose()? {
        let rank = |it: &Verdict| it.rules.first().map(|rule| (it.outcomes.is_some(), rule.bits));
        let is_square = other.0.table.form == GRID && is_square(&other.0.table);
        match (rank(&chosen.1), rank(&other.1)) {
            (Some(_), Some(_)) if is_square => bail!(
                "a square block may be a folded sequence or a grid, and both have a rule:\n  \
                 with --from 0: {}\n  with --grid: {}",
                chosen.1.rules[0].in_a_line(),
                other.1.rules[0].in_a_line()
            ),
            (first, Some(second)) if first.is_none_or(|first| second < first) => chosen = other,
            // Three numbers get a hint only as a list.
            (None, None) if other.0.table.form.is_list() => chosen = other,
            _ => {}
        }
    }
    let (Reading { table, remark }, verdict) = chosen;
    crate::say(&format!("Read {table}{remark}."));
    Ok((table, verdict))
}

fn is_square(grid: &Table) -> bool {
    grid.from[0] == grid.from[1] && grid.last(0) == grid.last(1)
}

/// What was tried, with its bounds.
fn nothing(table: &Table, expressions: u64, has_outcomes: bool) -> String {
    let patterns = match table.form {
        SEQUENCE => {
            "\n  periods that come round twice, with or without a constant added\
             \n  linear recurrences up to order 40\
             \n  rules by remainder up to base 32, with 5 values a remainder, or 8 past base 10\
             \n  thresholds that grow by a factor of up to 100"
        }
        GRID => "\n  Beatty pairs",
        Form::Numbers(_) => "",
        Form::List(_) => "\n  sums of independent heaps",
    };
    let count = table.values.len();
    let verdict = match count < SHORT {
        true => {
            format!("too little evidence to guess a rule from {count} values; more may show one")
        }
        false => format!("no rule was found for these {count} values"),
    };
    format!(
        "{verdict}. These were tried:{patterns}\n  \
         {expressions} formulas and comparisons of up to {} symbols, with constants up to {}{}",
        formulas::max_size(table.form),
        formulas::LARGEST_CONSTANT,
        if has_outcomes { "\n  the same for win or lose alone" } else { "" }
    )
}
