//! Problems on trees and graphs.

use crate::support::{search::*, *};
use crate::{check, line, list, say, wins, Format};
use itertools::Itertools;
use stone_games::games::Outcome;

fn numbered(edges: &[(usize, usize)]) -> String {
    edges.iter().map(|(a, b)| line([a + 1, b + 1])).join("")
}

fn next(edges: &[(usize, usize)], from: usize) -> impl Iterator<Item = usize> + '_ {
    edges.iter().filter(move |edge| edge.0 == from).map(|edge| edge.1)
}

fn wins_hackenbush(edges: &[(usize, usize)], grounded: &[usize]) -> bool {
    wins((1 << edges.len()) - 1, |&left| rules::hackenbush(edges, grounded, left))
}

#[test]
fn hackenbush() {
    check("agc017_d", Format::One, |random| {
        let size = 2 + random.below(9);
        let edges = random.tree(size);
        (line([size]) + &numbered(&edges), say(wins_hackenbush(&edges, &[0]), ["Alice", "Bob"]))
    });
    check("spoj1477", Format::Counted, |random| {
        let size = 1 + random.below(9);
        let (edges, flags) = (random.tree(size), random.list(size as u64, 0, 1));
        let grounded = flags.iter().positions(|&flag| flag == 1).collect_vec();
        (
            line([size]) + &line(flags) + &numbered(&edges),
            say(wins_hackenbush(&edges, &grounded), ["1", "0"]),
        )
    });
    check("poj3710", Format::Until(""), |random| {
        let (mut input, mut all) = (line([2]), Vec::new());
        for offset in [0, 4] {
            let (size, extra) = (1 + random.below(4), random.between(0, 2));
            let edges = [random.tree(size), random.edges(size, extra)].concat();
            input += &(line([size, edges.len()]) + &numbered(&edges));
            all.extend(edges.iter().map(|(a, b)| (a + offset, b + offset)));
        }
        (input, say(wins_hackenbush(&all, &[0, 4]), ["Sally", "Harry"]))
    });
}

#[test]
fn swapping_apples() {
    check("cf812e", Format::One, |random| {
        let edges = loop {
            let size = 2 + random.below(4);
            let edges = random.tree(size);
            let depth = |leaf| {
                std::iter::successors(Some(leaf), |&at| {
                    Some(edges.iter().find(|edge| edge.1 == at)?.0)
                })
                .count()
            };
            if (0..size)
                .filter(|&at| next(&edges, at).count() == 0)
                .map(|leaf| depth(leaf) % 2)
                .all_equal()
            {
                break edges.into_iter().sorted_by_key(|edge| edge.1).collect_vec();
            }
        };
        let apples = random.list(edges.len() as u64 + 1, 1, 3);
        let mut search = Search::normal(|apples: &Vec<u64>| rules::tree_staircase(&edges, apples));
        let swaps = (0..apples.len())
            .tuple_combinations()
            .map(|(a, b)| with(&with(&apples, a, apples[b]), b, apples[a]));
        let lost = swaps.filter(|swapped| search.grundy(swapped) == 0).count();
        (
            line([apples.len()]) + &line(&apples) + &line(edges.iter().map(|edge| edge.0 + 1)),
            lost.to_string(),
        )
    });
}

#[test]
fn tokens() {
    check("loj10243", Format::One, |random| {
        let edges =
            random.edges(6, 20).into_iter().filter(|(a, b)| a * 5 % 7 < b * 5 % 7).collect_vec();
        let tokens = list(random, 3, 0, 5);
        let input = line([6, edges.len(), tokens.len()])
            + &numbered(&edges)
            + &line(tokens.iter().map(|at| at + 1));
        let won = wins(tokens, |tokens| {
            in_any_heap(tokens, |at| next(&edges, at as usize).map(|to| to as u64).collect())
        });
        (input, say(won, ["win", "lose"]))
    });
    check("luogu_p6560", Format::One, |random| {
        let (edges, queries) = (random.edges(7, 12), random.edges(7, 8));
        let answer = |&(start, target): &(usize, usize)| {
            let moves = |&from: &usize| next(&edges, from).filter(|_| from != target).collect();
            backwards(&(0..7).collect_vec(), moves)
                .get(&start)
                .map_or("0".into(), |found| say(found.0 == Outcome::Win, ["1", "-1"]))
        };
        (
            "7 12 8\n".to_string() + &numbered(&edges) + &numbered(&queries),
            queries.iter().map(answer).join("\n"),
        )
    });
    check("abc261_h", Format::One, |random| {
        let edges = random
            .edges(6, 7)
            .into_iter()
            .map(|(a, b)| (a, b, random.between(0, 1_000_000_000)))
            .collect_vec();
        let (start, arcs) = (
            random.below(6),
            edges.iter().map(|&(a, b, weight)| line([a + 1, b + 1, weight as usize])).join(""),
        );
        let total = rules::weighted_totals(6, &edges)[start][0];
        (line([6, 7, start + 1]) + &arcs, say(total == u64::MAX, ["INFINITY", &total.to_string()]))
    });
    check("luogu_p4617", Format::One, |random| {
        let edges = random.edges(6, 8);
        let winner = |peak: usize| {
            say(wins((peak, 1 << peak), |&at| rules::geography(&edges, at)), ["Slavko", "Mirko"])
        };
        ("6 8\n".to_string() + &numbered(&edges), (0..6).map(winner).join("\n"))
    });
}
