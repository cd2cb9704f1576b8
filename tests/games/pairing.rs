//! Games won by pairing.

use crate::support::{random::Random, search::*, *};
use itertools::{iproduct, Itertools};
use stone_games::games::search::graphs::tree::Tree;
use stone_games::games::{
    pairing::{calendar::Date, *},
    Outcome,
};

#[test]
fn paired_piles() {
    let mut search = Search::normal(|piles: &Vec<u64>| rules::paired_piles(piles));
    for sizes in all_lists(4, 4).chain(all_lists(6, 2)) {
        search.check_one(&sizes, piles::outcome(&sizes), piles::winning_move(&sizes));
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
fn staircase_nim() {
    let shift = |steps: &[u64], from: usize, stones: u64| {
        let mut after = with(steps, from, steps[from] - stones);
        if from > 0 {
            after[from - 1] += stones;
        }
        after
    };
    let mut search = Search::normal(|steps: &Vec<u64>| {
        let from_step = |from| (1..=steps[from]).map(move |stones| shift(steps, from, stones));
        (0..steps.len()).flat_map(from_step).collect()
    });
    for steps in all_lists(5, 3) {
        let moves = staircase::winning_moves(&steps).into_iter();
        search.check_all(
            &steps,
            staircase::outcome(&steps),
            moves.map(|step| shift(&steps, step.from, step.stones)),
        );
        assert_eq!(staircase::grundy(&steps), search.grundy(&steps));
    }
}

#[test]
fn sliding_pieces() {
    let mut search = Search::normal(|squares: &Vec<u64>| rules::sliding(squares));
    let unsorted = (0..=4).flat_map(|pieces| (1..=8).permutations(pieces));
    for squares in unsorted.chain((1..=12).powerset()) {
        let moves = after(&squares, sliding::winning_moves(&squares).unwrap());
        search.check_all(&squares, sliding::outcome(&squares).unwrap(), moves);
        assert_eq!(sliding::grundy(&squares), Ok(search.grundy(&squares)));
    }
}

#[test]
fn northcott() {
    for (height, width) in [(1, 9), (2, 7), (3, 5)] {
        let moves = |board: &rules::Board| rules::northcott(width, board);
        let boards = rules::all_boards(height, width);
        let solved = backwards(&boards, moves);
        for board in &boards {
            assert_eq!(northcott::outcome(width, board.clone()), Ok(solved[board].0), "{board:?}");
            let best = northcott::winning_move(width, board.clone()).unwrap();
            assert_eq!(best.is_some(), solved[board].0 == Outcome::Win);
            if let Some(step) = best {
                let next = rules::slide(board, step.index, step.to);
                assert!(
                    moves(board).contains(&next) && solved[&next].0 == Outcome::Lose,
                    "{board:?}"
                );
            }
        }
    }
}

#[test]
fn large_winning_moves_leave_lost_positions() {
    for heaps in edge_lists() {
        let left = after(&heaps, sliding::winning_moves(&heaps).unwrap());
        assert_eq!(left.is_empty(), sliding::outcome(&heaps) == Ok(Outcome::Lose));
        assert!(left.iter().all(|squares| sliding::grundy(squares) == Ok(0)));

        let mut rows: Vec<(u64, u64)> = heaps.iter().copied().tuples().collect();
        if let Some(step) = northcott::winning_move(u64::MAX, rows.clone()).unwrap() {
            rows[step.index].0 = step.to;
        }
        assert_eq!(northcott::outcome(u64::MAX, rows), Ok(Outcome::Lose));
    }
}

#[test]
fn calendar_game() {
    for (final_year, count) in [(2001, 37_198), (2006, 39_024)] {
        let length = |year: u64, month| match month {
            2 => 28 + u64::from(year % 4 == 0 && year != 1900),
            4 | 6 | 9 | 11 => 30,
            _ => 31,
        };
        let dates = iproduct!(1900..=final_year, 1..=12, 1..=31)
            .filter(|&(year, month, day)| {
                day <= length(year, month) && (year, month, day) <= (final_year, 11, 4)
            })
            .collect_vec();
        assert_eq!(dates.len(), count);
        let mut search = Search::normal(|&(year, month, day): &(u64, u64, u64)| {
            let next_day = dates.get(dates.binary_search(&(year, month, day)).unwrap() + 1);
            let next_month = if month == 12 { (year + 1, 1, day) } else { (year, month + 1, day) };
            let next_month = dates.binary_search(&next_month).ok().map(|at| &dates[at]);
            next_day.into_iter().chain(next_month).copied().collect()
        });
        for &(year, month, day) in dates.iter().rev() {
            let date = Date::new(year, month, day).unwrap();
            search.check_one(
                &date.parts(),
                calendar::outcome(date),
                calendar::winning_move(date).map(Date::parts),
            );
        }
    }
    let accepted = iproduct!(1900..2010, 0..15, 0..34)
        .filter(|&(year, month, day)| Date::new(year, month, day).is_ok());
    assert_eq!(accepted.count(), 39_024);
}

#[test]
fn staircase_nim_on_a_tree() {
    let mut random = Random(1);
    let mut refused = 0;
    for size in (1..=6).cycle().take(300) {
        let edges = random.tree(size);
        let stones = random.list(size as u64, 0, 2);

        let game = tree::Staircase::new(&Tree::new(&edges).unwrap(), &stones);
        assert_eq!(game.is_ok(), rules::leaves_have_one_parity(&edges));
        refused += usize::from(game.is_err());
        let Ok(game) = game else { continue };
        let best = game.winning_move().map(|pass| {
            let rest = with(&stones, pass.from, stones[pass.from] - pass.stones);
            pass.to.map_or(rest.clone(), |to| with(&rest, to, rest[to] + pass.stones))
        });
        let mut search = Search::normal(|stones: &Vec<u64>| rules::tree_staircase(&edges, stones));
        search.check_one(&stones, game.outcome(), best);
        assert_eq!(game.grundy(), search.grundy(&stones));
    }
    assert!((20..200).contains(&refused));
}

#[test]
fn vertex_geography() {
    let mut random = Random(1);
    for (left, right, count, _) in iproduct!(1..7, 1..7, 0..14, 0..3) {
        let edges = (0..count).map(|_| (random.below(left), random.below(right))).collect_vec();
        let mut search =
            Search::normal(|&position: &(usize, u32)| rules::geography(&edges, position));
        let moves = geography::winning_moves(left, right, &edges).unwrap();
        for (start, best) in moves.into_iter().enumerate() {
            let next = best.map(|to| (to + 16, 1 << start | 1 << (to + 16)));
            search.check_one(&(start, 1 << start), Outcome::win_if(best.is_some()), next);
        }
    }
    assert!(geography::winning_moves(2, 1, &[(0, 1)]).is_err());
}
