//! The command as a user meets it. The mathematics is tested in the library.

mod support;

use support::{feed, run, Run};

#[track_caller]
fn prints(arguments: &str, expected: &str) {
    assert_eq!(
        run(arguments),
        Run { status: 0, stdout: format!("{expected}\n"), stderr: "".into() }
    );
}

#[test]
fn solutions_as_json() {
    for (position, outcome, grundy, moves) in [
        ("nim 3 4 5", "win", "2", "[[1, 4, 5]]"),
        ("nim 0 7", "win", "7", "[[0, 0]]"),
        ("nim 1 2 3", "lose", "0", "[]"),
        ("nim 1 1 5 --misere", "win", "null", "[[1, 1, 1]]"),
        ("nim 0 --misere", "win", "null", "[]"),
        ("bash:3 5 6", "win", "3", "[[2, 6], [5, 5]]"),
        ("bash:3 5 --misere", "lose", "null", "[]"),
        ("take:5,2 5 12", "lose", "0", "[]"),
        ("take:2,5 7 --misere", "win", "null", "[[2]]"),
        ("octal:0.77 3 0", "win", "3", "[[1, 1, 0]]"),
        ("octal:0.77 2", "win", "2", "[[0]]"),
        ("grundy 2 3 1", "win", "1", "[[2, 1, 2, 1]]"),
        ("wythoff 10 15", "win", "null", "[[8, 13], [9, 15], [10, 6]]"),
        ("wythoff 2 2 --misere", "lose", "null", "[]"),
        ("staircase 1 9 3", "win", "2", "[[3, 7, 3], [1, 11, 1]]"),
        (
            "staircase 0 18446744073709551615 1",
            "win",
            "1",
            "[[1, 18446744073709551614, 1], [0, 18446744073709551616, 0]]",
        ),
        ("sliding 7 2", "win", "4", "[[3, 2]]"),
        ("paired 2 1 3", "win", "null", "[[2, 2, 0]]"),
        ("take:3..14 24", "win", "2", "[[17], [18], [19]]"),
        ("take:squares 34", "lose", "0", "[]"),
        ("take:primes 11", "win", "1", "[[9], [0]]"),
        ("take:fibonacci 4 10", "lose", "0", "[]"),
        ("take:powers:2 10", "win", "1", "[[9], [6]]"),
        ("lasker 3 4", "win", "7", "[[1, 2, 4], [3, 3]]"),
        ("moore:2 3 4 5", "win", "null", "[[3, 3, 3]]"),
        ("euclid 34 12", "win", "null", "[[10, 12]]"),
        ("fibonacci 17", "win", "null", "[[16, 2], [13, 8]]"),
        ("k-times:3 11", "lose", "null", "[]"),
        ("lasker 18446744073709551615", "win", "18446744073709551616", "[[0]]"),
    ] {
        let expected =
            format!(r#"{{"outcome": "{outcome}", "grundy": {grundy}, "moves": {moves}}}"#);
        prints(&format!("solve {position} --json"), &expected);
    }
}

#[test]
fn solutions_in_words() {
    for (position, words) in [
        (
            "wythoff 8 13",
            "The player to move loses.\n\nThe one losing pair with difference 5 is (8, 13).\n",
        ),
        ("octal:0.77 3", "take 1 from heap 1 and split it into 1 and 1, leaving (1, 1)"),
        ("grundy 3", "split heap 1 into 1 and 2"),
        ("bash:3 5 6", "Heap 2 has size 6 and Grundy value 2.\nThe XOR of the values is 3."),
        ("nim 3 4 5", "\n\n    3 = 011\n    4 = 100\n    5 = 101\n  ---------\n  XOR = 010\n\n"),
        ("staircase 4", "move 4 from step 1 off the stairs, leaving (0)"),
        ("sliding 7 2", "slide the piece on square 7 to 3"),
        ("paired 2 1 3", "take 3 from pile 3 and give 1 to pile 2, leaving (2, 2, 0)"),
        ("nim 0 --misere", "No move is left, and that wins."),
    ] {
        run(&format!("solve {position}")).prints(words);
    }
}

#[test]
fn long_lists_of_moves_are_cut() {
    let many = run("solve octal:0.77 1000000000000000000");
    assert_eq!(many.stdout.matches("leaving").count(), 100);
    many.prints("Grundy value 1.").prints("more than 100 winning moves");
    run("solve nim 1 1 1 --max-moves 3").lacks("more than");
    let json = run("solve nim 1 1 1 --max-moves 2 --json").says("more than 2").stdout;
    assert!(json.ends_with("[[0, 1, 1], [1, 0, 1]]}\n"));
    assert!(run("solve nim 1 1 1 --max-moves 0").stdout.ends_with("XOR = 1\n"));
    prints("solve nim 1 --max-moves 0 --json", r#"{"outcome": "win", "grundy": 1, "moves": []}"#);
}

/// Runs `stones` in a shell, after the commands in `before`.
#[cfg(target_os = "linux")]
fn in_shell(before: &str, arguments: &str) -> std::process::Output {
    let script = format!("{before} {} {arguments}", env!("CARGO_BIN_EXE_stones"));
    std::process::Command::new("sh").args(["-c", &script]).output().unwrap()
}

#[test]
#[cfg(target_os = "linux")]
fn moves_are_made_as_they_are_printed() {
    let squares: Vec<String> = (1..=10_001).map(|piece| (4 * piece).to_string()).collect();
    for arguments in [
        format!("solve nim --misere{}", " 3".repeat(10_001)),
        format!("solve staircase{}", " 3".repeat(10_001)),
        format!("solve sliding {}", squares.join(" ")),
        "solve octal:0.77 1000000000000000000 --max-moves 700000 --json".into(),
    ] {
        let done = in_shell("ulimit -d 24000;", &(arguments + " >/dev/null"));
        assert!(done.status.success(), "{}", String::from_utf8_lossy(&done.stderr));
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_stderr_changes_no_status() {
    for (arguments, status) in
        [("solve chess 1", 1), ("solve nim 1 1 1 --max-moves 1 --json", 0), ("solve", 2)]
    {
        assert_eq!(in_shell("", &format!("{arguments} 2>/dev/full")).status.code(), Some(status));
    }
}

#[test]
fn tables_and_periods_as_json() {
    prints("table nim --to 0 --json", "[0]");
    prints("table bash:2 --to 4 --json", "[0, 1, 2, 0, 1]");
    prints("table octal:0.137 --to 7 --json", "[0, 1, 1, 2, 0, 3, 1, 1]");
    prints("table wythoff --to 2 --json", "[[0, 1, 2], [1, 2, 0], [2, 0, 1]]");
    prints("table take:2,5 --to 7 --misere --json", "[1, 1, 0, 0, 1, 1, 0, 1]");
    prints("table wythoff --to 2 --misere --json", "[[1, 0, 1], [0, 1, 1], [1, 1, 0]]");
    prints("period take:3..14 --json", r#"{"preperiod": 0, "period": 17}"#);
    prints("period octal:0.77 --json", r#"{"preperiod": 71, "period": 12}"#);
    prints("period bash:3 --json", r#"{"preperiod": 0, "period": 4}"#);
}

/// The values of taking squares repeat up to heap 24, as those of taking 1 or 4 do for ever.
#[test]
fn endless_takes_claim_no_period() {
    assert!(run("table take:squares --to 8").stdout.ends_with("No period was proved.\n"));
    assert!(run("table take:1,4 --to 8").stdout.ends_with("have period 5.\n"));
}

#[test]
fn a_long_period_folds_over_several_rows() {
    let text = run("table bash:49 --to 100").stdout;
    let labels: Vec<&str> =
        text.lines().skip(2).map(|line| line.split('|').next().unwrap().trim()).collect();
    assert_eq!(labels[..9], ["0", "20", "40", "", "50", "70", "90", "", "100"]);
}

#[test]
fn errors_say_what_would_work() {
    for (arguments, words) in [
        ("solve chess 1", "the octal game with that code"),
        ("solve bash 1", "as in bash:3"),
        ("solve bash:0 1", "at least 1, as in bash:3"),
        ("solve take:2,x 1", "as in take:2,5"),
        ("solve take:0 1", "at least 1"),
        ("solve octal:0.8 1", "digits from 0 to 7"),
        ("solve wythoff 1", "exactly two heaps"),
        ("solve sliding 2 2", "give different squares"),
        ("solve grundy 5 --misere", "--misere works with"),
        ("solve octal:0.77 7 --misere", "take:powers:2, wythoff, and with an octal code whose"),
        ("solve paired 5 --misere", "--misere works with"),
        ("solve take:1 99999999 --misere", "Try smaller heaps"),
        ("solve take:20000000 30000000", "With --limit N"),
        ("table paired --to 5", "stones solve paired"),
        ("table nim --to 18446744073709551615", "ends at heap 10000000"),
        ("table wythoff --to 18446744073709551615", "ends at heaps of 1000"),
        ("solve take:5..3 1", "as in take:3..14"),
        ("solve take:powers:1 1", "as in take:powers:2"),
        ("solve take:squares 10000001", "heaps end at 10000000"),
        ("solve moore:0 1", "as in moore:2"),
        ("solve fibonacci 1 2 3", "give one heap"),
        ("table lasker --to 5 --misere", "--misere works with"),
        ("period take:squares", "try bash:"),
        ("period take:1,1000000000 --limit 100000000", "no period can be proved"),
        ("play nim 1 --json", "has no JSON"),
        ("period nim", "try bash:"),
        ("period wythoff", "try bash:"),
        ("period grundy --limit 100000001", "ends at 100000000 heaps"),
        ("period octal:0.77 --limit 167", "in the first 167 heaps"),
    ] {
        run(arguments).refuses(words);
    }
    assert_eq!(run("solve nim -1").exits(2).says("from 0 to 18446744073709551615").stdout, "");
}

/// Every `$ cargo stones …` in the docs prints what they show.
#[test]
fn the_docs_show_real_output() {
    let mut checked = 0;
    for text in [include_str!("../../../README.md"), include_str!("../../../docs/stones.md")] {
        for example in text.split("\n$ cargo stones ").skip(1) {
            let (arguments, rest) = example.split_once('\n').unwrap();
            let mut commands = arguments.split(" | cargo stones ");
            let mut last = run(commands.next().unwrap());
            for command in commands {
                last = feed(command, &last.stdout);
            }
            let Run { stdout, stderr, .. } = last.exits(0);
            let shown = rest.split("\n```").next().unwrap();
            assert_eq!(stderr + &stdout, format!("{shown}\n"), "{arguments}");
            checked += 1;
        }
    }
    assert!(checked >= 4);
}
