//! Parts of the library that no bin of ours uses, through `judge` and a glob import.

use proconio::input;
use stone_games::games::{search::rules, sg::sum::Sum, sg::Game};
use stone_games::judge::*;

fn main() {
    let pins = rules(|row: u64, to| (2..=row).for_each(|end| to.split([end - 2, row - end])));
    let mut game = Sum(pins, stone_games::games::nim::Heap);
    each_case(|source, out| {
        input! { from source, name: String, row: Number, heap: Number }
        out.put(&name);
        out.put(" ");
        out.number(game.grundy(&(row, heap))?)
    });
}
