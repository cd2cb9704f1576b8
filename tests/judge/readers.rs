//! Readers, writers and dialogues, in programs that no bin of ours covers. Each test runs its
//! program in a second copy of this process.

use proconio::marker::{Bytes, Chars, Isize1, Usize1};
use proconio::{input, source::Source};
use std::io::{stdin, BufRead, BufReader, Empty, Write};
use std::process::{Child, ChildStdout, Command, Stdio};
use stone_games::judge::{self, Count, Input, Number};

const START: &str = "the program starts\n";

/// Starts `program` as a process, and returns it with its stdout.
///
/// The process is this test binary again, told to run only the test that called. There the test comes
/// here too, finds `RUN_PROGRAM` set, and runs `program`.
fn start(mode: &str, program: fn()) -> (Child, BufReader<ChildStdout>) {
    if std::env::var_os("RUN_PROGRAM").is_some() {
        std::io::stdout().write_all(START.as_bytes()).unwrap();
        program();
        std::process::exit(0);
    }
    // The test harness names each thread after its test.
    let thread = std::thread::current();
    let test = thread.name().unwrap();
    let mut command = Command::new(std::env::current_exe().unwrap());
    command.args(["--exact", test, "--nocapture"]).env("RUN_PROGRAM", mode);
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    let mut stdout = BufReader::new(child.stdout.take().unwrap());
    let mut text = String::new();
    while !text.ends_with(START) {
        assert!(stdout.read_line(&mut text).unwrap() > 0, "no test is named {test}");
    }
    (child, stdout)
}

/// The exit status, stdout and stderr. The output must fit in a pipe.
fn run(program: fn(), input: &str) -> (i32, String, String) {
    run_as("usual", program, input)
}

/// The same, where the program finds `mode` in the variable `RUN_PROGRAM`.
fn run_as(mode: &str, program: fn(), input: &str) -> (i32, String, String) {
    let (mut child, stdout) = start(mode, program);
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    let stdout = std::io::read_to_string(stdout).unwrap();
    let done = child.wait_with_output().unwrap();
    (done.status.code().unwrap(), stdout, String::from_utf8(done.stderr).unwrap())
}

#[test]
fn a_reader_that_fails_keeps_the_finished_answers() {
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
    // The input is one good case, and then a case that goes wrong at the token of index `at`. The blank
    // lines between them fill more than one read.
    let run = |at: usize, token: &str| {
        let blanks = "\r\n".repeat(20_000);
        let input = format!("{}{blanks}{}\n{token}\n", good.join(" "), good[..at].join(" "));
        run(program, &input)
    };
    let expected = |what: &str, token: &str| format!("20002: expected {what}, found \"{token}\"");
    for (at, token, error) in [
        (7, "0", expected("a number from 1 to 3", "0")),
        (7, "4", expected("a number from 1 to 3", "4")),
        (8, "1.5", expected("a number", "1.5")),
        (8, &"石".repeat(20), expected("a number", &("石".repeat(14) + "..."))),
        (8, "", "20001: the input ends in the middle of a case".into()),
        (9, "10000001", expected("a number from 0 to 10000000", "10000001")),
    ] {
        assert_eq!(run(at, token), (1, answer.into(), format!("error: line {error}\n")));
    }
    // proconio's own readers panic. The test harness then prints its own report.
    let least = "-9223372036854775808";
    for (at, token) in [(1, "x"), (2, "-1"), (3, "ab"), (4, "0"), (5, least), (6, "256"), (12, "")]
    {
        let (status, stdout, stderr) = run(at, token);
        let rest = stdout.strip_prefix(answer).expect(&stdout);
        assert!(status == 101 && !rest.contains("Case") && stderr.contains("panicked"), "{stderr}");
    }
}

#[test]
fn another_panic_stays_a_panic() {
    let program = || judge::each_case(|source, out| out.line([7, 8][source.read::<usize>()]));
    let (status, stdout, stderr) = run(program, "1 2");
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
    let (_, stdout, _) = run(program, "2 07 9");
    assert_eq!(stdout, "[7, 9] [\"2\", \"07\", \"9\"]\n");
}

#[test]
fn a_dialogue_answers_each_line_and_ends_with_the_input_open() {
    let (mut child, stdout) = start("usual", || {
        judge::interactive(|source, out| {
            out.line("ready")?;
            out.number(source.number() + 1)?;
            writeln!(out, "{}", source.read::<i64>() + 1)
        })
    });
    let mut stdin = child.stdin.take().unwrap();
    let mut lines = stdout.lines().map(Result::unwrap);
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
    let done = run(program, "a b c");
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
    let (_, stdout, _) = run(program, &input);
    assert_eq!(stdout, "a 1 2\na 3 4\n");
}

#[test]
fn the_tokens_end_in_none() {
    let program = || {
        judge::one_case(|source, out| {
            out.line(std::iter::from_fn(|| source.next_token().map(drop)).count())
        })
    };
    assert_eq!(run(program, "a b c\n"), (0, "3\n".into(), String::new()));
}

#[test]
fn a_second_loop_goes_on_where_the_first_stopped() {
    let program = || {
        judge::interactive(|source, out| out.line(source.word()));
        judge::each_case(|source, out| out.number(source.number() + 1));
    };
    let done = run(program, "a\n1 2\nx");
    let error = "error: line 3: expected a number, found \"x\"\n";
    assert_eq!(done, (1, "a\n2\n3\n".into(), error.into()));
}

#[test]
fn any_reader_gets_all_that_a_loop_has_left() {
    let program = || {
        judge::counted_cases(|source, out| out.number(source.number()));
        let sum = |text: String| text.split_whitespace().flat_map(str::parse::<u64>).sum::<u64>();
        match &*std::env::var("RUN_PROGRAM").unwrap() {
            "input" => {
                input! { heaps: [u64] }
                println!("{}", heaps.len() as u64 + heaps.iter().sum::<u64>());
            }
            "lines" => println!("{}", stdin().lines().map(Result::unwrap).map(sum).sum::<u64>()),
            _ => judge::one_case(|source, out| {
                let count = source.count();
                out.number(count as u64 + source.numbers(count).iter().sum::<u64>())
            }),
        }
    };
    // The loop ends at the start, and at each place around the end of std's first block.
    let shifts = [0].into_iter().chain(8184..8194);
    for (reader, ones, shift) in
        itertools::iproduct!(["input", "lines", "loop"], [2, 20_000], shifts)
    {
        let input = format!("{}1 7\u{3000}\r\n{ones}{}", " ".repeat(shift), "\n1".repeat(ones));
        let done = run_as(reader, program, &input);
        assert_eq!(done, (0, format!("7\n{}\n", 2 * ones), String::new()), "{reader} {shift}");
    }
}

#[test]
fn a_character_at_the_end_of_a_block_is_left_whole() {
    let program = || {
        judge::one_case(|source, out| out.line(source.word()));
        print!("{}", std::io::read_to_string(stdin()).unwrap());
    };
    for blanks in 8186..8194 {
        let input = format!("1{}石子\n", " ".repeat(blanks));
        let done = run(program, &input);
        assert_eq!(done, (0, "1\n石子\n".into(), String::new()), "{blanks}");
    }
}

#[test]
fn only_what_the_last_loop_leaves_is_ignored() {
    let program = || (0..2).for_each(|_| judge::one_case(|source, out| out.line(source.word())));
    let done = run(program, "a\nb\n\nc\n");
    let warning = "warning: line 4: ignored data after the last case\n";
    assert_eq!(done, (0, "a\nb\n".into(), warning.into()));
}

#[test]
fn read_line_within_a_loop_is_an_error() {
    let program = || {
        judge::one_case(|source, out| {
            source.number();
            out.line(stdin().lines().next().unwrap()?.len())
        })
    };
    for lines in [1, 2, 5000] {
        let done = run(program, &"1 2\n".repeat(lines));
        assert!(done.0 == 1 && done.1.is_empty() && done.2.contains("another reader"), "{done:?}");
    }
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

    for (when, word, length) in
        itertools::iproduct!(["before", "within", "dialogue"], ["1 ", "7 "], [1, 25_000])
    {
        let (status, stdout, stderr) = run_as(when, program, &word.repeat(length));
        assert_eq!((status, &*stdout), (1, ""), "{when} {word} {length}");
        assert!(word == "7 " || stderr.contains("a plain `input!`"), "{stderr}");
    }
}

#[test]
#[should_panic(expected = "expected a number, found \"x\"")]
fn outside_a_loop_over_cases_a_reader_panics() {
    input! { from proconio::source::once::OnceSource::from("x"), _heap: Number }
}
