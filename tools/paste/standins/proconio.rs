//! A stand-in for the common parts of proconio 0.5. A pasted file gets only those it uses.
//!
//! A macro rule under `// For X.` is pasted only if some call needs X; see `reach::needs`.

macro_rules! input {
    (@each $from:ident $(,)?) => {};
    // For mut.
    (@each $from:ident, mut $name:ident: $($rest:tt)+) => {
        $crate::proconio::input!(@let $from (mut $name) $($rest)+);
    };
    (@each $from:ident, $name:tt: $($rest:tt)+) => {
        $crate::proconio::input!(@let $from ($name) $($rest)+);
    };
    (@let $from:ident ($($name:tt)+) $kind:tt $(, $($rest:tt)*)?) => {
        let $($name)+ = $crate::proconio::read!($from, $kind);
        $crate::proconio::input!(@each $from $(, $($rest)*)?);
    };
    // For paths.
    (@let $from:ident $name:tt $kind:ty $(, $($rest:tt)*)?) => {
        $crate::proconio::input!(@let $from $name $kind $(, $($rest)*)?);
    };
    (from $source:expr, $($rest:tt)*) => {
        let mut source = $source;
        $crate::proconio::input!(@each source, $($rest)*);
    };
    // For stdin.
    ($($rest:tt)*) => {
        let mut source = $crate::proconio::take_stdin();
        $crate::proconio::input!(@each source, $($rest)*);
        $crate::proconio::return_stdin(source);
    };
}
pub(crate) use input;
pub(crate) use input as input_interactive;

macro_rules! read {
    // For lists.
    ($from:ident, [$kind:tt; $length:expr]) => {
        (0..$length).map(|_| $crate::proconio::read!($from, $kind)).collect::<Vec<_>>()
    };
    // For paths.
    ($from:ident, [$kind:ty; $length:expr]) => { $crate::proconio::read!($from, [$kind; $length]) };
    // For lists.
    ($from:ident, [$($kind:tt)+]) => {
        $crate::proconio::read!($from, [$($kind)+; $crate::proconio::read!($from, usize)])
    };
    // For tuples.
    ($from:ident, ($($kind:tt),+)) => { ($($crate::proconio::read!($from, $kind),)+) };
    // For paths.
    ($from:ident, ($($kind:ty),+)) => { $crate::proconio::read!($from, ($($kind),+)) };
    ($from:ident, $kind:ty) => { <$kind as $crate::proconio::source::Readable>::read(&mut $from) };
}
pub(crate) use read;

macro_rules! read_value {
    (from $source:expr, $($kind:tt)+) => {{
        $crate::proconio::input!(from $source, value: $($kind)+);
        value
    }};
    ($($kind:tt)+) => {{
        let mut source = $crate::proconio::take_stdin();
        let value = $crate::proconio::read_value!(from &mut source, $($kind)+);
        $crate::proconio::return_stdin(source);
        value
    }};
}
pub(crate) use read_value;

type Stdin = source::line::LineSource<std::io::BufReader<std::io::Stdin>>;

thread_local!(static STDIN: std::cell::Cell<Option<Stdin>> = const { std::cell::Cell::new(None) });

pub fn take_stdin() -> Stdin {
    let kept = STDIN.with(|stdin| stdin.take());
    kept.unwrap_or_else(|| Stdin::new(std::io::BufReader::new(std::io::stdin())))
}

pub fn return_stdin(source: Stdin) {
    STDIN.with(|stdin| stdin.set(Some(source)));
}

pub fn is_stdin_empty() -> bool {
    let mut stdin = take_stdin();
    let empty = source::Source::is_empty(&mut stdin);
    return_stdin(stdin);
    empty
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
        #[inline(always)]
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
            let value = source.next_token().and_then(|token| token.parse().ok());
            value.expect("a token is missing or has the wrong form")
        }
    }

    pub mod line {
        use std::io::{BufRead, BufReader};

        pub struct LineSource<R> {
            reader: R,
            line: String,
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
        pub use super::line::LineSource as OnceSource;
    }

    pub mod auto {
        pub use super::line::LineSource as AutoSource;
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
            usize::read(source).checked_sub(1).expect("0 is no Usize1")
        }
    }

    pub enum Isize1 {}

    impl Readable for Isize1 {
        type Output = isize;
        fn read<R: BufRead, S: Source<R>>(source: &mut S) -> isize {
            isize::read(source).checked_sub(1).expect("too small for Isize1")
        }
    }
}
