//! The moves of games that both the library and a bin are held against.

use super::with;

/// Green Hackenbush. A position is the set of `edges` that are left, as bits.
pub fn hackenbush(edges: &[(usize, usize)], grounded: &[usize], left: u32) -> Vec<u32> {
    let standing = |left: u32| {
        let (mut reached, mut kept) = (grounded.to_vec(), 0);
        let fresh = |kept: u32| (0..edges.len()).filter(move |at| (left & !kept) >> at & 1 == 1);
        while let Some(at) =
            fresh(kept).find(|&at| reached.contains(&edges[at].0) || reached.contains(&edges[at].1))
        {
            reached.extend([edges[at].0, edges[at].1]);
            kept |= 1 << at;
        }
        kept
    };
    let left = standing(left);
    (0..edges.len()).filter(|at| left >> at & 1 == 1).map(|at| standing(left ^ 1 << at)).collect()
}

/// Staircase Nim on a tree with these (parent, child) edges.
pub fn tree_staircase(edges: &[(usize, usize)], stones: &[u64]) -> Vec<Vec<u64>> {
    let mut moves = Vec::new();
    for from in 0..stones.len() {
        for count in 1..=stones[from] {
            let rest = with(stones, from, stones[from] - count);
            let children = || edges.iter().filter(|edge| edge.0 == from);
            moves.extend(children().map(|&(_, to)| with(&rest, to, rest[to] + count)));
            moves.extend((children().count() == 0).then_some(rest));
        }
    }
    moves
}

/// Vertex geography, where the right side is numbered from 16. A position is the token's vertex,
/// and the visited ones as bits.
pub fn geography(edges: &[(usize, usize)], (at, visited): (usize, u32)) -> Vec<(usize, u32)> {
    let arcs = edges.iter().flat_map(|&(a, b)| [(a, b + 16), (b + 16, a)]);
    let open = arcs.filter(|&(from, to)| from == at && visited >> to & 1 == 0);
    open.map(|(_, to)| (to, visited | 1 << to)).collect()
}

/// The totals of the weighted game with the minimiser and with the maximiser to move, from looking
/// further ahead until nothing changes. `u64::MAX` stands for endless play.
pub fn weighted_totals(vertices: usize, edges: &[(usize, usize, u64)]) -> Vec<[u64; 2]> {
    let mut totals = vec![[u64::MAX; 2]; vertices];
    for _ in 0..4 * vertices {
        for from in 0..vertices {
            let offers = |next: usize| {
                let edges = edges.iter().filter(|edge| edge.0 == from);
                edges
                    .map(|&(_, to, weight)| totals[to][next].saturating_add(weight))
                    .collect::<Vec<u64>>()
            };
            totals[from] = [
                offers(1).into_iter().min().unwrap_or(0),
                offers(0).into_iter().max().unwrap_or(0),
            ];
        }
    }
    totals
}

/// The mover's lead when taking from the ends of a list.
pub fn ends_lead(numbers: &[i64]) -> i128 {
    let (Some((&first, tail)), Some((&last, front))) =
        (numbers.split_first(), numbers.split_last())
    else {
        return 0;
    };
    (i128::from(first) - ends_lead(tail)).max(i128::from(last) - ends_lead(front))
}

/// Red-blue stalks. These are the moves of the player whose colour is `mover`.
pub fn stalks<C: Copy + Eq>(stalks: &[Vec<C>], mover: C) -> Vec<Vec<Vec<C>>> {
    let mut moves = Vec::new();
    for (index, stalk) in stalks.iter().enumerate() {
        for height in (0..stalk.len()).filter(|&height| stalk[height] == mover) {
            moves.push(stalks.to_vec());
            moves.last_mut().unwrap()[index].truncate(height);
        }
    }
    moves
}
