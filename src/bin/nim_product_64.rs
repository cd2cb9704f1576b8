//! [Library Checker, Nim Product](https://judge.yosupo.jp/problem/nim_product_64).
//!
//! The number of cases comes first. Each is two numbers below 2⁶⁴.

use stone_games::games::nim::nimber::Multiplier;
use stone_games::judge;

fn main() {
    let multiplier = Multiplier::new();
    judge::counted_cases(|source, out| {
        let (a, b) = (source.number(), source.number());
        out.number(multiplier.product(a, b))
    });
}
