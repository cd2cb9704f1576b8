//! Writes a rule in words, and as a Rust function.

mod automaton;
mod draft;
mod formula;
mod function;
mod sequence;

use super::domain::Domain;
use super::rule::{Body, GuessedRule, Summary};
use super::table::{Form, ValueTable, SEQUENCE};
use draft::{mentions, Draft, Gives};
use itertools::Itertools;

pub struct Written {
    /// What kind of rule it is, the rule, the positions that it is for, and what its names mean.
    pub words: String,
    /// Just the positions that it is for.
    pub limits: String,
    pub rust: String,
}

/// Just the rule, on one line.
pub fn line(rule: &GuessedRule, table: &ValueTable) -> String {
    draft(rule, &table.form, table.is_of_outcomes).words.join("; ")
}

pub fn rule(rule: &GuessedRule, table: &ValueTable, Domain { limits, .. }: &Domain) -> Written {
    let form = &table.form;
    let draft = draft(rule, form, table.is_of_outcomes);
    let mut words = draft.words.clone();
    let in_words = format!("for {}", limits.iter().map(|it| formula::words(it, form)).format(", "));
    if !limits.is_empty() {
        words.push(in_words.clone());
    }
    // Explain each summary that has been mentioned.
    let all = words.join(" ");
    let is_obvious = |name: &str| ["length", "least", "greatest"].contains(&name);
    for row in Summary::ALL.iter().map(|summary| summary.row()) {
        if mentions(&all, row.name) && !is_obvious(row.name) {
            words.push(format!("  {} is {}", row.name, row.meaning));
        }
    }
    if let (Form::Text(alphabet), Body::Formula(_) | Body::Sum(_)) = (form, &rule.body) {
        words.push(format!("  a letter counts as its place in {alphabet:?}, from 0"));
    }
    Written {
        words: format!("{}.\n  {}", draft.title, words.join("\n  ")),
        limits: in_words,
        rust: function::function(&draft, table, limits),
    }
}

fn draft(rule: &GuessedRule, form: &Form, is_of_outcomes: bool) -> Draft {
    match &rule.body {
        Body::Formula(expression) => formula::draft(expression, &rule.from, form),
        Body::Pattern(guess) => sequence::pattern(guess),
        Body::Scale(scale) => sequence::scale(scale, rule.from[0]),
        Body::Automaton(it) => automaton::draft(it, form, is_of_outcomes),
        Body::Sum(heap) => {
            let heap = draft(heap, &SEQUENCE, false);
            let sum = "list.iter().fold(0, |all, &n| all ^ g(n))";
            let title = format!(
                "each number n is a heap with a value g(n), and the list has their XOR.\n\
                 For one heap, {}",
                heap.title
            );
            Draft { title, code: format!("{}\n{sum}", heap.as_g()), gives: Gives::Number, ..heap }
        }
    }
}
