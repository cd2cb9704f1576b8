//! When answers appear, and what happens when they cannot be written.

use crate::support::bins::command;
use std::io::{BufRead, BufReader, Write};
use std::sync::mpsc;
use std::time::Duration;

#[test]
fn each_answer_comes_before_the_next_case_is_typed() {
    let mut child = command("poj2234").spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    let stdout = child.stdout.take().unwrap();
    let (sender, answers) = mpsc::channel();
    std::thread::spawn(move || {
        BufReader::new(stdout).lines().try_for_each(|line| sender.send(line.unwrap()))
    });
    // The second line also starts a third case.
    for (typed, answer) in [("2 4 4\n", "No"), ("1 1 2 7\r", "Yes"), ("7\n", "No")] {
        stdin.write_all(typed.as_bytes()).unwrap();
        // The timeout only turns a hang into a failure.
        assert_eq!(answers.recv_timeout(Duration::from_secs(60)).as_deref(), Ok(answer));
    }
    drop(stdin);
    assert!(child.wait().unwrap().success());
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let mut child = command("hdu2149").spawn().unwrap();
    drop(child.stdout.take());
    child.stdin.take().unwrap().write_all(b"1 1000000\nx").unwrap();
    let done = child.wait_with_output().unwrap();
    assert_eq!((done.status.code(), done.stderr), (Some(0), vec![]));
}

#[test]
#[cfg(target_os = "linux")]
fn failed_writes_and_reads_are_errors() {
    use std::fs::File;
    let sample =
        File::open(crate::support::bins::root().join("testdata/poj2234/sample.in")).unwrap();
    let full = File::options().write(true).open("/dev/full").unwrap();
    let written = command("poj2234").stdin(sample).stdout(full).output();
    let read = command("poj2234").stdin(File::open("/").unwrap()).output();
    for (done, start) in
        [(written, "error: cannot write the output: "), (read, "error: cannot read the input: ")]
    {
        let done = done.unwrap();
        let stderr = String::from_utf8(done.stderr).unwrap();
        assert!(stderr.starts_with(start) && stderr.lines().count() == 1, "{stderr}");
        assert_eq!(done.status.code(), Some(1));
    }
}
