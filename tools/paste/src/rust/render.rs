//! Writes the kept parts of the tree as one file.

use super::mentions::{doc_length, ends_with_colons, starts_with_colons, walk};
use super::reach::Kept;
use super::tree::{Kind, ModuleId, NodeId, Tree, BIN, LIBRARY};
use anyhow::{anyhow, Result};
use proc_macro2::{TokenStream, TokenTree};
use std::collections::HashSet;
use std::ops::Range;

/// Replaces a range of a module's text.
type Edit = (Range<usize>, String);

/// The size that a bundle should stay within, to leave room under a judge's limit.
const ROOM: usize = 24 * 1024;

/// The bundle. The library keeps its ordinary comments if there is room.
pub fn render(tree: &Tree, kept: &Kept) -> Result<String> {
    let commented = Writer { tree, kept, comments: true }.file()?;
    if commented.len() <= ROOM {
        return Ok(commented);
    }
    Writer { tree, kept, comments: false }.file()
}

struct Writer<'a> {
    tree: &'a Tree,
    kept: &'a Kept,
    comments: bool,
}

impl Writer<'_> {
    fn file(&self) -> Result<String> {
        let mut file = format!("#![allow(dead_code, unused_imports)]\n\n{}", self.module(BIN)?);
        for &(name, id) in self.tree.crates.iter().filter(|(_, id)| self.kept.modules.contains(id))
        {
            let about =
                if name == LIBRARY { "From the stone-games library (MIT-0)" } else { "A stand-in" };
            file += &format!("\n// {about}.\nmod {name} {{\n{}}}\n", self.module(id)?);
        }
        Ok(file)
    }

    fn module(&self, id: ModuleId) -> Result<String> {
        let module = &self.tree.modules[id];
        let mut edits = self.token_edits(id)?;
        if module.parent.is_none() && id != BIN {
            edits.push((0..module.body, String::new()));
        }
        for node in (0..self.tree.nodes.len()).filter(|&node| self.tree.nodes[node].module == id) {
            edits.extend(self.node_edit(node)?);
        }
        // An edit inside another is covered by it.
        edits.sort_by_key(|(range, _)| (range.start, std::cmp::Reverse(range.end)));
        let (mut text, mut done) = (String::new(), 0);
        for (range, replacement) in edits {
            if range.start >= done {
                text += &module.text[done..range.start];
                text += &replacement;
                done = range.end;
            }
        }
        tidy(&(text + &module.text[done..]), self.comments || module.in_bin)
    }

    /// Drops doc comments, and points paths at the crates' places in the bundle.
    fn token_edits(&self, id: ModuleId) -> Result<Vec<Edit>> {
        let text = &self.tree.modules[id].text;
        let mut edits = Vec::new();
        walk(tokens(text)?, &mut |before, rest| {
            let range = rest[0].span().byte_range();
            if let Some(length) = doc_length(rest) {
                let end = rest[length - 1].span().byte_range().end;
                if id == BIN && text[range.clone()].starts_with("//!") {
                    // The bin's title and link stay, as an ordinary comment.
                    edits.push((range.start..range.start + 3, "//".into()));
                } else {
                    let line_end = text[..range.start].trim_end_matches([' ', '\t']).len();
                    let start = line_end - usize::from(text[..line_end].ends_with('\n'));
                    edits.push((start..end, String::new()));
                }
            } else if starts_with_colons(&rest[1..]) && !ends_with_colons(before) {
                let name = rest[0].to_string();
                edits.extend(self.relocate(id, &name).map(|path| (range, path)));
            }
        });
        Ok(edits)
    }

    /// What the first segment of a path becomes, if it changes.
    fn relocate(&self, module: ModuleId, name: &str) -> Option<String> {
        if name == "crate" && self.tree.modules[module].root != BIN {
            return Some(format!("crate::{LIBRARY}"));
        }
        let is_crate = self.tree.crates.iter().any(|found| found.0 == name);
        (is_crate && module != BIN).then(|| format!("crate::{name}"))
    }

    fn node_edit(&self, id: NodeId) -> Result<Option<Edit>> {
        let node = &self.tree.nodes[id];
        let module = &self.tree.modules[node.module];
        // The blank lines before an item, and its indentation.
        let gap = |head: &Range<usize>| {
            let before = &module.text[node.range.start..head.start];
            let margin = &before[before.rfind('\n').map_or(0, |at| at + 1)..];
            let lines = if before.starts_with("\n\n") { "\n\n" } else { "\n" };
            (lines, margin.split(|letter: char| !letter.is_whitespace()).next().unwrap_or(""))
        };
        let text = match &node.kind {
            Kind::Import(_) => return Ok(None),
            Kind::Module { id, head } if self.kept.modules.contains(id) => {
                let (body, margin) = (self.module(*id)?, gap(head).1);
                format!("\n\n{margin}{} {{\n{body}{margin}}}", &module.text[head.clone()])
            }
            Kind::Use { head } if !module.in_bin => {
                let imports: Vec<NodeId> = self.tree.parts(id).collect();
                if imports.iter().all(|import| self.kept.nodes.contains(import)) {
                    return Ok(None);
                }
                let (lines, margin) = gap(head);
                let keyword = module.text[head.clone()].lines().last().unwrap_or("").trim();
                let kept = imports.into_iter().filter(|import| self.kept.nodes.contains(import));
                let uses: String = kept
                    .map(|import| format!("\n{margin}{keyword} {};", self.import(import)))
                    .collect();
                lines[1..].to_string() + &uses
            }
            _ if self.kept.nodes.contains(&id) => return Ok(None),
            _ => String::new(),
        };
        Ok(Some((node.range.clone(), text)))
    }

    /// The text between `use` and `;` for one name.
    fn import(&self, id: NodeId) -> String {
        let node = &self.tree.nodes[id];
        let Kind::Import(path) = &node.kind else { return String::new() };
        let first = self.relocate(node.module, &path[0]).unwrap_or(path[0].clone());
        let text = [&[first], &path[1..]].concat().join("::");
        match node.name.as_str() {
            "*" => text + "::*",
            name if path.last().is_some_and(|last| last == name) => text,
            name => format!("{text} as {name}"),
        }
    }
}

fn tokens(text: &str) -> Result<TokenStream> {
    text.parse().map_err(|error| anyhow!("cannot read the source: {error}"))
}

/// Indents with tabs, and closes the gaps that cuts have left. Lines inside a literal stay as
/// they are. A module in a file of its own is not indented, which saves a sixth of the size.
fn tidy(text: &str, comments: bool) -> Result<String> {
    let mut in_literal = HashSet::new();
    walk(tokens(text)?, &mut |_, rest| {
        if let TokenTree::Literal(literal) = &rest[0] {
            in_literal.extend(literal.span().start().line..literal.span().end().line);
        }
    });
    let (mut tidy, mut gap) = (String::new(), false);
    for (index, line) in text.lines().enumerate() {
        let code = line.trim_start_matches("    ");
        if in_literal.contains(&index) {
            tidy += &format!("{line}\n");
        } else if code.trim().is_empty() {
            gap = !tidy.is_empty() && !tidy.ends_with("{\n");
        } else if comments || !code.trim_start().starts_with("//") {
            let gap = if std::mem::take(&mut gap) { "\n" } else { "" };
            tidy += &format!("{gap}{}{code}\n", "\t".repeat((line.len() - code.len()) / 4));
        }
    }
    Ok(tidy)
}
