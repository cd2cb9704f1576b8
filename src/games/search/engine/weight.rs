//! How much a hashed position counts towards the limit.
//!
//! # Why these numbers
//!
//! The default limit is 5·10⁷, and is to stop a search within 3 GB. So a weight of 1 may stand for 60
//! bytes of memory. It is given for every 16 bytes of a position, rounded up, since the position is held
//! both in the map and on the stack, and the allocator needs room too. The bytes of the type itself
//! count double: they sit in the map's table, which may be half empty, and is held twice while it grows.
//!
//! Safe Rust cannot ask how much memory a value owns. But its data passes through a hasher, so a hasher
//! can count that. The count is too high for a list of tuples of `usize`, each of whose numbers passes
//! for the length of a list. It is too low for data that is not hashed: a field that a `Hash` of your own
//! skips, or the unused room in a `None`.

use std::hash::{Hash, Hasher};

pub fn weight<P: Hash>(position: &P) -> usize {
    let mut owned = Scale(0);
    if std::mem::needs_drop::<P>() {
        position.hash(&mut owned);
    }
    let bytes = 2 * std::mem::size_of::<P>() + owned.0;
    ((bytes + 15) / 16).max(1)
}

/// Counts the bytes that a position feeds to a hasher, and 80 more for each allocation.
struct Scale(usize);

impl Hasher for Scale {
    fn write(&mut self, bytes: &[u8]) {
        // A string is hashed with this byte at its end.
        self.0 += if bytes == [0xFF] { 80 } else { bytes.len() };
    }

    /// A list is hashed with its length.
    fn write_usize(&mut self, _: usize) {
        self.0 += 80;
    }

    /// The variant of an enum, which would otherwise pass for a length.
    fn write_isize(&mut self, _: isize) {
        self.0 += 8;
    }

    fn finish(&self) -> u64 {
        self.0 as u64
    }
}
