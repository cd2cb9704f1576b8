//! How much work a table may take. It is counted in *steps*: a step looks at one move, or at four at
//! once with vector instructions.

use crate::games::Error;

/// The largest heap that is tabulated unless `period_within` asks for more.
pub const MAX_HEAP: usize = 10_000_000;
/// The most heaps that `period` tabulates.
pub const DEFAULT_LIMIT: usize = 25_000_000;
/// The most heaps that `period_within` can tabulate.
pub const MAX_LIMIT: usize = 100_000_000;
/// The most steps that a table may take.
const MAX_STEPS: u64 = 20_000_000_000;
/// The steps spent on finding a period before a heap out of reach is refused.
const TRIAL_STEPS: u64 = 500_000_000;

/// A table this small is quicker to fill than to search for a period.
const SMALL: usize = 1 << 14;

#[derive(Clone, Debug, Default)]
pub(super) struct Budget {
    steps: u64,
    /// The steps for each heap, on average, when the table last grew.
    pace: u64,
    /// The size of the table at the last search for a period.
    pub(super) examined: usize,
}

impl Budget {
    pub(super) fn spend(&mut self, steps: u64, heaps: usize) {
        self.steps += steps;
        self.pace = steps / heaps as u64;
    }

    pub(super) fn is_spent(&self) -> bool {
        self.steps > MAX_STEPS
    }

    /// Whether a table of `size` heaps cannot grow to hold `heap`.
    fn is_too_far(&self, size: usize, heap: u64) -> bool {
        heap > MAX_HEAP as u64 || (heap - size as u64) * self.pace > MAX_STEPS
    }

    /// Whether to look for a period now, in a table of `size` heaps that must grow to `heap`. It does so
    ///
    /// - if the table has doubled since the last search, because more questions may follow,
    /// - if only a period can reach the heap, or
    /// - if growing the table would take far more steps than the search.
    pub(super) fn favours_period(&self, size: usize, heap: u64) -> bool {
        size > SMALL.max(2 * self.examined)
            || self.is_too_far(size, heap)
            || (heap - size as u64) * self.pace / 2000 > size as u64
    }

    /// Refuses a heap that is too far for the table, unless there is still hope of a period. `provable`
    /// says whether the table can grow large enough to prove one.
    pub(super) fn allow(&self, size: usize, heap: u64, provable: bool) -> Result<(), Error> {
        let may_find_period = provable && size <= MAX_HEAP && self.steps <= TRIAL_STEPS;
        if self.is_too_far(size, heap) && !may_find_period {
            return Err(Error::too_large(
                "a heap is too large to tabulate, and no period was proved",
            ));
        }
        Ok(())
    }
}
