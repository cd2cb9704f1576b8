//! The `std` of the C export: `core` and `alloc`, with standard streams that the C file provides.
//! The real `std` would not fit in a judge's size limit.

#![no_std]

extern crate alloc as alloc_crate;

mod hash_map;
mod hash_set;
mod heap;
mod host;
pub mod io;
pub mod panic;
pub mod thread;
pub mod width;

pub use alloc_crate::{alloc, borrow, boxed, fmt, format, rc, slice, str, string, vec};
pub use core::*;

pub mod prelude {
    pub mod rust_2021 {
        pub use crate::{borrow::ToOwned, boxed::Box, string::String, string::ToString, vec::Vec};
        pub use crate::{eprint, eprintln, format, print, println, thread_local, vec};
        pub use core::prelude::rust_2021::*;
    }

    pub use self::{rust_2021 as rust_2018, rust_2021 as rust_2024};
}

pub mod collections {
    pub use crate::{hash_map::HashMap, hash_set::HashSet};
    pub mod hash_map {
        pub use crate::hash_map::{Entry, HashMap};
    }
    pub mod hash_set {
        pub use crate::hash_set::HashSet;
    }
    pub use alloc_crate::collections::*;
}

pub mod error {
    use crate::{boxed::Box, fmt};

    pub trait Error: fmt::Debug + fmt::Display {}

    impl Error for core::num::ParseIntError {}
    impl Error for core::num::TryFromIntError {}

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

pub mod any {
    pub use core::any::*;

    /// So that a message about a number that does not fit says why.
    pub fn type_name<T: ?Sized>() -> &'static str {
        match core::any::type_name::<T>() {
            "usize" => "32-bit usize",
            "isize" => "32-bit isize",
            name => name,
        }
    }
}

pub mod sync {
    pub use crate::thread::{Mutex, MutexGuard, Once};
    pub use alloc_crate::sync::*;
    pub use core::sync::*;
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
