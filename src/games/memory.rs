//! Allocation that ends in an [`Error`], not an abort, when a question is too large.

use super::Error;

/// The error for an allocation that failed.
pub(super) fn exhausted<Cause>(_: Cause) -> Error {
    Error::too_large("the answer does not fit in memory")
}

/// Makes room for `more` items.
#[inline]
pub(super) fn reserve<T>(items: &mut Vec<T>, more: usize) -> Result<(), Error> {
    items.try_reserve(more).map_err(exhausted)
}

/// `vec![value; length]`, or an error. If the value is 0, the list takes no memory until it is used.
pub(super) fn filled<T: Clone>(length: usize, value: T) -> Result<Vec<T>, Error> {
    // `vec!` aborts if memory runs out, so try a large allocation first. `black_box` keeps the
    // optimiser from removing that trial.
    if length > 1 << 16 {
        reserve(std::hint::black_box(&mut Vec::<T>::new()), length)?;
    }
    Ok(vec![value; length])
}

/// `items.collect()`, or an error.
pub(super) fn collect<T>(items: impl Iterator<Item = T>) -> Result<Vec<T>, Error> {
    let mut all = Vec::new();
    for item in items {
        reserve(&mut all, 1)?;
        all.push(item);
    }
    Ok(all)
}
