//! An automaton in words, and in Rust.

use super::draft::{array, Draft, UNTESTED};
use super::formula;
use crate::guess::rule::{Automaton, Expression};
use crate::guess::table::{Form, SEQUENCE};
use itertools::{iproduct, Itertools};

pub fn draft(automaton: &Automaton, form: &Form, is_of_outcomes: bool) -> Draft {
    let Automaton { class, classes, next, values } = automaton;
    // A class is named by its letters, as in `'a'/'c'`, or by its test, as in `n mod 2 = 1`.
    let name = |&value: &i128| match (class, form) {
        (Expression::Constant(_), _) => "any n".into(),
        (_, Form::Text(alphabet)) => {
            let letters =
                (0..).zip(alphabet).filter(|&(place, _)| class.at(&[place]) == Some(value));
            letters.map(|(_, letter)| format!("{letter:?}")).join("/")
        }
        _ => format!("{} = {value}", formula::words(class, &SEQUENCE)),
    };
    let result = |value: &Option<i128>| match value {
        Some(0) if is_of_outcomes => "lost".into(),
        Some(_) if is_of_outcomes => "won".into(),
        Some(value) => value.to_string(),
        None => "-".into(),
    };
    let teller = Teller {
        next,
        classes: classes.iter().map(name).collect(),
        results: values.iter().map(result).collect(),
    };
    let Words { title, lines } =
        teller.by_count().or(teller.by_presence()).unwrap_or(teller.by_states());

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
    Draft { integer, ..Draft::new(title, lines, code) }
}

/// Puts an automaton into words. It has three ways, of which the first two are plainer but suit only
/// some automata.
struct Teller<'a> {
    next: &'a [Vec<usize>],
    /// The name of each class.
    classes: Vec<String>,
    /// The result in each state.
    results: Vec<String>,
}

struct Words {
    title: &'static str,
    lines: Vec<String>,
}

impl Teller<'_> {
    /// Suppose that some classes never change the state, and that the others all change it in the
    /// same way. Then the automaton just counts those others, and its states are the counts from 0 on.
    fn by_count(&self) -> Option<Words> {
        // The state that a class leads to, from each state.
        let moves = |class: usize| self.next.iter().map(|row| row[class]).collect_vec();
        let staying = (0..self.next.len()).collect_vec();
        let counted = (0..self.classes.len()).filter(|&class| moves(class) != staying);
        let steps = counted.clone().map(moves).all_equal_value().ok()?;
        let lines = vec![
            format!("count each {}", counted.map(|class| &self.classes[class]).format(" or ")),
            format!("the counts from 0 on are {}", self.results.join(", ")),
            format!("after those, they repeat from the count {}", steps.last()?),
        ];
        Some(Words { title: "one count decides", lines })
    }

    /// Suppose that neither the order of two classes matters, nor reading a class twice. Then it
    /// matters only which classes occur, and each set of them gets a line.
    fn by_presence(&self) -> Option<Words> {
        if self.classes.len() > 4 {
            return None;
        }
        let classes = 0..self.classes.len();
        for (row, one, other) in iproduct!(self.next, classes.clone(), classes.clone()) {
            let order_matters = self.next[row[one]][other] != self.next[row[other]][one];
            let repeat_matters = self.next[row[one]][one] != row[one];
            if order_matters || repeat_matters {
                return None;
            }
        }
        let line = |set: Vec<usize>| {
            let end = set.iter().fold(0, |state, &class| self.next[state][class]);
            let names = set.iter().map(|&class| &self.classes[class]).format(" and ");
            format!("with just {names}: {}", self.results[end])
        };
        let lines = classes.powerset().skip(1).map(line).collect();
        Some(Words { title: "it matters only what occurs", lines })
    }

    /// Gives each state a line, with its result and its moves.
    fn by_states(&self) -> Words {
        let mut lines = Vec::new();
        for (state, row) in self.next.iter().enumerate() {
            let moves = self.classes.iter().zip(row).map(|(class, to)| format!("{class} → {to}"));
            lines.push(format!(
                "state {state:2}, {:4}:  {}",
                self.results[state],
                moves.format(",  ")
            ));
        }
        Words { title: "read from the left, starting in state 0. The last state decides", lines }
    }
}
