//! `cargo paste BIN`: one file that the problem's own judge can compile.

use anyhow::{ensure, Context, Result};
use clap::Parser;
use std::io::{ErrorKind, Write};
use std::path::PathBuf;
use std::process::ExitCode;
use stone_games_paste::judges::{Judge, Language, SIZE_LIMIT};
use stone_games_paste::project::{check_case, Project};
use stone_games_paste::{c, rust, toolchain};

/// Prints a bin as one file for its judge, after compiling it and running its test cases.
#[derive(Parser)]
#[command(
    name = "cargo paste",
    bin_name = "cargo paste",
    after_help = "Examples:\n  cargo paste hdu1536 -o hdu1536.c\n  cargo paste poj1067 --lang rust\n\n\
                  RUSTC and CC choose the compilers."
)]
struct Options {
    /// A name from src/bin, such as hdu1536
    bin: String,
    /// The language [default: c for hdu* and poj*, otherwise rust]
    #[arg(long)]
    lang: Option<Language>,
    /// Write to FILE instead of stdout
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
}

fn main() -> ExitCode {
    match paste(&Options::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}

fn paste(options: &Options) -> Result<()> {
    let (name, project) = (&options.bin, Project::around(&std::env::current_dir()?)?);
    let bin = project.bin(name)?;
    let judge = Judge::of(name, &std::fs::read_to_string(&bin)?);
    let language = options.lang.unwrap_or(judge.language());
    let folder = tempfile::tempdir().context("cannot make a temporary folder")?;

    let bundle = rust::bundle(&bin, &project.library())?;
    let broken = "the pasted file does not compile (docs/paste.md lists what a bin may use)";
    let text = match language {
        Language::Rust => bundle,
        Language::C => {
            toolchain::ensure_wasm_target()?;
            let wasm = toolchain::compile_wasm(&bundle, folder.path()).context(broken)?;
            c::header(name, judge.page.as_deref()) + &c::translate(&wasm)?
        }
    };
    let size = text.len();
    ensure!(
        size <= SIZE_LIMIT,
        "the file has {size} bytes, past the judge's limit of {SIZE_LIMIT}"
    );

    let program = match language {
        Language::Rust => Some(toolchain::compile_rust(&text, folder.path()).context(broken)?),
        Language::C => {
            toolchain::compile_c(&text, folder.path()).context("the C file does not compile")?
        }
    };
    let cases = project.cases(name);
    let checked = match program {
        None => "not checked, because no C compiler was found".into(),
        Some(_) if cases.is_empty() => {
            format!("compiled but not run, because testdata/{name} has no case")
        }
        Some(program) => {
            for case in &cases {
                check_case(&program, case)
                    .with_context(|| format!("the pasted file fails {}", case.display()))?;
            }
            format!("compiled, and passed {0} of {0} cases in testdata/{name}", cases.len())
        }
    };

    match &options.output {
        Some(file) => std::fs::write(file, text)
            .with_context(|| format!("cannot write {}", file.display()))?,
        None => match std::io::stdout().write_all(text.as_bytes()) {
            Err(error) if error.kind() == ErrorKind::BrokenPipe => {}
            result => result.context("cannot write the file")?,
        },
    }
    eprintln!("{name}: {size} bytes; {checked}.\n{}", judge.advice(language));
    Ok(())
}
