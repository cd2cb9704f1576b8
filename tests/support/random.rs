//! A seeded generator (SplitMix64), so that every run sees the same numbers.

pub struct Random(pub u64);

impl Random {
    pub fn any(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9E37_79B9_7F4A_7C15);
        let mixed = (self.0 ^ self.0 >> 30).wrapping_mul(0xBF58_476D_1CE4_E5B9);
        let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94D0_49BB_1331_11EB);
        mixed ^ mixed >> 31
    }

    /// A number from `low` to `high`, both included.
    pub fn between(&mut self, low: u64, high: u64) -> u64 {
        low + ((u128::from(self.any()) * (u128::from(high - low) + 1)) >> 64) as u64
    }

    pub fn list(&mut self, length: u64, low: u64, high: u64) -> Vec<u64> {
        (0..length).map(|_| self.between(low, high)).collect()
    }

    /// A list without repeats, in no order.
    pub fn distinct(&mut self, length: u64, low: u64, high: u64) -> Vec<u64> {
        let mut seen = std::collections::HashSet::new();
        let fresh = std::iter::repeat_with(|| self.between(low, high)).filter(|&n| seen.insert(n));
        fresh.take(length as usize).collect()
    }

    /// Random pairs of the vertices `0..vertices`.
    pub fn edges(&mut self, vertices: usize, count: u64) -> Vec<(usize, usize)> {
        (0..count).map(|_| (self.below(vertices), self.below(vertices))).collect()
    }

    /// The same, each with a weight from 0 to `heaviest`.
    pub fn weighted_edges(
        &mut self,
        vertices: usize,
        count: u64,
        heaviest: u64,
    ) -> Vec<(usize, usize, u64)> {
        let edges = self.edges(vertices, count);
        edges.into_iter().map(|(from, to)| (from, to, self.between(0, heaviest))).collect()
    }

    /// The (parent, child) edges of a tree rooted at 0, whose other vertices are numbered at random.
    pub fn tree(&mut self, vertices: usize) -> Vec<(usize, usize)> {
        let mut names: Vec<usize> = (0..vertices).collect();
        self.shuffle(&mut names[1..]);
        (1..vertices).map(|child| (names[self.below(child)], names[child])).collect()
    }

    pub fn below(&mut self, limit: usize) -> usize {
        self.between(0, limit as u64 - 1) as usize
    }

    /// A number of any bit length.
    pub fn of_any_size(&mut self) -> u64 {
        self.any() >> self.between(0, 63)
    }

    pub fn one_in(&mut self, chances: u64) -> bool {
        self.between(1, chances) == 1
    }

    pub fn pick<'a, T>(&mut self, items: &'a [T]) -> &'a T {
        &items[self.below(items.len())]
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in 1..items.len() {
            items.swap(last, self.below(last + 1));
        }
    }
}
