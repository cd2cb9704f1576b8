//! Values in a hash map, for positions of any kind.

use super::failure::Failure;
use super::memo::Bounds;
use super::store::{Entry, Store, Value};
use super::weight::weight;
use crate::games::memory;
use std::collections::HashMap;
use std::fmt::Debug;
use std::hash::{BuildHasherDefault, Hash, Hasher};

/// The [`Bounds`] of a game whose positions are hashed.
#[derive(Clone, Copy, Debug)]
pub struct Unbounded;

impl<P: Clone + Debug + Eq + Hash> Bounds<P> for Unbounded {
    type Store<V: Value> = Map<P, V>;

    fn store<V: Value>(&self) -> Map<P, V> {
        Map { codes: HashMap::default(), weight: 0 }
    }

    fn weight(position: &P) -> usize {
        weight(position)
    }
}

pub struct Map<P, V: Value> {
    codes: HashMap<P, V::Code, BuildHasherDefault<Mixer>>,
    weight: usize,
}

impl<P: Clone + Debug + Eq + Hash, V: Value> Store<P, V> for Map<P, V> {
    #[inline]
    fn get(&self, position: &P) -> Entry<V> {
        self.codes.get(position).map_or(Entry::Unknown, |&code| Entry::unpack(code))
    }

    fn open(&mut self, position: &P, limit: usize) -> Result<(), Failure> {
        let total = self.weight + weight(position);
        if total > limit {
            return Err(Failure::past_the_limit(position));
        }
        let room = self.codes.try_reserve(1).map_err(memory::exhausted);
        room.map_err(|cause| Failure::at(cause, position))?;
        self.codes.insert(position.clone(), Entry::<V>::Open.pack());
        self.weight = total;
        Ok(())
    }

    fn set(&mut self, position: &P, entry: Entry<V>) {
        if let Entry::Unknown = entry {
            self.codes.remove(position);
            self.weight -= weight(position);
        } else if let Some(code) = self.codes.get_mut(position) {
            *code = entry.pack();
        }
    }
}

/// Hashes with one multiplication a word. The default hasher makes a search three times as slow.
#[derive(Default)]
struct Mixer(u64);

impl Hasher for Mixer {
    #[inline]
    fn write(&mut self, bytes: &[u8]) {
        for chunk in bytes.chunks(8) {
            let mut word = [0; 8];
            word[..chunk.len()].copy_from_slice(chunk);
            let word = u64::from_le_bytes(word);
            // The shift lets a word's high bits count as much as its low ones.
            let mixed = self.0 ^ word ^ word >> 32;
            self.0 = mixed.wrapping_mul(0x9E37_79B9_7F4A_7C15).rotate_left(26);
        }
    }

    #[inline]
    fn finish(&self) -> u64 {
        self.0
    }
}
