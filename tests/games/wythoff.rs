//! Two heaps.

use crate::support::{search::*, *};
use itertools::{iproduct, Itertools};
use stone_games::games::{search::rules, sg::every};
use stone_games::games::{
    wythoff::{self, *},
    Outcome,
};

#[test]
fn wythoff() {
    let mut normal = Search::normal(rules::wythoff);
    let mut misere = Search::misere(rules::wythoff);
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
    let numbers = fibonacci();
    let mut rest = heap;
    // The place of the lowest digit 1, and the heap with its digits shifted left and right.
    let mut lowest = 0;
    let mut shifted_left = 0;
    let mut shifted_right = 0;
    for (place, &number) in numbers.iter().enumerate().rev() {
        if number <= rest {
            let previous = u128::from(numbers[place.saturating_sub(1)]);
            rest -= number;
            lowest = place;
            shifted_left += previous + u128::from(number);
            shifted_right += previous;
        }
    }
    if lowest % 2 == 0 {
        shifted_left
    } else {
        shifted_right
    }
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

#[test]
fn extended_wythoff() {
    for k in [0, 1, 2, 5, u64::MAX] {
        let mut search = Search::normal(|&(a, b): &(u64, u64)| {
            let legal =
                |&(x, y): &(u64, u64)| x + y > 0 && (x == 0 || y == 0 || x.abs_diff(y) <= k);
            iproduct!(0..=a, 0..=b).filter(legal).map(|(x, y)| (a - x, b - y)).collect()
        });
        for (a, b) in iproduct!(0..36, 0..36) {
            search.check_one(&(a, b), extended::outcome(k, a, b), extended::winning_move(k, a, b));
        }
    }
    let values = edge_values();
    for (&a, &b) in iproduct!(values.iter().step_by(29), values.iter().step_by(31)) {
        assert_eq!(extended::losing_pair(0, a), wythoff::losing_pair(a));
        for k in [0, 3, 1 << 33, u64::MAX] {
            let best = extended::winning_move(k, a, b);
            assert_eq!(best.is_none(), extended::outcome(k, a, b) == Outcome::Lose, "{k} {a} {b}");
            let (x, y) = best.unwrap_or((a, b));
            assert!(x == a || y == b || (a - x).abs_diff(b - y) <= k);
            assert_eq!(extended::outcome(k, x, y), Outcome::Lose);
        }
    }
}

#[test]
fn huge_heaps_agree_with_small_ones() {
    let natural = |number: u64| huge::Natural::parse(&number.to_string()).unwrap();
    let values = edge_values();
    let lost = values.iter().filter_map(|&k| wythoff::losing_pair(k));
    for (a, b) in iproduct!(0..40, 0..40).chain(values.iter().copied().tuple_windows()).chain(lost)
    {
        assert_eq!(huge::outcome(&natural(a), &natural(b)), wythoff::outcome(a, b));
        let all = wythoff::winning_moves(a, b);
        let best = huge::winning_move(&natural(a), &natural(b));
        let best =
            best.map(|(x, y)| (x.to_string().parse().unwrap(), y.to_string().parse().unwrap()));
        assert!(best.map_or(all.is_empty(), |best| all.contains(&best)), "{a} {b}");
    }
}

#[test]
fn a_move_among_huge_heaps_spells_the_golden_ratio() {
    // The digits of φ are from OEIS A001622.
    let phi = "16180339887498948482045868343656381177203091798057628621354486227052604628189024497072072041893911374";
    let [a, b] = [8, 9].map(|digit| huge::Natural::parse(&format!("{digit}{:0100}", 0)).unwrap());
    let (x, y) = huge::winning_move(&a, &b).unwrap();
    assert_eq!((x.to_string(), y.to_string()), (phi.into(), format!("2{}", &phi[1..])));
    assert!(["", "-1", "1.5", &"1".repeat(10_001)]
        .iter()
        .all(|text| huge::Natural::parse(text).is_err()));
}

#[test]
fn euclids_game() {
    let mut search = Search::normal(rules::euclid);
    let mut lengths = rules(|at, to| rules::euclid(&at).into_iter().for_each(|next| to.go(next)));
    for (a, b) in iproduct!(0..80, 0..80) {
        search.check_one(&(a, b), euclid::outcome(a, b), euclid::winning_move(a, b));
        assert_eq!(every::length(&mut lengths, &(a, b)), Ok(euclid::length(a, b)));
    }
    assert!((1..80).all(|heap| euclid::winning_move(heap, heap) == Some((0, heap))));
    assert_eq!(euclid::winning_move(u64::MAX, 1), Some((0, 1)));
    assert_eq!(euclid::winning_move(u64::MAX, u64::MAX - 1), None);
}

#[test]
fn euclid_in_which_making_0_loses() {
    let mut search = Search::misere(rules::euclid);
    for (a, b) in iproduct!(0..50, 0..50) {
        let best = wythoff::euclid::misere_winning_move(a, b);
        search.check_one(&(a, b), wythoff::euclid::misere_outcome(a, b), best);
    }
}

#[test]
fn times_phi_is_exact() {
    for n in edge_values().into_iter().chain(0..200) {
        // With q = ⌊nφ⌋ − n, the product is right if q² + qn ≤ n² < (q + 1)² + (q + 1)n.
        let (q, n) = (wythoff::times_phi(n) - u128::from(n), u128::from(n));
        assert!(q * q <= n * (n - q) && (q + 1).pow(2) > n * n.saturating_sub(q + 1), "{n}");
    }
    assert_eq!(wythoff::times_phi(u64::MAX), 29_847_458_893_032_750_100);
}
