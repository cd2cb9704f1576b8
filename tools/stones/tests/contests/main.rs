//! `stones guess` on the tables of real games. A rule is true if its printed function gives the
//! table far past the part that was shown.

mod games;
#[path = "../support/mod.rs"]
mod support;

use games::Game;
use itertools::{iproduct, Itertools};
use serde_json::Value;
use support::{compile_and_run, feed};

/// A program's line that prints "true" or "false" for the rule from `size` values or rows, if any.
fn trial(index: usize, game: &Game, size: usize) -> Option<String> {
    let (is_grid, from) = (game.rows.len() > 1, game.from);
    let shown = game.rows.iter().take(size).map(|row| row[..size].iter().join(" ")).join("\n");
    let flags =
        if is_grid { format!("--grid --from {from},{from}") } else { format!("--from {from}") };
    let answer: Value =
        serde_json::from_str(&feed(&format!("guess --json {flags}"), shown.as_bytes()).1).ok()?;
    let (words, rust) = (answer["guess"].as_str()?, answer["rust"].as_str()?);
    // A formula may say that it leaves out the index 0.
    let least = if rust.contains("= 1 on") { 1 } else { 0 };
    let most = if words.contains("win or lose alone") { 1 } else { u64::MAX };
    let call = if is_grid { "g(a, b)" } else { "g(b)" };
    Some(format!(
        "{{ {rust}\nlet is_true = ({from}u64..).zip(T{index}).all(|(a, row)| ({from}u64..).zip(*row).all(\
         |(b, &value)| b < {least} || a < {} || {call} as u64 == value.min({most})));\n\
         println!(\"{{is_true}} {size} {{}}\", {:?}); }}\n",
        if is_grid { least } else { 0 },
        format!("{}: {}", game.name, words.lines().map(str::trim).join(" "))
    ))
}

#[test]
#[ignore = "takes a minute or two; CI runs it"]
fn most_tables_get_a_true_rule_and_hardly_any_a_false_one() {
    let all = [games::sequences, games::grids].into_iter().flat_map(|games| games()).collect_vec();
    let sizes = |game: &Game| {
        if game.rows.len() > 1 {
            [8, 12, 16, 22, 30]
        } else {
            [20, 50, 100, 300, 1000]
        }
    };
    let half = |first: usize| -> String {
        let tables = iproduct!(all.iter().enumerate().skip(first).step_by(2), 0..5);
        tables.filter_map(|((index, game), at)| trial(index, game, sizes(game)[at])).collect()
    };
    let trials = std::thread::scope(|scope| {
        let other = scope.spawn(|| half(1));
        half(0) + &other.join().unwrap()
    });
    let constant = |(index, game): (usize, &Game)| {
        let rows = game.rows.iter().map(|row| format!("&{row:?}")).join(", ");
        format!("#[allow(dead_code)] static T{index}: &[&[u64]] = &[{rows}];\n")
    };
    let tables: String = all.iter().enumerate().map(constant).collect();
    let report = compile_and_run(
        "contests",
        &format!("{tables}#[allow(unused_comparisons)] fn main() {{ {trials} }}"),
    );
    let count = |verdict: &str| report.lines().filter(|line| line.starts_with(verdict)).count();
    let (right, wrong, total) = (count("true"), count("false"), 5 * all.len());
    println!("{report}{right} true and {wrong} false, of {total} tables");
    assert!(total == 315 && right >= 233 && wrong <= 3);
}
