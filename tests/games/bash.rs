//! One heap with bounded takes.

use crate::support::{random::Random, search::*, *};
use itertools::{iproduct, Itertools};
use stone_games::games::{bash::*, sg::Game, ErrorKind};

#[test]
fn bash() {
    for (max, heap) in iproduct!(1..8, 0..40) {
        let mut bash = Bash::new(max).unwrap();
        let mut search = Search::normal(|&heap: &u64| (heap.saturating_sub(max)..heap).collect());
        let left = bash.winning_take(heap).map(|take| heap - take);
        search.check_all(&heap, bash.outcome(&heap).unwrap(), left);
        assert_eq!(bash.grundy(&heap), Ok(search.grundy(&heap)));
        for value in 0..20 {
            assert_eq!(bash.moves_to(&heap, value, 9), Ok(search.moves_to(&heap, value)));
        }
    }
}

#[test]
fn bash_counting_up_to_a_target() {
    for (max, target) in iproduct!(1..8, 1..40) {
        let bash = Bash::new(max).unwrap();
        let steps = |&at: &u64| (at + 1..=at + max).filter(|_| at < target).collect();
        let reaching = bash.steps_to_reach(target).unwrap().into_iter().flatten();
        assert_eq!(sorted(reaching), Search::normal(steps).moves_to(&0, 0));
        assert_eq!(
            sorted(bash.step_to_avoid(target).unwrap()),
            Search::misere(steps).moves_to(&0, 0)
        );
    }
}

#[test]
fn misere_bash() {
    for max in 1..5 {
        let bash = Bash::new(max).unwrap();
        let mut search = Search::misere(|heaps: &Vec<u64>| rules::taking(heaps, 1, max));
        for heaps in all_lists(3, 11) {
            let moves = after(&heaps, bash.misere_winning_moves(&heaps));
            search.check_all(&heaps, bash.misere_outcome(&heaps), moves);
        }
    }
}

#[test]
fn large_takes_leave_a_multiple() {
    for (heap, max) in iproduct!(edge_values(), edge_values()).filter(|pair| pair.1 > 0) {
        let take = Bash::new(max).unwrap().winning_take(heap).unwrap_or(0);
        assert!(take <= max && u128::from(heap - take) % (u128::from(max) + 1) == 0);
    }
}

#[test]
fn taking_l_to_r() {
    for (min, max) in iproduct!(1..7, 1..16).filter(|(min, max)| min <= max) {
        let mut game = range::Takes::new(min, max).unwrap();
        let mut search = Search::normal(|&heap: &u64| {
            (min..=max).filter_map(|take| heap.checked_sub(take)).collect()
        });
        for (heap, value) in iproduct!(0..70, 0..18) {
            assert_eq!(game.grundy(&heap), Ok(search.grundy(&heap)));
            assert_eq!(game.moves_to(&heap, value, 99), Ok(search.moves_to(&heap, value)));
        }
        assert_eq!(game.period().unwrap().period as u64, min + max);
    }
    let mut huge = range::Takes::new(u64::MAX - 1, u64::MAX).unwrap();
    assert_eq!(huge.winning_moves(&u64::MAX, 9), Ok(vec![0, 1]));
    assert_eq!(huge.moves_to(&u64::MAX, u64::MAX, 9), Ok(vec![]));
    assert!(range::Takes::new(0, 1).is_err() && range::Takes::new(3, 2).is_err());
}

#[test]
fn taking_powers() {
    for base in 2..9u64 {
        let mut game = powers::Powers::new(base).unwrap();
        let mut search = Search::normal(|&heap: &u64| {
            (0..9).filter_map(|power| heap.checked_sub(base.pow(power))).collect()
        });
        let period = game.period().unwrap().period as u64;
        for heap in 0..400 {
            search.check_all(
                &heap,
                game.outcome(&heap).unwrap(),
                game.winning_moves(&heap, 99).unwrap(),
            );
            assert_eq!(game.grundy(&(heap + 1000 * period)), Ok(search.grundy(&heap)));
        }
    }
    assert_eq!(powers::Powers::new(u64::MAX - 1).unwrap().grundy(&(u64::MAX - 1)), Ok(2));
}

#[test]
fn taking_from_a_set() {
    let mut random = Random(1);
    for (count, largest) in iproduct!([0, 1, 3, 20], [5, 64, 65, 130, 600]) {
        let mut takes = random.list(count, 1, largest);
        takes.push(*random.pick(&[1, 63, 64, 128, u64::MAX]));
        let mut search = Search::normal(|&heap| rules::subtraction(&takes, heap));
        let expected = (0..500).map(|heap| search.outcome(&heap)).collect_vec();
        for heaps in [0, 1, 64, 128, 500] {
            assert_eq!(set::outcomes(&takes, heaps).unwrap(), expected[..heaps], "{takes:?}");
        }
    }
    assert_eq!(set::outcomes(&[1], usize::MAX).unwrap_err().kind(), ErrorKind::TooLarge);
}

#[test]
fn k_times_nim() {
    for k in 1..7 {
        let mut game = k_times::KTimes::new(k).unwrap();
        let mut search = Search::normal(|position| rules::k_times(k, position));
        for (heap, most) in iproduct!(0..90, 0..90).filter(|(heap, most)| most <= heap) {
            let lost = search.moves_to(&(heap, most), 0);
            let all = sorted(lost.iter().map(|(left, _)| heap - left));
            let least = all.first().copied();
            assert_eq!(game.winning_takes(heap, most), Ok(all), "{k} {heap} {most}");
            assert_eq!(game.winning_take(heap, most), Ok(least), "{k} {heap} {most}");
            assert!(most + 1 != heap || game.opening(heap) == Ok(least));
        }
    }
    let mut game = k_times::KTimes::fibonacci();
    for number in fibonacci().into_iter().skip(4) {
        assert_eq!((game.opening(number), game.opening(number + 2)), (Ok(None), Ok(Some(2))));
    }
    assert_eq!(k_times::KTimes::new(1).unwrap().opening(u64::MAX - 7), Ok(Some(8)));
    assert_eq!(k_times::KTimes::new(u64::MAX).unwrap().opening(u64::MAX), Ok(None));
    assert!(k_times::KTimes::new(100_000).unwrap().opening(u64::MAX).is_ok());
    assert_eq!(
        k_times::KTimes::new(1 << 40).unwrap().opening(u64::MAX).unwrap_err().kind(),
        ErrorKind::TooLarge
    );
}
