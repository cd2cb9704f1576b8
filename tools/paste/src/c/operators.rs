//! The instructions that compute a value from one or two others, and those that reach memory.

use super::expression::{constant, strength, Form, Type, Value};
use wasmparser::{MemArg, Operator};

/// The C form of an instruction with one operand.
pub fn unary(operator: &Operator, a: &Value) -> Option<Value> {
    use Operator::*;
    let tight = |kind: Type, text: String| Value::new(kind, Form::Tight, text, &[a]);
    let text = &a.text;
    Some(match operator {
        I32Eqz | I64Eqz => Value::new(Type::U32, Form::Truth, a.negated(), &[a]),
        I32Clz => tight(Type::U32, format!("(clz({text})-32)")),
        I32Ctz => tight(Type::U32, format!("ctz({}|0x100000000ULL)", a.operand())),
        I32Popcnt => tight(Type::U32, format!("popcnt({text})")),
        I64Clz => tight(Type::U64, format!("(u64)clz({text})")),
        I64Ctz => tight(Type::U64, format!("(u64)ctz({text})")),
        I64Popcnt => tight(Type::U64, format!("(u64)popcnt({text})")),
        I32WrapI64 => convert(a, Type::U32),
        I64ExtendI32U => convert(a, Type::U64),
        I32Extend8S | I64Extend8S => widen(a, 8, a.kind),
        I32Extend16S | I64Extend16S => widen(a, 16, a.kind),
        I64Extend32S | I64ExtendI32S => widen(a, 32, Type::U64),
        _ => return None,
    })
}

fn convert(a: &Value, kind: Type) -> Value {
    if a.kind == kind {
        return a.clone();
    }
    // A comparison is 0 or 1, whatever its type.
    let text = if a.form == Form::Truth { format!("({})", a.text) } else { a.operand() };
    Value::new(kind, Form::Tight, format!("({kind}){text}"), &[a])
}

/// Extends the sign of the low `bits`.
fn widen(a: &Value, bits: u32, kind: Type) -> Value {
    let wide = Value::new(Type::U64, Form::Tight, format!("widen({},{bits})", a.text), &[a]);
    convert(&wide, kind)
}

/// Whether an instruction whose second operand is `b` can stop the program. A division can, unless it is
/// unsigned and by a constant other than 0.
pub fn can_trap(operator: &Operator, b: &Value) -> bool {
    use Operator::*;
    match operator {
        I32DivU | I64DivU | I32RemU | I64RemU => !matches!(b.form, Form::Constant(1..)),
        _ => matches!(operator, I32DivS | I64DivS | I32RemS | I64RemS),
    }
}

/// The C form of an instruction with two operands.
pub fn binary(operator: &Operator, a: &Value, b: &Value) -> Option<Value> {
    use Operator::*;
    let kind = a.kind;
    let bits = kind.bits();
    let make = |kind: Type, form: Form, text: String| Value::new(kind, form, text, &[a, b]);
    let join = |sign: &str, b: &Value| make(kind, Form::Loose(strength(sign)), a.joined(sign, b));
    let infix = |sign: &str| join(sign, b);
    let compare = |sign: &str| make(Type::U32, Form::Truth, a.joined(sign, b));
    let compare_signed =
        |sign: &str| make(Type::U32, Form::Truth, format!("{}{sign}{}", a.signed(), b.signed()));
    let call = |name: &str, second: &str| {
        make(kind, Form::Tight, format!("{name}{bits}({},{second})", a.text))
    };
    // wasm takes the count of a shift modulo the width. In C, a larger count is undefined.
    let count = match b.form {
        Form::Constant(count) => constant(kind, count % u64::from(bits)),
        _ => Value::new(kind, Form::Tight, format!("({}&{})", b.operand(), bits - 1), &[]),
    };
    Some(match operator {
        I32Add | I64Add => match b.form {
            // `a+~0u` is written as `a-1`.
            Form::Constant(value) if b.text.starts_with('~') => {
                let negated = constant(kind, value.wrapping_neg() & u64::MAX >> (64 - bits));
                join("-", &negated)
            }
            _ => infix("+"),
        },
        I32Sub | I64Sub => infix("-"),
        I32Mul | I64Mul => infix("*"),
        I32And | I64And => infix("&"),
        I32Or | I64Or => infix("|"),
        I32Xor | I64Xor => infix("^"),
        I32DivU | I64DivU if !can_trap(operator, b) => infix("/"),
        I32RemU | I64RemU if !can_trap(operator, b) => infix("%"),
        I32DivU | I64DivU => call("divu", &b.text),
        I32RemU | I64RemU => call("remu", &b.text),
        I32DivS | I64DivS => call("divs", &b.text),
        I32RemS | I64RemS => call("rems", &b.text),
        I32Shl | I64Shl => join("<<", &count),
        I32ShrU | I64ShrU => join(">>", &count),
        I32ShrS | I64ShrS => {
            make(kind, Form::Tight, format!("({kind})({}>>{})", a.signed(), count.text))
        }
        I32Rotl | I64Rotl => call("rotl", &b.text),
        I32Rotr | I64Rotr => call("rotl", &format!("0-{}", b.operand())),
        I32Eq | I64Eq => compare("=="),
        I32Ne | I64Ne => compare("!="),
        I32LtU | I64LtU => compare("<"),
        I32LeU | I64LeU => compare("<="),
        I32GtU | I64GtU => compare(">"),
        I32GeU | I64GeU => compare(">="),
        I32LtS | I64LtS => compare_signed("<"),
        I32LeS | I64LeS => compare_signed("<="),
        I32GtS | I64GtS => compare_signed(">"),
        I32GeS | I64GeS => compare_signed(">="),
        _ => return None,
    })
}

/// The number in the name of a read or a write, as in `R4` and `W1`. Those of 8 bytes are the commonest,
/// so they are plain `R` and `W`.
fn width(bytes: u32) -> String {
    if bytes == 8 {
        String::new()
    } else {
        bytes.to_string()
    }
}

fn address(base: &Value, memarg: &MemArg) -> String {
    match (base.form, memarg.offset) {
        (Form::Constant(base), offset) => format!("{}u", base.wrapping_add(offset) as u32),
        (_, 0) => base.text.clone(),
        (_, offset) => base.joined("+", &constant(base.kind, offset)),
    }
}

/// The C form of a load from `base`.
pub fn load(operator: &Operator, base: &Value) -> Option<Value> {
    use {Operator::*, Type::*};
    let (memarg, bytes, kind, signed) = match operator {
        I32Load { memarg } => (memarg, 4, U32, false),
        I64Load { memarg } => (memarg, 8, U64, false),
        I32Load8U { memarg } => (memarg, 1, U32, false),
        I32Load8S { memarg } => (memarg, 1, U32, true),
        I32Load16U { memarg } => (memarg, 2, U32, false),
        I32Load16S { memarg } => (memarg, 2, U32, true),
        I64Load8U { memarg } => (memarg, 1, U64, false),
        I64Load8S { memarg } => (memarg, 1, U64, true),
        I64Load16U { memarg } => (memarg, 2, U64, false),
        I64Load16S { memarg } => (memarg, 2, U64, true),
        I64Load32U { memarg } => (memarg, 4, U64, false),
        I64Load32S { memarg } => (memarg, 4, U64, true),
        _ => return None,
    };
    let text = format!("R{}({})", width(bytes), address(base, memarg));
    let mut read = Value::new(if bytes == 8 { U64 } else { U32 }, Form::Tight, text, &[base]);
    read.reads_state = true;
    Some(if signed { widen(&read, 8 * bytes, kind) } else { convert(&read, kind) })
}

/// The C statement for a store of `value` at `base`.
pub fn store(operator: &Operator, base: &Value, value: &Value) -> Option<String> {
    use Operator::*;
    let (memarg, bytes) = match operator {
        I32Store8 { memarg } | I64Store8 { memarg } => (memarg, 1),
        I32Store16 { memarg } | I64Store16 { memarg } => (memarg, 2),
        I32Store { memarg } | I64Store32 { memarg } => (memarg, 4),
        I64Store { memarg } => (memarg, 8),
        _ => return None,
    };
    let value = convert(value, if bytes == 8 { Type::U64 } else { Type::U32 });
    Some(format!("W{}({},{});", width(bytes), address(base, memarg), value.text))
}
