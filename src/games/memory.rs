//! Allocation that ends in an [`Error`], not an abort, when a question is too large.

use super::Error;

pub(super) fn exhausted<Cause>(_: Cause) -> Error {
    Error::too_large("the answer does not fit in memory")
}

/// Makes room for `more` items.
#[inline]
pub(super) fn reserve<T>(items: &mut Vec<T>, more: usize) -> Result<(), Error> {
    items.try_reserve(more).map_err(exhausted)
}

/// `vec![value; length]`.
pub(super) fn filled<T: Clone>(length: usize, value: T) -> Result<Vec<T>, Error> {
    let mut items = Vec::new();
    reserve(&mut items, length)?;
    items.resize(length, value);
    Ok(items)
}

/// `items.collect()`.
pub(super) fn collect<T>(items: impl Iterator<Item = T>) -> Result<Vec<T>, Error> {
    let mut all = Vec::new();
    for item in items {
        reserve(&mut all, 1)?;
        all.push(item);
    }
    Ok(all)
}
