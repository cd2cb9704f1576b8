//! Finds a bin's test cases: ours in `testdata`, and those that a contest tool has saved.

mod case;
mod compete;

use crate::project::{Bin, Project};
use anyhow::Result;
use case::{expected, Data};
pub use case::{Case, Comparison};
use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

/// The folders of samples that online-judge-tools and atcoder-cli make.
const FOLDERS: [&str; 2] = ["test", "tests"];

/// How many levels of folders are searched for cases in an unusual place.
const STRAY_DEPTH: usize = 5;

#[derive(Default)]
pub struct Cases {
    pub all: Vec<Case>,
    /// The folders and files that hold them.
    pub places: Vec<String>,
    /// A sentence on each set of cases that exists, or should, but cannot be run.
    pub left_out: Vec<String>,
}

pub fn of(project: &Project, bin: &Bin) -> Result<Cases> {
    let mut cases = Cases::default();
    for folder in folders(project, bin) {
        let found = files(&folder, "in").into_iter().map(|input| {
            let output = expected::file(&input);
            Case::of_files(input, Some(output).filter(|file| file.exists()), Comparison::Lines)
        });
        cases.add(project.show(&folder), found.collect());
    }
    compete::add(project, bin, &mut cases)?;
    if cases.all.is_empty() {
        cases.left_out.extend(strays(project, bin));
    }
    Ok(cases)
}

impl Cases {
    fn add(&mut self, place: String, found: Vec<Case>) {
        if !found.is_empty() {
            self.places.push(place);
            self.all.extend(found);
        }
    }
}

/// The folders whose cases can only be this bin's.
///
/// The tools save samples wherever they are run, so any folder on the way down to the bin's file may
/// have them.
fn folders(project: &Project, bin: &Bin) -> BTreeSet<PathBuf> {
    let stem = bin.file.file_stem().and_then(|stem| stem.to_str()).filter(|&stem| stem != "main");
    let names = [&bin.name, &bin.alias, stem.unwrap_or(&bin.name)];
    let mut folders = BTreeSet::from([project.root.join("testdata").join(&bin.name)]);
    for home in bin.file.ancestors().skip(1).filter(|home| home.starts_with(&project.root)) {
        let bins = project.bins.iter().filter(|bin| bin.file.starts_with(home)).count();
        for samples in FOLDERS {
            for name in names {
                folders.extend([home.join(samples).join(name), home.join(name).join(samples)]);
            }
            if bins == 1 {
                folders.insert(home.join(samples));
            }
        }
    }
    folders
}

/// A note for a user whose cases were not found. It names the folders, in the package or just outside
/// it, that seem to hold cases and are not known to be another bin's.
fn strays(project: &Project, bin: &Bin) -> Option<String> {
    let mut skipped = BTreeSet::from([project.target.clone(), project.root.join("examples")]);
    for other in &project.bins {
        if other.name != bin.name {
            skipped.extend(folders(project, other));
        }
        let saved = compete::file(project, other);
        if saved.exists() {
            skipped.insert(saved.with_extension(""));
        }
    }

    let mut level = vec![project.root.clone()];
    level.extend(FOLDERS.map(|samples| project.root.with_file_name(samples)));
    let mut found = Vec::new();
    for _ in 0..STRAY_DEPTH {
        let mut below = Vec::new();
        for folder in level {
            let entries = entries(&folder);
            if entries.iter().any(|file| seems_an_input(file)) {
                found.push(project.show(&folder));
            }
            below.extend(entries);
        }
        level = below;
        level.retain(|path| {
            path.is_dir() && !skipped.contains(path) && !path.join("Cargo.toml").exists()
        });
    }
    if found.is_empty() {
        return None;
    }
    let more = if found.len() > 3 { " and elsewhere" } else { "" };
    found.truncate(3);
    Some(format!(
        "The cases in {}{more} are not run, since they may be another bin's, or are not named as the tool \
         expects. Save this bin's in testdata/{}, as X.in and X.out.",
        found.join(", "),
        bin.name
    ))
}

/// Whether `file` has a name such as `1.in`, `in1.txt` or `in/1.txt`.
fn seems_an_input(file: &Path) -> bool {
    let name = file.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    let word = name.split(|letter: char| !letter.is_alphabetic()).next();
    let says_input =
        matches!(word, Some("in" | "input")) || file.with_file_name("").ends_with("in");
    name.ends_with(".in") || name.ends_with(".txt") && says_input
}

/// What `folder` holds, sorted, and without hidden files and an editor's backups.
fn entries(folder: &Path) -> BTreeSet<PathBuf> {
    let all = fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
    all.filter(|path| !expected::is_backup(path)).collect()
}

/// The files in `folder` that end in this `extension`, sorted.
pub fn files(folder: &Path, extension: &str) -> Vec<PathBuf> {
    entries(folder)
        .into_iter()
        .filter(|file| file.extension() == Some(extension.as_ref()))
        .collect()
}
