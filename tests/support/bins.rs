//! Finding and running the real binaries.

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

pub fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

/// The entries of `folder`, sorted; none if it does not exist.
pub fn entries(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).into_iter().flatten();
    super::sorted(entries.map(|entry| entry.unwrap().path()))
}

pub fn stem(path: &Path) -> String {
    path.file_stem().unwrap().to_str().unwrap().to_owned()
}

/// The name of every bin.
pub fn all() -> Vec<String> {
    let is_bin =
        |path: &&PathBuf| path.extension() == Some("rs".as_ref()) || path.join("main.rs").exists();
    entries(&root().join("src/bin")).iter().filter(is_bin).map(|path| stem(path)).collect()
}

pub fn command(bin: &str) -> Command {
    let file = format!("{bin}{}", std::env::consts::EXE_SUFFIX);
    let mut command = Command::new(Path::new(env!("CARGO_BIN_EXE_hdu1536")).with_file_name(file));
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

/// The exit status, stdout and stderr.
pub fn run(bin: &str, input: impl AsRef<[u8]>) -> (i32, String, String) {
    let mut child = command(bin).spawn().unwrap();
    let (mut stdin, input) = (child.stdin.take().unwrap(), input.as_ref().to_vec());
    // The program may stop reading early, which fails this write.
    let writer = std::thread::spawn(move || drop(stdin.write_all(&input)));
    let done = child.wait_with_output().unwrap();
    writer.join().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (done.status.code().unwrap_or(-1), text(done.stdout), text(done.stderr))
}
