//! `println!` within a loop of `judge` would overtake what `out` holds, and is refused.

mod support;

use support::{failure, for_each, Checkout};

#[test]
fn the_line_that_prints_is_named() {
    let checkout = Checkout::new();
    let each = |case: &str| format!("each_case(|_, out| {{ {case}; out.line(1) }})");
    // Each program prints on its third line.
    let programs = [
        ("", each("\nprintln!(\"2\")")),
        ("", each("\nwriteln!(std::io::stdout())?")),
        ("fn a() { b() }\nfn b() { print!(\"2\") }", each("a()")),
        ("struct A; impl A {\nfn say(&self) { println!() } }", each("A.say()")),
        ("macro_rules! say {\n() => { println!() } }", each("say!()")),
        ("", format!("\nlet say = || println!(); {}", each("say()"))),
        ("", format!("\nlet mut to = std::io::stdout(); {}", each("writeln!(to)?"))),
        (
            "fn solve(_: &mut Input, out: &mut Output) -> Case {\nprintln!(); out.line(1) }",
            "judge::counted_cases(solve)".into(),
        ),
        ("", format!("\nlet all = std::io::stdout(); let mut to = all.lock(); {}", each("writeln!(to)?"))),
        ("const SAY: fn() = say;\nfn say() { println!() }", each("SAY()")),
        ("macro_rules! all { ($case:expr) => { each_case($case) } }", "all!(|_, out| {\nprintln!(); out.line(1) })".into()),
        ("#[proconio::fastout]", format!("\nprintln!(); {}", each(""))),
        ("use judge::interactive as play;", "play(|_, out| {\nprintln!(); out.line(1) })".into()),
        (
            "fn all(case: impl FnMut(&mut Input, &mut Output) -> Case, _: u8) { one_case(case) }",
            "all(|_, out| {\nprintln!(); out.line(1) }, 1)".into(),
        ),
        (
            "fn make() -> fn(&mut Input, &mut Output) -> Case { |_, out| {\nprintln!(); out.line(1) } }",
            "let solve = make(); each_case(solve)".into(),
        ),
    ];
    for (items, main) in programs {
        let imports = "use stone_games::judge::{self, *}; use std::io::Write;";
        checkout.write("src/bin/a.rs", &format!("{imports}\n{items} fn main() {{ {main}; }}"));
        let message = failure(&mut checkout.paste(&["a", "--no-check"]));
        assert!(message.contains("a.rs:3: `") && message.contains("overtake"), "{main}: {message}");
    }
}

#[test]
fn a_module_of_the_crates_own_library_is_followed() {
    let own = Checkout::own("");
    own.write("src/lib.rs", "pub mod words;");
    own.write("src/words.rs", "/// # Use\n/// Anywhere.\npub fn no() { println!(\"No\") }");
    let case = "|_, out| { mine::words::no(); out.line(1) }";
    own.write("src/bin/a.rs", &format!("fn main() {{ stone_games::judge::one_case({case}) }}"));
    own.refuses("a", "words.rs:3: `println!`");
}

#[test]
fn printing_that_keeps_its_order_is_pasted() {
    let checkout = Checkout::new();
    let programs = [
        ("around", "println!(\"1\"); one_case(|source, out| out.line(source.word())); say(3)"),
        ("no_out", "each_case(|source, _| { (1..=source.number() + 1).for_each(say); Ok(()) })"),
        ("same_name", "let out = std::io::stdout(); say(1); one_case(|source, out| out.line(source.word())); say(3)"),
        ("no_macro", "one_case(|source, out| { let print = source.number(); out.spaced(if print != 0 { [1] } else { [0] })?; out.line(print) }); say(3)"),
        ("argument", "fn play(_: ()) { one_case(|source, out| out.line(source.word())) } play(say(1)); say(3)"),
        ("case", "each_case(|source, out| { (out.case()..=source.number() + 1).for_each(say); Ok(()) })"),
        ("by_name", "each_case(solve)"),
        ("debugging", "one_case(|source, out| { eprintln!(); out.put(\"1\\n\"); out.line(source.word()) }); say(3)"),
    ];
    let items = "use stone_games::judge::*; fn say(number: u64) { println!(\"{number}\") } \
        fn solve(source: &mut Input, _out: &mut Output) -> Case { (1..=source.number() + 1).for_each(say); Ok(()) }";
    for_each(&programs, |(name, main)| {
        checkout.add_own(name, &format!("{items} fn main() {{ {main} }}"), "2", "1\n2\n3\n");
        checkout.passes(name);
    });
}
