//! `cargo paste BIN`: one file that the problem's own judge can compile.

use crate::c;
use crate::cases::{self, Cases};
use crate::judges::{Judge, Language};
use crate::output;
use crate::project::{Bin, Project};
use crate::rust;
use crate::rust::text::{lay_out, Spare};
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
    /// The language [default: that of FILE, or c for HDU, POJ and SPOJ, or else rust]
    #[arg(long)]
    lang: Option<Language>,
    /// Write to FILE instead of stdout. It replaces only a file that this tool wrote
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
    let judge = Judge::of(bin, &std::fs::read_to_string(&bin.file)?);
    let file = options.output.as_deref();
    file.map(output::check_replaceable).transpose()?;
    let language = output::language(file, options.lang)?.unwrap_or(judge.language());
    ensure!(
        language == Language::Rust || !options.keep_crates,
        "--keep-crates is for Rust; add --lang rust"
    );
    let folder = tempfile::tempdir().context("cannot make a temporary folder")?;
    let mut rustc = Rustc::new(folder.path(), &bin.edition);
    if options.keep_crates {
        rustc.add_judge_crates(&project.root, &project.other_crates)?;
    }

    let text = make(&project, bin, &judge, language, options.keep_crates, &rustc)?;
    let text = output::signed(&text);
    let size = size_as_sent(&text);
    let limit = judge.limit(language);
    ensure!(size <= limit, "with the CRLF line ends that a browser sends, the file has {size} bytes, past the judge's limit of {limit}");

    let cases = if options.no_check { Cases::default() } else { cases::of(&project, bin)? };
    let (program, editions) = match language {
        Language::Rust => compile_rust(&text, bin, &judge, &rustc)?,
        Language::C => {
            let program = toolchain::compile_c(&text, folder.path());
            (program.context("the C file does not compile")?, Vec::new())
        }
    };
    let checked = match program {
        None => "not checked, because no C compiler was found".into(),
        Some(_) if options.no_check => "compiled but not run, because of --no-check".into(),
        Some(_) if cases.all.is_empty() => {
            format!("compiled but not run, because neither testdata/{} nor another tool has a case for it", bin.name)
        }
        Some(program) => pass(&program, &cases)?,
    };

    let length = text.len();
    match &options.output {
        Some(file) => output::write(file, &text)?,
        None => print(&text)?,
    }
    say(&format!("{name}: {length} bytes; {checked}.\n{}", judge.advice(language, &editions)));
    if options.keep_crates {
        say("The judge must have every crate that the file uses. AtCoder has proconio 0.5 and itertools 0.14.");
    }
    Ok(())
}

/// A browser sends each line end as CRLF.
fn size_as_sent(text: &str) -> usize {
    text.len() + text.matches('\n').count()
}

fn make(
    project: &Project,
    bin: &Bin,
    judge: &Judge,
    language: Language,
    keep_crates: bool,
    rustc: &Rustc,
) -> Result<String> {
    let sysroot = (language == Language::C).then(c::sysroot::prepare).transpose()?;
    let source = rust::own_source(bin)?;
    rust::printing::check(bin)?;
    let bundle = rust::bundle(bin, &source, keep_crates, rustc).map_err(|error| {
        let error = format!("{error:#}");
        let hint = hint(project, judge, keep_crates, &source, &error).unwrap_or_default();
        anyhow!("the pasted file does not compile: {error}{hint}")
    })?;
    let fits = |text: &str| size_as_sent(&output::signed(text)) <= judge.limit(language);
    let Some(sysroot) = sysroot else {
        let ours = bin.libraries.iter().find(|library| library.is_ours).map(|ours| &*ours.name);
        // A library's code stands a few modules deep, and should still keep its own line breaks.
        let formatted = rustc.format(bundle.bin, 100) + "\n" + &rustc.format(bundle.libraries, 120);
        let mut text = lay_out(&formatted, ours, Spare::Nothing)?;
        for (spare, what) in
            [(Spare::Comments, "comments are"), (Spare::Indentation, "indentation is")]
        {
            if ours.is_some() && !fits(&text) {
                say(&format!(
                    "The library's {what} left out, since the file is past the judge's limit."
                ));
                text = lay_out(&formatted, ours, spare)?;
            }
        }
        return Ok(text);
    };
    let header = c::header::of(&source, &bundle.theorems, judge.page.as_deref());
    let rust = bundle.bin + &bundle.libraries;
    // The second level is slower, and shorter.
    let mut code = String::new();
    for level in ["2", "s"] {
        let wasm = c::build::wasm(&rust, &bin.edition, level, &sysroot, rustc.folder)?;
        code = c::translate(&wasm)?;
        let text = header.clone() + &code;
        if fits(&text) {
            return Ok(text);
        }
    }
    say("The opening comment is left out, since the file is past the judge's limit.");
    Ok(c::header::SHORT.to_string() + &code)
}

/// Why a bin that cargo builds may have failed with `error`, if a crate is to blame.
fn hint(
    project: &Project,
    judge: &Judge,
    keep_crates: bool,
    source: &str,
    error: &str,
) -> Option<String> {
    let missing = project.other_crates.iter().find(|other| {
        let name = other.rename.as_ref().unwrap_or(&other.name).replace('-', "_");
        error.contains(&format!("`{name}`"))
    });
    let newer = project.versions.iter().find_map(|(name, version)| {
        let (_, minor) = [("proconio", 5), ("itertools", 14)].into_iter().find(|known| known.0 == name)?;
        ((version.major, version.minor) > (0, minor) && source.contains(name)).then(|| format!(
            "\nThe package has {name} {version}, but AtCoder and the stand-in have 0.{minor}, so nothing \
             newer can be pasted. Go back with `cargo add {name}@0.{minor}`."
        ))
    });
    let cause = match missing {
        None if newer.is_some() => return newer,
        Some(other) if other.path.is_some() => {
            return Some(format!(
                "\n{} is a second library by path, and only stone-games and the package's own library are \
                 pasted. Move what the bin needs into src/lib.rs.",
                other.name
            ))
        }
        _ if keep_crates => return None,
        Some(other) => format!("The crate {} cannot be pasted", other.name),
        None if source.contains("proconio") || source.contains("itertools") => {
            "Only a part of proconio and itertools can be pasted".into()
        }
        None => return None,
    };
    Some(match judge.site.has_crates {
        true => format!("\n{cause}, but this judge has crates of its own: add --keep-crates."),
        false => format!(
            "\n{cause}. For a judge that has the crates, as AtCoder does, add --keep-crates."
        ),
    })
}

/// The program, and those of the judge's editions that the file compiles as. The program is built as
/// one: the bin's own if the judge has it.
fn compile_rust(
    text: &str,
    bin: &Bin,
    judge: &Judge,
    rustc: &Rustc,
) -> Result<(Option<PathBuf>, Vec<&'static str>)> {
    let editions = judge.editions();
    let own = editions.iter().copied().find(|&edition| edition == bin.edition);
    let compiles = |&edition: &&str| Some(edition) == own || rustc.check(text, edition).is_ok();
    let passing: Vec<&str> = editions.iter().copied().filter(compiles).collect();
    // If none compiles, this fails with the reason.
    let edition = own.or(passing.last().copied()).unwrap_or(editions[editions.len() - 1]);
    ensure!(
        !passing.is_empty() || rustc.check("fn main() {}", edition).is_ok(),
        "the judge compiles edition {edition}, for which Rust {} is too old. Change the project's \
         rust-toolchain file, or let RUSTC choose a newer compiler.",
        toolchain::about_rustc("release")?
    );
    let program = rustc
        .compile(text, edition)
        .with_context(|| format!("the pasted file does not compile as edition {edition}"))?;
    if let Some(version) = judge.site.rust {
        let too_new = || format!("the file calls what the judge's Rust {version} does not have");
        if !rustc.check_version(text, edition, version).with_context(too_new)? {
            say(&format!(
                "Without a recent clippy, calls that are newer than Rust {version} go unnoticed."
            ));
        }
    }
    Ok((Some(program), passing))
}

/// Runs the cases, and says how that went.
fn pass(program: &Path, Cases { all, places }: &Cases) -> Result<String> {
    let mut slowest = 0;
    for case in all {
        let time =
            case.check(program).with_context(|| format!("the pasted file fails {}", case.name))?;
        slowest = slowest.max(time.as_millis());
    }
    let (count, places) = (all.len(), places.join(" and "));
    Ok(format!(
        "compiled, and passed {count} of {count} cases in {places}, the slowest in {slowest} ms"
    ))
}
