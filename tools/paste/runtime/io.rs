//! The parts of `std::io` that contest programs use.

pub use crate::buffered::{BufReader, BufWriter};
pub use crate::streams::*;
use crate::{boxed::Box, fmt, string::String, vec::Vec};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ErrorKind {
    BrokenPipe,
    Interrupted,
    UnexpectedEof,
    Other,
}

#[derive(Debug)]
pub struct Error(pub(crate) ErrorKind);

pub type Result<T> = core::result::Result<T, Error>;

pub(crate) const FAILED: Error = Error(ErrorKind::Other);

impl Error {
    pub fn kind(&self) -> ErrorKind {
        self.0
    }
}

impl fmt::Display for Error {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("input/output error")
    }
}

impl crate::error::Error for Error {}

pub mod prelude {
    pub use super::{BufRead, Read, Write};
}

pub trait Read {
    fn read(&mut self, buffer: &mut [u8]) -> Result<usize>;

    fn read_to_end(&mut self, bytes: &mut Vec<u8>) -> Result<usize> {
        let (start, mut block) = (bytes.len(), [0; 4096]);
        loop {
            match self.read(&mut block)? {
                0 => return Ok(bytes.len() - start),
                length => bytes.extend_from_slice(&block[..length]),
            }
        }
    }

    fn read_to_string(&mut self, text: &mut String) -> Result<usize> {
        let mut bytes = Vec::new();
        self.read_to_end(&mut bytes)?;
        append(text, bytes)
    }

    fn read_exact(&mut self, mut buffer: &mut [u8]) -> Result<()> {
        while !buffer.is_empty() {
            match self.read(buffer)? {
                0 => return Err(Error(ErrorKind::UnexpectedEof)),
                length => buffer = &mut buffer[length..],
            }
        }
        Ok(())
    }

    fn by_ref(&mut self) -> &mut Self
    where
        Self: Sized,
    {
        self
    }

    fn bytes(self) -> Bytes<Self>
    where
        Self: Sized,
    {
        Bytes(self)
    }
}

pub struct Bytes<R>(R);

impl<R: Read> Iterator for Bytes<R> {
    type Item = Result<u8>;
    fn next(&mut self) -> Option<Result<u8>> {
        let mut byte = [0];
        self.0.read(&mut byte).map(|length| (length > 0).then_some(byte[0])).transpose()
    }
}

pub fn read_to_string(mut source: impl Read) -> Result<String> {
    let mut text = String::new();
    source.read_to_string(&mut text).map(|_| text)
}

fn append(text: &mut String, bytes: Vec<u8>) -> Result<usize> {
    let (length, more) = (bytes.len(), String::from_utf8(bytes).map_err(|_| FAILED)?);
    match text.is_empty() {
        true => *text = more,
        false => text.push_str(&more),
    }
    Ok(length)
}

pub trait BufRead: Read {
    fn fill_buf(&mut self) -> Result<&[u8]>;
    fn consume(&mut self, length: usize);

    fn read_until(&mut self, end: u8, bytes: &mut Vec<u8>) -> Result<usize> {
        let start = bytes.len();
        loop {
            let ready = self.fill_buf()?;
            let found = ready.iter().position(|&byte| byte == end);
            let length = found.map_or(ready.len(), |at| at + 1);
            bytes.extend_from_slice(&ready[..length]);
            self.consume(length);
            if found.is_some() || length == 0 {
                return Ok(bytes.len() - start);
            }
        }
    }

    fn read_line(&mut self, line: &mut String) -> Result<usize> {
        // An empty line lends its memory, as it does in std.
        let mut bytes =
            if line.is_empty() { core::mem::take(line).into_bytes() } else { Vec::new() };
        self.read_until(b'\n', &mut bytes)?;
        append(line, bytes)
    }

    fn lines(self) -> Lines<Self>
    where
        Self: Sized,
    {
        Lines(self)
    }

    fn split(self, end: u8) -> Split<Self>
    where
        Self: Sized,
    {
        Split(self, end)
    }
}

pub struct Split<R>(R, u8);

impl<R: BufRead> Iterator for Split<R> {
    type Item = Result<Vec<u8>>;
    fn next(&mut self) -> Option<Result<Vec<u8>>> {
        let mut bytes = Vec::new();
        let read = self.0.read_until(self.1, &mut bytes);
        bytes.pop_if(|last| *last == self.1);
        read.map(|length| (length > 0).then_some(bytes)).transpose()
    }
}

pub struct Lines<R>(R);

impl<R: BufRead> Iterator for Lines<R> {
    type Item = Result<String>;
    fn next(&mut self) -> Option<Result<String>> {
        let mut line = String::new();
        let read = self.0.read_line(&mut line);
        let kept =
            line.strip_suffix("\r\n").or(line.strip_suffix('\n')).map_or(line.len(), str::len);
        line.truncate(kept);
        read.map(|length| (length > 0).then_some(line)).transpose()
    }
}

/// How every buffered reader reads.
pub(crate) fn read_buffered(source: &mut impl BufRead, target: &mut [u8]) -> Result<usize> {
    let ready = source.fill_buf()?;
    let length = ready.len().min(target.len());
    target[..length].copy_from_slice(&ready[..length]);
    source.consume(length);
    Ok(length)
}

pub trait Write {
    fn write(&mut self, bytes: &[u8]) -> Result<usize>;
    fn flush(&mut self) -> Result<()>;

    fn write_all(&mut self, mut bytes: &[u8]) -> Result<()> {
        while !bytes.is_empty() {
            bytes =
                &bytes[Some(self.write(bytes)?).filter(|&length| length > 0).ok_or(FAILED)?..];
        }
        Ok(())
    }

    fn by_ref(&mut self) -> &mut Self
    where
        Self: Sized,
    {
        self
    }

    /// A piece at a time, which decides where a buffer is flushed.
    fn write_fmt(&mut self, arguments: fmt::Arguments<'_>) -> Result<()> {
        struct Pieces<'a, W: ?Sized>(&'a mut W, Result<()>);
        impl<W: Write + ?Sized> fmt::Write for Pieces<'_, W> {
            fn write_str(&mut self, piece: &str) -> fmt::Result {
                self.0.write_all(piece.as_bytes()).map_err(|error| {
                    self.1 = Err(error);
                    fmt::Error
                })
            }
        }
        let mut pieces = Pieces(self, Ok(()));
        let written = fmt::write(&mut pieces, arguments);
        pieces.1.and(written.map_err(|_| FAILED))
    }
}

pub fn empty() -> Empty {
    Empty
}

/// Bytes to be read.
pub struct Cursor<T>(T, usize);

impl<T> Cursor<T> {
    pub fn new(bytes: T) -> Self {
        Cursor(bytes, 0)
    }
}

impl<T: AsRef<[u8]>> Read for Cursor<T> {
    fn read(&mut self, buffer: &mut [u8]) -> Result<usize> {
        read_buffered(self, buffer)
    }
}

impl<T: AsRef<[u8]>> BufRead for Cursor<T> {
    fn fill_buf(&mut self) -> Result<&[u8]> {
        Ok(&self.0.as_ref()[self.1..])
    }

    fn consume(&mut self, length: usize) {
        self.1 += length;
    }
}

/// A reference to a reader or a writer is one too, and so is a box.
macro_rules! forward {
    ($($pointer:ty),*) => {$(
        impl<T: Read + ?Sized> Read for $pointer {
            fn read(&mut self, buffer: &mut [u8]) -> Result<usize> {
                T::read(self, buffer)
            }
        }

        impl<T: BufRead + ?Sized> BufRead for $pointer {
            fn fill_buf(&mut self) -> Result<&[u8]> {
                T::fill_buf(self)
            }

            fn consume(&mut self, length: usize) {
                T::consume(self, length)
            }
        }

        impl<T: Write + ?Sized> Write for $pointer {
            fn write(&mut self, bytes: &[u8]) -> Result<usize> {
                T::write(self, bytes)
            }

            fn flush(&mut self) -> Result<()> {
                T::flush(self)
            }
        }
    )*};
}
forward!(&mut T, Box<T>);

pub struct Empty;

impl Read for Empty {
    fn read(&mut self, _: &mut [u8]) -> Result<usize> {
        Ok(0)
    }
}

impl BufRead for Empty {
    fn fill_buf(&mut self) -> Result<&[u8]> {
        Ok(&[])
    }

    fn consume(&mut self, _: usize) {}
}

impl Read for &[u8] {
    fn read(&mut self, buffer: &mut [u8]) -> Result<usize> {
        read_buffered(self, buffer)
    }
}

impl BufRead for &[u8] {
    fn fill_buf(&mut self) -> Result<&[u8]> {
        Ok(self)
    }

    fn consume(&mut self, length: usize) {
        *self = &self[length..];
    }
}

impl Write for Vec<u8> {
    fn write(&mut self, bytes: &[u8]) -> Result<usize> {
        self.extend_from_slice(bytes);
        Ok(bytes.len())
    }

    fn flush(&mut self) -> Result<()> {
        Ok(())
    }
}
