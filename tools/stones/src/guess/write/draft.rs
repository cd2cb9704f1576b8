//! A *draft* is a rule in words and in Rust, before its limits and the head of its function are added.
//! Each kind of rule makes its own.

use itertools::Itertools;

pub const NO_OVERFLOW: &str = "It does not overflow.";
/// The message with which a printed function panics.
pub const UNTESTED: &str = "\"the guess does not cover this\"";

pub struct Draft {
    /// What kind of rule it is.
    pub title: String,
    /// The lines that state it.
    pub words: Vec<String>,
    /// The body of a function that works it out.
    pub code: String,
    /// The type of the numbers in that, `u64` or `i128`.
    pub integer: &'static str,
    pub gives: Gives,
    /// A sentence that says from where it may overflow.
    pub reach: String,
}

/// How the code gives its result. This decides how it is turned into a `bool` for wins and losses.
#[derive(Clone, Copy)]
pub enum Gives {
    /// It is a `bool` already.
    Bool,
    /// Its last line is a number, so `!= 0` can be put behind that.
    Number,
    /// It returns a number early or calls itself, and so must stay a function of its own.
    NumberByCases,
}

impl Draft {
    /// For code that gives a `u64`, and cannot overflow.
    pub fn new(title: &str, words: Vec<String>, code: String) -> Draft {
        Draft {
            title: title.into(),
            words,
            code,
            integer: "u64",
            gives: Gives::Number,
            reach: NO_OVERFLOW.into(),
        }
    }

    /// The code as a function of n, to stand within another.
    pub fn as_g(&self) -> String {
        format!("fn g(n: u64) -> {} {{\n{}\n}}", self.integer, indent(&self.code))
    }
}

pub fn indent(code: &str) -> String {
    code.lines().map(|line| format!("    {line}")).join("\n")
}

/// Declares an array, on several lines if it is long.
pub fn array(declaration: &str, kind: &str, items: &[impl std::fmt::Debug]) -> String {
    let start = format!("{declaration}: [{kind}; {}] =", items.len());
    let widest = items.iter().map(|item| format!("{item:?}, ").len()).max().unwrap_or(1);
    if start.len() + widest * items.len() <= 92 {
        return format!("{start} {items:?};");
    }
    let per_line = 88usize.div_ceil(widest);
    let rows = items.chunks(per_line).map(|row| format!("    {:?},\n", row.iter().format(", ")));
    format!("{start} [\n{}];", rows.format(""))
}

/// Whether `code` has this variable. A method of that name, such as `.sum()`, does not count.
pub fn mentions(code: &str, name: &str) -> bool {
    let code = code.replace(&format!(".{name}("), "(").replace(&format!("::{name}"), "");
    code.split(|letter: char| !letter.is_alphanumeric() && letter != '_').contains(&name)
}
