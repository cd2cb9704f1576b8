//! What `stones solve` has found, in words or as JSON.

use itertools::Itertools;
use std::io::{self, Write};
use stone_games::games::Outcome;

pub struct Solution {
    pub outcome: Outcome,
    pub grundy: Option<u64>,
    /// The reason, in lines.
    pub why: String,
    pub moves: Vec<Step>,
}

/// A winning move.
pub struct Step {
    pub words: String,
    /// The position that it leaves. Two steps of a staircase can hold more than a `u64`.
    pub leaves: Vec<u128>,
}

impl Step {
    pub fn new(words: String, leaves: impl IntoIterator<Item = u64>) -> Step {
        Step { words, leaves: leaves.into_iter().map(u128::from).collect() }
    }
}

impl Solution {
    /// Writes the solution with at most `most` moves, and says if it has more.
    pub fn write(&self, most: usize, json: bool, out: &mut impl Write) -> io::Result<()> {
        let shown = &self.moves[..self.moves.len().min(most)];
        let more = (self.moves.len() > most).then(|| {
            format!("There are more than {most} winning moves; --max-moves N lists up to N.")
        });
        if json {
            let outcome = if self.outcome == Outcome::Win { "win" } else { "lose" };
            let grundy = self.grundy.map_or("null".into(), |value| value.to_string());
            let moves = shown.iter().map(|step| &step.leaves).collect_vec();
            more.iter().for_each(|more| eprintln!("{more}"));
            return writeln!(
                out,
                r#"{{"outcome": "{outcome}", "grundy": {grundy}, "moves": {moves:?}}}"#
            );
        }
        let verb = if self.outcome == Outcome::Win { "wins" } else { "loses" };
        writeln!(out, "The player to move {verb}.\n\n{}", self.why)?;
        if self.outcome == Outcome::Win && self.moves.is_empty() {
            writeln!(out, "\nNo move is left, and that wins.")?;
        } else if !self.moves.is_empty() {
            writeln!(out, "\nTo win:")?;
        }
        for Step { words, leaves } in shown {
            writeln!(out, "  {words}, leaving ({})", leaves.iter().join(", "))?;
        }
        more.iter().try_for_each(|more| writeln!(out, "{more}"))
    }
}
