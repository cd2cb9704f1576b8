//! Refuses a program that both prints and writes to `out` in a loop of `judge`. What it prints would
//! overtake the answers that `out` still holds, though not when the input is typed.
//!
//! It goes by names alone: code reaches every function, macro and closure whose name it has in it.

use super::flatten;
use crate::project::Bin;
use anyhow::{bail, Result};
use proc_macro2::TokenTree;
use quote::ToTokens;
use std::collections::HashSet;
use std::path::PathBuf;
use syn::visit::{self, Visit};

const LOOPS: [&str; 4] = ["each_case", "counted_cases", "one_case", "interactive"];
const PRINTERS: [&str; 3] = ["print!", "println!", "stdout"];

pub fn check(bin: &Bin) -> Result<()> {
    let libraries = bin.libraries.iter().filter(|library| !library.is_ours);
    let mut program = Program::default();
    let mut has_judge = false;
    for root in libraries.map(|library| &library.file).chain([&bin.file]) {
        for file in flatten::files(root)? {
            let syntax = syn::parse_file(&std::fs::read_to_string(&file)?)?;
            program.file = file;
            has_judge |= program.words(&syntax).iter().any(|word| word.name == "judge");
            program.visit_file(&syntax);
        }
    }
    match program.misplaced_printer().filter(|_| has_judge) {
        None => Ok(()),
        Some(Word { name, place }) => bail!(
            "{place}: `{name}` is used within a loop of `judge`, where it would overtake the answers \
             that `out` still holds. Write with `writeln!(out, …)?`, or debug with `eprintln!`."
        ),
    }
}

/// A name in the code. That of a macro ends in `!`.
struct Word {
    name: String,
    /// Its file and line.
    place: String,
}

/// What a name stands for, or what is passed to the function of that name.
struct Code {
    name: String,
    words: Vec<Word>,
    /// Whether it is a function or closure that never uses its last parameter.
    ignores_out: bool,
}

#[derive(Default)]
struct Program {
    /// The one that is being read.
    file: PathBuf,
    definitions: Vec<Code>,
    arguments: Vec<Code>,
}

impl Program {
    fn misplaced_printer(&self) -> Option<&Word> {
        // A function that comes to a loop may pass its argument on to that.
        let is_loop = |name: &str| {
            let words = self.named(name).flat_map(|code| self.reached(code));
            words.map(|word| &*word.name).chain([name]).any(|name| LOOPS.contains(&name))
        };
        let ignores_out = |case: &Code| match &case.words[..] {
            [only] => self.named(&only.name).all(|code| code.ignores_out),
            _ => case.ignores_out,
        };
        let cases = self.arguments.iter().filter(|case| !ignores_out(case) && is_loop(&case.name));
        cases.flat_map(|case| self.reached(case)).find(|word| PRINTERS.contains(&&*word.name))
    }

    fn named<'a>(&'a self, name: &'a str) -> impl Iterator<Item = &'a Code> {
        self.definitions.iter().filter(move |code| code.name == name)
    }

    /// The words of `start`, and of all that they stand for.
    fn reached<'a>(&'a self, start: &'a Code) -> Vec<&'a Word> {
        let mut words: Vec<&Word> = start.words.iter().collect();
        let mut followed: HashSet<&str> = HashSet::new();
        let mut next = 0;
        while let Some(&word) = words.get(next) {
            if followed.insert(&word.name) {
                words.extend(self.named(&word.name).flat_map(|code| &code.words));
            }
            next += 1;
        }
        words
    }

    fn words(&self, syntax: &impl ToTokens) -> Vec<Word> {
        let mut words: Vec<Word> = Vec::new();
        let mut tokens = syntax.to_token_stream().into_iter().peekable();
        while let Some(token) = tokens.next() {
            match token {
                TokenTree::Group(group) => words.extend(self.words(&group.stream())),
                TokenTree::Ident(name) => {
                    let mark = tokens.next_if(|next| next.to_string() == "!");
                    words.push(Word {
                        name: format!("{name}{}", mark.into_token_stream()),
                        place: format!("{}:{}", self.file.display(), name.span().start().line),
                    });
                }
                _ => {}
            }
        }
        words
    }

    /// `function` has its parameters, of which the `last` may be `out`, and its body.
    fn code(&self, name: String, last: Option<&impl ToTokens>, function: &impl ToTokens) -> Code {
        let words = self.words(function);
        let out = self.words(&last).into_iter().find(|word| word.name != "mut");
        let is_unused = |out: Word| {
            out.name == "_" || words.iter().filter(|word| word.name == out.name).count() == 1
        };
        Code { name, ignores_out: out.is_some_and(is_unused), words }
    }

    fn value(&self, name: String, value: &syn::Expr) -> Code {
        match value {
            syn::Expr::Closure(closure) => self.code(name, closure.inputs.last(), closure),
            _ => self.other(name, value),
        }
    }

    fn other(&self, name: String, syntax: &impl ToTokens) -> Code {
        Code { name, words: self.words(syntax), ignores_out: false }
    }
}

impl Visit<'_> for Program {
    fn visit_item_fn(&mut self, item: &syn::ItemFn) {
        self.definitions.push(self.code(item.sig.ident.to_string(), item.sig.inputs.last(), item));
        visit::visit_item_fn(self, item);
    }

    fn visit_impl_item_fn(&mut self, item: &syn::ImplItemFn) {
        self.definitions.push(self.code(item.sig.ident.to_string(), item.sig.inputs.last(), item));
        visit::visit_impl_item_fn(self, item);
    }

    fn visit_trait_item_fn(&mut self, item: &syn::TraitItemFn) {
        self.definitions.push(self.other(item.sig.ident.to_string(), item));
        visit::visit_trait_item_fn(self, item);
    }

    fn visit_item_macro(&mut self, item: &syn::ItemMacro) {
        if let Some(name) = &item.ident {
            self.definitions.push(self.other(format!("{name}!"), &item.mac.tokens));
        }
    }

    fn visit_use_rename(&mut self, import: &syn::UseRename) {
        self.definitions.push(self.other(import.rename.to_string(), &import.ident));
    }

    /// Any other variable has done its printing by the time that it is used.
    fn visit_local(&mut self, local: &syn::Local) {
        let name = self.words(&local.pat).into_iter().find(|word| word.name != "mut");
        if let (Some(name), Some(init)) = (name, &local.init) {
            let code = self.value(name.name, &init.expr);
            let is_stdout = code.words.iter().any(|word| word.name == "stdout");
            if is_stdout || matches!(*init.expr, syn::Expr::Closure(_)) {
                self.definitions.push(code);
            }
        }
        visit::visit_local(self, local);
    }

    fn visit_expr_call(&mut self, call: &syn::ExprCall) {
        if let (Some(function), Some(last)) = (self.words(&call.func).pop(), call.args.last()) {
            self.arguments.push(self.value(function.name, last));
        }
        visit::visit_expr_call(self, call);
    }
}
