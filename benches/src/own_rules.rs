//! The three ways to start a search, against the memoised recursions that they replace. Each side
//! runs as a process of its own, so that its memory can be told.

use crate::measure::Report;
use crate::random::Random;
use crate::workshop::{race, Workshop};
use anyhow::{Context, Result};
use std::collections::HashMap;
use std::hash::Hash;
use std::hint::black_box;
use stone_games::games::search::{rules, rules_where, rules_within};

type Pair = (usize, usize);
/// Solves a game in the way that is named, and gives its value.
type Game = fn(&str) -> Result<i64>;

/// Each way to start a search, with the memo of the recursion that it races.
const SIDES: [(&str, &str); 3] = [("rules", "map"), ("within", "array"), ("where", "array")];

/// Solves one game in the way that `$side` names. `$bounds`, `$test` and `$rules` are the arguments of
/// `rules_where`. `$by_hand` is the recursion, and `$array` is its memo when that is no hash map.
macro_rules! solve {
    ($side:expr, $question:ident($start:expr), $bounds:expr, $test:expr, $rules:expr, $by_hand:ident($($data:expr)?), $array:expr) => {
        Ok(match $side {
            "rules" => rules($rules).$question($start)? as i64,
            "within" => rules_within(black_box($bounds), $rules).$question($start)? as i64,
            "where" => rules_where(black_box($bounds), $test, $rules).$question($start)? as i64,
            "map" => $by_hand($($data,)? $start, &mut HashMap::new()),
            _ => $by_hand($($data,)? $start, &mut $array),
        })
    };
}

const GAMES: [(&str, Game); 8] = [
    ("the ends of 3,000 numbers, a lead", ends),
    ("a 2,000² grid, a lead", walk),
    ("take 1, 3 or 4 from 5·10⁶", |side| take(side, 5_000_000, &[1, 3, 4])),
    ("a row of 8,000 pins", pins),
    ("take 1 to 100 from 3·10⁵", |side| take(side, 300_000, &Vec::from_iter(1..=100))),
    ("cutting a 300² sheet", sheet),
    ("who wins with 20 cards, as bits", masks),
    ("six sorted heaps, each move a `Vec`", heaps),
];

pub fn compare(workshop: &Workshop, report: &mut Report) -> Result<()> {
    report.section("search", &["Game", "`rules`", "`rules_within`", "`rules_where`"]);
    for (name, _) in GAMES {
        if report.wants(name) {
            let input = workshop.save("")?;
            let mut cells = vec![name.to_string()];
            // A `Vec` can only be hashed.
            let ways = if name.contains("Vec") { 1 } else { 3 };
            for (way, memo) in &SIDES[..ways] {
                let ours = workshop.side(name, way)?;
                let theirs = workshop.side(name, memo)?;
                let both = race(&ours, &theirs, &input)?;
                cells.push(format!("{}, {}", both.ours_against(), ours.peak(&input)?));
            }
            report.row(&cells);
        }
    }
    Ok(())
}

/// Runs one side, on a stack that is deep enough for a recursion.
pub fn work(name: &str, side: &str) -> Result<()> {
    let (_, game) = GAMES.into_iter().find(|game| game.0 == name).context("no such game")?;
    let side = side.to_string();
    let thread = std::thread::Builder::new().stack_size(1 << 31).spawn(move || game(&side))?;
    println!("{}", thread.join().ok().context("the work panicked")??);
    Ok(())
}

fn ends(side: &str) -> Result<i64> {
    let cards: Vec<i64> =
        Random(1).list(3000, 0, 1 << 30).iter().map(|&card| card as i64).collect();
    solve!(
        side,
        lead((0, 3000)),
        (3001, 3001),
        |(left, right)| left <= right,
        |(left, right): Pair, to| if left < right {
            to.gain(cards[left], (left + 1, right));
            to.gain(cards[right - 1], (left, right - 1));
        },
        ends_by_hand(&cards),
        vec![vec![i64::MIN; 3001]; 3001]
    )
}

fn walk(side: &str) -> Result<i64> {
    let mut random = Random(1);
    let grid: Vec<Vec<i8>> =
        (0..2000).map(|_| (0..2000).map(|_| *random.pick(&[-1, 1])).collect()).collect();
    solve!(
        side,
        lead((0, 0)),
        (2000, 2000),
        |_| true,
        |(row, column): Pair, to| {
            if row + 1 < grid.len() {
                to.gain(grid[row + 1][column].into(), (row + 1, column));
            }
            if column + 1 < grid.len() {
                to.gain(grid[row][column + 1].into(), (row, column + 1));
            }
        },
        walk_by_hand(&grid),
        vec![vec![i64::MIN; 2000]; 2000]
    )
}

fn take(side: &str, heap: usize, takes: &[usize]) -> Result<i64> {
    solve!(
        side,
        grundy(heap),
        heap + 1,
        |_| true,
        |heap: usize, to| for &take in takes.iter().filter(|&&take| take <= heap) {
            to.go(heap - take);
        },
        take_by_hand(takes),
        vec![i64::MIN; heap + 1]
    )
}

fn pins(side: &str) -> Result<i64> {
    solve!(
        side,
        grundy(8000),
        8001,
        |_| true,
        |row: usize, to| (1..row).for_each(|at| to.split([at - 1, row - at - 1])),
        pins_by_hand(),
        vec![i64::MIN; 8001]
    )
}

fn sheet(side: &str) -> Result<i64> {
    solve!(
        side,
        grundy((300, 300)),
        (301, 301),
        |(width, height)| width.min(height) >= 2,
        |(width, height): Pair, to| {
            (2..width - 1).for_each(|at| to.split([(at, height), (width - at, height)]));
            (2..height - 1).for_each(|at| to.split([(width, at), (width, height - at)]));
        },
        sheet_by_hand(),
        vec![vec![i64::MIN; 301]; 301]
    )
}

/// What is left once a move has taken a card, or two that lie three apart.
fn fewer_cards(cards: usize) -> impl Iterator<Item = usize> {
    let takes = (0..20).flat_map(|card| [1 << card, 9 << card]);
    takes.filter(move |take| cards & take == *take).map(move |take| cards ^ take)
}

fn masks(side: &str) -> Result<i64> {
    solve!(
        side,
        outcome((1 << 20) - 1),
        1 << 20,
        |_| true,
        |cards: usize, to| fewer_cards(cards).for_each(|left| to.go(left)),
        masks_by_hand(),
        vec![i64::MIN; 1 << 20]
    )
}

/// Takes of 1 to 3 from any heap.
fn smaller(heaps: &[u32], mut visit: impl FnMut(Vec<u32>)) {
    for index in 0..heaps.len() {
        for take in 1..=heaps[index].min(3) {
            let mut next = heaps.to_vec();
            next[index] -= take;
            next.sort_unstable();
            visit(next);
        }
    }
}

fn heaps(side: &str) -> Result<i64> {
    let start = Vec::from_iter(18..24);
    Ok(match side {
        "rules" => {
            rules(|heaps: Vec<u32>, to| smaller(&heaps, |next| to.go(next))).grundy(start)? as i64
        }
        _ => heaps_by_hand(start, &mut HashMap::new()),
    })
}

/// Where a recursion keeps its values.
trait Memo<P> {
    fn known(&self, position: P) -> Option<i64>;
    fn keep(&mut self, position: P, value: i64) -> i64;
}

impl<P: Eq + Hash> Memo<P> for HashMap<P, i64> {
    fn known(&self, position: P) -> Option<i64> {
        self.get(&position).copied()
    }

    fn keep(&mut self, position: P, value: i64) -> i64 {
        self.insert(position, value);
        value
    }
}

impl Memo<usize> for Vec<i64> {
    fn known(&self, position: usize) -> Option<i64> {
        Some(self[position]).filter(|&value| value != i64::MIN)
    }

    fn keep(&mut self, position: usize, value: i64) -> i64 {
        self[position] = value;
        value
    }
}

impl Memo<Pair> for Vec<Vec<i64>> {
    fn known(&self, (row, column): Pair) -> Option<i64> {
        self[row].known(column)
    }

    fn keep(&mut self, (row, column): Pair, value: i64) -> i64 {
        self[row].keep(column, value)
    }
}

fn mex(seen: &[bool]) -> i64 {
    seen.iter().take_while(|&&seen| seen).count() as i64
}

fn ends_by_hand(cards: &[i64], (left, right): Pair, memo: &mut impl Memo<Pair>) -> i64 {
    if let Some(lead) = memo.known((left, right)).or((left == right).then_some(0)) {
        return lead;
    }
    let first = cards[left] - ends_by_hand(cards, (left + 1, right), memo);
    let last = cards[right - 1] - ends_by_hand(cards, (left, right - 1), memo);
    memo.keep((left, right), first.max(last))
}

fn walk_by_hand(grid: &[Vec<i8>], (row, column): Pair, memo: &mut impl Memo<Pair>) -> i64 {
    if let Some(lead) = memo.known((row, column)) {
        return lead;
    }
    let mut best = None;
    for next in [(row + 1, column), (row, column + 1)] {
        if next.0 < grid.len() && next.1 < grid.len() {
            best = best.max(Some(i64::from(grid[next.0][next.1]) - walk_by_hand(grid, next, memo)));
        }
    }
    memo.keep((row, column), best.unwrap_or(0))
}

fn sheet_by_hand((width, height): Pair, memo: &mut impl Memo<Pair>) -> i64 {
    if let Some(value) = memo.known((width, height)) {
        return value;
    }
    let mut seen = [false; 256];
    for at in 2..width - 1 {
        let sum = sheet_by_hand((at, height), memo) ^ sheet_by_hand((width - at, height), memo);
        seen[sum as usize] = true;
    }
    for at in 2..height - 1 {
        let sum = sheet_by_hand((width, at), memo) ^ sheet_by_hand((width, height - at), memo);
        seen[sum as usize] = true;
    }
    memo.keep((width, height), mex(&seen))
}

fn pins_by_hand(row: usize, memo: &mut impl Memo<usize>) -> i64 {
    if let Some(value) = memo.known(row) {
        return value;
    }
    let mut seen = [false; 256];
    for at in 1..row {
        seen[(pins_by_hand(at - 1, memo) ^ pins_by_hand(row - at - 1, memo)) as usize] = true;
    }
    memo.keep(row, mex(&seen))
}

fn take_by_hand(takes: &[usize], heap: usize, memo: &mut impl Memo<usize>) -> i64 {
    if let Some(value) = memo.known(heap) {
        return value;
    }
    let lefts = takes.iter().filter_map(|&take| heap.checked_sub(take));
    let seen: u128 = lefts.fold(0, |seen, left| seen | 1 << take_by_hand(takes, left, memo));
    memo.keep(heap, seen.trailing_ones().into())
}

/// Gives 0 for a win and 1 for a loss, as `Outcome as i64` does.
fn masks_by_hand(cards: usize, memo: &mut impl Memo<usize>) -> i64 {
    if let Some(value) = memo.known(cards) {
        return value;
    }
    let is_lost = fewer_cards(cards).all(|left| masks_by_hand(left, memo) == 0);
    memo.keep(cards, is_lost.into())
}

fn heaps_by_hand(heaps: Vec<u32>, memo: &mut HashMap<Vec<u32>, i64>) -> i64 {
    if let Some(&value) = memo.get(&heaps) {
        return value;
    }
    let mut seen = [false; 32];
    smaller(&heaps, |next| seen[heaps_by_hand(next, memo) as usize] = true);
    memo.keep(heaps, mex(&seen))
}
