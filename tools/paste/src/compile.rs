//! Compiles the finished file as nearly as possible as its judge will.

use crate::judges::{Flags, Judge};
use crate::project::Project;
use crate::rustc::Rustc;
use crate::toolchain::{self, minor, run, write};
use crate::{crates, say};
use anyhow::{bail, ensure, Context, Result};
use std::path::{Path, PathBuf};
use std::process::Command;

#[derive(Default)]
pub struct Compiled {
    /// `None` if there is no compiler for it.
    pub program: Option<PathBuf>,
    /// Those of the judge's editions that a Rust file compiles as.
    pub editions: Vec<&'static str>,
}

/// Compiles with the judge's own version of Rust, if rustup has it. Otherwise it uses the `usual`
/// compiler. If that one is newer than the judge's, clippy looks for calls that the judge lacks.
pub fn rust(text: &str, project: &Project, judge: &Judge, usual: &Rustc) -> Result<Compiled> {
    let release = toolchain::about_rustc("release")?;
    let name = format!("Rust {release}");
    let Some(version) = judge.site.rust.filter(|version| minor(version) != minor(&release)) else {
        return in_each_edition(text, judge, usual, &name);
    };
    let installed = toolchain::installed_rustc(version);
    if installed.is_some() {
        say(&format!("Compiling with the judge's Rust {version}, which rustup has."));
        match switch_to(installed.clone(), text, project, usual) {
            Ok(rustc) => {
                return in_each_edition(text, judge, &rustc, &format!("the judge's Rust {version}"))
            }
            Err(error) => {
                say(&format!("{name} is used after all, because of this error: {error:#}"));
                // That attempt may have replaced the files of some crates.
                switch_to(None, text, project, usual)?;
            }
        }
    }
    let compiled = in_each_edition(text, judge, usual, &name)?;
    if minor(version) < minor(&release) {
        match usual.newer_calls(text, compiled.editions[0], version) {
            Ok(calls) if calls.is_empty() => say(&format!(
                "The judge has Rust {version}, and only clippy has looked for newer code. It misses some."
            )),
            Ok(calls) => bail!(
                "the file calls what the judge's Rust {version} does not have:\n{}",
                calls.trim_end()
            ),
            Err(_) => say(&format!(
                "The judge has Rust {version}, and without a recent clippy, newer code goes unnoticed."
            )),
        }
        if installed.is_none() {
            say(&format!(
                "For the real test, run `rustup toolchain install {version} --profile minimal`."
            ));
        }
    }
    Ok(compiled)
}

/// Like `usual`, but with another `compiler`. The bin's crates are built again, since a compiler cannot
/// use what another version has built.
fn switch_to<'a>(
    compiler: Option<PathBuf>,
    text: &str,
    project: &Project,
    usual: &Rustc<'a>,
) -> Result<Rustc<'a>> {
    // The usual compiler has already checked the file for the judge's operating system.
    let mut rustc = Rustc::new(usual.folder, usual.edition, Flags { target: None, ..usual.flags });
    rustc.compiler = compiler;
    if !usual.crate_flags.is_empty() {
        crates::link(project, text.into(), &mut rustc)?;
    }
    Ok(rustc)
}

/// Builds the program as one of the judge's editions, the bin's own if that is among them, and
/// type-checks it as the others. Errors call the compiler by this `name`.
fn in_each_edition(text: &str, judge: &Judge, rustc: &Rustc, name: &str) -> Result<Compiled> {
    let offered = judge.editions();
    let bins_own = offered.iter().copied().find(|&edition| edition == rustc.edition);
    let mut editions = offered.to_vec();
    editions.retain(|&edition| Some(edition) == bins_own || rustc.accepts(text, edition));
    // If no edition accepts the file, compile it as the newest, to get an error to show.
    let edition = bins_own.or(editions.last().copied()).unwrap_or(offered[offered.len() - 1]);
    ensure!(
        !editions.is_empty() || rustc.accepts("fn main() {}", edition),
        "the judge compiles edition {edition}, for which {name} is too old. Change the project's \
         rust-toolchain file, or let RUSTC choose a newer compiler."
    );
    let program = rustc.compile(text, edition).with_context(|| {
        format!("the pasted file does not compile as edition {edition}, with {name}")
    })?;
    Ok(Compiled { program: Some(program), editions })
}

/// Uses the compiler that `CC` names, or else the first that is installed.
pub fn c(text: &str, folder: &Path) -> Result<Compiled> {
    let file = write(folder, "pasted.c", text)?;
    let program = file.with_extension(std::env::consts::EXE_EXTENSION);
    let chosen = std::env::var("CC").ok();
    let compilers = match &chosen {
        Some(chosen) => vec![chosen.as_str()],
        None => vec!["cc", "gcc", "clang", "tcc"],
    };
    for compiler in compilers {
        // CC may carry flags, as in "gcc -m32".
        let words: Vec<&str> = if Path::new(compiler).is_file() {
            vec![compiler]
        } else {
            compiler.split_whitespace().collect()
        };
        let Some((name, flags)) = words.split_first() else { continue };
        match run(Command::new(name).args(flags).args(["-O2", "-o"]).arg(&program).arg(&file)) {
            Ok(_) => return Ok(Compiled { program: Some(program), editions: Vec::new() }),
            // This compiler is not installed.
            Err(error) if error.is::<std::io::Error>() => continue,
            Err(error) => return Err(error.context("the C file does not compile")),
        }
    }
    Ok(Compiled::default())
}
