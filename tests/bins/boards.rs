//! Problems on rows, rings and grids.

use crate::support::{rules::turning, search::*, *};
use crate::{check, counted, line, list, say, wins, Format};
use itertools::{iproduct, Itertools};

#[test]
fn black_and_white_layouts() {
    check("luogu_p2490", Format::One, |random| {
        let pieces = 2 * random.between(1, 3) as usize;
        let cells = random.between(pieces as u64, 10);
        let most = random.between(1, 3) as usize;
        // The mover owns the pieces of one parity, and slides them towards their partners.
        let mut search = Search::normal(|(layout, mover): &(Vec<u64>, usize)| {
            let range = |at: usize| match (at % 2 == *mover, at % 2) {
                (false, _) => layout[at]..layout[at] + 1,
                (true, 0) => layout[at]..layout[at + 1],
                (true, _) => layout[at - 1] + 1..layout[at] + 1,
            };
            let moved = |next: &Vec<u64>| next.iter().zip(layout).filter(|(a, b)| a != b).count();
            let layouts = (0..pieces).map(range).multi_cartesian_product();
            let legal = layouts.filter(|next| (1..=most).contains(&moved(next)));
            legal.map(|next| (next, 1 - mover)).collect()
        });
        let won =
            (0..cells).combinations(pieces).filter(|layout| search.wins(&(layout.clone(), 0)));
        (line([cells, pieces as u64, most as u64]), won.count().to_string())
    });
}

/// Whether the mover wins when a move removes one of `sets` from those bits that are `left`.
fn wins_removing(left: u64, sets: &[u64]) -> bool {
    wins(left, |&left| {
        sets.iter().filter(|&&set| left & set == set).map(|set| left ^ set).collect()
    })
}

#[test]
fn rings_and_intervals() {
    check("hdu3951", Format::Counted, |random| {
        let coins = random.between(3, 9);
        let most = random.between(1, 5);
        let arc = |(start, length): (u64, u64)| {
            (start..start + length).map(|coin| 1 << (coin % coins)).sum()
        };
        let arcs = iproduct!(0..coins, 1..=most.min(coins)).map(arc).collect_vec();
        let won = wins_removing((1 << coins) - 1, &arcs);
        (line([coins, most]), say(won, ["Case #: first", "Case #: second"]))
    });
    check("abc206_f", Format::Counted, |random| {
        let lefts = list(random, 9, 1, 14).into_iter();
        let intervals = lefts.map(|left| [left, random.between(left + 1, left + 6)]).collect_vec();
        let sets = intervals.iter().map(|[left, right]| (1 << right) - (1 << left)).collect_vec();
        let input = line([intervals.len()]) + &intervals.iter().map(line).join("");
        (input, say(wins_removing(!0, &sets), ["Alice", "Bob"]))
    });
}

#[test]
fn cutting_sheets() {
    let mut search = Search::normal(|sheets: &Vec<(u64, u64)>| {
        let mut moves = Vec::new();
        // The game ends with the first single square.
        if sheets.contains(&(1, 1)) {
            return moves;
        }
        for (at, &(w, h)) in sheets.iter().enumerate() {
            let down = (1..w).map(|x| [(x, h), (w - x, h)]);
            let across = (1..h).map(|y| [(w, y), (w, h - y)]);
            for parts in down.chain(across) {
                let parts = parts.map(|(a, b)| (a.min(b), a.max(b)));
                moves.push(sorted([&sheets[..at], &parts, &sheets[at + 1..]].concat()));
            }
        }
        moves
    });
    check("poj2311", Format::Until(""), |random| {
        let (w, h) = (random.between(2, 7), random.between(2, 5));
        (line([w, h]), say(search.wins(&vec![(w, h)]), ["WIN", "LOSE"]))
    });
}

#[test]
fn turning_coins() {
    let mut mock = turning((1..1 << 9).filter(|set: &u64| set.count_ones() <= 3).collect());
    check("hdu3537", Format::Until(""), |random| {
        let heads = list(random, 9, 0, 5);
        let set = heads.iter().fold(0, |set, coin| set | 1 << coin);
        (counted(&heads), say(mock.wins(&set), ["No", "Yes"]))
    });

    // Cell (i, j) is bit 4i + j.
    let pairs = |side: u64| {
        iproduct!(0..side, 0..side).map(|(a, b)| vec![a, b].into_iter().unique().collect_vec())
    };
    let corners = iproduct!(pairs(3), pairs(4))
        .map(|(rows, columns)| iproduct!(rows, columns).map(|(i, j)| 1 << (4 * i + j)).sum());
    let mut lights = turning(corners.collect());
    check("hdu3404", Format::Counted, |random| {
        let cells = list(random, 4, 0, 11).into_iter().unique().collect_vec();
        let input = line([cells.len()])
            + &cells.iter().map(|cell| line([cell / 4 + 1, cell % 4 + 1])).join("");
        let won = lights.wins(&cells.iter().map(|cell| 1 << cell).sum());
        (input, say(won, ["Have a try, lxhgww.", "Don't waste your time."]))
    });

    // A move turns a connected set of cells, none of which is below its corner or to the right of it.
    let legal = |&set: &u64| {
        let corner = set.ilog2();
        let mut seen = 1 << corner;
        for _ in 0..12 {
            // The masks keep a step to the side within its row.
            seen |= set & (seen << 4 | seen >> 4 | (seen & 0x777) << 1 | (seen & 0xEEE) >> 1);
        }
        seen == set && (0..12).all(|cell| set >> cell & 1 == 0 || cell % 4 <= corner % 4)
    };
    let mut colouring = turning((1..1 << 12).filter(legal).collect());
    check("luogu_p2594", Format::Counted, |random| {
        let (height, width) = (random.between(1, 3), random.between(1, 4));
        let tails: u64 = iproduct!(0..height, 0..width)
            .filter(|_| random.one_in(2))
            .map(|(i, j)| 1 << (4 * i + j))
            .sum();
        let row =
            |i| (0..width).map(|j| say(tails >> (4 * i + j) & 1 == 1, ["T", "H"])).join("") + "\n";
        let input = line([height, width]) + &(0..height).map(row).join("");
        (input, say(colouring.wins(&tails), ["-_-", "=_="]))
    });
}

#[test]
fn advancing_and_eating() {
    check("abc229_h", Format::One, |random| {
        let size = random.between(2, 4) as usize;
        let mut board = vec![b'.'; size * size];
        for _ in 0..7 {
            board[random.below(size * size)] = *random.pick(b"WB");
        }
        let input = line([size])
            + &board.chunks(size).map(|row| line([String::from_utf8_lossy(row)])).join("");
        let won = wins((board, b'W'), |(board, own)| {
            let other = b'W' + b'B' - own;
            let mut moves = Vec::new();
            for cell in 0..board.len() {
                let mut next = board.clone();
                next[cell] = b'.';
                // The mover eats a piece of the other's, or moves an own piece up to an empty cell.
                if board[cell] == other {
                    moves.push((next, other));
                } else if board[cell] == *own && cell >= size && board[cell - size] == b'.' {
                    next[cell - size] = *own;
                    moves.push((next, other));
                }
            }
            moves
        });
        (input, say(won, ["Takahashi", "Snuke"]))
    });
}

#[test]
fn comparing_towers() {
    check("poj2931", Format::Counted, |random| {
        // A cube is `true` if it is white.
        let tower = |_| (0..random.below(4)).map(|_| random.one_in(2)).collect_vec();
        let mut towers = (0..6).map(tower).collect_vec();
        let cubes = |tower: &Vec<bool>| line(tower.iter().map(|&white| say(white, ["W", "B"])));
        let three = |towers: &[Vec<bool>]| {
            line(towers.iter().map(Vec::len)) + &towers.iter().map(cubes).join("")
        };
        let input = format!("Test #\n{}{}", three(&towers[..3]), three(&towers[3..]));
        // Swap the colours in the last three towers. The first three are at least as good as those were
        // if White, moving second, now wins the game of all six.
        towers[3..].iter_mut().flatten().for_each(|white| *white ^= true);
        let black_wins = wins((towers, false), |(towers, white)| {
            rules::stalks(towers, *white).into_iter().map(|next| (next, !white)).collect()
        });
        (input, say(black_wins, ["Test #: No", "Test #: Yes"]))
    });
}

#[test]
fn walking_a_grid_for_points() {
    fn lead(grid: &[String], row: usize, column: usize) -> i64 {
        let enter = |(row, column): (usize, usize)| {
            let cell = grid.get(row)?.chars().nth(column)?;
            Some(if cell == '+' { 1 } else { -1 } - lead(grid, row, column))
        };
        [(row + 1, column), (row, column + 1)].into_iter().filter_map(enter).max().unwrap_or(0)
    }
    check("abc201_d", Format::One, |random| {
        let (height, width) = (random.between(1, 5), random.between(1, 5));
        let row = |_| (0..width).map(|_| *random.pick(&['+', '-'])).collect();
        let grid: Vec<String> = (0..height).map(row).collect();
        let winner = ["Aoki", "Draw", "Takahashi"][(lead(&grid, 0, 0).signum() + 1) as usize];
        (line([height, width]) + &grid.join("\n"), winner.into())
    });
}
