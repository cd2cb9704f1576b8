//! Runs the compilers. `RUSTC`, `RUSTFMT` and `CC` choose them.

use anyhow::{bail, ensure, Context, Result};
use serde_json::Value;
use std::ffi::OsString;
use std::fs;
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::process::Command;

pub const WASM: &str = "wasm32-unknown-unknown";

/// The bytes of a long Rust file.
const LONG: usize = 16 * 1024;

/// The crates that AtCoder has.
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

fn tool(variable: &str, usual: &str) -> Command {
    Command::new(std::env::var_os(variable).unwrap_or(usual.into()))
}

pub fn rustc() -> Command {
    tool("RUSTC", "rustc")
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

pub fn write(folder: &Path, name: &str, text: &str) -> Result<PathBuf> {
    let file = folder.join(name);
    fs::write(&file, text).with_context(|| format!("cannot write {}", file.display()))?;
    Ok(file)
}

fn program(folder: &Path) -> PathBuf {
    folder.join("pasted").with_extension(std::env::consts::EXE_EXTENSION)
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
    flags: Vec<OsString>,
}

impl<'a> Rustc<'a> {
    pub fn new(folder: &'a Path, edition: &'a str) -> Rustc<'a> {
        Rustc { folder, edition, flags: Vec::new() }
    }

    /// Builds the real proconio and itertools in `cache`, and lets the file use them.
    pub fn add_judge_crates(&mut self, cache: &Path) -> Result<()> {
        fs::create_dir_all(cache)?;
        write(cache, "Cargo.toml", JUDGE_CRATES)?;
        write(cache, "lib.rs", "")?;
        for line in
            cargo(cache, &["build", "--message-format=json", "--target-dir=target"])?.lines()
        {
            let built: Value = serde_json::from_str(line)?;
            if let (Some(name @ ("proconio" | "itertools")), Some(file)) =
                (built["target"]["name"].as_str(), built["filenames"][0].as_str())
            {
                self.flags.extend([
                    format!("--extern={name}={file}").into(),
                    "-L".into(),
                    Path::new(file).with_file_name("").into(),
                ]);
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

    /// Type-checks `source`.
    pub fn diagnose(&self, source: &str) -> Result<Vec<Diagnostic>> {
        let flags =
            ["-O", "--emit=metadata", "--error-format=json", "--cap-lints=warn", "--out-dir"];
        let done = self
            .command(source, self.edition)?
            .args(flags)
            .arg(self.folder)
            .output()
            .context("cannot run rustc")?;
        let stderr = String::from_utf8_lossy(&done.stderr);
        let diagnostic = |found: Value| {
            let place = |span: &Value| {
                Some(span["byte_start"].as_u64()? as usize..span["byte_end"].as_u64()? as usize)
            };
            let is_ours =
                |span: &&Value| span["is_primary"] == true && span["file_name"] == "pasted.rs";
            Diagnostic {
                is_error: found["level"] == "error",
                code: found["code"]["code"].as_str().unwrap_or_default().into(),
                spans: found["spans"]
                    .as_array()
                    .into_iter()
                    .flatten()
                    .filter(is_ours)
                    .filter_map(place)
                    .collect(),
                text: found["rendered"].as_str().unwrap_or_default().into(),
            }
        };
        let report: Vec<Diagnostic> = stderr
            .lines()
            .filter_map(|line| serde_json::from_str(line).ok())
            .map(diagnostic)
            .collect();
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

    /// `source` as rustfmt leaves it, or as it is if that is not installed. A long file gets tabs,
    /// which save a fifth of it.
    pub fn format(&self, source: String) -> String {
        let formatted = |tabs: bool| -> Result<String> {
            let settings = format!(
                "use_small_heuristics = \"Max\"\nnewline_style = \"Unix\"\nhard_tabs = {tabs}"
            );
            let config = write(self.folder, "rustfmt.toml", &settings)?;
            let file = fs::File::open(write(self.folder, "pasted.rs", &source)?)?;
            let mut rustfmt = tool("RUSTFMT", "rustfmt");
            run(rustfmt.args(["--edition", self.edition, "--config-path"]).arg(config).stdin(file))
        };
        let tidy =
            formatted(false)
                .and_then(|text| if text.len() > LONG { formatted(true) } else { Ok(text) });
        tidy.unwrap_or(source)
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

/// Makes sure that rustc can build for wasm, adding the target with rustup if need be.
pub fn ensure_wasm_target() -> Result<()> {
    let installed = || -> Result<bool> {
        let libraries = run(rustc().args(["--print", "target-libdir", "--target", WASM]))?;
        Ok(fs::read_dir(libraries.trim()).is_ok_and(|mut files| files.next().is_some()))
    };
    if installed()? {
        return Ok(());
    }
    eprintln!("Adding the {WASM} target with rustup, since the C is made from wasm.");
    let added = run(Command::new("rustup").args(["target", "add", WASM]));
    if !installed()? {
        let reason = added
            .err()
            .map_or("rustup does not manage this rustc".into(), |error| format!("{error:#}"));
        bail!(
            "the {WASM} target is missing ({reason})\nAdd it with:\n\n    rustup target add {WASM}"
        );
    }
    Ok(())
}
