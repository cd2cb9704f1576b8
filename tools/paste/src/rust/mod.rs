//! Bundles a bin, and what it uses of its libraries, into one file.
//!
//! Each crate is flattened into a module of the file, and rustc then says what is not used. The
//! source is cut, not reprinted, so it keeps its comments.

mod finish;
mod flatten;
mod pieces;
mod prune;
mod relocate;
pub mod text;

use crate::project::{Bin, Library};
use crate::toolchain::Rustc;
use anyhow::Result;

const JUDGE: &str = include_str!("../../standins/judge.rs");
const STAND_INS: [(&str, &str); 2] = [
    ("proconio", include_str!("../../standins/proconio.rs")),
    ("itertools", include_str!("../../standins/itertools.rs")),
];

/// What goes into the file.
#[derive(Clone, Copy, Default)]
pub struct Contents {
    /// The real `judge`, in place of the small one.
    pub full: bool,
    /// No stand-ins for proconio and itertools.
    pub keep_crates: bool,
}

/// One file.
pub struct Bundle {
    pub text: String,
    /// The top-level modules that hold stone-games and the stand-ins.
    pub ours: Vec<String>,
}

/// The bin's own source, with its modules.
pub fn own_source(bin: &Bin) -> Result<String> {
    flatten::flatten(&bin.file, &flatten::Role::Bin)
}

/// The bin with what it reaches of its libraries.
pub fn bundle(bin: &Bin, contents: Contents, rustc: &Rustc) -> Result<Bundle> {
    let stand_ins = if contents.keep_crates { &[][..] } else { &STAND_INS };
    let mut names: Vec<String> = bin.libraries.iter().map(|library| library.name.clone()).collect();
    names.extend(stand_ins.iter().map(|(name, _)| name.to_string()));
    let mut ours =
        names[bin.libraries.iter().filter(|library| !library.is_ours).count()..].to_vec();

    let own = relocate::relocate(&own_source(bin)?, None, &names, &bin.features)?;
    let mut file = format!("#![allow(unused)]\n\n{own}");
    let mut add = |name: &str, source: &str| -> Result<()> {
        file += &format!("\n{}\nmod {name} {{\n{}}}\n", prune::LINTS, text::indent(source)?);
        Ok(())
    };
    for Library { name, file, is_ours } in &bin.libraries {
        let role = flatten::Role::Library { judge: (*is_ours && !contents.full).then_some(JUDGE) };
        add(
            name,
            &relocate::relocate(
                &flatten::flatten(file, &role)?,
                Some(name),
                &names,
                &bin.features,
            )?,
        )?;
    }
    stand_ins.iter().try_for_each(|(name, source)| add(name, source))?;

    let pruned = prune::prune(file, &pieces::Crates { all: &names, ours: &ours }, rustc)?;
    let mut text = finish::finish(&pruned, &names)?;
    if let Some(library) = bin.libraries.iter().find(|library| library.is_ours) {
        let (lifted, more) = finish::lift(&text, &library.name)?;
        // The bin may have taken one of the new names.
        if !rustc.diagnose(&lifted)?.iter().any(|found| found.is_error) {
            text = lifted;
            ours.extend(more);
        }
    }
    Ok(Bundle { text: rustc.format(text), ours })
}
