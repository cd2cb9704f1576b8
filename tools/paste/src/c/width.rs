//! Keeps the 32-bit `usize` of the C from giving another answer than the 64-bit one of Rust.
//!
//! Overflow checks stop `+`, `-` and `*`. This adds checks to casts and shifts. It works on
//! syntax, and so can miss some; [`mir`](super::mir) refuses those.

use crate::rust::text::{range, Edits};
use anyhow::Result;
use proc_macro2::{TokenStream, TokenTree};
use syn::visit::{self, Visit};
use syn::{BinOp, Expr};

/// `text` with its casts to `usize` and `isize`, and its left shifts, checked as they run.
pub fn guard(text: &str) -> Result<String> {
    let mut guard = Guard { edits: Edits::default(), is_const: false };
    guard.visit_file(&syn::parse_file(text)?);
    Ok(guard.edits.apply(text))
}

struct Guard {
    edits: Edits,
    /// Only casts can be checked at compile time.
    is_const: bool,
}

impl Guard {
    /// Puts `before` and `after` around `inner`, whose own edits go between them.
    fn wrap(&mut self, before: &str, inner: &Expr, after: &str) {
        self.edits.insert(range(inner).start, before);
        self.visit_expr(inner);
        self.edits.insert(range(inner).end, after);
    }

    fn within(&mut self, is_const: bool, visit: impl FnOnce(&mut Guard)) {
        let outside = self.is_const;
        self.is_const |= is_const;
        visit(self);
        self.is_const = outside;
    }

    /// Visits a macro's arguments if they are expressions, and otherwise tries each group of them.
    fn arguments(&mut self, tokens: TokenStream) {
        let list = |input: syn::parse::ParseStream| {
            let mut list: Vec<Expr> = Vec::new();
            while !input.is_empty() {
                list.push(input.parse()?);
                if input.parse::<Option<syn::Token![;]>>()?.is_none() && !input.is_empty() {
                    input.parse::<syn::Token![,]>()?;
                }
            }
            Ok(list)
        };
        match syn::parse::Parser::parse2(list, tokens.clone()) {
            Ok(list) => list.iter().for_each(|argument| self.visit_expr(argument)),
            Err(_) => tokens.into_iter().for_each(|token| {
                if let TokenTree::Group(group) = token {
                    self.arguments(group.stream());
                }
            }),
        }
    }
}

fn is(syntax: &impl quote::ToTokens, text: &str) -> bool {
    syntax.to_token_stream().to_string().replace(' ', "") == text
}

impl Visit<'_> for Guard {
    fn visit_expr(&mut self, expression: &Expr) {
        match expression {
            Expr::Cast(cast) if is(&cast.ty, "usize") || is(&cast.ty, "isize") => {
                let name = if is(&cast.ty, "usize") { "usize" } else { "isize" };
                self.wrap(&format!("::std::width::to_{name}("), &cast.expr, "");
                self.edits.replace(range(&cast.ty), "i128)");
            }
            Expr::Binary(shift) if !self.is_const && matches!(shift.op, BinOp::Shl(_)) => {
                self.wrap("(match (", &shift.left, "");
                self.edits.replace(range(&shift.op), ",");
                self.wrap(
                    "",
                    &shift.right,
                    ") { (__bits, __by) => ::std::width::room(__bits, &__by) << __by })",
                );
            }
            Expr::Binary(shift) if !self.is_const && matches!(shift.op, BinOp::ShlAssign(_)) => {
                // The amount is worked out before the place, so it can leave word of its size.
                self.wrap("*::std::width::room_in(&mut ", &shift.left, ")");
                self.wrap("::std::width::amount(", &shift.right, ")");
            }
            Expr::MethodCall(call) if !self.is_const && call.method == "trailing_zeros" => {
                self.wrap("(*::std::width::not_zero(&", &call.receiver, "))");
            }
            // As the number of moves to list, it only means all of them.
            Expr::MethodCall(call)
                if ["winning_moves", "winning_moves_of", "moves_to"]
                    .iter()
                    .any(|name| call.method == name) =>
            {
                call.args
                    .last()
                    .iter()
                    .filter(|most| is(most, "usize::MAX"))
                    .for_each(|most| self.edits.replace(range(most), "::std::width::ALL"));
                visit::visit_expr(self, expression);
            }
            Expr::Repeat(repeat) => {
                self.visit_expr(&repeat.expr);
                self.within(true, |guard| guard.visit_expr(&repeat.len));
            }
            _ => self.within(matches!(expression, Expr::Const(_)), |guard| {
                visit::visit_expr(guard, expression)
            }),
        }
    }

    fn visit_item(&mut self, item: &syn::Item) {
        let is_const = match item {
            syn::Item::Fn(function) => function.sig.constness.is_some(),
            _ => matches!(item, syn::Item::Const(_) | syn::Item::Static(_) | syn::Item::Enum(_)),
        };
        self.within(is_const, |guard| visit::visit_item(guard, item));
    }

    fn visit_impl_item(&mut self, item: &syn::ImplItem) {
        let is_const =
            !matches!(item, syn::ImplItem::Fn(function) if function.sig.constness.is_none());
        self.within(is_const, |guard| visit::visit_impl_item(guard, item));
    }

    fn visit_generic_argument(&mut self, argument: &syn::GenericArgument) {
        self.within(true, |guard| visit::visit_generic_argument(guard, argument));
    }

    fn visit_type(&mut self, kind: &syn::Type) {
        self.within(true, |guard| visit::visit_type(guard, kind));
    }

    fn visit_macro(&mut self, call: &syn::Macro) {
        // A definition's text may end up in a constant.
        let is_const = call.path.is_ident("macro_rules") || call.path.is_ident("thread_local");
        self.within(is_const, |guard| guard.arguments(call.tokens.clone()));
    }
}
