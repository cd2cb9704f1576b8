//! A bin's test cases: ours in `testdata`, and those that cargo-compete or online-judge-tools has saved.

use crate::check::{expected, Case, Comparison};
use crate::project::{Bin, Project};
use anyhow::{Context, Result};
use serde::Deserialize;
use serde_json::Value;
use std::fs;
use std::path::{Path, PathBuf};

/// The cases, and the places that hold them.
#[derive(Default)]
pub struct Cases {
    pub all: Vec<Case>,
    pub places: Vec<String>,
}

/// cargo-compete's file of cases. An interactive problem has none.
#[derive(Deserialize)]
struct Suite {
    #[serde(default, rename = "match")]
    comparison: Value,
    #[serde(default)]
    cases: Vec<Sample>,
}

#[derive(Deserialize)]
struct Sample {
    #[serde(rename = "in")]
    input: String,
    out: Option<String>,
}

pub fn of(project: &Project, bin: &Bin) -> Result<Cases> {
    let (root, mut cases) = (&project.root, Cases::default());
    let mut add = |place: &Path, found: Vec<Case>| {
        let place = place.strip_prefix(root).unwrap_or(place).display().to_string();
        cases.places.extend((!found.is_empty()).then_some(place));
        cases.all.extend(found);
    };
    // oj saves to `test` in the folder where it is run. That must be the folder of just one bin.
    let homes = bin.file.ancestors().filter(|folder| folder.starts_with(root));
    let is_alone = |folder: &&Path| {
        project.bins.iter().filter(|bin| bin.file.starts_with(folder)).count() == 1
    };
    let named = [root.join("testdata").join(&bin.name), root.join("test").join(&bin.alias)];
    for folder in named.into_iter().chain(homes.filter(is_alone).map(|home| home.join("test"))) {
        let read = |input: &PathBuf| Case::read(input, &expected::file(input), Comparison::Lines);
        add(&folder, files(&folder, "in").iter().map(read).collect::<Result<_>>()?);
    }
    let suite = root.join(format!("testcases/{}.yml", bin.alias));
    if suite.exists() {
        add(&suite, of_suite(&suite).with_context(|| format!("cannot read {}", suite.display()))?);
    }
    Ok(cases)
}

/// The samples in the `file`, and the further cases in the folder of its name.
fn of_suite(file: &Path) -> Result<Vec<Case>> {
    let Suite { comparison, cases } = yaml_serde::from_str(&fs::read_to_string(file)?)?;
    let error = |name: &str| comparison["Float"][name].as_f64().unwrap_or(0.0);
    let comparison = match comparison.get("Float") {
        Some(_) => Comparison::Floats {
            absolute: error("absolute_error"),
            relative: error("relative_error"),
        },
        None if comparison == "SplitWhitespace" => Comparison::Words,
        // Several answers are right, and only the judge's own program can tell them.
        None if comparison.get("Checker").is_some() => return Ok(Vec::new()),
        None => Comparison::Lines,
    };
    let samples = cases.into_iter().zip(1..).filter_map(|(Sample { input, out }, number)| {
        let name = format!("case {number} of {}", file.display());
        Some(Ok(Case { name, input: input.into(), output: out?.into(), comparison }))
    });
    let folder = file.with_extension("");
    let further = files(&folder.join("in"), "txt").into_iter().map(|input| {
        Case::read(
            &input,
            &folder.join("out").join(input.file_name().unwrap_or_default()),
            comparison,
        )
    });
    samples.chain(further).collect()
}

/// The files of `folder` that end in this `extension`, sorted.
pub fn files(folder: &Path, extension: &str) -> Vec<PathBuf> {
    let all = fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
    let mut files: Vec<PathBuf> =
        all.filter(|file| file.extension() == Some(extension.as_ref())).collect();
    files.sort();
    files
}
