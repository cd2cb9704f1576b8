//! The checkout: its bins and their test cases.

use anyhow::{bail, ensure, Context, Result};
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::{Duration, Instant};

/// How long a program may take on one case.
const PATIENCE: Duration = Duration::from_secs(30);

pub struct Project {
    root: PathBuf,
}

impl Project {
    /// The checkout that holds `folder`.
    pub fn around(folder: &Path) -> Result<Project> {
        let is_root =
            |root: &&Path| root.join("src/bin").is_dir() && root.join("src/lib.rs").is_file();
        let root = folder
            .ancestors()
            .find(is_root)
            .context("run this inside a checkout of stone-games")?;
        Ok(Project { root: root.into() })
    }

    pub fn library(&self) -> PathBuf {
        self.root.join("src/lib.rs")
    }

    /// Each bin's name and source file, sorted.
    pub fn bins(&self) -> Vec<(String, PathBuf)> {
        let bin = |path: PathBuf| {
            let name = path.file_stem()?.to_str()?.to_string();
            let file = if path.is_dir() { path.join("main.rs") } else { path };
            (file.is_file() && file.extension()? == "rs").then_some((name, file))
        };
        entries(&self.root.join("src/bin")).into_iter().filter_map(bin).collect()
    }

    pub fn bin(&self, name: &str) -> Result<PathBuf> {
        let (names, mut files): (Vec<String>, Vec<PathBuf>) = self.bins().into_iter().unzip();
        match names.iter().position(|known| known == name) {
            Some(at) => Ok(files.swap_remove(at)),
            None => bail!("no bin is named {name}; the bins are {}", names.join(", ")),
        }
    }

    /// The input files of a bin's test cases.
    pub fn cases(&self, bin: &str) -> Vec<PathBuf> {
        let mut files = entries(&self.root.join("testdata").join(bin));
        files.retain(|file| file.extension().is_some_and(|extension| extension == "in"));
        files
    }
}

fn entries(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let mut paths: Vec<PathBuf> = entries.map(|entry| entry.path()).collect();
    paths.sort();
    paths
}

/// Runs `program` on the case `input`, and compares what it prints with the `.out` file.
pub fn check_case(program: &Path, input: &Path) -> Result<()> {
    let (stdout, stderr) = (program.with_extension("stdout"), program.with_extension("stderr"));
    let mut command = Command::new(program);
    command.stdin(File::open(input)?).stdout(File::create(&stdout)?).stderr(File::create(&stderr)?);
    let (mut child, start) = (command.spawn()?, Instant::now());
    let status = loop {
        match child.try_wait()? {
            Some(status) => break status,
            None if start.elapsed() < PATIENCE => std::thread::sleep(Duration::from_millis(2)),
            None => {
                child.kill()?;
                bail!("it gave no answer in {} seconds", PATIENCE.as_secs());
            }
        }
    };
    let read = |file: &Path| -> Result<String> {
        let bytes = fs::read(file).with_context(|| format!("cannot read {}", file.display()))?;
        let text = String::from_utf8_lossy(&bytes);
        // A C program on Windows ends its lines with CRLF.
        Ok(if cfg!(windows) { text.replace("\r\n", "\n") } else { text.into() })
    };
    ensure!(status.success(), "it ended with {status}\n{}", read(&stderr)?.trim_end());
    let (expected, actual) = (read(&input.with_extension("out"))?, read(&stdout)?);
    let (mut expected, mut actual) = (expected.split_inclusive('\n'), actual.split_inclusive('\n'));
    for line in 1.. {
        match (expected.next().unwrap_or(""), actual.next().unwrap_or("")) {
            ("", "") => break,
            (expected, actual) => {
                ensure!(expected == actual, "line {line} should be {expected:?}, but is {actual:?}")
            }
        }
    }
    Ok(())
}
