//! Whether a rule predicts more of its table than it takes to write down. The library's
//! `sg::guess::evidence` counts the bits.

use crate::guess::domain::Domain;
use crate::guess::propose::heaps;
use crate::guess::rule::{
    is_within, Body,
    Expression::{self, Apply, Constant, If},
    GuessedRule,
    Operator::{Both, Either, Remainder},
};
use crate::guess::table::ValueTable;
use itertools::Itertools;
use stone_games::games::sg::guess::evidence::{Claim, MARGIN};
use stone_games::games::sg::guess::near;

pub fn convinces(table: &ValueTable, rule: &GuessedRule) -> bool {
    match &rule.body {
        // The library has checked the evidence for its own patterns.
        Body::Pattern(_) => true,
        // A sum is judged on the single heaps, since many lists of the same few heaps tell no more.
        Body::Sum(heap) => heaps::single(table).is_some_and(|single| convinces(&single, heap)),
        Body::Scale(scale) => {
            // One more value counts as given, since it was used to place the first threshold.
            let given = rule.fitted + 1;
            let claim = Claim { choices: scale.choices, given, ..Claim::default() };
            claim.surplus(&table.values).is_some()
        }
        Body::Formula(_) | Body::Automaton(_) => {
            has_tested_constants(table, rule) && each_part_predicts(table, rule)
        }
    }
}

/// Whether a formula or an automaton predicts enough of the table, and each of its comparisons too.
fn each_part_predicts(table: &ValueTable, rule: &GuessedRule) -> bool {
    let domain = Domain::new(table, &rule.from);
    // These three look only at the cells at which a `test` holds.
    let cells = |test: Expression| {
        table.cells().filter(move |(at, _)| is_within(at, &rule.from) && test.holds(at))
    };
    let varies_early = |test: Expression| {
        let early = cells(test).filter(|(at, _)| domain.is_early(at));
        !early.map(|(_, value)| value).all_equal()
    };
    let earns = |bits: u32, test: Expression| {
        let values = cells(test.clone()).map(|(_, value)| value);
        varies_early(test) && predicts(table, bits, &values.collect_vec())
    };
    let each_earns = match &rule.body {
        // In "x and y", x decides only where y holds, so it must earn its own bits there.
        Body::Formula(Apply(Both, two)) => {
            earns(two[0].bits(), two[1].clone()) && earns(two[1].bits(), two[0].clone())
        }
        // In "x or y", x decides only where y fails.
        Body::Formula(Apply(Either, two)) => {
            earns(two[0].bits(), two[1].opposite()) && earns(two[1].bits(), two[0].opposite())
        }
        // One case may be too rare to earn its bits, as the lists of ones are in misère Nim. So each
        // case need only show both a win and a loss.
        Body::Formula(If(tests)) => {
            varies_early(tests[0].clone()) && varies_early(tests[0].opposite())
        }
        _ => true,
    };
    let everywhere = Constant(1);
    each_earns && earns(rule.bits, everywhere)
}

/// A table in which x is at most 5 cannot tell `x = 4` from `x mod 4 = 0`. So if x is compared with a
/// constant, or taken modulo one, it must reach twice that constant, unless x is itself a remainder.
pub fn has_tested_constants(table: &ValueTable, rule: &GuessedRule) -> bool {
    fn is_tested(table: &ValueTable, formula: &Expression) -> bool {
        let reaches = match formula.operands() {
            [x, Constant(value)]
                if (formula.is_test() || formula.is(Remainder)) && !x.is(Remainder) =>
            {
                table.positions().any(|position| x.at(position) >= Some(2 * value))
            }
            _ => true,
        };
        reaches && formula.operands().iter().all(|operand| is_tested(table, operand))
    }
    match &rule.body {
        Body::Formula(formula) => is_tested(table, formula),
        _ => true,
    }
}

/// Whether these `values` are evidence enough for a rule that takes `bits`. In a sequence or a grid,
/// it must also do clearly better than a period with a list of exceptions.
fn predicts(table: &ValueTable, bits: u32, values: &[i128]) -> bool {
    let near = if table.form.has_summaries() { None } else { near::find(values) };
    let needed = near.map_or(0, |near| near.surplus + MARGIN);
    Claim { choices: bits, ..Claim::default() }.surplus(values) >= Some(needed)
}
