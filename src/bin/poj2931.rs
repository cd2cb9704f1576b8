//! [POJ 2931, Procrastination](http://poj.org/problem?id=2931): red-blue stalks.
//!
//! The number of cases comes first. Each is `Test`, its number, and two sets of towers. A set is three
//! heights, and then the cubes of those towers, bottom first. A tower is a stalk, and White is Left.
//! The answer is whether the first set is worth at least as much as the second.

use stone_games::games::partisan::{stalk, Dyadic, Side};
use stone_games::judge::{self, Input, Stop};

fn main() {
    judge::counted_cases(|source, out| {
        if source.word() != "Test" {
            return Err("expected the word Test".into());
        }
        let test = source.number();
        let first = towers(source)?;
        let second = towers(source)?;
        // With `writeln!`, the C would be past POJ's limit.
        out.put("Test ");
        out.put(&test.to_string());
        out.line(if first >= second { ": Yes" } else { ": No" })
    });
}

fn towers(source: &mut Input) -> Result<Dyadic, Stop> {
    let mut towers: Vec<Vec<Side>> = Vec::new();
    for height in [source.count(), source.count(), source.count()] {
        let cube = |_| match source.word() {
            "W" => Ok(Side::Left),
            "B" => Ok(Side::Right),
            _ => Err("expected a cube, W or B"),
        };
        towers.push((0..height).map(cube).collect::<Result<_, _>>()?);
    }
    Ok(stalk::total(&towers)?)
}
