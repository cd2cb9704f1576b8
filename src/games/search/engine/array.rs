//! Values in an array, for positions that are indices.

use super::failure::Failure;
use super::memo::{Bounds, Search};
use super::store::{Entry, Store, Value};
use super::{moves::Moves, solver::Solver};
use crate::games::{memory, Error, ErrorKind};
use std::fmt::Debug;

/// The same as [`rules`](super::solver::rules), for positions that are one to four indices. Their
/// values sit in an array, which is several times as fast.
///
/// # Bounds
/// The bounds have the positions' own type. An unsigned index must be below its bound. A `bool` may
/// always take both values, so its bound is just `true`. Write `100usize` for a bare number, unless
/// the rules tell its type.
///
/// The array takes 1 byte a position for an outcome, 4 for a Grundy value and 8 for a lead.
///
/// ```
/// use stone_games::games::search::rules_within;
///
/// // Take a card from either end.
/// let cards = [4, 5, 1, 3];
/// let mut game = rules_within((5, 5), |(left, right), to| {
///     if left < right {
///         to.gain(cards[left], (left + 1, right));
///         to.gain(cards[right - 1], (left, right - 1));
///     }
/// });
/// assert_eq!(game.lead((0, 4)), Ok(3));
/// ```
pub fn rules_within<P: UnsignedIndices, F>(bounds: P, report: F) -> Solver<P, F, P>
where
    F: FnMut(P, &mut Moves<'_, P, P>),
{
    Solver::new(bounds, report)
}

/// The same, and faster again, if most positions are needed and you can say which there are.
///
/// # The loop
/// The first question fills the array by a loop. As moves lead away from the start, each index runs
/// towards the end that the start is nearer to. The search takes up whatever the loop leaves, so a
/// wrong way, or a mistake in the test, costs time but changes no answer. `report` is handed every
/// position that passes the test, so it must not panic there.
///
/// ```
/// use stone_games::games::search::rules_where;
///
/// let cards = [4, 5, 1, 3];
/// let is_stretch = |(left, right)| left <= right;
/// let mut game = rules_where((5, 5), is_stretch, |(left, right), to| {
///     if left < right {
///         to.gain(cards[left], (left + 1, right));
///         to.gain(cards[right - 1], (left, right - 1));
///     }
/// });
/// assert_eq!(game.lead((0, 4)), Ok(3));
/// ```
pub fn rules_where<P: UnsignedIndices, T, F>(
    bounds: P,
    is_position: T,
    report: F,
) -> Solver<P, F, Region<P, T>>
where
    T: Fn(P) -> bool,
    F: FnMut(P, &mut Moves<'_, P, Region<P, T>>),
{
    Solver::new(Region { bounds, is_position }, report)
}

pub struct Array<P, V: Value> {
    bounds: P,
    /// Empty until the first question. A part that play never reaches is zeros, and takes no memory.
    codes: Vec<V::Code>,
}

impl<P: UnsignedIndices, V: Value> Store<P, V> for Array<P, V> {
    #[inline(always)]
    fn get(&self, position: &P) -> Entry<V> {
        let code = position.place(self.bounds).and_then(|place| self.codes.get(place));
        code.map_or(Entry::Unknown, |&code| Entry::unpack(code))
    }

    #[inline(always)]
    fn open(&mut self, position: &P, _: usize) -> Result<(), Failure> {
        if position.place(self.bounds).is_none() {
            let cause = format!("a position is out of the exclusive bounds {:?}", self.bounds);
            return Err(Failure(ErrorKind::Impossible, format!("{cause}: {position:?}")));
        }
        if self.codes.is_empty() {
            let codes = memory::filled(self.bounds.size(), Entry::<V>::Unknown.pack());
            self.codes = codes.map_err(|cause| Failure::at(cause, position))?;
        }
        self.set(position, Entry::Open);
        Ok(())
    }

    #[inline(always)]
    fn set(&mut self, position: &P, entry: Entry<V>) {
        if let Some(place) = position.place(self.bounds) {
            self.codes[place] = entry.pack();
        }
    }
}

impl<P: UnsignedIndices> Bounds<P> for P {
    type Store<V: Value> = Array<P, V>;

    fn store<V: Value>(&self) -> Array<P, V> {
        Array { bounds: *self, codes: Vec::new() }
    }
}

/// The [`Bounds`] of a game from [`rules_where`].
#[derive(Clone, Copy, Debug)]
pub struct Region<P, T> {
    bounds: P,
    is_position: T,
}

impl<P: UnsignedIndices, T: Fn(P) -> bool> Bounds<P> for Region<P, T> {
    type Store<V: Value> = Array<P, V>;

    fn store<V: Value>(&self) -> Array<P, V> {
        self.bounds.store()
    }

    /// Runs the rules once on each position, and keeps its value if its moves were all solved.
    #[inline]
    fn sweep<V: Value>(
        &self,
        search: &mut Search<P, Self, V>,
        start: &P,
        run: &mut impl FnMut(P, &mut Search<P, Self, V>) -> Result<V, Error>,
    ) {
        // Only the first question sweeps. To open a position makes the array.
        if !search.store.codes.is_empty() || search.store.open(start, 0).is_err() {
            return;
        }
        search.store.set(start, Entry::Unknown);
        self.bounds.each_towards(*start, |position| {
            if (self.is_position)(position) {
                search.room = 1;
                match run(position, search) {
                    Ok(value) if !search.is_waiting() => {
                        search.store.set(&position, Entry::Solved(value))
                    }
                    _ => search.stop_waiting(),
                }
            }
        });
    }
}

/// An unsigned integer, a `bool`, or a tuple of two to four of those.
pub trait UnsignedIndices: Copy + Debug {
    /// How many positions there are within these bounds.
    fn size(self) -> usize;
    /// Where this position stands among them, if it does.
    fn place(self, bounds: Self) -> Option<usize>;
    /// Visits them all. Each index runs towards the end that `start` is nearer to.
    fn each_towards(self, start: Self, visit: impl FnMut(Self));
}

macro_rules! unsigned {
    ($($integer:ty)*) => {$(
        impl UnsignedIndices for $integer {
            #[inline(always)]
            fn size(self) -> usize {
                (self as u128).min(usize::MAX as u128) as usize
            }

            #[inline(always)]
            fn place(self, bound: Self) -> Option<usize> {
                (self < bound).then_some(self as usize)
            }

            #[inline(always)]
            fn each_towards(self, start: Self, mut visit: impl FnMut(Self)) {
                (0..self).for_each(|step| visit(if start < self / 2 { self - 1 - step } else { step }));
            }
        }
    )*};
}
unsigned!(u8 u16 u32 u64 u128 usize);

impl UnsignedIndices for bool {
    fn size(self) -> usize {
        2
    }

    fn place(self, _: bool) -> Option<usize> {
        Some(self.into())
    }

    fn each_towards(self, start: bool, visit: impl FnMut(bool)) {
        [!start, start].iter().copied().for_each(visit);
    }
}

/// Each index comes with its type, its place in the tuple, and a name. `@each` nests a loop for each.
macro_rules! tuple {
    (@each $visit:expr, $bounds:expr, $start:expr,) => { $visit };
    (@each $visit:expr, $bounds:expr, $start:expr, $at:tt $index:ident $($rest:tt)*) => {
        $bounds.$at.each_towards($start.$at, |$index| tuple!(@each $visit, $bounds, $start, $($rest)*))
    };
    ($($kind:ident $at:tt $index:ident),*) => {
        impl<$($kind: UnsignedIndices),*> UnsignedIndices for ($($kind),*) {
            fn size(self) -> usize {
                1usize$(.saturating_mul(self.$at.size()))*
            }

            #[inline(always)]
            fn place(self, bounds: Self) -> Option<usize> {
                Some(0usize$(.wrapping_mul(bounds.$at.size()).wrapping_add(self.$at.place(bounds.$at)?))*)
            }

            #[inline(always)]
            fn each_towards(self, start: Self, mut visit: impl FnMut(Self)) {
                tuple!(@each visit(($($index),*)), self, start, $($at $index)*)
            }
        }
    };
}
tuple!(A 0 a, B 1 b);
tuple!(A 0 a, B 1 b, C 2 c);
tuple!(A 0 a, B 1 b, C 2 c, D 3 d);
