//! The parts of `std::io` that contest programs use.

use crate::{fmt, host, string::String, sync::Mutex, vec::Vec};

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
        append(text, &bytes)
    }

    fn bytes(mut self) -> impl Iterator<Item = Result<u8>>
    where
        Self: Sized,
    {
        let mut byte = [0];
        core::iter::from_fn(move || {
            self.read(&mut byte).map(|length| (length > 0).then_some(byte[0])).transpose()
        })
    }
}

pub fn read_to_string(mut source: impl Read) -> Result<String> {
    let mut text = String::new();
    source.read_to_string(&mut text).map(|_| text)
}

fn append(text: &mut String, bytes: &[u8]) -> Result<usize> {
    text.push_str(core::str::from_utf8(bytes).map_err(|_| FAILED)?);
    Ok(bytes.len())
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
        let mut bytes = Vec::new();
        self.read_until(b'\n', &mut bytes)?;
        append(line, &bytes)
    }

    fn lines(self) -> Lines<Self>
    where
        Self: Sized,
    {
        Lines(self)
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
fn read_buffered(source: &mut impl BufRead, target: &mut [u8]) -> Result<usize> {
    let ready = source.fill_buf()?;
    let length = ready.len().min(target.len());
    target[..length].copy_from_slice(&ready[..length]);
    source.consume(length);
    Ok(length)
}

pub trait Write {
    fn write_all(&mut self, bytes: &[u8]) -> Result<()>;
    fn flush(&mut self) -> Result<()>;

    fn write(&mut self, bytes: &[u8]) -> Result<usize> {
        self.write_all(bytes).map(|()| bytes.len())
    }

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

pub struct Stdin;

pub type StdinLock<'a> = Stdin;

pub fn stdin() -> Stdin {
    Stdin
}

/// What has been read of a line, and how much of that has been handed out.
struct Line {
    bytes: Vec<u8>,
    used: usize,
}

static LINE: Mutex<Line> = Mutex::new(Line { bytes: Vec::new(), used: 0 });

impl Stdin {
    pub fn lock(&self) -> Stdin {
        Stdin
    }

    pub fn read_line(&self, line: &mut String) -> Result<usize> {
        BufRead::read_line(&mut Stdin, line)
    }

    pub fn lines(self) -> Lines<Stdin> {
        Lines(Stdin)
    }
}

impl Read for Stdin {
    fn read(&mut self, buffer: &mut [u8]) -> Result<usize> {
        // Reading a whole block is faster, but waits until it is full.
        match cfg!(in_blocks) {
            true => host::read(buffer).ok_or(FAILED),
            false => read_buffered(self, buffer),
        }
    }
}

impl BufRead for Stdin {
    fn fill_buf(&mut self) -> Result<&[u8]> {
        let line = LINE.get().0;
        if line.used == line.bytes.len() {
            let mut block = [0; 256];
            let length = host::read_line(&mut block).ok_or(FAILED)?;
            line.bytes.clear();
            line.bytes.extend_from_slice(&block[..length]);
            line.used = 0;
        }
        Ok(&line.bytes[line.used..])
    }

    fn consume(&mut self, length: usize) {
        LINE.get().used += length;
    }
}

impl IsTerminal for Stdin {}

/// Every reader here has a buffer of its own already.
pub struct BufReader<R>(R);

impl<R: BufRead> BufReader<R> {
    pub fn new(source: R) -> Self {
        BufReader(source)
    }

    pub fn with_capacity(_: usize, source: R) -> Self {
        BufReader(source)
    }
}

impl<R: BufRead> Read for BufReader<R> {
    fn read(&mut self, buffer: &mut [u8]) -> Result<usize> {
        self.0.read(buffer)
    }
}

impl<R: BufRead> BufRead for BufReader<R> {
    fn fill_buf(&mut self) -> Result<&[u8]> {
        self.0.fill_buf()
    }

    fn consume(&mut self, length: usize) {
        self.0.consume(length);
    }
}

/// Standard output or error. C buffers it.
pub struct Stdout(u32);

pub type StdoutLock<'a> = Stdout;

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

impl Write for Vec<u8> {
    fn write_all(&mut self, bytes: &[u8]) -> Result<()> {
        self.extend_from_slice(bytes);
        Ok(())
    }

    fn flush(&mut self) -> Result<()> {
        Ok(())
    }
}

impl<W: Write> Write for &mut W {
    fn write_all(&mut self, bytes: &[u8]) -> Result<()> {
        W::write_all(self, bytes)
    }

    fn flush(&mut self) -> Result<()> {
        W::flush(self)
    }
}

pub struct BufWriter<W>(W);

impl<W: Write> BufWriter<W> {
    pub fn new(target: W) -> Self {
        BufWriter(target)
    }

    pub fn with_capacity(_: usize, target: W) -> Self {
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
