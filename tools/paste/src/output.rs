//! The file that `-o` names: its language, and whether it may be replaced.

use crate::judges::Language;
use anyhow::{ensure, Context, Result};
use std::fs;
use std::path::Path;

/// The language that the `file`'s ending or the `--lang` `flag` chooses. `None` if neither does.
pub fn language(file: Option<&Path>, flag: Option<Language>) -> Result<Option<Language>> {
    let extension = file.and_then(Path::extension).unwrap_or_default().to_ascii_lowercase();
    let named = match extension.to_str() {
        Some("rs") => Language::Rust,
        Some("c" | "cpp" | "cc" | "cxx") => Language::C,
        _ => return Ok(flag),
    };
    ensure!(
        flag.is_none_or(|flag| flag == named),
        "--lang disagrees with the file's name, which ends in .{}",
        extension.display()
    );
    Ok(Some(named))
}

/// `text` with its checksum as a last line, which is a comment in both Rust and C. By that line the
/// tool knows a file that it wrote, and whether someone has changed it since.
pub fn signed(text: &str) -> String {
    const FNV_PRIME: u32 = 16_777_619;
    let sum = text.bytes().fold(0u32, |sum, byte| (sum ^ u32::from(byte)).wrapping_mul(FNV_PRIME));
    format!("{text}{SIGNATURE}{sum:08x} */\n")
}

const SIGNATURE: &str = "/* Written by `cargo paste`. Checksum: ";

/// Refuses a file that holds anything but what the tool wrote.
pub fn check_replaceable(file: &Path) -> Result<()> {
    if !file.is_file() {
        return Ok(());
    }
    let bytes = fs::read(file).with_context(|| format!("cannot read {}", file.display()))?;
    // Git may change the line ends. Any other change is someone's work.
    let old = String::from_utf8_lossy(&bytes).replace("\r\n", "\n");
    let is_ours = |(text, _)| signed(text) == old;
    ensure!(
        old.trim().is_empty() || old.rsplit_once(SIGNATURE).is_some_and(is_ours),
        "{} is not as `cargo paste` wrote it, so it is left whole. Choose another name, or delete it if you no longer need it.",
        file.display()
    );
    Ok(())
}

pub fn write(file: &Path, text: &str) -> Result<()> {
    // It may have been saved while the paste was being made.
    check_replaceable(file)?;
    fs::write(file, text).with_context(|| format!("cannot write {}", file.display()))
}
