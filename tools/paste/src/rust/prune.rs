//! Cuts from a bundle what rustc reports as unused.
//!
//! A cut can leave an import or an `impl` that names what is gone. Those are errors, and are cut
//! in the next round. If an error is in the bin's own code, which is never cut, the result is the
//! last text that compiled. The file is then longer than it might be, but never wrong.

use super::pieces::{self, Kind, Piece};
use super::text::Edits;
use crate::rustc::{Diagnostic, Rustc};
use crate::say;
use anyhow::{bail, Result};

/// Stands before each library, so that rustc reports what is unused there. The bin itself has
/// `#![allow(unused)]`, under which all of its code counts as used.
pub const LINTS: &str = "#[warn(warnings, unused, unused_macro_rules)]";

/// `crates` are the modules of the file that are not the bin's.
pub fn prune(text: String, crates: &[String], rustc: &Rustc) -> Result<String> {
    let (text, report) = without_broken_imports(text, crates, rustc)?;
    cut_unused(text, report, crates, rustc)
}

/// A template imports much that its solution does not use, some of it from crates that are not
/// there. Such imports are cut. If one was needed after all, the error names it.
fn without_broken_imports(
    mut text: String,
    crates: &[String],
    rustc: &Rustc,
) -> Result<(String, Vec<Diagnostic>)> {
    let mut earlier = String::new();
    loop {
        let report = rustc.diagnose(&text)?;
        let errors = report.iter().filter(|found| found.is_error);
        if errors.clone().count() == 0 {
            return Ok((text, report));
        }
        let pieces = pieces::of(&text, crates)?;
        let mut edits = Edits::default();
        for found in errors.clone() {
            for piece in culprits(found, &pieces) {
                if matches!(piece.kind, Kind::Import | Kind::Empty) {
                    edits.delete(piece.range.clone());
                    earlier += &found.text;
                }
            }
        }
        if edits.is_empty() {
            let last: String = errors.map(|found| found.text.as_str()).collect();
            bail!("rustc says:\n{earlier}{}", last.trim_end());
        }
        text = edits.apply(&text);
    }
}

/// Cuts what `report` names, asks rustc about what is left, and so on until there is nothing to cut.
fn cut_unused(
    mut text: String,
    mut report: Vec<Diagnostic>,
    crates: &[String],
    rustc: &Rustc,
) -> Result<String> {
    let mut compiled = text.clone();
    loop {
        if !report.iter().any(|found| found.is_error) {
            compiled.clone_from(&text);
        }
        let pieces = pieces::of(&text, crates)?;
        let mut edits = Edits::default();
        let empty = pieces.iter().filter(|piece| piece.kind == Kind::Empty);
        for piece in report.iter().flat_map(|found| culprits(found, &pieces)).chain(empty) {
            edits.delete(piece.range.clone());
        }
        if edits.is_empty() {
            if compiled != text {
                say("warning: some unused code could not be cut, so the file is longer than it need be");
            }
            return Ok(compiled);
        }
        text = edits.apply(&text);
        report = rustc.diagnose(&text)?;
    }
}

/// The pieces that a diagnostic is about.
fn culprits<'a>(found: &'a Diagnostic, pieces: &'a [Piece]) -> impl Iterator<Item = &'a Piece> {
    found.spans.iter().filter_map(|span| {
        let holds_span =
            |piece: &&Piece| piece.range.start <= span.start && span.end <= piece.range.end;
        let piece = pieces.iter().filter(holds_span).min_by_key(|piece| piece.range.len())?;
        let is_meant = match found.code.as_str() {
            "dead_code" | "unused_macros" => piece.name.as_ref() == Some(span),
            "unused_imports" => piece.kind == Kind::Import,
            "unused_macro_rules" => piece.kind == Kind::Rule,
            _ => found.is_error && piece.kind != Kind::Rule,
        };
        is_meant.then_some(piece)
    })
}
