//! Builds programs, and runs them.

use crate::measure::{seconds, side_by_side, Comparison};
use anyhow::{ensure, Context, Result};
use std::fs::{self, File};
use std::hash::{DefaultHasher, Hasher};
use std::io::Read;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

/// The first bin of each pair solves the same problem as the second, and so has the same C++ rival.
const TWINS: [(&str, &str); 2] = [("hdu4674", "hdu4764"), ("poj1067", "hdu1527")];

/// How a Rust file is built.
pub const RUSTC: &str = "rustc -O --edition 2021";

/// The first argument of a process that runs one side of a row.
pub const WORK: &str = "--work";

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

    /// Runs a build tool. It runs in the checkout, unless the `command` has been given another folder.
    fn build(&self, command: &mut Command) -> Result<()> {
        let folder = command.get_current_dir().unwrap_or(&self.root).to_owned();
        let done = command.current_dir(folder).output();
        let done = done.with_context(|| format!("cannot run {command:?}"))?;
        let messages = String::from_utf8_lossy(&done.stderr);
        ensure!(done.status.success(), "{command:?} failed:\n{messages}");
        Ok(())
    }

    /// The names of all bins.
    pub fn bins(&self) -> Result<Vec<String>> {
        let files = entries(&self.root.join("src/bin"))?;
        Ok(files.iter().filter_map(|file| Some(file.file_stem()?.to_str()?.into())).collect())
    }

    /// The longest input among the bin's test cases.
    pub fn longest_case(&self, bin: &str) -> Result<String> {
        let mut inputs = Vec::new();
        for file in entries(&self.root.join("testdata").join(bin))? {
            if file.extension() == Some("in".as_ref()) {
                inputs.push(fs::read_to_string(file)?);
            }
        }
        inputs.into_iter().max_by_key(String::len).context("no case")
    }

    /// The C++ file that solves the bin's problem, if there is one.
    pub fn rival(&self, bin: &str) -> Option<PathBuf> {
        let name = TWINS.iter().find(|twin| twin.0 == bin).map_or(bin, |twin| twin.1);
        Some(self.root.join(format!("benches/cpp/{name}.cpp"))).filter(|file| file.exists())
    }

    pub fn bin(&self, name: &str) -> Result<Program> {
        let flags = ["build", "--release", "--target-dir", "target", "--bin", name];
        self.build(Command::new("cargo").args(flags))?;
        Ok(Program { file: self.root.join("target/release").join(name), arguments: Vec::new() })
    }

    /// Compiles `source` with `command`, which is a compiler and its flags.
    pub fn compile(&self, command: &str, source: &Path, name: &str) -> Result<Program> {
        let words: Vec<&str> = command.split(' ').collect();
        let file = self.folder.join(name);
        self.build(Command::new(words[0]).args(&words[1..]).arg(source).arg("-o").arg(&file))?;
        Ok(Program { file, arguments: Vec::new() })
    }

    /// A C++ solution with scanf, and the tuned one.
    pub fn cpp(&self, source: &Path) -> Result<(Program, Program)> {
        // Loading an unused libstdc++ would cost them a millisecond.
        let scanf = self.compile("g++ -O2 -Wl,--as-needed", source, "scanf")?;
        let tuned = self.compile("g++ -O2 -Wl,--as-needed -DTUNED", source, "tuned")?;
        Ok((scanf, tuned))
    }

    /// The bin's pasted Rust, and its C as built by each of the `compilers`.
    pub fn pasted(&self, bin: &str, compilers: &[&str]) -> Result<Vec<Program>> {
        let file = format!("src/bin/{bin}");
        let mut programs = vec![self.compile(RUSTC, &self.paste(&file, "rs")?, "rust")?];
        let c = self.paste(&file, "c")?;
        for (index, compiler) in compilers.iter().enumerate() {
            programs.push(self.compile(compiler, &c, &format!("c{index}"))?);
        }
        Ok(programs)
    }

    /// Pastes the program `file`, given without its `.rs`, as a bin of a copy of the library.
    pub fn paste(&self, file: &str, extension: &str) -> Result<PathBuf> {
        let copy = self.folder.join("copy");
        let name = file.rsplit('/').next().unwrap_or(file);
        let _ = fs::remove_dir_all(&copy);
        fs::create_dir_all(&copy)?;
        self.build(Command::new("cp").args(["-r", "src"]).arg(&copy))?;
        let manifest = "[package]\nname = \"stone-games\"\nedition = \"2021\"\n[workspace]";
        fs::write(copy.join("Cargo.toml"), manifest)?;
        fs::copy(self.root.join(format!("{file}.rs")), copy.join(format!("src/bin/{name}.rs")))?;
        let pasted = self.folder.join("pasted").with_extension(extension);
        // The ending of that file chooses the language.
        let mut paste = Command::new("cargo");
        paste.args(["run", "--manifest-path"]).arg(self.root.join("tools/paste/Cargo.toml"));
        self.build(paste.args([name, "-o"]).arg(&pasted).current_dir(copy))?;
        Ok(pasted)
    }

    /// The peak of the C file `source` under Wine, in MB above that of an empty program.
    pub fn peak_under_wine(&self, source: &Path, input: &Path) -> Result<f64> {
        let empty = self.folder.join("empty.c");
        let log = self.folder.join("peak");
        fs::write(&empty, "int main(void){return 0;}")?;
        let peak = |source: &Path| -> Result<f64> {
            let program = self.compile("x86_64-w64-mingw32-gcc -O2", source, "windows.exe")?;
            let mut time = Command::new("time");
            time.args(["-f", "%M", "-o"]).arg(&log).arg("wine").arg(program.file);
            // Wine hangs on a pipe.
            time.stdin(File::open(input)?).stdout(Stdio::null()).stderr(Stdio::null());
            ensure!(time.status()?.success(), "{time:?} failed");
            megabytes(&fs::read_to_string(&log)?)
        };
        Ok(peak(source)? - peak(&empty)?)
    }

    /// This program, to run one `side` of the row `name` as a process of its own.
    pub fn side(&self, name: &str, side: &str) -> Result<Program> {
        let arguments = [WORK, name, side].map(String::from).to_vec();
        Ok(Program { file: std::env::current_exe()?, arguments })
    }

    pub fn save(&self, text: &str) -> Result<PathBuf> {
        let path = self.folder.join("input");
        fs::write(&path, text)?;
        Ok(path)
    }
}

/// GNU time prints a peak in units of 1,024 bytes.
fn megabytes(printed: &str) -> Result<f64> {
    Ok(printed.trim().parse::<f64>()? * 1024.0 / 1e6)
}

fn entries(folder: &Path) -> Result<Vec<PathBuf>> {
    let mut paths =
        fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<Result<Vec<_>>>()?;
    paths.sort();
    Ok(paths)
}

#[derive(Debug)]
pub struct Program {
    file: PathBuf,
    arguments: Vec<String>,
}

impl Program {
    fn command(&self, input: &Path) -> Result<Command> {
        let mut command = Command::new(&self.file);
        command.args(&self.arguments).stdin(File::open(input)?).stdout(Stdio::null());
        Ok(command)
    }

    /// The seconds from its start to its end.
    pub fn run(&self, input: &Path) -> Result<f64> {
        let mut command = self.command(input)?;
        seconds(|| {
            ensure!(command.status()?.success(), "{self:?} failed");
            Ok(())
        })
    }

    /// A hash of the output, which can be a gigabyte long.
    pub fn answers(&self, input: &Path) -> Result<u64> {
        let mut child = self.command(input)?.stdout(Stdio::piped()).spawn()?;
        let mut stdout = child.stdout.take().context("no stdout")?;
        let mut hasher = DefaultHasher::new();
        let mut block = Vec::new();
        while stdout.by_ref().take(1 << 20).read_to_end(&mut block)? > 0 {
            hasher.write(&block);
            block.clear();
        }
        ensure!(child.wait()?.success(), "{self:?} failed");
        Ok(hasher.finish())
    }

    /// The peak resident memory in MB (10⁶ bytes), from GNU time.
    pub fn peak(&self, input: &Path) -> Result<String> {
        let mut command = Command::new("time");
        command.args(["-f", "%M"]).arg(&self.file).args(&self.arguments);
        command.stdin(File::open(input)?).stdout(Stdio::null());
        let done = command.output().context("cannot run GNU time")?;
        ensure!(done.status.success(), "{command:?} failed");
        Ok(format!("{:.0} MB", megabytes(&String::from_utf8(done.stderr)?)?))
    }
}

pub fn race(ours: &Program, theirs: &Program, input: &Path) -> Result<Comparison> {
    let same = ours.answers(input)? == theirs.answers(input)?;
    ensure!(same, "{ours:?} and {theirs:?} disagree on {input:?}");
    side_by_side(|| ours.run(input), || theirs.run(input))
}
