//! Readies a pruned bundle for reading: each module opens with its proof, and none lies deeper than
//! it must.

use super::prune::LINTS;
use super::text::{body_start, close_gaps, dedent, range, Edits};
use anyhow::Result;

pub fn finish(text: &str, crates: &[String]) -> Result<String> {
    let mut edits = Edits::default();
    for item in &syn::parse_file(text)?.items {
        match item {
            syn::Item::Mod(module) if crates.contains(&module.ident.to_string()) => {
                comment(module, text, &mut edits)
            }
            _ => {}
        }
    }
    close_gaps(&edits.apply(text).replace(&format!("{LINTS}\n"), ""))
}

/// Moves `games` and `judge` from the module `library` to the top, which saves them a level of
/// indentation, and returns their new names too.
pub fn lift(text: &str, library: &str) -> Result<(String, Vec<String>)> {
    let (mut edits, mut lifted, mut names) = (Edits::default(), String::new(), Vec::new());
    let file = syn::parse_file(text)?;
    for outer in modules(&file.items).filter(|module| module.ident == library) {
        let mut aliases = Vec::new();
        for inner in outer.content.iter().flat_map(|(_, items)| modules(items)) {
            let Some(start) = body_start(inner) else { continue };
            let old = &inner.ident;
            let new = if old == "games" { "theorems" } else { "reader" };
            let body = dedent(&format!("{{{}", &text[start..range(inner).end]))?;
            let body = body.replace(&format!("crate::{library}::{old}"), &format!("crate::{new}"));
            lifted += &format!("\n\nmod {new} {}", body.trim_end());
            edits.delete_line(text, range(inner));
            aliases.push(format!("{new} as {old}"));
            names.push(new.to_string());
        }
        let end = range(outer).end;
        edits.insert(end - 1, format!("    pub(crate) use crate::{{{}}};\n", aliases.join(", ")));
        edits.insert(end, std::mem::take(&mut lifted));
    }
    Ok((close_gaps(&edits.apply(text))?, names))
}

fn modules(items: &[syn::Item]) -> impl Iterator<Item = &syn::ItemMod> {
    items.iter().filter_map(|item| match item {
        syn::Item::Mod(module) => Some(module),
        _ => None,
    })
}

/// Turns the docs of `module`, up to their first heading or example, into a plain comment.
fn comment(module: &syn::ItemMod, text: &str, edits: &mut Edits) {
    let items = module.content.iter().flat_map(|(_, items)| items);
    let docs = module.attrs.iter().map(range).filter(|line| text[line.clone()].starts_with("//!"));
    let docs: Vec<std::ops::Range<usize>> = docs.collect();
    let words = |at: usize| &text[docs[at].start + 3..docs[at].end];

    // The docs of `games` introduce the library, not the code that follows.
    let has_code = items.clone().any(|item| !matches!(item, syn::Item::Mod(_) | syn::Item::Use(_)));
    let is_text = |&at: &usize| {
        has_code
            && module.ident != "games"
            && !words(at).starts_with(" #")
            && !words(at).starts_with(" ```")
    };
    let kept = (0..docs.len())
        .take_while(is_text)
        .filter(|&at| !words(at).is_empty())
        .last()
        .map_or(0, |last| last + 1);
    for (at, line) in docs.iter().enumerate() {
        match at < kept {
            true => edits.replace(line.clone(), format!("//{}", without_links(words(at)))),
            false => edits.delete_line(text, line.clone()),
        }
    }
    docs.last().iter().filter(|_| kept > 0).for_each(|last| edits.insert(last.end, "\n"));
    for item in items {
        if let syn::Item::Mod(child) = item {
            comment(child, text, edits);
        }
    }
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
