//! The parts of `std::io` that contest programs use.

use crate::{fmt, host, string::String, vec, vec::Vec};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ErrorKind {
    BrokenPipe,
    Interrupted,
    Other,
}

#[derive(Debug)]
pub struct Error(ErrorKind);

pub type Result<T> = core::result::Result<T, Error>;

const FAILED: Error = Error(ErrorKind::Other);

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

    fn read_to_string(&mut self, text: &mut String) -> Result<usize> {
        let (mut bytes, mut block) = (Vec::new(), [0; 4096]);
        loop {
            match self.read(&mut block)? {
                0 => return append(text, &bytes),
                length => bytes.extend_from_slice(&block[..length]),
            }
        }
    }
}

fn append(text: &mut String, bytes: &[u8]) -> Result<usize> {
    text.push_str(core::str::from_utf8(bytes).map_err(|_| FAILED)?);
    Ok(bytes.len())
}

pub trait BufRead: Read {
    fn read_line(&mut self, line: &mut String) -> Result<usize> {
        let (mut bytes, mut byte) = (Vec::new(), [0]);
        while byte != *b"\n" && self.read(&mut byte)? > 0 {
            bytes.push(byte[0]);
        }
        append(line, &bytes)
    }
}

pub trait Write {
    fn write_all(&mut self, bytes: &[u8]) -> Result<()>;
    fn flush(&mut self) -> Result<()>;

    fn write_fmt(&mut self, arguments: fmt::Arguments<'_>) -> Result<()> {
        self.write_all(fmt::format(arguments).as_bytes())
    }
}

pub trait IsTerminal {
    /// C89 cannot tell.
    fn is_terminal(&self) -> bool {
        false
    }
}

pub struct Empty;

impl Read for Empty {
    fn read(&mut self, _: &mut [u8]) -> Result<usize> {
        Ok(0)
    }
}

impl BufRead for Empty {}

impl Read for &[u8] {
    fn read(&mut self, buffer: &mut [u8]) -> Result<usize> {
        let (head, rest) = self.split_at(self.len().min(buffer.len()));
        buffer[..head.len()].copy_from_slice(head);
        *self = rest;
        Ok(head.len())
    }
}

pub struct Stdin;

pub fn stdin() -> Stdin {
    Stdin
}

impl Stdin {
    pub fn lock(&self) -> Stdin {
        Stdin
    }

    pub fn read_line(&self, line: &mut String) -> Result<usize> {
        BufRead::read_line(&mut Stdin, line)
    }
}

impl Read for Stdin {
    fn read(&mut self, buffer: &mut [u8]) -> Result<usize> {
        host::read(buffer).ok_or(FAILED)
    }
}

impl BufRead for Stdin {}

impl IsTerminal for Stdin {}

pub struct BufReader<R> {
    source: R,
    buffer: Vec<u8>,
    unread: core::ops::Range<usize>,
}

impl<R: Read> BufReader<R> {
    pub fn new(source: R) -> Self {
        BufReader { source, buffer: vec![0; 8192], unread: 0..0 }
    }
}

impl<R: Read> Read for BufReader<R> {
    fn read(&mut self, target: &mut [u8]) -> Result<usize> {
        if self.unread.is_empty() {
            self.unread = 0..self.source.read(&mut self.buffer)?;
        }
        let pairs = target.iter_mut().zip(self.unread.by_ref());
        Ok(pairs.fold(0, |count, (byte, at)| {
            *byte = self.buffer[at];
            count + 1
        }))
    }
}

impl<R: Read> BufRead for BufReader<R> {}

/// Standard output or error. C buffers it.
pub struct Stdout(u32);

pub fn stdout() -> Stdout {
    Stdout(host::STDOUT)
}

pub fn stderr() -> Stdout {
    Stdout(host::STDERR)
}

impl Stdout {
    pub fn lock(&self) -> Stdout {
        Stdout(self.0)
    }
}

fn written(status: u32) -> Result<()> {
    match status {
        0 => Ok(()),
        host::BROKEN_PIPE => Err(Error(ErrorKind::BrokenPipe)),
        _ => Err(FAILED),
    }
}

impl Write for Stdout {
    fn write_all(&mut self, bytes: &[u8]) -> Result<()> {
        written(host::write(self.0, bytes))
    }

    fn flush(&mut self) -> Result<()> {
        written(host::flush())
    }
}

pub struct BufWriter<W>(W);

impl<W: Write> BufWriter<W> {
    pub fn new(target: W) -> Self {
        BufWriter(target)
    }
}

impl<W: Write> Write for BufWriter<W> {
    fn write_all(&mut self, bytes: &[u8]) -> Result<()> {
        self.0.write_all(bytes)
    }

    fn flush(&mut self) -> Result<()> {
        self.0.flush()
    }
}
