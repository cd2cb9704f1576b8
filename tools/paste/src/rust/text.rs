//! Changes to source text, at the places that syn reports.

use anyhow::{anyhow, Result};
use proc_macro2::{TokenStream, TokenTree};
use std::collections::HashSet;
use std::ops::Range;
use syn::spanned::Spanned;

/// Replacements of ranges of one text.
#[derive(Default)]
pub struct Edits(Vec<(Range<usize>, String)>);

impl Edits {
    pub fn replace(&mut self, range: Range<usize>, with: impl Into<String>) {
        self.0.push((range, with.into()));
    }

    pub fn insert(&mut self, at: usize, text: impl Into<String>) {
        self.replace(at..at, text);
    }

    pub fn delete(&mut self, range: Range<usize>) {
        self.replace(range, "");
    }

    /// Deletes `range`, and the line break and indentation before it.
    pub fn delete_line(&mut self, text: &str, range: Range<usize>) {
        let before = text[..range.start].trim_end_matches([' ', '\t']);
        self.delete(before.strip_suffix('\n').map_or(range.start, str::len)..range.end);
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The changed text. Insertions at one place keep their order, and an edit that starts inside
    /// another is dropped.
    pub fn apply(mut self, text: &str) -> String {
        self.0.sort_by_key(|(range, _)| {
            (range.start, !range.is_empty(), std::cmp::Reverse(range.end))
        });
        let mut changed = String::new();
        let mut done = 0;
        for (range, replacement) in self.0 {
            if range.start >= done {
                changed += &text[done..range.start];
                changed += &replacement;
                done = range.end;
            }
        }
        changed + &text[done..]
    }
}

pub fn range(syntax: &impl Spanned) -> Range<usize> {
    syntax.span().byte_range()
}

/// Where `item` ends. Its whole span would mean going through a module once for each level.
pub fn end(item: &syn::Item) -> usize {
    match item {
        syn::Item::Mod(syn::ItemMod { content: Some((brace, _)), .. }) => brace.span.close(),
        syn::Item::Impl(block) => block.brace_token.span.close(),
        _ => item.span(),
    }
    .byte_range()
    .end
}

pub fn tokens(text: &str) -> Result<TokenStream> {
    text.parse().map_err(|error| anyhow!("cannot read the source: {error}"))
}

/// Where a module's items start, after its brace and inner attributes.
pub fn body_start(module: &syn::ItemMod) -> Option<usize> {
    let brace = module.content.as_ref()?.0.span.open().byte_range().end;
    Some(module.attrs.iter().map(|attribute| range(attribute).end).fold(brace, usize::max))
}

pub fn children(module: &syn::ItemMod) -> &[syn::Item] {
    module.content.as_ref().map_or(&[], |(_, items)| items)
}

pub fn modules(items: &[syn::Item]) -> impl Iterator<Item = &syn::ItemMod> {
    items.iter().filter_map(|item| match item {
        syn::Item::Mod(module) => Some(module),
        _ => None,
    })
}

/// Each line, and whether it is *fixed*: it starts inside a literal, and so must stay as it is.
fn lines(text: &str, stream: TokenStream) -> impl Iterator<Item = (&str, bool)> {
    let mut inside = HashSet::new();
    let mut streams = vec![stream];
    while let Some(stream) = streams.pop() {
        for token in stream {
            match token {
                TokenTree::Group(group) => streams.push(group.stream()),
                TokenTree::Literal(literal) => {
                    inside.extend(literal.span().start().line..literal.span().end().line)
                }
                _ => {}
            }
        }
    }
    text.lines().enumerate().map(move |(index, line)| (line, inside.contains(&index)))
}

/// One level deeper.
pub fn indent(text: &str) -> Result<String> {
    let margin = |line: &str, fixed: bool| if fixed || line.is_empty() { "" } else { "    " };
    Ok(lines(text, tokens(text)?)
        .map(|(line, fixed)| format!("{}{line}\n", margin(line, fixed)))
        .collect())
}

/// What a library goes without, so that the file fits. Each includes those before it.
#[derive(Clone, Copy, PartialEq)]
pub enum Spare {
    Nothing,
    Comments,
    Indentation,
}

/// Closes the gaps that cuts have left. The code of the module `library` stands as it does in its own
/// files, without the indentation of the modules around it, and loses whatever it must `spare`.
pub fn lay_out(text: &str, library: Option<&str>, spare: Spare) -> Result<String> {
    let stream = tokens(text)?;
    let library = library.unwrap_or("");
    let body = lines_of_module(library, &stream).unwrap_or(usize::MAX..usize::MAX);
    // The indentation and the name of each of the library's modules around the line.
    let mut modules: Vec<(usize, &str)> = vec![(0, library)];
    let mut laid = String::new();
    let mut wants_a_gap = false;
    for (index, (mut line, fixed)) in lines(text, stream).enumerate() {
        let words = line.trim_start();
        if !fixed && words.is_empty() {
            wants_a_gap = !laid.is_empty() && !laid.ends_with("{\n");
            continue;
        }
        if !fixed && spare != Spare::Nothing && index >= body.start && words.starts_with("//") {
            continue;
        }
        let mut label = String::new();
        if !fixed && body.contains(&index) {
            let depth = line.len() - words.len();
            let margin = modules.last().map_or(0, |(outer, _)| outer + 4).min(depth);
            line = if spare == Spare::Indentation { words } else { &line[margin..] };
            if let Some((_, name)) = modules.pop_if(|(outer, _)| *outer == depth && words == "}") {
                label = format!(" // mod {name}");
            } else if let ["{", name, "mod", ..] = words.rsplit(' ').collect::<Vec<&str>>()[..] {
                modules.push((depth, name));
            }
        }
        if std::mem::take(&mut wants_a_gap) && words.trim_end() != "}" {
            laid += "\n";
        }
        laid += &format!("{line}{label}\n");
    }
    Ok(laid)
}

/// The lines after the opening brace of the top-level module `wanted`, counted from 0.
fn lines_of_module(wanted: &str, file: &TokenStream) -> Option<Range<usize>> {
    let top: Vec<TokenTree> = file.clone().into_iter().collect();
    top.windows(3).find_map(|three| match three {
        [TokenTree::Ident(word), TokenTree::Ident(name), TokenTree::Group(body)]
            if word == "mod" && name == wanted =>
        {
            Some(body.span().start().line..body.span().end().line)
        }
        _ => None,
    })
}

/// Keeps of each doc comment its opening, up to the first heading or example, and its section with the
/// proof. Links become plain text.
pub fn trim_docs(text: &str) -> Result<String> {
    let mut kept: Vec<String> = Vec::new();
    let mut is_cut = false;
    for (line, fixed) in lines(text, tokens(text)?) {
        let words = ["///", "//!"].iter().find_map(|mark| line.trim_start().strip_prefix(mark));
        match words.filter(|_| !fixed) {
            None => {
                is_cut = false;
                kept.push(line.into());
            }
            Some(words) if is_cut || words.starts_with(" # ") || words.starts_with(" ```") => {
                is_cut = words != " # The rule and its proof";
                kept.pop_if(|last| matches!(last.trim(), "///" | "//!"));
            }
            Some(_) => kept.push(without_links(line)),
        }
    }
    Ok(kept.join("\n") + "\n")
}

/// Markdown as plain text: `[text](target)` and ``[`item`]`` lose their brackets.
fn without_links(line: &str) -> String {
    let mut line = line.replace("[`", "`").replace("`](", "`[](").replace("`]", "`");
    while let Some((before, rest)) = line.split_once("](") {
        let (start, label) = before.rsplit_once('[').unwrap_or((before, ""));
        line = format!("{start}{label}{}", rest.split_once(')').map_or("", |(_, after)| after));
    }
    line.replace("\\[", "[").replace("\\]", "]")
}
