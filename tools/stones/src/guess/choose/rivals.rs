//! Holds a rule against those that fit about as well, at positions beyond the table.

use crate::guess::domain::Domain;
use crate::guess::rule::{sort, Rule};
use crate::guess::table::{Form, Table, SEQUENCE};
use itertools::{iproduct, Itertools};
use stone_games::games::search::lists;

/// Two rules are compared at this many further values of a sequence, and at about this many lists of
/// each kind. Two to four numbers get ten times as many.
const FURTHER: usize = 3000;
const MAX_LENGTH: usize = 11;

/// The rival that is the first to disagree with `rule`, and where.
pub fn first_to_differ(table: &Table, rule: &Rule, rivals: &[Rule]) -> Option<(Rule, Vec<u64>)> {
    rivals.first()?;
    let domain = Domain::new(table, &rule.from);
    let is_like_the_table = |position: &Vec<u64>| match &table.form {
        Form::Text(alphabet) if position.iter().any(|&it| it >= alphabet.len() as u64) => false,
        _ => domain.has(position),
    };
    let size =
        |list: &Vec<u64>| list.iter().max().map(|most| most.saturating_add(list.len() as u64));
    let positions = beyond(table).into_iter().filter(is_like_the_table);
    positions.sorted_by_cached_key(size).find_map(|position| {
        let value = rule.at(&position)?;
        let differs = |rival: &&Rule| rival.at(&position).is_some_and(|other| other != value);
        Some((rivals.iter().find(differs)?.clone(), position))
    })
}

/// Positions that reach further than the table's own.
fn beyond(table: &Table) -> Vec<Vec<u64>> {
    let count = table.values.len();
    if table.form == SEQUENCE {
        return (table.position(count - 1)[0]..=u64::MAX).take(FURTHER).map(|n| vec![n]).collect();
    }
    // Every position from `from` on, with as many numbers in each place as `most` positions allow.
    let all = |from: Vec<u64>, most: usize| {
        let length = from.len();
        let fits = move |side: &u64| side.pow(length as u32) <= most as u64;
        let shifted = move |steps: Vec<u64>| {
            steps
                .iter()
                .zip(&from)
                .map(|(step, first)| first.saturating_add(step - 1))
                .collect_vec()
        };
        lists([length], (1..).take_while(fits)).map(shifted)
    };
    let mut positions = Vec::new();
    if table.form.width() > 0 {
        positions.extend(all(table.from.clone(), 10 * FURTHER));
    } else {
        let least = table.least();
        positions.extend((1..=MAX_LENGTH).flat_map(|length| all(vec![least; length], FURTHER)));
    }
    // Those miss what is long or lopsided, so the table's own positions are stretched too.
    let own = table.positions().step_by(count.div_ceil(FURTHER)).collect_vec();
    for (one, other) in own.iter().zip(own.iter().cycle().step_by(7)) {
        if table.form.width() > 0 {
            let far = iproduct!(0..one.len(), [2, 3]).map(|(which, factor)| {
                let mut position = one.to_vec();
                position[which] = one[which].saturating_mul(factor);
                position
            });
            positions.extend(far);
        } else {
            let next = one.iter().max().map_or(0, |most| most.saturating_add(1));
            let joined = [*one, other].concat();
            positions.extend([[one, &[next][..]].concat(), sort(&joined), joined]);
        }
    }
    positions
}
