//! Subtraction and octal games: their tables, moves and periods.

use crate::support::{random::Random, search::*, *};
use itertools::{iproduct, Itertools};
use stone_games::games::sg::heap_game::{HeapGame, Remains};
use stone_games::games::sg::{misere, octal, period::Period, subtraction, sum::Many, Game};
use stone_games::games::ErrorKind;

/// The two heaps that each move can leave of `heap`, where 0 stands for no heap. The `code` is an octal
/// code, or `grundy` for Grundy's game.
fn options(code: &str, heap: u64) -> Vec<(u64, u64)> {
    if code == "grundy" {
        return rules::unequal_splits(heap);
    }
    let mut left = Vec::new();
    for (take, digit) in (0..=heap).zip(code.replace('.', "").bytes()) {
        let rest = heap - take;
        if digit & if rest == 0 { 1 } else { 2 } != 0 {
            left.push((0, rest));
        }
        if digit & 4 != 0 {
            left.extend((1..=rest / 2).map(|a| (a, rest - a)));
        }
    }
    left
}

fn game(code: &str) -> HeapGame {
    match code {
        "grundy" => octal::grundys_game(),
        _ => octal::game(code).unwrap(),
    }
}

fn parts(remains: Remains) -> (u64, u64) {
    match remains {
        Remains::Heap(heap) => (0, heap),
        Remains::Split(a, b) => (a, b),
    }
}

/// A table by the definition, with no shortcut. A move that leaves one heap is given as (0, heap), which
/// does no harm, since heap 0 has the value 0.
fn plain_table(heaps: usize, options: impl Fn(u64) -> Vec<(u64, u64)>) -> Vec<u32> {
    let mut values = Vec::<u32>::new();
    let mut seen_at = vec![usize::MAX; 1 << 16];
    for heap in 0..heaps {
        for (a, b) in options(heap as u64) {
            seen_at[(values[a as usize] ^ values[b as usize]) as usize] = heap;
        }
        values.push(seen_at.iter().position(|&at| at != heap).unwrap() as u32);
    }
    values
}

fn plain_subtraction(heaps: usize, takes: &[u64]) -> Vec<u32> {
    plain_table(heaps, |heap| {
        takes.iter().filter(|&&take| take <= heap).map(|take| (0, heap - take)).collect()
    })
}

/// Checks a period against a longer table: the table does repeat so, and neither earlier nor sooner.
#[track_caller]
fn check_period(name: &str, table: &[u32], Period { preperiod, period }: Period) {
    let repeats = |from: usize, by: usize| table[from..table.len() - by] == table[from + by..];
    assert!(repeats(preperiod, period), "{name} does not repeat");
    assert!(preperiod == 0 || !repeats(preperiod - 1, period), "{name} repeats earlier");
    assert!(!(1..period).any(|shorter| repeats(preperiod, shorter)), "{name} repeats sooner");
}

fn three_digit_codes() -> impl Iterator<Item = String> {
    (1..512).map(|digits| format!("0.{digits:03o}"))
}

#[test]
fn sums_of_subtraction_heaps_match_the_search() {
    for takes in (1..=5).powerset() {
        let moves = |heaps: &Vec<u64>| in_any_heap(heaps, |heap| rules::subtraction(&takes, heap));
        let mut normal = Search::normal(moves);
        let mut reversed = Search::misere(moves);
        let mut game = Many(subtraction::game(&takes).unwrap());
        assert!(game.0.each_move_to(40, 0).is_err());
        let single: Vec<_> = (0..40).map(|heap| reversed.outcome(&vec![heap])).collect();
        assert_eq!(misere::outcomes(&game.0, 40), Ok(single));
        for heaps in all_lists(3, 6).chain(all_lists(2, 14)) {
            let moves = game.winning_moves(&heaps, usize::MAX).unwrap().into_iter();
            let moves = moves.map(|(index, left)| with(&heaps, index, parts(left).1));
            normal.check_all(&heaps, game.outcome(&heaps).unwrap(), moves);
            assert_eq!(game.grundy(&heaps), Ok(normal.grundy(&heaps)));
            assert_eq!(game.0.outcome_of_heaps(&heaps), Ok(normal.outcome(&heaps)));
            let (outcome, moves) = misere::solve_heaps(&game.0, &heaps).unwrap();
            reversed.check_all(&heaps, outcome, after(&heaps, moves));
        }
    }
}

#[test]
fn subtraction_tables_match_the_definition() {
    let mut random = Random(1);
    let mut largest = 0;
    for (count, max_take) in iproduct!([1, 3, 30, 100, 400], [5, 31, 33, 150, 2000]) {
        let mut takes = random.list(count, 1, max_take);
        takes.push(*random.pick(&[1, 32, u64::MAX]));
        let expected = plain_subtraction(5000, &takes);
        let mut game = subtraction::game(&takes).unwrap();
        for heaps in [0, 1, 45, 46, 1111, 5000] {
            assert_eq!(game.table(heaps).unwrap(), &expected[..heaps], "{takes:?}");
        }
        largest = largest.max(*expected.iter().max().unwrap());
    }
    assert!(largest > 64, "the sets must pass the width of the bit mask");
    let dense = (1..=300).collect_vec();
    assert_eq!(
        subtraction::game(&dense).unwrap().table(700).unwrap(),
        plain_subtraction(700, &dense)
    );
}

#[test]
fn subtraction_periods_are_true_and_least() {
    let mut random = Random(2);
    for takes in (1..=9).powerset().chain((0..50).map(|_| random.list(3, 1, 40))) {
        let table = plain_subtraction(12_000, &takes);
        // The smallest limit that proves a period is the one most likely to mislead.
        let mut game = subtraction::game(&takes).unwrap();
        let found = (0..4000).find_map(|limit| game.period_within(limit).unwrap()).unwrap();
        check_period(&format!("{takes:?}"), &table, found);
        let far = 11_999 + found.period as u64 * 1_000_000_000_000;
        assert_eq!(game.grundy(&far), Ok(table[11_999].into()));
        assert_eq!(game.table(12_000).unwrap(), table);
    }
}

#[test]
fn octal_games_match_the_search() {
    let others = ["4.", "4.3", "4.07", "0.0", "0.1234567", "grundy"].map(String::from);
    for code in three_digit_codes().chain(others) {
        // Whole positions are searched, so the XOR rule for splits is checked too.
        let mut search =
            Search::normal(|heaps: &Vec<u64>| rules::splitting(heaps, |heap| options(&code, heap)));
        let mut game = game(&code);
        for (heap, value) in iproduct!(0..13, 0..5) {
            assert_eq!(game.grundy(&heap), Ok(search.grundy(&vec![heap])), "{code}");
            let moves = game.moves_to(&heap, value, usize::MAX).unwrap().into_iter();
            let moves = sorted(moves.map(parts).map(|(a, b)| rules::replace(&[heap], 0, &[a, b])));
            assert_eq!(moves, search.moves_to(&vec![heap], value), "{code} at {heap}");
        }
    }
}

#[test]
#[ignore = "takes several seconds; CI runs it"]
fn every_three_digit_code_has_the_right_table_and_a_true_period() {
    let mut proved = 0;
    for code in three_digit_codes().chain((0..64).map(|digits| format!("4.{digits:02o}"))) {
        let mut game = game(&code);
        let found = (0..=250).chain([500]).find_map(|limit| game.period_within(limit).unwrap());
        let table =
            plain_table(if found.is_some() { 2500 } else { 1000 }, |heap| options(&code, heap));
        assert_eq!(game.table(table.len()).unwrap(), table, "{code}");
        if let Some(found) = found {
            check_period(&code, &table, found);
            proved += 1;
        }
    }
    assert!(proved > 300, "{proved}");
}

#[test]
#[ignore = "takes several seconds; CI runs it"]
fn the_sparse_method_matches_the_definition_on_long_tables() {
    for code in ["0.6", "0.16", "0.376", "0.354", "0.007", "grundy"] {
        let expected = plain_table(12_000, |heap| options(code, heap));
        assert_eq!(game(code).table(12_000).unwrap(), expected, "{code}");
    }
}

#[test]
fn moves_past_the_period_are_all_found() {
    for code in ["0.77", "0.137", "4.", "0.07", "0.4"] {
        let mut game = game(code);
        let table = plain_table(640, |heap| options(code, heap));
        assert!(game.period().unwrap().is_some());
        for (heap, value) in iproduct!(600..640, 0..16) {
            let worth = |&(a, b): &(u64, u64)| table[a as usize] ^ table[b as usize] == value;
            let moves = game.moves_to(&heap, value.into(), usize::MAX).unwrap();
            assert_eq!(
                sorted(moves.into_iter().map(parts)),
                sorted(options(code, heap).into_iter().filter(worth))
            );
        }
        // No move keeps the value, and finding that out must not try every split.
        let value = game.grundy(&u64::MAX).unwrap();
        assert_eq!(game.moves_to(&u64::MAX, value, usize::MAX), Ok(vec![]));
    }
    assert_eq!(game("0.77").winning_moves(&u64::MAX, 7).unwrap().len(), 7);
}

#[test]
fn a_period_is_absent_until_it_is_proved() {
    // Kayles needs 2 · 71 + 2 · 12 + 2 heaps.
    assert_eq!(game("0.77").period_within(167), Ok(None));
    assert!(game("0.77").period_within(168).unwrap().is_some());
    assert_eq!(game("grundy").period_within(5000), Ok(None));
    // All values are 0 until the one take fits.
    assert_eq!(subtraction::game(&[5000]).unwrap().period_within(4999), Ok(None));
}

#[test]
fn bad_codes_and_limits_are_errors() {
    for code in ["", ".", "0.", "77", "0.8", "1.7", "0.7.7", "0.7 ", "04.", "0.é"] {
        assert_eq!(octal::game(code).unwrap_err().kind(), ErrorKind::Impossible, "{code:?}");
    }
    // No table within the limit can prove a period under this take, so none is built.
    let mut hopeless = subtraction::game(&[1, 20_000_000]).unwrap();
    assert_eq!(hopeless.grundy(&u64::MAX).unwrap_err().kind(), ErrorKind::TooLarge);
    assert!(hopeless.tabulated() < 1000);
    assert_eq!(game(".7700").period(), game("0.77").period());
    assert_eq!(game("0.3").table(usize::MAX).unwrap_err().kind(), ErrorKind::TooLarge);
    assert_eq!(game("0.3").period_within(usize::MAX).unwrap_err().kind(), ErrorKind::TooLarge);
    assert_eq!(misere::solve_heaps(&game("0.77"), &[3]).unwrap_err().kind(), ErrorKind::Impossible);
    assert_eq!(
        misere::solve_heaps(&game("0.3"), &[u64::MAX, 9]).unwrap_err().kind(),
        ErrorKind::TooLarge
    );
}

#[test]
#[ignore = "takes several seconds; CI runs it"]
fn a_repeated_refusal_costs_nothing() {
    let mut game = game("0.007");
    let first = game.grundy(&10u64.pow(12));
    let size = game.tabulated();
    assert_eq!(first.unwrap_err().kind(), ErrorKind::TooLarge);
    for heap in [10u64.pow(12), 10u64.pow(12), u64::MAX] {
        assert_eq!((game.grundy(&heap), game.tabulated()), (first, size));
    }
    assert!(game.grundy(&(size as u64 + 10)).is_ok());

    let mut hopeless = subtraction::game(&[1, 1_000_000_000]).unwrap();
    assert_eq!((hopeless.period(), hopeless.tabulated()), (Ok(None), 0));
}

#[test]
fn legal_moves_are_listed_and_recognised() {
    for (code, heap) in iproduct!(["0.77", "0.137", "4.3", "0.4", "grundy"], 0..12) {
        let game = game(code);
        let legal = sorted(options(code, heap));
        assert_eq!(sorted(game.moves(heap).map(parts)), legal);
        for (a, b) in iproduct!(0..14, 0..14) {
            let remains = if a == 0 { Remains::Heap(b) } else { Remains::Split(a, b) };
            assert_eq!(game.allows(heap, remains), legal.contains(&(a, b)), "{code} at {heap}");
        }
    }
}

#[test]
fn the_subtraction_table_matches_the_search_and_the_heap_game() {
    let mut random = Random(7);
    for round in 0..30 {
        let takes = random.list(1 + round % 4, 1, 2 + 3 * round);
        let mut table = subtraction::Table::new(&takes).unwrap();
        let mut search = Search::normal(|heaps: &Vec<u64>| {
            in_any_heap(heaps, |heap| rules::subtraction(&takes, heap))
        });
        for heaps in (0..9).map(|_| random.list(2, 0, 50)).collect::<Vec<_>>() {
            let best = table.winning_move(&heaps).unwrap();
            let next = best.map(|step| with(&heaps, step.index, step.to));
            search.check_one(&heaps, table.outcome(&heaps).unwrap(), next);
        }
        let heap = random.any();
        assert_eq!(table.grundy(heap), subtraction::game(&takes).unwrap().grundy(&heap));
    }
    // Bash's game, whose values outgrow the set of bits.
    let mut table = subtraction::Table::new(&(1..=70).collect::<Vec<u64>>()).unwrap();
    assert!((0..300).all(|heap| table.grundy(heap) == Ok(heap % 71)));
}

#[test]
fn rising_questions_find_the_period_too() {
    for mut rising in [game("0.07"), game("0.77"), subtraction::game(&[2, 5, 70]).unwrap()] {
        assert!((1..=100_000).all(|heap| rising.grundy(&heap).is_ok()));
        assert!(rising.tabulated() < 20_000, "{}", rising.tabulated());
    }
}
