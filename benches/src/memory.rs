//! Peak memory on the largest cases, and how memory and time grow with their number.

use crate::measure::{flag, side_by_side, time, Report};
use crate::programs::{run, Workshop, BINS, TEN_MB};
use crate::inputs::Lengths;
use anyhow::{ensure, Context, Result};
use std::fs::{self, File};
use std::path::Path;
use std::process::{Command, Stdio};

/// The peak resident memory in MB (10⁶ bytes), from GNU time.
fn peak(program: &Path, input: &Path) -> Result<f64> {
    let mut command = Command::new("time");
    command.args(["-f", "%M"]).arg(program);
    command.stdin(File::open(input)?).stdout(Stdio::null());
    let done = command.output().context("cannot run GNU time")?;
    ensure!(done.status.success(), "{command:?} failed");
    Ok(String::from_utf8(done.stderr)?.trim().parse::<f64>()? * 1024.0 / 1e6)
}

pub fn measure(workshop: &Workshop, report: &mut Report) -> Result<()> {
    report.section("memory", &["Bin", "Peak", "Peak at 10×", "Time", "Time at 10×"]);
    for bin in BINS.map(|(bin, _)| bin).into_iter().chain(["nim_product_64"]) {
        if !report.wants(bin) {
            continue;
        }
        let program = workshop.bin(bin)?;
        let memory = |input: &Path| -> Result<String> {
            let (used, limit) = (peak(&program, input)?, if bin == "cf594a" { 8.0 } else { 4.0 });
            Ok(flag(format!("{used:.1} MB"), used < limit))
        };
        // Each of hdu2149's largest cases prints 4 KB.
        let bytes = if bin == "hdu2149" { 20_000 } else { TEN_MB / 2 };
        let first = workshop.input(bin, Lengths::Largest, bytes)?;
        let small = first.with_extension("small");
        fs::rename(first, &small)?;
        let mut cells = vec![bin.into(), memory(&small)?];
        if bin == "cf594a" {
            cells.extend(["one case only".into(), String::new(), String::new()]);
        } else {
            let large = workshop.input(bin, Lengths::Largest, 10 * bytes)?;
            let both = side_by_side(|| run(&program, &small), || run(&program, &large))?;
            let linear = flag(both.against(0.0), both.ratio < 11.0);
            cells.extend([memory(&large)?, time(both.ours), linear]);
        }
        report.row(&cells);
    }
    Ok(())
}
