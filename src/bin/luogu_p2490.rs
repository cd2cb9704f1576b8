//! [Luogu P2490, 黑白棋 (Black and White)](https://www.luogu.com.cn/problem/P2490):
//! Moore's Nim on gaps, counted.
//!
//! The one case is the number of cells in a row (up to 10⁵), the number of pieces (even, up to 1,000),
//! and the most pieces d that a move may slide. The answer is the number of won layouts, modulo 10⁹ + 7.
//!
//! The pieces are white and black in turn. Each white piece and the black one after it can only move
//! towards each other, so the gaps within those pairs are the heaps of Moore's Nim. Write the gaps in
//! binary, one above the other. A layout is lost when the number of ones in every column is a multiple
//! of d + 1. Count the lost layouts a column at a time, and subtract them from all layouts.

use stone_games::judge;

const MODULUS: u64 = 1_000_000_007;

fn main() {
    judge::one_case(|source, out| {
        let cells = source.number_in(2..=100_000);
        let pieces = source.number_in(2..=cells.min(1000));
        let round = source.number_in(1..=u64::MAX).min(pieces) + 1;
        if pieces % 2 == 1 {
            return Err("the number of pieces must be even".into());
        }
        out.number(won_layouts(cells as usize, pieces as usize, round as usize))
    });
}

fn won_layouts(cells: usize, pieces: usize, round: usize) -> u64 {
    let gaps = pieces / 2;
    let empty = cells - pieces;
    // `row` runs through Pascal's triangle, and ends as row[k] = C(cells, k). On the way, we keep
    // choose_gaps[k] = C(gaps, k) and spread[n] = C(n, gaps).
    let mut row: Vec<u64> = vec![0; pieces + 1];
    let mut choose_gaps: Vec<u64> = Vec::new();
    let mut spread: Vec<u64> = Vec::new();
    row[0] = 1;
    for n in 0..cells {
        if n == gaps {
            choose_gaps = row.clone();
        }
        spread.push(row[gaps]);
        for k in (0..pieces).rev() {
            row[k + 1] = (row[k + 1] + row[k]) % MODULUS;
        }
    }

    // `lost[total]` counts the lost lists of gaps that add up to `total`, using only the columns so far.
    // In the next column, any `ones` of the gaps may have a one, if that is a multiple of d + 1.
    let mut lost = vec![0; empty + 1];
    lost[0] = 1;
    for bit in (0..17).map(|column| 1 << column) {
        for total in (0..=empty).rev() {
            for ones in (round..=gaps.min(total / bit)).step_by(round) {
                let ways = lost[total - ones * bit] * choose_gaps[ones];
                lost[total] = (lost[total] + ways) % MODULUS;
            }
        }
    }
    let mut won = row[pieces];
    for total in 0..=empty {
        // The e other empty cells lie before, between or after the pairs, in C(e + gaps, gaps) ways.
        let layouts = lost[total] * spread[empty - total + gaps] % MODULUS;
        won = (won + MODULUS - layouts) % MODULUS;
    }
    won
}
