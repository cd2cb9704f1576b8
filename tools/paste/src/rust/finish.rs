//! Readies a pruned bundle for reading: each module that still has code opens with its proof.

use super::prune::LINTS;
use super::text::{children, modules, range, Edits};
use anyhow::Result;

/// One file, in two parts: the bin, and then its libraries.
pub struct Bundle {
    pub bin: String,
    pub libraries: String,
    /// The proofs that it carries.
    pub theorems: String,
}

pub fn finish(text: &str, crates: &[String]) -> Result<Bundle> {
    let mut comments = Comments { text, edits: Edits::default(), theorems: String::new() };
    let mut start = text.len();
    for module in modules(&syn::parse_file(text)?.items) {
        if crates.contains(&module.ident.to_string()) {
            start = start.min(range(module).start);
            comments.add(module, false);
        }
    }
    let libraries = comments.edits.apply(text)[start..].replace(&format!("{LINTS}\n"), "");
    Ok(Bundle { bin: text[..start].into(), libraries, theorems: comments.theorems })
}

struct Comments<'a> {
    text: &'a str,
    edits: Edits,
    theorems: String,
}

impl Comments<'_> {
    /// Turns the docs of `module`, and of those within it, into plain comments.
    fn add(&mut self, module: &syn::ItemMod, is_in_games: bool) {
        let items = children(module);
        let mut docs: Vec<_> = module.attrs.iter().map(range).collect();
        docs.retain(|line| self.text[line.clone()].starts_with("//!"));
        // The docs of `games` introduce the library, not the code that follows.
        let is_games = module.ident == "games";
        let has_code =
            items.iter().any(|item| !matches!(item, syn::Item::Mod(_) | syn::Item::Use(_)));
        let is_kept = has_code && !is_games;
        // Docs of a single line are no proof. They only say what a helper does.
        let is_theorem = is_kept && is_in_games && docs.len() > 1;
        for line in &docs {
            if is_kept {
                // Without its `!`, the line is a plain comment.
                self.edits.delete(line.start + 2..line.start + 3);
            } else {
                self.edits.delete_line(self.text, line.clone());
            }
            if is_theorem {
                self.theorems += &format!("{}\n", &self.text[line.start + 3..line.end]);
            }
        }
        if let Some(last) = docs.last().filter(|_| is_kept) {
            self.edits.insert(last.end, "\n");
        }
        if is_theorem {
            self.theorems += "\n";
        }
        for child in modules(items) {
            self.add(child, is_in_games || is_games);
        }
    }
}
