//! Everyday maps and sets, with keys that are equal without being the same.

use std::collections::{HashMap, HashSet};
use std::hash::{Hash, Hasher};

struct Key(u8, char);

impl PartialEq for Key {
    fn eq(&self, other: &Key) -> bool {
        self.0 == other.0
    }
}

impl Eq for Key {}

impl Hash for Key {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.0.hash(state);
    }
}

fn main() {
    let mut kept = HashMap::from([(Key(1, 'a'), 1)]);
    kept.insert(Key(1, 'b'), 2);
    kept.iter().for_each(|(key, value)| println!("{} {value}", key.1));

    let mut counts: HashMap<u64, u64> = HashMap::new();
    (0..5000).for_each(|number| *counts.entry(number * number % 1009).or_default() += 1);
    counts.retain(|&square, _| square % 3 != 0);
    let removed = (0..500).filter(|square| counts.remove(square).is_some()).count();
    let squares: HashSet<u64> = counts.keys().copied().collect();
    let even: HashSet<u64> = (0..1009).step_by(2).collect();
    println!("{removed} {} {}", counts.values().sum::<u64>(), squares.intersection(&even).count());
}
