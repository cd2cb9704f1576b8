//! The search itself, in every store, against a plain minimax on seeded random games.

use crate::support::{random::Random, search::Search};
use itertools::{iproduct, Itertools};
use std::cell::Cell;
use std::panic::{catch_unwind, AssertUnwindSafe};
use stone_games::games::search::{rules, rules_where, rules_within, Bounds, Moves, Solver};
use stone_games::games::{ErrorKind, Outcome};

/// The points, whether the turn stays, and where it leads.
type Move = (Option<i64>, bool, usize);
type Graph = Vec<Vec<Move>>;

fn report<B: Bounds<usize>>(moves: &[Move], stops: bool, to: &mut Moves<usize, B>) {
    for &(points, stays, next) in moves {
        match points {
            Some(points) => to.again_if(stays).gain(points, next),
            None => to.again_if(stays).go(next),
        }
        if stops && to.has_enough() {
            return;
        }
    }
}

/// Every move goes back in `order`.
fn hold_against_minimax<B: Bounds<usize>>(
    mut game: Solver<usize, impl FnMut(usize, &mut Moves<usize, B>), B>,
    graph: &Graph,
    order: &[usize],
) {
    let (mut wins, mut misere, mut leads) = (vec![false; 60], vec![false; 60], vec![0; 60]);
    let total = |leads: &[i64], &(points, stays, next): &Move| {
        points.unwrap_or(0) + if stays { leads[next] } else { -leads[next] }
    };
    for &at in order {
        wins[at] = graph[at].iter().any(|&(_, stays, next)| wins[next] == stays);
        misere[at] =
            graph[at].is_empty() || graph[at].iter().any(|&(_, stays, next)| misere[next] == stays);
        leads[at] = graph[at].iter().map(|step| total(&leads, step)).max().unwrap_or(0);
    }
    let mut plain = Search::normal(|&at: &usize| graph[at].iter().map(|step| step.2).collect());
    for &at in order.iter().rev() {
        let fitting = |fits: &dyn Fn(&Move) -> bool| {
            graph[at].iter().filter(|step| fits(step)).map(|step| (step.1, step.2)).collect_vec()
        };
        assert_eq!(game.lead(at), Ok(leads[at]));
        let mut lists =
            vec![(game.best_moves(at), fitting(&|step| total(&leads, step) == leads[at]))];
        if graph.iter().flatten().all(|step| step.0.is_none()) {
            assert_eq!(game.outcome(at), Ok(Outcome::win_if(wins[at])));
            assert_eq!(game.outcome_or_draw(at), Ok(Some(Outcome::win_if(wins[at]))));
            assert_eq!(game.misere_outcome(at), Ok(Outcome::win_if(misere[at])));
            assert_eq!(
                game.winning_move(at),
                game.winning_moves(at).map(|all| all.first().cloned())
            );
            lists.push((game.winning_moves(at), fitting(&|step| wins[step.2] == step.1)));
            lists.push((game.misere_winning_moves(at), fitting(&|step| misere[step.2] == step.1)));
            if graph.iter().flatten().all(|step| !step.1) {
                assert_eq!(game.grundy(at), Ok(plain.grundy(&at)));
            }
        }
        for (found, right) in lists {
            let found = found.unwrap().into_iter().map(|step| (step.keeps_turn(), step.parts()[0]));
            assert_eq!(found.collect_vec(), right);
        }
    }
}

#[test]
fn every_question_matches_minimax_in_every_store_and_order() {
    let mut random = Random(1);
    for (round, most, has_points, has_again) in
        iproduct!(0..12, [2, 5, 90], [false, true], [false, true])
    {
        let mut order = (0..60).collect_vec();
        match round % 4 {
            0 => random.shuffle(&mut order),
            1 => order.reverse(),
            2 => order.swap(7, 8),
            _ => {}
        }
        let mut graph: Graph = vec![Vec::new(); 60];
        for rank in 1..60 {
            for _ in 0..random.between(0, most) {
                let points = has_points.then(|| random.between(0, 9) as i64 - 4);
                let next = order[rank - 1 - random.below(rank.min(most as usize + 1))];
                graph[order[rank]].push((points, has_again && random.one_in(3), next));
            }
        }
        let stops = round % 3 == 0;
        hold_against_minimax(rules(|at: usize, to| report(&graph[at], stops, to)), &graph, &order);
        let within = rules_within(60, |at, to| report(&graph[at], stops, to));
        hold_against_minimax(within, &graph, &order);
        // The test is wrong for one position, which may cost only time.
        let stated = rules_where(60, |at| at != round, |at, to| report(&graph[at], stops, to));
        hold_against_minimax(stated, &graph, &order);
    }
}

#[test]
fn no_answer_depends_on_earlier_questions() {
    let mut random = Random(3);
    for round in 0..600 {
        // Anything goes: circles, points, kept turns, splits and ends.
        let step = |random: &mut Random| {
            (random.one_in(30).then_some(1), random.one_in(9), random.below(9))
        };
        let moves = |_| (0..random.between(0, 3)).map(|_| step(&mut random)).collect();
        let graph: Graph = (0..9).map(moves).collect();
        let new = || {
            rules(|at: usize, to| match at {
                0 => to.lose(),
                1 => to.split([2, 3]),
                _ => report(&graph[at], round % 2 == 0, to),
            })
        };
        let mut used = new();
        for at in (0..30).map(|_| random.below(9)) {
            assert_eq!(used.outcome(at).ok(), new().outcome(at).ok());
            assert_eq!(used.misere_outcome(at).ok(), new().misere_outcome(at).ok());
            assert_eq!(used.grundy(at).ok(), new().grundy(at).ok());
            assert_eq!(used.outcome_or_draw(at).ok(), new().outcome_or_draw(at).ok());
        }
    }
}

#[test]
fn no_move_of_a_position_that_ends_is_followed() {
    fn race<B: Bounds<usize>>(at: usize, to: &mut Moves<usize, B>) {
        assert!(at <= 40, "play cannot reach {at}");
        if at == 40 {
            to.lose();
        }
        for step in [3, 2, 1] {
            if at + step == 40 {
                return to.win();
            }
            to.go(at + step);
        }
    }
    let starts = (0..=40).collect_vec();
    let lost = Ok((0..=40).step_by(4).collect_vec());
    assert_eq!(rules(race).lost_among(starts.clone()), lost);
    assert_eq!(rules_within(50, race).lost_among(starts.clone()), lost);
    assert_eq!(rules_where(50, |at| at <= 40, race).lost_among(starts), lost);
    assert_eq!(rules(race).outcome_or_draw(1), Ok(Some(Outcome::Win)));
}

#[test]
fn a_position_with_very_many_unknown_moves_is_solved() {
    let mut star =
        rules(|at: u32, to| (1..=300_000).take_while(|_| at == 0).for_each(|leaf| to.go(leaf)));
    assert_eq!((star.grundy(0), star.misere_outcome(0)), (Ok(1), Ok(Outcome::Lose)));
}

#[test]
fn draws_match_a_search_in_rounds_and_no_position_is_seen_twice() {
    let mut random = Random(2);
    let mut kinds = Vec::new();
    for _ in 0..300 {
        let step = |random: &mut Random| (None, random.one_in(4), random.below(14));
        let moves = |_| (0..random.between(0, 3)).map(|_| step(&mut random)).collect();
        let graph: Graph = (0..14).map(moves).collect();
        // The rules end the game at 0 and 1, whatever moves those have.
        let mut wins = [vec![Some(true), Some(false)], vec![None; 12]].concat();
        for (_, at) in iproduct!(0..14, 2..14) {
            let after = graph[at].iter().map(|step| wins[step.2].map(|won| won == step.1));
            let after = after.collect_vec();
            let is_won = after.contains(&Some(true));
            wins[at] = (is_won || !after.contains(&None)).then_some(is_won);
        }
        fn ending<B: Bounds<usize>>(graph: &Graph, at: usize, to: &mut Moves<usize, B>) {
            report(&graph[at], true, to);
            match at {
                0 => to.win(),
                1 => to.lose(),
                _ => {}
            }
        }
        let calls = Cell::new(0);
        let mut hashed = rules(|at, to| ending(&graph, at, to));
        let mut bounded = rules_within(14, |at, to| {
            calls.set(calls.get() + 1);
            ending(&graph, at, to)
        });
        for at in (0..14).rev().chain(0..14) {
            let right = Ok(wins[at].map(Outcome::win_if));
            assert_eq!(
                (&hashed.outcome_or_draw(at), &bounded.outcome_or_draw(at)),
                (&right, &right)
            );
        }
        assert_eq!(calls.get(), 14);
        kinds.extend(wins.split_off(2));
    }
    assert_eq!(kinds.iter().unique().count(), 3);

    let mut faulty = rules_within(4u8, |at, to| match at {
        0 => to.split([2, 2]),
        1 => to.payoff(1),
        _ => to.go(at + 1),
    });
    for (at, end) in
        [(0, "solve: 0"), (1, "`lead`: 1"), (2, "bounds 4: 4, reached from 3")].repeat(2)
    {
        assert!(faulty.outcome_or_draw(at).unwrap_err().to_string().ends_with(end));
    }
}

#[test]
fn a_loop_fails_only_where_play_goes() {
    let anywhere = |_| true;
    // Odd heaps go round in a circle, or out of bounds.
    let mut game = rules_where(1000u32, anywhere, |heap, to| match heap % 4 {
        1 => to.go(heap),
        3 => to.go(5000),
        _ => [2, 6].iter().filter_map(|&take| heap.checked_sub(take)).for_each(|left| to.go(left)),
    });
    game.check_grundy((0..1000).step_by(2).rev(), |heap| heap / 2 % 2).unwrap();
    assert_eq!(game.grundy(5).unwrap_err().kind(), ErrorKind::Cycle);
    let mut chain = rules_within(1000u32, |heap, to| to.go(heap + 1));
    assert!(chain.lead(0).unwrap_err().to_string().ends_with("1000, reached from 999"));
}

#[test]
fn a_panic_in_the_rules_spoils_no_later_question() {
    // It comes in the search, and while a graph is made.
    for fuse in [5, 60, 400] {
        let calls = Cell::new(0);
        let mut game = rules_within(300u32, |heap, to| {
            calls.set(calls.get() + 1);
            assert!(calls.get() != fuse, "a planned panic");
            (heap.saturating_sub(2)..heap).rev().for_each(|left| to.go(left));
        });
        assert!(catch_unwind(AssertUnwindSafe(|| game.grundy(299))).is_err());
        assert_eq!(game.grundy(299), Ok(2));
        calls.set(fuse - 3);
        assert!(catch_unwind(AssertUnwindSafe(|| game.outcome_or_draw(297))).is_err());
        assert_eq!(game.outcome_or_draw(297), Ok(Some(Outcome::Lose)));
    }
    let mut is_first = true;
    let mut hashed = rules(|heap: u8, to| match heap {
        0 => assert!(!std::mem::take(&mut is_first), "a planned panic"),
        _ => to.go(heap - 1),
    });
    assert!(catch_unwind(AssertUnwindSafe(|| hashed.outcome(3))).is_err());
    assert_eq!(hashed.outcome(3), Ok(Outcome::Win));
}

#[test]
fn any_unsigned_index_works_and_so_does_a_bool() {
    let mut mixed = rules_where(
        (4u8, 5u32, 6u64, true),
        |_| true,
        |(a, b, c, d), to| {
            (0..a).for_each(|left| to.go((left, b, c, d)));
            (0..b).for_each(|left| to.go((a, left, c, d)));
            (0..c).for_each(|left| to.go((a, b, left, d)));
            (0..u8::from(d)).for_each(|_| to.go((a, b, c, false)));
        },
    );
    let xor = |(a, b, c, d)| u64::from(a) ^ u64::from(b) ^ c ^ u64::from(d);
    assert_eq!(mixed.grundy((3, 4, 5, true)), Ok(3));
    mixed.check_grundy(iproduct!(0..4, 0..5, 0..6, [false, true]), xor).unwrap();
    assert!(mixed.grundy((0, 0, u64::MAX, true)).is_err());
}
