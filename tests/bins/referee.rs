//! The interactive problem.

use crate::support::{bins, random::Random, referee};
use itertools::iproduct;

#[test]
fn abc278_g_wins_every_game() {
    let mut random = Random(1);
    let small = iproduct!(1..25, 1..5, 0..2).map(|(cards, min, more)| [cards, min, min + more]);
    for rules in
        small.chain([[2000, 1, 1], [1999, 2, 2], [2000, 7, 7], [2000, 1, 2000], [2000, 3, 4]])
    {
        referee::lose_to(&mut bins::command("abc278_g"), rules, &mut random);
    }
}

#[test]
fn abc278_g_stops_when_the_judge_says_so() {
    assert_eq!(
        bins::run("abc278_g", "6 1 2\n-1 -1\n1 1"),
        (0, "First\n3 2\n".into(), String::new())
    );
}
