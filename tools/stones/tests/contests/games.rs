//! Games that contests have set, each by its rules. The problem numbers are from memory, and the
//! sizes that they leave open are ours.

use crate::support::{factors, gcd};
use itertools::Itertools;
use stone_games::games::search::{pairs, rules};
use stone_games::games::{bash::k_times::KTimes, nim::coins::Rule, symmetric::ring};

/// A game's table, from the index `from` on, and far past any part that is shown.
pub struct Game {
    pub name: &'static str,
    pub from: u64,
    /// One row for a sequence.
    pub rows: Vec<Vec<u64>>,
}

const LENGTH: u64 = 4000;
const SIDE: u64 = 70;

/// Each move is the heaps that it leaves.
fn parts(name: &'static str, from: u64, moves: impl Fn(u64) -> Vec<Vec<u64>>) -> Game {
    let mut game = rules(|n, to| moves(n).into_iter().for_each(|parts| to.split(parts)));
    Game { name, from, rows: vec![(from..LENGTH).map(|n| game.grundy(n).unwrap()).collect()] }
}

/// Each move is the one heap that it leaves.
fn heap(name: &'static str, from: u64, moves: impl Fn(u64) -> Vec<u64>) -> Game {
    parts(name, from, |n| moves(n).into_iter().map(|left| vec![left]).collect())
}

/// From a heap of n, the takes that pass `is_allowed(take, n)`.
fn takes(name: &'static str, from: u64, is_allowed: impl Fn(u64, u64) -> bool) -> Game {
    heap(name, from, |n| (1..=n).filter(|&take| is_allowed(take, n)).map(|take| n - take).collect())
}

type Pair = (u64, u64);

/// From a solver that is tested against a search elsewhere.
fn known(name: &'static str, from: u64, value: impl Fn(u64) -> u64) -> Game {
    Game { name, from, rows: vec![(from..LENGTH).map(value).collect()] }
}

fn grid(name: &'static str, from: u64, moves: impl Fn(u64, u64) -> Vec<Pair>) -> Game {
    let mut game = rules(|(a, b), to| moves(a, b).into_iter().for_each(|next| to.go(next)));
    let row = |a| (from..SIDE).map(|b| game.grundy((a, b)).unwrap()).collect();
    Game { name, from, rows: (from..SIDE).map(row).collect() }
}

/// The moves that take one of these pairs, as long as both numbers stay at `least` or more.
fn less(a: u64, b: u64, least: u64, takes: impl IntoIterator<Item = Pair>) -> Vec<Pair> {
    let fitting = takes.into_iter().filter(|&(x, y)| x + y > 0 && a >= least + x && b >= least + y);
    fitting.map(|(x, y)| (a - x, b - y)).collect()
}

impl Game {
    /// Win or lose alone, as a brute force for one heap would print it.
    fn wins(mut self) -> Game {
        self.rows.iter_mut().flatten().for_each(|value| *value = 1.min(*value));
        self
    }
}

fn is_power(base: u64, n: u64) -> bool {
    base.pow(n.ilog(base)) == n
}

fn divisors(n: u64) -> impl Iterator<Item = u64> {
    (1..=n).filter(move |&divisor| n.is_multiple_of(divisor))
}

/// The ways to take `take` neighbouring stones from a row of n, each as the two rows that it leaves.
fn row(n: u64, take: u64) -> Vec<Vec<u64>> {
    let Some(rest) = n.checked_sub(take) else { return Vec::new() };
    (0..=rest / 2).map(|left| vec![left, rest - left]).collect()
}

pub fn sequences() -> Vec<Game> {
    let mut fibonacci = vec![1, 2];
    for last in 1..19 {
        fibonacci.push(fibonacci[last - 1] + fibonacci[last]);
    }
    let factored = (0..LENGTH).map(factors).collect_vec();
    // How many prime factors n has, with repeats and without.
    let primes = |n: u64| factored[n as usize].len();
    let distinct_primes = |n: u64| factored[n as usize].iter().dedup().count();
    vec![
        takes("HDU 1846, take 1 to 4", 0, |take, _| take <= 4),
        takes("HDU 1536, take 2 or 5", 0, |take, _| [2, 5].contains(&take)),
        takes("HackerRank Game of Stones", 1, |take, _| [2, 3, 5].contains(&take)).wins(),
        takes("CF 1194D, k = 9", 0, |take, _| [1, 2, 9].contains(&take)).wins(),
        takes("ABC297 G, 3 to 7", 0, |take, _| (3..=7).contains(&take)),
        takes("HDU 1847, powers of 2", 0, |take, _| is_power(2, take)),
        takes("powers of 4", 0, |take, _| is_power(4, take)),
        takes("powers of 6, without 1", 0, |take, _| take > 1 && is_power(6, take)),
        takes("HDU 1848, Fibonacci takes", 0, |take, _| fibonacci.contains(&take)),
        takes("LeetCode 1510, squares", 0, |take, _| take.isqrt().pow(2) == take).wins(),
        takes("Luogu P4018, prime powers", 0, |take, _| distinct_primes(take) <= 1),
        takes("Luogu P4860, 1 or a prime", 0, |take, _| primes(take) <= 1).wins(),
        takes("primes", 0, |take, _| primes(take) == 1).wins(),
        takes("UVa 1482, at most half", 1, |take, n| 2 * take <= n),
        takes("ARC091 F, at most a third", 0, |take, n| 3 * take <= n),
        takes("at least half", 0, |take, n| 2 * take >= n),
        takes("UVa 12293, Box Game", 1, |take, n| 2 * take <= n).wins(),
        takes("at most the root", 0, |take, n| take * take <= n),
        takes("LeetCode 1025, a smaller divisor", 1, |take, n| take < n && n % take == 0),
        takes("CF 1537D", 1, |take, n| take > 1 && take < n && n % take == 0).wins(),
        takes("CF 2004E, coprime takes", 1, |take, n| gcd(take, n) == 1),
        takes("one of its digits", 0, |take, n| {
            take < 10 && n.to_string().contains(&take.to_string())
        })
        .wins(),
        takes("a binary digit", 0, |take, n| take.is_power_of_two() && n & take > 0),
        heap("ABC368 F", 1, |n| divisors(n).filter(|&left| left < n).collect()),
        heap("yukicoder 2, divide by a prime power", 1, |n| {
            divisors(n).filter(|&by| distinct_primes(by) == 1).map(|by| n / by).collect()
        }),
        heap("remove a prime altogether", 1, |n| {
            factors(n).iter().map(|&p| n / gcd(n, p.pow(n.ilog(p)))).collect()
        }),
        heap("divide by 2 to 6", 0, |n| (2..=6).filter(|_| n > 0).map(|by| n / by).collect()),
        heap("HDU 1517, multiply by 2 to 9", 2, |n| {
            (2..=9).filter(|_| n > 1).map(|by| n.div_ceil(by)).collect()
        })
        .wins(),
        heap("CF 1370C", 1, |n| {
            let odd = divisors(n).filter(|by| *by > 1 && by % 2 == 1).map(|by| n / by);
            odd.chain((n > 1).then(|| n - 1)).collect()
        })
        .wins(),
        parts("HDU 3032, Lasker", 0, |n| {
            [row(n, 0).split_off(1), (0..n).map(|left| vec![left]).collect()].concat()
        }),
        parts("Kayles", 0, |n| [row(n, 1), row(n, 2)].concat()),
        parts("Dawson's Kayles", 0, |n| row(n, 2)),
        parts("POJ 3537, Crosses", 0, |n| {
            (1..=n).map(|at| vec![at.saturating_sub(3), (n - at).saturating_sub(2)]).collect()
        }),
        parts("CSES 2207, Grundy's game", 1, |n| {
            (1..n.div_ceil(2)).map(|part| vec![part, n - part]).collect()
        }),
        // Take a stone, or turn an even heap into k heaps of half its size. Equal heaps cancel in pairs.
        parts("CF 603C, odd k", 0, |n| match n {
            0 => vec![],
            _ if n % 2 == 1 => vec![vec![n - 1]],
            _ => vec![vec![n - 1], vec![n / 2]],
        }),
        parts("CF 603C, even k", 0, |n| match n {
            0 => vec![],
            _ if n % 2 == 1 => vec![vec![n - 1]],
            _ => vec![vec![n - 1], vec![]],
        }),
        known("HDU 2516, Fibonacci Nim", 2, |n| {
            KTimes::fibonacci().outcome(n).unwrap().is_win().into()
        }),
        known("the least winning take there", 1, |n| {
            KTimes::fibonacci().winning_take(n, n).unwrap().unwrap()
        }),
        known("HDU 2486, k = 1", 2, |n| {
            KTimes::new(1).unwrap().outcome(n).unwrap().is_win().into()
        }),
        known("HDU 3537, Mock Turtles", 0, |n| Rule::MockTurtles.grundy(n as u32)),
        known("Ruler", 1, |n| Rule::Ruler.grundy(n as u32 - 1)),
        known("POJ 2484, a ring", 1, |n| ring::outcome(n, 2).unwrap().is_win().into()),
        // These three are by their known formulas, since their searches are too long.
        known("CF 768E", 0, |n| (1..).take_while(|k| k * (k + 1) / 2 <= n).count() as u64),
        known("CF 1823E, 10 to 20", 1, |n| if n < 30 { n / 10 } else { 0 }),
        known("HDU 5795", 0, |n| n + u64::from(n % 8 == 7) - u64::from(n > 0 && n % 8 == 0)),
    ]
}

pub fn grids() -> Vec<Game> {
    // Take up to a from the first heap, or up to b from the second.
    let rook = |a, b| (1..=a).map(|x| (x, 0)).chain((1..=b).map(|y| (0, y)));
    // Take from one heap, or from both in amounts that differ by at most k.
    let queen = move |a, b, k| {
        let near =
            (1..=a).flat_map(move |x: u64| (x.saturating_sub(k)..=x + k).map(move |y| (x, y)));
        less(a, b, 0, rook(a, b).chain(near))
    };
    vec![
        grid("two Nim heaps", 0, |a, b| less(a, b, 0, rook(a, b))),
        grid("HDU 1527, Wythoff", 0, move |a, b| queen(a, b, 0)),
        grid("HDU 6869, k = 1", 0, move |a, b| queen(a, b, 1)).wins(),
        grid("UVa 11249, k = 3", 0, move |a, b| queen(a, b, 3)).wins(),
        grid("HDU 2147, a king", 1, |a, b| less(a, b, 1, pairs(0..2, 0..2))).wins(),
        grid("a step down or left", 0, |a, b| less(a, b, 0, [(0, 1), (1, 0)])),
        grid("two Bash heaps", 0, |a, b| less(a, b, 0, rook(2, 4))),
        grid("HackerRank Chessboard Game", 1, |a, b| {
            let leaps = [(-2, 1), (-2, -1), (1, -2), (-1, -2)].into_iter();
            let squares =
                leaps.filter_map(|(x, y)| a.checked_add_signed(x).zip(b.checked_add_signed(y)));
            squares.filter(|&(x, y)| x.min(y) > 0).collect()
        })
        .wins(),
        grid("ABC059 D", 0, |a, b| {
            let first = (1..=a / 2).map(|half| (a - 2 * half, b + half));
            first.chain((1..=b / 2).map(|half| (a + half, b - 2 * half))).collect()
        })
        .wins(),
        grid("POJ 2348, Euclid", 1, |a, b| {
            let (small, large) = (a.min(b), a.max(b));
            (1..=large.checked_div(small).unwrap_or(0))
                .map(|times| (small, large - times * small))
                .collect()
        })
        .wins(),
        grid("Luogu P2148, E&D", 1, |a, b| {
            let splits = |kept: u64| (1..kept).map(move |part| (part, kept - part));
            splits(a).chain(splits(b)).collect()
        }),
        grid("HDU 1846, by heap and k", 1, |a, b| less(a, b, 0, rook(b, 0))),
        grid("HDU 4764", 1, |a, b| less(a, b, 1, rook(b, 0))).wins(),
        grid("take a to 2a + 1", 1, |a, b| less(a, b, 0, (a..=2 * a + 1).map(|take| (0, take)))),
        grid("CF 1194D, by k and heap", 3, |a, b| less(a, b, 0, [(0, 1), (0, 2), (0, a)])).wins(),
        grid("HackerRank Tower Breakers", 1, |a, b| less(a, b, 0, (b > 1).then_some((1, 0))))
            .wins(),
        grid("take 2 and 1", 0, |a, b| less(a, b, 0, [(1, 2), (2, 1)])).wins(),
        grid("ARC091 F, by heap and k", 1, |a, b| less(a, b, 0, rook(a / b, 0))),
    ]
}
