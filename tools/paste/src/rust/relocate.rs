//! Makes a crate's text work inside the bundle, where every other crate is a top-level module.

use super::text::{body_start, range, tokens, Edits};
use crate::project::Library;
use anyhow::Result;
use proc_macro2::{Delimiter, Spacing, TokenStream, TokenTree};
use syn::visit::{self, Visit};

/// What `#[fastout]` does: `print!` and `println!` in the function write to a buffer. The buffer has
/// the name that proconio gives it, so it cannot clash with a name in the program.
const FAST_OUT: &str = "
    let mut __proconio_stdout = ::std::io::BufWriter::new(::std::io::stdout().lock());
    #[allow(unused_macros)]
    macro_rules! print {
        ($($text:tt)*) => {{
            use ::std::io::Write as _;
            ::std::write!(__proconio_stdout, $($text)*).unwrap()
        }};
    }
    #[allow(unused_macros)]
    macro_rules! println {
        ($($text:tt)*) => {{
            use ::std::io::Write as _;
            ::std::writeln!(__proconio_stdout, $($text)*).unwrap()
        }};
    }
    let __proconio_res = {";
/// The buffer is sent when the function's body ends.
const FLUSH: &str = "};
    ::std::io::Write::flush(&mut __proconio_stdout).unwrap();
    __proconio_res
";

/// Where things are in the bundle.
pub struct Places<'a> {
    /// The names of the crates, each of which is now a module.
    pub crates: &'a [String],
    /// The features that cargo turns on.
    pub features: &'a [String],
    /// The macros that the libraries have exported so far.
    pub macros: Vec<ExportedMacro>,
}

pub struct ExportedMacro {
    library: String,
    name: String,
}

impl Places<'_> {
    /// Rewrites the text of a `library`, or else of the bin.
    pub fn relocate(&mut self, text: &str, library: Option<&Library>) -> Result<String> {
        let home = library.map(|library| library.name.as_str());
        let crates = self.crates;
        let is_ours = library.is_some_and(|library| library.is_ours);
        let mut items =
            Items { text, home, is_ours, crates, macros: &self.macros, ..Items::default() };
        items.visit_file(&syn::parse_file(text)?);
        let Items { mut edits, aliases, globs, exported, bodies, .. } = items;
        if !globs.is_empty() {
            for at in bodies {
                edits.insert(at, format!("\n    {globs}"));
            }
        }
        for name in exported {
            edits.insert(text.len(), format!("pub(crate) use {name};\n"));
            if let Some(home) = home {
                self.macros.push(ExportedMacro { library: home.into(), name });
            }
        }
        let names = &[crates, &aliases].concat();
        let mut paths = Paths { home, names, features: self.features, edits: &mut edits };
        paths.walk(tokens(text)?, home.is_none());
        Ok(edits.apply(text))
    }
}

/// Handles `extern crate`, exported macros and `#[fastout]`.
#[derive(Default)]
struct Items<'a> {
    text: &'a str,
    /// The name of the library that `text` is, or `None` for the bin.
    home: Option<&'a str>,
    is_ours: bool,
    crates: &'a [String],
    macros: &'a [ExportedMacro],
    edits: Edits,
    /// How many modules lie around the item that is being visited.
    depth: usize,
    /// The names that `extern crate … as` gives.
    aliases: Vec<String>,
    /// The imports that replace `#[macro_use] extern crate`.
    globs: String,
    /// Where the body of each module starts. Every module needs those imports.
    bodies: Vec<usize>,
    /// The macros with `#[macro_export]`.
    exported: Vec<String>,
}

impl Items<'_> {
    fn has(&self, name: &syn::Ident) -> bool {
        self.crates.iter().any(|known| name == known)
    }

    fn is_at_top_of_bin(&self) -> bool {
        self.depth == 0 && self.home.is_none()
    }

    /// Expands `#[fastout]`, if it is among the `attributes` of a function with this `body`.
    fn fast_out(&mut self, attributes: &[syn::Attribute], body: &syn::Block) {
        let Some(attribute) = find(attributes, "fastout") else { return };
        // Under `--keep-crates`, the real proconio expands it.
        if self.crates.contains(&"proconio".into()) {
            self.edits.delete_line(self.text, range(attribute));
            self.edits.insert(body.brace_token.span.open().byte_range().end, FAST_OUT);
            self.edits.insert(body.brace_token.span.close().byte_range().start, FLUSH);
        }
    }

    /// Finds the imports that would be errors in the bundle. One kind is `use proconio::fastout`, which
    /// the stand-in lacks. The other is such as `use itertools;` at the top of the bin, where a module
    /// of that name now stands.
    ///
    /// Members of a group are deleted here. Returns whether the whole `tree` must go.
    fn drop_imports(&mut self, tree: &syn::UseTree, parent: Option<&syn::Ident>) -> bool {
        let at_top = self.is_at_top_of_bin();
        match (tree, parent) {
            (syn::UseTree::Name(leaf), _) if self.has(&leaf.ident) => {
                at_top && parent.is_none_or(|parent| self.has(parent))
            }
            (syn::UseTree::Name(leaf), Some(parent)) => {
                self.has(parent)
                    && (leaf.ident == "self" && at_top
                        || leaf.ident == "fastout" && parent == "proconio")
            }
            (syn::UseTree::Path(path), _) => self.drop_imports(&path.tree, Some(&path.ident)),
            (syn::UseTree::Group(group), _) => {
                for pair in group.items.pairs() {
                    if self.drop_imports(pair.value(), parent) {
                        self.edits.delete(range(&pair));
                    }
                }
                false
            }
            _ => false,
        }
    }
}

fn find<'a>(attributes: &'a [syn::Attribute], name: &str) -> Option<&'a syn::Attribute> {
    attributes
        .iter()
        .find(|attribute| attribute.path().segments.last().is_some_and(|last| last.ident == name))
}

impl Visit<'_> for Items<'_> {
    fn visit_item_extern_crate(&mut self, item: &syn::ItemExternCrate) {
        if !self.has(&item.ident) {
            return;
        }
        let name = &item.ident;
        let mut text = String::new();
        let alias = item.rename.as_ref().map_or(name, |(_, alias)| alias);
        if alias != "_" && (alias != name || !self.is_at_top_of_bin()) {
            text = format!("pub(crate) use crate::{name} as {alias};");
            if self.is_at_top_of_bin() {
                self.aliases.push(alias.to_string());
            }
        }
        if find(&item.attrs, "macro_use").is_some() {
            let mut glob = format!("use crate::{name}::*;");
            // A library may have its own `println!`. That replaces std's only if it is imported by name.
            for exported in self.macros.iter().filter(|exported| name == &exported.library) {
                glob += &format!("use crate::{name}::{};", exported.name);
            }
            text += &glob;
            self.globs += &glob;
        }
        self.edits.replace(range(item), text);
    }

    fn visit_item_use(&mut self, item: &syn::ItemUse) {
        if self.drop_imports(&item.tree, None) {
            self.edits.delete_line(self.text, range(item));
        } else if matches!(item.vis, syn::Visibility::Public(_))
            && (!self.is_ours || self.depth == 0)
        {
            // It may pass on a crate or a macro. Those are now private, so a `pub use` of
            // them would be an error.
            self.edits.replace(range(&item.vis), "pub(crate)");
        }
    }

    fn visit_item_mod(&mut self, module: &syn::ItemMod) {
        let exported = self.exported.len();
        self.bodies.extend(body_start(module));
        self.depth += 1;
        visit::visit_item_mod(self, module);
        self.depth -= 1;
        if self.exported.len() > exported && find(&module.attrs, "macro_use").is_none() {
            self.edits.insert(range(module).start, "#[macro_use] ");
        }
    }

    fn visit_item_macro(&mut self, item: &syn::ItemMacro) {
        let Some(name) = &item.ident else { return };
        let Some(attribute) = find(&item.attrs, "macro_export") else { return };
        if self.home.is_some() {
            self.edits.delete_line(self.text, range(attribute));
            self.exported.push(name.to_string());
        }
    }

    fn visit_item_fn(&mut self, item: &syn::ItemFn) {
        self.fast_out(&item.attrs, &item.block);
        visit::visit_item_fn(self, item);
    }

    fn visit_impl_item_fn(&mut self, item: &syn::ImplItemFn) {
        self.fast_out(&item.attrs, &item.block);
        visit::visit_impl_item_fn(self, item);
    }

    fn visit_trait_item_fn(&mut self, item: &syn::TraitItemFn) {
        if let Some(body) = &item.default {
            self.fast_out(&item.attrs, body);
        }
        visit::visit_trait_item_fn(self, item);
    }
}

/// Rewrites the starts of paths. It reads tokens, so that macros count too.
struct Paths<'a> {
    home: Option<&'a str>,
    names: &'a [String],
    features: &'a [String],
    edits: &'a mut Edits,
}

impl Paths<'_> {
    /// `top` says that `stream` is at the top level of the bin. There a path such as `proconio::input`
    /// works as it is. Anywhere else it must become `crate::proconio::input`.
    fn walk(&mut self, stream: TokenStream, top: bool) {
        let tokens: Vec<TokenTree> = stream.into_iter().collect();
        let words: Vec<String> = (0..tokens.len()).map(|at| word(&tokens[at..])).collect();
        let word = |at: Option<usize>| at.and_then(|at| words.get(at)).map_or("", String::as_str);
        for (at, token) in tokens.iter().enumerate() {
            // A `::` is two tokens, so it is `before(2)` of the name that follows it.
            let before = |back: usize| word(at.checked_sub(back));
            let after = |ahead: usize| word(Some(at + ahead));
            let next = after(1);
            let place = token.span().byte_range();
            match (token, words[at].as_str()) {
                (TokenTree::Group(group), _) => {
                    let leaves_top = group.delimiter() == Delimiter::Brace && before(2) == "mod"
                        || before(3) == "macro_rules";
                    // In `a::{b, c}`, `b` and `c` are not the starts of paths.
                    if group.delimiter() != Delimiter::Brace || before(2) != "::" {
                        self.walk(group.stream(), top && !leaves_top);
                    }
                }
                // In the library `mine`, `crate::a` becomes `crate::mine::a`.
                (_, "crate") if next == "::" => {
                    if let Some(home) = self.home {
                        self.edits.insert(place.end, format!("::{home}"));
                    }
                }
                // It becomes a `compile_error!`, which does no harm in a branch that the judge skips.
                (_, name @ ("include" | "include_str" | "include_bytes")) if next == "!" => {
                    let Some(TokenTree::Group(arguments)) = tokens.get(at + 2) else { continue };
                    let reason = format!(
                        "`{name}!` reads a file that the judge will not have. Put its contents in \
                         the source, or make it a `mod`."
                    );
                    self.edits.replace(place, "compile_error");
                    let opening = arguments.span_open().byte_range();
                    let closing = arguments.span_close().byte_range();
                    self.edits.replace(opening.end..closing.start, format!("{reason:?}"));
                }
                // The judge sets no features. So one that is on becomes `all()`, which is always true.
                (_, "feature") if next == "=" && self.is_on(after(2)) => {
                    self.edits.replace(place.start..range(&tokens[at + 2]).end, "all()");
                }
                (_, name) if self.names.iter().any(|known| known == name) => {
                    let starts_path = next == "::" || before(1) == "use";
                    if before(2) == "::" {
                        // `::proconio` becomes `crate::proconio`, but `a::proconio` stays.
                        if syn::parse_str::<syn::Path>(before(3)).is_err() {
                            self.edits.insert(range(&tokens[at - 2]).start, " crate");
                        }
                    } else if starts_path && !top {
                        self.edits.insert(place.start, "crate::");
                    }
                }
                _ => {}
            }
        }
    }

    /// Whether cargo turns on the feature of this name, which is given with its quotes.
    fn is_on(&self, quoted: &str) -> bool {
        self.features.iter().any(|name| format!("{name:?}") == quoted)
    }
}

/// The text of the first token, with `::` as one. A group has none.
fn word(tokens: &[TokenTree]) -> String {
    match tokens {
        [TokenTree::Punct(a), TokenTree::Punct(b), ..]
            if a.spacing() == Spacing::Joint && (a.as_char(), b.as_char()) == (':', ':') =>
        {
            "::".into()
        }
        [TokenTree::Group(_), ..] | [] => String::new(),
        [token, ..] => token.to_string(),
    }
}
