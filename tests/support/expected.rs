//! Compares output with a file that may have been saved by hand. `cargo test` and
//! `cargo paste` share this file, so that they agree.

use std::path::{Path, PathBuf};

/// The file with the right output for the case `input`: `NAME.out`, or else `NAME.ans`.
pub fn file(input: &Path) -> PathBuf {
    let [out, ans] = ["out", "ans"].map(|extension| input.with_extension(extension));
    if ans.exists() && !out.exists() {
        ans
    } else {
        out
    }
}

/// Whether an editor or a file manager has left this `file`, by the rule of online-judge-tools.
pub fn is_backup(file: &Path) -> bool {
    let name = file.file_name().unwrap_or_default().to_string_lossy();
    name.starts_with('.') || name.ends_with('~') || (name.starts_with('#') && name.ends_with('#'))
}

/// The first line that differs. Line ends, blanks before them, empty lines at the end and a byte
/// order mark do not count.
pub fn difference(expected: &[u8], actual: &[u8]) -> Option<String> {
    if std::str::from_utf8(expected).is_err() {
        return Some("the expected output is not text; save the file as UTF-8".into());
    }
    let expected = lines(expected);
    let actual = lines(actual);
    let at =
        (0..expected.len().max(actual.len())).find(|&at| expected.get(at) != actual.get(at))?;
    let show = |line: Option<&String>| line.map_or("absent".into(), |line| format!("{line:?}"));
    Some(format!(
        "line {} should be {}, but is {}",
        at + 1,
        show(expected.get(at)),
        show(actual.get(at))
    ))
}

fn lines(bytes: &[u8]) -> Vec<String> {
    let text = String::from_utf8_lossy(bytes);
    let text = text.trim_start_matches('\u{feff}').trim_end();
    text.lines().map(|line| line.trim_end().into()).collect()
}
