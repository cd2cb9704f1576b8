//! Seeded properties where no search reaches, up to `u64::MAX`.

mod support;

use itertools::{iproduct, Itertools};
use stone_games::games::pairing::{northcott, piles, sliding};
use stone_games::games::{bash::Bash, nim, nimber, wythoff, Outcome};
use support::{random::Random, with};

/// 1, 2, 3, 5, …, as far as they fit.
fn fibonacci() -> Vec<u64> {
    let pairs = std::iter::successors(Some((1u64, 1u64)), |&(a, b)| Some((b, a.checked_add(b)?)));
    pairs.map(|pair| pair.1).collect()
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

fn edge_values() -> Vec<u64> {
    let mut random = Random(1);
    let centres = fibonacci().into_iter().chain([
        u64::MAX,
        11_400_714_819_323_198_485,
        7_046_029_254_386_353_130,
    ]);
    let near = iproduct!(centres, -3..=3).filter_map(|(centre, by)| centre.checked_add_signed(by));
    near.chain((0..500).map(|_| random.of_any_size())).collect()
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
        assert_eq!(moves, support::sorted(expected.into_iter().flatten()));
        assert_eq!(moves.is_empty(), wythoff::outcome(a, b) == Outcome::Lose);
    }
}

#[test]
fn winning_moves_leave_lost_positions() {
    let (mut random, values) = (Random(2), edge_values());
    for _ in 0..3000 {
        let heaps = (0..random.between(1, 6))
            .map(|_| *random.pick(&values))
            .filter(|&heap| heap > 0)
            .unique()
            .collect_vec();
        let moves = nim::winning_moves(&heaps);
        assert_eq!(moves.is_empty(), nim::outcome(&heaps) == Outcome::Lose);
        assert!(moves
            .iter()
            .all(|step| nim::outcome(&with(&heaps, step.index, step.to)) == Outcome::Lose));

        let moves = sliding::winning_moves(&heaps).unwrap();
        assert_eq!(moves.is_empty(), sliding::outcome(&heaps) == Ok(Outcome::Lose));
        assert!(moves
            .iter()
            .all(|step| sliding::grundy(&with(&heaps, step.index, step.to)) == Ok(0)));

        let mut rows: Vec<(u64, u64)> = heaps.iter().copied().tuples().collect();
        if let Some(step) = northcott::winning_move(u64::MAX, rows.clone()).unwrap() {
            rows[step.index].0 = step.to;
        }
        assert_eq!(northcott::outcome(u64::MAX, rows), Ok(Outcome::Lose));

        let (heap, max) = (*random.pick(&values), (*random.pick(&values)).max(1));
        let take = Bash::new(max).unwrap().winning_take(heap).unwrap_or(0);
        assert!(take <= max && u128::from(heap - take) % (u128::from(max) + 1) == 0);
    }
}

#[test]
fn small_and_large_piles_pair_off_alike() {
    let sizes = [0, 1, 63, 64, 65, 127, 128, 129, 192, u64::MAX - 1, u64::MAX];
    for sizes in (0..4).map(|_| sizes).multi_cartesian_product() {
        let paired = |sizes: &[u64]| {
            sizes.iter().counts().iter().all(|(&&size, count)| size == 0 || count % 2 == 0)
        };
        assert_eq!(piles::outcome(&sizes) == Outcome::Lose, paired(&sizes), "{sizes:?}");
        assert!(paired(&piles::winning_move(&sizes).unwrap_or(sizes)));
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
