//! Turns a crate into one text: its modules inline, and its tests left out.

use super::text::{indent, range, trim_docs, Edits};
use anyhow::{anyhow, Context, Result};
use quote::ToTokens;
use std::path::{Path, PathBuf};
use syn::visit::{self, Visit};

pub enum Role {
    /// Its doc comments become ordinary ones.
    Bin,
    /// Its doc comments are shortened by [`trim_docs`].
    Library,
}

pub fn flatten(root: &Path, role: &Role) -> Result<String> {
    module(root, root.with_file_name(""), role, &mut Vec::new())
}

/// The files that a crate is made of.
pub fn files(root: &Path) -> Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    module(root, root.with_file_name(""), &Role::Bin, &mut files)?;
    Ok(files)
}

/// The text of `file`, whose child modules are in `folder`. All of them are added to `files`.
fn module(file: &Path, folder: PathBuf, role: &Role, files: &mut Vec<PathBuf>) -> Result<String> {
    let is_root = files.is_empty();
    files.push(file.into());
    let text =
        std::fs::read_to_string(file).with_context(|| format!("cannot read {}", file.display()))?;
    let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n");
    let text = if matches!(role, Role::Bin) { text } else { trim_docs(&text).unwrap_or(text) };
    let syntax = syn::parse_file(&text)
        .map_err(|error| anyhow!("{}:{}: {error}", file.display(), error.span().start().line))?;
    let paths = file.with_file_name("");
    let mut walk =
        Walk { text: &text, role, files, folder, paths, edits: Edits::default(), error: None };
    if is_root && matches!(role, Role::Library) {
        // The docs and attributes at the top are about the whole crate, which is now only a module.
        walk.edits.delete(0..syntax.attrs.last().map_or(0, |attribute| range(attribute).end));
    }
    walk.visit_file(&syntax);
    match walk.error {
        Some(error) => Err(error),
        None => Ok(walk.edits.apply(&text)),
    }
}

struct Walk<'a> {
    text: &'a str,
    role: &'a Role,
    files: &'a mut Vec<PathBuf>,
    folder: PathBuf,
    /// What `#[path]` is relative to.
    paths: PathBuf,
    edits: Edits,
    error: Option<anyhow::Error>,
}

impl Walk<'_> {
    /// The text of a module that is declared as `mod name;`. `None` if it has no file and is under a
    /// `#[cfg]`, since it may never be compiled.
    fn child(&mut self, child: &syn::ItemMod) -> Result<Option<String>> {
        let mut folder = self.folder.join(child.ident.to_string().trim_start_matches("r#"));
        let mut file = folder.join("mod.rs");
        if !file.exists() {
            file = folder.with_extension("rs");
        }
        if let Some(attribute) =
            child.attrs.iter().find(|attribute| attribute.path().is_ident("path"))
        {
            let path: syn::LitStr =
                syn::parse2(attribute.meta.require_name_value()?.value.to_token_stream())?;
            file = self.paths.join(path.value());
            folder = file.with_file_name("");
            self.edits.delete_line(self.text, range(attribute));
        }
        if !file.exists() && child.attrs.iter().any(|attribute| attribute.path().is_ident("cfg")) {
            return Ok(None);
        }
        let text = module(&file, folder, self.role, self.files)?;
        Ok(Some(indent(&text)?))
    }

    /// Deletes `item` if it is only for tests, and says whether it did.
    fn drops(&mut self, item: &impl ToTokens) -> bool {
        // syn has no one way to get the attributes of any item, so they are parsed from its tokens.
        let attributes = |input: syn::parse::ParseStream| {
            let attributes = syn::Attribute::parse_outer(input);
            input.parse::<proc_macro2::TokenStream>().and(attributes)
        };
        let attributes =
            syn::parse::Parser::parse2(attributes, item.to_token_stream()).unwrap_or_default();
        let is_out = attributes.iter().any(|attribute| {
            let words = attribute.meta.to_token_stream().to_string();
            ["test", "cfg (test)", "cfg (doctest)"].contains(&&*words)
        });
        if is_out {
            self.edits.delete_line(self.text, range(item));
        }
        is_out
    }
}

impl Visit<'_> for Walk<'_> {
    fn visit_item(&mut self, item: &syn::Item) {
        if !self.drops(item) {
            visit::visit_item(self, item);
        }
    }

    fn visit_impl_item(&mut self, item: &syn::ImplItem) {
        if !self.drops(item) {
            visit::visit_impl_item(self, item);
        }
    }

    fn visit_item_mod(&mut self, child: &syn::ItemMod) {
        if let Some(semicolon) = child.semi {
            match self.child(child) {
                Ok(Some(text)) => self.edits.replace(range(&semicolon), format!(" {{\n{text}}}\n")),
                Ok(None) => {}
                Err(error) => self.error = Some(error),
            }
        }
        let inner = self.folder.join(child.ident.to_string());
        let outer_folder = std::mem::replace(&mut self.folder, inner.clone());
        let outer_paths = std::mem::replace(&mut self.paths, inner);
        visit::visit_item_mod(self, child);
        self.folder = outer_folder;
        self.paths = outer_paths;
    }

    fn visit_attribute(&mut self, attribute: &syn::Attribute) {
        if !attribute.path().is_ident("doc") {
            return;
        }
        let range = range(attribute);
        let written = &self.text[range.clone()];
        match self.role {
            // `finish` deals with a module's docs, once it is known which modules stay.
            Role::Library if written.starts_with("//!") => {}
            // Without its third character, `///` or `//!` starts a plain comment.
            _ if written.starts_with("//") => self.edits.delete(range.start + 2..range.start + 3),
            _ => self.edits.delete_line(self.text, range),
        }
    }
}
