//! [AtCoder ABC206 F, Interval Game 2](https://atcoder.jp/contests/abc206/tasks/abc206_f):
//! a table of Grundy values over intervals.
//!
//! The number of cases comes first. Each is a count of up to 1,000, and that many intervals [L, R).
//! Alice moves first.
//!
//! Picking an interval splits the free stretch around it in two. A stretch starts where some
//! interval ends, and ends where one starts, so only those places need a row or a column.

use stone_games::games::{search::table::Grid, sg::table, Error};
use stone_games::judge;

fn main() {
    judge::counted_cases(|source, out| {
        let mut intervals: Vec<(u64, u64)> = Vec::new();
        for _ in 0..source.number_in(0..=1000) {
            let left = source.number_in(0..=u64::MAX - 1);
            intervals.push((left, source.number_in(left + 1..=u64::MAX)));
        }
        out.line(if grundy(intervals)? == 0 { "Bob" } else { "Alice" })
    });
}

/// An interval, with the row of the stretch before it and the column of that after it.
#[derive(Clone, Copy)]
struct Pick {
    left: u64,
    row: usize,
    column: usize,
}

fn grundy(intervals: Vec<(u64, u64)>) -> Result<u16, Error> {
    // Both lists go from short stretches to long ones: the ends rise, and the starts fall.
    let (mut ends, mut starts): (Vec<u64>, Vec<u64>) = intervals.iter().copied().unzip();
    for (places, edge) in [(&mut ends, u64::MAX), (&mut starts, 0)] {
        places.push(edge);
        places.sort_unstable();
        places.dedup();
    }
    starts.reverse();
    // For each end, the intervals before it, from right to left.
    let mut picks: Vec<Vec<Pick>> = vec![Vec::new(); ends.len()];
    for (row, &left) in ends.iter().enumerate().rev() {
        for &(_, right) in intervals.iter().filter(|interval| interval.0 == left) {
            let pick = Pick { left, row, column: starts.partition_point(|&start| start > right) };
            picks[ends.partition_point(|&end| end < right)..]
                .iter_mut()
                .for_each(|list| list.push(pick));
        }
    }

    let values: Grid<u16> = table::pair_grundy(ends.len(), starts.len(), |row, column| {
        let start = starts[column];
        let inside = picks[row].iter().take_while(move |pick| pick.left >= start);
        inside.map(move |pick| [(pick.row, column), (row, pick.column)])
    })?;
    Ok(values[(ends.len() - 1, starts.len() - 1)])
}
