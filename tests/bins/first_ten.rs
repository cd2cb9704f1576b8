//! The ten problems that come first, and the calendar game.

use crate::support::{search::*, *};
use crate::{check, counted, line, list, say, wins, Format};
use itertools::Itertools;
use stone_games::games::Outcome;

#[test]
fn bidding_and_counting_up() {
    check("hdu2149", Format::Until(""), |random| {
        let price = random.between(1, 20);
        let most = random.between(1, 8);
        let raises = |&at: &u64| if at < price { (at + 1..=at + most).collect() } else { vec![] };
        let bids = Search::normal(raises).moves_to(&0, 0);
        let answer = if bids.is_empty() { "none".into() } else { bids.iter().join(" ") };
        (line([price, most]), answer)
    });
    for bin in ["hdu4764", "hdu4674"] {
        check(bin, Format::Until("0 0\n"), |random| {
            let target = random.between(1, 20);
            let most = random.between(1, 4);
            let won = wins(0, |&at| (at + 1..=at + most).filter(|&to| to < target).collect());
            (line([target, most]), say(won, ["Tang", "Jiang"]))
        });
    }
}

#[test]
fn two_heaps() {
    let mut search = Search::normal(rules::wythoff);
    for bin in ["hdu1527", "poj1067"] {
        check(bin, Format::Until(""), |random| {
            let (a, b) = (random.between(0, 10), random.between(0, 10));
            (line([a, b]), say(search.wins(&(a, b)), ["1", "0"]))
        });
    }
}

#[test]
fn nim_and_s_nim() {
    check("poj2234", Format::Until(""), |random| {
        let piles = list(random, 4, 0, 4);
        let won = wins(piles.clone(), |piles| rules::nim(piles));
        (counted(&piles), say(won, ["Yes", "No"]))
    });
    check("hdu1536", Format::Until("0\n"), |random| {
        let takes = list(random, 3, 1, 6);
        let mut search = Search::normal(|heaps: &Vec<u64>| {
            in_any_heap(heaps, |heap| rules::subtraction(&takes, heap))
        });
        let positions = (0..3).map(|_| list(random, 2, 0, 12)).collect_vec();
        let answer = positions.iter().map(|heaps| say(search.wins(heaps), ["W", "L"])).join("");
        (counted(&takes) + "3\n" + &positions.iter().map(|heaps| counted(heaps)).join(""), answer)
    });
}

#[test]
fn northcott() {
    let boards = rules::all_boards(2, 4);
    let solved = backwards(&boards, |board| rules::northcott(4, board));
    check("hdu1730", Format::Until(""), |random| {
        let board = random.pick(&boards);
        let rows = board.iter().map(|&(mine, theirs)| line([mine, theirs])).join("");
        (line([2, 4]) + &rows, say(solved[board].0 == Outcome::Win, ["I WIN!", "BAD LUCK!"]))
    });
}

#[test]
fn sliding_pieces_and_paired_piles() {
    let mut search = Search::normal(|squares: &Vec<u64>| rules::sliding(squares));
    check("poj1704", Format::Counted, |random| {
        let count = random.between(1, 4);
        let squares = random.distinct(count, 1, 8);
        (counted(&squares), say(search.wins(&squares), ["Georgia will win", "Bob will win"]))
    });
    let mut search = Search::normal(|piles: &Vec<u64>| rules::paired_piles(piles));
    check("poj1740", Format::Until("0\n"), |random| {
        let piles = list(random, 4, 0, 3);
        (counted(&piles), say(search.wins(&piles), ["1", "0"]))
    });
}

#[test]
fn banning_points() {
    fn distance(points: &[u64]) -> u64 {
        let ban = |at: usize| distance(&[&points[..at], &points[at + 1..]].concat());
        match points.len() {
            2 => points[0].abs_diff(points[1]),
            count if count % 2 == 0 => (0..count).map(ban).min().unwrap(),
            count => (0..count).map(ban).max().unwrap(),
        }
    }
    check("cf594a", Format::One, |random| {
        let count = 2 * random.between(1, 3);
        let points = random.distinct(count, 0, 40);
        (counted(&points), distance(&points).to_string())
    });
}

#[test]
fn the_calendar() {
    let days = [31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 4];
    let dates = (1..=11).flat_map(|month| (1..=days[month - 1]).map(move |day| (month, day)));
    let dates = dates.collect_vec();
    let mut search = Search::normal(|&(month, day): &(usize, usize)| {
        let later = || dates.iter().copied().filter(|&date| date > (month, day));
        let next_month = later().filter(|&date| date == (month + 1, day));
        later().take(1).chain(next_month).collect()
    });
    check("poj1082", Format::Counted, |random| {
        let date = random.pick(&dates);
        (line([2001, date.0, date.1]), say(search.wins(date), ["YES", "NO"]))
    });
}
