//! Loads the bin, the library and the stand-ins as a tree of modules and items.

use super::mentions::{Mentions, Path};
use anyhow::{anyhow, Context, Result};
use proc_macro2::{TokenStream, TokenTree};
use quote::ToTokens;
use std::ops::Range;
use std::path::{Path as FilePath, PathBuf};
use syn::{spanned::Spanned, visit::Visit};

/// An index into [`Tree::modules`]. The bin is module 0.
pub type ModuleId = usize;
/// An index into [`Tree::nodes`].
pub type NodeId = usize;

pub const BIN: ModuleId = 0;
pub const LIBRARY: &str = "stone_games";
const STAND_INS: [(&str, &str); 2] = [
    ("proconio", include_str!("../../standins/proconio.rs")),
    ("itertools", include_str!("../../standins/itertools.rs")),
];

#[derive(Default)]
pub struct Tree {
    pub modules: Vec<Module>,
    pub nodes: Vec<Node>,
    /// The crates that become modules of the bundle.
    pub crates: Vec<(&'static str, ModuleId)>,
}

pub struct Module {
    pub text: String,
    pub parent: Option<ModuleId>,
    /// What `crate` means here. Stand-ins are written to be modules of the bin.
    pub root: ModuleId,
    pub in_bin: bool,
    /// Where the items start, after any inner attributes.
    pub body: usize,
}

/// An item, a member of an `impl` or a trait, or one name that a `use` brings in.
pub struct Node {
    pub module: ModuleId,
    /// The item that this is a part of.
    pub owner: Option<NodeId>,
    /// Its text, with the comments and blank lines before it.
    pub range: Range<usize>,
    pub name: String,
    pub kind: Kind,
    pub mentions: Mentions,
}

pub enum Kind {
    /// A function, type, constant or macro.
    Named,
    Trait,
    /// An `impl`, with the paths in its trait and in its type.
    Impl {
        of_trait: Option<Path>,
        about: Vec<Path>,
    },
    /// A function or constant of an `impl` or a trait.
    Member,
    /// `head` is the text of `pub mod name`.
    Module {
        id: ModuleId,
        head: Range<usize>,
    },
    /// A `use` item, whose names are nodes of their own. `head` is the text up to `use`.
    Use {
        head: Range<usize>,
    },
    /// A name brought in, or `*`.
    Import(Path),
    /// A rule of a stand-in macro, which only calls that need its `name` use.
    Rule,
    /// Goes with whatever holds it.
    Other,
    Test,
}

impl Tree {
    pub fn load(bin: &FilePath, library: &FilePath) -> Result<Tree> {
        let mut tree = Tree::default();
        let folder = |file: &FilePath| file.with_file_name("");
        tree.add_module(read(bin)?, None, BIN, bin, &folder(bin))?;
        let root = tree.modules.len();
        tree.add_module(read(library)?, None, root, library, &folder(library))?;
        tree.crates.push((LIBRARY, root));
        for (name, text) in STAND_INS {
            let id = tree.add_module(text.into(), None, BIN, name.as_ref(), "".as_ref())?;
            tree.crates.push((name, id));
        }
        Ok(tree)
    }

    /// The parts of a node.
    pub fn parts(&self, owner: NodeId) -> impl Iterator<Item = NodeId> + '_ {
        (owner..self.nodes.len()).filter(move |&id| self.nodes[id].owner == Some(owner))
    }

    fn is_stand_in(&self, module: ModuleId) -> bool {
        self.modules[module].root == BIN && !self.modules[module].in_bin
    }

    /// Adds `text`, which comes from `file` and has its child modules in `folder`.
    fn add_module(
        &mut self,
        text: String,
        parent: Option<ModuleId>,
        root: ModuleId,
        file: &FilePath,
        folder: &FilePath,
    ) -> Result<ModuleId> {
        let syntax = syn::parse_file(&text).map_err(|error| {
            anyhow!("{}:{}: {error}", file.display(), error.span().start().line)
        })?;
        let id = self.modules.len();
        let in_bin = parent.map_or(id == BIN, |parent| self.modules[parent].in_bin);
        let body = syntax.attrs.last().map_or(0, |attribute| range(attribute).end);
        self.modules.push(Module { text, parent, root, in_bin, body });
        let mut start = body;
        for item in &syntax.items {
            self.add_item(id, item, start..range(item).end, file, folder)?;
            start = range(item).end;
        }
        Ok(id)
    }

    fn add_item(
        &mut self,
        module: ModuleId,
        item: &syn::Item,
        span: Range<usize>,
        file: &FilePath,
        folder: &FilePath,
    ) -> Result<()> {
        use syn::Item;
        let mut node = Node {
            module,
            owner: None,
            range: span,
            name: name_of(item).unwrap_or_default(),
            kind: Kind::Other,
            mentions: Mentions::default(),
        };
        // Each member: its name if it can be left out, and its tokens.
        let mut members: Vec<(Option<String>, &dyn ToTokens)> = Vec::new();
        let (mut start, mut rules): (usize, Vec<TokenTree>) = (0, Vec::new());
        let mut head = item.clone();
        node.kind = match (item, &mut head) {
            _ if is_test(item) => Kind::Test,
            (Item::Mod(child), _) => self.add_child(module, child, file, folder)?,
            (Item::Use(item), _) => {
                Kind::Use { head: range(item).start..range(&item.use_token).end }
            }
            (Item::Impl(item), Item::Impl(head)) => {
                members.extend(item.items.iter().map(|member| match member {
                    syn::ImplItem::Fn(function) => {
                        (Some(function.sig.ident.to_string()), member as _)
                    }
                    _ => (None, member as _),
                }));
                start = item.brace_token.span.open().byte_range().end;
                head.items.clear();
                let in_trait = item
                    .trait_
                    .iter()
                    .flat_map(|(_, path, _)| Mentions::of(path.to_token_stream()).paths);
                let mut about: Vec<Path> = in_trait.collect();
                let of_trait = about.first().cloned();
                about.extend(Mentions::of(item.self_ty.to_token_stream()).paths);
                Kind::Impl { of_trait, about }
            }
            (Item::Trait(item), Item::Trait(head)) => {
                members.extend(item.items.iter().map(|member| match member {
                    syn::TraitItem::Fn(function) => {
                        (Some(function.sig.ident.to_string()), member as _)
                    }
                    _ => (None, member as _),
                }));
                start = item.brace_token.span.open().byte_range().end;
                head.items.clear();
                Kind::Trait
            }
            (Item::Macro(item), Item::Macro(head))
                if item.ident.is_some() && self.is_stand_in(module) =>
            {
                rules = item.mac.tokens.clone().into_iter().collect();
                start = item.mac.delimiter.span().open().byte_range().end;
                head.mac.tokens = TokenStream::new();
                Kind::Named
            }
            _ if node.name.is_empty() => Kind::Other,
            _ => Kind::Named,
        };
        let has_code = !matches!(node.kind, Kind::Test | Kind::Module { .. });
        if has_code && !matches!(item, Item::Use(_)) {
            node.mentions = Mentions::of(head.to_token_stream());
        }
        let owner = Some(self.nodes.len());
        self.nodes.push(node);
        for (name, member) in members {
            let end = range(&member).end;
            let kind = match name {
                _ if is_test(&member) => Kind::Test,
                Some(_) => Kind::Member,
                None => Kind::Other,
            };
            let (name, mentions) =
                (name.unwrap_or_default(), Mentions::of(member.to_token_stream()));
            self.nodes.push(Node { module, owner, range: start..end, name, kind, mentions });
            start = end;
        }
        // A rule is five tokens: `(…) => {…};`.
        for rule in rules.chunks_exact(5) {
            let before = self.modules[module].text[start..rule[0].span().byte_range().start].trim();
            let need =
                before.strip_prefix("// For ").map(|need| need.trim_end_matches('.').to_string());
            let kind = if need.is_some() { Kind::Rule } else { Kind::Other };
            let (end, mentions) =
                (rule[4].span().byte_range().end, Mentions::of(rule[3].clone().into()));
            self.nodes.push(Node {
                module,
                owner,
                range: start..end,
                name: need.unwrap_or_default(),
                kind,
                mentions,
            });
            start = end;
        }
        if has_code {
            // A `use` inside a function counts as if it stood in the module.
            let mut imports = Imports::default();
            imports.visit_item(item);
            for (name, path) in imports.0 {
                let (kind, mentions) = (Kind::Import(path), Mentions::default());
                self.nodes.push(Node { module, owner, range: 0..0, name, kind, mentions });
            }
        }
        Ok(())
    }

    fn add_child(
        &mut self,
        parent: ModuleId,
        child: &syn::ItemMod,
        file: &FilePath,
        folder: &FilePath,
    ) -> Result<Kind> {
        let (name, root) = (child.ident.to_string(), self.modules[parent].root);
        let (text, file, folder) = match (&child.content, path_attribute(child)) {
            (Some((braces, _)), _) => {
                let inside =
                    braces.span.open().byte_range().end..braces.span.close().byte_range().start;
                (
                    self.modules[parent].text[inside].to_string(),
                    file.to_path_buf(),
                    folder.join(name),
                )
            }
            (None, Some(path)) => {
                let file = file.with_file_name(path);
                (read(&file)?, file.clone(), file.with_file_name(""))
            }
            (None, None) => {
                let nested = folder.join(&name).join("mod.rs");
                let file = if nested.exists() { nested } else { folder.join(format!("{name}.rs")) };
                (read(&file)?, file, folder.join(name))
            }
        };
        let id = self.add_module(text, Some(parent), root, &file, &folder)?;
        let start = match child.vis {
            syn::Visibility::Inherited => range(&child.mod_token).start,
            _ => range(&child.vis).start,
        };
        Ok(Kind::Module { id, head: start..range(&child.ident).end })
    }
}

fn read(file: &FilePath) -> Result<String> {
    let text =
        std::fs::read_to_string(file).with_context(|| format!("cannot read {}", file.display()))?;
    Ok(text.trim_start_matches('\u{feff}').replace("\r\n", "\n"))
}

fn range(syntax: &impl Spanned) -> Range<usize> {
    syntax.span().byte_range()
}

fn is_test(item: &impl ToTokens) -> bool {
    let attributes = |input: syn::parse::ParseStream| {
        let attributes = syn::Attribute::parse_outer(input);
        input.parse::<TokenStream>().and(attributes)
    };
    let attributes =
        syn::parse::Parser::parse2(attributes, item.to_token_stream()).unwrap_or_default();
    let mut texts = attributes.iter().map(|attribute| attribute.meta.to_token_stream().to_string());
    texts.any(|text| text == "test" || text == "cfg (test)")
}

fn path_attribute(module: &syn::ItemMod) -> Option<PathBuf> {
    let attribute = module.attrs.iter().find(|attribute| attribute.path().is_ident("path"))?;
    let value = attribute.meta.require_name_value().ok()?.value.to_token_stream();
    Some(syn::parse2::<syn::LitStr>(value).ok()?.value().into())
}

fn name_of(item: &syn::Item) -> Option<String> {
    use syn::Item;
    let name = match item {
        Item::Const(item) if item.ident != "_" => &item.ident,
        Item::Enum(item) => &item.ident,
        Item::Fn(item) => &item.sig.ident,
        Item::Macro(item) if item.mac.path.is_ident("thread_local") => {
            let text = item.mac.tokens.to_string();
            let mut words = text.split_whitespace().skip_while(|&word| word != "static");
            return words.nth(1).filter(|_| text.matches("static ").count() == 1).map(String::from);
        }
        Item::Macro(item) => item.ident.as_ref()?,
        Item::Mod(item) => &item.ident,
        Item::Static(item) => &item.ident,
        Item::Struct(item) => &item.ident,
        Item::Trait(item) => &item.ident,
        Item::Type(item) => &item.ident,
        Item::Union(item) => &item.ident,
        _ => return None,
    };
    Some(name.to_string())
}

/// Each name that the visited `use` items bring in, with its path.
#[derive(Default)]
struct Imports(Vec<(String, Path)>);

impl Imports {
    fn add(&mut self, tree: &syn::UseTree, mut path: Path) {
        let (last, rename) = match tree {
            syn::UseTree::Path(step) => {
                path.push(step.ident.to_string());
                return self.add(&step.tree, path);
            }
            syn::UseTree::Group(group) => {
                return group.items.iter().for_each(|tree| self.add(tree, path.clone()))
            }
            syn::UseTree::Glob(_) => return self.0.push(("*".into(), path)),
            syn::UseTree::Name(name) => (&name.ident, None),
            syn::UseTree::Rename(rename) => (&rename.ident, Some(rename.rename.to_string())),
        };
        path.extend((last != "self").then(|| last.to_string()));
        self.0.push((rename.or(path.last().cloned()).unwrap_or_default(), path));
    }
}

impl Visit<'_> for Imports {
    fn visit_item_use(&mut self, item: &syn::ItemUse) {
        self.add(&item.tree, Vec::new());
    }
}
