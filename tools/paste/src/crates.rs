//! Builds the crates that a bin uses, for `--keep-crates`.

use crate::project::{Crate, Origin, Project};
use crate::rustc::Rustc;
use crate::stand_ins::{self, StandIn};
use crate::toolchain::{self, artifacts, cargo, run, write};
use anyhow::{Context, Result};
use cargo_metadata::Artifact;
use std::env::consts::{DLL_EXTENSION, DLL_PREFIX};
use std::fs;
use std::path::Path;
use std::process::Stdio;

/// A project may lack proconio or itertools in AtCoder's version. They then come from a spare package,
/// whose manifest starts like this.
const SPARE_PACKAGE: &str = r#"
[package]
name = "judge-crates"
version = "0.0.0"
edition = "2021"
[lib]
path = "lib.rs"
[workspace]
[dependencies]
"#;

/// rustc's errors for a path, an import and an `extern crate` that lead nowhere.
const NOT_FOUND: [&str; 3] = ["E0433", "E0432", "E0463"];

/// Builds the crates that `text` uses, and lets `rustc` find them.
///
/// rustc says which crates it misses. It is asked again until it misses none, since the macros of one
/// crate may need another.
///
/// Returns the text, with a line such as `extern crate either as or;` for each crate that the user's
/// manifest renames. The judge knows a crate only by its own name.
pub fn link(project: &Project, mut text: String, rustc: &mut Rustc) -> Result<String> {
    let mut offered = offered(project, &text, rustc.folder)?;
    loop {
        let mut errors = rustc.diagnose(&text)?;
        errors.retain(|error| NOT_FOUND.contains(&error.code.as_str()));
        let is_missed = |used: &mut Crate| errors.iter().any(|error| used.is_named_in(&error.text));
        let missed: Vec<Crate> = offered.extract_if(.., is_missed).collect();
        if missed.is_empty() {
            return Ok(text);
        }
        for group in missed.chunk_by(|a, b| a.manifest == b.manifest) {
            let built = build(project, group, rustc.compiler.as_deref())
                .context("cannot build the crates that the bin uses")?;
            rustc.crate_flags.extend(flags(group, &built));
        }
        for renamed in missed.iter().filter(|used| used.name != used.own_name) {
            let line = format!("extern crate {} as {};\n", renamed.own_name, renamed.name);
            if !text.contains(&line) {
                text += &line;
            }
        }
    }
}

/// The crates that a judge may have: those from the registry, with proconio and itertools as AtCoder
/// has them.
fn offered(project: &Project, text: &str, folder: &Path) -> Result<Vec<Crate>> {
    let needs_derive = text.contains("fastout") || text.contains("derive_readable");
    let lacks_derive =
        |used: &Crate| used.package == "proconio" && !used.features.contains(&"derive".into());
    let mut offered = project.crates.clone();
    offered.retain(|used| used.origin == Origin::Registry);
    offered.retain(|used| !is_other_version(used));
    offered.retain(|used| !(needs_derive && lacks_derive(used)));

    let mut absent: Vec<&str> = stand_ins::ALL.iter().map(|stand_in| stand_in.name).collect();
    absent.retain(|name| offered.iter().all(|used| used.name != *name));
    let is_a_dependency = |name: &str| project.crates.iter().any(|used| used.name == name);
    absent.retain(|name| text.contains(name) || is_a_dependency(name));
    if !absent.is_empty() {
        // With the project's lock file, cargo chooses versions that it has fetched and built already.
        if let Ok(lock) = fs::read_to_string(project.workspace.join("Cargo.lock")) {
            write(folder, "Cargo.lock", &lock)?;
        }
        write(folder, "lib.rs", "")?;
        let mut manifest = SPARE_PACKAGE.to_string();
        for StandIn { name, minor, .. } in stand_ins::ALL {
            manifest += &format!("{name}.version = '=0.{minor}.0'\n");
        }
        if needs_derive {
            manifest += "proconio.features = ['derive']\n";
        }
        let spare = project.crates_of(&write(folder, "Cargo.toml", &manifest)?)?;
        offered.extend(spare.into_iter().filter(|used| absent.contains(&used.name.as_str())));
    }
    Ok(offered)
}

/// Whether this is proconio or itertools in another version than AtCoder's.
fn is_other_version(used: &Crate) -> bool {
    let version = (used.version.major, used.version.minor);
    stand_ins::of(&used.package).is_some_and(|stand_in| version != (0, stand_in.minor))
}

/// Builds a `group` of one package's crates as `cargo build` does, so that cargo reuses its work.
fn build(project: &Project, group: &[Crate], compiler: Option<&Path>) -> Result<Vec<Artifact>> {
    let mut command = cargo(&project.root);
    command.args(["build", "--message-format=json-render-diagnostics"]);
    command.arg("--manifest-path").arg(&group[0].manifest).arg("--target-dir").arg(&project.target);
    command.args(group.iter().map(|used| format!("--package={}", used.spec)));
    // These are cargo's defaults. Plain rustc could not link what other settings give.
    command.args(["--config=profile.dev.panic='unwind'", "--config=profile.dev.lto=false"]);
    // A judge builds for release, and there proconio's `read_value!` takes all of stdin at once.
    command.arg("--config=profile.dev.package.proconio.debug-assertions=false");
    if has_default_target(&project.root) {
        command.arg(format!("--target={}", toolchain::about_rustc("host")?));
    }
    command.envs(compiler.map(|compiler| ("RUSTC", compiler)));
    // Cargo shows its own progress.
    Ok(artifacts(&run(command.stderr(Stdio::inherit()))?).collect())
}

/// Whether the user has set cargo's `build.target`, to a system whose programs may not run here. Only
/// an unstable command can tell. If that command fails, the answer is no.
fn has_default_target(root: &Path) -> bool {
    let question = ["-Zunstable-options", "config", "get", "build.target"];
    run(cargo(root).env("RUSTC_BOOTSTRAP", "1").args(question)).is_ok()
}

/// The flags with which rustc finds the crates of `group` among all that were `built`.
fn flags(group: &[Crate], built: &[Artifact]) -> Vec<String> {
    let mut flags = Vec::new();
    for artifact in built.iter().filter(|artifact| !artifact.target.is_custom_build()) {
        let name = artifact.target.name.replace('-', "_");
        let files = &artifact.filenames;
        flags.extend(files.iter().map(|file| format!("-Ldependency={}", file.with_file_name(""))));
        // A crate may be built twice, once for macros. The one that was asked for has no hash in its
        // file's name.
        let plain = [format!("lib{name}.rlib"), format!("{DLL_PREFIX}{name}.{DLL_EXTENSION}")];
        let has_no_hash = files.iter().any(|file| plain.iter().any(|plain| file.ends_with(plain)));
        if has_no_hash && group.iter().any(|used| used.own_name == name) {
            for file in files {
                if matches!(file.extension(), Some("rlib" | "rmeta" | DLL_EXTENSION)) {
                    flags.push(format!("--extern={name}={file}"));
                }
            }
        }
    }
    flags
}
