//! What one can ask of own rules: sums, ends, errors, tables and checks.

use crate::support::{in_any_heap, random::Random, search::Search, sorted};
use itertools::Itertools;
use std::cell::Cell;
use stone_games::games::search::{lists, pairs, rules, rules_within, Moves, Step};
use stone_games::games::sg::{every, sum::Sum, Game};
use stone_games::games::{nim, wythoff, Error, ErrorKind, Outcome};

#[test]
fn sums_with_splits_and_sudden_ends_match_a_search_of_the_whole_table() {
    let mut random = Random(2);
    for round in 0..150 {
        let step = |random: &mut Random, at| {
            (0..random.between(0, 2)).map(|_| random.below(at)).collect_vec()
        };
        let moves = (0..7).map(|at| {
            (0..random.between(0, 2.min(at as u64))).map(|_| step(&mut random, at)).collect_vec()
        });
        let moves = moves.collect_vec();
        let (won, lost) =
            if round % 3 == 0 { (9, 9) } else { (random.below(4), 4 + random.below(5)) };
        let mut game = rules(|at: usize, to| {
            moves[at].iter().for_each(|parts| to.split(parts.iter().copied()));
            if at == won {
                to.win();
            } else if at == lost {
                to.lose();
            }
        });
        let after = |parts: &[usize], index: usize, new: &[usize]| {
            sorted([&parts[..index], &parts[index + 1..], new].concat())
        };
        let mut search = Search::normal(|parts: &Vec<usize>| match () {
            _ if parts.contains(&lost) => vec![],
            _ if parts.contains(&won) => vec![vec![]],
            _ => (0..parts.len())
                .flat_map(|index| {
                    moves[parts[index]].iter().map(move |new| after(parts, index, new))
                })
                .collect(),
        });
        for parts in (0..7).combinations_with_replacement(2) {
            assert_eq!(game.outcome(parts[1]), Ok(search.outcome(&vec![parts[1]])));
            let outcome = game.outcome_of_sum(&parts).unwrap();
            assert_eq!(outcome, search.outcome(&parts));
            let winning = game.winning_moves_of_sum(&parts).unwrap();
            if parts.contains(&won) {
                assert_eq!(winning, [], "the game is over at {parts:?}");
            } else {
                let winning =
                    winning.iter().map(|(index, step)| after(&parts, *index, step.parts()));
                search.check_all(&parts, outcome, winning);
            }
        }
    }
}

#[test]
fn a_game_may_end_at_once() {
    // POJ 2311 as its statement has it: whoever can cut off a single square wins.
    let mut sheets = rules_within((9u8, 9u8), |(width, height), to| {
        if width == 1 || height == 1 {
            return to.win();
        }
        (1..width).for_each(|at| to.split([(at, height), (width - at, height)]));
        (1..height).for_each(|at| to.split([(width, at), (width, height - at)]));
    });
    assert_eq!(sheets.lost_among([(2, 2), (3, 2), (4, 2)]), Ok(vec![(2, 2), (3, 2)]));
    assert!(sheets.grundy((1, 5)).unwrap_err().to_string().ends_with("no Grundy value: (1, 5)"));

    let mut game = rules(|heap: i64, to| if heap == 0 { to.lose() } else { to.go(heap - 1) });
    assert_eq!((game.outcome(2), game.misere_outcome(2)), (Ok(Outcome::Lose), Ok(Outcome::Lose)));
    assert_eq!(game.lead(2).unwrap_err().kind(), ErrorKind::Impossible);
    let mut game =
        rules(|heap: i64, to| if heap == 0 { to.payoff(7) } else { to.gain(1, heap - 1) });
    assert_eq!(game.lead(1), Ok(-6));
    assert!(game.outcome(1).is_err() && game.grundy(1).is_err());
}

#[test]
fn an_error_names_the_position_and_spoils_nothing() {
    let mut game = rules_within((3u8, 3u8), |(a, b), to| match (a, b) {
        (0, 0) => {}
        (0, _) => to.go((0, b + 1)),
        (1, _) => to.go((1, (b + 1) % 3)),
        _ => to.split([(0, 0), (0, 0)]),
    });
    for _ in 0..2 {
        let said = |result: Result<Outcome, _>| format!("{:?}", result.unwrap_err());
        assert_eq!(
            said(game.outcome((0, 1))),
            "a position is out of the exclusive bounds (3, 3): (0, 3), reached from (0, 2)"
        );
        assert_eq!(
            said(game.outcome((3, 0))),
            "a position is out of the exclusive bounds (3, 3): (3, 0)"
        );
        assert_eq!(
            said(game.outcome((1, 0))),
            "play can return to an earlier position: (1, 0), reached from (1, 2)"
        );
        assert_eq!(
            said(game.misere_outcome((2, 0))),
            "a move splits, which only normal play can solve: (2, 0)"
        );
        assert!(game.lead((2, 0)).is_err());
        assert_eq!(game.outcome((2, 0)), Ok(Outcome::Win));
    }
    let huge = rules_within((usize::MAX, 9u8), |_, _| ()).grundy((1, 2)).unwrap_err();
    assert_eq!(huge.to_string(), "the answer does not fit in memory: (1, 2)");
    let mut rich = rules(|at: i8, to| {
        (0..at).for_each(|next| to.gain(i64::MAX / 3 * 2 * i64::from(2 * at - 3), next))
    });
    assert_eq!(rich.lead(2).unwrap_err().kind(), ErrorKind::TooLarge);
}

#[test]
fn tables_print_and_formulas_are_checked() {
    let mut game = rules(|(a, b): (u64, u64), to| {
        (0..a).for_each(|left| to.go((left, b)));
        (0..b).for_each(|left| to.go((a, left)));
        (1..=a.min(b)).for_each(|take| to.go((a - take, b - take)));
    });
    let table = game.grundy_table(pairs(0..=1, 0..=2)).unwrap().to_string();
    assert_eq!(table, "a\\b |  0  1  2\n----+---------\n  0 | [0] 1  2\n  1 |  1  2 [0]");
    assert!(game.misere_table(pairs(2..=2, 1..=2)).unwrap().to_string().ends_with("2 |  1 [0]"));
    game.check_outcome(pairs(0..30, 0..30), |(a, b)| wythoff::outcome(a, b)).unwrap();
    game.check_misere(pairs(0..30, 0..30), |(a, b)| wythoff::misere_outcome(a, b)).unwrap();
    let wrong = game.check_outcome(pairs(0..9, 0..9), |(a, b)| nim::outcome(&[a, b])).unwrap_err();
    assert_eq!(
        wrong.to_string(),
        "the formula is wrong: at (1, 1) it gives Lose, but the rules give Win"
    );
    assert!(game.check_lead([(1, 1)], |_| 0).is_ok() && game.check_lead([(1, 1)], |_| -2).is_err());
    game.check_outcome(pairs(0..2, 0..2), |(a, b)| a + b > 0).unwrap();
    for empty in [game.check_misere([], |_| true), game.check_grundy([], |_| 0)] {
        assert!(empty.unwrap_err().to_string().starts_with("nothing was checked"));
    }

    let mut forced =
        rules(|heap: i32, to| (0..heap).last().into_iter().for_each(|left| to.go(left)));
    let table = forced.outcome_table(8..=11).unwrap().to_string();
    assert_eq!(table, " n | +0 +1 +8 +9\n---+------------\n 0 |  .  . [0] 1\n10 | [0] 1");
    let mut dear = rules(|heap: i32, to| (0..heap).for_each(|left| to.gain(-12, left)));
    assert!(dear.lead_table(0..=1).unwrap().to_string().ends_with("0 |    0 [-12]"));
    assert_eq!(Sum(nim::Heap, forced).winning_moves(&(0, 3), 9).map(|moves| moves.len()), Ok(1));
}

#[test]
fn lists_triples_and_strings_get_a_line_each() {
    let mut game = rules(|heaps: Vec<u64>, to| {
        in_any_heap(&heaps, |heap| (0..heap).collect()).into_iter().for_each(|next| to.go(next))
    });
    let table = game.grundy_table(lists(0..=2, 1..=2)).unwrap().to_string();
    assert_eq!(table, "[] 0\n[1] 1\n[2] 2\n[1, 1] 0\n[1, 2] 3\n[2, 1] 3\n[2, 2] 0");
    game.check_outcome(lists(1..=3, 0..=4), |heaps| nim::outcome(&heaps)).unwrap();
    assert_eq!(rules(|_, _| ()).misere_table([(1, 2, 3)]).unwrap().to_string(), "(1, 2, 3) 1");
    let strings = ["a b".to_string(), String::new()];
    assert_eq!(rules(|_, _| ()).misere_table(strings).unwrap().to_string(), "\"a b\" 1\n\"\" 1");
    assert_eq!(rules(|_, _| ()).lead_table([((1, 2), 3)]).unwrap().to_string(), "((1, 2), 3) 0");
}

#[test]
fn rules_with_points_answer_only_the_lead() {
    let cards = [1, 100, 1];
    let mut game = rules(|(left, right): (usize, usize), to| {
        if left < right {
            to.gain(cards[left], (left + 1, right));
            to.gain(cards[right - 1], (left, right - 1));
        }
    });
    assert_eq!(game.lead((0, 3)), Ok(-98));
    for failure in [
        game.outcome((0, 3)).err(),
        game.winning_move((0, 3)).err(),
        game.misere_outcome((0, 3)).err(),
        game.outcome_or_draw((0, 3)).err(),
        game.grundy((0, 3)).err(),
    ] {
        // The position survives the change of type.
        let said = Error::from(failure.unwrap()).to_string();
        assert_eq!(said, "the rules count points, so ask for the `lead`: (0, 3)");
    }
}

#[test]
fn a_split_that_an_early_return_hides_is_still_an_error_in_misere_play() {
    for parts in [vec![1, 1], vec![]] {
        let mut game = rules(|heap: u64, to| {
            for left in 0..heap {
                to.go(left);
                if to.has_enough() {
                    return;
                }
            }
            (1..heap).for_each(|_| to.split(parts.clone()));
        });
        assert_eq!(game.misere_outcome(1), Ok(Outcome::Lose));
        let said = game.misere_winning_moves(2).unwrap_err().to_string();
        assert_eq!(said, "a move splits, which only normal play can solve: 2");
    }
}

#[test]
fn a_kept_turn_shows_in_its_step_and_has_no_grundy_value() {
    let mut game = rules(|heap: u8, to| match heap {
        0 => {}
        2 => to.again().go(1),
        9 => to.split([1, 1]),
        _ => to.go(heap - 1),
    });
    for _ in 0..2 {
        assert_eq!(game.winning_moves(2), Ok(vec![Step::GoAgain(1)]));
        let said = "a move keeps the turn, so there is no Grundy value: 2, reached from 3";
        assert_eq!(game.grundy(3).unwrap_err().to_string(), said);
        // Meeting a split must not change the answers above.
        assert_eq!(game.outcome(10), Ok(Outcome::Lose));
    }
}

#[test]
fn rules_that_never_end_stop_at_a_limit_that_can_be_raised() {
    let mut game = rules(|heap: i64, to| (heap..5000).take(1).for_each(|_| to.go(heap + 1)));
    game.set_limit(1000);
    let said = game.outcome(0).unwrap_err().to_string();
    assert!(said.contains("play may never end") && said.ends_with(": 1000, reached from 999"));
    assert_eq!(game.outcome_or_draw(0).unwrap_err().kind(), ErrorKind::TooLarge);
    game.set_limit(6000);
    assert_eq!(game.outcome(0), Ok(Outcome::Lose));

    let mut nim = rules(|heap: u64, to| {
        for left in 0..heap {
            to.go(left);
            if to.has_enough() {
                return;
            }
        }
    });
    nim.set_limit(1000);
    assert_eq!(nim.winning_move(u64::MAX), Ok(Some(Step::Go(0))));
    assert_eq!(nim.winning_moves(u64::MAX).unwrap_err().kind(), ErrorKind::TooLarge);
}

#[test]
fn a_long_position_counts_for_more() {
    // The slip is `0..heap` for `1..heap`, so a split may add an empty heap for ever.
    let longest = Cell::new(0);
    let mut game = rules(|heaps: Vec<u64>, to| {
        longest.set(heaps.len());
        assert!(heaps.len() < 2000, "the lists have taken 16 MB");
        (0..heaps[0]).for_each(|part| to.go([&[heaps[0] - part], &heaps[1..], &[part]].concat()));
    });
    game.set_limit(5000);
    let start = || vec![3];
    for failure in [
        game.outcome(start()).err(),
        game.misere_outcome(start()).err(),
        game.grundy(start()).err(),
        game.lead(start()).err(),
        game.outcome_or_draw(start()).err(),
    ] {
        let said = failure.unwrap().to_string();
        assert!(said.contains("play may never end") && said.len() < 600, "{said}");
    }
    assert!(game.lead(start()).unwrap_err().to_string().ends_with("..."));
    // A list of n heaps counts 8 + n / 2 times, rounded up, and the first 125 come to 4,969.
    assert_eq!(longest.get(), 125);
}

#[test]
fn a_position_counts_as_set_limit_says() {
    fn held<P: Clone + std::fmt::Debug + Eq + std::hash::Hash>(nth: impl Fn(u8) -> P) -> u8 {
        let mut runs = 0;
        let mut game = rules(|_, to| {
            runs += 1;
            to.go(nth(runs));
        });
        game.set_limit(240);
        assert_eq!(game.outcome(nth(0)).unwrap_err().kind(), ErrorKind::TooLarge);
        runs
    }
    assert_eq!([held(|n| n), held(u64::from), held(|n| [u32::from(n); 2])], [240; 3]);
    assert_eq!(held(|n| (u64::from(n), 0usize)), 240 / 2);
    assert_eq!(held(|n| vec![n]), 240 / (8 + 1));
    assert_eq!(held(|n| format!("{n:64}")), 240 / (8 + 4));
    assert_eq!(held(|n| vec![(n, Some(true)); 8]), 240 / (8 + 5));
    assert_eq!(held(|n| vec![vec![n]; 2]), 240 / (8 + 2 * 5 + 1));
}

#[test]
fn moves_that_wait_or_are_listed_count_too() {
    // Short moves come first, so that the search then has room for many long ones.
    let made = Cell::new(0);
    let mut game = rules(|text: String, to: &mut Moves<String>| {
        for number in (0..).take_while(|_| text.is_empty()) {
            let is_long = number > 20;
            made.set(made.get() + u32::from(is_long));
            to.go(number.to_string().repeat(if is_long { 4000 } else { 1 }));
            if to.has_enough() {
                return;
            }
        }
    });
    game.set_limit(1000);
    assert_eq!(game.grundy(String::new()).unwrap_err().kind(), ErrorKind::TooLarge);
    assert_eq!(made.take(), 2);
    assert_eq!(game.outcome_or_draw(String::new()).unwrap_err().kind(), ErrorKind::TooLarge);
    assert_eq!(made.take(), 2);
}

#[test]
fn too_many_moves_to_a_solved_position_are_refused() {
    let mut game = rules(|heap: u8, to| {
        for _ in (0..5000).take_while(|_| heap > 0) {
            to.go(0);
        }
    });
    assert_eq!(every::length(&mut game, &1), Ok(1));
    game.set_limit(1000);
    assert_eq!(every::length(&mut game, &2).unwrap_err().kind(), ErrorKind::TooLarge);
}

#[test]
fn an_outcome_prints_as_a_word() {
    assert_eq!(format!("{} {:5}|", Outcome::Win, Outcome::Lose), "Win Lose |");
}
