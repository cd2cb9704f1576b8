//! Two heaps.

use crate::support::{random::Random, search::*, *};
use itertools::{iproduct, Itertools};
use stone_games::games::{
    wythoff::{self, *},
    Outcome,
};

#[test]
fn wythoff() {
    let moves = |&(a, b): &(u64, u64)| {
        let both = (1..=a.min(b)).map(|take| (a - take, b - take));
        (0..a).map(|x| (x, b)).chain((0..b).map(|y| (a, y))).chain(both).collect()
    };
    let (mut normal, mut misere) = (Search::normal(moves), Search::misere(moves));
    let table = wythoff::grundy_table(70).unwrap();
    for (a, b) in iproduct!(0..70, 0..70) {
        normal.check_all(&(a, b), wythoff::outcome(a, b), wythoff::winning_moves(a, b));
        misere.check_all(
            &(a, b),
            wythoff::misere_outcome(a, b),
            wythoff::misere_winning_moves(a, b),
        );
        assert_eq!(u64::from(table[a as usize][b as usize]), normal.grundy(&(a, b)));
        let listed = a <= b && wythoff::losing_pair(b - a) == Some((a, b));
        assert_eq!(listed, a <= b && normal.outcome(&(a, b)) == Outcome::Lose);
    }
}

/// The partner of `heap` by another route: in Zeckendorf's notation, the smaller heap of a lost
/// pair ends in an even number of zeros, and the larger is the same digits shifted left.
fn partner(heap: u64) -> u128 {
    let (mut rest, mut lowest, mut up, mut down) = (heap, 0, 0, 0);
    let numbers = fibonacci();
    for (place, &number) in numbers.iter().enumerate().rev() {
        if number <= rest {
            let below = u128::from(numbers[place.saturating_sub(1)]);
            (rest, lowest, up, down) =
                (rest - number, place, up + below + u128::from(number), down + below);
        }
    }
    [up, down][lowest % 2]
}

#[test]
fn wythoff_agrees_with_zeckendorf() {
    let values = edge_values();
    for &a in &values {
        let partner = partner(a);
        let near = (partner.saturating_sub(2)..partner + 3).filter_map(|b| u64::try_from(b).ok());
        for b in near.chain(values.iter().copied()) {
            assert_eq!(
                wythoff::outcome(a, b) == Outcome::Lose,
                u128::from(b) == partner,
                "{a} {b}"
            );
        }
        match wythoff::losing_pair(a) {
            Some((x, y)) => assert_eq!((y - x, u128::from(y)), (a, self::partner(x))),
            None => assert!(a > 7_046_029_254_386_353_130, "{a}"),
        }
    }
}

#[test]
fn wythoff_finds_every_move() {
    let values = edge_values();
    for (&a, &b) in iproduct!(values.iter().step_by(7), values.iter().step_by(5)) {
        let smaller = |heap, than| u64::try_from(partner(heap)).ok().filter(|&to| to < than);
        let diagonal =
            wythoff::losing_pair(a.abs_diff(b)).and_then(|pair| a.min(b).checked_sub(pair.0));
        let diagonal = diagonal.filter(|&take| take > 0).map(|take| (a - take, b - take));
        let expected = [smaller(a, b).map(|y| (a, y)), smaller(b, a).map(|x| (x, b)), diagonal];
        let moves = wythoff::winning_moves(a, b);
        assert_eq!(moves, sorted(expected.into_iter().flatten()));
        assert_eq!(moves.is_empty(), wythoff::outcome(a, b) == Outcome::Lose);
    }
}
