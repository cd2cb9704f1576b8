//! The one place that touches the outside world: read bytes, write bytes, exit.

use std::io::{self, ErrorKind, IsTerminal, Read, Write};
use std::process::exit;

/// Reads what stdin has ready, waiting if there is nothing. Returns 0 at its end.
pub fn read(buffer: &mut [u8]) -> usize {
    match io::stdin().read(buffer) {
        Err(error) if error.kind() == ErrorKind::Interrupted => read(buffer),
        Err(error) => fail(&format!("cannot read the input: {error}")),
        Ok(length) => length,
    }
}

/// Writes to stdout. If its reader has left, as `head` does, the process ends quietly.
pub fn write(bytes: &[u8]) {
    match io::stdout().write_all(bytes).and_then(|()| io::stdout().flush()) {
        Err(error) if error.kind() == ErrorKind::BrokenPipe => exit(0),
        Err(error) => fail(&format!("cannot write the output: {error}")),
        Ok(()) => {}
    }
}

/// Whether a person is typing the input.
pub fn is_typed() -> bool {
    io::stdin().is_terminal()
}

/// Writes one line to stderr. If that fails too, there is nobody left to tell.
pub fn report(label: &str, message: &str) {
    let _ = writeln!(io::stderr(), "{label}: {message}");
}

/// Reports an error and ends the process.
pub fn fail(message: &str) -> ! {
    report("error", message);
    exit(1)
}
