//! Each formula against a search of its game's rules, on all small positions.

mod support;

use itertools::{iproduct, Itertools};
use stone_games::games::calendar::{self, Date};
use stone_games::games::pairing::{northcott, piles, sliding, staircase};
use stone_games::games::{bash::Bash, nim, sg::Game, symmetric, wythoff, Move, Outcome};
use support::search::{backwards, Search};
use support::{all_lists, in_any_heap, sorted, with};

fn after(heaps: &[u64], moves: Vec<Move>) -> Vec<Vec<u64>> {
    moves.iter().map(|step| with(heaps, step.index, step.to)).collect()
}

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
fn wythoff() {
    let moves = |&(a, b): &(u64, u64)| {
        let both = (1..=a.min(b)).map(|take| (a - take, b - take));
        (0..a).map(|x| (x, b)).chain((0..b).map(|y| (a, y))).chain(both).collect()
    };
    let (mut normal, mut misere) = (Search::normal(moves), Search::misere(moves));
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

#[test]
fn paired_piles() {
    let mut search = Search::normal(|piles: &Vec<u64>| {
        let mut moves = Vec::new();
        for (from, &size) in piles.iter().enumerate().filter(|(_, &size)| size > 0) {
            // What each pile gets of the stones that are picked up. At least one is discarded.
            let shares = piles.iter().map(|&pile| 0..if pile > 0 { size } else { 1 });
            for share in
                shares.multi_cartesian_product().filter(|share| share.iter().sum::<u64>() < size)
            {
                moves.push(
                    with(piles, from, 0)
                        .iter()
                        .zip(share)
                        .map(|(pile, more)| pile + more)
                        .collect(),
                );
            }
        }
        moves
    });
    for sizes in all_lists(4, 4).chain(all_lists(6, 2)) {
        search.check_one(&sizes, piles::outcome(&sizes), piles::winning_move(&sizes));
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
    let mut search = Search::normal(|squares: &Vec<u64>| {
        in_any_heap(squares, |square| {
            (1..square).rev().take_while(|to| !squares.contains(to)).collect()
        })
    });
    let unsorted = (0..=4).flat_map(|pieces| (1..=8).permutations(pieces));
    for squares in unsorted.chain((1..=12).powerset()) {
        let moves = after(&squares, sliding::winning_moves(&squares).unwrap());
        search.check_all(&squares, sliding::outcome(&squares).unwrap(), moves);
        assert_eq!(sliding::grundy(&squares), Ok(search.grundy(&squares)));
    }
}

#[test]
fn northcott() {
    type Board = Vec<(u64, u64)>;
    // After a move, the opponent is the mover.
    let play = |board: &Board, row: usize, to: u64| -> Board {
        let swap = |(at, &(mine, theirs))| (theirs, if at == row { to } else { mine });
        board.iter().enumerate().map(swap).collect()
    };
    for (height, width) in [(1, 9), (2, 7), (3, 5)] {
        let moves = |board: &Board| -> Vec<Board> {
            let free = |&(row, to): &(usize, u64)| {
                to != board[row].0 && to.cmp(&board[row].1) == board[row].0.cmp(&board[row].1)
            };
            iproduct!(0..height, 1..=width)
                .filter(free)
                .map(|(row, to)| play(board, row, to))
                .collect()
        };
        let rows = iproduct!(1..=width, 1..=width).filter(|row| row.0 != row.1);
        let boards = (0..height).map(|_| rows.clone()).multi_cartesian_product().collect_vec();
        let solved = backwards(&boards, moves);
        for board in &boards {
            assert_eq!(northcott::outcome(width, board.clone()), Ok(solved[board].0), "{board:?}");
            let best = northcott::winning_move(width, board.clone()).unwrap();
            assert_eq!(best.is_some(), solved[board].0 == Outcome::Win);
            if let Some(next) = best.map(|step| play(board, step.index, step.to)) {
                assert!(
                    moves(board).contains(&next) && solved[&next].0 == Outcome::Lose,
                    "{board:?}"
                );
            }
        }
    }
}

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
