//! Finds the tools of the Rust toolchain, and runs them. The environment variables `RUSTC` and `CARGO`
//! choose the compiler and cargo.

use anyhow::{bail, Context, Result};
use cargo_metadata::{Artifact, Message};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

/// The environment variables without which a program may not start. Windows needs the second.
pub const NEEDED_VARIABLES: [&str; 2] = ["PATH", "SystemRoot"];

/// The program that the environment `variable` names, or else the `usual` one.
pub fn tool(variable: &str, usual: &str) -> Command {
    Command::new(std::env::var_os(variable).unwrap_or(usual.into()))
}

pub fn rustc() -> Command {
    tool("RUSTC", "rustc")
}

/// Where the compiler is installed, with its cargo, its clippy and its library.
pub fn folder_of_rustc() -> Result<PathBuf> {
    Ok(run(rustc().arg("--print=sysroot"))?.trim().into())
}

/// A line of what rustc says of itself, such as its `release` or its `host`.
pub fn about_rustc(key: &str) -> Result<String> {
    let about = run(rustc().arg("-vV"))?;
    let value = about.lines().find_map(|line| line.strip_prefix(key)?.strip_prefix(": "));
    Ok(value.with_context(|| format!("rustc does not name its {key}"))?.into())
}

/// The minor number of a version. It is 89 for `1.89`, for `1.89.0` and for `1.89-x86_64-apple-darwin`.
pub fn minor(version: &str) -> Option<u32> {
    version.strip_prefix("1.")?.split(['.', '-']).next()?.parse().ok()
}

/// The compiler of this `version`, if rustup has it. Nothing is downloaded.
pub fn installed_rustc(version: &str) -> Option<PathBuf> {
    let list = run(Command::new("rustup").args(["toolchain", "list"])).ok()?;
    let name = list.split_whitespace().find(|name| minor(name) == minor(version))?;
    let path = run(Command::new("rustup").args(["which", "rustc", "--toolchain", name])).ok()?;
    Some(path.trim().into())
}

/// Runs `command`, and returns what it printed.
pub fn run(command: &mut Command) -> Result<String> {
    let name = command.get_program().to_string_lossy().into_owned();
    let done = command.output().with_context(|| format!("cannot run {name}"))?;
    if !done.status.success() {
        match String::from_utf8_lossy(&done.stderr).trim_end() {
            "" => bail!("{name} ended with {}", done.status),
            said => bail!("{name} says:\n{said}"),
        }
    }
    Ok(String::from_utf8_lossy(&done.stdout).into_owned())
}

/// Cargo, as it runs in `folder`, where it finds the user's settings.
pub fn cargo(folder: &Path) -> Command {
    let mut command = tool("CARGO", "cargo");
    command.current_dir(folder);
    command
}

/// What cargo has built, by its `log` in JSON.
pub fn artifacts(log: &str) -> impl Iterator<Item = Artifact> + '_ {
    Message::parse_stream(log.as_bytes()).filter_map(|message| match message {
        Ok(Message::CompilerArtifact(built)) => Some(built),
        _ => None,
    })
}

/// Writes a file for a tool to read, and returns its path.
pub fn write(folder: &Path, name: &str, text: &str) -> Result<PathBuf> {
    let file = folder.join(name);
    fs::write(&file, text).with_context(|| format!("cannot write {}", file.display()))?;
    Ok(file)
}
