//! Whole processes: the bins and their pasted files, against C++ and at the judges' limits.

use crate::inputs::{generate, Lengths};
use crate::largest;
use crate::measure::{median_of_five, time, Report};
use crate::workshop::{race, Workshop};
use anyhow::{ensure, Result};

const TEN_MB: usize = 10_000_000;

/// The named inputs on which a bin races C++: 10 MB of cases, or the largest if a run has few.
fn usual_inputs(bin: &str) -> Vec<(&'static str, String)> {
    // The answers of hdu2149 are a hundred times as long as its input.
    let bytes = if bin == "hdu2149" { TEN_MB / 20 } else { TEN_MB };
    match generate(bin, Lengths::Any, bytes).filter(|_| bin != "cf594a") {
        Some(text) => vec![("random", text)],
        None => largest::generate(bin),
    }
}

fn label(shape: &str, text: &str) -> String {
    let shape = if shape == "random" { String::new() } else { format!(", {shape}") };
    match text.len() {
        bytes @ 100_000.. => format!("{:.1} MB{shape}", bytes as f64 / 1e6),
        bytes => format!("{} KB{shape}", bytes.div_ceil(1000)),
    }
}

pub fn pasted(workshop: &Workshop, report: &mut Report) -> Result<()> {
    let columns = &["Bin", "Input", "scanf C++", "Rust", "C", "C, `-m32`", "Tuned C++"];
    report.section("pasted", columns);
    for bin in workshop.bins()? {
        let Some(cpp) = workshop.rival(&bin).filter(|_| report.wants(&bin)) else { continue };
        let programs = workshop.pasted(&bin, &["gcc -O2", "gcc -O2 -m32"])?;
        let (scanf, tuned) = workshop.cpp(&cpp)?;
        for (shape, text) in usual_inputs(&bin) {
            let input = workshop.save(&text)?;
            let races = programs.iter().map(|program| race(program, &scanf, &input));
            let races = races.collect::<Result<Vec<_>>>()?;
            let mut cells = vec![bin.clone(), label(shape, &text), time(races[0].theirs)];
            cells.extend(races.iter().map(|race| race.ours_against()));
            cells.push(race(&programs[0], &tuned, &input)?.against());
            report.row(&cells);
        }
    }
    Ok(())
}

pub fn at_the_limits(workshop: &Workshop, report: &mut Report) -> Result<()> {
    report.section("limits", &["Bin", "Input", "Built", "Pasted Rust", "Pasted C"]);
    for bin in workshop.bins()? {
        if !report.wants(&bin) {
            continue;
        }
        let built = workshop.bin(&bin)?;
        let pasted = workshop.pasted(&bin, &["gcc -O2"])?;
        let mut inputs = largest::generate(&bin);
        if inputs.is_empty() {
            inputs.push(("from testdata", workshop.longest_case(&bin)?));
        }
        for (shape, text) in inputs {
            let input = workshop.save(&text)?;
            let mut cells = vec![bin.clone(), label(shape, &text)];
            for program in [&built].into_iter().chain(&pasted) {
                ensure!(
                    program.answers(&input)? == built.answers(&input)?,
                    "{bin} and its pasted file disagree"
                );
                let seconds = median_of_five(|| program.run(&input))?;
                cells.push(format!("{}, {}", time(seconds), program.peak(&input)?));
            }
            report.row(&cells);
        }
    }
    Ok(())
}
