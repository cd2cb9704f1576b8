//! Bundles a bin, and what it uses of the library and of our stand-in crates, into one file.
//!
//! The source is cut, not reprinted, so it keeps its layout and its ordinary comments.

mod mentions;
mod reach;
mod render;
mod tree;

use anyhow::Result;
use std::path::Path;

/// The bin at `bin` with what it needs of the library at `library`, using only `std`.
pub fn bundle(bin: &Path, library: &Path) -> Result<String> {
    let tree = tree::Tree::load(bin, library)?;
    let kept = reach::reach(&tree)?;
    render::render(&tree, &kept)
}
