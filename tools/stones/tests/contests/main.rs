//! `stones guess` on the tables of real games. A rule is true if its printed function gives the
//! table far past the part that was shown.

mod games;
mod lists;
#[path = "../support/mod.rs"]
mod support;

use games::Game;
use itertools::{iproduct, Itertools};
use serde_json::Value;
use stone_games::games::search::{lists, wide_lists};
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
    // A formula may refuse the first indices.
    let least = |name: &str| {
        let rest = rust.split_once(&format!("assert!({name} >= ")).map_or("0", |parts| parts.1);
        rest.split(',').next().unwrap().to_string()
    };
    let (row, column) = (least("a"), least(if is_grid { "b" } else { "n" }));
    let (name, most) = if rust.contains("fn wins") { ("wins", 1) } else { ("g", u64::MAX) };
    let call = format!("{name}({})", if is_grid { "(a, b)" } else { "b" });
    Some(format!(
        "{{ {rust}\nlet is_true = ({from}u64..).zip(T{index}).all(|(a, row)| ({from}u64..).zip(*row).all(\
         |(b, &value)| b < {column} || a < {row} || {call} as u64 == value.min({most})));\n\
         println!(\"{{is_true}} {size} {{}}\", {:?}); }}\n",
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
    assert!(total == 315 && right >= 208 && wrong <= 2);
}

#[test]
#[ignore = "takes a minute; CI runs it"]
fn most_games_on_lists_get_a_true_rule() {
    let boxes = [(2, 50), (3, 19), (4, 9), (8, 3), (13, 2)];
    let far = boxes.into_iter().flat_map(|(length, most)| lists([length], 1..=most)).collect_vec();
    let trial = |(name, mut wins): lists::Game| {
        let is_in_reach = |list: &Vec<u64>| lists::is_in_reach(name, list);
        let shown = wide_lists(1..=40).filter(is_in_reach);
        let shown =
            shown.map(|list| format!("{list:?} {}\n", u8::from(wins(list.clone())))).join("");
        let Ok(answer) = serde_json::from_str::<Value>(&feed("guess --json", shown.as_bytes()).1)
        else {
            return format!("println!(\"none {name}\");\n");
        };
        let (words, rust) = (answer["guess"].as_str().unwrap(), answer["rust"].as_str().unwrap());
        let right = far
            .iter()
            .map(|list| if is_in_reach(list) { u8::from(wins(list.clone())) } else { 2 })
            .join("");
        format!(
            "{{ {rust}\nlet is_true = FAR.iter().zip(b{right:?}).all(|(list, &right)| right == b'2' || wins(list.to_vec()) == (right == b'1'));\n\
             println!(\"{{is_true}} {{}}\", {:?}); }}\n",
            format!("{name}: {}", words.lines().nth(1).unwrap().trim())
        )
    };
    let trials: String = lists::games().into_iter().map(trial).collect();
    let far = far.iter().map(|list| format!("&{list:?}")).join(", ");
    let program = format!("static FAR: &[&[u64]] = &[{far}];\nfn main() {{ {trials} }}");
    let report = compile_and_run("lists", &program);
    let count = |verdict: &str| report.lines().filter(|line| line.starts_with(verdict)).count();
    println!("{report}");
    assert!(report.lines().take(6).all(|line| line.starts_with("true")));
    assert_eq!((count("true"), count("false"), count("none")), (18, 0, 8));
}
