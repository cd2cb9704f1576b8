//! `stones solve`: asks the library, and puts its answers into words.

use crate::game::{out_of_reach, Choice};
use crate::progress;
use crate::solution::{Solution, Step};
use anyhow::{anyhow, bail, Result};
use itertools::Itertools;
use std::io::Write;
use stone_games::games::heap_game::{HeapGame, Remains, MAX_HEAP};
use stone_games::games::pairing::{piles, sliding, staircase};
use stone_games::games::{
    misere, nim, sg::Game, sum::Many, wythoff, Error, ErrorKind, Move, Outcome,
};

const MISERE_GAMES: &str =
    "--misere works with nim, bash:, take:, wythoff, and octal: codes with digits up to 3";

#[derive(clap::Args)]
pub struct Options {
    /// One of the games below
    game: String,
    /// The size of each heap
    #[arg(required = true, value_name = "HEAP", value_parser = heap)]
    heaps: Vec<u64>,
    /// Whoever cannot move wins
    #[arg(long)]
    misere: bool,
    /// List at most N winning moves
    #[arg(long, value_name = "N", default_value_t = 100, value_parser = clap::value_parser!(u32).range(..=10_000_000))]
    max_moves: u32,
    /// Tabulate up to N heaps to look for a period, however long that takes
    #[arg(long, value_name = "N")]
    limit: Option<usize>,
}

fn heap(text: &str) -> Result<u64> {
    text.parse().map_err(|_| anyhow!("expected a whole number from 0 to {}", u64::MAX))
}

pub fn run(options: Options, json: bool, out: &mut impl Write) -> Result<()> {
    let Options { game: name, heaps, misere, max_moves, limit } = options;
    // One move more than is shown tells whether there are more.
    let most = max_moves as usize + 1;
    let solution = match (Choice::parse(&name)?, misere) {
        (Choice::Nim, false) => sum(&mut Many(nim::Heap), &heaps, most, Remains::Heap)?,
        (Choice::Bash(bash), false) => sum(&mut Many(bash), &heaps, most, Remains::Heap)?,
        (Choice::Tabulated(game), false) => tabulated(game, &heaps, most, limit)?,
        (Choice::Staircase, false) => stairs(&heaps),
        (Choice::Sliding, false) => slides(&heaps)?,
        (Choice::Paired, false) => paired(&heaps),
        (Choice::Wythoff, _) => two_heaps(&heaps, misere)?,
        (Choice::Nim, true) => {
            let why = format!(
                "The XOR of the heaps is {}.\n{}",
                nim::nim_sum(&heaps),
                misere_rule("heap")
            );
            in_misere(&heaps, (nim::misere_outcome(&heaps), nim::misere_winning_moves(&heaps)), why)
        }
        (Choice::Bash(bash), true) => {
            let why = format!("{}\n{}", values(&mut Many(bash), &heaps)?, misere_rule("value"));
            in_misere(&heaps, (bash.misere_outcome(&heaps), bash.misere_winning_moves(&heaps)), why)
        }
        (Choice::Tabulated(game), true) => {
            let found = progress::searching(|| misere::solve_heaps(&game, &heaps)).map_err(|error| match error.kind() {
                ErrorKind::TooLarge => anyhow!("{error}\nTry smaller heaps, with up to 2 million positions and 20 million moves in reach; nim, bash: and wythoff take any size."),
                _ => anyhow!("{error}\n{MISERE_GAMES}."),
            })?;
            in_misere(
                &heaps,
                found,
                "Misère play has no Grundy values, so every position within reach was searched."
                    .into(),
            )
        }
        (_, true) => bail!("{name} is solved in normal play only\n{MISERE_GAMES}."),
    };
    Ok(solution.write(max_moves as usize, json, out)?)
}

fn misere_rule(item: &str) -> String {
    format!("In misère play XOR 0 loses, unless no {item} is above 1: then XOR 1 loses.")
}

/// `heaps` with the one at `index` replaced by `parts`.
fn replaced(heaps: &[u64], index: usize, parts: &[u64]) -> Vec<u64> {
    [&heaps[..index], parts, &heaps[index + 1..]].concat()
}

fn heap_step(heaps: &[u64], index: usize, remains: Remains) -> Step {
    let (number, size) = (index + 1, heaps[index]);
    let (words, parts) = match remains {
        Remains::Heap(left) => (format!("take {} from heap {number}", size - left), vec![left]),
        Remains::Split(a, b) if a + b == size => {
            (format!("split heap {number} into {a} and {b}"), vec![a, b])
        }
        Remains::Split(a, b) => (
            format!("take {} from heap {number} and split it into {a} and {b}", size - a - b),
            vec![a, b],
        ),
    };
    Step::new(words, replaced(heaps, index, &parts))
}

/// Each heap's Grundy value, and their XOR.
fn values(game: &mut Many<impl Game<Position = u64>>, heaps: &[u64]) -> Result<String, Error> {
    let mut text = String::new();
    for (number, heap) in (1..).zip(heaps) {
        text +=
            &format!("Heap {number} has size {heap} and Grundy value {}.\n", game.0.grundy(heap)?);
    }
    Ok(text + &format!("The XOR of the values is {}.", game.grundy(&heaps.to_vec())?))
}

const NORMAL_RULE: &str = "A position is lost exactly when that is 0.";

fn sum<G: Game<Position = u64>>(
    game: &mut Many<G>,
    heaps: &[u64],
    most: usize,
    remains: fn(G::Move) -> Remains,
) -> Result<Solution, Error> {
    let position = heaps.to_vec();
    let moves = game.winning_moves(&position, most)?.into_iter();
    Ok(Solution {
        outcome: game.outcome(&position)?,
        grundy: Some(game.grundy(&position)?),
        why: format!("{} {NORMAL_RULE}", values(game, heaps)?),
        moves: moves.map(|(index, left)| heap_step(heaps, index, remains(left))).collect(),
    })
}

fn tabulated(
    mut game: HeapGame,
    heaps: &[u64],
    most: usize,
    limit: Option<usize>,
) -> Result<Solution> {
    let largest = heaps.iter().copied().max().unwrap_or(0);
    let size = largest.saturating_add(1).min(limit.unwrap_or(MAX_HEAP) as u64) as usize;
    progress::tabulating(&mut game, size, |game| {
        if limit.is_some() {
            game.period_within(size)?;
        }
        game.grundy(&largest).map_err(|error| out_of_reach(game, error))
    })?;
    Ok(sum(&mut Many(game), heaps, most, |remains| remains)?)
}

fn in_misere(heaps: &[u64], (outcome, moves): (Outcome, Vec<Move>), why: String) -> Solution {
    let moves =
        moves.iter().map(|step| heap_step(heaps, step.index, Remains::Heap(step.to))).collect();
    Solution { outcome, grundy: None, why, moves }
}

fn two_heaps(heaps: &[u64], misere: bool) -> Result<Solution> {
    let &[a, b] = heaps else {
        bail!("wythoff has exactly two heaps, as in `stones solve wythoff 10 15`")
    };
    let (outcome, moves) = match misere {
        false => (wythoff::outcome(a, b), wythoff::winning_moves(a, b)),
        true => (wythoff::misere_outcome(a, b), wythoff::misere_winning_moves(a, b)),
    };
    let difference = a.abs_diff(b);
    let why = match wythoff::losing_pair(difference) {
        _ if misere && difference <= 1 => {
            "In misère play, the losing pairs with differences 0 and 1 are (2, 2) and (0, 1)."
                .into()
        }
        Some(pair) => format!("The one losing pair with difference {difference} is {pair:?}."),
        None => {
            format!("The one losing pair with difference {difference} has larger heaps than these.")
        }
    };
    let step = |(x, y): (u64, u64)| {
        let words = match (a - x, b - y) {
            (take, 0) => format!("take {take} from heap 1"),
            (0, take) => format!("take {take} from heap 2"),
            (take, _) => format!("take {take} from both heaps"),
        };
        Step::new(words, [x, y])
    };
    Ok(Solution { outcome, grundy: None, why, moves: moves.into_iter().map(step).collect() })
}

fn stairs(steps: &[u64]) -> Solution {
    let step = |staircase::Shift { from, stones }| {
        let target = if from == 0 { "off the stairs".into() } else { format!("to step {from}") };
        let words = format!("move {stones} from step {} {target}", from + 1);
        let mut step = Step::new(words, replaced(steps, from, &[steps[from] - stones]));
        if from > 0 {
            step.leaves[from - 1] += u128::from(stones);
        }
        step
    };
    let (grundy, odd) = (staircase::grundy(steps), steps.iter().step_by(2).join(", "));
    Solution {
        outcome: staircase::outcome(steps),
        grundy: Some(grundy),
        why: format!(
            "Only the odd steps count, as Nim heaps: {odd}.\nTheir XOR is {grundy}. {NORMAL_RULE}"
        ),
        moves: staircase::winning_moves(steps).into_iter().map(step).collect(),
    }
}

fn slides(squares: &[u64]) -> Result<Solution> {
    let step = |Move { index, to }| {
        Step::new(
            format!("slide the piece on square {} to {to}", squares[index]),
            replaced(squares, index, &[to]),
        )
    };
    let gaps = sliding::gaps(squares).map_err(|error| {
        anyhow!("{error}; give different squares, as in `stones solve sliding 1 5 6`")
    })?;
    let (grundy, gaps) = (sliding::grundy(squares)?, gaps.iter().step_by(2).join(", "));
    Ok(Solution {
        outcome: sliding::outcome(squares)?,
        grundy: Some(grundy),
        why: format!("Pair the pieces from the right. The gaps in the pairs count as Nim heaps: {gaps}.\nTheir XOR is {grundy}. {NORMAL_RULE}"),
        moves: sliding::winning_moves(squares)?.into_iter().map(step).collect(),
    })
}

fn paired(sizes: &[u64]) -> Solution {
    let step = |after: Vec<u64>| {
        let change = |(number, (&old, &new)): (usize, (&u64, &u64))| match new.cmp(&old) {
            std::cmp::Ordering::Less => Some((0, format!("take {} from pile {number}", old - new))),
            std::cmp::Ordering::Greater => {
                Some((1, format!("give {} to pile {number}", new - old)))
            }
            std::cmp::Ordering::Equal => None,
        };
        let changes =
            (1..).zip(sizes.iter().zip(&after)).filter_map(change).sorted_by_key(|change| change.0);
        Step::new(changes.map(|change| change.1).join(" and "), after)
    };
    let outcome = piles::outcome(sizes);
    let verb = if outcome == Outcome::Lose { "do" } else { "do not" };
    let why = format!(
        "A position is lost exactly when its non-empty piles pair off equal. These {verb}."
    );
    Solution {
        outcome,
        grundy: None,
        why,
        moves: piles::winning_move(sizes).map(step).into_iter().collect(),
    }
}
