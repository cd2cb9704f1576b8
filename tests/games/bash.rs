//! One heap with bounded takes.

use crate::support::{random::Random, search::*, *};
use itertools::{iproduct, Itertools};
use stone_games::games::{bash::*, sg::Game, Outcome};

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
        let mut search = Search::misere(|heaps: &Vec<u64>| {
            in_any_heap(heaps, |heap| (heap.saturating_sub(max)..heap).collect())
        });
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
