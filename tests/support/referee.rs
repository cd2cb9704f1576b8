//! Plays whole games of ABC278 G against a program, through pipes that stay open to the end.

use super::random::Random;
use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};
use std::sync::mpsc;
use std::time::Duration;

/// Plays at random, and checks that the program moves legally, wins and exits.
pub fn lose_to(program: &mut Command, [cards, min, max]: [usize; 3], random: &mut Random) {
    let mut child = program.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    let stdout = child.stdout.take().unwrap();
    let (sender, lines) = mpsc::channel();
    std::thread::spawn(move || {
        BufReader::new(stdout).lines().try_for_each(|line| sender.send(line.unwrap()))
    });
    // The timeout only turns a hang into a failure.
    let hear = || lines.recv_timeout(Duration::from_secs(60));

    let mut left = vec![true; cards];
    writeln!(stdin, "{cards} {min} {max}").unwrap();
    let side = hear().unwrap();
    assert!(side == "First" || side == "Second", "{side}");
    for program_moves in [side == "First", side == "Second"].into_iter().cycle() {
        // How many cards in a row are left from `start` on, up to the largest take.
        let run = |start: usize| left[start..].iter().take(max).take_while(|&&there| there).count();
        let (start, length) = if program_moves {
            let line = hear().unwrap();
            let (card, length) = line.split_once(' ').unwrap();
            (card.parse::<usize>().unwrap() - 1, length.parse().unwrap())
        } else {
            let starts: Vec<usize> = (0..cards).filter(|&start| run(start) >= min).collect();
            if starts.is_empty() {
                break;
            }
            let start = *random.pick(&starts);
            let length = min + random.below(run(start) - min + 1);
            writeln!(stdin, "{} {length}", start + 1).unwrap();
            (start, length)
        };
        assert!((min..=run(start)).contains(&length), "{cards} {min} {max}: {start} {length}");
        left[start..start + length].fill(false);
    }
    writeln!(stdin, "0 0").unwrap();
    assert_eq!(hear(), Err(mpsc::RecvTimeoutError::Disconnected));
    assert!(child.wait().unwrap().success());
}
