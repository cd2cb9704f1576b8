//! Tokens on a graph with no cycle, and green Hackenbush.

use crate::support::{random::Random, search::*, *};
use itertools::{iproduct, Itertools};
use stone_games::games::sg::{
    dag::Dag,
    hackenbush::{self, fusion},
    sum::Many,
};
use stone_games::games::{search::graphs::tree::Tree, ErrorKind};

#[test]
fn tokens_on_a_dag() {
    for seed in 0..100 {
        let mut edges = Random(seed).edges(8, seed % 40);
        // Each edge goes up in a shuffled order of the vertices, so there is no cycle.
        edges.retain(|&(from, to)| from * 3 % 8 < to * 3 % 8);
        let mut search = Search::normal(|tokens: &Vec<u64>| rules::tokens(&edges, tokens));
        let mut game = Many(Dag::new(8, &edges).unwrap());
        for (a, b) in iproduct!(0..8, 0..8) {
            let tokens = vec![a as u64, b as u64];
            let moves = game.winning_moves_of(&[a, b], 99).unwrap().into_iter();
            search.check_all(
                &tokens,
                game.outcome_of(&[a, b]).unwrap(),
                moves.map(|(index, to)| with(&tokens, index, to as u64)),
            );
        }
        assert!(game.grundy_of(&[8]).is_err());
    }
    for edges in [&[(1, 1)][..], &[(0, 1), (1, 2), (2, 1)]] {
        assert_eq!(Dag::new(3, edges).err().unwrap().kind(), ErrorKind::Cycle);
    }
}

#[test]
fn hackenbush_on_trees() {
    for seed in 0..400 {
        let edges = Random(seed).tree(1 + seed as usize % 12);
        let tree = Tree::new(&edges).unwrap();
        let all = (1 << edges.len()) - 1;
        let mut search = Search::normal(|&left: &u32| rules::hackenbush(&edges, &[0], left));
        let cut = hackenbush::winning_move(&tree)
            .map(|cut| edges.iter().position(|&edge| edge == cut).unwrap());
        search.check_one(
            &all,
            hackenbush::outcome(&tree),
            cut.map(|at| rules::hackenbush(&edges, &[0], all)[at]),
        );
        assert_eq!(hackenbush::grundy(&tree), search.grundy(&all));
    }
}

#[test]
fn hackenbush_on_graphs() {
    let mut random = Random(1);
    for (vertices, count, feet, _) in iproduct!(1..9, 0..10, 0..3, 0..6) {
        let edges = random.edges(vertices, count);
        let all = (1 << count) - 1;
        let grounded = (0..feet).map(|_| random.below(vertices)).collect_vec();
        let mut search = Search::normal(|&left: &u32| rules::hackenbush(&edges, &grounded, left));
        assert_eq!(
            fusion::grundy(vertices, &edges, &grounded),
            Ok(search.grundy(&all)),
            "{edges:?} on {grounded:?}"
        );
        let cut = fusion::winning_move(vertices, &edges, &grounded).unwrap();
        assert_eq!(search.grundy(&cut.map_or(all, |at| all ^ 1 << at)), 0);
        assert_eq!(cut.is_some(), search.grundy(&all) != 0);
    }
    assert!(fusion::outcome(1, &[], &[1]).is_err());
}

#[test]
fn long_paths_need_no_recursion() {
    let path = (0..300_000).map(|at| (at, at + 1)).collect_vec();
    assert_eq!(hackenbush::winning_move(&Tree::new(&path).unwrap()), Some((0, 1)));
    assert_eq!(fusion::grundy(300_001, &path, &[0]), Ok(300_000));
    assert_eq!(fusion::grundy(300_001, &path, &[0, 299_999]), Ok(0));
    assert_eq!(Many(Dag::new(300_001, &path).unwrap()).grundy_of(&[1]), Ok(1));
}
