//! [AtCoder ABC206 F, Interval Game 2](https://atcoder.jp/contests/abc206/tasks/abc206_f):
//! Grundy values over intervals.
//!
//! The number of cases comes first. Each is a count of up to 1,000, and that many intervals [L, R).
//! A move picks an interval that overlaps none picked before. Alice moves first.
//!
//! A position is a *stretch* of the line that is still free. Picking [L, R) within the stretch [s, e)
//! leaves [s, L) and [R, e), which are two separate games. So a stretch starts at 0 or at some R, and
//! ends at some L or at the end of the line. The table of values has a row for each such end, and a
//! column for each such start.

use itertools::Itertools;
use std::ops::Range;
use stone_games::games::search::{rules_within, Failure};
use stone_games::judge;

fn main() {
    judge::counted_cases(|source, out| {
        let mut intervals: Vec<Range<u64>> = Vec::new();
        for _ in 0..source.number_in(0..=1000) {
            let left = source.number_in(0..=u64::MAX - 1);
            intervals.push(left..source.number_in(left + 1..=u64::MAX));
        }
        out.line(if grundy(intervals)? == 0 { "Bob" } else { "Alice" })
    });
}

/// An interval [L, R): its L, the row of the stretches that end at L, and the column of those that
/// start at R.
#[derive(Clone, Copy)]
struct Pick {
    left: u64,
    row: usize,
    column: usize,
}

fn grundy(intervals: Vec<Range<u64>>) -> Result<u64, Failure> {
    // Both lists go from short stretches to long ones: the ends rise, and the starts fall.
    let lefts = intervals.iter().map(|interval| interval.start);
    let rights = intervals.iter().map(|interval| interval.end);
    let ends = lefts.chain([u64::MAX]).sorted().dedup().collect_vec();
    let starts = rights.chain([0]).sorted().rev().dedup().collect_vec();
    // For each end, the intervals before it, from right to left.
    let mut picks: Vec<Vec<Pick>> = vec![Vec::new(); ends.len()];
    for (row, &left) in ends.iter().enumerate().rev() {
        for interval in intervals.iter().filter(|interval| interval.start == left) {
            let column = starts.partition_point(|&start| start > interval.end);
            let first_row = ends.partition_point(|&end| end < interval.end);
            for list in &mut picks[first_row..] {
                list.push(Pick { left, row, column });
            }
        }
    }

    let mut game = rules_within((ends.len(), starts.len()), |(row, column), to| {
        for pick in picks[row].iter().take_while(|pick| pick.left >= starts[column]) {
            to.split([(pick.row, column), (row, pick.column)]);
        }
    });
    game.grundy((ends.len() - 1, starts.len() - 1))
}
