//! Nothing from `judge`: plain `input!` and `println!`.

use itertools::Itertools;
use proconio::{input, is_stdin_empty, marker::Usize1};
use stone_games::games::nim;

const LABEL: &str = "moves";
const FOOTER: &str = "done,
    // with

    text that must not change";

fn main() {
    while !is_stdin_empty() {
        input! { name: proconio::marker::Chars, n: usize, mut heaps: [u64; n], (at, by): (Usize1, i64) }
        heaps[at] = heaps[at].saturating_add_signed(by);
        let moves =
            nim::winning_moves(&heaps).iter().map(|step| step.to).sorted_unstable().join(" ");
        println!("{}: {LABEL} [{moves}]", name.iter().rev().collect::<String>());
    }
    println!("{FOOTER}");
}

#[test]
fn a_test_that_is_not_pasted() {
    assert_eq!(nim::nim_sum(&[1, 2]), 3);
}
