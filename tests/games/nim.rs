//! Many heaps, nimbers and turning coins.

use crate::support::{random::Random, search::*, *};
use itertools::{iproduct, Itertools};
use stone_games::games::{
    nim::{self, *},
    Outcome,
};

#[test]
fn nim() {
    let moves = |heaps: &Vec<u64>| in_any_heap(heaps, |heap| (0..heap).collect());
    let (mut normal, mut misere) = (Search::normal(moves), Search::misere(moves));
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
    let (mut random, fast) = (Random(3), nimber::Multiplier::new());
    // Whole 16-bit parts are often 0, which has no logarithm, or equal.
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
