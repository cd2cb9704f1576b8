//! `stones solve`: says who wins, why, and with which moves.

use crate::game::Solution;
use crate::json::{self, Streamed};
use crate::position::Position;
use crate::step::Step;
use anyhow::Result;
use itertools::Itertools;
use std::cell::RefCell;
use std::io::Write;

#[derive(clap::Args)]
pub struct Options {
    #[command(flatten)]
    position: Position,
    /// List at most N winning moves
    #[arg(long, value_name = "N", default_value_t = 100, value_parser = clap::value_parser!(u32).range(..=10_000_000))]
    max_moves: u32,
}

#[derive(serde::Serialize)]
struct Answer<List> {
    outcome: &'static str,
    grundy: Option<u128>,
    moves: List,
}

pub fn run(
    Options { position, max_moves }: Options,
    json: bool,
    out: &mut impl Write,
) -> Result<()> {
    let (mut game, heaps) = position.open()?;
    let effect = game.effect();
    let Solution { outcome, grundy, why, winning } = game.solve(&heaps)?;
    let mut winning = winning.peekable();
    let has_moves = winning.peek().is_some();
    let shown = winning.by_ref().take(max_moves as usize);
    let leaves = |step: &Step| effect(step, &heaps).expect("a winning move is legal");
    if json {
        let outcome = if outcome.is_win() { "win" } else { "lose" };
        let moves = Streamed(RefCell::new(shown.map(|step| leaves(&step))));
        json::write(&Answer { outcome, grundy, moves }, out)?;
    } else {
        let verb = if outcome.is_win() { "wins" } else { "loses" };
        writeln!(out, "The player to move {verb}.\n\n{why}")?;
        if outcome.is_win() && !has_moves {
            writeln!(out, "\nNo move is left, and that wins.")?;
        } else if has_moves && max_moves > 0 {
            writeln!(out, "\nTo win:")?;
        }
        for step in shown {
            writeln!(out, "  {step}, leaving ({})", leaves(&step).iter().format(", "))?;
        }
    }
    if max_moves > 0 && winning.next().is_some() {
        let more =
            format!("There are more than {max_moves} winning moves; --max-moves N lists up to N.");
        if json {
            crate::say(&more);
        } else {
            writeln!(out, "{more}")?;
        }
    }
    Ok(())
}
