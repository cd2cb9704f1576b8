//! A title or a comment is skipped only if nothing in it could be data, or could change what the data
//! means.

use super::cell::Cell;
use super::reading::Reading;
use super::sheet::LONG_ROW;
use anyhow::{ensure, Result};
use itertools::Itertools;
use regex::regex;

pub const INVERTED: &str =
    "its words may make 1 a loss, or 0 a win; print 1 for a win and 0 for a loss, and leave those words out";

/// Whether a text speaks of losing, as `is_losing(3)`, `P[3]` and `the second player wins` do.
pub fn names_a_loss(text: &str) -> bool {
    regex!(r"(?i)los[eist]|second|bob|aoki|fail|cold|(\b|_)p[-\[(]|[败输負]").is_match(text)
}

/// `data` is the first line of the table. With `has_start`, the user has given the first index.
pub fn check(title: &str, data: &str, reading: &Reading, has_start: bool) -> Result<()> {
    let title = regex!(r"(?i)win(/| or )los\w+").replace_all(title, "outcome");
    let words =
        |text| regex!(r"\pL+|[0-9]+").find_iter(text).map(|word| word.as_str()).collect_vec();
    let (words, data) = (words(&title), words(data));
    let numbers = words.iter().flat_map(|word| word.parse::<usize>()).collect_vec();

    // A legend pairs each word with what it means, as in `1 = first wins, 0 = second wins`.
    let terms = words.iter().filter(|&&word| word.len() > 1 || word <= "1" || title.contains('='));
    let terms =
        terms.filter_map(|&word| Some((word, Cell::parse(word).filter(|it| it.value() <= 1)?)));
    let terms =
        terms.dedup_by(|name, verb| name.1.pair().is_some() && verb.0 == "wins").collect_vec();
    let has_verdict = terms.iter().any(|(word, _)| word.len() > 1);
    if has_verdict
        && terms.chunks(2).all(|pair| pair.len() == 2 && pair[0].1.value() == pair[1].1.value())
    {
        return Ok(());
    }
    let has_zero = terms.iter().any(|&(word, term)| word.len() == 1 && term.value() == 0);
    let may_be_inverted = reading.table.is_of_outcomes || reading.has_positions;
    ensure!(!(has_verdict && has_zero || may_be_inverted && names_a_loss(&title)), INVERTED);

    // It must not start as the data does. Where a skipped value would shift the rest, a lone word must
    // be a usual name for the values, and such a name must have no value after it.
    let starts_alike = !regex!(r"^[^0-9]*\pL").is_match(&title)
        || (words.first() == data.first() && !numbers.is_empty());
    let name = regex!(
        r"(?i)^\W*(s?g|dp|f|ans|grundy|nimber|value|result|outcome|winner|win)s?\b\W*([0-9])?"
    )
    .captures(&title);
    let may_be_values = match name {
        Some(name) => name.get(2).is_some(),
        None => {
            (data.len() == 1 && !title.contains([':', ' ']))
                || numbers.len() >= data.len().max(LONG_ROW)
        }
    };
    let may_be_data = starts_alike || (may_be_values && !reading.has_positions);
    ensure!(
        !may_be_data,
        "this may be a title, or a spoilt part of the table; mend it, or remove it"
    );

    // It must not tell the first index, as `from 1` does, or `1 to 500` above 500 values.
    let count = reading.table.values.len();
    let spans = |(first, &last): (&usize, &usize)| {
        [count, count.isqrt()].iter().any(|size| first.abs_diff(last).abs_diff(*size) <= 1)
    };
    let has_a_range = regex!(r"(?i)from|start|index|based|\.\.|to n\b|[<>≤≥]").is_match(&title)
        || numbers.iter().tuple_windows().any(spans);
    let may_shift = has_a_range && numbers.iter().min() > Some(&0);
    ensure!(
        !may_shift || reading.has_positions || has_start,
        "this may tell the first index; give it with --from"
    );
    Ok(())
}
