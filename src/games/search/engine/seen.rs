//! The mex of values that come one at a time.

/// A set of Grundy values, as bits. Those below 64 need no allocation.
#[derive(Default)]
pub struct Seen {
    low: u64,
    high: Vec<u64>,
}

impl Seen {
    #[inline(always)]
    pub fn insert(&mut self, value: u32) {
        match (value as usize / 64).checked_sub(1) {
            None => self.low |= 1 << value,
            Some(word) => {
                if word >= self.high.len() {
                    self.high.resize(word + 1, 0);
                }
                self.high[word] |= 1 << (value % 64);
            }
        }
    }

    #[inline]
    pub fn mex(&self) -> u32 {
        if self.low < u64::MAX {
            return self.low.trailing_ones();
        }
        let full = self.high.iter().take_while(|&&word| word == u64::MAX).count();
        64 * (full as u32 + 1) + self.high.get(full).unwrap_or(&0).trailing_ones()
    }
}
