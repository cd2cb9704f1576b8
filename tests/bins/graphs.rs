//! Problems on trees and graphs.

use crate::support::{search::*, *};
use crate::{check, line, list, say, wins, Format};
use itertools::Itertools;
use stone_games::games::Outcome;

fn numbered(edges: &[(usize, usize)]) -> String {
    edges.iter().map(|(a, b)| line([a + 1, b + 1])).join("")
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
        let edges = random.tree(size);
        let flags = random.list(size as u64, 0, 1);
        let grounded = flags.iter().positions(|&flag| flag == 1).collect_vec();
        let input = line([size]) + &line(flags) + &numbered(&edges);
        (input, say(wins_hackenbush(&edges, &grounded), ["1", "0"]))
    });
    check("poj3710", Format::Until(""), |random| {
        let mut input = line([2]);
        let mut all = Vec::new();
        for offset in [0, 4] {
            let size = 1 + random.below(4);
            let extra = random.between(0, 2);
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
            if rules::leaves_have_one_parity(&edges) {
                break edges.into_iter().sorted_by_key(|edge| edge.1).collect_vec();
            }
        };
        let apples = random.list(edges.len() as u64 + 1, 1, 3);
        let mut search = Search::normal(|apples: &Vec<u64>| rules::tree_staircase(&edges, apples));
        let swap = |(a, b)| {
            let mut swapped = apples.clone();
            swapped.swap(a, b);
            swapped
        };
        let swaps = (0..apples.len()).tuple_combinations().map(swap);
        let lost = swaps.filter(|swapped| !search.wins(swapped)).count();
        let parents = edges.iter().map(|edge| edge.0 + 1);
        (line([apples.len()]) + &line(&apples) + &line(parents), lost.to_string())
    });
}

#[test]
fn tokens() {
    check("loj10243", Format::One, |random| {
        // Each edge goes up in a shuffled order of the vertices, so there is no cycle.
        let mut edges = random.edges(6, 20);
        edges.retain(|(a, b)| a * 5 % 7 < b * 5 % 7);
        let tokens = list(random, 3, 0, 5);
        let input = line([6, edges.len(), tokens.len()])
            + &numbered(&edges)
            + &line(tokens.iter().map(|at| at + 1));
        let won = wins(tokens, |tokens| rules::tokens(&edges, tokens));
        (input, say(won, ["win", "lose"]))
    });
    check("luogu_p6560", Format::One, |random| {
        let edges = random.edges(7, 12);
        let queries = random.edges(7, 8);
        let answer =
            |&(start, target): &(usize, usize)| match rules::race(7, &edges, target).get(&start) {
                Some((Outcome::Win, _)) => "1",
                Some((Outcome::Lose, _)) => "-1",
                None => "0",
            };
        let input = line([7, 12, 8]) + &numbered(&edges) + &numbered(&queries);
        (input, queries.iter().map(answer).join("\n"))
    });
    check("abc261_h", Format::One, |random| {
        let edges = random.weighted_edges(6, 7, 1_000_000_000);
        let start = random.below(6);
        let arcs =
            edges.iter().map(|&(a, b, weight)| line([a + 1, b + 1, weight as usize])).join("");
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
