//! The `std` of the C export: `core` and `alloc`, with standard streams that the C file provides.
//! The real `std` would not fit in a judge's size limit.

#![no_std]

extern crate alloc as alloc_crate;

mod hash_map;
mod heap;
mod host;
pub mod io;

pub use alloc_crate::{alloc, borrow, boxed, fmt, format, rc, slice, str, string, vec};
pub use core::*;

pub mod prelude {
    pub mod rust_2021 {
        pub use crate::{borrow::ToOwned, boxed::Box, string::String, string::ToString, vec::Vec};
        pub use crate::{eprint, eprintln, format, print, println, thread_local, vec};
        pub use core::prelude::rust_2021::*;
    }
}

pub mod collections {
    pub use crate::hash_map::{HashMap, HashSet};
    pub use alloc_crate::collections::*;
}

pub mod error {
    use crate::{boxed::Box, fmt};

    pub trait Error: fmt::Debug + fmt::Display {}

    impl Error for core::num::ParseIntError {}

    impl<E: Error + 'static> From<E> for Box<dyn Error> {
        fn from(error: E) -> Self {
            Box::new(error)
        }
    }
}

pub mod process {
    pub use crate::host::exit;

    /// What `main` may return.
    pub trait Termination {
        fn report(self);
    }

    impl Termination for () {
        fn report(self) {}
    }

    impl<E> Termination for Result<(), E> {
        fn report(self) {
            if self.is_err() {
                crate::host::abort("error: main returned an error\n", 1);
            }
        }
    }
}

pub mod thread {
    use core::cell::OnceCell;

    /// A thread-local value, in a program with one thread.
    pub struct LocalKey<T>(pub OnceCell<T>, pub fn() -> T);

    // SAFETY: no second thread exists.
    unsafe impl<T> Sync for LocalKey<T> {}

    impl<T> LocalKey<T> {
        #[inline(always)]
        pub fn with<R>(&self, work: impl FnOnce(&T) -> R) -> R {
            work(self.0.get_or_init(self.1))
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
    }
}

#[macro_export]
macro_rules! thread_local {
    ($visibility:vis static $name:ident: $kind:ty = const $first:block $(;)?) => {
        $visibility static $name: $crate::thread::ConstKey<$kind> = $crate::thread::ConstKey($first);
    };
    ($visibility:vis static $name:ident: $kind:ty = $first:expr $(;)?) => {
        $visibility static $name: $crate::thread::LocalKey<$kind> =
            $crate::thread::LocalKey($crate::cell::OnceCell::new(), || $first);
    };
}

#[macro_export]
macro_rules! print {
    ($($format:tt)*) => { $crate::io::Write::write_fmt(&mut $crate::io::stdout(), format_args!($($format)*)).unwrap() };
}

#[macro_export]
macro_rules! println {
    () => { $crate::print!("\n") };
    ($($format:tt)*) => {{ $crate::print!($($format)*); $crate::print!("\n") }};
}

#[macro_export]
macro_rules! eprint {
    ($($format:tt)*) => { $crate::io::Write::write_fmt(&mut $crate::io::stderr(), format_args!($($format)*)).unwrap() };
}

#[macro_export]
macro_rules! eprintln {
    () => { $crate::eprint!("\n") };
    ($($format:tt)*) => {{ $crate::eprint!($($format)*); $crate::eprint!("\n") }};
}

// Reading the message would pull in most of `fmt`.
#[panic_handler]
fn on_panic(_: &core::panic::PanicInfo) -> ! {
    host::abort("error: the program panicked or ran out of memory\n", 101)
}
