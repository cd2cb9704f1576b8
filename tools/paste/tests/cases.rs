//! The cases that the contest tools save, laid out as they lay them out.

mod support;

use stone_games_paste::cases::Comparison;
use support::{advice, failure, passing, says, text, Checkout};

const ECHO: &str = "fn main() { proconio::input! { n: u8 } print!(\"{n}\") }";

/// A crate with the bin `abc1-a`, of which cargo-compete has saved this `entry`.
fn contest(entry: &str) -> Checkout {
    let own = Checkout::own(&format!("[package.metadata.cargo-compete.bin]\n{entry}"));
    own.write("src/bin/abc1-a.rs", ECHO);
    own
}

const ENTRY: &str =
    r#"abc1-a = { alias = "a", problem = "https://atcoder.jp/contests/abc1/tasks/abc1_a" }"#;

#[test]
fn the_name_link_and_samples_of_cargo_compete_are_used() {
    // By its name alone, this bin would be for Codeforces.
    let own = Checkout::own(
        "[package.metadata.cargo-compete.bin]\n\
         cf16-k = { alias = \"k\", problem = \"https://atcoder.jp/contests/cf16/tasks/k\" }",
    );
    own.write(
        "src/bin/cf16-k.rs",
        "fn main() { proconio::input! { n: f64 } print!(\"{}\", n / 3.0) }",
    );
    let suite = |comparison: &str| {
        let cases = "cases:\n  - name: sample1\n    in: |\n      1\n    out: |\n      0.3333\n";
        own.write("testcases/k.yml", &format!("---\ntype: Batch\nmatch: {comparison}\n{cases}"));
        text(&own.paste(&["k"]).output().unwrap().stderr)
    };
    assert!(suite("Lines").contains("k.yml: line 1 should be \"0.3333\""));
    assert!(suite("{Float: {relative_error: ~, absolute_error: 1e-6}}").contains("should be"));
    assert!(suite("[").contains("cannot read"));
    own.write("testcases/k/in/more.txt", "6");
    own.write("testcases/k/out/more.txt", "2.0");
    let said = suite("{Float: {relative_error: 1e-3}}");
    says(&said, "passed 2 of 2 cases in testcases/k.yml");
    says(&said, "Submit to https://atcoder.jp/contests/cf16/tasks/k and");
}

#[test]
fn the_samples_of_oj_are_used_where_they_are_those_of_one_bin() {
    let own = Checkout::own("");
    own.write("src/main.rs", "fn main() { print!(\"1\") }");
    for folder in ["test", "src/bin/b/test"] {
        own.write(&format!("{folder}/sample-1.in"), "");
        own.write(&format!("{folder}/sample-1.out"), "1");
    }
    own.passes("mine");
    own.write("src/bin/b/main.rs", "fn main() { print!(\"2\") }");
    own.refuses("b", "b/test/sample-1.in: line 1 should be");
    own.advises("mine", "The cases in test are not run");
}

#[test]
fn samples_are_run_in_every_usual_place_and_named_in_any_other() {
    let with_case = |input: &str| {
        let own = Checkout::own("[[bin]]\nname = \"task\"\npath = \"contest/one/a.rs\"");
        own.write("contest/one/a.rs", ECHO);
        own.write("src/bin/b.rs", ECHO);
        own.write(input, "1");
        own.write(&input.replace(".in", ".out"), "2");
        own
    };
    for folder in ["contest/one/tests", "a/tests", "task/test", "tests/a", "contest/test/a"] {
        let own = with_case(&format!("{folder}/sample-1.in"));
        own.refuses("task", "sample-1.in: line 1 should be \"2\"");
        own.advises("b", "no case was found");
    }
    for input in
        ["tests/1.in", "tests_abc1_a/1.in", "abc1/a/tests/1.in", "a/test/in1.txt", "test/in/1.txt"]
    {
        let folder = input.rsplit_once('/').unwrap().0;
        with_case(input).advises("task", &format!("The cases in {folder} are not run"));
    }
}

#[test]
fn numbers_may_be_close_but_other_words_must_be_equal() {
    let floats = Comparison::Floats { absolute: 0.0, relative: 0.001 };
    for (comparison, right, printed, difference) in [
        (floats, "INF 0.3333", "INF\n0.33333", None),
        (floats, "INF", "5", Some("word 1 should be INF, but is 5")),
        (floats, "0.3333\n8", "0.33333\n7", Some("word 2 should be 8, but is 7")),
        (floats, "1", "NaN", Some("word 1 should be 1, but is NaN")),
        (Comparison::Words, "1 2", "1\n2", None),
        (Comparison::Words, "1", "1 2", Some("word 2 should be absent, but is 2")),
    ] {
        assert_eq!(
            comparison.difference(right.as_bytes(), printed.as_bytes()).as_deref(),
            difference
        );
    }
}

#[test]
fn an_input_with_no_output_must_not_crash_and_backups_are_skipped() {
    let own = contest(ENTRY);
    own.write("test/random.in", "7");
    for backup in ["test/.#random.in", "test/._random.in", "testcases/a/in/.old.txt"] {
        own.write(backup, "no number");
    }
    let said = advice(&mut own.paste(&["a"]));
    says(&said, "did not crash on 1 of 1 inputs");
    assert!(!said.contains("passed"), "{said}");

    own.write("testcases/a.yml", "cases: [{in: '1', out: '1'}, {in: '2', out: ~}, {in: '3'}]");
    own.write("testcases/a/in/more.txt", "4");
    own.advises("a", "passed 1 of 1 cases, and did not crash on 4 more");
    own.write("test/random.in", "no number");
    own.refuses("a", "random.in: it ended with");
}

#[test]
fn the_older_metadata_of_cargo_compete_is_read() {
    let link = "https://atcoder.jp/contests/abc1/tasks/abc1_a";
    for problem in [format!("{link:?}"), format!("{{ platform = \"atcoder\", url = {link:?} }}")] {
        let own = contest(&format!("a = {{ name = \"abc1-a\", problem = {problem} }}"));
        own.advises("a", "testcases/a.yml does not exist");
        own.write("testcases/a.yml", "cases: [{in: '1', out: '1'}]");
        let said = advice(&mut own.paste(&["abc1-a"]));
        says(&said, "passed 1 of 1");
        says(&said, link);
    }
}

#[test]
#[cfg(target_os = "linux")]
fn the_system_tests_of_cargo_compete_are_run_or_missed() {
    let own = contest(ENTRY);
    own.write(
        "testcases/a.yml",
        "type: Batch\nmatch: Lines\ncases: []\nextend:\n  - type: SystemTestCases",
    );
    let mut paste = own.paste(&["a"]);
    paste.env("XDG_CACHE_HOME", own.path("cache"));
    says(&advice(&mut paste), "`cargo compete test a` downloads them");
    let folder = "cache/cargo-compete/system-test-cases/atcoder.jp/contests/abc1/tasks/abc1_a";
    own.write(&format!("{folder}/in/hand.txt"), "1");
    own.write(&format!("{folder}/out/hand.txt"), "2");
    says(&failure(&mut paste), "hand.txt: line 1 should be \"2\"");
}

#[test]
fn each_case_is_compared_by_its_own_match_and_a_checker_is_named() {
    let own = contest(ENTRY);
    let suite = |text: &str| {
        own.write("testcases/a.yml", text);
        own.paste(&["a"])
    };
    let close = "{Float: {absolute_error: 0.1}}";
    let checker = "{Checker: {cmd: x, shell: Bash}}";
    let case = |setting: &str| format!("cases: [{{in: '1', out: '1.05', match: {setting}}}]");
    passing(&mut suite(&format!("match: Lines\n{}", case(close))));
    says(&failure(&mut suite(&format!("match: {close}\n{}", case("Lines")))), "should be");
    says(&advice(&mut suite(&format!("match: {checker}\n{}", case("~")))), "its checker (1 of 1)");
    passing(&mut suite("match: SplitWhitespace\ncases: [{in: '1', out: '  1'}]"));
    says(&advice(&mut suite("type: Interactive")), "The problem is interactive");

    for backup in ["1.in~", "#1.in#"] {
        own.write(&format!("testcases/[more]/deep/{backup}"), "no number");
    }
    own.write("testcases/[more]/deep/1.in", "1");
    own.write("testcases/[more]/deep/1.ans", "1.05");
    let further =
        format!("{{type: Text, path: './[more]', in: '*.in*', out: '*.ans', match: {close}}}");
    let said = advice(&mut suite(&format!("match: {checker}\n{}\nextend: [{further}]", case("~"))));
    says(&said, "passed 1 of 1");
    says(&said, "its checker (1 of 2)");
}
