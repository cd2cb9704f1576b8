//! Reads the user's code as the compiler's MIR, in which macros are expanded and types are known.

use anyhow::{bail, Result};

/// The starts of the names in `usize` and `isize` whose results depend on the width.
const WIDE_NAMES: [&str; 23] = [
    "MAX",
    "BITS",
    "max_value",
    "wrapping_",
    "overflowing_",
    "unbounded_",
    "saturating_add",
    "saturating_mul",
    "saturating_pow",
    "checked_add",
    "checked_mul",
    "checked_pow",
    "checked_sh",
    "checked_next",
    "leading_",
    "count_zeros",
    "rotate_",
    "swap_bytes",
    "reverse_bits",
    "to_be",
    "to_le",
    "to_ne",
    "cast_",
];
/// The same, for the rest of the standard library.
const WIDE_CALLS: [&str; 12] = [
    "isize>::MIN",
    "isize::MIN",
    "isize>::min_value",
    "isize>::count_ones",
    "isize>::checked_sub",
    "isize>::saturating_sub",
    "size as Shl",
    "size as Not",
    "size as TryFrom<",
    "TryInto<usize>",
    "size_of::<usize>",
    "Wrapping<usize>",
];

/// Refuses whatever depends on the width of `usize`, and has no check from [`width`](super::width).
pub fn check_width(mir: &str) -> Result<()> {
    for body in mir.split("\n}\n") {
        let mut statements = body.lines().map(str::trim).filter(|line| !line.contains("const \""));
        if let Some(what) = statements.find_map(|line| Body(body).dependence(line)) {
            bail!("usize has 32 bits in C, where {what} could give another answer than in Rust; use u64 or u32 there");
        }
    }
    Ok(())
}

/// Whether some function calls itself, or one of its name.
pub fn is_recursive(mir: &str) -> bool {
    mir.split("\nfn ").skip(1).any(|function| {
        let (path, body) = function.split_once('(').unwrap_or_default();
        let name = path.rsplit("::").find(|name| !name.starts_with('{')).unwrap_or(path);
        ["= ", "::"].iter().any(|before| {
            ["(", "::<"].iter().any(|after| body.contains(&format!("{before}{name}{after}")))
        })
    })
}

/// A function or a constant.
struct Body<'a>(&'a str);

impl Body<'_> {
    /// What in this statement depends on the width.
    fn dependence(&self, line: &str) -> Option<String> {
        let (place, value) = line.split_once(" = ").unwrap_or(("", line));
        let names = ["size>::", "size::"].into_iter().flat_map(|of| value.split(of).skip(1));
        let mut names = names.filter_map(|rest| {
            rest.split(|letter: char| !letter.is_alphanumeric() && letter != '_').next()
        });
        if let Some(name) = names.find(|name| WIDE_NAMES.iter().any(|wide| name.starts_with(wide)))
        {
            return Some(format!("`usize::{name}`"));
        }
        if WIDE_CALLS.iter().any(|call| value.contains(call)) {
            return Some(format!("`{}`", value.split('(').next()?.trim_start_matches("const ")));
        }
        let kind = self.type_of(place);
        let is_size = matches!(kind, "usize" | "isize")
            || !place.starts_with('_') && [kind, place].iter().any(|text| text.contains("size"));
        if let Some(operands) = value
            .strip_prefix("Shl(")
            .filter(|_| is_size || place.contains('[') && kind.contains("size"))
        {
            let is_guarded = self.0.contains(&format!(" {} = room", local(operands)))
                || self.0.contains(&format!(" {} = std::width::room", local(operands)));
            return (!is_guarded && !is_small_shift(operands))
                .then(|| "a `<<` in a macro or constant".into());
        }
        if value.starts_with("Not(") && kind == "usize" && !self.is_only_a_mask(place) {
            return Some("`!` on a usize".into());
        }
        let (operand, _) = value.split_once(" as usize (").or(value.split_once(" as isize ("))?;
        let from = operand
            .rsplit_once('_')
            .filter(|_| operand.starts_with("const "))
            .map_or(self.type_of(operand), |(_, kind)| kind);
        let is_safe = ["u8", "u16", "bool", "char", kind].contains(&from)
            || [("u32", "usize"), ("i32", "isize")].contains(&(from, kind));
        (!is_safe).then(|| format!("a cast from {from} in a macro, or through `_` or an alias"))
    }

    /// The declared type of the first local in `text`.
    fn type_of(&self, text: &str) -> &str {
        let declared = [" ", "("]
            .iter()
            .find_map(|before| self.0.split_once(&format!("{before}{}: ", local(text))));
        declared.map_or("", |(_, rest)| rest.split([';', ',', ')']).next().unwrap_or(rest))
    }

    /// Whether `inverted` is only there to clear bits, as in `set & !bit`.
    fn is_only_a_mask(&self, inverted: &str) -> bool {
        let pairs = self
            .0
            .split("BitAnd(")
            .skip(1)
            .filter_map(|rest| rest.lines().next()?.split_once(", "));
        let mut pairs = pairs.flat_map(|(a, b)| [(local(a), local(b)), (local(b), local(a))]);
        pairs.any(|(mask, other)| mask == inverted && !self.0.contains(&format!(" {other} = Not(")))
    }
}

/// The first name such as `_12` in `text`, unless a constant comes first.
fn local(text: &str) -> &str {
    let mut words = text.split(|letter: char| !letter.is_alphanumeric() && letter != '_');
    words.find(|word| word.starts_with('_') || *word == "const").unwrap_or("const")
}

/// Whether the operands of a shift are 1 and anything, which the overflow check covers, or
/// constants whose result fits.
fn is_small_shift(operands: &str) -> bool {
    let number =
        |operand: &str| operand.strip_prefix("const ")?.split('_').next()?.parse::<u32>().ok();
    match operands.split_once(", ").map(|(bits, by)| (number(bits), number(by))) {
        Some((Some(bits), Some(by))) => by < bits.leading_zeros(),
        _ => operands.starts_with("const 1_usize"),
    }
}
