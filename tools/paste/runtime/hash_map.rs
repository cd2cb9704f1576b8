//! A plain chained hash table, since `alloc` has none.

use crate::borrow::Borrow;
use crate::hash::{Hash, Hasher};
use crate::vec::Vec;

struct Mixer(u64);

impl Hasher for Mixer {
    fn write(&mut self, bytes: &[u8]) {
        for &byte in bytes {
            self.0 = (self.0.rotate_left(5) ^ u64::from(byte)).wrapping_mul(0x9E37_79B9_7F4A_7C15);
        }
    }

    fn finish(&self) -> u64 {
        self.0 >> 32
    }
}

fn bucket_of(key: &(impl Hash + ?Sized), buckets: usize) -> usize {
    let mut mixer = Mixer(1);
    key.hash(&mut mixer);
    mixer.finish() as usize % buckets
}

#[derive(Clone)]
pub struct HashMap<K, V> {
    buckets: Vec<Vec<(K, V)>>,
    length: usize,
}

impl<K, V> Default for HashMap<K, V> {
    fn default() -> Self {
        HashMap { buckets: crate::vec![Vec::new()], length: 0 }
    }
}

impl<K, V> HashMap<K, V> {
    pub fn new() -> Self {
        HashMap::default()
    }

    pub fn len(&self) -> usize {
        self.length
    }

    pub fn is_empty(&self) -> bool {
        self.length == 0
    }

    pub fn iter(&self) -> impl Iterator<Item = (&K, &V)> {
        self.buckets.iter().flatten().map(|(key, value)| (key, value))
    }

    pub fn values(&self) -> impl Iterator<Item = &V> {
        self.iter().map(|(_, value)| value)
    }
}

impl<K: Eq + Hash, V> HashMap<K, V> {
    /// The key's bucket, and its place there if it has one.
    fn find<Q: Eq + Hash + ?Sized>(&self, key: &Q) -> (usize, Option<usize>)
    where
        K: Borrow<Q>,
    {
        let bucket = bucket_of(key, self.buckets.len());
        (bucket, self.buckets[bucket].iter().position(|entry| entry.0.borrow() == key))
    }

    pub fn get<Q: Eq + Hash + ?Sized>(&self, key: &Q) -> Option<&V>
    where
        K: Borrow<Q>,
    {
        let (bucket, place) = self.find(key);
        Some(&self.buckets[bucket][place?].1)
    }

    pub fn contains_key(&self, key: &K) -> bool {
        self.get(key).is_some()
    }

    pub fn remove(&mut self, key: &K) -> Option<V> {
        let (bucket, place) = self.find(key);
        let (_, value) = self.buckets[bucket].swap_remove(place?);
        self.length -= 1;
        Some(value)
    }

    pub fn insert(&mut self, key: K, value: V) -> Option<V> {
        let old = self.remove(&key);
        self.entry(key).or_insert(value);
        old
    }

    pub fn entry(&mut self, key: K) -> Entry<'_, K, V> {
        if self.length > 2 * self.buckets.len() {
            let larger = (0..self.length).map(|_| Vec::new()).collect();
            for entry in core::mem::replace(&mut self.buckets, larger).into_iter().flatten() {
                self.buckets[bucket_of(&entry.0, self.length)].push(entry);
            }
        }
        Entry(self, key)
    }
}

pub struct Entry<'a, K, V>(&'a mut HashMap<K, V>, K);

impl<'a, K: Eq + Hash, V> Entry<'a, K, V> {
    pub fn or_insert(self, value: V) -> &'a mut V {
        let Entry(map, key) = self;
        let (bucket, place) = map.find(&key);
        let entries = &mut map.buckets[bucket];
        let place = place.unwrap_or(entries.len());
        if place == entries.len() {
            entries.push((key, value));
            map.length += 1;
        }
        &mut entries[place].1
    }

    pub fn or_default(self) -> &'a mut V
    where
        V: Default,
    {
        self.or_insert(V::default())
    }
}

#[derive(Clone)]
pub struct HashSet<T>(HashMap<T, ()>);

impl<T> Default for HashSet<T> {
    fn default() -> Self {
        HashSet(HashMap::new())
    }
}

impl<T: Eq + Hash> HashSet<T> {
    pub fn new() -> Self {
        HashSet(HashMap::new())
    }

    pub fn len(&self) -> usize {
        self.0.len()
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn contains(&self, item: &T) -> bool {
        self.0.contains_key(item)
    }

    pub fn insert(&mut self, item: T) -> bool {
        self.0.insert(item, ()).is_none()
    }
}

impl<T: Eq + Hash> FromIterator<T> for HashSet<T> {
    fn from_iter<I: IntoIterator<Item = T>>(items: I) -> Self {
        let mut set = HashSet::new();
        for item in items {
            set.insert(item);
        }
        set
    }
}
