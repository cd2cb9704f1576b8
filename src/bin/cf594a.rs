//! [Codeforces 594A, Warrior and Archer](https://codeforces.com/problemset/problem/594/A):
//! banning points, solved by symmetry.
//!
//! The one case is an even count and that many points.

use stone_games::games::symmetric;
use stone_games::judge;

fn main() {
    judge::one_case(|source, out| {
        let count = source.count();
        out.number(symmetric::survivors(source.numbers(count).to_vec())?.distance())
    });
}
