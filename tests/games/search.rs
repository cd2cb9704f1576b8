//! Games with no theorem.

use crate::support::{random::Random, search::*, *};
use itertools::Itertools;
use stone_games::games::search::ends;
use stone_games::games::search::graphs::{draws::Verdict, *};
use stone_games::games::{ErrorKind, Outcome};

#[test]
fn random_graphs_match_the_backward_search() {
    let mut draws = 0;
    for seed in 0..1000 {
        let edges = Random(seed).edges(12, seed % 30);
        let next = |&from: &usize| rules::targets(&edges, from);
        let solved = backwards(&(0..12).collect_vec(), next);
        let verdicts = draws::solve(12, &edges).unwrap();
        assert_eq!(verdicts.len(), 12);
        for (at, verdict) in verdicts.into_iter().enumerate() {
            // The outcome and the length of the game here, the best move, and what it should lead to.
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
    assert_eq!(draws::solve(2, &[(0, 2)]).unwrap_err().kind(), ErrorKind::Impossible);
    assert_eq!(draws::solve(usize::MAX, &[]).unwrap_err().kind(), ErrorKind::TooLarge);
}

#[test]
fn taking_from_the_ends() {
    let mut random = Random(1);
    let small =
        all_lists(7, 3).map(|list| list.into_iter().map(|number| number as i64 - 1).collect_vec());
    let large = (0..600).map(|length| (0..length % 15).map(|_| random.any() as i64).collect_vec());
    for numbers in small.chain(large) {
        let first_move = ends::best_end(&numbers).and_then(|end| match end {
            ends::End::First => numbers.split_first(),
            ends::End::Last => numbers.split_last(),
        });
        let by_best =
            first_move.map_or(0, |(&taken, rest)| i128::from(taken) - rules::ends_lead(rest));
        assert_eq!([ends::lead(&numbers), by_best], [rules::ends_lead(&numbers); 2], "{numbers:?}");
    }
}

#[test]
fn races_match_the_backward_search() {
    for seed in 0..400 {
        let edges = Random(seed).edges(9, seed % 25);
        let mut race = race::Race::new(9, &edges).unwrap();
        for target in 0..9 {
            let solved = rules::race(9, &edges, target);
            for start in 0..9 {
                let outcome = match race.finish(start, target).unwrap() {
                    race::Finish::Win { best } => {
                        assert!(start != target && edges.contains(&(start, best)));
                        assert_eq!(solved[&best].0, Outcome::Lose);
                        Some(Outcome::Win)
                    }
                    race::Finish::Lose => Some(Outcome::Lose),
                    race::Finish::Draw => None,
                };
                assert_eq!(
                    outcome,
                    solved.get(&start).map(|found| found.0),
                    "{start} to {target} in {edges:?}"
                );
            }
        }
        assert!(race.finish(0, 9).is_err());
    }
}

#[test]
fn weighted_games_match_looking_ahead() {
    for seed in 0..1000 {
        let edges = Random(seed).weighted_edges(7, seed % 16, 4);
        let totals = rules::weighted_totals(7, &edges);
        for (from, lines) in weighted::solve(7, &edges).unwrap().into_iter().enumerate() {
            for (mover, line) in [lines.minimiser, lines.maximiser].into_iter().enumerate() {
                assert_eq!(line.map_or(u64::MAX, |line| line.total as u64), totals[from][mover]);
                if let Some(edge) = line.and_then(|line| line.edge) {
                    let (start, to, weight) = edges[edge as usize];
                    assert_eq!(
                        (start, weight + totals[to][1 - mover]),
                        (from, totals[from][mover])
                    );
                }
            }
        }
    }
    let heavy = weighted::solve(3, &[(0, 1, u64::MAX), (1, 2, u64::MAX)]).unwrap();
    assert_eq!(heavy[0].minimiser.unwrap().total, 2 * u128::from(u64::MAX));
}

#[test]
fn only_trees_are_trees() {
    for edges in [&[(0, 0)][..], &[(0, 2)], &[(0, 1), (1, 0)], &[(0, 1), (2, 3), (3, 2)]] {
        assert_eq!(tree::Tree::new(edges).unwrap_err().kind(), ErrorKind::Impossible);
    }
}
