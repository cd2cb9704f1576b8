//! What the test files share. Each uses only a part.
#![allow(dead_code)]

#[path = "../../../../tests/support/random.rs"]
pub mod random;

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Command, Output};
use stone_games_paste::project::Project;
use tempfile::TempDir;

/// Each C compiler with its flags. All but the last build programs that run here.
pub const C_COMPILERS: [&str; 7] = [
    "gcc -std=gnu89 -O0 -pedantic-errors -Wno-long-long",
    "gcc -std=gnu89 -O2",
    "gcc -std=gnu89 -O2 -m32",
    "g++ -std=c++98 -O2 -pedantic-errors -Wno-long-long -x c++",
    "tcc",
    "gcc -std=gnu89 -O1 -fsanitize=undefined -fno-sanitize-recover=all",
    "i686-w64-mingw32-gcc -std=gnu89 -O2",
];

pub fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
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

/// Builds `source` with every C compiler, and returns the programs that run here.
pub fn build_c(source: &str, folder: &Path) -> Vec<PathBuf> {
    let file = folder.join("pasted.c");
    fs::write(&file, source).unwrap();
    let build = |(index, compiler): (usize, &&str)| {
        let words: Vec<&str> = compiler.split(' ').collect();
        let program = folder.join(format!("{index}-{}", words[0]));
        succeed(Command::new(words[0]).args(&words[1..]).arg(&file).arg("-o").arg(&program));
        program
    };
    let mut programs: Vec<PathBuf> = C_COMPILERS.iter().enumerate().map(build).collect();
    programs.pop();
    programs
}

/// A copy of the library, to which a user adds bins.
pub struct Checkout(pub TempDir);

impl Checkout {
    pub fn new() -> Checkout {
        fn copy(from: &Path, to: &Path) {
            fs::create_dir_all(to).unwrap();
            for entry in fs::read_dir(from).unwrap().flatten() {
                match entry.path().is_dir() {
                    true => copy(&entry.path(), &to.join(entry.file_name())),
                    false => drop(fs::copy(entry.path(), to.join(entry.file_name())).unwrap()),
                }
            }
        }
        let folder = tempfile::tempdir().unwrap();
        copy(&root().join("src"), &folder.path().join("src"));
        Checkout(folder)
    }

    pub fn write(&self, path: &str, text: &str) {
        let path = self.0.path().join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }

    /// Adds a bin from `tests/bins`, with its case.
    pub fn add(&self, name: &str) {
        let read = |extension| {
            fs::read_to_string(root().join(format!("tools/paste/tests/bins/{name}.{extension}")))
                .unwrap()
        };
        self.write(&format!("src/bin/{name}.rs"), &read("rs"));
        self.write(&format!("testdata/{name}/sample.in"), &read("in"));
        self.write(&format!("testdata/{name}/sample.out"), &read("out"));
    }

    pub fn paste(&self, arguments: &[&str]) -> Command {
        let mut command = paste(self.0.path());
        command.args(arguments);
        command
    }
}
