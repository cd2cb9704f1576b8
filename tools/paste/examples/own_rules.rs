//! Parts of the library that no bin of ours uses, through `judge` and a glob import.

use proconio::input;
use stone_games::games::{rules::Rules, sg::Game, sum::Sum};
use stone_games::judge::*;

fn main() {
    let pins = Rules::new(|&row: &u64| (2..=row).map(move |end| vec![end - 2, row - end]));
    let mut game = Sum(pins, stone_games::games::nim::Heap);
    each_case(|source, out| {
        input! { from source, name: String, row: Number, heap: Number }
        out.put(&name);
        out.put(" ");
        out.number(game.grundy(&(row, heap))?)
    });
}
