//! Games on lists, each by its rules. The problem numbers are from memory.

use crate::support::gcd;
use itertools::{iproduct, Itertools};
use stone_games::games::search::rules;

type List = Vec<u64>;
type State = (List, u64);

/// A game's name, and whether the player to move wins a list.
pub type Game = (&'static str, Box<dyn FnMut(List) -> bool + Send>);

/// A position is a list and one more number, which starts at 0. Whoever cannot move loses.
fn with_state(name: &'static str, moves: fn(&[u64], u64) -> Vec<State>) -> Game {
    let mut game = rules(move |(list, state): State, to| {
        moves(&list, state).into_iter().for_each(|next| to.go(next))
    });
    (name, Box::new(move |list| game.outcome((list, 0)).unwrap().is_win()))
}

/// A position is just a list, whose order matters.
fn ordered(name: &'static str, moves: impl Fn(&[u64]) -> Vec<List> + Send + 'static) -> Game {
    let mut game = rules(move |list: List, to| moves(&list).into_iter().for_each(|it| to.go(it)));
    (name, Box::new(move |list| game.outcome(list).unwrap().is_win()))
}

/// The order does not matter, and empty heaps are gone.
fn heaps(name: &'static str, moves: fn(&[u64]) -> Vec<List>) -> Game {
    let tidy = |list: List| list.into_iter().filter(|&heap| heap > 0).sorted().collect_vec();
    let (name, mut wins) = ordered(name, move |list| moves(list).into_iter().map(tidy).collect());
    (name, Box::new(move |list| wins(tidy(list))))
}

/// A copy of the list, with another number at one place.
fn set(list: &[u64], place: usize, number: u64) -> List {
    [&list[..place], &[number], &list[place + 1..]].concat()
}

/// The moves that lower one number, if `is_allowed(place, take)`.
fn takes(list: &[u64], is_allowed: impl Fn(usize, u64) -> bool) -> Vec<List> {
    let mut moves = Vec::new();
    for (place, &heap) in list.iter().enumerate() {
        for take in (1..=heap).filter(|&take| is_allowed(place, take)) {
            moves.push(set(list, place, heap - take));
        }
    }
    moves
}

fn nim(list: &[u64]) -> Vec<List> {
    takes(list, |_, _| true)
}

fn fold(list: &[u64], operator: fn(u64, u64) -> u64) -> u64 {
    list.iter().copied().fold(0, operator)
}

/// Shifts stones to the step below. Those that leave the step at the place `lowest` are gone.
fn staircase(list: &[u64], lowest: usize) -> Vec<List> {
    let mut moves = Vec::new();
    for at in lowest..list.len() {
        for take in 1..=list[at] {
            let mut next = set(list, at, list[at] - take);
            if at > lowest {
                next[at - 1] += take;
            }
            moves.push(next);
        }
    }
    moves
}

/// Where stones move between heaps, a long list leads to too many positions to search.
pub fn is_in_reach(game: &str, list: &[u64]) -> bool {
    let moves_stones = ["staircase Nim", "CSES 1099", "POJ 1740"].contains(&game);
    !moves_stones || list.len() as u64 * list.iter().sum::<u64>() <= 130
}

/// The first six must be found.
pub fn games() -> Vec<Game> {
    vec![
        heaps("Nim", nim),
        heaps("misère Nim", |list| {
            // Nobody takes the last stone by choice.
            nim(list).into_iter().filter(|next| next.iter().any(|&heap| heap > 0)).collect()
        }),
        ordered("staircase Nim", |list| staircase(list, 0)),
        heaps("POJ 1740", |list| {
            let mut moves = Vec::new();
            for (at, &pile) in list.iter().enumerate() {
                let ranges = (0..list.len()).map(|to| if to == at { 0..1 } else { 0..pile });
                for gifts in ranges.multi_cartesian_product() {
                    let given: u64 = gifts.iter().sum();
                    for left in 0..pile.saturating_sub(given) {
                        let next = list.iter().zip(&gifts).map(|(heap, gift)| heap + gift);
                        moves.push(set(&next.collect_vec(), at, left));
                    }
                }
            }
            moves
        }),
        heaps("ARC208 A", |list| {
            let or = |list: &[u64]| fold(list, |a, b| a | b);
            nim(list).into_iter().filter(|next| or(next) == or(list)).collect()
        }),
        with_state("CF 1396B", |list, used| {
            let free = (0..list.len()).filter(|&at| list[at] > 0 && at as u64 + 1 != used);
            free.map(|at| (set(list, at, list[at] - 1), at as u64 + 1)).collect()
        }),
        ordered("CSES 1099", |list| staircase(list, 1)),
        heaps("CSES 1098, take 1 to 3", |list| takes(list, |_, take| take <= 3)),
        heaps("take 1, and keep 1", |list| takes(list, |at, take| take == 1 && list[at] > 1)),
        heaps("ABC368 F", |list| takes(list, |at, take| list[at].is_multiple_of(list[at] - take))),
        heaps("at most half", |list| takes(list, |at, take| 2 * take <= list[at])),
        ordered("CF 1382B, from the first heap", |list| {
            takes(list, |at, _| list[..at].iter().all(|&heap| heap == 0))
        }),
        heaps("from just two heaps", |list| {
            let mut moves = Vec::new();
            for (i, j) in (0..list.len()).tuple_combinations() {
                for (a, b) in iproduct!(0..list[i], 0..list[j]) {
                    moves.push(set(&set(list, i, a), j, b));
                }
            }
            moves
        }),
        heaps("Caddi 2018 D, one from any heaps", |list| {
            let all = list.iter().map(|&heap| [heap, heap - 1]).multi_cartesian_product();
            all.filter(|next| next != list).collect()
        }),
        heaps("AGC002 E", |list| {
            let both =
                [list[..list.len() - 1].to_vec(), list.iter().map(|heap| heap - 1).collect()];
            both.into_iter().filter(|next| next.iter().any(|&heap| heap > 0)).collect()
        }),
        heaps("AGC010 D", |list| {
            let lowered = takes(list, |at, take| take == 1 && list[at] > 1).into_iter();
            lowered
                .map(|next| next.iter().map(|number| number / fold(&next, gcd)).collect())
                .collect()
        }),
        heaps("CF 1965A, from every heap", |list| {
            let least = list.first().map_or(0, |&least| least);
            (1..=least).map(|take| list.iter().map(|heap| heap - take).collect()).collect()
        }),
        heaps("from the greatest heap", |list| takes(list, |at, _| at + 1 == list.len())),
        heaps("from the least heap", |list| takes(list, |at, _| at == 0)),
        heaps("take one, or merge two", |list| {
            let pairs = (0..list.len()).tuple_combinations();
            let merged = pairs.map(|(a, b)| set(&set(list, a, 0), b, list[a] + list[b]));
            merged.chain(takes(list, |_, take| take == 1)).collect()
        }),
        heaps("one from each of two heaps", |list| {
            let pairs = (0..list.len()).tuple_combinations();
            pairs.map(|(a, b)| set(&set(list, a, list[a] - 1), b, list[b] - 1)).collect()
        }),
        ordered("CF 1695B, round a circle", |list| {
            (0..list[0]).map(|left| [&list[1..], &[left]].concat()).collect()
        }),
        ordered("CF 1747C, swap with the first", |list| {
            let others = (1..list.len()).filter(|_| list[0] > 0);
            others.map(|at| set(&set(list, 0, list[at]), at, list[0] - 1)).collect()
        }),
        ordered("ZJOI 2009, from either end", |list| {
            let ends = takes(list, |at, _| at == 0 || at + 1 == list.len()).into_iter();
            ends.map(|next| next.into_iter().filter(|&heap| heap > 0).collect()).collect()
        }),
        with_state("no more than the last take", |list, last| {
            let all = takes(list, |_, take| last == 0 || take <= last).into_iter();
            let taken = |next: &[u64]| list.iter().sum::<u64>() - next.iter().sum::<u64>();
            all.map(|next| (next.iter().copied().sorted().collect(), taken(&next))).collect()
        }),
        with_state("CF 1990A, numbers that never fall", |list, last| {
            let greater = (0..list.len()).filter(|&at| list[at] >= last.max(1));
            greater.map(|at| (set(list, at, 0), list[at])).collect()
        }),
    ]
}
