//! The pieces of a bundle that can be cut out: items, methods, imports and macro rules.

use super::text::{body_start, children, end, range};
use anyhow::Result;
use proc_macro2::TokenTree;
use std::ops::Range;
use syn::visit::Visit;

#[derive(PartialEq)]
pub enum Kind {
    Item,
    Import,
    Rule,
    /// A module, inherent `impl` or group of imports with nothing in it.
    Empty,
}

pub struct Piece {
    pub kind: Kind,
    /// With the comments before it.
    pub range: Range<usize>,
    /// The name that rustc points at if it is unused.
    pub name: Option<Range<usize>>,
}

/// Everything in the libraries, and the imports of the bin.
pub fn of(text: &str, crates: &[String]) -> Result<Vec<Piece>> {
    let mut found = Finder::default();
    let mut start = 0;
    for item in &syn::parse_file(text)?.items {
        match item {
            syn::Item::Mod(module) if crates.contains(&module.ident.to_string()) => {
                found.item(item, start);
            }
            _ => found.visit_item(item),
        }
        start = end(item);
    }
    // A method cannot be cut out of a macro. So if a macro implements it, it must stay in its trait too.
    let Finder { mut pieces, macros } = found;
    let is_in_a_macro = |name: Range<usize>| macros.contains(&format!("fn {} ", &text[name]));
    pieces.retain(|piece| !piece.name.clone().is_some_and(is_in_a_macro));
    Ok(pieces)
}

#[derive(Default)]
struct Finder {
    pieces: Vec<Piece>,
    /// The tokens of all macros.
    macros: String,
}

impl Finder {
    /// Adds a piece and returns its `end`, which is where the comments of the next piece begin.
    fn add(&mut self, kind: Kind, start: usize, end: usize, name: Option<&syn::Ident>) -> usize {
        self.pieces.push(Piece { kind, range: start..end, name: name.map(range) });
        end
    }

    /// Adds `item`, whose comments begin at `start`, and returns its end.
    fn item(&mut self, item: &syn::Item, start: usize) -> usize {
        use syn::Item;
        let mut kind = Kind::Item;
        let mut name = None;
        match item {
            Item::Mod(module) => {
                if let Some(mut next) = body_start(module) {
                    for child in children(module) {
                        next = self.item(child, next);
                    }
                    if children(module).is_empty() {
                        kind = Kind::Empty;
                    }
                }
            }
            Item::Impl(block) => {
                let mut next = range(&block.brace_token.span.open()).end;
                for member in &block.items {
                    let name = match member {
                        syn::ImplItem::Fn(member) => Some(&member.sig.ident),
                        syn::ImplItem::Const(member) => Some(&member.ident),
                        _ => None,
                    };
                    next = self.add(Kind::Item, next, range(member).end, name);
                }
                if block.trait_.is_none() && block.items.is_empty() {
                    kind = Kind::Empty;
                }
            }
            Item::Trait(block) => {
                let mut next = range(&block.brace_token.span.open()).end;
                for member in &block.items {
                    let name = match member {
                        syn::TraitItem::Fn(member) => Some(&member.sig.ident),
                        _ => None,
                    };
                    next = self.add(Kind::Item, next, range(member).end, name);
                }
                name = Some(&block.ident);
            }
            Item::Macro(item) if item.ident.is_some() => {
                self.macros += &item.mac.tokens.to_string();
                // A rule is five tokens: `(…) => {…};`.
                let tokens: Vec<TokenTree> = item.mac.tokens.clone().into_iter().collect();
                let mut next = range(&item.mac.delimiter.span().open()).end;
                for rule in tokens.chunks(5) {
                    next = self.add(Kind::Rule, next, range(&rule[rule.len() - 1]).end, None);
                }
                name = item.ident.as_ref();
            }
            Item::Use(item) => kind = self.imports(&item.tree),
            Item::Const(item) => name = Some(&item.ident),
            Item::Enum(item) => name = Some(&item.ident),
            Item::Fn(item) => name = Some(&item.sig.ident),
            Item::Static(item) => name = Some(&item.ident),
            Item::Struct(item) => name = Some(&item.ident),
            Item::Type(item) => name = Some(&item.ident),
            _ => {}
        }
        self.add(kind, start, end(item), name)
    }

    /// Adds the members of the groups in `tree`, and returns the kind of the whole.
    fn imports(&mut self, tree: &syn::UseTree) -> Kind {
        match tree {
            syn::UseTree::Path(path) => self.imports(&path.tree),
            syn::UseTree::Group(group) if group.items.is_empty() => Kind::Empty,
            syn::UseTree::Group(group) => {
                for pair in group.items.pairs() {
                    let kind = self.imports(pair.value());
                    self.add(kind, range(&pair).start, range(&pair).end, None);
                }
                Kind::Import
            }
            _ => Kind::Import,
        }
    }
}

impl Visit<'_> for Finder {
    fn visit_item_extern_crate(&mut self, item: &syn::ItemExternCrate) {
        self.add(Kind::Import, range(item).start, range(item).end, None);
    }

    fn visit_item_use(&mut self, item: &syn::ItemUse) {
        let kind = self.imports(&item.tree);
        self.add(kind, range(item).start, range(item).end, None);
    }
}
