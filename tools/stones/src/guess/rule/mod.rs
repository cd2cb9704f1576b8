//! A rule is data. It can be evaluated, has a cost in bits, and is printed by `write`.

mod automaton;
mod expression;
mod functions;
mod operators;
mod summaries;

pub use automaton::Automaton;
pub use expression::Expression;
pub use operators::{Kind, Operator, COMPARISONS};
use stone_games::games::sg::guess::Guess;
pub use summaries::{sort, Summary};

/// The source of the functions that a formula may call.
pub const FUNCTIONS: &str = include_str!("functions.rs");

/// Two rules are about as plain if their bits differ by no more than this.
pub const CLOSE: u32 = 4;

/// A rule that gives every value of its table, from the position `from` on.
#[derive(Clone)]
pub struct GuessedRule {
    pub body: Body,
    /// How many bits it takes to write down. The plainest rule takes the fewest.
    pub bits: u32,
    /// How many of the table's values it took to fit.
    pub fitted: usize,
    /// The least value of each named number that it covers. `a mod b` has `[0, 1]`.
    pub from: Vec<u64>,
}

#[derive(Clone)]
pub enum Body {
    Formula(Expression),
    /// A period, a recurrence or a rule by remainders, from the library.
    Pattern(Guess),
    Scale(Scale),
    Automaton(Automaton),
    /// The XOR of this rule over the numbers of a list.
    Sum(Box<GuessedRule>),
}

/// After the values of its `head`, a sequence repeats itself on a larger scale:
/// g(n) = g(⌊(n + shift) / factor⌋) + step.
#[derive(Clone)]
pub struct Scale {
    pub head: Vec<i128>,
    pub factor: i128,
    pub shift: i128,
    pub step: i128,
    /// How many bits it takes to write down the factor, the shift and the step.
    pub choices: u32,
}

impl GuessedRule {
    /// `None` if it does not cover the position, or if a value on the way overflows.
    pub fn at(&self, position: &[u64]) -> Option<i128> {
        if !is_within(position, &self.from) {
            return None;
        }
        match &self.body {
            Body::Formula(formula) => formula.at(position),
            Body::Pattern(guess) => guess.at(position[0]).ok(),
            Body::Scale(Scale { head, factor, shift, step, .. }) => {
                let place = usize::try_from(position[0] - self.from[0]).ok()?;
                if let Some(&value) = head.get(place) {
                    return Some(value);
                }
                let earlier = (i128::from(position[0]) + shift) / factor;
                Some(self.at(&[earlier as u64])? + step)
            }
            Body::Automaton(automaton) => automaton.at(position),
            Body::Sum(heap) => position.iter().try_fold(0, |all, &n| Some(all ^ heap.at(&[n])?)),
        }
    }
}

/// Whether each named number of the position is at least its counterpart in `from`.
pub fn is_within(position: &[u64], from: &[u64]) -> bool {
    position.iter().zip(from).all(|(number, least)| number >= least)
}
