//! Problems on heaps.

use crate::support::{rules::taking, search::*, *};
use crate::{check, counted, line, list, say, wins, Format};
use itertools::{iproduct, Itertools};

const ORDINALS: [&str; 2] = ["first", "second"];

/// A problem whose cases are lists of heaps.
#[track_caller]
fn check_heaps(
    bin: &str,
    (low, high): (u64, u64),
    words: [&str; 2],
    moves: impl Fn(&[u64]) -> Vec<Vec<u64>>,
) {
    let mut search = Search::normal(|heaps: &Vec<u64>| moves(heaps));
    check(bin, Format::Counted, |random| {
        let heaps = list(random, 4, low, high);
        (counted(&heaps), say(search.wins(&heaps), words))
    });
}

#[test]
fn lists_of_heaps() {
    check_heaps("cses1730", (1, 4), ORDINALS, rules::nim);
    check_heaps("cses1098", (1, 7), ORDINALS, |heaps| taking(heaps, 1, 3));
    check_heaps("cses2208", (1, 4), ORDINALS, |heaps| {
        let each = heaps.iter().map(|&heap| heap.saturating_sub(1)..=heap);
        each.multi_cartesian_product().filter(|next| next != heaps).collect()
    });
    check_heaps("cses1099", (0, 3), ORDINALS, |stairs| {
        let mut moves = Vec::new();
        for from in 1..stairs.len() {
            for balls in 1..=stairs[from] {
                let rest = with(stairs, from, stairs[from] - balls);
                moves.push(with(&rest, from - 1, rest[from - 1] + balls));
            }
        }
        moves
    });
    check_heaps("hdu3032", (1, 4), ["Alice", "Bob"], rules::lasker);
    // The last stone loses, so nobody takes it.
    check_heaps("luogu_p4279", (1, 3), ["John", "Brother"], |heaps| {
        rules::nim(heaps).into_iter().filter(|next| next.iter().any(|&heap| heap > 0)).collect()
    });
}

#[test]
fn taking_from_the_end_piles() {
    let mut search = Search::normal(|piles: &Vec<u64>| {
        let ends = (0..piles.len()).filter(|&at| at == 0 || at == piles.len() - 1);
        let moves = ends.flat_map(|at| (0..piles[at]).map(move |left| with(piles, at, left)));
        moves.map(|next| next.into_iter().filter(|&pile| pile > 0).collect()).collect()
    });
    let rows =
        all_lists(6, 4).filter(|piles| !piles.is_empty() && !piles.contains(&0)).collect_vec();
    let input = line([rows.len()]) + &rows.iter().map(|piles| counted(piles)).join("");
    let expected = rows.iter().map(|piles| line([search.grundy(piles).min(1)])).join("");
    assert!(bins::run("luogu_p2599", input).1 == expected);
    check("luogu_p2599", Format::Counted, |random| {
        let piles = list(random, 8, 1, 7);
        (counted(&piles), say(search.wins(&piles), ["1", "0"]))
    });
}

#[test]
fn sets_and_ranges_of_takes() {
    check("cses1729", Format::One, |random| {
        let takes = [vec![1], random.distinct(3, 2, 90)].concat();
        let mut search = Search::normal(|&heap| rules::subtraction(&takes, heap));
        let letters = (1..=150).map(|heap| say(search.wins(&heap), ["W", "L"]));
        ("150 4\n".to_string() + &line(&takes), letters.collect())
    });
    check("abc297_g", Format::One, |random| {
        let heaps = list(random, 3, 1, 12);
        let min = random.between(1, 4);
        let max = random.between(min, 7);
        let input = line([heaps.len() as u64, min, max]) + &line(&heaps);
        (input, say(wins(heaps, |heaps| taking(heaps, min, max)), ["First", "Second"]))
    });
    check("hdu1850", Format::Until("0\n"), |random| {
        let heaps = list(random, 4, 1, 5);
        let winning = Search::normal(|heaps: &Vec<u64>| rules::nim(heaps)).moves_to(&heaps, 0);
        (counted(&heaps), winning.len().to_string())
    });
}

#[test]
fn takes_bounded_by_the_last() {
    // The least first take that wins. The first move may not take the whole heap.
    let least = |heap: u64, k: u64| {
        let mut search = Search::normal(|position| rules::k_times(k, position));
        let lost = rules::k_times(k, &(heap, heap - 1)).into_iter().find(|next| !search.wins(next));
        lost.map(|(left, _)| heap - left)
    };
    check("hdu2516", Format::Until("0\n"), |random| {
        let heap = random.between(2, 36);
        (line([heap]), say(least(heap, 2).is_some(), ["First win", "Second win"]))
    });
    check("hdu2486", Format::Counted, |random| {
        let heap = random.between(2, 40);
        let k = random.between(1, 6);
        let answer = least(heap, k).map_or("lose".into(), |take| take.to_string());
        (line([heap, k]), format!("Case #: {answer}"))
    });
}

#[test]
fn two_heaps() {
    let mut search = Search::normal(rules::wythoff);
    check("hdu2177", Format::Until("0 0\n"), |random| {
        let a = random.between(1, 12);
        let more = random.between(0, 8);
        let winning = rules::wythoff(&(a, a + more)).into_iter().filter(|next| !search.wins(next));
        let lines = winning.map(|(x, y)| format!("\n{} {}", x.min(y), x.max(y))).unique().join("");
        (line([a, a + more]), say(!lines.is_empty(), ["1", "0"]) + &lines)
    });
    check("hdu5973", Format::Until(""), |random| {
        let pair = random.list(2, 0, 7);
        (line(&pair), say(search.wins(&(pair[0], pair[1])), ["1", "0"]))
    });

    check("poj2348", Format::Until("0 0\n"), |random| {
        let (a, b) = (random.between(1, 99), random.between(1, 99));
        (line([a, b]), say(wins((a, b), rules::euclid), ["Stan wins", "Ollie wins"]))
    });
    check("hdu3595", Format::Until(""), |random| {
        let count = random.between(1, 3);
        let pairs =
            (0..count).map(|_| (random.between(0, 20), random.between(0, 20))).collect_vec();
        let input = line([count]) + &pairs.iter().map(|(a, b)| line([a, b])).join("");
        // A move is made in every game that is not over.
        let won = wins(pairs, |pairs| {
            let open = pairs.iter().map(rules::euclid).filter(|moves| !moves.is_empty());
            open.multi_cartesian_product().filter(|next| !next.is_empty()).collect()
        });
        (input, say(won, ["MM", "GG"]))
    });
}

#[test]
fn splitting() {
    let mut search =
        Search::normal(|heaps: &Vec<u64>| rules::splitting(heaps, rules::unequal_splits));
    check("cses2207", Format::Counted, |random| {
        let heap = random.between(1, 24);
        (line([heap]), say(search.wins(&vec![heap]), ORDINALS))
    });
    check("luogu_p3185", Format::Counted, |random| {
        let beans = [list(random, 3, 0, 2), random.list(1, 0, 2)].concat();
        let triples = iproduct!(0..beans.len(), 0..beans.len(), 0..beans.len())
            .filter(|&(i, j, k)| i < j && j <= k);
        let play = |beans: &Vec<u64>, (i, j, k): (usize, usize, usize)| {
            let mut next = with(beans, i, beans[i].checked_sub(1)?);
            next[j] += 1;
            next[k] += 1;
            Some(next)
        };
        let mut search = Search::normal(|beans: &Vec<u64>| {
            triples.clone().filter_map(|step| play(beans, step)).collect()
        });
        let is_winning = |&step: &_| play(&beans, step).is_some_and(|next| !search.wins(&next));
        let winning = triples.clone().filter(is_winning).collect_vec();
        let least = winning.first().map_or("-1 -1 -1".into(), |(i, j, k)| format!("{i} {j} {k}"));
        (counted(&beans), format!("{least}\n{}", winning.len()))
    });
}

/// The fact that cses2207 rests on, and the table that it uses outside that range.
#[test]
#[ignore = "takes a quarter of a minute; CI runs it"]
fn no_heap_of_grundys_game_from_1223_to_a_million_loses() {
    let mut game = stone_games::games::sg::octal::grundys_game();
    let table = game.table(1_000_001).unwrap();
    assert_eq!(table.iter().rposition(|&value| value == 0), Some(1222));
    let heaps = (0..1300).chain([1_000_000]).collect_vec();
    let expected =
        heaps.iter().map(|&heap| say(table[heap as usize] != 0, ORDINALS) + "\n").join("");
    assert_eq!(bins::run("cses2207", counted(&heaps)).1, expected);
}

#[test]
fn taking_from_the_ends_for_a_score() {
    check("cses1097", Format::One, |random| {
        let unsigned = list(random, 12, 0, 2_000_000_000);
        let numbers = unsigned.iter().map(|&n| n as i64 - 1_000_000_000).collect_vec();
        let total = (i128::from(numbers.iter().sum::<i64>()) + rules::ends_lead(&numbers)) / 2;
        (line([numbers.len()]) + &line(&numbers), total.to_string())
    });
}

#[test]
fn counting_and_choosing_heaps() {
    let mut nim =
        Search::normal(|heaps: &Vec<u64>| rules::nim(heaps).into_iter().map(sorted).collect());
    check("abc212_h", Format::One, |random| {
        let most = random.between(1, 3);
        let count = random.between(1, 3);
        let sizes = random.distinct(count, 1, 5);
        let rows = (1..=most)
            .flat_map(|length| (0..length).map(|_| sizes.clone()).multi_cartesian_product());
        let won = rows.filter(|row| nim.wins(row)).count();
        (line([most, count]) + &line(&sizes), won.to_string())
    });
    check("luogu_p4301", Format::One, |random| {
        let heaps = list(random, 4, 1, 5);
        // What may be left once a player has removed some heaps, but not all.
        let choices = |heaps: &[u64]| heaps.iter().copied().powerset().skip(1).collect_vec();
        let safe = choices(&heaps)
            .into_iter()
            .filter(|left| choices(left).iter().all(|rest| nim.wins(rest)));
        let kept = safe.map(|left| left.iter().sum::<u64>()).max().unwrap();
        (counted(&heaps), (heaps.iter().sum::<u64>() - kept).to_string())
    });
}
