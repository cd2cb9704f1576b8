//! Gives pasted Rust to rustc, clippy and rustfmt, with the flags of the judge.

use crate::judges::Flags;
use crate::rust::text::tokens;
use crate::toolchain::{self, run, tool, write, NEEDED_VARIABLES};
use anyhow::{ensure, Context, Result};
use cargo_metadata::diagnostic::{self, DiagnosticLevel, DiagnosticSpan};
use proc_macro2::{TokenStream, TokenTree};
use std::collections::BTreeSet;
use std::env::consts::EXE_EXTENSION;
use std::fs::File;
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::process::Command;

/// An error or a warning.
pub struct Diagnostic {
    pub is_error: bool,
    /// Such as `E0432` or `dead_code`.
    pub code: String,
    pub spans: Vec<Range<usize>>,
    pub text: String,
}

pub struct Rustc<'a> {
    /// Where its files go.
    pub folder: &'a Path,
    /// The edition that the bin is written in.
    pub edition: &'a str,
    pub flags: Flags,
    /// A compiler to run in place of the user's usual one.
    pub compiler: Option<PathBuf>,
    /// The flags that let a file use other crates.
    pub crate_flags: BTreeSet<String>,
}

impl<'a> Rustc<'a> {
    pub fn new(folder: &'a Path, edition: &'a str, flags: Flags) -> Rustc<'a> {
        Rustc { folder, edition, flags, compiler: None, crate_flags: BTreeSet::new() }
    }

    fn rustc(&self) -> Command {
        self.compiler.as_ref().map_or_else(toolchain::rustc, Command::new)
    }

    /// Adds what every run needs to a `command`, which is rustc or clippy.
    fn prepare(&self, mut command: Command, source: &str, edition: &str) -> Result<Command> {
        command.arg(write(self.folder, "pasted.rs", source)?);
        command.args(["--edition", edition]).args(&self.crate_flags);
        command.arg(format!("--remap-path-prefix={}=", self.folder.display()));
        command.arg("--out-dir").arg(self.folder);
        // `env!` and `option_env!` must not see the user's variables, since the judge has none of them.
        for call in source.split("env!(\"").skip(1) {
            let name = call.split('"').next().unwrap_or_default();
            if !NEEDED_VARIABLES.contains(&name) {
                command.env_remove(name);
            }
        }
        command.env_remove("RUSTC_BOOTSTRAP").envs(self.flags.variable);
        Ok(command)
    }

    /// Each way in which the judge may compile `source`, as a list of arguments. For an unknown judge
    /// the ways may be `--cfg=ONLINE_JUDGE` and no argument at all. The program is run here as the
    /// first way builds it.
    pub fn ways(&self, source: &str) -> Result<Vec<Vec<String>>> {
        let mut ways: Vec<Vec<String>> = Vec::new();
        for cfg in self.flags.cfgs {
            // A `--cfg` changes nothing if the source never mentions its name.
            let cfg = cfg.filter(|name| source.contains(name));
            let way = Vec::from_iter(cfg.map(|name| format!("--cfg={name}")));
            if !ways.contains(&way) {
                ways.push(way);
            }
        }
        let Some(target) = self.flags.target else { return Ok(ways) };
        if names_a_system(tokens(source)?, false) {
            let library = run(self.rustc().args(["--print=target-libdir", "--target", target]))?;
            ensure!(
                Path::new(library.trim()).exists(),
                "it has code for one system only, and the judge's system is not this one. To have it \
                 checked for the judge's, run `rustup target add {target}`."
            );
            ways.push([&ways[0][..], &[format!("--target={target}")]].concat());
        }
        Ok(ways)
    }

    /// A command that compiles `source` in one `way`, to a file named `pasted` in the folder.
    pub fn command(&self, source: &str, edition: &str, way: &[String]) -> Result<Command> {
        let mut command = self.prepare(self.rustc(), source, edition)?;
        command.arg("-Awarnings").args(way);
        Ok(command)
    }

    /// Compiles `source`, and returns the program.
    pub fn compile(&self, source: &str, edition: &str) -> Result<PathBuf> {
        let ways = self.ways(source)?;
        run(self.command(source, edition, &ways[0])?.arg("-O"))?;
        self.check_in(&ways[1..], source, edition)?;
        Ok(self.folder.join("pasted").with_extension(EXE_EXTENSION))
    }

    /// Whether `source` would compile as `edition`.
    pub fn accepts(&self, source: &str, edition: &str) -> bool {
        self.ways(source).and_then(|ways| self.check_in(&ways, source, edition)).is_ok()
    }

    fn check_in(&self, ways: &[Vec<String>], source: &str, edition: &str) -> Result<()> {
        for way in ways {
            run(self.command(source, edition, way)?.args(["-O", "--emit=metadata"]))?;
        }
        Ok(())
    }

    /// Type-checks `source` in each way. An error is reported if any way has it. Code is reported as
    /// unused only if every way finds it unused.
    pub fn diagnose(&self, source: &str) -> Result<Vec<Diagnostic>> {
        let report_on = |way: &[String]| {
            report(self.prepare(self.rustc(), source, self.edition)?.args(way), "unused_imports")
        };
        let ways = self.ways(source)?;
        let mut all = report_on(&ways[0])?;
        for way in &ways[1..] {
            merge(&mut all, report_on(way)?, way);
        }
        Ok(all)
    }

    /// What clippy says of the calls in `source` that are newer than this `version` of Rust.
    /// It is an error if there is no clippy that can tell.
    pub fn newer_calls(&self, source: &str, edition: &str, version: &str) -> Result<String> {
        const LINT: &str = "clippy::incompatible_msrv";
        const UNKNOWN_LINT: &str = "E0602";
        write(self.folder, "clippy.toml", &format!("msrv = \"{version}\""))?;
        let clippy = toolchain::folder_of_rustc()?.join("bin/clippy-driver");
        let mut calls = BTreeSet::new();
        for way in self.ways(source)? {
            let command = Command::new(clippy.with_extension(EXE_EXTENSION));
            let mut command = self.prepare(command, source, edition)?;
            for found in report(command.args(way).env("CLIPPY_CONF_DIR", self.folder), LINT)? {
                ensure!(!found.is_error && found.code != UNKNOWN_LINT, "clippy cannot tell");
                if found.code == LINT {
                    calls.insert(found.text);
                }
            }
        }
        Ok(calls.into_iter().collect())
    }

    /// `source` as rustfmt leaves it, or as it is if that is not installed.
    pub fn format(&self, source: String, width: usize) -> String {
        let formatted = || -> Result<String> {
            let settings = format!(
                "max_width = {width}\nuse_small_heuristics = \"Max\"\nnewline_style = \"Unix\""
            );
            let config = write(self.folder, "rustfmt.toml", &settings)?;
            let file = File::open(write(self.folder, "pasted.rs", &source)?)?;
            let mut rustfmt = tool("RUSTFMT", "rustfmt");
            run(rustfmt.args(["--edition", self.edition, "--config-path"]).arg(config).stdin(file))
        };
        formatted().unwrap_or(source)
    }
}

/// Whether `code` is for Windows alone or for Unix alone, as `#[cfg(windows)]` and `std::os::unix` are.
///
/// The name of a system counts only after `cfg` or `os`, so a user's own `mod windows` does not.
/// `all_counts` says that `code` stands in brackets after one of those, as in `cfg(any(a, unix))`.
fn names_a_system(code: TokenStream, all_counts: bool) -> bool {
    const SYSTEMS: [&str; 5] = ["unix", "windows", "fd", "target_os", "target_family"];
    const OPENERS: [&str; 4] = ["cfg", "cfg_attr", "cfg_select", "os"];
    let mut counts = all_counts;
    for token in code {
        match token {
            TokenTree::Group(group) if names_a_system(group.stream(), counts) => return true,
            TokenTree::Ident(name) if counts && SYSTEMS.iter().any(|word| name == word) => {
                return true
            }
            TokenTree::Ident(name) if OPENERS.iter().any(|word| name == word) => counts = true,
            // These stand in between, in `os::unix` and `cfg!(unix)`.
            TokenTree::Punct(mark) if matches!(mark.as_char(), ':' | '!') => {}
            _ => counts = all_counts,
        }
    }
    false
}

/// Runs `command` to type-check its file, and returns the errors and warnings. No attribute in the file
/// can silence the `lint`, or turn any warning into an error.
fn report(command: &mut Command, lint: &str) -> Result<Vec<Diagnostic>> {
    command.args(["-O", "--emit=metadata", "--error-format=json"]);
    command.args(["--cap-lints=warn", "--force-warn", lint]);
    let done = command.output().context("cannot run rustc")?;
    let stderr = String::from_utf8_lossy(&done.stderr);
    let lines = stderr.lines().filter_map(|line| serde_json::from_str(line).ok());
    let report: Vec<Diagnostic> = lines.map(simplify).collect();
    ensure!(
        done.status.success() || report.iter().any(|found| found.is_error),
        "rustc says:\n{}",
        stderr.trim_end()
    );
    Ok(report)
}

fn simplify(found: diagnostic::Diagnostic) -> Diagnostic {
    let is_error = found.level == DiagnosticLevel::Error;
    let mut spans = Vec::new();
    for span in found.spans.iter().filter(|span| span.is_primary) {
        // An error within a macro is blamed on the outermost call.
        let span = if is_error { outermost_call(span) } else { span };
        if span.file_name == "pasted.rs" {
            spans.push(span.byte_start as usize..span.byte_end as usize);
        }
    }
    Diagnostic {
        is_error,
        code: found.code.map(|code| code.code).unwrap_or_default(),
        spans,
        text: found.rendered.unwrap_or_default(),
    }
}

fn outermost_call(span: &DiagnosticSpan) -> &DiagnosticSpan {
    span.expansion.as_ref().map_or(span, |expansion| outermost_call(&expansion.span))
}

/// Merges into `all` the `other` report, which is of compiling in another `way`. Its new errors are
/// added. A warning keeps only the places that both reports warn of.
fn merge(all: &mut Vec<Diagnostic>, other: Vec<Diagnostic>, way: &[String]) {
    for warning in all.iter_mut().filter(|found| !found.is_error) {
        let alike = other.iter().filter(|found| found.code == warning.code);
        warning.spans.retain(|span| alike.clone().any(|found| found.spans.contains(span)));
    }
    let way = if way.is_empty() { "no --cfg".into() } else { way.join(" ") };
    for mut error in other.into_iter().filter(|found| found.is_error) {
        if all.iter().all(|found| !found.text.ends_with(&error.text)) {
            error.text.insert_str(0, &format!("With {way}, as the judge may compile it, "));
            all.push(error);
        }
    }
}
