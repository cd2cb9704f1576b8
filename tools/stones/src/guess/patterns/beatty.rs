//! Grids that are lost at the Beatty pairs (⌊nα⌋, ⌊nα⌋ + dn), for a whole d above 1, as the relatives
//! of Wythoff's game are.

use crate::guess::choice::Rule;
use crate::guess::table::{Index, Table};
use crate::guess::write::function::function;
use stone_games::games::sg::guess::evidence::Claim;
use stone_games::games::wythoff::extended;

const MAX_DISTANCE: u64 = 30;

const WINS: &str = "let (n, rest) = (u128::from(a.abs_diff(b) / STEP), a.abs_diff(b) % STEP);
let (a, b) = (u128::from(a), u128::from(b));
// This is min(a, b) ≤ nα < min(a, b) + 1, cleared of fractions.
!(rest == 0 && a * b <= n * (a + b) && n * (a + b + 2) <= a * b + a + b)";

pub fn rule(table: &Table) -> Option<Rule> {
    let value =
        |step: u64, at: &Index| i128::from(extended::outcome(step - 1, at[0], at[1]).is_win());
    let step =
        (2..=MAX_DISTANCE).find(|&step| table.cells().all(|it| value(step, it.0) == it.1))?;
    let claim = Claim { choices: 6 + 2 * step.ilog2(), ..Claim::default() };
    claim.surplus(&table.values).filter(|_| table.is_of_outcomes)?;
    let comment = "from a = 0, b = 0 on. It is exact for every u64.";
    Some(Rule {
        bits: claim.choices.into(),
        words: format!(
            "the lost positions are Beatty pairs.\n  g(a, b) = 0 exactly when they are ⌊nα⌋ and \
             ⌊nα⌋ + {step}n, where 1/α + 1/(α + {step}) = 1"
        ),
        rust: function(table, comment, "", &[WINS.replace("STEP", &step.to_string())]),
        from: table.from.clone(),
        confirmed: table.values.len(),
        fitted: 0,
        at: Box::new(move |index| Ok(value(step, index))),
    })
}
