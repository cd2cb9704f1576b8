//! C expressions that stand for the values on wasm's operand stack.

use anyhow::{bail, Result};
use std::fmt;
use wasmparser::ValType;

#[derive(Clone, Copy, PartialEq)]
pub enum Type {
    U32,
    U64,
}

impl Type {
    pub fn of(kind: ValType) -> Result<Type> {
        match kind {
            ValType::I32 => Ok(Type::U32),
            ValType::I64 => Ok(Type::U64),
            _ => bail!(
                "the type {kind} is unsupported: C is made for programs that use integers only"
            ),
        }
    }

    pub fn of_result(results: &[ValType]) -> Result<Option<Type>> {
        match *results {
            [] => Ok(None),
            [only] => Ok(Some(Type::of(only)?)),
            _ => bail!("more than one result is unsupported"),
        }
    }

    fn suffix(self) -> &'static str {
        match self {
            Type::U32 => "u",
            Type::U64 => "ULL",
        }
    }

    pub fn bits(self) -> u32 {
        match self {
            Type::U32 => 32,
            Type::U64 => 64,
        }
    }
}

impl fmt::Display for Type {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(if *self == Type::U64 { "U" } else { "u" })
    }
}

/// How an expression behaves inside a larger one.
#[derive(Clone, Copy, PartialEq)]
pub enum Form {
    Constant(u64),
    /// A name, call or cast, which needs no parentheses.
    Tight,
    /// Such as `a+b`. The number is the [`strength`] of its outermost operator.
    Loose(usize),
    /// A comparison. It may need parentheses too, and its C type is `int`.
    Truth,
}

/// An expression with no side effect, whose evaluation has been put off.
#[derive(Clone)]
pub struct Value {
    pub text: String,
    pub kind: Type,
    pub form: Form,
    /// The locals that it reads.
    pub locals: Vec<u32>,
    /// Whether it reads memory or a global.
    pub reads_state: bool,
}

impl Value {
    /// A new expression, which reads whatever its `parts` read.
    pub fn new(kind: Type, form: Form, text: String, parts: &[&Value]) -> Value {
        Value {
            text,
            kind,
            form,
            locals: parts.iter().flat_map(|part| part.locals.clone()).collect(),
            reads_state: parts.iter().any(|part| part.reads_state),
        }
    }

    /// The text as the operand of an operator, with its unsigned type.
    pub fn operand(&self) -> String {
        match self.form {
            Form::Constant(0..=0x7FFF_FFFF) => format!("{}{}", self.text, self.kind.suffix()),
            Form::Constant(_) | Form::Tight => self.text.clone(),
            Form::Loose(_) => format!("({})", self.text),
            Form::Truth => format!("(u)({})", self.text),
        }
    }

    /// The same, but a constant needs no suffix, since the other operand gives the type: `a+1`, not `a+1u`.
    pub fn second_operand(&self) -> String {
        match self.form {
            Form::Constant(_) => self.text.clone(),
            _ => self.operand(),
        }
    }

    /// This and `other` joined by `sign`, with only the parentheses that C needs.
    pub fn joined(&self, sign: &str, other: &Value) -> String {
        // `a-b-c` means `(a-b)-c`. So the right side must bind more tightly than the left has to.
        let binds = |side: &Value, least| matches!(side.form, Form::Loose(own) if own >= least);
        let left = if binds(self, strength(sign)) { self.text.clone() } else { self.operand() };
        let right = if binds(other, strength(sign) + 1) {
            other.text.clone()
        } else {
            other.second_operand()
        };
        format!("{left}{sign}{right}")
    }

    /// The condition that the value is not 0.
    pub fn test(&self) -> &str {
        let short = self.text.strip_prefix("!!").or(self.text.strip_suffix("!=0"));
        short.filter(|_| self.form == Form::Truth).unwrap_or(&self.text)
    }

    pub fn signed(&self) -> String {
        match (self.form, self.kind) {
            (Form::Constant(0..=0x7FFF_FFFF), Type::U32) => self.text.clone(),
            (_, Type::U32) => format!("(s){}", self.second_operand()),
            (_, Type::U64) => format!("(S){}", self.second_operand()),
        }
    }

    /// The condition that the value is 0.
    pub fn negated(&self) -> String {
        match self.form {
            Form::Constant(_) | Form::Tight => format!("!{}", self.text),
            Form::Truth if self.text.starts_with('!') => format!("!{}", self.text),
            Form::Loose(_) | Form::Truth => format!("!({})", self.text),
        }
    }
}

/// How tightly an operator of C binds.
pub fn strength(sign: &str) -> usize {
    let levels = ["?", "|", "^", "&", "== !=", "< <= > >=", "<< >>", "+ -", "* / %"];
    levels.iter().position(|level| level.split(' ').any(|known| known == sign)).unwrap_or(0)
}

pub fn constant(kind: Type, value: u64) -> Value {
    let inverse = !value & u64::MAX >> (64 - kind.bits());
    let text = match (value, inverse) {
        // Near the largest value, `~5u` is shorter than `0xfffffffau`.
        (_, 0..=99_999) => format!("~{inverse}{}", kind.suffix()),
        // `operand` adds the suffix to a small number, where it is needed.
        (0..=0x7FFF_FFFF, _) => value.to_string(),
        _ => format!("{value:#x}{}", kind.suffix()),
    };
    Value::new(kind, Form::Constant(value), text, &[])
}

/// The name of a function's variable. One letter saves much space.
///
/// Some letters are left out, since the file uses them already. `m`, `s`, `u`, `I`, `J`, `R`, `S`, `U` and
/// `W` are names themselves. `f`, `g`, `L`, `R`, `W`, `s` and `u` make names with a number, such as `f12`.
pub fn variable(index: usize) -> String {
    const LETTERS: &[u8] = b"abcdehijklnopqrtvwxyzABCDEFGHKMNOPQTVXYZ";
    let letter = char::from(LETTERS[index % LETTERS.len()]);
    match index / LETTERS.len() {
        0 => letter.to_string(),
        round => format!("{letter}{round}"),
    }
}
