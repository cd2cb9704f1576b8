//! A finite automaton that reads a list from the left, and knows each number only by its class.

use super::expression::Expression;

#[derive(Clone)]
pub struct Automaton {
    /// Gives the class of a number, such as `n mod 2`.
    pub class: Expression,
    /// The classes that occur, ascending.
    pub classes: Vec<i128>,
    /// Reading a number of the class `classes[i]` leads from `state` to `next[state][i]`.
    /// The first state is 0.
    pub next: Vec<Vec<usize>>,
    /// For each state, the value of the lists that end there, if the table has any.
    pub values: Vec<Option<i128>>,
}

impl Automaton {
    pub fn at(&self, list: &[u64]) -> Option<i128> {
        let mut state = 0;
        for &number in list {
            let class = self.class.at(&[number])?;
            state = self.next[state][self.classes.binary_search(&class).ok()?];
        }
        self.values[state]
    }
}
