//! Timing side by side, and the tables of results.

use anyhow::Result;
use std::time::{Duration, Instant};

/// Median times in seconds, and the median of the pairs' ratios.
pub struct Comparison {
    pub ours: f64,
    pub theirs: f64,
    pub ratio: f64,
}

/// The seconds that `work` takes.
pub fn seconds<T>(work: impl FnOnce() -> Result<T>) -> Result<f64> {
    let start = Instant::now();
    std::hint::black_box(work()?);
    Ok(start.elapsed().as_secs_f64())
}

/// Runs both sides back to back, swapping who goes first: 31 pairs, or as few as 3 when they
/// take over two seconds in all. Each side returns its own time.
pub fn side_by_side(
    mut ours: impl FnMut() -> Result<f64>,
    mut theirs: impl FnMut() -> Result<f64>,
) -> Result<Comparison> {
    let start = Instant::now();
    let mut our_times = Vec::new();
    let mut their_times = Vec::new();
    for round in 0..31 {
        if round >= 3 && start.elapsed() >= Duration::from_secs(2) {
            break;
        }
        if round % 2 == 0 {
            our_times.push(ours()?);
            their_times.push(theirs()?);
        } else {
            their_times.push(theirs()?);
            our_times.push(ours()?);
        }
    }
    let ratios = their_times.iter().zip(&our_times).map(|(theirs, ours)| theirs / ours).collect();
    Ok(Comparison { ratio: median(ratios), ours: median(our_times), theirs: median(their_times) })
}

pub fn median_of_five(mut run: impl FnMut() -> Result<f64>) -> Result<f64> {
    Ok(median(vec![run()?, run()?, run()?, run()?, run()?]))
}

fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    (values[(values.len() - 1) / 2] + values[values.len() / 2]) / 2.0
}

pub fn time(seconds: f64) -> String {
    if seconds < 1.0 {
        format!("{:.1} ms", seconds * 1000.0)
    } else {
        format!("{seconds:.2} s")
    }
}

impl Comparison {
    /// The rival's time and how many times as fast we are, in bold if we lose.
    pub fn against(&self) -> String {
        self.after(self.theirs)
    }

    /// The same, with our own time.
    pub fn ours_against(&self) -> String {
        self.after(self.ours)
    }

    fn after(&self, seconds: f64) -> String {
        let mark = if self.ratio < 0.995 { "**" } else { "" };
        format!("{} ({mark}{:.2}×{mark})", time(seconds), self.ratio)
    }
}

/// Prints the chosen rows, each table's heading before its first.
pub struct Report {
    words: Vec<String>,
    section: &'static str,
    heading: Option<&'static [&'static str]>,
    rows: usize,
}

impl Report {
    pub fn new(words: Vec<String>) -> Report {
        Report { words, section: "", heading: None, rows: 0 }
    }

    pub fn section(&mut self, name: &'static str, heading: &'static [&'static str]) {
        self.section = name;
        self.heading = Some(heading);
    }

    pub fn wants(&self, row: &str) -> bool {
        let name = format!("{} {row}", self.section);
        self.words.is_empty() || self.words.iter().any(|word| name.contains(word))
    }

    pub fn row(&mut self, cells: &[String]) {
        if let Some(heading) = self.heading.take() {
            println!("\n## {}\n\n| {} |", self.section, heading.join(" | "));
            println!("|{}", "---|".repeat(heading.len()));
        }
        println!("| {} |", cells.join(" | "));
        self.rows += 1;
    }

    pub fn rows(&self) -> usize {
        self.rows
    }
}
