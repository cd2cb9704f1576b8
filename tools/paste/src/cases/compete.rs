//! The cases that cargo-compete has saved. The format is that of its version 0.10.

use super::{expected, Case, Cases, Comparison, Data};
use crate::project::{Bin, Project};
use anyhow::{Context, Result};
use serde::Deserialize;
use serde_json::Value;
use std::fs;
use std::path::{Path, PathBuf};

/// A problem's file of cases.
#[derive(Deserialize)]
struct Suite {
    /// `Batch`, `Interactive` or `Unsubmittable`.
    #[serde(default, rename = "type")]
    kind: String,
    #[serde(default, rename = "match")]
    comparison: Value,
    #[serde(default)]
    cases: Vec<Sample>,
    #[serde(default)]
    extend: Vec<Further>,
}

#[derive(Deserialize)]
struct Sample {
    #[serde(rename = "in")]
    input: String,
    out: Option<String>,
    #[serde(rename = "match")]
    comparison: Option<Value>,
}

/// Cases that are kept in files of their own.
#[derive(Deserialize)]
#[serde(default)]
struct Further {
    /// `Text` for the files at `path`, or `SystemTestCases` for those that `--full` has downloaded.
    #[serde(rename = "type")]
    kind: String,
    path: PathBuf,
    /// The link to the problem whose system tests are meant, if that is not the bin's own.
    problem: Option<String>,
    /// Patterns of file names, as in a `.gitignore`.
    #[serde(rename = "in")]
    input: String,
    out: String,
    #[serde(rename = "match")]
    comparison: Option<Value>,
}

impl Default for Further {
    fn default() -> Further {
        Further {
            kind: "Text".into(),
            path: PathBuf::new(),
            problem: None,
            input: "/in/*.txt".into(),
            out: "/out/*.txt".into(),
            comparison: None,
        }
    }
}

/// Where cargo-compete saves the bin's [`Suite`], unless it is told otherwise.
pub fn file(project: &Project, bin: &Bin) -> PathBuf {
    project.root.join("testcases").join(format!("{}.yml", bin.alias))
}

/// Adds the cases of the bin's file, and a note on any that cannot be run.
pub fn add(project: &Project, bin: &Bin, cases: &mut Cases) -> Result<()> {
    let file = file(project, bin);
    let place = project.show(&file);
    if !file.exists() {
        if bin.link.is_some() && cases.all.is_empty() {
            cases.left_out.push(format!(
                "cargo-compete knows this bin, but {place} does not exist. If compete.toml has another \
                 `test-suite` path, the cases there are not run."
            ));
        }
        return Ok(());
    }
    let read = || -> Result<Suite> { Ok(yaml_serde::from_str(&fs::read_to_string(&file)?)?) };
    let mut suite = read().with_context(|| format!("cannot read {place}"))?;
    if suite.kind == "Interactive" {
        cases
            .left_out
            .push(format!("The problem is interactive, by {place}, so it needs a judge."));
    }
    // cargo-compete makes this folder even if the file does not list it, so look there too.
    if suite.extend.iter().all(|further| further.kind != "Text") {
        suite.extend.push(Further { path: bin.alias.clone().into(), ..Further::default() });
    }

    let comparison_of = |own: &Option<Value>| comparison(own.as_ref().unwrap_or(&suite.comparison));
    // A case that needs a checker is `None`.
    let mut found: Vec<Option<Case>> = Vec::new();
    for (sample, number) in suite.cases.into_iter().zip(1..) {
        found.push(comparison_of(&sample.comparison).map(|comparison| Case {
            name: format!("case {number} of {place}"),
            input: Data::Text(sample.input),
            output: sample.out.map(Data::Text),
            comparison,
        }));
    }
    for further in &suite.extend {
        let is_downloaded = further.kind == "SystemTestCases";
        let folder = if is_downloaded {
            downloads(further.problem.as_deref().or(bin.link.as_deref()))
        } else {
            Some(file.with_file_name("").join(&further.path))
        };
        let pairs = match folder {
            Some(folder) => pairs(&folder, further)?,
            None => Vec::new(),
        };
        if is_downloaded && pairs.is_empty() {
            cases.left_out.push(format!(
                "The system tests of {place} are not on this machine. `cargo compete test {}` \
                 downloads them.",
                bin.alias
            ));
        }
        let comparison = comparison_of(&further.comparison);
        for (input, output) in pairs {
            found.push(comparison.map(|comparison| Case::of_files(input, output, comparison)));
        }
    }

    let unchecked = found.iter().filter(|case| case.is_none()).count();
    if unchecked > 0 {
        cases.left_out.push(format!(
            "{place} has cases that need its checker ({unchecked} of {}), so they are not run. \
             `cargo compete test {}` runs them.",
            found.len(),
            bin.alias
        ));
    }
    cases.add(place, found.into_iter().flatten().collect());
    Ok(())
}

/// The comparison that a `match` in the file asks for. `None` if it asks for a checker, which is a
/// program that judges the output where several answers are right.
fn comparison(setting: &Value) -> Option<Comparison> {
    let error = |name: &str| setting["Float"][name].as_f64().unwrap_or(0.0);
    if setting.get("Float").is_some() {
        Some(Comparison::Floats {
            absolute: error("absolute_error"),
            relative: error("relative_error"),
        })
    } else if setting == "SplitWhitespace" {
        Some(Comparison::Words)
    } else if setting.get("Checker").is_some() {
        None
    } else {
        Some(Comparison::Lines)
    }
}

/// The folder in the user's cache for the system tests of the problem at this `link`.
fn downloads(link: Option<&str>) -> Option<PathBuf> {
    let (_, address) = link?.split_once("://")?;
    let address = address.split(['?', '#']).next()?;
    Some(dirs::cache_dir()?.join("cargo-compete/system-test-cases").join(address))
}

/// Each input in `folder`, with the output whose name has the same stem.
fn pairs(folder: &Path, further: &Further) -> Result<Vec<(PathBuf, Option<PathBuf>)>> {
    let outputs = matching(folder, &further.out)?;
    let pair = |input: PathBuf| {
        let output = outputs.iter().find(|output| output.file_stem() == input.file_stem());
        (input, output.cloned())
    };
    Ok(matching(folder, &further.input)?.into_iter().map(pair).collect())
}

fn matching(folder: &Path, pattern: &str) -> Result<Vec<PathBuf>> {
    // A pattern with no slash matches at any depth.
    let between = if pattern.contains('/') { "/" } else { "/**/" };
    let folder = glob::Pattern::escape(&folder.to_string_lossy());
    let files = glob::glob(&format!("{folder}{between}{}", pattern.trim_start_matches('/')))
        .with_context(|| format!("cannot read the pattern {pattern}"))?;
    Ok(files.flatten().filter(|file| file.is_file() && !expected::is_backup(file)).collect())
}
