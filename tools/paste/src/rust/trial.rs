//! Cuts what rustc's reports leave behind: fields that nothing reads, and `impl`s of traits that
//! nothing needs. Each is cut on trial, and stays out if the file still compiles.
//!
//! Only our own `games` is tried. Elsewhere such a cut may compile and still change what a program
//! does, as with a field that holds a lock, or an `impl` of `Drop`.

use super::prune::prune;
use super::text::{body_start, children, end, range, Edits};
use crate::rustc::Rustc;
use anyhow::Result;
use std::ops::Range;
use syn::{visit::Visit, Item};

/// The pieces of text that go together.
type Cut = Vec<Range<usize>>;

/// `text` is pruned already, and `ours` is the module that stands for our library.
pub fn cut(text: String, ours: &str, crates: &[String], rustc: &Rustc) -> Result<String> {
    let fields = unread_fields(&text, ours, rustc)?;
    let text = try_each(text, fields, crates, rustc)?;
    // From the end, since an `impl` often needs one above it, as `Error` needs `Display`.
    let impls = Candidates::of(&text, ours)?.impls.into_iter().rev().map(|block| vec![block]);
    try_each(text, impls.collect(), crates, rustc)
}

/// Makes those of the `cuts` after which `text` compiles, and prunes what they leave unused.
fn try_each(text: String, cuts: Vec<Cut>, crates: &[String], rustc: &Rustc) -> Result<String> {
    let mut made = Cut::new();
    let mut shortest = None;
    for cut in cuts {
        let mut edits = Edits::default();
        made.iter().chain(&cut).for_each(|piece| edits.delete(piece.clone()));
        let shorter = edits.apply(&text);
        if !rustc.diagnose(&shorter)?.iter().any(|found| found.is_error) {
            made.extend(cut);
            shortest = Some(shorter);
        }
    }
    shortest.map_or(Ok(text), |shortest| prune(shortest, crates, rustc))
}

/// Each field that rustc says is never read, with the places where it is given a value.
fn unread_fields(text: &str, ours: &str, rustc: &Rustc) -> Result<Vec<Cut>> {
    let report = rustc.diagnose(text)?;
    let dead = report.into_iter().filter(|found| found.code == "dead_code");
    let dead: Vec<Range<usize>> = dead.flat_map(|found| found.spans).collect();
    let Candidates { fields, values, .. } = Candidates::of(text, ours)?;
    let with_values = |field: &Field| {
        let same = |value: &&Field| value.owner == field.owner && value.name == field.name;
        values.iter().filter(same).chain([field]).map(|place| place.range.clone()).collect()
    };
    Ok(fields.iter().filter(|field| dead.contains(&range(&field.name))).map(with_values).collect())
}

/// A field of the struct `owner`, where it is declared or where it is given its value.
struct Field {
    owner: syn::Ident,
    name: syn::Ident,
    range: Range<usize>,
}

#[derive(Default)]
struct Candidates {
    impls: Vec<Range<usize>>,
    fields: Vec<Field>,
    values: Vec<Field>,
}

impl Candidates {
    fn of(text: &str, ours: &str) -> Result<Candidates> {
        let mut found = Candidates::default();
        let file = syn::parse_file(text)?;
        let library = module(&file.items, ours);
        if let Some(games) = library.and_then(|library| module(children(library), "games")) {
            found.visit_item_mod(games);
        }
        Ok(found)
    }
}

fn module<'a>(items: &'a [Item], name: &str) -> Option<&'a syn::ItemMod> {
    items.iter().find_map(|item| match item {
        Item::Mod(module) if module.ident == name => Some(module),
        _ => None,
    })
}

impl Visit<'_> for Candidates {
    fn visit_item_mod(&mut self, module: &syn::ItemMod) {
        // An item is cut with the comments before it.
        let mut start = body_start(module).unwrap_or(0);
        for item in children(module) {
            match item {
                Item::Impl(block) if block.trait_.is_some() => self.impls.push(start..end(item)),
                _ => self.visit_item(item),
            }
            start = end(item);
        }
    }

    fn visit_item_struct(&mut self, item: &syn::ItemStruct) {
        // rustc calls a field unread although a derived `Debug` prints it.
        let derives = item.attrs.iter().any(|attribute| attribute.path().is_ident("derive"));
        let (syn::Fields::Named(fields), false) = (&item.fields, derives) else { return };
        let mut start = fields.brace_token.span.open().byte_range().end;
        for pair in fields.named.pairs() {
            let end = range(&pair).end;
            if let Some(name) = pair.value().ident.clone() {
                self.fields.push(Field { owner: item.ident.clone(), name, range: start..end });
            }
            start = end;
        }
    }

    fn visit_expr_struct(&mut self, value: &syn::ExprStruct) {
        for pair in value.fields.pairs() {
            if let (Some(owner), syn::Member::Named(name)) =
                (value.path.get_ident(), &pair.value().member)
            {
                self.values.push(Field {
                    owner: owner.clone(),
                    name: name.clone(),
                    range: range(&pair),
                });
            }
        }
    }
}
