//! Rules from a closure, and sums of different games.

use crate::support::{random::Random, rules::replace, search::*, sorted};
use itertools::{iproduct, Itertools};
use stone_games::games::sg::{sum::*, Game};
use stone_games::games::{bash::Bash, nim, search::rules, Error, Outcome};

#[test]
fn random_splitting_games_match_the_search() {
    for seed in 0..200 {
        // The parts of a move add up to less than the position, so that the search is small.
        let mut random = Random(seed);
        let mut moves_of = |size: u64| {
            let count = random.between(0, 3.min(size));
            let parts = |_| {
                let parts = random.between(0, 3);
                random.list(parts, 0, (size - 1) / parts.max(1))
            };
            (0..count).map(parts).collect_vec()
        };
        let moves = (0..14).map(&mut moves_of).collect_vec();
        let mut search = Search::normal(|all: &Vec<u64>| {
            let in_one = |index: usize| {
                moves[all[index] as usize].iter().map(move |parts| replace(all, index, parts))
            };
            (0..all.len()).flat_map(in_one).collect()
        });
        let mut game = rules(|size: u64, to| {
            moves[size as usize].iter().for_each(|parts| to.split(parts.clone()))
        });
        for size in (0..14).rev() {
            let found = game.winning_moves(size).unwrap();
            let after = found.iter().map(|step| replace(&[size], 0, step.parts()));
            search.check_all(&vec![size], game.outcome(size).unwrap(), after);
            assert_eq!(game.grundy(size), Ok(search.grundy(&vec![size])));
        }
    }
}

#[test]
fn a_search_may_be_a_million_deep_on_a_small_stack_with_large_frames() {
    let search = || {
        let mut game = rules(|heap: u32, to| {
            let frame = [std::mem::MaybeUninit::<u8>::uninit(); 1 << 14];
            std::hint::black_box(&frame);
            (heap.saturating_sub(2)..heap).rev().for_each(|left| to.go(left))
        });
        (game.grundy(1_000_000), game.grundy(5))
    };
    let thread = std::thread::Builder::new().stack_size(1 << 18).spawn(search);
    assert_eq!(thread.unwrap().join().unwrap(), (Ok(1), Ok(2)));
}

#[test]
fn grundy_values_may_be_large() {
    assert_eq!(
        rules(|heap: u64, to| (0..heap).rev().for_each(|left| to.go(left))).grundy(700),
        Ok(700)
    );
}

#[test]
fn a_sum_of_three_kinds_matches_the_search() {
    // The third game: halve the heap, or take 3.
    let halve = |&heap: &u64| {
        let halved = (heap > 0).then_some(heap / 2);
        halved.into_iter().chain(heap.checked_sub(3)).dedup()
    };
    let mut search = Search::normal(|&(a, b, c): &(u64, u64, u64)| {
        let in_a = (0..a).map(|a| (a, b, c));
        let in_b = (b.saturating_sub(3)..b).map(|b| (a, b, c));
        in_a.chain(in_b).chain(halve(&c).map(|c| (a, b, c))).collect()
    });
    let third = rules(|heap: u64, to| halve(&heap).for_each(|left| to.go(left)));
    let mut game = Sum(nim::Heap, Sum(Bash::new(3).unwrap(), third));
    for (a, b, c, value) in iproduct!(0..6, 0..10, 0..12, 0..4) {
        let moves = game.moves_to(&(a, (b, c)), value, usize::MAX).unwrap();
        assert_eq!(game.moves_to(&(a, (b, c)), value, 2).unwrap(), moves[..moves.len().min(2)]);
        let positions = moves.into_iter().map(|step| match step {
            Part::First(a) => (a, b, c),
            Part::Second(Part::First(b)) => (a, b, c),
            Part::Second(Part::Second(left)) => (a, b, left.parts()[0]),
        });
        assert_eq!(sorted(positions), search.moves_to(&(a, b, c), value));
        assert_eq!(game.grundy(&(a, (b, c))), Ok(search.grundy(&(a, b, c))));
    }
}

#[test]
fn a_game_from_outside_has_errors_of_its_own_and_sums_over_slices() {
    /// Take one stone from a heap of at most 9.
    struct Single;
    impl Game for Single {
        type Position = u8;
        type Move = u8;
        fn grundy(&mut self, heap: &u8) -> Result<u64, Error> {
            if *heap > 9 {
                return Err(Error::too_large("over 9"));
            }
            Ok(u64::from(heap % 2))
        }
        fn moves_to(&mut self, heap: &u8, value: u64, _: usize) -> Result<Vec<u8>, Error> {
            let left = heap.checked_sub(1).filter(|left| u64::from(left % 2) == value);
            Ok(Vec::from_iter(left))
        }
    }
    let mut game = Many(Single);
    let heaps = [3, 4, 10];
    assert_eq!(game.outcome_of(&heaps[..2]), Ok(Outcome::win_if(true)));
    assert_eq!(game.winning_moves_of(&heaps[..2], 9), Ok(vec![(0, 2), (1, 3)]));
    assert_eq!(game.grundy_of(&heaps).unwrap_err().to_string(), "over 9");
}
