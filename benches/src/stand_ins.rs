//! The stand-ins that a pasted file carries, against the real itertools and proconio.

use crate::measure::Report;
use crate::workshop::{race, Workshop};
use anyhow::Result;
use std::hint::black_box;

/// Each row's work is compiled twice: with the real crates, and with the stand-ins.
macro_rules! rows {
    (|$upto:ident| $($name:literal => $work:expr;)*) => {
        const NAMES: &[&str] = &[$($name),*];

        #[allow(unused_imports)]
        pub fn work(name: &str, side: &str) -> Option<()> {
            let $upto = |count: usize| (0..black_box(count)).map(|at| at.wrapping_mul(at) % 999_983);
            let result = match (name, side) {
                $(($name, "real") => {
                    use {::itertools::{iproduct, Itertools}, ::proconio::{input, marker::*}};
                    $work
                }
                ($name, _) => {
                    use crate::{itertools::{iproduct, Itertools}, proconio::{input, marker::*}};
                    $work
                })*
                _ => return None,
            };
            println!("{result}");
            Some(())
        }
    };
}

rows! {
    |upto|
    "join" => upto(1_000_000).join(" ").len();
    "sorted, dedup" => upto(2_000_000).sorted().dedup().count();
    "unique" => upto(1_000_000).map(|number| number.to_string()).unique().map(black_box).count();
    "counts" => upto(2_000_000).counts().len();
    "tuples" => upto(30_000_000).tuples().filter(|(a, b, c)| a + b < *c).count();
    "tuple_windows" => upto(30_000_000).tuple_windows().filter(|(a, b, c)| a + b < *c).count();
    "tuple_combinations, folded" => upto(600).tuple_combinations().filter(|(a, b, c)| a + b < *c).count();
    "tuple_combinations, in turn" => upto(8000).tuple_combinations().position(|(a, b)| black_box(a + b) == 0).unwrap_or(0);
    "tuple_combinations, counted" => (0..black_box(100_000)).tuple_combinations::<(_, _)>().count();
    "combinations" => upto(24).combinations(12).map(|chosen| chosen[5]).sum();
    "permutations of all" => upto(10).permutations(10).map(|order| order[5]).sum();
    "permutations of two" => upto(2000).permutations(2).map(|order| order[1]).sum();
    "iproduct" => iproduct!(upto(300), upto(300), upto(300)).filter(|(a, b, c)| a + b < *c).count();
    "input" => { input! { pairs: [(Usize1, usize); 1_000_000] } pairs.iter().map(|it| it.0 + it.1).sum() };
}

pub fn compare(workshop: &Workshop, report: &mut Report) -> Result<()> {
    report.section("stand-ins", &["Work", "Stand-in", "Its peak", "The real crate's peak"]);
    for name in NAMES {
        if report.wants(name) {
            let input = workshop.save(&"314159 271828\n".repeat(1_000_000))?;
            let ours = workshop.side(name, "ours")?;
            let real = workshop.side(name, "real")?;
            let both = race(&ours, &real, &input)?.ours_against();
            report.row(&[name.to_string(), both, ours.peak(&input)?, real.peak(&input)?]);
        }
    }
    Ok(())
}
