//! Values in a hash map, for positions of any kind.

use super::failure::Failure;
use super::memo::{Bounds, Code, Store, OPEN, UNKNOWN};
use crate::games::{memory, Error};
use std::collections::HashMap;
use std::fmt::Debug;
use std::hash::{BuildHasherDefault, Hash, Hasher};

/// The [`Bounds`] of a game whose positions are hashed.
#[derive(Clone, Copy, Debug)]
pub struct Unbounded;

type Map<P, V> = HashMap<P, V, BuildHasherDefault<Mixer>>;

impl<P: Clone + Debug + Eq + Hash> Bounds<P> for Unbounded {
    type Store<V: Code> = Map<P, V>;

    fn store<V: Code>(&self) -> Map<P, V> {
        Map::default()
    }
}

impl<P: Clone + Debug + Eq + Hash, V: Code> Store<P, V> for Map<P, V> {
    #[inline]
    fn get(&self, position: &P) -> V {
        HashMap::get(self, position).map_or(UNKNOWN.into(), |&code| code)
    }

    fn set(&mut self, position: &P, code: V) {
        match self.get_mut(position) {
            Some(known) if code != UNKNOWN.into() => *known = code,
            _ => drop(self.remove(position)),
        }
    }

    fn open(&mut self, position: &P, limit: usize) -> Result<V, Failure> {
        let code = Store::get(self, position);
        if code == UNKNOWN.into() {
            let room = within_limit(self.len(), limit);
            let room = room.and_then(|()| self.try_reserve(1).map_err(memory::exhausted));
            room.map_err(|cause| Failure::at(cause, position))?;
            self.insert(position.clone(), OPEN.into());
        }
        Ok(code)
    }
}

pub fn within_limit(count: usize, limit: usize) -> Result<(), Error> {
    let cause = "the search is at its limit, so play may never end (if it does, use `set_limit`)";
    (count < limit).then_some(()).ok_or(Error::too_large(cause))
}

/// Hashes with one multiplication a word. The default hasher makes a search three times as slow.
#[derive(Debug, Default)]
pub struct Mixer(u64);

impl Hasher for Mixer {
    #[inline]
    fn write(&mut self, bytes: &[u8]) {
        for chunk in bytes.chunks(8) {
            let mut word = [0; 8];
            word[..chunk.len()].copy_from_slice(chunk);
            let word = u64::from_le_bytes(word);
            // The shift lets a word's high bits count as much as its low ones.
            self.0 =
                (self.0 ^ word ^ word >> 32).wrapping_mul(0x9E37_79B9_7F4A_7C15).rotate_left(26);
        }
    }

    #[inline]
    fn finish(&self) -> u64 {
        self.0
    }
}
