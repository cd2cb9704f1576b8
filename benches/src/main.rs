//! `cargo compare [WORD...]`: measures the bins and the library against their rivals, and
//! prints Markdown tables. Words choose the rows whose section or name contains one of them.

mod crates;
mod measure;
mod memory;
mod programs;

#[allow(dead_code)]
#[path = "../../tests/support"]
mod support {
    pub mod inputs;
    pub mod random;
}

use anyhow::{ensure, Result};
use measure::Report;

fn main() -> Result<()> {
    let mut report = Report::new(std::env::args().skip(1).collect());
    let workshop = programs::Workshop::new()?;
    programs::against_cpp(&workshop, &mut report)?;
    programs::pasted(&workshop, &mut report)?;
    crates::compare(&mut report)?;
    crates::periods(&mut report)?;
    memory::measure(&workshop, &mut report)?;
    ensure!(
        report.rows() > 0,
        "no row matches; try a bin's name, or one of: bins, pasted, crates, periods, memory"
    );
    Ok(())
}
