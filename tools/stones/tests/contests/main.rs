//! `stones guess` on the tables of real games. A rule is true if its printed function gives the
//! table far past the part that was shown.

mod games;
mod lists;
#[path = "../support/mod.rs"]
mod support;

use games::Game;
use itertools::Itertools;

use stone_games::games::search::{lists, wide_lists};
use support::{compile_and_run, guess};

#[derive(serde::Deserialize)]
struct Answer {
    guess: String,
    rust: String,
}

/// The rule for a table, if one is found.
fn answer(flags: &str, table: &str) -> Option<Answer> {
    serde_json::from_str(&guess(&format!("--json {flags}"), table).stdout).ok()
}

/// How many lines of a report start with this verdict.
fn count(report: &str, verdict: &str) -> usize {
    report.lines().filter(|line| line.starts_with(verdict)).count()
}

/// Shows `guess` the first `size` values of a game, or as many rows and columns. If that gets a rule,
/// returns Rust that compares it with the whole table `T{index}`, and prints "true" or "false".
fn trial(index: usize, game: &Game, size: usize) -> Option<String> {
    let is_grid = game.rows.len() > 1;
    let from = game.from;
    let shown = game.rows.iter().take(size).map(|row| row[..size].iter().join(" ")).join("\n");
    let flags =
        if is_grid { format!("--grid --from {from},{from}") } else { format!("--from {from}") };
    let Answer { guess, rust } = answer(&flags, &shown)?;
    // A formula may refuse the first indices, with a line such as `assert!(b >= 1, …)`.
    let least = |name: &str| {
        let Some((_, rest)) = rust.split_once(&format!("assert!({name} >= ")) else { return "0" };
        rest.split(',').next().unwrap()
    };
    let row = least("a");
    let column = least(if is_grid { "b" } else { "n" });
    let (name, most) = if rust.contains("fn wins") { ("wins", 1) } else { ("g", u64::MAX) };
    let call = format!("{name}({})", if is_grid { "(a, b)" } else { "b" });
    Some(format!(
        "{{ {rust}\nlet is_true = ({from}u64..).zip(T{index}).all(|(a, row)| ({from}u64..).zip(*row).all(\
         |(b, &value)| b < {column} || a < {row} || {call} as u64 == value.min({most})));\n\
         println!(\"{{is_true}} {size} {{}}\", {:?}); }}\n",
        format!("{}: {}", game.name, guess.lines().map(str::trim).join(" "))
    ))
}

#[test]
#[ignore = "takes a minute or two; CI runs it"]
fn most_tables_get_a_true_rule_and_hardly_any_a_false_one() {
    let all = games::sequences().into_iter().chain(games::grids()).collect_vec();
    // Two threads take every second game.
    let half = |first: usize| {
        let mut trials = String::new();
        for (index, game) in all.iter().enumerate().skip(first).step_by(2) {
            let sizes =
                if game.rows.len() > 1 { [8, 12, 16, 22, 30] } else { [20, 50, 100, 300, 1000] };
            trials.extend(sizes.into_iter().filter_map(|size| trial(index, game, size)));
        }
        trials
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
    let right = count(&report, "true");
    let wrong = count(&report, "false");
    let total = 5 * all.len();
    println!("{report}{right} true and {wrong} false, of {total} tables");
    assert!(total == 315 && right >= 208 && wrong <= 2);
}

#[test]
#[ignore = "takes a minute; CI runs it"]
fn most_games_on_lists_get_a_true_rule() {
    // A rule is tested on all the lists of each of these lengths, with numbers up to the given one.
    let boxes = [(2, 50), (3, 19), (4, 9), (8, 3), (13, 2)];
    let far = boxes.into_iter().flat_map(|(length, most)| lists([length], 1..=most)).collect_vec();
    let trial = |(name, mut wins): lists::Game| {
        let is_in_reach = |list: &Vec<u64>| lists::is_in_reach(name, list);
        let shown = wide_lists(1..=40).filter(is_in_reach);
        let shown =
            shown.map(|list| format!("{list:?} {}\n", u8::from(wins(list.clone())))).join("");
        let Some(Answer { guess, rust }) = answer("", &shown) else {
            return format!("println!(\"none {name}\");\n");
        };
        // A digit for each far list: 0 if it is lost, 1 if it is won, and 2 if it is out of reach.
        let right = far
            .iter()
            .map(|list| if is_in_reach(list) { u8::from(wins(list.clone())) } else { 2 })
            .join("");
        format!(
            "{{ {rust}\nlet is_true = FAR.iter().zip(b{right:?}).all(|(list, &right)| right == b'2' || wins(list.to_vec()) == (right == b'1'));\n\
             println!(\"{{is_true}} {{}}\", {:?}); }}\n",
            format!("{name}: {}", guess.lines().nth(1).unwrap().trim())
        )
    };
    let trials: String = lists::games().into_iter().map(trial).collect();
    let far = far.iter().map(|list| format!("&{list:?}")).join(", ");
    let program = format!("static FAR: &[&[u64]] = &[{far}];\nfn main() {{ {trials} }}");
    let report = compile_and_run("lists", &program);
    println!("{report}");
    assert!(report.lines().take(6).all(|line| line.starts_with("true")));
    assert_eq!(["true", "false", "none"].map(|verdict| count(&report, verdict)), [18, 0, 8]);
}
