//! Games with no theorem.

use crate::support::{random::Random, search::*, *};
use itertools::{iproduct, Itertools};
use stone_games::games::search::{graph::Verdict, misere::Misere, *};
use stone_games::games::{ErrorKind, Outcome};

#[test]
fn random_misere_games_match_the_search() {
    for seed in 0..200 {
        let mut random = Random(seed);
        let moves =
            (0..30).map(|from| (0..from).filter(|_| random.one_in(6)).collect_vec()).collect_vec();
        let options = |&from: &usize| moves[from].clone();
        let (mut game, mut search) = (Misere::new(options), Search::misere(options));
        for from in (0..30).rev() {
            search.check_all(
                &from,
                game.outcome(&from).unwrap(),
                game.winning_moves(&from).unwrap(),
            );
        }
    }
}

#[test]
fn random_graphs_match_the_backward_search() {
    let mut draws = 0;
    for seed in 0..1000 {
        let mut random = Random(seed);
        let edges: Vec<(usize, usize)> = random
            .list(2 * (seed % 30), 0, 11)
            .into_iter()
            .map(|at| at as usize)
            .tuples()
            .collect();
        let next = |&from: &usize| {
            edges.iter().filter(|edge| edge.0 == from).map(|edge| edge.1).collect_vec()
        };
        let solved = backwards(&(0..12).collect_vec(), next);
        let verdicts = graph::solve(12, &edges).unwrap();
        assert_eq!(verdicts.len(), 12);
        for (at, verdict) in verdicts.into_iter().enumerate() {
            let (here, best, there) = match verdict {
                Verdict::Win { moves, best } => {
                    (Some((Outcome::Win, moves)), Some(best), Some((Outcome::Lose, moves - 1)))
                }
                Verdict::Lose { moves, best } => (
                    Some((Outcome::Lose, moves)),
                    best,
                    Some((Outcome::Win, moves.saturating_sub(1))),
                ),
                Verdict::Draw { best } => (None, Some(best), None),
            };
            assert_eq!(here, solved.get(&at).copied(), "{at} in {edges:?}");
            let right = |best| next(&at).contains(&best) && solved.get(&best).copied() == there;
            assert!(best.map_or(next(&at).is_empty(), right), "{at} in {edges:?}");
            draws += usize::from(here.is_none());
        }
    }
    assert!(draws > 100);
    assert_eq!(graph::solve(2, &[(0, 2)]).unwrap_err().kind(), ErrorKind::Impossible);
    assert_eq!(graph::solve(usize::MAX, &[]).unwrap_err().kind(), ErrorKind::TooLarge);
}
