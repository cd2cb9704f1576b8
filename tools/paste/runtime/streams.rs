//! Standard input, output and error.

use crate::io::{BufRead, BufReader, Error, ErrorKind, Lines, Read, Result, Write, FAILED};
use crate::{host, string::String, sync::Mutex};

pub trait IsTerminal {
    fn is_terminal(&self) -> bool;
}

pub struct Stdin;

pub type StdinLock<'a> = Stdin;

pub fn stdin() -> Stdin {
    Stdin
}

struct RawStdin;

impl Read for RawStdin {
    fn read(&mut self, buffer: &mut [u8]) -> Result<usize> {
        host::read(buffer).ok_or(FAILED)
    }
}

static STDIN: Mutex<BufReader<RawStdin>> = Mutex::new(BufReader::new(RawStdin));

impl Stdin {
    pub fn lock(&self) -> Stdin {
        Stdin
    }

    pub fn read_line(&self, line: &mut String) -> Result<usize> {
        BufRead::read_line(&mut Stdin, line)
    }

    pub fn lines(self) -> Lines<Stdin> {
        BufRead::lines(self)
    }
}

impl Read for Stdin {
    fn read(&mut self, buffer: &mut [u8]) -> Result<usize> {
        STDIN.get().read(buffer)
    }
}

impl BufRead for Stdin {
    fn fill_buf(&mut self) -> Result<&[u8]> {
        STDIN.get().0.fill_buf()
    }

    fn consume(&mut self, length: usize) {
        STDIN.get().consume(length);
    }
}

impl IsTerminal for Stdin {
    fn is_terminal(&self) -> bool {
        host::is_terminal(host::STDIN)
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
    fn write(&mut self, bytes: &[u8]) -> Result<usize> {
        written(host::write(self.0, bytes)).map(|()| bytes.len())
    }

    fn flush(&mut self) -> Result<()> {
        written(host::flush())
    }
}
