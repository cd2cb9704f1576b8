//! Sums under other rules: Every-SG and anti-SG.

use crate::support::{random::Random, search::*, *};
use itertools::{iproduct, Itertools};
use stone_games::games::sg::{
    anti::Anti,
    every::{self, Lengths},
};
use stone_games::games::ErrorKind;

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
            let each = parts.iter().map(|&part| {
                Some(options(&part)).filter(|all| !all.is_empty()).unwrap_or(vec![part])
            });
            each.multi_cartesian_product().filter(|next| next != parts).collect()
        });
        let mut game = Lengths::new(options);
        for parts in all_lists(3, 7) {
            let outcome = every::outcome(parts.iter().map(|part| game.length(part).unwrap()));
            let turn =
                parts.iter().map(|part| game.best_move(part).unwrap().unwrap_or(*part)).collect();
            search.check_one(
                &parts,
                outcome,
                (outcome == stone_games::games::Outcome::Win).then_some(turn),
            );
        }
    }
}

#[test]
fn the_anti_sg_rule_is_right_whenever_it_answers() {
    let mut refused = 0;
    for (moves, seed) in iproduct!((0..150).map(random_moves), 0..40) {
        let parts = Random(seed).list(seed % 4, 0, 7);
        let mut game = Anti::new(|&from: &u64| moves[from as usize].clone());
        let Ok(outcome) = game.outcome(&parts) else {
            refused += 1;
            continue;
        };
        let mut search = Search::misere(|parts: &Vec<u64>| {
            in_any_heap(parts, |from| moves[from as usize].clone())
        });
        search.check_one(
            &parts,
            outcome,
            game.winning_move(&parts).unwrap().map(|(index, to)| with(&parts, index, to)),
        );
    }
    assert!((100..3000).contains(&refused), "{refused}");

    // The tree of HDU 3590: two branches of two edges.
    let edges = [(0, 1), (1, 2), (0, 3), (3, 4)];
    let mut game = Anti::new(|&left: &u32| rules::hackenbush(&edges, &[0], left));
    assert_eq!(game.outcome(&[0b1111]).unwrap_err().kind(), ErrorKind::Impossible);
}
