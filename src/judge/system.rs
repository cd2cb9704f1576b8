//! The one place that touches the outside world: read bytes, write bytes, exit.

use std::io::{self, ErrorKind, IsTerminal, Read, Write};
use std::process::exit;

/// Reads what stdin has ready, waiting if there is nothing. Returns 0 at its end.
pub fn read(buffer: &mut [u8]) -> usize {
    loop {
        match io::stdin().read(buffer) {
            Ok(length) => return length,
            Err(error) if error.kind() == ErrorKind::Interrupted => {}
            Err(error) => fail(&["cannot read the input: ", &error.to_string()]),
        }
    }
}

/// Writes to stdout. If its reader has left, as `head` does, the process ends quietly.
pub fn write(bytes: &[u8]) {
    let mut stdout = io::stdout();
    match stdout.write_all(bytes).and_then(|()| stdout.flush()) {
        Ok(()) => {}
        Err(error) if error.kind() == ErrorKind::BrokenPipe => exit(0),
        Err(error) => fail(&["cannot write the output: ", &error.to_string()]),
    }
}

/// Whether a person is typing the input.
pub fn is_typed() -> bool {
    io::stdin().is_terminal()
}

/// Writes one line to stderr.
pub fn report(parts: &[&str]) {
    let line = parts.concat() + "\n";
    // If stderr fails too, there is nobody left to tell.
    let _ = io::stderr().write_all(line.as_bytes());
}

/// Reports an error and ends the process.
pub fn fail(parts: &[&str]) -> ! {
    report(&["error: ", &parts.concat()]);
    exit(1)
}
