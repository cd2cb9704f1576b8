//! The table of games. A new game is one entry here, and its rules in the file of its family.

mod bash;
mod heaps;
mod k_times;
mod misere;
mod moore;
mod nim;
mod pairing;
mod recipe;
mod tabulated;
#[cfg(test)]
mod tests;
mod two_heaps;

use crate::game::Game;
use anyhow::{anyhow, bail, Result};
use itertools::Itertools;

/// What a game is made from.
pub struct Request<'a> {
    /// The numbers in its name, such as the `2,5` of `take:2,5`.
    argument: &'a str,
    /// The value of `--limit`.
    limit: Option<usize>,
}

/// A game, or why its argument is wrong.
type Made = Result<Box<dyn Game>>;

/// An example of a game's name, what a move does, and the function that makes the game.
struct Entry(&'static str, &'static str, fn(Request) -> Made);

#[rustfmt::skip]
const GAMES: [Entry; 19] = [
    Entry("nim", "take any number of stones from one heap", |_| heaps::of(nim::Nim)),
    Entry("bash:3", "take 1 to 3 stones from one heap", bash::plain),
    Entry("take:2,5", "take 2 or 5 stones from one heap", tabulated::takes),
    Entry("take:3..14", "take 3 to 14 stones from one heap", bash::range),
    Entry("take:squares", "take 1, 4, 9, … stones from one heap", tabulated::squares),
    Entry("take:primes", "take 2, 3, 5, 7, … stones from one heap", tabulated::primes),
    Entry("take:fibonacci", "take 1, 2, 3, 5, 8, … stones from one heap", tabulated::fibonacci),
    Entry("take:powers:2", "take 1, 2, 4, 8, … stones from one heap", bash::powers),
    Entry("octal:0.77", "the octal game with that code (0.77 is Kayles, 0.137 Dawson's chess)", tabulated::octal),
    Entry("grundy", "split one heap into two unequal heaps", tabulated::unequal),
    Entry("lasker", "take from one heap, or split it in two", |_| heaps::of(nim::Lasker)),
    Entry("moore:2", "take from up to 2 heaps at once", moore::new),
    Entry("fibonacci", "one heap: first take any but not all, then up to twice the last take", k_times::fibonacci),
    Entry("k-times:3", "the same, with up to 3 times the last take", k_times::new),
    Entry("wythoff", "two heaps: take from one, or equally from both", |_| Ok(Box::new(two_heaps::Wythoff::default()))),
    Entry("euclid", "two heaps: take a multiple of the smaller from the larger", |_| Ok(Box::new(two_heaps::Euclid))),
    Entry("staircase", "move stones one step down; the first heap is the lowest step", |_| Ok(Box::new(pairing::Stairs))),
    Entry("sliding", "slide a piece left; the numbers are the pieces' squares (POJ 1704)", |_| Ok(Box::new(pairing::Slides))),
    Entry("paired", "discard from a pile and hand out any of the rest (POJ 1740)", |_| Ok(Box::new(pairing::Paired))),
];

/// The names of all the games, with examples for their arguments.
fn names() -> impl Iterator<Item = &'static str> {
    GAMES.iter().map(|Entry(name, ..)| *name)
}

/// If `name` means the same game as `example`, its argument. For the example `bash:3`, the name
/// `bash:7` has the argument `7`, and `bash` has an empty one.
fn argument_in<'a>(name: &'a str, example: &str) -> Option<&'a str> {
    let (family, last_part) = example.rsplit_once(':').unwrap_or_default();
    if !last_part.starts_with(char::is_numeric) {
        // This game has no argument, as `nim` and `take:squares` have none.
        return (name.trim_end_matches(':') == example).then_some("");
    }
    // Only the dots tell `take:3..14` from `take:2,5`.
    if family == "take" && name.contains("..") != example.contains("..") {
        return None;
    }
    match name.strip_prefix(family)? {
        "" => Some(""),
        rest => rest.strip_prefix(':'),
    }
}

/// The list of games, for help and errors.
pub fn list() -> String {
    let width = names().map(str::len).max().unwrap_or(0);
    let lines = GAMES.iter().map(|Entry(name, about, _)| format!("  {name:width$}  {about}"));
    format!("Games:\n{}", lines.format("\n"))
}

/// The names of the games for which `offers` holds.
pub fn names_with(offers: impl Fn(&mut dyn Game) -> bool) -> String {
    let is_offered =
        |name: &&str| choose(name, false, Some(0)).is_ok_and(|mut game| offers(&mut *game));
    names().filter(is_offered).join(", ")
}

/// The game that the user has named.
pub fn choose(name: &str, misere: bool, limit: Option<usize>) -> Made {
    let lower = name.to_lowercase();
    let matches = GAMES
        .iter()
        .filter_map(|Entry(example, _, make)| Some((example, make, argument_in(&lower, example)?)));
    // `take:squares` also matches `take:2,5`, with the argument `squares`. The match with the
    // shortest argument is the one that is meant.
    let Some((example, make, argument)) = matches.min_by_key(|(.., argument)| argument.len())
    else {
        bail!("no game is named {name}\n\n{}", list())
    };
    let mut game = make(Request { argument, limit })
        .map_err(|reason| anyhow!("{name}: {reason}, as in {example}"))?;
    if misere && !game.turn_misere() {
        let others = names_with(|game| game.turn_misere());
        bail!(
            "{name} is solved in normal play only\n\
             --misere works with {others}, and with an octal code whose moves never split a heap."
        );
    }
    Ok(game)
}

fn number(text: &str) -> Result<u64> {
    text.trim().parse().map_err(|_| anyhow!("expected a whole number"))
}
