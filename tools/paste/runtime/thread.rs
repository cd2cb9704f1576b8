//! Thread-local values and locks, for a program with one thread.

use core::cell::{Cell, OnceCell, UnsafeCell};
use core::convert::Infallible;
use core::ops::{Deref, DerefMut};

/// A thread-local value, in a program with one thread.
pub struct LocalKey<T> {
    value: OnceCell<T>,
    make: fn() -> T,
    /// The one that was made before it.
    earlier: Cell<Option<&'static dyn Local>>,
}

// SAFETY: no second thread exists.
unsafe impl<T> Sync for LocalKey<T> {}

static LATEST: Mutex<Option<&'static dyn Local>> = Mutex::new(None);

trait Local {
    /// Drops the value, and takes it off the list.
    unsafe fn end(&self);
}

impl<T> Local for LocalKey<T> {
    unsafe fn end(&self) {
        *LATEST.get() = self.earlier.get();
        (&raw const self.value).cast_mut().drop_in_place();
    }
}

impl<T: 'static> LocalKey<T> {
    pub const fn new(make: fn() -> T) -> Self {
        LocalKey { value: OnceCell::new(), make, earlier: Cell::new(None) }
    }

    #[inline]
    pub fn with<R>(&'static self, work: impl FnOnce(&T) -> R) -> R {
        work(self.value.get_or_init(|| {
            let value = (self.make)();
            self.earlier.set(LATEST.get().replace(self));
            value
        }))
    }

    pub fn try_with<R>(&'static self, work: impl FnOnce(&T) -> R) -> Result<R, Infallible> {
        Ok(self.with(work))
    }
}

/// As on Linux, they are dropped when the program ends, which flushes a `BufWriter` among them.
pub(crate) fn drop_locals() {
    while let Some(local) = *LATEST.get() {
        // SAFETY: each is on the list once, and its memory stays.
        unsafe { local.end() }
    }
}

pub fn panicking() -> bool {
    *crate::panic::IS_PANICKING.get()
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

pub struct OnceLock<T>(OnceCell<T>);

// SAFETY: no second thread exists.
unsafe impl<T> Sync for OnceLock<T> {}

impl<T> OnceLock<T> {
    #[allow(clippy::new_without_default)]
    pub const fn new() -> Self {
        OnceLock(OnceCell::new())
    }
}

impl<T> Deref for OnceLock<T> {
    type Target = OnceCell<T>;
    fn deref(&self) -> &OnceCell<T> {
        &self.0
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
