//! A stand-in for the parts of proconio 0.5 that this file uses.

macro_rules! input {
    (@each $from:ident $(,)?) => {};
    (@each $from:ident, mut $name:ident: $($rest:tt)+) => {
        $crate::proconio::input!(@let $from (mut $name) $($rest)+);
    };
    (@each $from:ident, $name:tt: $($rest:tt)+) => {
        $crate::proconio::input!(@let $from ($name) $($rest)+);
    };
    (@let $from:ident $name:tt with $($rest:tt)+) => {
        compile_error!("`with` in `input!` has no stand-in")
    };
    (@let $from:ident ($($name:tt)+) $kind:tt $(, $($rest:tt)*)?) => {
        let $($name)+ = $crate::proconio::read!($from, $kind);
        $crate::proconio::input!(@each $from $(, $($rest)*)?);
    };
    (@let $from:ident $name:tt $kind:ty $(, $($rest:tt)*)?) => {
        $crate::proconio::input!(@let $from $name $kind $(, $($rest)*)?);
    };
    (from $source:expr, $($rest:tt)*) => {
        let mut source = $source;
        $crate::proconio::input!(@each source, $($rest)*);
    };
    ($($rest:tt)*) => {
        let mut stdin = $crate::proconio::STDIN.lock().unwrap();
        $crate::proconio::input!(from stdin.get_or_insert_with($crate::proconio::open), $($rest)*);
        drop(stdin);
    };
}
pub(crate) use input;
pub(crate) use input as input_interactive;

macro_rules! read {
    (@tuple $from:ident ($($kind:tt)*)) => { ($($crate::proconio::read!($from, $kind),)*) };
    (@tuple $from:ident ($($done:tt)*) $kind:tt $(, $($rest:tt)*)?) => {
        $crate::proconio::read!(@tuple $from ($($done)* $kind) $($($rest)*)?)
    };
    (@tuple $from:ident $done:tt $kind:ty $(, $($rest:tt)*)?) => {
        $crate::proconio::read!(@tuple $from $done $kind $(, $($rest)*)?)
    };
    ($from:ident, [$kind:tt; $length:expr]) => {
        (0..$length).map(|_| $crate::proconio::read!($from, $kind)).collect::<Vec<_>>()
    };
    ($from:ident, [$kind:ty; $length:expr]) => { $crate::proconio::read!($from, [$kind; $length]) };
    ($from:ident, [$($kind:tt)+]) => {
        $crate::proconio::read!($from, [$($kind)+; $crate::proconio::read!($from, usize)])
    };
    ($from:ident, ($($kinds:tt)+)) => { $crate::proconio::read!(@tuple $from () $($kinds)+) };
    ($from:ident, $kind:ty) => { <$kind as $crate::proconio::source::Readable>::read(&mut $from) };
}
pub(crate) use read;

macro_rules! read_value {
    (from $source:expr, $($kind:tt)+) => {{
        $crate::proconio::input!(from $source, value: $($kind)+);
        value
    }};
    ($($kind:tt)+) => {{
        $crate::proconio::input!(value: $($kind)+);
        value
    }};
}
pub(crate) use read_value;

type Stdin = source::line::LineSource<std::io::BufReader<std::io::Stdin>>;

pub static STDIN: std::sync::Mutex<Option<Stdin>> = std::sync::Mutex::new(None);

// It is set once stdin has been opened.
pub static STDIN_SOURCE: std::sync::OnceLock<()> = std::sync::OnceLock::new();

pub fn open() -> Stdin {
    STDIN_SOURCE.get_or_init(|| ());
    Stdin::new(std::io::BufReader::new(std::io::stdin()))
}

pub fn is_stdin_empty() -> bool {
    source::Source::is_empty(STDIN.lock().unwrap().get_or_insert_with(open))
}

pub mod source {
    use std::io::BufRead;

    pub trait Source<R: BufRead> {
        fn next_token(&mut self) -> Option<&str>;
        fn is_empty(&mut self) -> bool;
        fn next_token_unwrap(&mut self) -> &str {
            self.next_token().expect("the input has ended")
        }
    }

    impl<R: BufRead, S: Source<R>> Source<R> for &mut S {
        fn next_token(&mut self) -> Option<&str> {
            S::next_token(self)
        }
        fn is_empty(&mut self) -> bool {
            S::is_empty(self)
        }
    }

    pub trait Readable {
        type Output;
        fn read<R: BufRead, S: Source<R>>(source: &mut S) -> Self::Output;
    }

    impl<T: std::str::FromStr> Readable for T {
        type Output = T;
        fn read<R: BufRead, S: Source<R>>(source: &mut S) -> T {
            let token = source.next_token_unwrap();
            token.parse().unwrap_or_else(|_| panic!("cannot parse `{}`", token))
        }
    }

    pub mod line {
        use std::io::{BufRead, BufReader};

        pub struct LineSource<R> {
            reader: R,
            pub(super) line: String,
            used: usize,
        }

        impl<R: BufRead> LineSource<R> {
            pub fn new(reader: R) -> Self {
                let line = String::new();
                LineSource { reader, line, used: 0 }
            }

            /// The rest of the line from the next token on.
            fn rest(&mut self) -> &str {
                while self.line[self.used..].trim_start().is_empty() {
                    self.line.clear();
                    self.used = 0;
                    if self.reader.read_line(&mut self.line).expect("cannot read") == 0 {
                        break;
                    }
                }
                self.line[self.used..].trim_start()
            }
        }

        impl<'a> From<&'a str> for LineSource<BufReader<&'a [u8]>> {
            fn from(text: &'a str) -> Self {
                LineSource::new(BufReader::new(text.as_bytes()))
            }
        }

        impl<R: BufRead> super::Source<R> for LineSource<R> {
            fn next_token(&mut self) -> Option<&str> {
                let rest = self.rest().len();
                let start = self.line.len() - rest;
                let token = self.line[start..].split_whitespace().next()?;
                self.used = start + token.len();
                Some(token)
            }
            fn is_empty(&mut self) -> bool {
                self.rest().is_empty()
            }
        }
    }

    pub mod once {
        use super::line::LineSource;
        use std::io::{BufRead, BufReader, Empty};

        /// It reads everything at once, as if that were one line.
        pub struct OnceSource<R>(LineSource<Empty>, std::marker::PhantomData<R>);

        impl<R: BufRead> OnceSource<R> {
            pub fn new(reader: R) -> Self {
                let mut source = LineSource::new(std::io::empty());
                source.line = std::io::read_to_string(reader).expect("cannot read");
                OnceSource(source, std::marker::PhantomData)
            }
        }

        impl<'a> From<&'a str> for OnceSource<BufReader<&'a [u8]>> {
            fn from(text: &'a str) -> Self {
                OnceSource::new(BufReader::new(text.as_bytes()))
            }
        }

        impl<R: BufRead> super::Source<R> for OnceSource<R> {
            fn next_token(&mut self) -> Option<&str> {
                self.0.next_token()
            }
            fn is_empty(&mut self) -> bool {
                self.0.is_empty()
            }
        }
    }

    pub mod auto {
        // As in a release build, which is what a judge makes.
        pub use super::once::OnceSource as AutoSource;
    }
}

pub mod marker {
    use super::source::{Readable, Source};
    use std::io::BufRead;

    pub enum Chars {}

    impl Readable for Chars {
        type Output = Vec<char>;
        fn read<R: BufRead, S: Source<R>>(source: &mut S) -> Vec<char> {
            source.next_token_unwrap().chars().collect()
        }
    }

    pub enum Bytes {}

    impl Readable for Bytes {
        type Output = Vec<u8>;
        fn read<R: BufRead, S: Source<R>>(source: &mut S) -> Vec<u8> {
            source.next_token_unwrap().into()
        }
    }

    pub enum Usize1 {}

    impl Readable for Usize1 {
        type Output = usize;
        fn read<R: BufRead, S: Source<R>>(source: &mut S) -> usize {
            usize::read(source).checked_sub(1).expect("a Usize1 is 0")
        }
    }

    pub enum Isize1 {}

    impl Readable for Isize1 {
        type Output = isize;
        fn read<R: BufRead, S: Source<R>>(source: &mut S) -> isize {
            isize::read(source).checked_sub(1).expect("an Isize1 is too small")
        }
    }
}
