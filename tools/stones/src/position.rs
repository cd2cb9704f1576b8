//! The arguments that name a game and a position in it.

use crate::game::Game;
use crate::games;
use anyhow::{anyhow, Result};

#[derive(clap::Args)]
pub struct Position {
    /// One of the games below
    game: String,
    /// The size of each heap
    #[arg(required = true, value_name = "HEAP", value_parser = heap)]
    heaps: Vec<u64>,
    /// Whoever cannot move wins
    #[arg(long)]
    pub misere: bool,
    /// Tabulate up to N heaps to look for a period, however long that takes
    #[arg(long, value_name = "N")]
    limit: Option<usize>,
}

fn heap(text: &str) -> Result<u64> {
    text.parse().map_err(|_| anyhow!("expected a whole number from 0 to {}", u64::MAX))
}

impl Position {
    pub fn open(self) -> Result<(Box<dyn Game>, Vec<u64>)> {
        let game = games::choose(&self.game, self.misere, self.limit)?;
        let heaps = game.start(self.heaps)?;
        Ok((game, heaps))
    }
}
