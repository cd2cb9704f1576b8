//! Programs that are no bins, pasted as a user would: the examples of rules against C++ loops, and
//! the memory of C on Windows.

use crate::largest;
use crate::measure::{median_of_five, time, Report};
use crate::workshop::{race, Workshop, RUSTC};
use anyhow::{Context, Result};

const TEN: [&str; 10] = [
    "hdu2149", "hdu1527", "hdu1536", "hdu4674", "hdu1730", "poj1067", "poj2234", "poj1740",
    "poj1704", "cf594a",
];

fn largest_input(name: &str) -> Result<String> {
    Ok(largest::generate(name).pop().context("no input")?.1)
}

pub fn rules(workshop: &Workshop, report: &mut Report) -> Result<()> {
    report.section("rules", &["Program", "Pasted Rust", "C++ loops", "Our peak", "Its peak"]);
    for file in ["src/bin/abc201_d", "examples/dp_l", "examples/abc195_e", "examples/abc209_e"] {
        let name = file.rsplit('/').next().unwrap_or(file);
        if report.wants(name) {
            let ours = workshop.compile(RUSTC, &workshop.paste(file, "rs")?, "rust")?;
            let (loops, _) = workshop.cpp(&workshop.rival(name).context("no C++")?)?;
            let input = workshop.save(&largest_input(name)?)?;
            let both = race(&ours, &loops, &input)?;
            report.row(&[
                name.into(),
                time(both.ours),
                both.against(),
                ours.peak(&input)?,
                loops.peak(&input)?,
            ]);
        }
    }
    Ok(())
}

pub fn memory(workshop: &Workshop, report: &mut Report) -> Result<()> {
    report.section("memory", &["Program", "Peak under Wine", "C on Linux", "Built"]);
    let bins = TEN.map(|name| (name, format!("src/bin/{name}")));
    let others = ["mex", "tables", "rows", "zeros", "gaps"]
        .map(|name| (name, format!("tools/paste/tests/memory/{name}")));
    for (name, file) in bins.into_iter().chain(others) {
        if !report.wants(name) {
            continue;
        }
        let input = workshop.save(&largest_input(name).unwrap_or_default())?;
        let c = workshop.paste(&file, "c")?;
        let peak = workshop.peak_under_wine(&c, &input)?;
        let built = if TEN.contains(&name) {
            workshop.bin(name)?
        } else {
            workshop.compile(RUSTC, format!("{file}.rs").as_ref(), "built")?
        };
        let mut cells = vec![name.into(), format!("{peak:.1} MB")];
        for program in [workshop.compile("gcc -O2", &c, "c")?, built] {
            cells.push(time(median_of_five(|| program.run(&input))?));
        }
        report.row(&cells);
    }
    Ok(())
}
