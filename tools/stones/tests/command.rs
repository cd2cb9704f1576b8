//! The command as a user meets it. The mathematics is tested in the library.

use std::process::Command;

/// The exit status, stdout and stderr.
fn run(arguments: &str) -> (i32, String, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_stones"));
    let done = command.args(arguments.split(' ')).env_remove("CLICOLOR_FORCE").output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (done.status.code().unwrap(), text(done.stdout), text(done.stderr))
}

#[track_caller]
fn prints(arguments: &str, expected: &str) {
    assert_eq!(run(arguments), (0, format!("{expected}\n"), String::new()), "{arguments}");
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
        ("staircase 4", "move 4 from step 1 off the stairs, leaving (0)"),
        ("sliding 7 2", "slide the piece on square 7 to 3"),
        ("paired 2 1 3", "take 3 from pile 3 and give 1 to pile 2, leaving (2, 2, 0)"),
        ("nim 0 --misere", "No move is left, and that wins."),
    ] {
        let (_, text, _) = run(&format!("solve {position}"));
        assert!(text.contains(words), "{text}");
    }
}

#[test]
fn long_lists_of_moves_are_cut() {
    let (_, text, _) = run("solve octal:0.77 1000000000000000000");
    assert_eq!(text.matches("leaving").count(), 100);
    assert!(text.contains("Grundy value 1.") && text.contains("more than 100 winning moves"));
    assert!(!run("solve nim 1 1 1 --max-moves 3").1.contains("more than"));
    let (_, json, note) = run("solve nim 1 1 1 --max-moves 2 --json");
    assert!(json.ends_with("[[0, 1, 1], [1, 0, 1]]}\n") && note.contains("more than 2"));
}

#[test]
fn tables_and_periods_as_json() {
    prints("table nim --to 0 --json", "[0]");
    prints("table bash:2 --to 4 --json", "[0, 1, 2, 0, 1]");
    prints("table octal:0.137 --to 7 --json", "[0, 1, 1, 2, 0, 3, 1, 1]");
    prints("table wythoff --to 2 --json", "[[0, 1, 2], [1, 2, 0], [2, 0, 1]]");
    prints("period octal:0.77 --json", r#"{"preperiod": 71, "period": 12}"#);
    prints("period bash:3 --json", r#"{"preperiod": 0, "period": 4}"#);
}

#[test]
fn a_long_period_folds_over_several_rows() {
    let (_, text, _) = run("table bash:49 --to 100");
    let labels: Vec<&str> =
        text.lines().skip(2).map(|line| line.split('|').next().unwrap().trim()).collect();
    assert_eq!(labels[..9], ["0", "20", "40", "", "50", "70", "90", "", "100"]);
}

#[test]
fn errors_say_what_would_work() {
    for (arguments, words) in [
        ("solve chess 1", "octal:0.77  the octal game"),
        ("solve bash 1", "as in bash:3"),
        ("solve bash:0 1", "at least 1, as in bash:3"),
        ("solve take:2,x 1", "as in take:2,5"),
        ("solve take:0 1", "at least 1"),
        ("solve octal:0.8 1", "digits from 0 to 7"),
        ("solve nim -1", "from 0 to 18446744073709551615"),
        ("solve wythoff 1", "exactly two heaps"),
        ("solve sliding 2 2", "give different squares"),
        ("solve grundy 5 --misere", "--misere works with"),
        ("solve paired 5 --misere", "--misere works with"),
        ("solve take:1 99999999 --misere", "Try smaller heaps"),
        ("solve take:20000000 30000000", "With --limit N"),
        ("table paired --to 5", "stones solve paired"),
        ("table nim --to 18446744073709551615", "ends at heap 10000000"),
        ("table wythoff --to 18446744073709551615", "ends at heaps of 1000"),
        ("period nim", "try bash:"),
        ("period wythoff", "try bash:"),
        ("period grundy --limit 100000001", "ends at 100000000 heaps"),
    ] {
        let (status, stdout, stderr) = run(arguments);
        assert!(
            status != 0 && stdout.is_empty() && stderr.contains(words),
            "{arguments}: {stderr}"
        );
    }
    let (status, _, stderr) = run("period octal:0.77 --limit 167");
    assert!(status == 1 && stderr.contains("in the first 167 heaps"), "{stderr}");
}

/// Every `$ cargo stones …` in the docs prints what they show.
#[test]
fn the_docs_show_real_output() {
    let mut checked = 0;
    for page in ["README.md", "docs/stones.md", "docs/new-game.md"] {
        let text = std::fs::read_to_string(format!("{}/../../{page}", env!("CARGO_MANIFEST_DIR")))
            .unwrap();
        for example in text.split("\n$ cargo stones ").skip(1) {
            let (arguments, rest) = example.split_once('\n').unwrap();
            prints(arguments, rest.split("\n```").next().unwrap());
            checked += 1;
        }
    }
    assert!(checked >= 4);
}
