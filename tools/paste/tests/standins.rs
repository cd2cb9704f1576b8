//! The stand-ins against the real crates: the same code must give the same result on both.

#![allow(dead_code, unused_imports, unused_macros, clippy::wrong_self_convention)]

#[path = "../standins/itertools.rs"]
mod itertools;
#[path = "../standins/proconio.rs"]
mod proconio;
#[path = "../../../tests/support/random.rs"]
mod random;

/// Evaluates each expression with the imports from the real crate and from the stand-in.
macro_rules! same {
    (use $name:ident::$imports:tt; $($expression:expr;)+) => {$(
        let real = {
            use ::$name::$imports;
            format!("{:?}", $expression)
        };
        let ours = {
            use crate::$name::$imports;
            format!("{:?}", $expression)
        };
        assert_eq!(ours, real, "{}", stringify!($expression));
    )+};
}

#[test]
fn proconio_reads_the_same() {
    same! {
        use proconio::{input, read_value, marker::{self, *}, source::{auto::*, line::*, once::*, Source}};
        {
            input! { from OnceSource::from("1 -2\r\n\n 3.5 x\tword"), a: u8, mut b: i64, c: f64, d: char, e: String, }
            b *= 2;
            (a, b, c, d, e)
        };
        {
            input! { from AutoSource::from("2 3\n1 2 3\n4 5 6\n7 8"), h: usize, w: usize, grid: [[u32; w]; h], rest: [u8; h * w - 4] }
            (grid, rest)
        };
        {
            input! { from LineSource::from("1 2 a 3 4 b 5 6 0"), edges: [(Usize1, Isize1, Chars); 2], (x, y): (u8, u8,), _: u8 }
            (edges, x, y)
        };
        {
            input! { from OnceSource::from("2 1 7 2 8 9 ab 1 5 6"), jagged: [[u8]], from: marker::Bytes, nested: (u8, [u8; 2]) }
            (jagged, from, nested)
        };
        {
            input! { from OnceSource::from("a b 4 c 1 d"), rows: [marker::Chars; 2], pair: (marker::Usize1, char), last: [marker::Bytes] }
            (rows, pair, last)
        };
        {
            input! { from OnceSource::from("1 2 5 6 7 8 9"), exits: [(marker::Usize1, [usize]); 1], one: (u8), deep: (u8, (marker::Isize1,)) }
            (exits, one, deep)
        };
        {
            let mut source = OnceSource::from("5 6 7\n \n");
            let first = (read_value!(from &mut source, u8), source.is_empty());
            (first, read_value!(from &mut source, [Usize1; 2]), source.is_empty(), source.next_token().is_none())
        };
        {
            let mut texts = ["1\n2\n".as_bytes(); 2];
            let [once, line] = &mut texts;
            (read_value!(from OnceSource::new(once), u8), read_value!(from LineSource::new(line), u8), texts)
        };
        std::panic::catch_unwind(|| read_value!(from OnceSource::from("x"), u8)).is_err();
        std::panic::catch_unwind(|| read_value!(from OnceSource::from(" "), u8)).is_err();
        std::panic::catch_unwind(|| read_value!(from OnceSource::from("0"), Usize1)).is_err();
    }
}

#[test]
fn itertools_gives_the_same() {
    let lists: [&[i32]; 6] =
        [&[], &[4], &[2, 2], &[3, -1, 3], &[5, 1, 1, -5, 5], &[1, 2, 2, 2, 0, 7]];
    for (list, size) in lists.iter().flat_map(|list| (0..8).map(move |size| (list, size))) {
        let items = || list.iter().copied();
        same! {
            use itertools::{iproduct, izip, Itertools};
            (items().join(", "), items().all_equal(), items().position_max(), items().position_min());
            (items().sorted().collect_vec(), items().sorted_unstable().collect_vec());
            items().sorted_by(|a, b| b.cmp(a)).rev().collect_vec();
            items().sorted_by_key(|item| item.abs()).collect_vec();
            items().sorted_unstable_by_key(|item| item.abs()).collect_vec();
            items().dedup_with_count().collect_vec();
            (items().contains(&(size as i32)), list.iter().contains(&2));
            {
                let mut words = items().map(|item| item.to_string());
                (words.contains("1"), words.next())
            };
            // A range has a `contains` of its own, which takes nothing from it.
            {
                let range = 0..size;
                (range.contains(&3), range.len())
            };
            items().counts().into_iter().sorted().collect_vec();
            (items().unique().collect_vec(), items().dedup().collect_vec());
            (items().tuples::<(_, _)>().collect_vec(), items().tuples::<(_, _, _)>().collect_vec());
            (items().collect_tuple::<(_, _)>(), items().collect_tuple::<(_, _, _)>());
            (items().tuple_windows::<(_, _)>().collect_vec(), items().tuple_windows::<(_, _, _)>().collect_vec());
            (items().tuple_combinations::<(_, _)>().collect_vec(), items().tuple_combinations::<(_, _, _)>().collect_vec());
            (items().combinations(size).collect_vec(), items().permutations(size).collect_vec());
            (items().find_position(|&item| item < 2), items().combinations(2).nth(size));
            items().tuple_combinations().skip(size).fold(0, |all, (a, b, c)| (3 * all + a + b * c) % 1009);
            iproduct!(items(), 0..3).skip(size).fold(0, |all, (a, b)| (3 * all + a * b) % 1009);
            (0..30).permutations(30).nth(size);
            items().cartesian_product(0..size).collect_vec();
            (iproduct!(*list, 0..size).collect_vec(), iproduct!(items(), 0..2, ['a', 'b']).collect_vec());
            (izip!(*list, 0..size).collect_vec(), izip!(items(), 1.., 0..size).collect_vec());
        }
    }
}

/// How lazy an adaptor is: how many items it has taken from its source at the start, and after each of
/// its first `$steps` items. Then, the `count` of what it has left.
macro_rules! trace {
    ($length:expr, $steps:expr, |$items:ident| $adaptor:expr) => {{
        let taken = std::cell::Cell::new(0);
        let $items = (0..$length).map(|item| item / 2).inspect(|_| taken.set(taken.get() + 1));
        let mut adaptor = $adaptor;
        let first = taken.get();
        let steps: Vec<_> =
            (0..$steps).map_while(|_| Some((adaptor.next()?, taken.get()))).collect();
        (first, steps, adaptor.count())
    }};
}

#[test]
fn itertools_is_as_lazy() {
    let mut random = random::Random(1);
    for _ in 0..300 {
        let length = random.below(7);
        let size = random.below(5);
        let steps = random.below(30);
        same! {
            use itertools::{Itertools};
            trace!(length, steps, |items| items.combinations(size));
            trace!(length, steps, |items| items.permutations(size));
            trace!(length, steps, |items| items.cartesian_product(0..size));
            trace!(length, steps, |items| items.dedup());
            trace!(length, steps, |items| items.dedup_with_count());
            trace!(length, steps, |items| items.unique());
            trace!(length, steps, |items| items.tuples::<(_, _)>());
            trace!(length, steps, |items| items.tuple_windows::<(_, _, _)>());
            trace!(length, steps, |items| items.tuple_combinations::<(_, _, _)>()).2;
            ((0..60).combinations(30).count(), (0..20).permutations(20).count());
        }
    }
}
