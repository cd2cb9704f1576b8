//! Games in which the players have different moves.

use crate::support::{random::Random, rules, search::Search};
use itertools::{iproduct, Itertools};
use stone_games::games::partisan::{solver, stalk, starred::Starred, Dyadic, Side};
use stone_games::games::ErrorKind;

const SIDES: [Side; 2] = [Side::Left, Side::Right];

#[test]
fn stalks_and_their_rules_match_the_search() {
    // A colour is an index into `SIDES`.
    let mut search = Search::normal(|(stalks, mover): &(Vec<Vec<usize>>, usize)| {
        rules::stalks(stalks, *mover).into_iter().map(|next| (next, 1 - mover)).collect()
    });
    let mut game = solver::rules(|stalk: Vec<Side>, to| {
        (0..stalk.len()).for_each(|height| to.go(stalk[height], stalk[..height].to_vec()))
    });
    let mut random = Random(1);
    for (count, mover, _) in iproduct!(0..4, 0..2, 0..150) {
        let random_stalk = |_| (0..random.below(6)).map(|_| random.below(2)).collect_vec();
        let colours = (0..count).map(random_stalk).collect_vec();
        let as_sides = |stalk: &Vec<usize>| stalk.iter().map(|&colour| SIDES[colour]).collect_vec();
        let stalks = colours.iter().map(as_sides).collect_vec();
        let total = stalk::total(&stalks).unwrap();
        assert_eq!(game.total(&stalks), Ok(total.into()));
        // Each move is given as the index of a stalk, and the height that it is cut to.
        let by_formula = stalk::winning_move(&stalks, SIDES[mover]).unwrap();
        let by_formula = by_formula.map(|cut| (cut.index, cut.to as usize));
        let by_rules = game.winning_move(&stalks, SIDES[mover]).unwrap();
        let by_rules = by_rules.map(|(index, left)| (index, left.parts()[0].len()));
        for cut in [by_formula, by_rules] {
            let next = cut.map(|(index, height)| {
                let mut next = colours.clone();
                next[index].truncate(height);
                (next, 1 - mover)
            });
            search.check_one(&(colours.clone(), mover), total.outcome(SIDES[mover]), next);
        }
    }
}

#[test]
fn the_simplest_number_is_the_first_born() {
    // A stalk of n edges is a number born on day n.
    let stalks = (0..=6).flat_map(|length| (0..length).map(|_| SIDES).multi_cartesian_product());
    let by_age = stalks.map(|stalk| stalk::value(&stalk).unwrap()).collect_vec();
    let bounds = by_age[..63].iter().copied().map(Some).chain([None]);
    for (left, right) in iproduct!(bounds.clone(), bounds) {
        let between = |&x: &Dyadic| left < Some(x) && right.map_or(true, |right| x < right);
        assert_eq!(Dyadic::simplest(left, right).ok(), by_age.iter().copied().find(between));
    }
}

#[test]
fn what_is_too_fine_is_an_error() {
    let stalk = |reds: usize| [vec![Side::Left], vec![Side::Right; reds]].concat();
    let least = stalk::value(&stalk(64)).unwrap();
    assert_eq!(
        (least.fraction(), (-least).to_string()),
        ((1, 1 << 64), "-1/18446744073709551616".into())
    );
    assert_eq!(stalk::value(&stalk(65)).unwrap_err().kind(), ErrorKind::TooLarge);
    assert_eq!(
        Dyadic::simplest(Some(Dyadic::ZERO), Some(least)).unwrap_err().kind(),
        ErrorKind::TooLarge
    );
    let doubled = (0..63).try_fold(Dyadic::from(-1), |value, _| Dyadic::sum([value, value]));
    assert_eq!(doubled.unwrap_err().kind(), ErrorKind::TooLarge);
}

#[test]
fn numbers_plus_nimbers_match_the_search() {
    let mut random = Random(2);
    let mut mixed = 0;
    for _ in 0..400 {
        // For each position, its moves: who may make one, and where it leads. The players are 0 and 1.
        // Both may make a move marked 2, and neither may make one marked 3.
        let graph = (0..7).map(|at| (0..at).map(|to| (random.below(5).min(3), to)).collect_vec());
        let graph = graph.collect_vec();
        let moves = |at: usize, mover: usize| {
            graph[at].iter().filter(move |step| [mover, 2].contains(&step.0)).map(|step| step.1)
        };
        let mut game = solver::rules(|at: usize, to| {
            for (mover, side) in SIDES.into_iter().enumerate() {
                for next in moves(at, mover) {
                    to.split(side, [next, 0]);
                }
            }
        });
        let mut search = Search::normal(|&(parts, mover): &([usize; 3], usize)| {
            let moved = |index: usize| {
                moves(parts[index], mover).map(move |next| {
                    let mut after = parts;
                    after[index] = next;
                    (after, 1 - mover)
                })
            };
            (0..3).flat_map(moved).collect()
        });
        let valued = (0..7).filter(|&at| game.value(at).is_ok()).collect_vec();
        for mover in [0, 1, 0, 1, 0, 1] {
            let parts = [(); 3].map(|()| *random.pick(&valued));
            let total = game.total(&parts).unwrap();
            mixed += usize::from(total.nimber > 0 && total.number != Dyadic::ZERO);
            let next = game.winning_move(&parts, SIDES[mover]).unwrap().map(|(index, step)| {
                let mut after = parts;
                after[index] = step.parts()[0];
                (after, 1 - mover)
            });
            search.check_one(&(parts, mover), game.outcome(&parts, SIDES[mover]).unwrap(), next);
        }
    }
    assert!(mixed > 50, "{mixed}");
}

#[test]
fn values_of_other_forms_are_refused_by_name() {
    let zero = Starred::star(0);
    let star = Starred::star(1);
    assert_eq!(Starred::of_moves(&[star], &[star]), Ok(zero));
    assert_eq!(Starred::of_moves(&[zero, Starred::star(2)], &[zero]), Ok(star));
    assert!(Starred::of_moves(&[Dyadic::from(1).into()], &[zero]).is_err());
    // Position 2 is "up": Left moves to 0, and Right to a Nim heap of 1.
    let mut up = solver::rules(|at: u8, to| {
        if at > 0 {
            to.go(Side::Left, 0);
            to.go(Side::Right, at - 1);
        }
    });
    assert_eq!(up.value(2).unwrap_err().to_string(), "a position is not a number plus a nimber: 2");
}
