//! Values in an array, for positions that are indices.

use super::failure::Failure;
use super::memo::{Bounds, Code, Stack, Store, Work, OPEN, UNKNOWN};
use super::{moves::Moves, solver::Solver};
use crate::games::{memory, ErrorKind};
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
    Solver::new(Region(bounds, is_position), report)
}

#[derive(Debug)]
pub struct Array<P, V> {
    bounds: P,
    /// Empty until the first question. A part that play never reaches is zeros, and takes no memory.
    cells: Vec<V>,
}

impl<P: UnsignedIndices, V: Code> Store<P, V> for Array<P, V> {
    #[inline(always)]
    fn get(&self, position: &P) -> V {
        let cell = position.place(self.bounds).and_then(|place| self.cells.get(place));
        cell.map_or(UNKNOWN.into(), |&code| code)
    }

    #[inline(always)]
    fn set(&mut self, position: &P, code: V) {
        if let Some(place) = position.place(self.bounds) {
            self.cells[place] = code;
        }
    }

    #[inline(always)]
    fn open(&mut self, position: &P, _: usize) -> Result<V, Failure> {
        let Some(place) = position.place(self.bounds) else {
            let cause = format!("a position is out of the exclusive bounds {:?}", self.bounds);
            return Err(Failure(ErrorKind::Impossible, format!("{cause}: {position:?}")));
        };
        if self.cells.is_empty() {
            let cells = memory::filled(self.bounds.size(), UNKNOWN.into());
            self.cells = cells.map_err(|cause| Failure::at(cause, position))?;
        }
        let code = self.cells[place];
        self.cells[place] = code.max(OPEN.into());
        Ok(code)
    }
}

impl<P: UnsignedIndices> Bounds<P> for P {
    type Store<V: Code> = Array<P, V>;

    fn store<V: Code>(&self) -> Array<P, V> {
        Array { bounds: *self, cells: Vec::new() }
    }
}

/// The [`Bounds`] of a game from [`rules_where`].
#[derive(Clone, Copy, Debug)]
pub struct Region<P, T>(P, T);

impl<P: UnsignedIndices, T: Fn(P) -> bool> Bounds<P> for Region<P, T> {
    type Store<V: Code> = Array<P, V>;

    fn store<V: Code>(&self) -> Array<P, V> {
        self.0.store()
    }

    #[inline]
    fn sweep<V: Code>(
        &self,
        array: &mut Array<P, V>,
        start: &P,
        work: &mut impl Work<P, Array<P, V>, V>,
    ) {
        if array.cells.is_empty() && array.open(start, 0).is_ok() {
            array.set(start, UNKNOWN.into());
            let mut stack = Stack::new(0);
            self.0.each_towards(*start, |position| {
                if self.1(position) {
                    stack.reset();
                    if let (Ok(code), false) = (work(position, array, &mut stack), stack.is_waiting)
                    {
                        array.set(&position, code);
                    }
                }
            });
        }
    }
}

/// An unsigned integer, a `bool`, or a tuple of two to four of those.
pub trait UnsignedIndices: Copy + Debug {
    /// How many positions there are within these bounds.
    fn size(self) -> usize;
    /// Where this position stands among them, if it does.
    fn place(self, bounds: Self) -> Option<usize>;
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

/// Each index comes with its type, its place in the tuple, and a name.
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
