//! Writes sums such as `2n - 1`, for people or for Rust.

use stone_games::games::sg::guess::Line;

/// The sum of each factor times its term, with `times` between the two. An empty term is 1.
pub fn sum(terms: impl IntoIterator<Item = (i128, String)>, times: &str) -> String {
    let mut text = String::new();
    for (factor, term) in terms.into_iter().filter(|&(factor, _)| factor != 0) {
        text += match (text.is_empty(), factor < 0) {
            (true, false) => "",
            (true, true) => "-",
            (false, false) => " + ",
            (false, true) => " - ",
        };
        text += &match factor.unsigned_abs() {
            size if term.is_empty() => size.to_string(),
            1 => term,
            size => format!("{size}{times}{term}"),
        };
    }
    if text.is_empty() {
        "0".into()
    } else {
        text
    }
}

pub fn line(Line { slope, offset }: Line, of: &str, times: &str) -> String {
    sum([(slope, of.into()), (offset, String::new())], times)
}
