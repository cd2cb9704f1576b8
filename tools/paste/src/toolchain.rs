//! Runs the compilers. `RUSTC`, `RUSTFMT` and `CC` choose them.

use anyhow::{ensure, Context, Result};
use cargo_metadata::diagnostic::{self, DiagnosticLevel};
use cargo_metadata::{Artifact, Dependency, Message};
use std::env::consts::{DLL_EXTENSION, EXE_EXTENSION};
use std::fs;
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::process::Command;

/// A package that depends on AtCoder's versions of our two crates. The user's others follow.
const JUDGE_CRATES: &str = r#"
[package]
name = "judge-crates"
version = "0.0.0"
edition = "2021"
[lib]
path = "lib.rs"
[workspace]
[dependencies]
itertools = "=0.14.0"
proconio = { version = "=0.5.0", features = ["derive"] }
"#;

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

/// Runs `command`, and returns what it printed.
pub fn run(command: &mut Command) -> Result<String> {
    let name = command.get_program().to_string_lossy().into_owned();
    let done = command.output().with_context(|| format!("cannot run {name}"))?;
    ensure!(
        done.status.success(),
        "{name} says:\n{}",
        String::from_utf8_lossy(&done.stderr).trim_end()
    );
    Ok(String::from_utf8_lossy(&done.stdout).into_owned())
}

/// Runs cargo in `folder`, and goes online only if it must.
pub fn cargo(folder: &Path, arguments: &[&str]) -> Result<String> {
    let attempt = |flags: &[&str]| {
        run(tool("CARGO", "cargo").current_dir(folder).args(arguments).args(flags))
    };
    attempt(&["--offline"]).or_else(|_| attempt(&[]))
}

/// What cargo has built, by its `log` in JSON.
pub fn artifacts(log: &str) -> impl Iterator<Item = Artifact> + '_ {
    Message::parse_stream(log.as_bytes()).filter_map(|message| match message {
        Ok(Message::CompilerArtifact(built)) => Some(built),
        _ => None,
    })
}

pub fn write(folder: &Path, name: &str, text: &str) -> Result<PathBuf> {
    let file = folder.join(name);
    fs::write(&file, text).with_context(|| format!("cannot write {}", file.display()))?;
    Ok(file)
}

fn program(folder: &Path) -> PathBuf {
    folder.join("pasted").with_extension(EXE_EXTENSION)
}

/// An error or a warning.
pub struct Diagnostic {
    pub is_error: bool,
    /// Such as `E0432` or `dead_code`.
    pub code: String,
    pub spans: Vec<Range<usize>>,
    pub text: String,
}

/// Compiles pasted Rust in `folder`.
pub struct Rustc<'a> {
    pub folder: &'a Path,
    /// The edition that the bin is written in.
    edition: &'a str,
    flags: Vec<String>,
}

impl<'a> Rustc<'a> {
    pub fn new(folder: &'a Path, edition: &'a str) -> Rustc<'a> {
        Rustc { folder, edition, flags: Vec::new() }
    }

    /// Builds the real proconio and itertools and the `others` that the package in `root` takes
    /// from a registry, and lets the file use them.
    pub fn add_judge_crates(&mut self, root: &Path, others: &[Dependency]) -> Result<()> {
        let cache = root.join("target/paste-crates");
        fs::create_dir_all(&cache)?;
        let mut manifest = JUDGE_CRATES.to_string();
        for other in others.iter().filter(|other| other.path.is_none()) {
            let Dependency { name, req, features, uses_default_features, .. } = other;
            let alias = other.rename.as_ref().unwrap_or(name);
            manifest += &format!(
                "{alias} = {{ package = \"{name}\", version = \"{req}\", features = {features:?}, \
                 default-features = {uses_default_features} }}\n"
            );
        }
        write(&cache, "Cargo.toml", &manifest)?;
        write(&cache, "lib.rs", "")?;
        // Another crate may bring in another version of one of these, so ask which are direct.
        let metadata = cargo_metadata::MetadataCommand::parse(cargo(
            &cache,
            &["metadata", "--format-version=1"],
        )?)?;
        let resolve = metadata.resolve.context("cargo resolved nothing")?;
        let direct = &resolve[resolve.root.as_ref().context("cargo resolved nothing")?].deps;
        // The file runs here, whatever target the user's cargo is set to build for.
        let target = format!("--target={}", about_rustc("host")?);
        let log =
            cargo(&cache, &["build", "--message-format=json", "--target-dir=target", &target])?;
        for built in artifacts(&log).filter(|built| !built.target.is_custom_build()) {
            let used = direct.iter().find(|used| used.pkg == built.package_id);
            for file in &built.filenames {
                // Each crate may have a folder of its own.
                self.flags.push(format!("-Ldependency={}", file.with_file_name("")));
                let is_library =
                    ["rlib", "rmeta", DLL_EXTENSION].map(Some).contains(&file.extension());
                let used = used.filter(|_| is_library);
                self.flags.extend(used.map(|used| format!("--extern={}={file}", used.name)));
            }
        }
        Ok(())
    }

    fn command(&self, source: &str, edition: &str) -> Result<Command> {
        let mut command = rustc();
        command
            .arg(write(self.folder, "pasted.rs", source)?)
            .args(["--edition", edition])
            .args(&self.flags);
        command.arg(format!("--remap-path-prefix={}=", self.folder.display()));
        Ok(command)
    }

    /// Type-checks `source`, and reports what is unused too.
    pub fn diagnose(&self, source: &str) -> Result<Vec<Diagnostic>> {
        let mut command = self.command(source, self.edition)?;
        command.args(["-O", "--emit=metadata", "--error-format=json", "--cap-lints=warn"]);
        command.args(["--force-warn=unused_imports", "--out-dir"]).arg(self.folder);
        let done = command.output().context("cannot run rustc")?;
        let stderr = String::from_utf8_lossy(&done.stderr);
        let diagnostic = |found: diagnostic::Diagnostic| {
            let is_error = found.level == DiagnosticLevel::Error;
            // An error within a macro is blamed on the outermost call.
            let spans = found.spans.iter().filter(|span| span.is_primary).map(|mut span| {
                while let Some(expansion) = span.expansion.as_ref().filter(|_| is_error) {
                    span = &expansion.span;
                }
                span
            });
            let spans = spans.filter(|span| span.file_name == "pasted.rs");
            Diagnostic {
                is_error,
                code: found.code.map(|code| code.code).unwrap_or_default(),
                spans: spans.map(|span| span.byte_start as usize..span.byte_end as usize).collect(),
                text: found.rendered.unwrap_or_default(),
            }
        };
        let report = stderr.lines().filter_map(|line| serde_json::from_str(line).ok());
        let report: Vec<Diagnostic> = report.map(diagnostic).collect();
        ensure!(
            done.status.success() || report.iter().any(|found| found.is_error),
            "rustc says:\n{}",
            stderr.trim_end()
        );
        Ok(report)
    }

    /// Compiles `source` as a judge would.
    pub fn compile(&self, source: &str, edition: &str) -> Result<PathBuf> {
        run(self
            .command(source, edition)?
            .args(["-O", "-Awarnings", "-o"])
            .arg(program(self.folder)))?;
        Ok(program(self.folder))
    }

    /// Makes sure that `source` would compile as `edition`.
    pub fn check(&self, source: &str, edition: &str) -> Result<()> {
        let flags = ["-O", "-Awarnings", "--emit=metadata", "--out-dir"];
        run(self.command(source, edition)?.args(flags).arg(self.folder)).map(drop)
    }

    /// Makes sure that `source` calls nothing that is newer than this `version` of Rust. Says whether
    /// clippy, which knows that, could be asked.
    pub fn check_version(&self, source: &str, edition: &str, version: &str) -> Result<bool> {
        write(self.folder, "clippy.toml", &format!("msrv = \"{version}\""))?;
        let mut clippy = Command::new(
            folder_of_rustc()?.join("bin/clippy-driver").with_extension(EXE_EXTENSION),
        );
        clippy.args(self.command(source, edition)?.get_args()).env("CLIPPY_CONF_DIR", self.folder);
        clippy.args([
            "-O",
            "-Awarnings",
            "-Aclippy::all",
            "-Dclippy::incompatible_msrv",
            "-Dunknown_lints",
        ]);
        match run(clippy.args(["--emit=metadata", "--out-dir"]).arg(self.folder)) {
            Err(error) if error.to_string().contains("MSRV") => Err(error),
            done => Ok(done.is_ok()),
        }
    }

    /// `source` as rustfmt leaves it, or as it is if that is not installed.
    pub fn format(&self, source: String, width: usize) -> String {
        let formatted = || -> Result<String> {
            let settings = format!(
                "max_width = {width}\nuse_small_heuristics = \"Max\"\nnewline_style = \"Unix\""
            );
            let config = write(self.folder, "rustfmt.toml", &settings)?;
            let file = fs::File::open(write(self.folder, "pasted.rs", &source)?)?;
            let mut rustfmt = tool("RUSTFMT", "rustfmt");
            run(rustfmt.args(["--edition", self.edition, "--config-path"]).arg(config).stdin(file))
        };
        formatted().unwrap_or(source)
    }
}

/// Compiles C as a judge would, in `folder`. `None` if there is no C compiler.
pub fn compile_c(source: &str, folder: &Path) -> Result<Option<PathBuf>> {
    let (file, program) = (write(folder, "pasted.c", source)?, program(folder));
    let chosen = std::env::var("CC").ok();
    let compilers =
        chosen.as_deref().map_or(vec!["cc", "gcc", "clang", "tcc"], |chosen| vec![chosen]);
    for compiler in compilers {
        // CC may carry flags, as in "gcc -m32".
        let words: Vec<&str> = if Path::new(compiler).is_file() {
            vec![compiler]
        } else {
            compiler.split_whitespace().collect()
        };
        let Some((name, flags)) = words.split_first() else { continue };
        match run(Command::new(name).args(flags).args(["-O2", "-o"]).arg(&program).arg(&file)) {
            Err(error) if error.downcast_ref::<std::io::Error>().is_some() => continue,
            result => return result.map(|_| Some(program)),
        }
    }
    Ok(None)
}
