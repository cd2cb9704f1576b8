//! A depth-first search that remembers each position's value. It keeps its own stack, on which
//! a position waits with the moves that it has yet to try, so depth is limited by memory alone.

use crate::games::{memory, Error};
use std::collections::HashMap;
use std::hash::{BuildHasherDefault, Hash, Hasher};

/// The values found so far. `None` marks a position on the current path.
pub struct Memo<P, V>(HashMap<P, Option<V>, BuildHasherDefault<Mixer>>);

/// How far the work on a position has come.
pub enum Progress<P, V> {
    Needs(P),
    Done(V),
}

/// Turns the values one move away into a position's own.
pub trait Tally: Default {
    type Value;
    /// What matters of a move, apart from where it leads.
    type Label;
    fn add(&mut self, label: Self::Label, next: Self::Value);
    fn total(&self) -> Result<Self::Value, Error>;
    /// Whether no further move can change the total.
    fn is_decided(&self) -> bool {
        false
    }
}

struct Frame<P, Work> {
    position: P,
    work: Work,
}

/// The work on a position whose moves each lead to one other.
struct Count<Moves, T: Tally> {
    moves: Moves,
    tally: T,
    /// Of the move whose value is awaited.
    label: Option<T::Label>,
}

impl<P: Clone + Eq + Hash, V: Copy> Memo<P, V> {
    pub fn new() -> Self {
        Memo(HashMap::default())
    }

    #[inline]
    pub fn get(&self, position: &P) -> Option<V> {
        *self.0.get(position)?
    }

    /// The value of `start`. `open` begins the work on a position. `resume` carries it on, given
    /// the value that it last needed.
    pub fn solve<Work>(
        &mut self,
        start: &P,
        mut open: impl FnMut(&P) -> Work,
        mut resume: impl FnMut(&mut Work, Option<V>, &Self) -> Result<Progress<P, V>, Error>,
    ) -> Result<V, Error> {
        let mut path: Vec<Frame<P, Work>> = Vec::new();
        let mut value = self.enter(start.clone(), &mut path, &mut open);
        while let (Some(frame), Ok(needed)) = (path.last_mut(), value) {
            value = resume(&mut frame.work, needed, self).and_then(|progress| match progress {
                Progress::Needs(next) => self.enter(next, &mut path, &mut open),
                Progress::Done(value) => {
                    self.0.extend(path.pop().map(|frame| (frame.position, Some(value))));
                    Ok(Some(value))
                }
            });
        }
        // An error leaves a path behind, which must not spoil later questions.
        for frame in path {
            self.0.remove(&frame.position);
        }
        Ok(value?.expect("the start has been solved"))
    }

    /// The value of `position` if it is known. Otherwise the position joins the path.
    fn enter<Work>(
        &mut self,
        position: P,
        path: &mut Vec<Frame<P, Work>>,
        open: &mut impl FnMut(&P) -> Work,
    ) -> Result<Option<V>, Error> {
        if let Some(known) = self.0.get(&position) {
            return known.map(Some).ok_or(Error::cycle());
        }
        memory::reserve(path, 1)?;
        self.0.try_reserve(2).map_err(memory::exhausted)?;
        self.0.insert(position.clone(), None);
        path.push(Frame { work: open(&position), position });
        Ok(None)
    }

    /// The value of `start` under the tally `T`, where `moves` lists labels and positions.
    pub fn tally<T, Moves>(
        &mut self,
        start: &P,
        mut moves: impl FnMut(&P) -> Moves,
    ) -> Result<V, Error>
    where
        T: Tally<Value = V>,
        Moves: IntoIterator<Item = (T::Label, P)>,
    {
        let open = |position: &P| Count {
            moves: moves(position).into_iter(),
            tally: T::default(),
            label: None,
        };
        self.solve(start, open, |count, needed, memo| {
            if let Some((label, value)) = count.label.take().zip(needed) {
                count.tally.add(label, value);
            }
            while !count.tally.is_decided() {
                let Some((label, next)) = count.moves.next() else { break };
                let Some(value) = memo.get(&next) else {
                    count.label = Some(label);
                    return Ok(Progress::Needs(next));
                };
                count.tally.add(label, value);
            }
            count.tally.total().map(Progress::Done)
        })
    }

    /// The same, where `moves` lists only positions.
    pub fn tally_positions<T, Moves>(
        &mut self,
        start: &P,
        mut moves: impl FnMut(&P) -> Moves,
    ) -> Result<V, Error>
    where
        T: Tally<Value = V, Label = ()>,
        Moves: IntoIterator<Item = P>,
    {
        self.tally::<T, _>(start, |from| moves(from).into_iter().map(|to| ((), to)))
    }
}

/// Hashes with a multiplication for each word. The default hasher makes a search three times as slow.
#[derive(Default)]
struct Mixer(u64);

impl Hasher for Mixer {
    fn write(&mut self, bytes: &[u8]) {
        for chunk in bytes.chunks(8) {
            self.write_u64(chunk.iter().rev().fold(0, |word, &byte| word << 8 | u64::from(byte)));
        }
    }

    #[inline]
    fn write_u64(&mut self, word: u64) {
        // The shift lets a word's high bits count as much as its low ones.
        self.0 = (self.0 ^ word ^ word >> 32).wrapping_mul(0x9E37_79B9_7F4A_7C15).rotate_left(26);
    }

    #[inline]
    fn write_u32(&mut self, word: u32) {
        self.write_u64(word.into());
    }

    #[inline]
    fn write_usize(&mut self, word: usize) {
        self.write_u64(word as u64);
    }

    #[inline]
    fn finish(&self) -> u64 {
        self.0
    }
}
