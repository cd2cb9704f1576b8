//! Reads a move that the user has typed. Words that could mean two moves are refused.
//!
//! The words are first reduced to verbs and numbers, and each number gets a role from the words
//! around it. So `from heap 1 take 3 stones` has the verb `take`, a 1 in the role `From`, and a 3
//! in the role `Count`. The verbs then say which roles the move needs.

use crate::step::{Share, Step};
use itertools::Itertools;
use regex::regex;

/// Words that only make a move read well.
const FILLERS: &str = "and heaps it of off on piece stairs stone stones the then";
/// Words that say that the next number is a place, and not a count.
const PLACES: &str = "heap pile square step";

/// What a number stands for.
#[derive(Clone, Copy, PartialEq)]
enum Role {
    /// No word says, as in `take 2 1`, so the order of the numbers decides.
    Open,
    /// A count of stones.
    Count,
    /// The heap that is taken from.
    From,
    /// Where stones or a piece go.
    To,
    /// Either `From` or `To`, as in a bare `heap 2`.
    Place,
}

use Role::*;

struct Number {
    role: Role,
    value: u64,
}

/// Reads the words that a [`Step`] displays as. Small words may be left out, and a count and its
/// heap may come in either order. If heap 1 is `alone`, it need not be named.
pub fn step(text: &str, alone: bool) -> Option<Step> {
    // A line that is copied from `solve` ends in "leaving (…)".
    let (verbs, numbers) = words(text.split("leaving").next()?)?;
    Some(match (&verbs[..], numbers.len()) {
        (["take"], 1) if alone => Step::take(0, read(&numbers, [Count])?[0]),
        (["take"], 2..) => Step::Take(read_shares(&numbers, From)?),
        (["take", "both"] | ["both", "take"], _) => Step::Both(read(&numbers, [Count])?[0]),
        (["split"], _) => {
            let [heap, a, b] = read(&numbers, [From, Count, Count])?;
            Step::Split { heap: index(heap)?, take: 0, parts: [a, b] }
        }
        (["take", "split"], 4) => {
            let Share { heap, stones } = read_share(&numbers[..2], From)?;
            Step::Split { heap, take: stones, parts: read(&numbers[2..], [Count, Count])? }
        }
        (["move"], 2 | 3) => {
            let Share { heap, stones } = read_share(&numbers[..2], From)?;
            // A third number must name the step below. Counted from 1, that is `heap`.
            if numbers.len() == 3 && read(&numbers[2..], [To])? != [heap as u64] {
                return None;
            }
            Step::Shift { from: heap, stones }
        }
        (["slide"], _) => {
            let [from, to] = read_in_either_order(&numbers, From, To)?;
            Step::Slide { from, to }
        }
        (["take", "give"], 2..) => {
            let Share { heap, stones } = read_share(&numbers[..2], From)?;
            Step::Hand { pile: heap, take: stones, gifts: read_shares(&numbers[2..], To)? }
        }
        _ => return None,
    })
}

/// The user counts heaps from 1, and the code from 0.
fn index(heap: u64) -> Option<usize> {
    usize::try_from(heap).ok()?.checked_sub(1)
}

/// Reads two numbers as a count of stones, and a heap in the role `place`.
fn read_share(numbers: &[Number], place: Role) -> Option<Share> {
    let [stones, heap] = read_in_either_order(numbers, Count, place)?;
    Some(Share { heap: index(heap)?, stones })
}

fn read_shares(numbers: &[Number], place: Role) -> Option<Vec<Share>> {
    numbers.chunks(2).map(|two| read_share(two, place)).collect()
}

/// The values of two numbers, with the one in the role `first` in front.
fn read_in_either_order(numbers: &[Number], first: Role, second: Role) -> Option<[u64; 2]> {
    read(numbers, [first, second]).or_else(|| {
        let [a, b] = read(numbers, [second, first])?;
        Some([b, a])
    })
}

/// The values of the numbers, if they can have these roles in this order.
fn read<const N: usize>(numbers: &[Number], roles: [Role; N]) -> Option<[u64; N]> {
    for (&Number { role, .. }, wanted) in numbers.iter().zip(roles) {
        let fits = role == wanted || role == Open || (role == Place && wanted != Count);
        if !fits {
            return None;
        }
    }
    numbers.iter().map(|number| number.value).collect_array()
}

/// The verbs, and the numbers with their roles. Any unknown word counts as a verb.
fn words(text: &str) -> Option<(Vec<&str>, Vec<Number>)> {
    // `1,001` or `1.5` could be one number or two.
    if regex!("[0-9][,.][0-9]").is_match(text) {
        return None;
    }
    let mut verbs = Vec::new();
    let mut numbers = Vec::new();
    // The role that the words so far give to the next number.
    let mut role = Open;
    let words = text.split(|letter: char| letter.is_whitespace() || ",.".contains(letter));
    for (word, next) in words.filter(|word| !word.is_empty()).chain([""]).tuple_windows() {
        match (word, word.parse()) {
            // With a leading zero, it may be the rest of a long number, as in `1 001`.
            (_, Ok(_)) if word.len() > 1 && word.starts_with('0') => return None,
            (_, Ok(value)) => {
                if matches!(next, "stone" | "stones") {
                    // `from 2 stones` contradicts itself.
                    if !matches!(role, Open | Count) {
                        return None;
                    }
                    role = Count;
                }
                numbers.push(Number { role, value });
                role = Open;
            }
            ("from", _) => role = From,
            ("to", _) => role = To,
            ("into", _) => role = Count,
            _ if PLACES.split(' ').contains(&word) && role == Open => role = Place,
            _ if PLACES.split(' ').chain(FILLERS.split(' ')).contains(&word) => {}
            _ => {
                verbs.push(word);
                role = Open;
            }
        }
    }
    verbs.dedup();
    Some((verbs, numbers))
}
