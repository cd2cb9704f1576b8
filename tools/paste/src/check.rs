//! Runs a pasted program on its test cases.

use crate::cases::{Case, Cases};
use crate::judges::Variable;
use crate::toolchain::NEEDED_VARIABLES;
use anyhow::{bail, Context, Result};
use std::fs::{self, File};
use std::path::Path;
use std::process::Command;
use std::time::{Duration, Instant};
use wait_timeout::ChildExt;

/// How long a program may take on one case.
const PATIENCE: Duration = Duration::from_secs(30);

/// Runs the `cases` of the `bin`, with the judge's `variable` set. Returns a report of how that went,
/// and of the cases that could not be run.
pub fn all(cases: &Cases, bin: &str, program: &Path, variable: Option<Variable>) -> Result<String> {
    let mut report = if !cases.all.is_empty() {
        format!("compiled, and {}.", run_each(cases, program, variable)?)
    } else if !cases.left_out.is_empty() {
        "compiled but not run.".into()
    } else {
        format!(
            "compiled but not run, because no case was found in testdata/{bin} or in the places of \
             the contest tools (see docs/paste.md)."
        )
    };
    report.extend(cases.left_out.iter().map(|note| format!("\n{note}")));
    Ok(report)
}

fn run_each(cases: &Cases, program: &Path, variable: Option<Variable>) -> Result<String> {
    let mut slowest = Duration::ZERO;
    for case in &cases.all {
        let time = one(case, program, variable)
            .with_context(|| format!("the pasted file fails {}", case.name))?;
        slowest = slowest.max(time);
    }
    let passed = cases.all.iter().filter(|case| case.output.is_some()).count();
    let compared = format!("passed {passed} of {passed} cases");
    let result = match (passed, cases.all.len() - passed) {
        (_, 0) => compared,
        (0, rest) => format!("did not crash on {rest} of {rest} inputs with no output to compare"),
        (_, rest) => {
            format!("{compared}, and did not crash on {rest} more with no output to compare")
        }
    };
    let places = cases.places.join(" and ");
    Ok(format!("{result} in {places}, the slowest in {} ms", slowest.as_millis()))
}

/// Makes sure that `program` prints the right output for a `case`, and says how long it took.
pub fn one(case: &Case, program: &Path, variable: Option<Variable>) -> Result<Duration> {
    let [stdin, stdout, stderr] =
        ["stdin", "stdout", "stderr"].map(|end| program.with_extension(end));
    fs::write(&stdin, case.input.read()?)?;
    let mut command = Command::new(program);
    command.stdin(File::open(stdin)?).stdout(File::create(&stdout)?).stderr(File::create(&stderr)?);
    // As on a judge, it finds neither the user's files, such as an `input.txt`, nor their variables,
    // such as `LOCAL`.
    command.current_dir(program.with_file_name("")).env_clear().envs(variable);
    for name in NEEDED_VARIABLES {
        if let Some(value) = std::env::var_os(name) {
            command.env(name, value);
        }
    }

    let start = Instant::now();
    let mut child = command.spawn()?;
    let Some(status) = child.wait_timeout(PATIENCE)? else {
        child.kill()?;
        bail!("it gave no answer in {} seconds", PATIENCE.as_secs());
    };
    let time = start.elapsed();
    if !status.success() {
        let mut said = String::from_utf8_lossy(&fs::read(stderr)?).into_owned();
        if status.code().is_none() {
            said += "If its stack overflowed, and the judge gives more than this shell, raise `ulimit -s`.";
        }
        bail!("it ended with {status}\n{}", said.trim_end());
    }
    let Some(right) = &case.output else { return Ok(time) };
    match case.comparison.difference(&right.read()?, &fs::read(stdout)?) {
        Some(difference) => bail!(difference),
        None => Ok(time),
    }
}
