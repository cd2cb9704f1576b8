//! Runs the command, checks what it prints, and compiles the functions that it guesses.
#![allow(dead_code)]

#[path = "../../../../tests/support/random.rs"]
pub mod random;

use std::io::Write;
use std::process::{Command, Stdio};

/// What one run of the command did. Its methods are assertions, which can be chained.
#[derive(Debug, PartialEq)]
pub struct Run {
    pub status: i32,
    pub stdout: String,
    pub stderr: String,
}

impl Run {
    #[track_caller]
    pub fn exits(self, status: i32) -> Run {
        assert_eq!(self.status, status, "{self:#?}");
        self
    }

    /// Stdout has these words.
    #[track_caller]
    pub fn prints(self, words: &str) -> Run {
        assert!(self.stdout.contains(words), "no {words:?} in {self:#?}");
        self
    }

    /// Stderr has these words.
    #[track_caller]
    pub fn says(self, words: &str) -> Run {
        assert!(self.stderr.contains(words), "no {words:?} in {self:#?}");
        self
    }

    /// Neither has these words.
    #[track_caller]
    pub fn lacks(self, words: &str) -> Run {
        assert!(!self.stdout.contains(words) && !self.stderr.contains(words), "{self:#?}");
        self
    }

    /// It fails with these words, and prints nothing on stdout.
    #[track_caller]
    pub fn refuses(self, words: &str) -> Run {
        assert_eq!(self.stdout, "");
        self.exits(1).says(words)
    }
}

pub fn run(arguments: &str) -> Run {
    feed(arguments, "")
}

pub fn guess(flags: &str, input: &str) -> Run {
    feed(format!("guess {flags}").trim(), input)
}

/// Runs the command with `input` on stdin.
pub fn feed(arguments: &str, input: &str) -> Run {
    let mut command = Command::new(env!("CARGO_BIN_EXE_stones"));
    command.args(arguments.split(' ')).env_remove("CLICOLOR_FORCE");
    let mut child = command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let mut stdin = child.stdin.take().unwrap();
    let done = std::thread::scope(|scope| {
        // It may finish before it has read everything.
        scope.spawn(move || stdin.write_all(input.as_bytes()).is_ok());
        child.wait_with_output().unwrap()
    });
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Run {
        status: done.status.code().unwrap(),
        stdout: text(done.stdout),
        stderr: text(done.stderr),
    }
}

/// Runs a program that must succeed, and returns what it prints.
pub fn compile_and_run(name: &str, source: &str) -> String {
    let program = std::path::Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    let file = program.with_extension("rs");
    std::fs::write(&file, source).unwrap();
    // The functions must suit the oldest compiler too. Overflow checks are on.
    let mut rustc = Command::new(std::env::var_os("OLD_RUSTC").unwrap_or("rustc".into()));
    assert!(rustc.arg("-Dwarnings").arg(file).arg("-o").arg(&program).status().unwrap().success());
    let done = Command::new(program).output().unwrap();
    assert!(done.status.success(), "{}", String::from_utf8_lossy(&done.stderr));
    String::from_utf8(done.stdout).unwrap()
}

/// Runs `checks` on the functions that `guess` printed. Those of the first answer are in the module `m0`,
/// and so on. In the checks, `refuses!(call)` holds if the call panics.
pub fn check(name: &str, answers: &[Run], checks: &str) {
    let mut source = String::from(
        "#[allow(unused)] macro_rules! refuses { ($call:expr) => { std::panic::catch_unwind(|| $call).is_err() } }\n",
    );
    for (number, Run { stdout, .. }) in answers.iter().enumerate() {
        let code = stdout.split("\nIf the guess").next().unwrap();
        let start = code.find("\nfn ").expect(stdout);
        source += &format!("mod m{number} {{ pub {} }}\n", &code[start..]);
    }
    compile_and_run(name, &format!("{source}fn main() {{ {checks} }}"));
}

pub fn gcd(a: u64, b: u64) -> u64 {
    a.checked_rem(b).map_or(a, |rest| gcd(b, rest))
}

/// The prime factors of n, ascending and with repeats.
pub fn factors(n: u64) -> Vec<u64> {
    match (2..=n).find(|&factor| n.is_multiple_of(factor)) {
        Some(least) => [vec![least], factors(n / least)].concat(),
        None => Vec::new(),
    }
}
