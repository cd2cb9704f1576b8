//! [Codeforces 812E, Sagheer and Apple Tree](https://codeforces.com/problemset/problem/812/E):
//! staircase Nim on a tree.
//!
//! The one case is the number of nodes, their apples, and the parent of each but the first. The
//! answer is how many swaps of two nodes' apples leave a lost position.

use proconio::input;
use std::collections::HashMap;
use stone_games::games::{pairing::tree::Staircase, search::graphs::tree::Tree};
use stone_games::judge::{self, Count, Number};

fn main() {
    judge::one_case(|source, out| {
        input! { from &mut *source, nodes: Count, apples: [Number; nodes] }
        let edges: Vec<(usize, usize)> =
            (1..nodes).map(|node| (source.vertex(nodes), node)).collect();
        let game = Staircase::new(&Tree::new(&edges)?, &apples)?;
        let sum = game.grundy();

        // Swapping a apples on a live node with b on a node that is not live changes the XOR of the live
        // nodes by a XOR b. That makes it 0 if b = a XOR sum.
        let mut live: Vec<u64> = Vec::new();
        let mut others: HashMap<u64, u64> = HashMap::new();
        for (&count, &is_live) in apples.iter().zip(game.live()) {
            if is_live {
                live.push(count);
            } else {
                *others.entry(count).or_insert(0) += 1;
            }
        }
        let across: u64 = live.iter().filter_map(|count| others.get(&(count ^ sum))).sum();
        // Any other swap keeps the XOR, and so counts only if that is 0 already.
        let pairs = |nodes: usize| nodes as u64 * (nodes as u64).saturating_sub(1) / 2;
        let within = pairs(live.len()) + pairs(nodes - live.len());
        out.number(across + if sum == 0 { within } else { 0 })
    });
}
