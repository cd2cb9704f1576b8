//! The names of games.

use anyhow::{anyhow, bail, Result};
use stone_games::games::heap_game::{HeapGame, MAX_LIMIT};
use stone_games::games::{bash::Bash, octal, subtraction, Error};

pub const GAMES: &str = "Games:
  nim         take any number of stones from one heap
  bash:3      take 1 to 3 stones from one heap
  take:2,5    take 2 or 5 stones from one heap
  octal:0.77  the octal game with that code (0.77 is Kayles, 0.137 Dawson's chess)
  grundy      split one heap into two unequal heaps
  wythoff     two heaps: take from one, or equally from both
  staircase   move stones one step down; the first heap is the lowest step
  sliding     slide a piece left; the numbers are the pieces' squares (POJ 1704)
  paired      discard from a pile and hand out any of the rest (POJ 1740)";

pub enum Choice {
    Nim,
    Bash(Bash),
    Tabulated(HeapGame),
    Wythoff,
    Staircase,
    Sliding,
    Paired,
}

impl Choice {
    pub fn parse(name: &str) -> Result<Choice> {
        let wrong = |example: &str, reason: String| anyhow!("{name}: {reason}, as in {example}");
        let number = |text: &str| {
            text.trim().parse::<u64>().map_err(|_| "expected whole numbers".to_string())
        };
        let lower = name.to_lowercase();
        Ok(match lower.split_once(':').unwrap_or((&lower, "")) {
            ("nim", "") => Choice::Nim,
            ("grundy", "") => Choice::Tabulated(octal::grundys_game()),
            ("wythoff", "") => Choice::Wythoff,
            ("staircase", "") => Choice::Staircase,
            ("sliding", "") => Choice::Sliding,
            ("paired", "") => Choice::Paired,
            ("bash", most) => {
                let most = number(most)
                    .map_err(|_| wrong("bash:3", "expected the largest take".into()))?;
                Choice::Bash(Bash::new(most).map_err(|error| wrong("bash:3", error.to_string()))?)
            }
            ("take", list) => {
                let takes: Result<Vec<u64>, String> = list.split(',').map(number).collect();
                let game = takes
                    .and_then(|takes| subtraction::game(&takes).map_err(|error| error.to_string()));
                Choice::Tabulated(game.map_err(|reason| wrong("take:2,5", reason))?)
            }
            ("octal", code) => Choice::Tabulated(
                octal::game(code).map_err(|error| wrong("octal:0.77", error.to_string()))?,
            ),
            _ => bail!("no game is named {name}\n\n{GAMES}"),
        })
    }
}

/// Adds what would work to the error for a table that is out of reach.
pub fn out_of_reach(game: &HeapGame, error: Error) -> anyhow::Error {
    anyhow!(
        "{error} in the first {} heaps\nSmaller heaps work. With --limit N, up to N heaps are tabulated \
         however long that takes (N is at most {MAX_LIMIT}).",
        game.tabulated()
    )
}
