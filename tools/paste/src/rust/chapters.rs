//! Leaves out the modules that a bin cannot be using. That spares rustc most of the library, and so
//! most of the time that a paste takes.
//!
//! Code reaches an item of another module only by naming the module, by naming what a `pub use`
//! passes on from it, or through an `impl` in it for a type from elsewhere.

use super::text::{body_start, children, end, range, tokens, Edits};
use anyhow::Result;
use proc_macro2::{TokenStream, TokenTree};
use quote::ToTokens;
use std::collections::HashSet;
use syn::{Item, UseTree};

/// `library` without the modules that neither `user` nor the rest of it reaches.
pub fn reached_by(user: &str, library: &str) -> Result<String> {
    let file = syn::parse_file(library)?;
    let mut reach = Reach::default();
    reach.add_names(tokens(user)?, true);
    loop {
        // A module that is reached adds names, which may reach more modules. Stop when none is added.
        let before = reach.names.len();
        let mut edits = Edits::default();
        reach.visit(&file.items, 0, &mut edits);
        if reach.names.len() == before {
            return Ok(edits.apply(library));
        }
    }
}

#[derive(Default)]
struct Reach {
    /// The names that the code reached so far uses.
    names: HashSet<String>,
    /// The modules whose code has been read for names, each by the place where it starts.
    read: HashSet<usize>,
}

impl Reach {
    fn has(&self, name: &syn::Ident) -> bool {
        self.names.contains(&name.to_string())
    }

    /// Adds the names that a module's `items` use, and cuts its children that are not reached.
    fn visit(&mut self, items: &[Item], start: usize, edits: &mut Edits) {
        let is_new = self.read.insert(start);
        // An item is cut with the comments before it.
        let mut previous = start;
        for item in items {
            match item {
                Item::Mod(module) => {
                    let start = body_start(module).unwrap_or(previous);
                    if self.has(&module.ident) || self.adds_to_a_type(children(module)) {
                        self.visit(children(module), start, edits);
                    } else {
                        edits.delete(previous..end(item));
                    }
                }
                Item::Use(import) if !matches!(import.vis, syn::Visibility::Inherited) => {
                    let is_needed = self.follow(&import.tree, edits);
                    if !is_needed {
                        edits.delete(previous..end(item));
                    }
                }
                _ if is_new => self.add_names(item.to_token_stream(), matches!(item, Item::Use(_))),
                _ => {}
            }
            previous = end(item);
        }
    }

    /// Whether `items` have an `impl` for a type that is in use, and is not their own.
    fn adds_to_a_type(&self, items: &[Item]) -> bool {
        let is_own = |name: &syn::Ident| {
            items.iter().any(|item| match item {
                Item::Struct(own) => own.ident == *name,
                Item::Enum(own) => own.ident == *name,
                _ => false,
            })
        };
        // An `impl` of the module's own trait does not count. To use it, code must import that trait, and
        // so must name the module.
        let has_trait = items.iter().any(|item| matches!(item, Item::Trait(_)));
        items.iter().any(|item| {
            let Item::Impl(block) = item else { return false };
            let syn::Type::Path(target) = &*block.self_ty else { return false };
            let name = &target.path.segments[0].ident;
            self.has(name) && !is_own(name) && !(has_trait && block.trait_.is_some())
        })
    }

    /// Goes through a `pub use`, and says whether anything that it passes on is in use. In
    /// `pub use a::{B, C}`, if only `B` is in use, then `a` counts as named and `C` is cut.
    fn follow(&mut self, tree: &UseTree, edits: &mut Edits) -> bool {
        let (name, is_used) = match tree {
            UseTree::Path(path) => (&path.ident, self.follow(&path.tree, edits)),
            UseTree::Name(leaf) => (&leaf.ident, self.has(&leaf.ident)),
            UseTree::Rename(leaf) => (&leaf.ident, self.has(&leaf.rename)),
            UseTree::Group(group) => {
                let mut is_used = false;
                for pair in group.items.pairs() {
                    if self.follow(pair.value(), edits) {
                        is_used = true;
                    } else {
                        edits.delete(range(&pair));
                    }
                }
                return is_used;
            }
            UseTree::Glob(_) => return true,
        };
        if is_used {
            self.names.insert(name.to_string());
        }
        is_used
    }

    /// Adds the names that may lead to another module: those beside a `::`, and those that start with a
    /// capital. With `all`, it adds every name.
    fn add_names(&mut self, stream: TokenStream, all: bool) {
        let tokens: Vec<TokenTree> = stream.into_iter().collect();
        let is_colon = |at: usize| matches!(tokens.get(at), Some(TokenTree::Punct(mark)) if mark.as_char() == ':');
        let is_link = |at: usize| is_colon(at) && is_colon(at.wrapping_add(1));
        for (at, token) in tokens.iter().enumerate() {
            match token {
                TokenTree::Group(group) => self.add_names(group.stream(), all),
                TokenTree::Ident(name) => {
                    let name = name.to_string();
                    let is_in_path = is_link(at + 1) || is_link(at.wrapping_sub(2));
                    if all || is_in_path || name.starts_with(char::is_uppercase) {
                        self.names.insert(name);
                    }
                }
                _ => {}
            }
        }
    }
}
