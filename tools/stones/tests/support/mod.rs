//! Runs the command.
#![allow(dead_code)]

#[path = "../../../../tests/support/random.rs"]
pub mod random;

use std::io::Write;
use std::process::{Command, Stdio};

/// The exit status, stdout and stderr.
pub fn run(arguments: &str) -> (i32, String, String) {
    feed(arguments, b"")
}

/// The same, with `input` on stdin.
pub fn feed(arguments: &str, input: &[u8]) -> (i32, String, String) {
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
        scope.spawn(move || stdin.write_all(input).is_ok());
        child.wait_with_output().unwrap()
    });
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (done.status.code().unwrap(), text(done.stdout), text(done.stderr))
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

/// The functions of an answer of `guess`, as a module in which the first is public.
pub fn module(number: usize, answer: &str) -> String {
    let code = answer.split("\nIf the guess").next().unwrap();
    format!("mod m{number} {{ pub {} }}\n", &code[code.find("\nfn ").expect(answer)..])
}
