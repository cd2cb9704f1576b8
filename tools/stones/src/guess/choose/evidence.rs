//! Whether a rule predicts more of its table than it takes to write down. The library's
//! `sg::guess::evidence` counts the bits.

use crate::guess::domain::Domain;
use crate::guess::propose::heaps;
use crate::guess::rule::{
    is_within, Body,
    Expression::{self, Apply, Constant, If},
    Operator::{Both, Either, Remainder},
    Rule,
};
use crate::guess::table::Table;
use itertools::Itertools;
use stone_games::games::sg::guess::evidence::{Claim, MARGIN};
use stone_games::games::sg::guess::near;

pub fn convinces(table: &Table, rule: &Rule) -> bool {
    let formula = match &rule.body {
        // The library gives only patterns that have the evidence.
        Body::Pattern(_) => return true,
        // However many lists there are, they show only so many heaps.
        Body::Sum(heap) => return heaps::single(table).is_some_and(|it| convinces(&it, heap)),
        // One more value counts as given, since it was used to place the first threshold.
        Body::Scale(scale) => {
            let claim =
                Claim { choices: scale.choices, given: rule.fitted + 1, ..Claim::default() };
            return claim.surplus(&table.values).is_some();
        }
        Body::Formula(formula) => Some(formula),
        Body::Automaton(_) => None,
    };
    let domain = Domain::new(table, &rule.from);
    // Of two comparisons, one is judged only at the cells that the other leaves `undecided`.
    let cells = |undecided: Expression| {
        table.cells().filter(move |cell| is_within(cell.0, &rule.from) && undecided.holds(cell.0))
    };
    let varies_early = |undecided: Expression| {
        !cells(undecided).filter(|cell| domain.is_early(cell.0)).map(|cell| cell.1).all_equal()
    };
    let earns = |bits: u32, undecided: Expression| {
        varies_early(undecided.clone())
            && predicts(table, bits, &cells(undecided).map(|cell| cell.1).collect_vec())
    };
    // Each comparison must earn its own bits there.
    let each_earns = match formula {
        Some(Apply(Both, two)) => (0..2).all(|at| earns(two[at].bits(), two[1 - at].clone())),
        Some(Apply(Either, two)) => (0..2).all(|at| earns(two[at].bits(), two[1 - at].opposite())),
        // One case may be rare, as the lists of ones are in misère Nim, and so hold few bits.
        Some(If(tests)) => varies_early(tests[0].clone()) && varies_early(tests[0].opposite()),
        _ => true,
    };
    let everywhere = Constant(1);
    each_earns && has_tested_constants(table, rule) && earns(rule.bits, everywhere)
}

/// A table in which x is at most 5 cannot tell `x = 4` from `x mod 4 = 0`. So if x is compared with a
/// constant, or taken modulo one, it must reach twice that constant, unless x is itself a remainder.
pub fn has_tested_constants(table: &Table, rule: &Rule) -> bool {
    fn is_tested(table: &Table, formula: &Expression) -> bool {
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
    !matches!(&rule.body, Body::Formula(formula) if !is_tested(table, formula))
}

/// Whether a rule of so many `bits` is borne out by these `values`. In a sequence or a grid, it must
/// also do clearly better than a period with a list of exceptions.
fn predicts(table: &Table, bits: u32, values: &[i128]) -> bool {
    let near = if table.form.has_summaries() { None } else { near::find(values) };
    let needed = near.map_or(0, |near| near.surplus + MARGIN);
    Claim { choices: bits, ..Claim::default() }.surplus(values) >= Some(needed)
}
