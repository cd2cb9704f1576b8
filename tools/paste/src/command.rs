//! `cargo paste BIN`: one file that the problem's own judge can compile.

use crate::judges::{Judge, Language};
use crate::project::Project;
use crate::rustc::Rustc;
use crate::{cases, check, compile, make, output, say};
use anyhow::{ensure, Context, Result};
use clap::Parser;
use std::ffi::OsString;
use std::io::{ErrorKind, Write};
use std::path::PathBuf;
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
    /// The language [default: that of FILE, or c for HDU, POJ and SPOJ, or else rust]
    #[arg(long)]
    lang: Option<Language>,
    /// Write to FILE instead of stdout. It replaces only an unchanged file that this tool wrote
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Use the judge's own copies of the crates that the package depends on, as on AtCoder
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

/// A closed pipe, as under `cargo paste a | head`, is no error.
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
        let names: String = project.bins.iter().map(|bin| format!("{}\n", bin.name)).collect();
        return print(&names);
    };
    let bin = project.bin(name)?;
    let judge = Judge::of(bin, &std::fs::read_to_string(&bin.file)?)?;
    let file = options.output.as_deref();
    if let Some(file) = file {
        output::check_replaceable(file)?;
    }
    let language = output::language(file, options.lang)?.unwrap_or(judge.language());
    ensure!(
        language == Language::Rust || !options.keep_crates,
        "--keep-crates is for Rust; add --lang rust"
    );
    ensure!(
        judge.site.has_crates != Some(false) || !options.keep_crates,
        "this judge has no crates, so leave out --keep-crates"
    );
    let folder = tempfile::tempdir().context("cannot make a temporary folder")?;
    let mut rustc =
        Rustc::new(folder.path(), &bin.edition, judge.flags(language, options.keep_crates));

    let text = make::file(&project, bin, &judge, language, options.keep_crates, &mut rustc)?;
    if let Some(warning) = rustc.flags.warning(&text) {
        say(warning);
    }
    if !rustc.crate_flags.is_empty() {
        say("The judge must have every crate that the file uses. Here they are debug builds, which are \
             slower, and panic on an overflow.");
    }
    let compiled = match language {
        Language::Rust => compile::rust(&text, &project, &judge, &rustc)?,
        Language::C => compile::c(&text, folder.path())?,
    };
    let checked = match &compiled.program {
        None => "not checked, because no C compiler was found.".into(),
        Some(_) if options.no_check => "compiled but not run, because of --no-check.".into(),
        Some(program) => {
            check::all(&cases::of(&project, bin)?, &bin.name, program, judge.site.variable)?
        }
    };

    match file {
        Some(file) => output::write(file, &text)?,
        None => print(&text)?,
    }
    say(&format!("{name}: {} bytes; {checked}", text.len()));
    say(&judge.advice(language, &compiled.editions));
    Ok(())
}
