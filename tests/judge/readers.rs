//! Readers, writers and dialogues, in programs that no bin of ours covers. Each test runs its
//! program in a second copy of this process.

use proconio::marker::{Bytes, Chars, Isize1, Usize1};
use proconio::{input, source::Source};
use std::io::{BufRead, BufReader, Empty, Write};
use std::process::{Child, ChildStdout, Command, Stdio};
use stone_games::judge::{self, Count, Input, Number};

const START: &str = "the program starts\n";

/// Starts `program` as a process, and returns it with its stdout.
fn start(mode: &str, test: &str, program: fn()) -> (Child, BufReader<ChildStdout>) {
    if std::env::var_os("RUN_PROGRAM").is_some() {
        std::io::stdout().write_all(START.as_bytes()).unwrap();
        program();
        std::process::exit(0);
    }
    let mut command = Command::new(std::env::current_exe().unwrap());
    command.args(["--exact", &format!("readers::{test}"), "--nocapture"]).env("RUN_PROGRAM", mode);
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    let (mut stdout, mut text) = (BufReader::new(child.stdout.take().unwrap()), String::new());
    while !text.ends_with(START) {
        assert!(stdout.read_line(&mut text).unwrap() > 0, "no test is named {test}");
    }
    (child, stdout)
}

/// The exit status, stdout and stderr. The output must fit in a pipe.
fn run(test: &str, program: fn(), input: &str) -> (i32, String, String) {
    run_as("usual", test, program, input)
}

/// The same, where the program finds `mode` in the variable `RUN_PROGRAM`.
fn run_as(mode: &str, test: &str, program: fn(), input: &str) -> (i32, String, String) {
    let (mut child, stdout) = start(mode, test, program);
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    let (stdout, done) =
        (std::io::read_to_string(stdout).unwrap(), child.wait_with_output().unwrap());
    (done.status.code().unwrap(), stdout, String::from_utf8(done.stderr).unwrap())
}

#[test]
fn every_reader_fails_in_one_line() {
    let program = || {
        judge::each_case(|source, out| {
            write!(out, "Case {}: ", source.word())?;
            input! { from &mut *source, a: i64, b: usize, c: char, d: (Usize1, Isize1), e: [[u8; 1]; 1] }
            let vertex = source.vertex(3);
            input! { from source, f: Number, g: Count, h: String, i: Chars, j: Bytes }
            writeln!(out, "{:?}", (a, b, c, d, e, vertex, f, g, h, i, j))
        })
    };
    let good = ["A", "-5", "+5", "石", "1", "0", "255", "3", "+7", "8", "é", "ab", "a"];
    let answer = "Case A: (-5, 5, '石', (0, -1), [[255]], 2, 7, 8, \"é\", ['a', 'b'], [97])\n";
    for (at, token, expected) in [
        (1, "x`", "a value of type i64"),
        (2, "-1", "a value of type usize"),
        (3, "ab", "a value of type char"),
        (4, "0", "a number that counts from 1"),
        (5, "-9223372036854775808", "a number that counts from 1"),
        (6, "256", "a value of type u8"),
        (7, "0", "a number from 1 to 3"),
        (7, "4", "a number from 1 to 3"),
        (8, "1.5", "a number"),
        (9, "10000001", "a number from 0 to 10000000"),
    ] {
        // The blank lines fill more than one read.
        let input = format!(
            "{}{}{}\n{token}\n",
            good.join(" "),
            "\r\n".repeat(20_000),
            good[..at].join(" ")
        );
        let error = format!("error: line 20002: expected {expected}, found \"{token}\"\n");
        assert_eq!(
            run("every_reader_fails_in_one_line", program, &input),
            (1, answer.into(), error)
        );
    }
    let cut = "error: line 1: the input ends in the middle of a case\n";
    assert_eq!(run("every_reader_fails_in_one_line", program, &good[..12].join(" ")).2, cut);
}

#[test]
fn another_panic_stays_a_panic() {
    let program = || judge::each_case(|source, out| out.line([7, 8][source.read::<usize>()]));
    let (status, stdout, stderr) = run("another_panic_stays_a_panic", program, "1 2");
    assert_eq!((status, stdout.lines().next()), (101, Some("8")));
    assert!(stderr.contains("index out of bounds"), "{stderr}");
}

#[test]
fn a_wrapping_source_sees_every_token() {
    struct Echo<'a>(&'a mut Input, Vec<String>);
    impl Source<Empty> for Echo<'_> {
        fn next_token(&mut self) -> Option<&str> {
            self.1.push(self.0.next_token()?.into());
            self.1.last().map(String::as_str)
        }
        fn is_empty(&mut self) -> bool {
            self.0.is_empty()
        }
    }
    let program = || {
        judge::one_case(|source, out| {
            let mut echo = Echo(source, Vec::new());
            input! { from &mut echo, count: Count, piles: [Number; count] }
            out.line(format_args!("{piles:?} {:?}", echo.1))
        })
    };
    let (_, stdout, _) = run("a_wrapping_source_sees_every_token", program, "2 07 9");
    assert_eq!(stdout, "[7, 9] [\"2\", \"07\", \"9\"]\n");
}

#[test]
fn a_dialogue_answers_each_line_and_ends_with_the_input_open() {
    let (mut child, stdout) =
        start("usual", "a_dialogue_answers_each_line_and_ends_with_the_input_open", || {
            judge::interactive(|source, out| {
                out.line("ready")?;
                out.number(source.number() + 1)?;
                writeln!(out, "{}", source.read::<i64>() + 1)
            })
        });
    let (mut stdin, mut lines) = (child.stdin.take().unwrap(), stdout.lines().map(Result::unwrap));
    for (heard, said) in [("ready", "1\n"), ("2", "-9\n"), ("-8", "")] {
        assert_eq!(lines.next().as_deref(), Some(heard));
        stdin.write_all(said.as_bytes()).unwrap();
    }
    assert!(child.wait().unwrap().success());
}

#[test]
#[cfg(all(target_os = "linux", target_env = "gnu"))]
fn all_that_was_written_is_printed_if_a_case_exits() {
    let program = || {
        judge::each_case(|source, out| {
            out.line(source.word())?;
            if out.case() == 2 {
                std::process::exit(0);
            }
            Ok(())
        })
    };
    let done = run("all_that_was_written_is_printed_if_a_case_exits", program, "a b c");
    assert_eq!(done, (0, "a\nb\n".into(), String::new()));
}

#[test]
fn answers_keep_their_order_across_reads() {
    let program = || {
        judge::each_case(|source, out| {
            out.put("a ");
            out.spaced((0..2).map(|_| source.number()))
        })
    };
    let input = format!("1 2 3{}4", " ".repeat(40_000));
    let (_, stdout, _) = run("answers_keep_their_order_across_reads", program, &input);
    assert_eq!(stdout, "a 1 2\na 3 4\n");
}

#[test]
fn the_tokens_end_in_none() {
    let program = || {
        judge::one_case(|source, out| {
            out.line(std::iter::from_fn(|| source.next_token().map(drop)).count())
        })
    };
    assert_eq!(run("the_tokens_end_in_none", program, "a b c\n"), (0, "3\n".into(), String::new()));
}

#[test]
fn a_second_loop_goes_on_where_the_first_stopped() {
    let program = || {
        judge::interactive(|source, out| out.line(source.word()));
        judge::each_case(|source, out| out.number(source.number() + 1));
    };
    let done = run("a_second_loop_goes_on_where_the_first_stopped", program, "a\n1 2\nx");
    let error = "error: line 3: expected a number, found \"x\"\n";
    assert_eq!(done, (1, "a\n2\n3\n".into(), error.into()));
}

#[test]
fn a_plain_input_before_or_within_a_loop_gives_no_answer() {
    let program = || {
        if std::env::var("RUN_PROGRAM").unwrap() == "before" {
            input! { _cases: usize }
        }
        let solve = |_: &mut Input, out: &mut judge::Output| {
            input! { number: u64 }
            out.number(number)?;
            match number {
                7 => std::process::exit(1),
                _ => Ok(()),
            }
        };
        match &*std::env::var("RUN_PROGRAM").unwrap() {
            "dialogue" => judge::interactive(solve),
            _ => judge::one_case(solve),
        }
    };
    let test = "a_plain_input_before_or_within_a_loop_gives_no_answer";
    for (when, word, length) in
        itertools::iproduct!(["before", "within", "dialogue"], ["1 ", "7 "], [1, 25_000])
    {
        let (status, stdout, stderr) = run_as(when, test, program, &word.repeat(length));
        assert_eq!((status, &*stdout), (1, ""), "{when} {word} {length}");
        assert!(word == "7 " || stderr.contains("a plain `input!`"), "{stderr}");
    }
}

#[test]
fn a_case_knows_its_number() {
    let program = || {
        judge::counted_cases(|source, out| {
            input! { from source, heap: Number }
            writeln!(out, "Case #{}: {heap}", out.case())
        })
    };
    assert_eq!(run("a_case_knows_its_number", program, "2 7 9").1, "Case #1: 7\nCase #2: 9\n");
}

#[test]
#[should_panic(expected = "expected a number, found \"x\"")]
fn outside_a_loop_over_cases_a_reader_panics() {
    input! { from proconio::source::once::OnceSource::from("x"), _heap: Number }
}
