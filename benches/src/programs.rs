//! Whole processes: the bins and their pasted files against C++.

use crate::measure::{seconds, side_by_side, time, Comparison, Report};
use crate::inputs::{generate, Lengths};
use anyhow::{ensure, Context, Result};
use std::fs::{self, File};
use std::hash::{DefaultHasher, Hasher};
use std::io::Read;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

pub const TEN_MB: usize = 10_000_000;

/// Each bin, with the C++ file that solves its problem.
pub const BINS: [(&str, &str); 12] = [
    ("hdu2149", "hdu2149"),
    ("hdu4764", "hdu4764"),
    ("hdu4674", "hdu4764"),
    ("hdu1527", "hdu1527"),
    ("poj1067", "hdu1527"),
    ("hdu1536", "hdu1536"),
    ("poj2234", "poj2234"),
    ("hdu1730", "hdu1730"),
    ("poj1704", "poj1704"),
    ("poj1740", "poj1740"),
    ("poj1082", "poj1082"),
    ("cf594a", "cf594a"),
];

/// Builds programs and writes their input.
pub struct Workshop {
    root: PathBuf,
    folder: PathBuf,
}

impl Workshop {
    pub fn new() -> Result<Workshop> {
        let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("..");
        let folder = root.join("target/compare");
        fs::create_dir_all(&folder)?;
        Ok(Workshop { root, folder })
    }

    /// Runs a build tool in the checkout.
    fn build(&self, command: &mut Command) -> Result<()> {
        let done = command.current_dir(&self.root).output();
        let done = done.with_context(|| format!("cannot run {command:?}"))?;
        let messages = String::from_utf8_lossy(&done.stderr);
        ensure!(done.status.success(), "{command:?} failed:\n{messages}");
        Ok(())
    }

    pub fn bin(&self, name: &str) -> Result<PathBuf> {
        let flags = ["build", "--release", "--target-dir", "target", "--bin", name];
        self.build(Command::new("cargo").args(flags))?;
        Ok(self.root.join("target/release").join(name))
    }

    /// Compiles `source` with `command`, which is a compiler and its flags.
    fn compile(&self, command: &str, source: &Path, name: &str) -> Result<PathBuf> {
        let words: Vec<&str> = command.split(' ').collect();
        let program = self.folder.join(name);
        let mut compiler = Command::new(words[0]);
        self.build(compiler.args(&words[1..]).arg(source).arg("-o").arg(&program))?;
        Ok(program)
    }

    /// The C++ solution with scanf, and the tuned one.
    fn cpp(&self, name: &str) -> Result<(PathBuf, PathBuf)> {
        let source = self.root.join(format!("benches/cpp/{name}.cpp"));
        // Loading an unused libstdc++ would cost them a millisecond.
        let scanf = self.compile("g++ -O2 -Wl,--as-needed", &source, "scanf")?;
        let tuned = self.compile("g++ -O2 -Wl,--as-needed -DTUNED", &source, "tuned")?;
        Ok((scanf, tuned))
    }

    fn paste(&self, bin: &str, language: &str, extension: &str) -> Result<PathBuf> {
        let file = self.folder.join("pasted").with_extension(extension);
        let flags = ["paste", bin, "--lang", language, "-o"];
        self.build(Command::new("cargo").args(flags).arg(&file))?;
        Ok(file)
    }

    pub fn save(&self, text: &str) -> Result<PathBuf> {
        let path = self.folder.join("input");
        fs::write(&path, text)?;
        Ok(path)
    }

    pub fn input(&self, bin: &str, lengths: Lengths, bytes: usize) -> Result<PathBuf> {
        self.save(&generate(bin, lengths, bytes, 1).context("no generator")?)
    }

    /// The input on which a bin is usually measured.
    fn usual_input(&self, bin: &str) -> Result<PathBuf> {
        match bin {
            "cf594a" => self.input(bin, Lengths::Largest, 0),
            _ => self.input(bin, Lengths::Any, TEN_MB),
        }
    }
}

/// The seconds from starting `program` to its end.
pub fn run(program: &Path, input: &Path) -> Result<f64> {
    let mut command = Command::new(program);
    command.stdin(File::open(input)?).stdout(Stdio::null());
    seconds(|| {
        ensure!(command.status()?.success(), "{program:?} failed");
        Ok(())
    })
}

/// A hash of the output, which can be a gigabyte long.
fn answers(program: &Path, input: &Path) -> Result<u64> {
    let mut command = Command::new(program);
    command.stdin(File::open(input)?).stdout(Stdio::piped());
    let mut child = command.spawn()?;
    let mut stdout = child.stdout.take().context("no stdout")?;
    let (mut hasher, mut block) = (DefaultHasher::new(), Vec::new());
    while stdout.by_ref().take(1 << 20).read_to_end(&mut block)? > 0 {
        hasher.write(&block);
        block.clear();
    }
    ensure!(child.wait()?.success(), "{program:?} failed");
    Ok(hasher.finish())
}

fn race(ours: &Path, theirs: &Path, input: &Path) -> Result<Comparison> {
    let same = answers(ours, input)? == answers(theirs, input)?;
    ensure!(same, "{ours:?} and {theirs:?} disagree on {input:?}");
    side_by_side(|| run(ours, input), || run(theirs, input))
}

pub fn against_cpp(workshop: &Workshop, report: &mut Report) -> Result<()> {
    report.section("bins", &["Bin", "Input", "Ours", "scanf C++", "Tuned C++"]);
    type Maker<'a> = &'a dyn Fn() -> Result<PathBuf>;
    let mut row = |bin: &str, cpp: &str, note: &str, input: Maker, target: f64| -> Result<()> {
        if report.wants(bin) {
            let (ours, (scanf, tuned), input) = (workshop.bin(bin)?, workshop.cpp(cpp)?, input()?);
            let (scanf, tuned) = (race(&ours, &scanf, &input)?, race(&ours, &tuned, &input)?);
            let size = format!("{:.1} MB{note}", input.metadata()?.len() as f64 / 1e6);
            let (scanf, ours, tuned) =
                (scanf.against(3.0), time(tuned.ours), tuned.against(target));
            report.row(&[bin.into(), size, ours, scanf, tuned]);
        }
        Ok(())
    };
    for (bin, cpp) in BINS {
        row(bin, cpp, "", &|| workshop.usual_input(bin), 1.0)?;
    }
    for bin in ["poj2234", "poj1740"] {
        let input = || workshop.input(bin, Lengths::Largest, TEN_MB);
        row(bin, bin, ", longest cases", &input, 1.0)?;
    }
    let one_bid = || {
        let text = generate("hdu2149", Lengths::Any, 21_000_000, 1).context("no generator")?;
        let falls = |line: &&str| {
            line.split_whitespace().map(|n| n.parse().unwrap_or(0u64)).is_sorted_by(|a, b| a > b)
        };
        workshop.save(&text.split_inclusive('\n').filter(falls).collect::<String>())
    };
    row("hdu2149", "hdu2149", ", one bid at most", &one_bid, 1.0)?;
    let sets = || {
        let set = |seed| generate("hdu1536", Lengths::Largest, 0, seed).unwrap_or_default();
        let sets = (0..200).map(|seed| set(seed).replace("\n0\n", "\n"));
        workshop.save(&(sets.collect::<String>() + "0\n"))
    };
    row("hdu1536", "hdu1536", ", 200 sets of 100 takes", &sets, 2.0)
}

pub fn pasted(workshop: &Workshop, report: &mut Report) -> Result<()> {
    report.section("pasted", &["Bin", "Pasted C", "scanf C++", "Pasted Rust", "Tuned C++"]);
    for (bin, cpp) in BINS {
        if report.wants(bin) {
            let c = workshop.compile("gcc -O2", &workshop.paste(bin, "c", "c")?, "c")?;
            let rust = workshop.paste(bin, "rust", "rs")?;
            let rust = workshop.compile("rustc -O --edition 2021", &rust, "rust")?;
            let ((scanf, tuned), input) = (workshop.cpp(cpp)?, workshop.usual_input(bin)?);
            let (c, rust) = (race(&c, &scanf, &input)?, race(&rust, &tuned, &input)?);
            report.row(&[
                bin.into(),
                time(c.ours),
                c.against(1.0),
                time(rust.ours),
                rust.against(1.0),
            ]);
        }
    }
    Ok(())
}
