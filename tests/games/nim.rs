//! Many heaps, nimbers and turning coins.

use crate::support::{random::Random, rules::turning, search::*, *};
use itertools::{iproduct, Itertools};
use stone_games::games::{nim::coins::Rule, sg::heap_game::Remains};
use stone_games::games::{
    nim::{self, *},
    Outcome,
};

#[test]
fn nim() {
    let moves = |heaps: &Vec<u64>| rules::nim(heaps);
    let mut normal = Search::normal(moves);
    let mut misere = Search::misere(moves);
    for heaps in all_lists(4, 7) {
        assert_eq!(nim::nim_sum(&heaps), normal.grundy(&heaps));
        normal.check_all(&heaps, nim::outcome(&heaps), after(&heaps, nim::winning_moves(&heaps)));
        let moves = after(&heaps, nim::misere_winning_moves(&heaps));
        misere.check_all(&heaps, nim::misere_outcome(&heaps), moves);
    }
}

#[test]
fn large_winning_moves_leave_lost_positions() {
    for heaps in edge_lists() {
        let left = after(&heaps, nim::winning_moves(&heaps));
        assert_eq!(left.is_empty(), nim::outcome(&heaps) == Outcome::Lose);
        assert!(left.iter().all(|heaps| nim::outcome(heaps) == Outcome::Lose));
    }
}

#[test]
fn nim_products_follow_the_definition() {
    let mut table = [[0; 32]; 32];
    for (a, b) in iproduct!(0..32, 0..32) {
        let options = iproduct!(0..a, 0..b)
            .map(|(x, y)| table[x][b] ^ table[a][y] ^ table[x][y])
            .collect_vec();
        table[a][b] = (0..).find(|value| !options.contains(value)).unwrap();
        assert_eq!(nimber::product(a as u64, b as u64), table[a][b]);
    }
}

#[test]
fn nim_products_form_a_field_and_the_tables_agree() {
    let mut random = Random(3);
    let fast = nimber::Multiplier::new();
    // A number is made of four 16-bit parts. Those are often 0, which has no logarithm, and often equal.
    let mut number = || {
        (0..4).fold(0, |number, _| {
            let parts =
                [0, 1, 0x8000, 0xFFFF, random.between(0, 0xFFFF), random.between(0, 0xFFFF)];
            number << 16 | random.pick(&parts)
        })
    };
    for _ in 0..3000 {
        let (a, b, c) = (number(), number(), number());
        let ab = fast.product(a, b);
        assert_eq!(ab, nimber::product(a, b), "{a} {b}");
        assert_eq!(fast.product(ab, c), fast.product(a, fast.product(b, c)));
        assert_eq!(fast.product(a, b ^ c), ab ^ fast.product(c, a));
        assert_eq!(ab == 0, a == 0 || b == 0);
    }
    // Squares reach the largest sums of logarithms, here with the most carries.
    for part in 0..=0xFFFF {
        assert_eq!(
            fast.product(part << 48, part << 48),
            fast.product(fast.product(part, part), nimber::product(1 << 48, 1 << 48))
        );
    }
}

#[test]
fn moores_nim() {
    for k in [1, 2, 3, u64::MAX] {
        let mut search = Search::normal(|heaps: &Vec<u64>| {
            let changed =
                |after: &Vec<u64>| after.iter().zip(heaps).filter(|(a, b)| a != b).count() as u64;
            let smaller = heaps.iter().map(|&heap| 0..=heap).multi_cartesian_product();
            smaller.filter(|after| (1..=k).contains(&changed(after))).collect()
        });
        for heaps in all_lists(4, 4).chain(all_lists(3, 8)).chain(all_lists(5, 2)) {
            search.check_one(
                &heaps,
                moore::outcome(k, &heaps).unwrap(),
                moore::winning_move(k, &heaps).unwrap(),
            );
        }
    }
    for heaps in edge_lists().filter(|heaps| !heaps.is_empty()) {
        let after = moore::winning_move(2, &heaps).unwrap().unwrap();
        assert!(after.iter().zip(&heaps).filter(|(a, b)| a != b).count() <= 2);
        assert!(
            after.iter().zip(&heaps).all(|(a, b)| a <= b)
                && moore::outcome(2, &after) == Ok(Outcome::Lose)
        );
    }
    assert!(moore::outcome(0, &[]).is_err());
}

#[test]
fn laskers_nim() {
    let best = |heaps: &[u64]| {
        lasker::winning_move(heaps).map(|(index, left)| match left {
            Remains::Heap(a) => rules::replace(heaps, index, &[a]),
            Remains::Split(a, b) => rules::replace(heaps, index, &[a, b]),
        })
    };
    let mut search = Search::normal(|heaps: &Vec<u64>| rules::lasker(heaps));
    for heaps in all_lists(3, 5).chain(all_lists(2, 9)).chain(all_lists(1, 20)) {
        search.check_one(&heaps, lasker::outcome(heaps.clone()), best(&heaps));
    }
    assert_eq!(lasker::grundy(u64::MAX), 1 << 64);
    for heaps in edge_lists() {
        assert_eq!(lasker::outcome(best(&heaps).unwrap_or(heaps)), Outcome::Lose);
    }
}

#[test]
fn laskers_nim_lists_every_move_to_a_value() {
    use std::collections::HashSet;
    let value_of = |remains: &Remains| match *remains {
        Remains::Heap(left) => lasker::grundy(left),
        Remains::Split(a, b) => lasker::grundy(a) ^ lasker::grundy(b),
    };
    for (heap, value) in iproduct!(0..70, (0..140).chain([u128::MAX])) {
        let splits = (1..=heap / 2).map(|part| Remains::Split(part, heap - part));
        let all = (0..heap).map(Remains::Heap).chain(splits);
        let expected: HashSet<_> = all.filter(|remains| value_of(remains) == value).collect();
        let listed: Vec<_> = lasker::each_move_to(heap, value).collect();
        assert_eq!(listed.len(), expected.len(), "{heap} to {value}");
        assert_eq!(HashSet::from_iter(listed), expected);
    }
    let huge: Vec<_> = lasker::each_move_to(u64::MAX, u64::MAX.into()).take(50).collect();
    assert!(huge.len() == 50 && huge.iter().all(|remains| value_of(remains) == u64::MAX.into()));
}

const RULES: [Rule; 3] = [Rule::Turtles, Rule::MockTurtles, Rule::Ruler];

/// The sets of coins below `length` that `rule` lets a move turn, as bits.
fn turns(rule: Rule, length: u32) -> Vec<u64> {
    let legal = |set: &u64| match rule {
        Rule::Turtles => set.count_ones() <= 2,
        Rule::MockTurtles => set.count_ones() <= 3,
        Rule::Ruler => ((set >> set.trailing_zeros()) + 1).is_power_of_two(),
    };
    (1..1 << length).filter(legal).collect()
}

fn bits(turn: coins::Turn) -> u64 {
    turn.into_iter().flatten().fold(0, |set, coin| set ^ 1 << coin)
}

#[test]
fn turning_coins() {
    for rule in RULES {
        let mut search = turning(turns(rule, 11));
        for set in 0..1 << 11 {
            // Coin 9 is listed twice more, which must change nothing.
            let heads = (0..11).filter(|coin| set >> coin & 1 == 1).chain([9, 9]).collect_vec();
            search.check_one(
                &set,
                rule.outcome(&heads),
                rule.winning_move(&heads).map(|turn| set ^ bits(turn)),
            );
        }
        assert_eq!(rule.winning_move(&[u32::MAX]), Some(vec![u32::MAX..=u32::MAX]));
    }
}

#[test]
fn turning_coins_in_a_grid() {
    for (by_row, by_column, (height, width)) in iproduct!(RULES, RULES, [(3, 4), (5, 2)]) {
        // The cells that lie in one of the `rows` and one of the `columns`. All three are sets of bits.
        let cross = |rows: u64, columns: u64| -> u64 {
            (0..height).map(|row| ((rows >> row & 1) * columns) << (row * width)).sum()
        };
        let pairs = iproduct!(turns(by_row, height), turns(by_column, width));
        let mut search = turning(pairs.map(|(rows, columns)| cross(rows, columns)).collect());
        let game = tartan::Tartan::new(by_row, by_column);
        for set in (0..1 << (height * width)).step_by(3) {
            let heads = iproduct!(0..height, 0..width)
                .filter(|(row, column)| set >> (row * width + column) & 1 == 1)
                .collect_vec();
            let best = game
                .winning_move(&heads)
                .map(|(rows, columns)| set ^ cross(bits(rows), bits(columns)));
            search.check_one(&set, game.outcome(&heads), best);
            assert_eq!(game.grundy(&heads), search.grundy(&set));
        }
    }
}

#[test]
fn counting_rows_by_their_nim_sum() {
    let mut search = Search::normal(|heaps: &Vec<u64>| rules::nim(heaps));
    for (sizes, low, high, modulus) in iproduct!(all_lists(2, 4), 0..3, 0..4, [1, 3, u32::MAX]) {
        let counts = nim::counting::by_nim_sum(&sizes, low..=high, modulus).unwrap();
        let mut expected = vec![0; counts.len()];
        let rows = |length| (0..length).map(|_| sizes.clone()).multi_cartesian_product();
        for row in (low..=high).flat_map(rows) {
            let count = &mut expected[search.grundy(&row) as usize];
            *count = (*count + 1) % u64::from(modulus);
        }
        assert_eq!(counts, expected, "{sizes:?} {low} {high} {modulus}");
    }
    // With the one size 1, half of all 2⁶⁴ lengths are even.
    assert_eq!(nim::counting::by_nim_sum(&[1], 0..=u64::MAX, u32::MAX), Ok(vec![1 << 31; 2]));
    assert!(nim::counting::by_nim_sum(&[1], 1..=1, 4).is_err());
    assert!(nim::counting::by_nim_sum(&[1 << 24], 1..=1, 3).is_err());
}

#[test]
fn choosing_heaps_that_are_lost() {
    let mut search = Search::normal(|heaps: &Vec<u64>| rules::nim(heaps));
    for heaps in all_lists(4, 4) {
        let basis: nim::basis::Basis = heaps.iter().copied().collect();
        let values =
            heaps.iter().copied().powerset().map(|choice| search.grundy(&choice)).collect_vec();
        let lost = values[1..].iter().filter(|&&value| value == 0).count() as u64;
        assert_eq!((basis.has_lost_choice(), basis.lost_choices(11)), (lost > 0, Ok(lost % 11)));
        assert!((0..9).all(|value| basis.can_make(value) == values.contains(&value)));
        assert!(basis.lost_choices(0).is_err());
    }
}
