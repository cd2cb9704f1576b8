//! Every way to read and write with `judge`.

use proconio::input;
use proconio::marker::{Bytes, Chars, Usize1};
use stone_games::judge::{self, Count, Number};

fn main() {
    judge::counted_cases(|source, out| {
        input! { from &mut *source, count: Count, pairs: [(Usize1, i64); count], row: Chars, cells: Bytes, last: Number }
        write!(
            out,
            "{} ",
            pairs.iter().map(|&(at, value)| at as i128 + i128::from(value)).sum::<i128>()
        )?;
        out.line(format_args!("{} {}", row.len(), cells.len()))?;
        out.keep();
        let (vertices, letter) = (source.number_in(1..=9) as usize, source.read::<char>());
        let edges = source.edges(vertices, 1);
        out.put(source.word());
        writeln!(out, " {letter} {}", edges[0].0 + edges[0].1)?;
        out.spaced(source.numbers(2).iter().copied())?;
        out.number(last.checked_sub(1).ok_or("the last must be at least 1")?)
    });
}
