//! `stones play`, through a pipe.

mod support;

use support::{feed, random::Random, Run};

#[track_caller]
fn play(arguments: &str, moves: &str) -> Run {
    let run = feed(&format!("play {arguments}"), moves).exits(0);
    assert_eq!(run.stderr, "");
    run
}

#[test]
fn the_end_names_the_move_that_lost_the_game() {
    play("nim 3 4 5", "take 2 from heap 1\ntake 4 from heap 2\ntake 1 from heap 1\n")
        .prints("  heap 1: 3 ● ● ●\n")
        .prints("You cannot move. I win.\n")
        .prints("You lost a won game at your move 2, \"take 4 from heap 2\".");
    assert!(play("bash:3 4", "take 1\n")
        .stdout
        .ends_with("The game was lost from the start, whatever you played.\n"));
}

#[test]
fn good_play_wins() {
    for (position, moves, end) in [
        (
            "bash:3 6",
            "\u{feff}Take 2 stones\r\ntake 3 from heap 1, leaving (0)",
            "I cannot move. You win.\n",
        ),
        ("nim 3 --misere", "take 2\n", "You cannot move. You win.\n"),
        ("wythoff 1 2 --second", "take 2 from heap 2\n", "You win.\n"),
    ] {
        assert!(play(position, moves).stdout.ends_with(end), "{position}");
    }
}

#[test]
fn an_illegal_move_gets_the_reason_and_another_try() {
    for (position, words, reason) in [
        ("nim 3 4", "take 4 from heap 1", "heap 1 has only 3"),
        ("nim 3 4", "take 1 from heap 3", "there is no heap 3"),
        ("nim 3 4", "take 0 from heap 1", "a move needs at least 1 stone"),
        ("nim 3 4", "take 1", "say it as in the example"),
        ("nim 3 4", "take -1 from heap 0", "say it as in the example"),
        ("bash:3 9", "take 4", "a move takes 1 to 3 stones"),
        ("grundy 4", "split heap 1 into 2 and 2", "a move splits a heap into two unequal"),
        ("lasker 4", "split heap 1 into 2 and 3", "that does not add up to the heap's 4"),
        ("fibonacci 9", "take 9", "a move takes at most 8 now"),
        ("sliding 2 5", "slide the piece on square 5 to 1", "a move slides one piece"),
        ("sliding 2 5", "slide 4 to 3", "no piece is on square 4"),
        ("staircase 18446744073709551615 1", "move 1 from step 2", "a heap would outgrow"),
    ] {
        let text = play(position, words).prints(&format!("That is no move: {reason}")).stdout;
        assert_eq!(text.matches("Your move (").count(), 2);
    }
}

#[test]
fn hint_and_undo() {
    let text = play("nim 3 4 5", "undo\ntake 1 from heap 1\nhint\nundo\nhint\nquit\nhint\n").stdout;
    let mut rest = text.as_str();
    for words in [
        "no move yet",
        "I take 1",
        "no move wins",
        "taken back",
        "XOR = 010",
        "To win, take 2 from heap 1",
    ] {
        (_, rest) = rest.split_once(words).expect(words);
    }
    assert!(rest.contains("XOR = 000") && rest.ends_with("quit\n"), "{text}");
}

#[test]
fn the_engine_wins_a_won_position_against_random_play() {
    let mut random = Random(1);
    for position in [
        "nim 3 4 5",
        "take:2,5 9 5 --misere",
        "octal:0.77 7 4 1",
        "fibonacci 20",
        "euclid 34 12",
        "wythoff 9 6",
    ] {
        for _ in 0..5 {
            let moves: String = (0..3000)
                .map(|_| {
                    format!("take {} from heap {}\n", random.between(1, 12), random.between(1, 8))
                })
                .collect();
            play(&format!("{position} --second"), &moves)
                .prints("I win.\nThe game was lost from the start");
        }
    }
}

#[test]
fn a_move_is_played_as_meant_or_asked_for_again() {
    for (position, words, meant) in [
        ("nim 3 4 5", "from heap 1 take 3", Some("take 3 from heap 1")),
        ("nim 3 4 5", "heap 2, take 1", Some("take 1 from heap 2")),
        ("nim 3 4 5", "take from 3 2 stones", Some("take 2 from heap 3")),
        ("nim 3 4 5", "take 2 from 1", Some("take 2 from heap 1")),
        ("nim 3 4 5", "take 2 1", Some("take 2 from heap 1")),
        ("nim 2000", "take 1,001", None),
        ("nim 2000", "take 1 001", None),
        ("nim 2000", "take 1.1", None),
        ("nim 9", "take to 2", None),
        ("nim 9", "take heap 1", None),
        ("nim 9 9", "take heap 1 to 2", None),
        ("nim 9 9", "take from heap 1 and heap 2", None),
        (
            "moore:2 5 5 5",
            "from heap 1 take 2 and from heap 3 take 1",
            Some("take 2 from heap 1 and 1 from heap 3"),
        ),
        (
            "sliding 2 9",
            "slide to 7 the piece on square 9",
            Some("slide the piece on square 9 to 7"),
        ),
        ("staircase 4 5", "from step 2 move 1 to step 1", Some("move 1 from step 2 to step 1")),
        ("staircase 4 5", "move 1 to step 1", None),
        ("lasker 9 3", "split into 2 and 1 heap 2", None),
        (
            "paired 5 2 7",
            "take 3 from pile 3 and give pile 1 2 stones",
            Some("take 3 from pile 3 and give 2 to pile 1"),
        ),
    ] {
        let expected =
            meant.map_or("That is no move".into(), |meant| format!("\"{meant}\" is taken back"));
        play(position, &format!("{words}\nundo\n")).prints(&expected);
    }
}
