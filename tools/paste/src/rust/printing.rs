//! Refuses a program that both prints and writes to `out` in a loop of `judge`. `out` holds its
//! answers back, so a `println!` would overtake them. A user who types the input does not notice, since
//! each answer is then sent at once.
//!
//! The check goes by names alone. If a case has the word `say` in it, it is taken to run every function,
//! macro and closure that is named `say`.

use super::flatten;
use crate::project::Bin;
use anyhow::{bail, Result};
use proc_macro2::{Spacing, TokenTree};
use quote::ToTokens;
use std::collections::{BTreeSet, HashMap, HashSet};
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
    if !has_judge {
        return Ok(());
    }
    match program.misplaced_printer() {
        None => Ok(()),
        Some(Word { name, place }) => bail!(
            "{place}: `{name}` and the `out` of a loop of `judge` would overtake each other. Write with \
             `writeln!(out, …)?`, or debug with `eprintln!`. If the loop never comes to this line, rename \
             the function around it: this check goes by names."
        ),
    }
}

/// A name in the code. That of a macro ends in `!`.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
struct Word {
    name: String,
    /// Its file and line.
    place: String,
}

/// A function, a macro or an expression.
#[derive(Clone, Default)]
struct Code {
    words: Vec<Word>,
    /// Whether it is a function or a closure that never uses its last parameter.
    ignores_out: bool,
    /// Whether it may print when it is used later. After `let a = || println!();` a use of `a` prints.
    /// After `let b = say();` a use of `b` does not, since `say` has already run.
    prints_later: bool,
}

#[derive(Default)]
struct Program {
    /// The file that is being read.
    file: PathBuf,
    /// The variables that the function being read has declared so far.
    variables: HashMap<String, Code>,
    /// The functions and macros, by name.
    definitions: Vec<(String, Code)>,
    /// The arguments of all calls, by the name of what is called.
    arguments: Vec<(String, Code)>,
    /// The words of each function with `#[fastout]`, which holds back what it prints until it returns.
    fastout: Vec<Vec<Word>>,
}

impl Program {
    /// The first word that prints where its lines would come out of order.
    fn misplaced_printer(&self) -> Option<&Word> {
        let mut suspects = Vec::new();
        for (callee, argument) in &self.arguments {
            // A function that calls a loop, even indirectly, may pass a closure on to it.
            let is_case = LOOPS.contains(&callee.as_str())
                || (argument.prints_later && self.calls_a_loop(callee));
            if is_case && self.uses_out(argument) {
                suspects.extend(self.reached(argument));
            }
        }
        // Under `#[fastout]`, what is printed before a loop comes out after the loop's answers.
        for words in &self.fastout {
            if let Some(last_loop) = words.iter().rposition(|word| self.calls_a_loop(&word.name)) {
                suspects.extend(&words[..last_loop]);
            }
        }
        suspects.into_iter().find(|word| PRINTERS.contains(&word.name.as_str()))
    }

    /// Whether `name` is a loop of `judge`, or leads to one.
    fn calls_a_loop(&self, name: &str) -> bool {
        let mut words = self.named(name).flat_map(|code| self.reached(code));
        LOOPS.contains(&name) || words.any(|word| LOOPS.contains(&word.name.as_str()))
    }

    fn uses_out(&self, case: &Code) -> bool {
        match &case.words[..] {
            _ if case.ignores_out => false,
            // A function is given by its name, as in `each_case(solve)`.
            [function] => self.named(&function.name).any(|code| !code.ignores_out),
            _ => true,
        }
    }

    fn named<'a>(&'a self, name: &'a str) -> impl Iterator<Item = &'a Code> {
        self.definitions.iter().filter(move |(known, _)| known == name).map(|(_, code)| code)
    }

    /// The words of `start`, those of the functions and macros that it names, and so on.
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
                    let mark = tokens.next_if(is_macro_mark);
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

    /// Whether `function` never writes to its `last` parameter, which is `out`. To call `out.case()` is
    /// not to write.
    fn ignores(&self, last: Option<&impl ToTokens>, function: &impl ToTokens) -> bool {
        let Some(out) = self.bound_name(&last) else { return false };
        let words = self.words(function);
        let is_use = |at: &usize| {
            words[*at].name == out && words.get(at + 1).is_none_or(|next| next.name != "case")
        };
        // The name occurs once where the parameter is declared.
        out == "_" || (0..words.len()).filter(is_use).count() <= 1
    }

    fn bound_name(&self, pattern: &impl ToTokens) -> Option<String> {
        self.words(pattern).into_iter().map(|word| word.name).find(|name| name != "mut")
    }

    /// The code of an `expression`. If it names a variable that may print, such as a closure, it gets
    /// that variable's words too.
    fn expression(&self, expression: &syn::Expr) -> Code {
        if let Some(variable) = self.variables.get(&expression.to_token_stream().to_string()) {
            return variable.clone();
        }
        let mut code = Code { words: self.words(expression), ..Code::default() };
        if let syn::Expr::Closure(closure) = expression {
            code.ignores_out = self.ignores(closure.inputs.last(), closure);
            let parameters = self.words(&closure.inputs);
            code.words.retain(|word| parameters.iter().all(|own| own.name != word.name));
        }
        let variables = code.words.iter().filter_map(|word| self.variables.get(&word.name));
        let printing = variables.filter(|variable| variable.prints_later);
        // Each is added once, however often it is named.
        let added: BTreeSet<Word> = printing.flat_map(|variable| variable.words.clone()).collect();
        code.words.extend(added);
        code.prints_later = matches!(expression, syn::Expr::Closure(_) | syn::Expr::Path(_))
            || code.words.iter().any(|word| word.name == "stdout");
        code
    }

    fn define(&mut self, name: String, syntax: &impl ToTokens, ignores_out: bool) {
        let code = Code { words: self.words(syntax), ignores_out, prints_later: true };
        self.definitions.push((name, code));
    }

    fn function(
        &mut self,
        attributes: &[syn::Attribute],
        signature: &syn::Signature,
        body: &syn::Block,
    ) {
        let last = signature.inputs.last();
        let ignores_out = self.ignores(last, &quote::quote!(#last #body));
        self.define(signature.ident.to_string(), body, ignores_out);
        if attributes.iter().flat_map(|each| self.words(each)).any(|word| word.name == "fastout") {
            self.fastout.push(self.words(body));
        }
        let outer = std::mem::take(&mut self.variables);
        self.visit_block(body);
        self.variables = outer;
    }
}

/// A `!` that is not the start of `!=`.
fn is_macro_mark(token: &TokenTree) -> bool {
    matches!(token, TokenTree::Punct(mark) if mark.as_char() == '!' && mark.spacing() == Spacing::Alone)
}

impl Visit<'_> for Program {
    fn visit_item_fn(&mut self, item: &syn::ItemFn) {
        self.function(&item.attrs, &item.sig, &item.block);
    }

    fn visit_impl_item_fn(&mut self, item: &syn::ImplItemFn) {
        self.function(&item.attrs, &item.sig, &item.block);
    }

    fn visit_trait_item_fn(&mut self, item: &syn::TraitItemFn) {
        if let Some(body) = &item.default {
            self.function(&item.attrs, &item.sig, body);
        }
    }

    fn visit_item_macro(&mut self, item: &syn::ItemMacro) {
        match &item.ident {
            Some(name) => self.define(format!("{name}!"), &item.mac.tokens, false),
            None => self.visit_macro(&item.mac),
        }
    }

    /// A macro's arguments need not be Rust that can be parsed. So the whole call counts as one closure
    /// that is passed to the macro.
    fn visit_macro(&mut self, call: &syn::Macro) {
        if let Some(last) = call.path.segments.last() {
            let code = Code { words: self.words(call), ignores_out: false, prints_later: true };
            self.arguments.push((format!("{}!", last.ident), code));
        }
    }

    fn visit_item_const(&mut self, item: &syn::ItemConst) {
        self.define(item.ident.to_string(), &item.expr, false);
    }

    fn visit_use_rename(&mut self, import: &syn::UseRename) {
        self.define(import.rename.to_string(), &import.ident, false);
    }

    fn visit_local(&mut self, local: &syn::Local) {
        visit::visit_local(self, local);
        if let (Some(name), Some(init)) = (self.bound_name(&local.pat), &local.init) {
            self.variables.insert(name, self.expression(&init.expr));
        }
    }

    fn visit_expr_call(&mut self, call: &syn::ExprCall) {
        if let Some(callee) = self.words(&call.func).pop() {
            for argument in &call.args {
                self.arguments.push((callee.name.clone(), self.expression(argument)));
            }
        }
        visit::visit_expr_call(self, call);
    }
}
