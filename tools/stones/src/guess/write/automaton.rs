//! An automaton in words, and in Rust.

use super::draft::{array, Draft, UNTESTED};
use super::formula;
use crate::guess::rule::{Automaton, Expression};
use crate::guess::table::{Form, SEQUENCE};
use itertools::{iproduct, Itertools};

pub fn draft(automaton: &Automaton, form: &Form, is_of_outcomes: bool) -> Draft {
    let Automaton { class, classes, next, values } = automaton;
    let name = |&value: &i128| match (class, form) {
        (Expression::Constant(_), _) => "any n".into(),
        (_, Form::Text(alphabet)) => {
            let letters = (0..).zip(alphabet).filter(|it| class.at(&[it.0]) == Some(value));
            letters.map(|(_, letter)| format!("{letter:?}")).join("/")
        }
        _ => format!("{} = {value}", formula::words(class, &SEQUENCE)),
    };
    let result = |value: &Option<i128>| match value {
        Some(0) if is_of_outcomes => "lost".into(),
        Some(_) if is_of_outcomes => "won".into(),
        _ => value.map_or("-".into(), |value| value.to_string()),
    };
    let teller = Teller {
        next,
        classes: classes.iter().map(name).collect(),
        results: values.iter().map(result).collect(),
    };
    let (title, words) = teller.by_count().or(teller.by_presence()).unwrap_or(teller.by_states());

    // The function's assertions keep it from ending in a state that has no value.
    let values = values.iter().map(|value| value.unwrap_or(0)).collect_vec();
    let integer = if values.iter().all(|&value| value >= 0) { "u64" } else { "i128" };
    let n = if let Expression::Constant(_) = class { "_" } else { "&n" };
    let code = format!(
        "{}\n{}\n{}\nlet mut state = 0;\nfor {n} in &list {{\n    \
         state = NEXT[state][CLASSES.binary_search(&({})).expect({UNTESTED})];\n}}\nVALUES[state]",
        array("const CLASSES", "u64", classes),
        array("const NEXT", &format!("[usize; {}]", classes.len()), next),
        array("const VALUES", integer, &values),
        formula::rust(class, &SEQUENCE, "u64"),
    );
    Draft { integer, ..Draft::new(title, words, code) }
}

struct Teller<'a> {
    next: &'a [Vec<usize>],
    /// The name of each class, and the result in each state.
    classes: Vec<String>,
    results: Vec<String>,
}

/// A title, and the lines of a rule.
type Words = (&'static str, Vec<String>);

impl Teller<'_> {
    /// If some classes do nothing and the others all do the same, the automaton just counts those.
    /// Its states are then the counts from 0 on.
    fn by_count(&self) -> Option<Words> {
        let moves = |class: usize| self.next.iter().map(move |row| row[class]);
        let counted = (0..self.classes.len()).filter(|&class| !moves(class).eq(0..self.next.len()));
        let steps =
            counted.clone().map(|class| moves(class).collect_vec()).all_equal_value().ok()?;
        let words = vec![
            format!("count each {}", counted.map(|class| &self.classes[class]).format(" or ")),
            format!("the counts from 0 on are {}", self.results.join(", ")),
            format!("after those, they repeat from the count {}", steps.last()?),
        ];
        Some(("one count decides", words))
    }

    /// If neither the order of two classes nor a repeat matters, only which classes occur does.
    fn by_presence(&self) -> Option<Words> {
        let classes = 0..self.classes.len();
        let is_a_set =
            iproduct!(self.next, classes.clone(), classes.clone()).all(|(row, one, other)| {
                let after_both = self.next[row[one]][other];
                after_both == self.next[row[other]][one] && (one != other || after_both == row[one])
            });
        let line = |set: Vec<usize>| {
            let end = set.iter().fold(0, |state, &class| self.next[state][class]);
            let names = set.iter().map(|&class| &self.classes[class]).format(" and ");
            format!("with just {names}: {}", self.results[end])
        };
        let lines = classes.powerset().skip(1).map(line);
        (is_a_set && self.classes.len() <= 4)
            .then(|| ("it matters only what occurs", lines.collect()))
    }

    fn by_states(&self) -> Words {
        let line = |(state, row): (usize, &Vec<usize>)| {
            let moves = self.classes.iter().zip(row).map(|(class, to)| format!("{class} → {to}"));
            format!("state {state:2}, {:4}:  {}", self.results[state], moves.format(",  "))
        };
        let title = "read from the left, starting in state 0. The last state decides";
        (title, self.next.iter().enumerate().map(line).collect())
    }
}
