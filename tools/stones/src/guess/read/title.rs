//! A title or a comment is skipped only if nothing in it could be data, or could change what the data
//! means. There are three dangers:
//!
//! - It *inverts* the values, as `0 = win, 1 = lose` does.
//! - It *shifts* the indices, as `heaps from 1` does.
//! - It is a spoilt part of the table, as `N/A` above a column of values is. Skipping that would shift
//!   the indices too.

use super::cell::Cell;
use super::reading::Reading;
use super::row::Row;
use super::sheet::LONG_ROW;
use anyhow::{ensure, Result};
use itertools::Itertools;
use regex::regex;

pub const INVERTED: &str =
    "its words may make 1 a loss, or 0 a win; print 1 for a win and 0 for a loss, and leave those words out";
pub const SHIFTED: &str = "this may tell the first index; give it with --from";

/// Refuses a title that is not safe to skip. `data` is the first line of the table. With `has_start`, the
/// user has given the first index.
pub fn check(title: &str, data: &str, reading: &Reading, has_start: bool) -> Result<()> {
    // `win/lose` only names a column, and says nothing of which value is which.
    let title = regex!(r"(?i)win(/| or )los\w+|\b(W/L|N/P)\b").replace_all(title, "outcome");
    let terms = terms(&title);
    let has_verdict = terms.iter().any(|term| !term.is_a_symbol);
    // A legend is safe if its terms agree in pairs, as in `1 = first wins, 0 = second wins`. They do not
    // in `0 = win, 1 = lose`.
    let agree = terms.chunks(2).all(|pair| matches!(pair, [a, b] if a.is_win == b.is_win));
    // `1 = the opponent wins` seems to agree. But it speaks of a loss that none of its terms accounts for.
    let hides_a_loss = names_a_loss(&title) && terms.iter().all(|term| term.is_win);
    let is_a_safe_legend = has_verdict && agree && !hides_a_loss;
    if !is_a_safe_legend {
        // It may give 0 another meaning, as `0 means that the mover wins` does.
        let explains_zero =
            has_verdict && terms.iter().any(|term| term.is_a_symbol && !term.is_win);
        let may_list_losses = reading.has_positions && names_a_loss(&title);
        ensure!(!(explains_zero || may_list_losses || may_invert(&title, reading)), INVERTED);
        let may_be_data =
            starts_alike(&title, data) || (!reading.has_positions && may_be_values(&title, data));
        ensure!(
            !may_be_data,
            "this may be a title, or a spoilt part of the table; mend it, or remove it"
        );
    }
    ensure!(has_start || !may_shift(&title, reading), SHIFTED);
    Ok(())
}

/// Whether a name or a title may make 1 a loss. A `winner` of 0 may be the first player.
pub fn may_invert(text: &str, reading: &Reading) -> bool {
    let numbers_the_players = reading.words.is_none() && text.to_lowercase().contains("winner");
    reading.table.is_of_outcomes && (names_a_loss(text) || numbers_the_players)
}

/// Whether a text speaks of losing, as `is_losing(3)`, `P[3]` and `the second player wins` do.
fn names_a_loss(text: &str) -> bool {
    let loss = regex!(
        r"(?xi)
        los[eist] | fail | cold | bad | [败输負] | (!|not|n't)[\W_]*(can_?)?win    # Losing.
        | second | previous | oppon | enemy | bob | aoki | [后後]手               # The other player.
        | (\b|_|is)[pl]([-\[(]|\W*$)                                             # A name P or L."
    );
    loss.is_match(text)
}

/// Whether a word before `win` or `lose` may say who does so, as in `3 Snuke win` or `3 Player 2 wins`.
pub fn has_subject(row: &Row) -> bool {
    let is_a_verb = |cell: &Cell| cell.pair() == Some(["win", "lose"]);
    row.runs.iter().flatten().last().is_some_and(is_a_verb)
        && regex!(r"·.*\pL·$").is_match(&row.pattern)
        && !regex!(r"\b(is|a)·$").is_match(&row.pattern)
}

/// The words and numbers of a text. A phrase such as `first player wins` counts as one word.
fn words(text: &str) -> Vec<&str> {
    let words = regex!(r"(?i)\pL+( (player )?(wins|loses)\b)?|[0-9]+");
    words.find_iter(text).map(|word| word.as_str()).collect()
}

fn numbers(text: &str) -> Vec<usize> {
    words(text).iter().flat_map(|word| word.parse()).collect()
}

/// A word of a title that means a win or a loss, such as `1`, `L` or `second wins`.
struct Term {
    /// It is a single digit or letter, such as a legend explains.
    is_a_symbol: bool,
    is_win: bool,
}

fn terms(title: &str) -> Vec<Term> {
    let mut terms = Vec::new();
    for word in words(title) {
        let is_a_symbol = word.len() == 1;
        // A letter such as `x` or `n` is most likely a variable, unless the title has an `=`.
        if is_a_symbol && !["0", "1"].contains(&word) && !title.contains('=') {
            continue;
        }
        let cell = match Cell::of_token(word, false)[..] {
            [cell] => Some(cell),
            // In `mover wins`, only the last word is known.
            _ => word.rsplit(' ').next().and_then(Cell::parse),
        };
        if let Some(value @ 0..=1) = cell.map(Cell::value) {
            terms.push(Term { is_a_symbol, is_win: value == 1 });
        }
    }
    terms
}

/// Whether the title starts with a number, or with the name that the data has.
fn starts_alike(title: &str, data: &str) -> bool {
    let has_same_name = words(title).first() == words(data).first() && !numbers(title).is_empty();
    has_same_name || !regex!(r"^[^0-9]*\pL").is_match(title)
}

/// Whether the title may be a row behind a label, such as `sg: 0`, or a spoilt value above a column of
/// values, such as `N/A`.
fn may_be_values(title: &str, data: &str) -> bool {
    // The usual names for a column of values are safe, unless a number follows.
    let usual_name = regex!(
        r"(?i)^\W*(s?g|dp|f|ans|grundy|nimber|value|result|outcome|winner|win)s?\b\W*(?<digit>[0-9])?"
    );
    if let Some(found) = usual_name.captures(title) {
        return found.name("digit").is_some();
    }
    let width = words(data).len();
    let is_one_word = !title.contains([':', ' ']);
    (width == 1 && is_one_word) || numbers(title).len() >= width.max(LONG_ROW)
}

/// Whether a name or a title may move the first index from 0, in words or by a range as long as the table.
pub fn may_shift(text: &str, reading: &Reading) -> bool {
    let count = reading.table.values.len();
    let start = regex!(
        r"(?xi)
        (from|\bat|start\w*|index)[\s=:_]+(\pL+[\s=_]*)?([1-9]|one\b)  # from n = 1, from_1
        | \b[1-9][0-9]*\ *(\.\.|to\ n\b|[<≤]) | [>≥]=?\ *[1-9]         # 1..n, n ≥ 1
        | \[[1-9][0-9]*: | range\([1-9][0-9]*,                         # sg[1:], range(1, n)
        | (1|one).(based|indexed) | 从\D{0,4}[1-9] | [1-9]から
        | positive | non.?zero | omit | skip | without\ (0|zero)"
    );
    // Two numbers such as 1 and 60 may be the range of 60 values, or of a grid with a side of 60.
    let spans = |(first, last): (usize, usize)| {
        let length = first.abs_diff(last);
        first > 0 && (length.abs_diff(count) <= 1 || length.abs_diff(count.isqrt()) <= 1)
    };
    !reading.has_positions
        && (start.is_match(text) || numbers(text).into_iter().tuple_windows().any(spans))
}
