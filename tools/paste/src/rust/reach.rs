//! Works out which items the bin reaches.
//!
//! Paths are resolved through modules and imports. Methods would need types, so a method of a
//! kept type is kept if kept code calls any method of that name. That keeps too much at worst.

use super::mentions::{is_punct, starts_with_colons, walk};
use super::tree::{Kind, ModuleId, NodeId, Tree, BIN, LIBRARY};
use anyhow::{bail, ensure, Result};
use proc_macro2::{Delimiter, TokenTree};
use std::collections::HashSet;

/// The nodes and modules that go into the bundle.
#[derive(Default)]
pub struct Kept {
    pub nodes: HashSet<NodeId>,
    pub modules: HashSet<ModuleId>,
    /// The method names that kept code mentions, by module.
    members: HashSet<(ModuleId, String)>,
    /// What kept calls need of the stand-in macros.
    needs: HashSet<&'static str>,
}

#[derive(Clone, Copy, PartialEq)]
enum Target {
    Item(NodeId),
    Module(ModuleId),
}

/// Where a path leads, and through which imports.
struct Route {
    imports: Vec<NodeId>,
    target: Target,
}

pub fn reach(tree: &Tree) -> Result<Kept> {
    let mut walk = Walk { tree, kept: Kept::default() };
    walk.keep_module(BIN);
    loop {
        let size = walk.kept.nodes.len();
        for id in 0..tree.nodes.len() {
            if !walk.kept.nodes.contains(&id) && walk.is_implied(id) {
                walk.keep(id)?;
            }
        }
        if walk.kept.nodes.len() == size {
            return Ok(walk.kept);
        }
    }
}

/// Which of the optional rules of proconio's macros a call with these `arguments` may use.
fn needs(arguments: &[TokenTree]) -> Result<Vec<&'static str>> {
    let is_word = |token: Option<&TokenTree>, word: &str| {
        token.is_some_and(|token| token.to_string() == word)
    };
    if is_punct(arguments.first(), '@') {
        return Ok(Vec::new());
    }
    let has_source = is_word(arguments.first(), "from") && !is_punct(arguments.get(1), ':');
    let mut needs = if has_source { vec![] } else { vec!["stdin"] };
    let mut has_with = false;
    walk(arguments.iter().cloned().collect(), &mut |before, rest| {
        has_with |= is_word(rest.first(), "with") && is_punct(before.last(), ':');
        needs.extend(match &rest[0] {
            TokenTree::Group(group) if group.delimiter() == Delimiter::Bracket => &["lists"][..],
            TokenTree::Group(_) => &["tuples"],
            token if is_word(Some(token), "mut") && !is_punct(before.last(), '&') => &["mut"],
            token if is_punct(Some(token), '<') || starts_with_colons(rest) => &["paths"],
            // Another macro passes on who knows what.
            token if is_punct(Some(token), '$') => &["lists", "tuples", "mut", "paths"],
            _ => &[],
        });
    });
    ensure!(!has_with, "`with` in `input!` (proconio's RuntimeReadable) has no stand-in");
    Ok(needs)
}

struct Walk<'a> {
    tree: &'a Tree,
    kept: Kept,
}

impl Walk<'_> {
    /// Whether a node is needed even though no path may name it.
    fn is_implied(&self, id: NodeId) -> bool {
        let node = &self.tree.nodes[id];
        let (module, owner_kept) =
            (node.module, node.owner.is_none_or(|owner| self.kept.nodes.contains(&owner)));
        let module_kept = self.kept.modules.contains(&module);
        let in_use_item =
            node.owner.is_some_and(|owner| matches!(self.tree.nodes[owner].kind, Kind::Use { .. }));
        match &node.kind {
            Kind::Test => false,
            _ if self.tree.modules[module].in_bin => owner_kept,
            Kind::Other => module_kept && owner_kept,
            Kind::Import(_) if !in_use_item => owner_kept,
            Kind::Import(path) => {
                // A trait is imported for its methods, and may never be named again.
                let calls = |member: NodeId| {
                    self.kept.members.contains(&(module, self.tree.nodes[member].name.clone()))
                };
                let is_called_trait = |item: &NodeId| {
                    matches!(self.tree.nodes[*item].kind, Kind::Trait)
                        && self.tree.parts(*item).any(calls)
                };
                module_kept
                    && (node.name == "*"
                        || self.routes(module, path).is_empty()
                        || self.items(module, path).iter().any(is_called_trait))
            }
            Kind::Impl { of_trait, about } => {
                let items: Vec<NodeId> =
                    about.iter().flat_map(|path| self.items(module, path)).collect();
                let has_use =
                    of_trait.is_some() || self.tree.parts(id).any(|member| self.is_wanted(member));
                (module_kept || !items.is_empty())
                    && has_use
                    && items.iter().all(|item| self.kept.nodes.contains(item))
            }
            Kind::Member => owner_kept && self.is_wanted(id),
            Kind::Rule => owner_kept && self.kept.needs.contains(node.name.as_str()),
            Kind::Named | Kind::Trait | Kind::Module { .. } | Kind::Use { .. } => false,
        }
    }

    /// Whether a member is called, or is required by a trait from outside the bundle.
    fn is_wanted(&self, member: NodeId) -> bool {
        let node = &self.tree.nodes[member];
        if let Some(Kind::Impl { of_trait: Some(path), .. }) =
            node.owner.map(|owner| &self.tree.nodes[owner].kind)
        {
            if self.items(node.module, path).is_empty() {
                return true;
            }
        }
        // The bin is kept whole, so the traits that it implements need those members too.
        let in_bin = |other: &&super::tree::Node| {
            matches!(other.kind, Kind::Member) && self.tree.modules[other.module].in_bin
        };
        matches!(node.kind, Kind::Other)
            || self.kept.members.iter().any(|(_, name)| *name == node.name)
            || self.tree.nodes.iter().filter(in_bin).any(|other| other.name == node.name)
    }

    fn keep(&mut self, id: NodeId) -> Result<()> {
        if !self.kept.nodes.insert(id) {
            return Ok(());
        }
        let node = &self.tree.nodes[id];
        self.keep_module(node.module);
        match &node.kind {
            Kind::Module { id, .. } => self.keep_module(*id),
            Kind::Import(path) => {
                self.check_stand_in(node.module, path)?;
                self.follow(node.module, path, true)?;
            }
            _ => {}
        }
        let members = node.mentions.members.iter();
        self.kept.members.extend(members.map(|name| (node.module, name.clone())));
        for path in &node.mentions.paths {
            if path.len() > 1 {
                self.check_stand_in(node.module, path)?;
            }
            self.follow(node.module, path, false)?;
        }
        for (name, arguments) in &node.mentions.macro_calls {
            if ["input", "input_interactive", "read_value"].contains(&name.as_str()) {
                self.kept.needs.extend(needs(arguments)?);
            }
        }
        Ok(())
    }

    fn keep_module(&mut self, module: ModuleId) {
        let mut next = Some(module);
        while let Some(module) = next.filter(|&module| self.kept.modules.insert(module)) {
            next = self.tree.modules[module].parent;
        }
    }

    /// Keeps what `path` names. A name that is only a module's is more likely a variable's,
    /// unless it is `imported`.
    fn follow(&mut self, from: ModuleId, path: &[String], imported: bool) -> Result<()> {
        for Route { imports, target } in self.routes(from, path) {
            match target {
                Target::Item(item) => self.keep(item)?,
                Target::Module(module) if imported => self.keep_module(module),
                Target::Module(_) => continue,
            }
            imports.into_iter().try_for_each(|import| self.keep(import))?;
        }
        Ok(())
    }

    fn check_stand_in(&self, from: ModuleId, path: &[String]) -> Result<()> {
        let is_stand_in =
            self.tree.crates.iter().any(|&(name, _)| {
                name != LIBRARY && path.first().is_some_and(|first| first == name)
            });
        if is_stand_in && self.routes(from, path).is_empty() {
            bail!("`{}` has no stand-in; docs/paste.md lists what can be pasted", path.join("::"));
        }
        Ok(())
    }

    fn items(&self, from: ModuleId, path: &[String]) -> Vec<NodeId> {
        let item = |route: Route| match route.target {
            Target::Item(item) => Some(item),
            Target::Module(_) => None,
        };
        self.routes(from, path).into_iter().filter_map(item).collect()
    }

    fn routes(&self, from: ModuleId, path: &[String]) -> Vec<Route> {
        let mut routes = Vec::new();
        self.resolve(from, path, true, &[], &mut routes);
        routes
    }

    /// Adds every reading of `path` in `module`. At the `start` of a path, crates are in scope.
    fn resolve(
        &self,
        module: ModuleId,
        path: &[String],
        start: bool,
        imports: &[NodeId],
        routes: &mut Vec<Route>,
    ) {
        let Some((name, rest)) = path.split_first() else {
            return routes
                .push(Route { imports: imports.to_vec(), target: Target::Module(module) });
        };
        let here = &self.tree.modules[module];
        let next = match name.as_str() {
            "crate" => Some(here.root),
            "self" => Some(module),
            "super" => here.parent,
            _ => self
                .tree
                .crates
                .iter()
                .find(|found| found.0 == name && (start || module == BIN))
                .map(|found| found.1),
        };
        if let Some(next) = next {
            return self.resolve(next, rest, false, imports, routes);
        }
        let in_module = self
            .tree
            .nodes
            .iter()
            .enumerate()
            .filter(|(id, node)| node.module == module && !imports.contains(id));
        for (id, node) in in_module.filter(|(_, node)| node.name == *name || node.name == "*") {
            match &node.kind {
                Kind::Named | Kind::Trait => {
                    routes.push(Route { imports: imports.to_vec(), target: Target::Item(id) })
                }
                Kind::Module { id, .. } => self.resolve(*id, rest, false, imports, routes),
                Kind::Import(prefix) => {
                    let tail = if node.name == "*" { path } else { rest };
                    self.resolve(
                        module,
                        &[prefix, tail].concat(),
                        true,
                        &[imports, &[id]].concat(),
                        routes,
                    );
                }
                _ => {}
            }
        }
    }
}
