//! `cargo compare [WORD...]`: measures the bins and the library against their rivals, and
//! prints Markdown tables. Words choose the rows whose section or name contains one of them.

mod crates;
mod inputs;
mod largest;
mod measure;
mod own_rules;
mod pasted;
mod programs;
#[allow(dead_code)]
#[path = "../../tests/support/random.rs"]
mod random;
mod stand_ins;
mod workshop;
// The stand-ins' macros look for their modules here.
#[allow(dead_code, unused_imports, unused_macros)]
#[path = "../../tools/paste/standins/itertools.rs"]
mod itertools;
#[allow(dead_code, unused_imports, unused_macros, clippy::wrong_self_convention)]
#[path = "../../tools/paste/standins/proconio.rs"]
mod proconio;

use anyhow::{ensure, Result};
use measure::Report;

fn main() -> Result<()> {
    let words: Vec<String> = std::env::args().skip(1).collect();
    if let [flag, name, side] = &words[..] {
        if flag == workshop::WORK {
            return match stand_ins::work(name, side) {
                Some(()) => Ok(()),
                None => own_rules::work(name, side),
            };
        }
    }
    let mut report = Report::new(words);
    let workshop = workshop::Workshop::new()?;
    programs::pasted(&workshop, &mut report)?;
    programs::at_the_limits(&workshop, &mut report)?;
    pasted::rules(&workshop, &mut report)?;
    pasted::memory(&workshop, &mut report)?;
    own_rules::compare(&workshop, &mut report)?;
    stand_ins::compare(&workshop, &mut report)?;
    crates::compare(&mut report)?;
    crates::periods(&mut report)?;
    ensure!(
        report.rows() > 0,
        "no row matches; try a bin's name, or one of: pasted, limits, rules, memory, search, stand-ins, crates, periods"
    );
    Ok(())
}
