//! Finding and running the real binaries.

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

pub fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

/// The entries of `folder`, sorted, and without an editor's backups; none if it does not exist.
pub fn entries(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).into_iter().flatten();
    let paths = entries.map(|entry| entry.unwrap().path());
    super::sorted(paths.filter(|path| !super::expected::is_backup(path)))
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

/// A bin's own source file.
pub fn source(bin: &str) -> String {
    let path = root().join("src/bin").join(bin);
    fs::read_to_string(path.with_extension("rs"))
        .or(fs::read_to_string(path.join("main.rs")))
        .unwrap()
}

/// The bins that read through `judge`, and so must behave as docs/input.md says. Any other is named on
/// stderr.
pub fn on_judge() -> Vec<String> {
    let uses_judge = |bin: &String| {
        let source = source(bin);
        source.contains("judge::") || source.contains("#[path")
    };
    let (bins, others): (Vec<String>, Vec<String>) = all().into_iter().partition(uses_judge);
    for bin in others {
        // Unlike `eprintln!`, this is shown for a test that passes.
        let notice = format!("{bin} does not use `judge`, so only its cases are run\n");
        std::io::stderr().write_all(notice.as_bytes()).unwrap();
    }
    bins
}

/// The input files of a bin's cases.
pub fn cases(bin: &str) -> Vec<PathBuf> {
    let mut files = entries(&root().join("testdata").join(bin));
    files.retain(|path| path.extension() == Some("in".as_ref()));
    files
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
    let mut stdin = child.stdin.take().unwrap();
    let input = input.as_ref().to_vec();
    // The program may stop reading early, which fails this write.
    let writer = std::thread::spawn(move || drop(stdin.write_all(&input)));
    let done = child.wait_with_output().unwrap();
    writer.join().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (done.status.code().unwrap_or(-1), text(done.stdout), text(done.stderr))
}
