//! Compares a rule with those that fit about as well, at positions beyond the table.

use crate::guess::domain::Domain;
use crate::guess::rule::{sort, GuessedRule};
use crate::guess::table::{Form, ValueTable, SEQUENCE};
use itertools::{iproduct, Itertools};

/// Two rules are compared at this many further values of a sequence, or at about this many lists of
/// each length. Positions of two to four numbers get ten times as many.
const FURTHER: usize = 3000;
/// Lists of small numbers are made up to this length. Those that join two of the table's may be longer.
const MAX_LENGTH: usize = 11;

/// Another rule that fits the table about as well as the chosen one.
pub struct Rival {
    pub rule: GuessedRule,
    /// The first position at which the two differ.
    pub position: Vec<u64>,
}

/// The one of the `others` that is the first to disagree with `rule`.
pub fn first_to_differ(
    table: &ValueTable,
    rule: &GuessedRule,
    others: &[GuessedRule],
) -> Option<Rival> {
    if others.is_empty() {
        return None;
    }
    let domain = Domain::new(table, &rule.from);
    let mut positions = beyond(table);
    positions.retain(|position| domain.has(position));
    if let Form::Text(alphabet) = &table.form {
        positions.retain(|letters| letters.iter().all(|&letter| letter < alphabet.len() as u64));
    }
    // Small positions come first, so that the user need print as little more as possible.
    positions
        .sort_by_cached_key(|at| at.iter().max().map(|most| most.saturating_add(at.len() as u64)));
    for position in positions {
        let Some(value) = rule.at(&position) else { continue };
        for other in others {
            if other.at(&position).is_some_and(|own| own != value) {
                return Some(Rival { rule: other.clone(), position });
            }
        }
    }
    None
}

/// Positions that reach further than the table's own.
fn beyond(table: &ValueTable) -> Vec<Vec<u64>> {
    let count = table.values.len();
    if table.form == SEQUENCE {
        let last = table.position(count - 1)[0];
        return (last..=u64::MAX).take(FURTHER).map(|n| vec![n]).collect();
    }
    // A cube lacks positions that are long or lopsided, so some of the table's own are stretched too.
    let own = table.positions().step_by(count.div_ceil(FURTHER)).collect_vec();
    let mut positions = Vec::new();
    if let Form::Numbers(width) = table.form {
        positions = cube(&table.from, 10 * FURTHER);
        // One number is doubled or tripled.
        for (position, which, factor) in iproduct!(own, 0..width, [2, 3]) {
            let mut far = position.to_vec();
            far[which] = far[which].saturating_mul(factor);
            positions.push(far);
        }
    } else {
        let least = table.least();
        for length in 1..=MAX_LENGTH {
            positions.extend(cube(&vec![least; length], FURTHER));
        }
        // A list gets a new greatest number, or is joined to some other list.
        let others = own.iter().cycle().step_by(7);
        for (&list, other) in own.iter().zip(others) {
            let next = list.iter().max().map_or(0, |most| most.saturating_add(1));
            let joined = [list, other].concat();
            positions.extend([[list, &[next]].concat(), sort(&joined), joined]);
        }
    }
    positions
}

/// The largest cube that starts at `corner` and has at most `most` positions. From (1, 1), with at
/// most 10, it is (1, 1) to (3, 3).
fn cube(corner: &[u64], most: usize) -> Vec<Vec<u64>> {
    let fits = |side: &usize| side.pow(corner.len() as u32) <= most;
    let side = (1..).take_while(fits).count() as u64;
    let edge = |&first: &u64| (0..side).map(move |step| first.saturating_add(step));
    corner.iter().map(edge).multi_cartesian_product().collect()
}
