//! The library against other crates, in one process, and the long periods.

use crate::measure::{seconds, side_by_side, time, Report};
use crate::random::Random;
use anyhow::{anyhow, ensure, Context, Result};
use cgt::short::impartial::games::subtraction::Sub;
use nimber::FiniteNimber;
use ogs::{RC2Solver, RCSolver, Solver};
use stone_games::games::nim::nimber::Multiplier;
use stone_games::games::sg::{heap_game::HeapGame, octal, subtraction};

pub fn compare(report: &mut Report) -> Result<()> {
    report.section("crates", &["Work", "Ours", "Rival", "Its time"]);
    for seed in 1..=3 {
        subtraction_table(report, seed)?;
    }
    octal_table(report, "0.6", 1_000_000)?;
    octal_table(report, "0.16", 500_000)?;
    nim_products(report)
}

/// Times a table of ours against `theirs`, after checking that they agree.
fn race_tables(
    report: &mut Report,
    work: String,
    rival: &str,
    ours: impl Fn() -> Result<HeapGame>,
    theirs: impl Fn() -> Vec<u32>,
) -> Result<()> {
    let expected = theirs();
    let heaps = expected.len();
    ensure!(ours()?.table(heaps)? == expected, "{work}: the tables differ");
    let both = side_by_side(
        || seconds(|| Ok(ours()?.table(heaps)?[heaps - 1])),
        || seconds(|| Ok(theirs())),
    )?;
    report.row(&[work, time(both.ours), rival.into(), both.against()]);
    Ok(())
}

fn subtraction_table(report: &mut Report, seed: u64) -> Result<()> {
    let work = format!("subtraction, 100 takes (set {seed}), to 1000000");
    if !report.wants(&work) {
        return Ok(());
    }
    let takes = Random(seed).distinct(100, 1, 10_000);
    let theirs = || {
        let game = Sub::new(takes.iter().map(|&take| take as u32).collect());
        let values = game.grundy_sequence().map(|nimber| nimber.value());
        values.take(1_000_001).collect()
    };
    let ours = || Ok(subtraction::game(&takes)?);
    race_tables(report, work, "cgt 0.11", ours, theirs)
}

fn ogs_table<S: Solver<Stats = ()>>(game: &ogs::Game, heaps: usize) -> Vec<u32> {
    let solver = S::with_capacity(game.clone(), heaps);
    solver.take(heaps).map(u32::from).collect()
}

fn octal_table(report: &mut Report, code: &str, last: usize) -> Result<()> {
    let work = format!("octal {code} to {last}");
    if !report.wants(&work) {
        return Ok(());
    }
    let game: ogs::Game = code.parse().map_err(|error| anyhow!("{error}"))?;
    // We race the fastest of these. The naive solver of ogs is left out, since it would take minutes.
    type Tabulate = fn(&ogs::Game, usize) -> Vec<u32>;
    let solvers: [(&str, Tabulate); 4] = [
        ("RC", ogs_table::<RCSolver<true>>),
        ("RC, static", ogs_table::<RCSolver<false>>),
        ("RC2", ogs_table::<RC2Solver<true>>),
        ("RC2, static", ogs_table::<RC2Solver<false>>),
    ];
    let mut trials = Vec::new();
    for (name, table) in solvers {
        trials.push((seconds(|| Ok(table(&game, last + 1)))?, name, table));
    }
    let best = trials.into_iter().min_by(|a, b| a.0.total_cmp(&b.0));
    let (_, name, table) = best.context("no solver")?;
    let rival = format!("ogs 0.0.6 ({name})");
    race_tables(report, work, &rival, || Ok(octal::game(code)?), || table(&game, last + 1))
}

fn nim_products(report: &mut Report) -> Result<()> {
    const PRODUCTS: usize = 1_000_000;
    const SAMPLE: usize = 5_000;
    let work = format!("{PRODUCTS} nim products");
    if !report.wants(&work) {
        return Ok(());
    }
    let mut random = Random(1);
    let pairs: Vec<(u64, u64)> = (0..PRODUCTS).map(|_| (random.any(), random.any())).collect();
    let product = |&(a, b): &(u64, u64)| FiniteNimber::from(a) * FiniteNimber::from(b);
    let multiplier = Multiplier::new();
    let agree = |pair: &(u64, u64)| product(pair) == multiplier.product(pair.0, pair.1).into();
    ensure!(pairs[..SAMPLE].iter().all(agree), "the products differ");
    let ours = || {
        let multiplier = Multiplier::new();
        Ok(pairs.iter().fold(0, |sum, &(a, b)| sum ^ multiplier.product(a, b)))
    };
    let theirs = || Ok(pairs[..SAMPLE].iter().map(product).collect::<Vec<_>>());
    let scale = (PRODUCTS / SAMPLE) as f64;
    let both = side_by_side(|| seconds(ours), || Ok(seconds(theirs)? * scale))?;
    let rival = format!("nimber 0.1.1, scaled from {SAMPLE}");
    report.row(&[work, time(both.ours), rival, both.against()]);
    Ok(())
}

pub fn periods(report: &mut Report) -> Result<()> {
    report.section("periods", &["Game", "Preperiod", "Period", "Heaps tabulated", "Time"]);
    // From Tomek Czajka's tables (tczajka/octal-games).
    let published = [
        ("0.16", 105_351, 149_459),
        ("0.56", 326_640, 144),
        ("0.127", 46_578, 4),
        ("0.376", 2_268_248, 4),
        ("0.354", 10_061_916, 1180),
    ];
    for (code, preperiod, period) in published {
        if report.wants(code) {
            let mut game = octal::game(code)?;
            let taken = seconds(|| Ok(game.period()?))?;
            let found = game.period()?.map(|found| (found.preperiod, found.period));
            ensure!(found == Some((preperiod, period)), "{code} gave {found:?}");
            let [preperiod, period, heaps] =
                [preperiod, period, game.tabulated()].map(|n| n.to_string());
            report.row(&[code.into(), preperiod, period, heaps, time(taken)]);
        }
    }
    Ok(())
}
