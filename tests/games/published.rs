//! The library against published figures. Each file in `published/` credits the OEIS entry
//! that it quotes.

use stone_games::games::sg::{heap_game::HeapGame, octal, period::Period, subtraction, Game};
use stone_games::games::{nim::nimber, search::rules, wythoff};

#[track_caller]
fn check(entry: &str, ours: impl IntoIterator<Item = u64>) {
    let path = format!("{}/tests/published/{entry}.txt", env!("CARGO_MANIFEST_DIR"));
    let text = std::fs::read_to_string(path).unwrap();
    let terms = text.split_once('\n').unwrap().1.split_whitespace();
    let terms: Vec<u64> = terms.map(|term| term.parse().unwrap()).collect();
    assert!(terms.len() >= 60);
    assert_eq!(ours.into_iter().take(terms.len()).collect::<Vec<_>>(), terms, "{entry}");
}

fn values(mut game: impl Game<Position = u64>) -> impl Iterator<Item = u64> {
    (0..).map(move |heap| game.grundy(&heap).unwrap())
}

fn antidiagonals() -> impl Iterator<Item = (u64, u64)> {
    (0..).flat_map(|sum| (0..=sum).map(move |a| (a, sum - a)))
}

fn game(code: &str) -> HeapGame {
    octal::game(code).unwrap()
}

#[test]
fn wythoff_sequences() {
    let pairs = (1..).map(|k| wythoff::losing_pair(k).unwrap());
    check("A000201", pairs.clone().map(|pair| pair.0));
    check("A001950", pairs.map(|pair| pair.1));
    let table = wythoff::grundy_table(20).unwrap();
    check("A004481", antidiagonals().map(|(a, b)| table[a as usize][b as usize].into()));
}

#[test]
fn heap_game_tables() {
    check("A002186", values(game("0.77")));
    check("A002187", values(game("0.137")));
    check("A002188", values(octal::grundys_game()));
    let squares: Vec<u64> = (1..12).map(|root| root * root).collect();
    check("A014586", values(subtraction::game(&squares).unwrap()));
    let unequal_splits =
        rules(|heap: u64, to| (1..(heap + 1) / 2).for_each(|a| to.split([a, heap - a])));
    check("A002188", values(unequal_splits));
}

#[test]
fn nim_products() {
    let multiplier = nimber::Multiplier::new();
    check("A051775", antidiagonals().map(|(a, b)| nimber::product(a, b)));
    check("A051775", antidiagonals().map(|(a, b)| multiplier.product(a, b)));
}

/// The periods are from Tomek Czajka's tables (tczajka/octal-games). They were first proved by
/// Kenyon, Austin, Gangolli and Plambeck, and Flammenkamp, among others.
#[track_caller]
fn check_period(code: &str, preperiod: usize, period: usize) {
    assert_eq!(game(code).period(), Ok(Some(Period { preperiod, period })));
}

#[test]
fn octal_periods() {
    check_period("4.", 1, 2);
    check_period("0.4", 54, 34);
    check_period("0.02", 1, 4);
    check_period("0.77", 71, 12);
    check_period("0.45", 498, 20);
    check_period("0.156", 3479, 349);
    check_period("0.16", 105_351, 149_459);
    check_period("0.56", 326_640, 144);
    check_period("0.127", 46_578, 4);
}

#[test]
#[ignore = "takes half a minute; CI runs it"]
fn the_longest_octal_periods() {
    check_period("0.376", 2_268_248, 4);
    check_period("0.354", 10_061_916, 1180);
}
