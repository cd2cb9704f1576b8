//! What the search knows of each position, and how that is packed into one number.

use super::failure::Failure;
use crate::games::Outcome;

pub enum Entry<V> {
    Unknown,
    /// It is being solved, so to meet it again is to go round in a circle.
    Open,
    Solved(V),
}

pub trait Store<P, V> {
    fn get(&self, position: &P) -> Entry<V>;
    /// Makes room for an unknown position, which is open from now on.
    fn open(&mut self, position: &P, limit: usize) -> Result<(), Failure>;
    fn set(&mut self, position: &P, entry: Entry<V>);
}

/// Who wins in normal play.
#[derive(Clone, Copy, PartialEq)]
pub enum Verdict {
    Decided(Outcome),
    /// A move splits, so only Grundy values can tell.
    Splits,
}

/// What a position adds to a sum.
#[derive(Clone, Copy, PartialEq)]
pub enum Worth {
    /// It plays like a Nim heap of this size, which is its Grundy value.
    Heap(u32),
    /// `win` or `lose` decides the whole game for the mover, whatever the other parts are.
    Won,
    Lost,
}

/// A value packs into a code from 2 up, since 0 is `Unknown` and 1 is `Open`.
pub trait Value: Copy {
    type Code: Copy + Ord + From<u8>;
    fn pack(self) -> Self::Code;
    fn unpack(code: Self::Code) -> Self;

    /// Whether a move with this `goal` that finds this value makes the later moves needless.
    fn decides(self, _goal: Outcome) -> bool {
        false
    }
}

impl<V: Value> Entry<V> {
    #[inline(always)]
    pub fn pack(self) -> V::Code {
        match self {
            Entry::Unknown => 0.into(),
            Entry::Open => 1.into(),
            Entry::Solved(value) => value.pack(),
        }
    }

    #[inline(always)]
    pub fn unpack(code: V::Code) -> Self {
        if code > 1.into() {
            Entry::Solved(V::unpack(code))
        } else if code == 1.into() {
            Entry::Open
        } else {
            Entry::Unknown
        }
    }
}

impl Value for Verdict {
    type Code = u8;

    fn pack(self) -> u8 {
        match self {
            Verdict::Decided(Outcome::Lose) => 2,
            Verdict::Decided(Outcome::Win) => 3,
            Verdict::Splits => 4,
        }
    }

    fn unpack(code: u8) -> Verdict {
        match code {
            4 => Verdict::Splits,
            _ => Verdict::Decided(Outcome::lose_if(code == 2)),
        }
    }

    fn decides(self, goal: Outcome) -> bool {
        self == Verdict::Decided(goal) || self == Verdict::Splits
    }
}

impl Value for Outcome {
    type Code = u8;

    fn pack(self) -> u8 {
        Verdict::Decided(self).pack()
    }

    fn unpack(code: u8) -> Outcome {
        Outcome::lose_if(code == 2)
    }

    fn decides(self, goal: Outcome) -> bool {
        self == goal
    }
}

impl Value for Worth {
    type Code = u32;

    fn pack(self) -> u32 {
        match self {
            Worth::Lost => 2,
            Worth::Won => 3,
            Worth::Heap(size) => size + 4,
        }
    }

    fn unpack(code: u32) -> Worth {
        if code >= 4 {
            Worth::Heap(code - 4)
        } else if code == 3 {
            Worth::Won
        } else {
            Worth::Lost
        }
    }
}

/// A lead, which is never one of the two least numbers.
impl Value for i64 {
    type Code = u64;

    fn pack(self) -> u64 {
        self.abs_diff(i64::MIN)
    }

    fn unpack(code: u64) -> i64 {
        i64::MIN.wrapping_add_unsigned(code)
    }
}

impl Value for u32 {
    type Code = u32;

    fn pack(self) -> u32 {
        self + 2
    }

    fn unpack(code: u32) -> u32 {
        code - 2
    }
}
