//! Sums under other rules: Every-SG and anti-SG.

use crate::support::{
    all_lists, in_any_heap, random::Random, rules::hackenbush, search::Search, with,
};
use itertools::{iproduct, Itertools};
use stone_games::games::sg::{anti, every};
use stone_games::games::{search::rules, ErrorKind};

/// For each of 8 positions, some earlier ones.
fn random_moves(seed: u64) -> Vec<Vec<u64>> {
    let mut random = Random(seed);
    (0..8).map(|from| (0..from).filter(|_| random.one_in(2)).collect()).collect()
}

#[test]
fn moving_in_every_game() {
    for moves in (0..40).map(random_moves) {
        let options = |&from: &u64| moves[from as usize].clone();
        let mut search = Search::normal(|parts: &Vec<u64>| {
            // A game that is over stays as it is.
            let each = parts.iter().map(|part| match options(part) {
                none if none.is_empty() => vec![*part],
                some => some,
            });
            each.multi_cartesian_product().filter(|next| next != parts).collect()
        });
        let mut game =
            rules(|from: u64, to| options(&from).into_iter().for_each(|next| to.go(next)));
        for parts in all_lists(3, 7) {
            let lengths = parts.iter().map(|part| every::length(&mut game, part).unwrap());
            let outcome = every::outcome(lengths);
            search.check_one(&parts, outcome, every::winning_move(&mut game, &parts).unwrap());
        }
    }
}

#[test]
fn the_anti_sg_rule_is_right_whenever_it_answers() {
    let mut refused = 0;
    for (moves, seed) in iproduct!((0..150).map(random_moves), 0..40) {
        let parts = Random(seed).list(seed % 4, 0, 7);
        let mut game =
            rules(|from: u64, to| moves[from as usize].iter().for_each(|&next| to.go(next)));
        let Ok(outcome) = anti::outcome(&mut game, &parts) else {
            refused += 1;
            continue;
        };
        let mut search = Search::misere(|parts: &Vec<u64>| {
            in_any_heap(parts, |from| moves[from as usize].clone())
        });
        let best = anti::winning_move(&mut game, &parts).unwrap();
        search.check_one(&parts, outcome, best.map(|(index, to)| with(&parts, index, to)));
    }
    assert!((100..3000).contains(&refused), "{refused}");

    // The tree of HDU 3590: two branches of two edges.
    let edges = [(0, 1), (1, 2), (0, 3), (3, 4)];
    let mut game = rules(|left: u32, to| {
        hackenbush(&edges, &[0], left).into_iter().for_each(|next| to.go(next))
    });
    assert_eq!(anti::outcome(&mut game, &[0b1111]).unwrap_err().kind(), ErrorKind::Impossible);
    assert!(anti::outcome(&mut rules(|_, to| to.split([])), &[0]).is_err());
}
