//! Puts each number in a class, and finds the smallest automaton that reads the classes and gives
//! the table.
//!
//! Write each list as a *word* of classes. With the classes even (0) and odd (1), the list [3, 4, 7] is
//! the word 101. Two beginnings of a word are one state if every ending gives them the same value
//! (Myhill and Nerode). If a list is won when its sum is odd, the beginnings 1 and 01 are one state.
//!
//! The table is finite, so we cannot try every ending. We start with the empty one, and allow ever
//! longer ones until the automaton gives the whole table.

use crate::guess::rule::{
    Automaton, Body,
    Expression::{self, Constant, Number},
    GuessedRule,
    Operator::{Min, Remainder},
};
use crate::guess::table::{common_step, ValueTable};
use itertools::Itertools;
use std::collections::HashMap;
use stone_games::games::search::lists;

const MAX_STATES: usize = 20;
/// It takes this many bits to say that the rule is an automaton.
const AUTOMATON_BITS: u32 = 10;

/// A list in which each number is replaced by the index of its class.
type Word = Vec<usize>;
/// For each state, the state that each class leads to.
type Transitions = Vec<Vec<usize>>;

pub fn rules(table: &ValueTable) -> Vec<GuessedRule> {
    if table.form.width() > 0 {
        return Vec::new();
    }
    // The ways to put a number n in a class: all alike, each its own, n mod k, or min(n, k).
    let n = Number(0);
    let remainders = [2, 3, 4].map(|base| n.with(Remainder, base));
    let capped = [1, 2, 3].map(|cap| n.with(Min, cap));
    let ways = [Constant(0), n].into_iter().chain(remainders).chain(capped);
    ways.filter_map(|class| rule(table, class)).collect()
}

/// The smallest automaton that gives the table, if each number is known only by its `class`.
fn rule(table: &ValueTable, class: Expression) -> Option<GuessedRule> {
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
    // A state takes one bit for its value, and then names the next state for each class. One of those
    // is free, since the states are numbered in the order in which they are reached.
    let bits_of_a_move = next.len().next_power_of_two().ilog2();
    let state_bits = 1 + bits_of_a_move * (classes.len() as u32 - 1);
    Some(GuessedRule {
        bits: AUTOMATON_BITS + class.bits() + state_bits * next.len() as u32,
        fitted: next.len() * classes.len(),
        from: Vec::new(),
        body: Body::Automaton(Automaton { class, classes, next, values }),
    })
}

struct Learner {
    /// The value of each word in the table.
    words: HashMap<Word, i128>,
    /// How many classes there are.
    classes: usize,
    /// The length of the shortest word.
    shortest: usize,
    /// Each length up to this one is either absent from the table, or has all its possible words there.
    complete: usize,
}

impl Learner {
    fn new(words: HashMap<Word, i128>, classes: usize) -> Option<Learner> {
        let counts = words.keys().map(Vec::len).counts();
        let lengths = counts.keys().copied().sorted().collect_vec();
        // The lengths must go in equal steps, such as 1, 2, 3 or 2, 4, 6.
        common_step(&lengths)?;
        let is_whole =
            |&&length: &&usize| classes.checked_pow(length as u32) == Some(counts[&length]);
        let complete = *lengths.iter().take_while(is_whole).last()?;
        Some(Learner { words, classes, shortest: lengths[0], complete })
    }

    /// Finds the states that endings of up to this length tell apart, breadth first. `None` if there
    /// are too many, or if the table has no longer words left on which to test the automaton.
    fn explore(&self, longest_ending: usize) -> Option<Transitions> {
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
        let mut next = Transitions::new();
        while let Some(start) = states.get(next.len()).cloned() {
            if states.len() > MAX_STATES || start.len() + 1 + longest_ending >= self.complete {
                return None;
            }
            let mut row = Vec::new();
            for class in 0..self.classes {
                let word = [&start[..], &[class]].concat();
                match states.iter().position(|state| are_alike(state, &word)) {
                    Some(known) => row.push(known),
                    None => {
                        row.push(states.len());
                        states.push(word);
                    }
                }
            }
            next.push(row);
        }
        Some(next)
    }

    /// The value of each state, if all the words that end there have the same one.
    fn values(&self, next: &Transitions) -> Option<Vec<Option<i128>>> {
        let mut values = vec![None; next.len()];
        for (word, &value) in &self.words {
            let end = word.iter().fold(0, |state, &class| next[state][class]);
            if *values[end].get_or_insert(value) != value {
                return None;
            }
        }
        Some(values)
    }
}
