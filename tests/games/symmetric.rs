//! Games won by mirroring.

use crate::support::{random::Random, search::*, *};
use itertools::{iproduct, Itertools};
use stone_games::games::symmetric::{self, *};

#[test]
fn banning_points() {
    /// The value, and every pair that best play can leave.
    fn minimax(points: &[u64]) -> (u64, Vec<(u64, u64)>) {
        if let [left, right] = *points {
            return (right - left, vec![(left, right)]);
        }
        let options =
            (0..points.len()).map(|ban| minimax(&[&points[..ban], &points[ban + 1..]].concat()));
        let best = match points.len() % 2 {
            0 => options.min_set_by_key(|option| option.0),
            _ => options.max_set_by_key(|option| option.0),
        };
        (best[0].0, best.into_iter().flat_map(|option| option.1).unique().collect())
    }
    let distinct = [2, 4, 6].into_iter().flat_map(|count| (0..11).combinations(count));
    let eight = [0, 1, 3, 7, 12, 20, 21, 30, 44].into_iter().combinations(8);
    for points in distinct.chain(eight).chain((0..4).combinations_with_replacement(6)) {
        let found = symmetric::survivors(points.iter().rev().copied().collect()).unwrap();
        let (value, pairs) = minimax(&points);
        assert!(found.distance() == value && pairs.contains(&found.points()), "{points:?}");
    }
}
