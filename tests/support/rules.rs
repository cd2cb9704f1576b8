//! The moves of games that both the library and a bin are held against.

use super::search::{backwards, Search, Solved};
use super::{in_any_heap, sorted, with};
use itertools::{iproduct, Itertools};

/// Green Hackenbush. A position is the set of `edges` that are left, as bits.
pub fn hackenbush(edges: &[(usize, usize)], grounded: &[usize], left: u32) -> Vec<u32> {
    // Those of the edges that are still joined to the ground. A path has at most all the edges, so that
    // many rounds find them all.
    let standing = |left: u32| {
        let mut reached = grounded.to_vec();
        let mut kept = 0;
        for _ in edges {
            for (at, &(a, b)) in edges.iter().enumerate() {
                let is_new = (left & !kept) >> at & 1 == 1;
                if is_new && (reached.contains(&a) || reached.contains(&b)) {
                    reached.extend([a, b]);
                    kept |= 1 << at;
                }
            }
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
            let children = targets(edges, from);
            moves.extend(children.iter().map(|&to| with(&rest, to, rest[to] + count)));
            // From a leaf, the stones leave the game.
            if children.is_empty() {
                moves.push(rest);
            }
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

/// For each vertex, the total of the weighted game if the minimiser moves first, and if the maximiser
/// does. Each round looks one move further ahead. `u64::MAX` stands for endless play.
pub fn weighted_totals(vertices: usize, edges: &[(usize, usize, u64)]) -> Vec<[u64; 2]> {
    let mut totals = vec![[u64::MAX; 2]; vertices];
    for _ in 0..4 * vertices {
        for from in 0..vertices {
            let leaving = edges.iter().filter(|edge| edge.0 == from);
            // The total by each edge, where `next` is the player who moves after it.
            let offers = |next: usize| {
                let total =
                    |&(_, to, weight): &(_, usize, _)| totals[to][next].saturating_add(weight);
                leaving.clone().map(total).collect_vec()
            };
            let least = offers(1).into_iter().min().unwrap_or(0);
            let most = offers(0).into_iter().max().unwrap_or(0);
            totals[from] = [least, most];
        }
    }
    totals
}

/// The mover's lead when taking from the ends of a list.
pub fn ends_lead(numbers: &[i64]) -> i128 {
    let ends = [numbers.split_first(), numbers.split_last()].into_iter().flatten();
    ends.map(|(&taken, rest)| i128::from(taken) - ends_lead(rest)).max().unwrap_or(0)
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

/// What is left of `heap` after each of the `takes` that fits.
pub fn subtraction(takes: &[u64], heap: u64) -> Vec<u64> {
    takes.iter().filter_map(|&take| heap.checked_sub(take)).collect()
}

/// Taking `min` to `max` stones from any one heap.
pub fn taking(heaps: &[u64], min: u64, max: u64) -> Vec<Vec<u64>> {
    in_any_heap(heaps, |heap| (min..=max.min(heap)).map(|take| heap - take).collect())
}

pub fn nim(heaps: &[u64]) -> Vec<Vec<u64>> {
    taking(heaps, 1, u64::MAX)
}

/// `heaps` with the one at `index` replaced by `parts`. The result is sorted and has no empty heap, so
/// that a search meets each position in one form only.
pub fn replace(heaps: &[u64], index: usize, parts: &[u64]) -> Vec<u64> {
    let all = [&with(heaps, index, 0), parts].concat();
    sorted(all.into_iter().filter(|&heap| heap > 0))
}

/// The moves of a sum of heaps, given the `pairs` of heaps that a move can leave of one heap.
pub fn splitting(heaps: &[u64], pairs: impl Fn(u64) -> Vec<(u64, u64)>) -> Vec<Vec<u64>> {
    let mut moves = Vec::new();
    for (index, &heap) in heaps.iter().enumerate() {
        for (a, b) in pairs(heap) {
            moves.push(replace(heaps, index, &[a, b]));
        }
    }
    moves
}

/// Lasker's Nim: take from a heap, or split it.
pub fn lasker(heaps: &[u64]) -> Vec<Vec<u64>> {
    splitting(heaps, |heap| {
        let takes = (0..heap).map(|left| (left, 0));
        let splits = (1..heap).map(|part| (part, heap - part));
        takes.chain(splits).collect()
    })
}

/// Grundy's game: the ways to split a heap into two unequal ones.
pub fn unequal_splits(heap: u64) -> Vec<(u64, u64)> {
    (1..heap).map(|a| (a, heap - a)).filter(|(a, b)| a < b).collect()
}

/// Wythoff's game: take as much from both heaps, or anything from one.
pub fn wythoff(&(a, b): &(u64, u64)) -> Vec<(u64, u64)> {
    let mut moves = (1..=a.min(b)).map(|take| (a - take, b - take)).collect_vec();
    moves.extend((0..a).map(|left| (left, b)));
    moves.extend((0..b).map(|left| (a, left)));
    moves
}

/// Euclid's game: take a multiple of one heap from the other.
pub fn euclid(&(a, b): &(u64, u64)) -> Vec<(u64, u64)> {
    if a == 0 || b == 0 {
        return Vec::new();
    }
    let from_a = (1..=a / b).map(|times| (a - times * b, b));
    let from_b = (1..=b / a).map(|times| (a, b - times * a));
    from_a.chain(from_b).collect()
}

/// k-times Nim. A position is the heap and the most that may be taken. The moves are those that take 1,
/// 2, and so on.
pub fn k_times(k: u64, &(heap, most): &(u64, u64)) -> Vec<(u64, u64)> {
    (1..=most).map(|take| (heap - take, (k * take).min(heap - take))).collect()
}

/// POJ 1704: slide a piece to the left, but not onto another or past it.
pub fn sliding(squares: &[u64]) -> Vec<Vec<u64>> {
    in_any_heap(squares, |from| (1..from).rev().take_while(|to| !squares.contains(to)).collect())
}

/// POJ 1740: pick up a pile, discard at least one stone, and share the rest among the piles that were
/// not empty, its own included.
pub fn paired_piles(piles: &[u64]) -> Vec<Vec<u64>> {
    let mut moves = Vec::new();
    for (from, &size) in piles.iter().enumerate() {
        let rest = with(piles, from, 0);
        let gifts = piles.iter().map(|&pile| if pile > 0 { 0..size } else { 0..1 });
        for gifts in gifts.multi_cartesian_product() {
            if gifts.iter().sum::<u64>() < size {
                moves.push(rest.iter().zip(gifts).map(|(pile, gift)| pile + gift).collect());
            }
        }
    }
    moves
}

/// Northcott's game. Each row has the square of the mover's piece, and then that of the opponent's.
pub type Board = Vec<(u64, u64)>;

/// The board after the mover slides a piece. The opponent is then the mover.
pub fn slide(board: &Board, row: usize, to: u64) -> Board {
    let mut next = board.clone();
    next[row].0 = to;
    next.into_iter().map(|(mine, theirs)| (theirs, mine)).collect()
}

pub fn northcott(width: u64, board: &Board) -> Vec<Board> {
    let mut moves = Vec::new();
    for (row, &(mine, theirs)) in board.iter().enumerate() {
        let own_side = if mine < theirs { 1..theirs } else { theirs + 1..width + 1 };
        moves.extend(own_side.filter(|&to| to != mine).map(|to| slide(board, row, to)));
    }
    moves
}

pub fn all_boards(height: usize, width: u64) -> Vec<Board> {
    let rows = iproduct!(1..=width, 1..=width).filter(|(mine, theirs)| mine != theirs);
    (0..height).map(|_| rows.clone()).multi_cartesian_product().collect()
}

/// A search of the game in which a move turns one of `sets` of coins, whose highest coin must show heads.
/// A position is the coins that show heads. Both are given as bits.
pub fn turning(sets: Vec<u64>) -> Search<'static, u64> {
    Search::normal(move |&heads: &u64| {
        sets.iter().map(|set| heads ^ set).filter(|&next| next < heads).collect()
    })
}

/// Where the `edges` lead from the vertex `from`.
pub fn targets(edges: &[(usize, usize)], from: usize) -> Vec<usize> {
    edges.iter().filter(|edge| edge.0 == from).map(|edge| edge.1).collect()
}

/// A move of any one of the `tokens` along an edge.
pub fn tokens(edges: &[(usize, usize)], tokens: &[u64]) -> Vec<Vec<u64>> {
    in_any_heap(tokens, |from| targets(edges, from as usize).iter().map(|&to| to as u64).collect())
}

/// Solves the race to `target`, where play ends. The vertices that are drawn are left out.
pub fn race(vertices: usize, edges: &[(usize, usize)], target: usize) -> Solved<usize> {
    let moves = |&from: &usize| if from == target { Vec::new() } else { targets(edges, from) };
    backwards(&(0..vertices).collect_vec(), moves)
}

/// Whether the leaves of the tree with these (parent, child) edges are all at even depths, or all at odd.
pub fn leaves_have_one_parity(edges: &[(usize, usize)]) -> bool {
    let parent = |&child: &usize| Some(edges.iter().find(|edge| edge.1 == child)?.0);
    let depth = |leaf| std::iter::successors(Some(leaf), parent).count();
    let leaves = (0..=edges.len()).filter(|&at| targets(edges, at).is_empty());
    leaves.map(|leaf| depth(leaf) % 2).all_equal()
}
