//! Puts each number in a class, and finds the smallest automaton that reads the classes and gives
//! the table.
//!
//! Write each list as a *word* of classes. Two beginnings of a word are one state if every ending gives
//! them the same value (Myhill and Nerode). We can try only short endings, so we try ever longer ones
//! until the automaton gives the whole table.

use crate::guess::rule::{
    Automaton, Body,
    Expression::{self, Constant, Number},
    Operator::{Min, Remainder},
    Rule,
};
use crate::guess::table::Table;
use itertools::Itertools;
use std::collections::HashMap;
use stone_games::games::search::lists;

const MAX_STATES: usize = 20;
/// It takes this many bits to say that the rule is an automaton.
const AUTOMATON_BITS: u32 = 10;

/// A list, with the place of its class for each number.
type Word = Vec<usize>;

pub fn rules(table: &Table) -> Vec<Rule> {
    if table.form.width() > 0 {
        return Vec::new();
    }
    let n = Number(0);
    let remainders = [2, 3, 4].map(|base| n.with(Remainder, base));
    let capped = [1, 2, 3].map(|cap| n.with(Min, cap));
    let ways = [Constant(0), n].into_iter().chain(remainders).chain(capped);
    ways.filter_map(|class| rule(table, class)).collect()
}

fn rule(table: &Table, class: Expression) -> Option<Rule> {
    let class_of = |&number: &u64| class.at(&[number]);
    let classes = table.positions().flatten().flat_map(class_of).unique().sorted().collect_vec();
    let mut words = HashMap::new();
    for (list, value) in table.cells() {
        let places = list.iter().flat_map(class_of).flat_map(|it| classes.binary_search(&it));
        // Lists with the same classes must have the same value.
        if *words.entry(places.collect()).or_insert(value) != value {
            return None;
        }
    }
    let learner = Learner::new(words, classes.len())?;
    let mut automata = (0..).map_while(|ending| learner.explore(ending));
    let (values, next) = automata.find_map(|next| Some((learner.values(&next)?, next)))?;
    // Each state has a value, and a move for each class. One of those is implied, by the order of the states.
    let state_bits = 1 + next.len().next_power_of_two().ilog2() * (classes.len() as u32 - 1);
    Some(Rule {
        bits: AUTOMATON_BITS + class.bits() + state_bits * next.len() as u32,
        fitted: next.len() * classes.len(),
        from: Vec::new(),
        body: Body::Automaton(Automaton { class, classes, next, values }),
    })
}

struct Learner {
    words: HashMap<Word, i128>,
    classes: usize,
    shortest: usize,
    /// Each length up to this one is either absent from the table, or has all its possible words there.
    complete: usize,
}

impl Learner {
    fn new(words: HashMap<Word, i128>, classes: usize) -> Option<Learner> {
        let counts = words.keys().map(Vec::len).counts();
        let lengths = counts.keys().copied().sorted().collect_vec();
        // Lengths may be left out evenly, as in a game that has only even ones.
        lengths.iter().tuple_windows().map(|(one, next)| next - one).all_equal_value().ok()?;
        let is_whole =
            |&&length: &&usize| classes.checked_pow(length as u32) == Some(counts[&length]);
        let complete = *lengths.iter().take_while(is_whole).last()?;
        Some(Learner { words, classes, shortest: lengths[0], complete })
    }

    /// The moves between the states that endings of up to this length tell apart. `None` if there are
    /// too many, or if no longer words would be left to test them on.
    fn explore(&self, longest_ending: usize) -> Option<Vec<Vec<usize>>> {
        let are_alike = |one: &Word, other: &Word| {
            lists(0..=longest_ending, 0..self.classes).all(|ending| {
                let [one, other] = [one, other].map(|start| [&start[..], &ending].concat());
                // A word that is too short for the game has no value, and so tells nothing.
                one.len().min(other.len()) < self.shortest
                    || self.words.get(&one) == self.words.get(&other)
            })
        };
        // Each state is known by the first word that reaches it.
        let mut states: Vec<Word> = vec![Vec::new()];
        let mut next: Vec<Vec<usize>> = Vec::new();
        while let Some(start) = states.get(next.len()).cloned() {
            if states.len() > MAX_STATES || start.len() + 1 + longest_ending >= self.complete {
                return None;
            }
            let step = |class: usize| {
                let word = [&start[..], &[class]].concat();
                states.iter().position(|state| are_alike(state, &word)).unwrap_or_else(|| {
                    states.push(word);
                    states.len() - 1
                })
            };
            next.push((0..self.classes).map(step).collect());
        }
        Some(next)
    }

    /// The value of each state, if all the words that end there have the same one.
    fn values(&self, next: &[Vec<usize>]) -> Option<Vec<Option<i128>>> {
        let mut values = vec![None; next.len()];
        let agree = self.words.iter().all(|(word, &value)| {
            let end = word.iter().fold(0, |state, &class| next[state][class]);
            *values[end].get_or_insert(value) == value
        });
        agree.then_some(values)
    }
}
