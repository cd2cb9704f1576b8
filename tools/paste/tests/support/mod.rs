//! What the test files share. Each uses only a part.
#![allow(dead_code)]

#[path = "../../../../tests/support/random.rs"]
pub mod random;
#[path = "../../../../tests/support/referee.rs"]
pub mod referee;

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Command, Output};
use stone_games_paste::project::Project;
use tempfile::TempDir;

/// Each C compiler with its flags.
pub const C_COMPILERS: [&str; 6] = [
    "gcc -std=gnu89 -O2",
    "gcc -std=gnu89 -O0 -pedantic-errors -Wno-long-long",
    "gcc -std=gnu89 -O2 -m32",
    "g++ -std=c++98 -O2 -pedantic-errors -Wno-long-long -x c++",
    "tcc",
    "gcc -std=gnu89 -O1 -fsanitize=undefined -fno-sanitize-recover=all",
];

pub const MINGW: &str = "x86_64-w64-mingw32-gcc -std=gnu89 -O2";

pub fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

/// The path of Rust 1.89, which `.ci/run` installs with its source and its library for Windows.
pub fn other_rustc() -> String {
    std::env::var("OTHER_RUSTC").expect("OTHER_RUSTC must be the path of rustc 1.89")
}

pub fn project() -> Project {
    Project::around(&root()).unwrap()
}

/// The tool, to be run in `folder`.
pub fn paste(folder: &Path) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_stone-games-paste"));
    command.current_dir(folder);
    command
}

pub fn text(bytes: &[u8]) -> String {
    String::from_utf8_lossy(bytes).into_owned()
}

/// Runs a command that must succeed, and returns its stdout.
#[track_caller]
pub fn succeed(command: &mut Command) -> String {
    let done = command.output().unwrap_or_else(|error| panic!("{command:?}: {error}"));
    assert!(done.status.success(), "{command:?}: {}", text(&done.stderr));
    text(&done.stdout)
}

pub fn run(program: &Path, input: &Path) -> Output {
    Command::new(program).stdin(File::open(input).unwrap()).output().unwrap()
}

/// The peak resident memory of a run, from GNU time.
pub fn peak_kilobytes(program: &Path, input: &Path) -> u64 {
    let mut time = Command::new("time");
    time.args(["-f", "%M"]).arg(program).stdin(File::open(input).unwrap());
    text(&time.output().unwrap().stderr).trim().parse().unwrap()
}

/// What a run under Wine printed, and its peak resident memory.
pub struct WineRun {
    pub stdout: String,
    pub stderr: String,
    pub kilobytes: u64,
}

/// Runs a Windows program. Wine hangs on a pipe, so its input and output are files.
pub fn under_wine(program: &Path, input: &Path) -> WineRun {
    let [stdout, stderr, peak] =
        ["stdout", "stderr", "peak"].map(|end| program.with_extension(end));
    let mut time = Command::new("time");
    time.args(["-q", "-f", "%M", "-o"])
        .arg(&peak)
        .arg("wine")
        .arg(program)
        .env("WINEDEBUG", "-all");
    time.stdin(File::open(input).unwrap()).stdout(File::create(&stdout).unwrap());
    let status = time.stderr(File::create(&stderr).unwrap()).status().unwrap();
    let [stdout, stderr, peak] =
        [stdout, stderr, peak].map(|file| fs::read_to_string(file).unwrap());
    assert!(status.success() || stderr.contains("error: "), "{program:?}: {status} {stderr}");
    WineRun { stdout, stderr, kilobytes: peak.trim().parse().unwrap() }
}

/// Compiles `source` with `compiler`, which may have flags, into a new file in `folder`.
pub fn build(compiler: &str, source: &str, folder: &Path) -> PathBuf {
    let file = folder.join(if compiler.contains("rustc") { "pasted.rs" } else { "pasted.c" });
    fs::write(&file, source).unwrap();
    let program =
        (0..).map(|index| folder.join(format!("{index}.exe"))).find(|path| !path.exists()).unwrap();
    let words: Vec<&str> = compiler.split(' ').collect();
    succeed(Command::new(words[0]).args(&words[1..]).arg(&file).arg("-o").arg(&program));
    program
}

/// Has cargo build the workspace's `targets`, and returns the folder that they are in.
pub fn cargo_build(targets: &[&str]) -> PathBuf {
    let target = root().join("target");
    succeed(
        Command::new(env!("CARGO"))
            .current_dir(root())
            .env_remove("RUSTC")
            .arg("build")
            .args(targets)
            .arg("--target-dir")
            .arg(&target),
    );
    target.join("debug")
}

/// Does `work` on every item, on all cores.
pub fn for_each<T: Sync>(items: &[T], work: impl Fn(&T) + Sync) {
    let next = std::sync::atomic::AtomicUsize::new(0);
    let take = || items.get(next.fetch_add(1, std::sync::atomic::Ordering::Relaxed));
    std::thread::scope(|scope| {
        for _ in 0..std::thread::available_parallelism().map_or(1, usize::from) {
            scope.spawn(|| std::iter::from_fn(take).for_each(&work));
        }
    });
}

/// The message of a run that must fail and print no file.
#[track_caller]
pub fn failure(command: &mut Command) -> String {
    let done = command.output().unwrap();
    assert_eq!((done.status.code(), text(&done.stdout)), (Some(1), String::new()), "{command:?}");
    text(&done.stderr)
}

/// The message of a run that must print a file.
#[track_caller]
pub fn advice(command: &mut Command) -> String {
    let done = command.output().unwrap();
    assert!(done.status.success(), "{command:?}: {}", text(&done.stderr));
    text(&done.stderr)
}

/// Makes sure that a `message` has these `words`.
#[track_caller]
pub fn says(message: &str, words: &str) {
    assert!(message.contains(words), "{words:?} is not in:\n{message}");
}

/// The file of a run that must pass its one case.
#[track_caller]
pub fn passing(command: &mut Command) -> String {
    let done = command.output().unwrap();
    let said = text(&done.stderr);
    assert!(said.contains("passed 1 of 1") && !said.contains("not be cut"), "{command:?}: {said}");
    text(&done.stdout)
}

/// The names of the programs in `examples`.
pub fn examples() -> Vec<String> {
    let files = fs::read_dir(root().join("tools/paste/examples")).unwrap().flatten();
    files.filter_map(|file| Some(file.file_name().to_str()?.strip_suffix(".rs")?.into())).collect()
}

fn manifest(name: &str, rest: &str) -> String {
    format!("[package]\nname = \"{name}\"\nedition = \"2021\"\n{rest}")
}

/// A copy of the library, to which a user adds bins.
pub struct Checkout(pub TempDir);

impl Checkout {
    pub fn new() -> Checkout {
        fn copy(from: &Path, to: &Path) {
            fs::create_dir_all(to).unwrap();
            for entry in fs::read_dir(from).unwrap().flatten() {
                let target = to.join(entry.file_name());
                if entry.path().is_dir() {
                    copy(&entry.path(), &target);
                } else {
                    fs::copy(entry.path(), target).unwrap();
                }
            }
        }
        let folder = tempfile::tempdir().unwrap();
        copy(&root().join("src"), &folder.path().join("src"));
        fs::write(folder.path().join("Cargo.toml"), manifest("stone-games", "")).unwrap();
        Checkout(folder)
    }

    /// A crate of the user's own, with these further lines after its dependency on the library.
    pub fn own(rest: &str) -> Checkout {
        let own = Checkout(tempfile::tempdir().unwrap());
        let rest = format!("[dependencies]\nstone-games.path = {:?}\n{rest}", root());
        own.write("Cargo.toml", &manifest("mine", &rest));
        own
    }

    pub fn path(&self, file: &str) -> PathBuf {
        self.0.path().join(file)
    }

    pub fn write(&self, path: &str, text: &str) {
        let path = self.path(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }

    /// Writes a shell script that can be run.
    #[cfg(unix)]
    pub fn script(&self, path: &str, body: &str) {
        use std::os::unix::fs::PermissionsExt;
        self.write(path, &format!("#!/bin/sh\n{body}\n"));
        fs::set_permissions(self.path(path), PermissionsExt::from_mode(0o755)).unwrap();
    }

    /// Adds a bin from `examples`, with its case.
    pub fn add(&self, name: &str) {
        let read = |extension| {
            fs::read_to_string(root().join(format!("tools/paste/examples/{name}.{extension}")))
                .unwrap()
        };
        self.write(&format!("src/bin/{name}.rs"), &read("rs"));
        self.write(&format!("testdata/{name}/sample.in"), &read("in"));
        self.write(&format!("testdata/{name}/sample.out"), &read("out"));
    }

    /// Adds a bin with one case.
    pub fn add_own(&self, name: &str, source: &str, input: &str, output: &str) {
        self.write(&format!("src/bin/{name}.rs"), source);
        self.write(&format!("testdata/{name}/a.in"), input);
        self.write(&format!("testdata/{name}/a.out"), output);
    }

    pub fn paste(&self, arguments: &[&str]) -> Command {
        let mut command = paste(self.0.path());
        command.args(arguments);
        command
    }

    /// The tool, with the arguments of a command `line` such as `"a --lang c"`.
    fn command(&self, line: &str) -> Command {
        self.paste(&Vec::from_iter(line.split(' ')))
    }

    /// The file of a paste that must pass its one case.
    #[track_caller]
    pub fn passes(&self, line: &str) -> String {
        passing(&mut self.command(line))
    }

    /// Makes sure that a paste fails, with these `words` in its message.
    #[track_caller]
    pub fn refuses(&self, line: &str, words: &str) {
        says(&failure(&mut self.command(line)), words);
    }

    /// Makes sure that a paste succeeds, with these `words` in its message.
    #[track_caller]
    pub fn advises(&self, line: &str, words: &str) {
        says(&advice(&mut self.command(line)), words);
    }
}
