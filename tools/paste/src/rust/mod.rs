//! Bundles a bin, and what it uses of its libraries, into one file.
//!
//! Each crate is flattened into a module of the file, and rustc then says what is not used. The
//! source is cut, not reprinted, so it keeps its comments.

mod chapters;
mod finish;
mod flatten;
mod pieces;
pub mod printing;
mod prune;
mod relocate;
pub mod text;
mod trial;

use crate::project::Bin;
use crate::rustc::Rustc;
use crate::stand_ins;
use anyhow::Result;
pub use finish::Bundle;
use relocate::Places;

/// The bin's own source, with its modules.
pub fn own_source(bin: &Bin) -> Result<String> {
    flatten::flatten(&bin.file, &flatten::Role::Bin)
}

/// A bin and its libraries in one text, before anything is cut.
pub struct Whole {
    pub text: String,
    /// The modules that stand for crates.
    crates: Vec<String>,
    ours: Option<trial::Ours>,
}

impl Whole {
    /// Leaves only what the bin uses.
    pub fn cut(self, rustc: &Rustc) -> Result<Bundle> {
        let mut text = prune::prune(self.text, &self.crates, rustc)?;
        if let Some(ours) = &self.ours {
            text = trial::cut(text, ours, &self.crates, rustc)?;
        }
        finish::finish(&text, &self.crates)
    }
}

/// The bin, whose own `source` is given, with the modules that it may reach in its libraries. With
/// `keep_crates` it gets no stand-ins for proconio and itertools.
pub fn join(bin: &Bin, source: &str, keep_crates: bool) -> Result<Whole> {
    let stand_ins = if keep_crates { &[] } else { stand_ins::ALL };
    let mut names: Vec<String> = bin.libraries.iter().map(|library| library.name.clone()).collect();
    names.extend(stand_ins.iter().map(|stand_in| stand_in.name.to_string()));

    let mut places = Places { crates: &names, features: &bin.features, macros: Vec::new() };
    let mut modules = String::new();
    let mut users_code = source.to_string();
    for library in &bin.libraries {
        let mut text = flatten::flatten(&library.file, &flatten::Role::Library)?;
        if library.is_ours {
            text = chapters::reached_by(&format!("{source}{modules}"), &text)?;
        } else {
            users_code += &text;
        }
        modules += &module(&library.name, &places.relocate(&text, Some(library))?)?;
    }
    for stand_in in stand_ins {
        modules += &module(stand_in.name, stand_in.source)?;
    }
    let text = format!("#![allow(unused)]\n\n{}{modules}", places.relocate(source, None)?);
    let ours = bin.name_of_ours().map(|name| trial::Ours::new(name, &users_code));
    Ok(Whole { text, crates: names, ours })
}

fn module(name: &str, source: &str) -> Result<String> {
    Ok(format!("\n{}\nmod {name} {{\n{}}}\n", prune::LINTS, text::indent(source)?))
}
