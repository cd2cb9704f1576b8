//! Cuts what rustc's reports leave behind: fields that nothing reads, and `impl`s of traits that
//! nothing needs. Each is cut on trial, and stays out if the file still compiles.
//!
//! Only our own `games` is tried. Elsewhere such a cut may compile and still change what a program
//! does, as with a field that holds a lock, or an `impl` of `Drop`.

use super::prune::prune;
use super::text::{body_start, children, end, modules, range, Edits};
use crate::rustc::Rustc;
use anyhow::Result;
use std::ops::Range;
use syn::{visit::Visit, Item};

/// The pieces of text that go together.
type Cut = Vec<Range<usize>>;

/// Our library within a bundle.
pub struct Ours {
    /// The module that stands for it.
    name: String,
    /// Whether the user's code may need an `impl` of a trait from std, and yet compile without it. With
    /// a trait of its own, or with `Deref`, it can print by `Display` if there is one and otherwise by
    /// `Debug`. And the trials do not see code for debug builds.
    keeps_std_traits: bool,
}

impl Ours {
    pub fn new(name: &str, users_code: &str) -> Ours {
        let signs = ["trait", "Deref", "debug_assertions"];
        Ours {
            name: name.into(),
            keeps_std_traits: signs.iter().any(|sign| users_code.contains(sign)),
        }
    }
}

/// `text` is pruned already.
pub fn cut(text: String, ours: &Ours, crates: &[String], rustc: &Rustc) -> Result<String> {
    let fields = unread_fields(&text, &ours.name, rustc)?;
    let text = try_each(text, fields, crates, rustc)?;

    let Candidates { mut impls, traits, .. } = Candidates::of(&text, &ours.name)?;
    impls.retain(|block| !ours.keeps_std_traits || traits.contains(&block.of_trait));
    // From the end, since an `impl` often needs one above it, as `Error` needs `Display`.
    let cuts = impls.into_iter().rev().map(|block| vec![block.range]);
    try_each(text, cuts.collect(), crates, rustc)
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

struct Impl {
    of_trait: syn::Ident,
    range: Range<usize>,
}

#[derive(Default)]
struct Candidates {
    impls: Vec<Impl>,
    /// Those that `games` defines itself.
    traits: Vec<syn::Ident>,
    fields: Vec<Field>,
    values: Vec<Field>,
}

impl Candidates {
    fn of(text: &str, ours: &str) -> Result<Candidates> {
        let mut found = Candidates::default();
        let file = syn::parse_file(text)?;
        for library in modules(&file.items).filter(|module| module.ident == ours) {
            for games in modules(children(library)).filter(|module| module.ident == "games") {
                found.visit_item_mod(games);
            }
        }
        Ok(found)
    }
}

impl Visit<'_> for Candidates {
    fn visit_item_mod(&mut self, module: &syn::ItemMod) {
        // An item is cut with the comments before it.
        let mut start = body_start(module).unwrap_or(0);
        for item in children(module) {
            match item {
                Item::Impl(syn::ItemImpl { trait_: Some((_, path, _)), .. }) => {
                    let of_trait = path.segments[path.segments.len() - 1].ident.clone();
                    self.impls.push(Impl { of_trait, range: start..end(item) });
                }
                Item::Trait(own) => self.traits.push(own.ident.clone()),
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
        let Some(owner) = value.path.get_ident() else { return };
        let mut start = value.brace_token.span.open().byte_range().end;
        for pair in value.fields.pairs() {
            let end = range(&pair).end;
            if let syn::Member::Named(name) = pair.value().member.clone() {
                self.values.push(Field { owner: owner.clone(), name, range: start..end });
            }
            start = end;
        }
    }
}
