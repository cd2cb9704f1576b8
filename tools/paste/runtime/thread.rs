//! Thread-local values and locks, for a program with one thread.

use core::cell::{OnceCell, UnsafeCell};
use core::convert::Infallible;
use core::ops::{Deref, DerefMut};

/// A thread-local value, in a program with one thread.
pub struct LocalKey<T>(pub OnceCell<T>, pub fn() -> T);

// SAFETY: no second thread exists.
unsafe impl<T> Sync for LocalKey<T> {}

impl<T> LocalKey<T> {
    #[inline(always)]
    pub fn with<R>(&self, work: impl FnOnce(&T) -> R) -> R {
        work(self.0.get_or_init(self.1))
    }

    pub fn try_with<R>(&self, work: impl FnOnce(&T) -> R) -> Result<R, Infallible> {
        Ok(self.with(work))
    }
}

/// One whose first value is a constant, and so needs no check.
pub struct ConstKey<T>(pub T);

// SAFETY: no second thread exists.
unsafe impl<T> Sync for ConstKey<T> {}

impl<T> ConstKey<T> {
    #[inline(always)]
    pub fn with<R>(&self, work: impl FnOnce(&T) -> R) -> R {
        work(&self.0)
    }

    pub fn try_with<R>(&self, work: impl FnOnce(&T) -> R) -> Result<R, Infallible> {
        Ok(self.with(work))
    }
}

/// A lock, in a program with one thread. Locking it twice would hang a real one.
pub struct Mutex<T>(UnsafeCell<T>);

// SAFETY: no second thread exists.
unsafe impl<T> Sync for Mutex<T> {}

pub struct MutexGuard<'a, T>(pub(crate) &'a mut T);

impl<T> Mutex<T> {
    pub const fn new(value: T) -> Self {
        Mutex(UnsafeCell::new(value))
    }

    pub fn lock(&self) -> Result<MutexGuard<'_, T>, Infallible> {
        Ok(self.get())
    }

    pub(crate) fn get(&self) -> MutexGuard<'_, T> {
        // SAFETY: a program that ends in Rust holds one guard at a time.
        MutexGuard(unsafe { &mut *self.0.get() })
    }
}

impl<T> Deref for MutexGuard<'_, T> {
    type Target = T;
    fn deref(&self) -> &T {
        self.0
    }
}

impl<T> DerefMut for MutexGuard<'_, T> {
    fn deref_mut(&mut self) -> &mut T {
        self.0
    }
}

pub struct Once(Mutex<bool>);

impl Once {
    #[allow(clippy::new_without_default)]
    pub const fn new() -> Once {
        Once(Mutex::new(false))
    }

    pub fn call_once(&self, work: impl FnOnce()) {
        if !core::mem::replace(&mut *self.0.get(), true) {
            work();
        }
    }
}
