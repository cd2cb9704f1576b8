//! The tools for one's own rules, against [`by_hand`]. Each side runs as a process of its own, so
//! that its memory can be told.

use crate::measure::{time, Report};
use crate::random::Random;
use crate::workshop::{race, Program, Workshop};
use crate::{by_hand, own_rules};
use anyhow::{Context, Result};
use proconio::input;
use std::collections::HashMap;
use std::hint::black_box;
use stone_games::games::search::{graphs::weighted, rules, rules_where};
use stone_games::games::sg::{dag::Dag, Game};
use stone_games::judge::{self, Count};

/// The first argument of such a process.
pub const FLAG: &str = "--work";

/// A name, and our side and the other. Both give a checksum.
#[derive(Clone, Copy)]
pub struct Work(pub &'static str, pub fn() -> Result<u64>, pub fn() -> Result<u64>);

fn hundred(heap: u64) -> impl Iterator<Item = Vec<u64>> {
    (1..=heap.min(100)).map(move |take| vec![heap - take])
}

fn few() -> &'static [usize] {
    black_box(&[1, 3, 4])
}

fn lefts(heap: usize, takes: &[usize]) -> impl Iterator<Item = usize> + '_ {
    takes.iter().filter_map(move |&take| heap.checked_sub(take))
}

fn numbers(count: u64) -> Vec<i64> {
    Random(1)
        .list(count, 0, 2_000_000_000)
        .into_iter()
        .map(|number| number as i64 - 1_000_000_000)
        .collect()
}

const VERTICES: usize = 200_000;

fn edges() -> Vec<(usize, usize)> {
    let pairs = Random(1).edges(VERTICES, 1_000_000).into_iter().filter(|(a, b)| a != b);
    pairs.map(|(a, b)| (a.max(b), a.min(b))).collect()
}

fn weights() -> Vec<(usize, usize, u64)> {
    edges()
        .into_iter()
        .zip(Random(2).list(1_000_000, 0, 1_000_000_000))
        .map(|((from, to), weight)| (from, to, weight))
        .collect()
}

const WORKS: [Work; 7] = [
    Work(
        "hashed, take 1 to 100 from 10⁵, each move a `Vec`",
        || Ok(rules(|heap, to| hundred(heap).for_each(|parts| to.split(parts))).grundy(100_000)?),
        || Ok(by_hand::grundy(100_000, &mut HashMap::new(), &hundred)),
    ),
    Work(
        "loops, a row of 10,000 pins",
        || {
            let mut game = rules_where(
                black_box(10_001),
                |_| true,
                |row, to| (1..row).for_each(|at| to.split([at - 1, row - at - 1])),
            );
            Ok(game.grundy(10_000)?)
        },
        || Ok(by_hand::pins(black_box(10_001))[10_000].into()),
    ),
    Work(
        "loops, who wins take 1, 3 or 4 from 10⁷",
        || {
            let takes = few();
            let mut game = rules_where(
                10_000_001,
                |_| true,
                |heap, to| lefts(heap, takes).for_each(|left| to.go(left)),
            );
            Ok(game.outcome(10_000_000)?.is_win().into())
        },
        || Ok(by_hand::take_wins(10_000_001, few())[10_000_000].into()),
    ),
    Work(
        "`Dag`, 2·10⁵ vertices and 10⁶ arcs",
        || {
            let mut dag = Dag::new(VERTICES, &edges())?;
            (0..VERTICES).map(|vertex| Ok(dag.grundy(&vertex)?)).sum()
        },
        || Ok(by_hand::dag(VERTICES, &edges()).iter().sum::<usize>() as u64),
    ),
    Work(
        "`weighted::solve`, the same",
        || {
            Ok(weighted::solve(VERTICES, &weights())?
                .iter()
                .filter_map(|lines| lines.minimiser)
                .map(|line| line.total as u64)
                .sum())
        },
        || Ok(by_hand::weighted(VERTICES, &weights()).into_iter().flatten().sum()),
    ),
    Work(
        "reading 10⁶ signed numbers with `input!`",
        || {
            let mut sum: i64 = 0;
            judge::one_case(|source, _| {
                input! { from source, count: Count, numbers: [i64; count] }
                sum = numbers.iter().sum();
                Ok(())
            });
            Ok(sum as u64)
        },
        || Ok(by_hand::sum_of_input()? as u64),
    ),
    Work(
        "reading them with `source.read`",
        || {
            let mut sum: i64 = 0;
            judge::one_case(|source, _| {
                let numbers: Vec<i64> = (0..source.count()).map(|_| source.read::<i64>()).collect();
                sum = numbers.iter().sum();
                Ok(())
            });
            Ok(sum as u64)
        },
        || Ok(by_hand::sum_of_input()? as u64),
    ),
];

fn all() -> impl Iterator<Item = Work> {
    own_rules::WORKS.into_iter().chain(WORKS)
}

/// Does one side of a work, on a stack that is deep enough for a recursion.
pub fn work(index: &str, side: &str) -> Result<()> {
    let Work(_, ours, theirs) = all().nth(index.parse()?).context("no such work")?;
    let thread = std::thread::Builder::new().stack_size(1 << 30).spawn(if side == "ours" {
        ours
    } else {
        theirs
    })?;
    println!("{}", thread.join().ok().context("the work panicked")??);
    Ok(())
}

pub fn compare(workshop: &Workshop, report: &mut Report) -> Result<()> {
    report.section("tools", &["Work", "Ours", "By hand", "Our peak", "Peak by hand"]);
    for (index, Work(name, ..)) in all().enumerate() {
        if report.wants(name) {
            let lines = numbers(1_000_000).into_iter().map(|number| format!("{number}\n"));
            let input = workshop.save(&format!("1000000\n{}", lines.collect::<String>()))?;
            let file = std::env::current_exe()?;
            let [ours, theirs] = ["ours", "theirs"].map(|side| Program {
                file: file.clone(),
                arguments: vec![FLAG.into(), index.to_string(), side.into()],
            });
            let both = race(&ours, &theirs, &input)?;
            report.row(&[
                name.to_string(),
                time(both.ours),
                both.against(),
                ours.peak(&input)?,
                theirs.peak(&input)?,
            ]);
        }
    }
    Ok(())
}
