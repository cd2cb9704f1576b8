//! Games won by mirroring.

use crate::support::search::Search;
use itertools::{iproduct, Itertools};
use stone_games::games::symmetric::{self, *};
use stone_games::games::{symmetric::row::Cut, Outcome};

#[test]
fn banning_points() {
    /// The value, and every pair that best play can leave.
    fn minimax(points: &[u64]) -> (u64, Vec<(u64, u64)>) {
        if let [left, right] = *points {
            return (right - left, vec![(left, right)]);
        }
        let options =
            (0..points.len()).map(|ban| minimax(&[&points[..ban], &points[ban + 1..]].concat()));
        let best = match points.len() % 2 {
            0 => options.min_set_by_key(|option| option.0),
            _ => options.max_set_by_key(|option| option.0),
        };
        (best[0].0, best.into_iter().flat_map(|option| option.1).unique().collect())
    }
    let distinct = [2, 4, 6].into_iter().flat_map(|count| (0..11).combinations(count));
    let eight = [0, 1, 3, 7, 12, 20, 21, 30, 44].into_iter().combinations(8);
    for points in distinct.chain(eight).chain((0..4).combinations_with_replacement(6)) {
        let found = symmetric::survivors(points.iter().rev().copied().collect()).unwrap();
        let (value, pairs) = minimax(&points);
        assert!(found.distance() == value && pairs.contains(&found.points()), "{points:?}");
    }
}

/// The cuts of `min` to `max` neighbours from the cards that are left, as bits.
fn cuts(left: u64, min: u64, max: u64) -> impl Iterator<Item = Cut> {
    iproduct!(0..16, min..=max)
        .map(|(start, length)| Cut { start, length })
        .filter(move |&cut| left & bits(cut) == bits(cut))
}

fn bits(cut: Cut) -> u64 {
    ((1 << cut.length) - 1) << cut.start
}

fn search_of_cuts(min: u64, max: u64) -> Search<'static, u64> {
    Search::normal(move |&left| cuts(left, min, max).map(|cut| left ^ bits(cut)).collect())
}

#[test]
fn coins_in_a_ring() {
    for max in 1..6 {
        let mut search = search_of_cuts(1, max);
        for coins in 0..13 {
            // Wherever the first move is made, it leaves a row.
            let winning = (1..=max.min(coins))
                .filter(|take| search.grundy(&((1 << (coins - take)) - 1)) == 0)
                .collect_vec();
            let cut = winning.last().map(|&length| row::Cut { start: 0, length });
            assert_eq!(ring::winning_move(coins, max), Ok(cut));
            assert_eq!(ring::outcome(coins, max), Ok(Outcome::lose_if(winning.is_empty())));
            let row = (1 << coins) - 1;
            let outcome = search.outcome(&row);
            search.check_one(&row, outcome, ring::reply(coins, max).map(|cut| row ^ bits(cut)));
        }
    }
}

#[test]
fn the_player_of_a_row_beats_every_opponent() {
    fn win_all(mut player: row::Player, left: u64, takes: (u64, u64)) {
        let ours = player.choose().unwrap();
        assert!(cuts(left, takes.0, takes.1).contains(&ours));
        answer_all(player, left ^ bits(ours), takes);
    }
    fn answer_all(player: row::Player, left: u64, takes: (u64, u64)) {
        for theirs in cuts(left, takes.0, takes.1) {
            let mut player = player.clone();
            player.hear(theirs).unwrap();
            assert!(player.clone().hear(theirs).is_err());
            win_all(player, left ^ bits(theirs), takes);
        }
    }
    for (cards, min, extra) in iproduct!(0..13, 1..6, 0..3) {
        let player = row::Player::new(cards, min, min + extra).unwrap();
        let play = if player.outcome() == Outcome::Win { win_all } else { answer_all };
        play(player, (1 << cards) - 1, (min, min + extra));
    }
    assert_eq!(
        row::Player::new(u64::MAX, 2, 3).unwrap().choose(),
        Some(Cut { start: u64::MAX / 2 - 1, length: 3 })
    );
    assert!(row::Player::new(u64::MAX, 2, 2).is_err());
}

#[test]
fn the_player_of_a_row_is_right_after_every_history() {
    fn visit(player: row::Player, left: u64, takes: (u64, u64), search: &mut Search<u64>) {
        let best = player.clone().choose().map(|cut| left ^ bits(cut));
        search.check_one(&left, player.outcome(), best);
        for cut in cuts(left, takes.0, takes.1) {
            let mut player = player.clone();
            player.hear(cut).unwrap();
            visit(player, left ^ bits(cut), takes, search);
        }
    }
    for (min, extra) in iproduct!(1..4, 0..3) {
        let takes = (min, min + extra);
        let mut search = search_of_cuts(min, min + extra);
        for cards in 0..=4 + 2 * min {
            let player = row::Player::new(cards, min, min + extra).unwrap();
            visit(player, (1 << cards) - 1, takes, &mut search);
        }
    }
    for cards in [30_000, u64::MAX] {
        let mut player = row::Player::new(cards, 1, 1000).unwrap();
        assert!(player.hear(Cut { start: 0, length: 1 }).is_err());
        player.hear(row::middle(cards, 1, 1000).unwrap()).unwrap();
        assert_eq!((player.outcome(), player.choose()), (Outcome::Lose, None));
    }
}
