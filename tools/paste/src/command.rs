//! `cargo paste BIN`: one file that the problem's own judge can compile.

use crate::c;
use crate::check::check_case;
use crate::judges::{Judge, Language};
use crate::project::{Bin, Project};
use crate::rust::{self, Contents};
use crate::toolchain::{self, Rustc};
use anyhow::{anyhow, ensure, Context, Result};
use clap::Parser;
use std::ffi::OsString;
use std::io::{ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

/// Prints a bin as one file for its judge, after compiling it and running its test cases.
#[derive(Parser)]
#[command(
    name = "cargo paste",
    bin_name = "cargo paste",
    no_binary_name = true,
    after_help = "Examples:\n  cargo paste hdu1536 -o hdu1536.c\n  cargo paste poj1067 --lang rust\n\n\
                  RUSTC and CC choose the compilers."
)]
struct Options {
    /// A bin's name, such as hdu1536 [default: list the bins]
    bin: Option<String>,
    /// The language [default: c for HDU, POJ and SPOJ, otherwise rust]
    #[arg(long)]
    lang: Option<Language>,
    /// Write to FILE instead of stdout
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Paste the tuned reader with every diagnostic, not the small one
    #[arg(long)]
    full: bool,
    /// Use the judge's own proconio and itertools, as on AtCoder
    #[arg(long)]
    keep_crates: bool,
    /// Compile the file, but do not run the test cases
    #[arg(long)]
    no_check: bool,
}

pub fn main(arguments: impl Iterator<Item = OsString>) -> ExitCode {
    let Err(error) = run(&Options::parse_from(arguments)) else { return ExitCode::SUCCESS };
    say(&format!("error: {error:#}"));
    ExitCode::FAILURE
}

/// If stderr fails, there is nobody left to tell.
fn say(message: &str) {
    let _ = writeln!(std::io::stderr(), "{message}");
}

fn print(text: &str) -> Result<()> {
    match std::io::stdout().write_all(text.as_bytes()) {
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(()),
        result => result.context("cannot write the file"),
    }
}

fn run(options: &Options) -> Result<()> {
    let project = Project::around(&std::env::current_dir()?)?;
    let Some(name) = &options.bin else {
        say("Name one of these, as in `cargo paste NAME`:");
        return print(
            &project.bins.iter().map(|bin| format!("{}\n", bin.name)).collect::<String>(),
        );
    };
    let bin = project.bin(name)?;
    let judge = Judge::of(name, &std::fs::read_to_string(&bin.file)?);
    let language = options.lang.unwrap_or(judge.language());
    ensure!(
        language == Language::Rust || !options.keep_crates,
        "--keep-crates is for Rust; add --lang rust"
    );
    let folder = tempfile::tempdir().context("cannot make a temporary folder")?;
    let mut rustc = Rustc::new(folder.path(), &bin.edition);
    if options.keep_crates {
        rustc.add_judge_crates(&project.root.join("target/paste-crates"))?;
    }

    let text = make(
        bin,
        &judge,
        language,
        Contents { full: options.full, keep_crates: options.keep_crates },
        &rustc,
    )?;
    let (size, limit) = (text.len(), judge.limit);
    ensure!(size <= limit, "the file has {size} bytes, past the judge's limit of {limit}");

    let cases = if options.no_check { Vec::new() } else { project.cases(name) };
    let mut checked = match cases.len() {
        0 if options.no_check => "compiled but not run, because of --no-check".into(),
        0 => format!("compiled but not run, because testdata/{name} has no case"),
        count => format!("compiled, and passed {count} of {count} cases in testdata/{name}"),
    };
    let mut editions = Vec::new();
    match language {
        Language::Rust => editions = passing_editions(&text, bin, &judge, &cases, &rustc)?,
        Language::C => match toolchain::compile_c(&text, folder.path())
            .context("the C file does not compile")?
        {
            Some(program) => pass(&program, &cases)?,
            None => checked = "not checked, because no C compiler was found".into(),
        },
    }

    match &options.output {
        Some(file) => std::fs::write(file, text)
            .with_context(|| format!("cannot write {}", file.display()))?,
        None => print(&text)?,
    }
    say(&format!("{name}: {size} bytes; {checked}.\n{}", judge.advice(language, &editions)));
    if options.keep_crates {
        say("The judge must have proconio 0.5 and itertools 0.14, as AtCoder does.");
    }
    Ok(())
}

fn make(
    bin: &Bin,
    judge: &Judge,
    language: Language,
    contents: Contents,
    rustc: &Rustc,
) -> Result<String> {
    if language == Language::C {
        toolchain::ensure_wasm_target()?;
    }
    let source = rust::own_source(bin)?;
    let bundle = rust::bundle(bin, contents, rustc).map_err(|error| {
        let uses_stand_in = !contents.keep_crates && ["proconio", "itertools"].iter().any(|name| source.contains(name));
        let hint = "\nIf a part of proconio or itertools has no stand-in, --keep-crates pastes for a judge that has them.";
        anyhow!("the pasted file does not compile: {error:#}{}", if uses_stand_in { hint } else { "" })
    })?;
    Ok(match language {
        Language::Rust => bundle.text,
        Language::C => {
            let wasm = c::build::wasm(&bundle, &bin.edition, rustc.folder)?;
            c::header(&source, judge.page.as_deref()) + &c::translate(&wasm)?
        }
    })
}

/// Those of the judge's editions under which the file compiles and passes. The bin's own edition
/// must, if the judge has it.
fn passing_editions(
    text: &str,
    bin: &Bin,
    judge: &Judge,
    cases: &[PathBuf],
    rustc: &Rustc,
) -> Result<Vec<&'static str>> {
    let (mut passing, mut failure) = (Vec::new(), None);
    for &edition in judge.editions() {
        let program = rustc
            .compile(text, edition)
            .with_context(|| format!("the pasted file does not compile as edition {edition}"));
        match program.and_then(|program| pass(&program, cases)) {
            Ok(()) => passing.push(edition),
            Err(error) if edition == bin.edition => return Err(error),
            Err(error) => failure = Some(error),
        }
    }
    failure.filter(|_| passing.is_empty()).map_or(Ok(passing), Err)
}

fn pass(program: &Path, cases: &[PathBuf]) -> Result<()> {
    cases.iter().try_for_each(|case| {
        check_case(program, case)
            .with_context(|| format!("the pasted file fails {}", case.display()))
    })
}
