//! Translates the integer subset of WebAssembly to C89 that is also C++98.
//!
//! Memory is one byte array, reached through `memcpy`, which has no rules on aliasing or
//! alignment. Values are unsigned, so they wrap. Addresses are not checked, because safe Rust
//! keeps them in range.

pub mod build;
mod expression;
mod function;
pub mod header;
mod module;
mod operators;
mod stack;
pub mod sysroot;

use anyhow::{ensure, Result};
use expression::Type;
use module::{Global, Module};
use std::collections::{BTreeMap, BTreeSet};

/// The pragma is for judges that do not optimise. Other compilers than GCC ignore it.
const PRELUDE: &str = "\
#if defined(__GNUC__)&&!defined(__clang__)&&!defined(__OPTIMIZE__)
#pragma GCC optimize(\"O2\")
#endif
#undef _GNU_SOURCE
#define _GNU_SOURCE
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#ifdef _WIN32
#include <fcntl.h>
#include <io.h>
#define IO(f) _##f
#ifdef __cplusplus
#define API extern\"C\"
#else
#define API
#endif
API void*__stdcall VirtualAlloc(void*,size_t,unsigned long,unsigned long);
#else
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>
#define IO(f) f
#endif
typedef unsigned char u8;typedef unsigned u;typedef int s;typedef unsigned long long U;typedef long long S;
typedef char sizes_fit[sizeof(short)==2&&sizeof(u)==4&&sizeof(U)==8?1:-1];
#define I(n) goto L##n;
#define J(c,n) if(c)goto L##n;
static u8*m;static u pages;
";
/// Judges limit a file's size, so the commonest words of the generated code get short names.
const SHORT: [(&str, &str); 9] = [
    ("FV ", "static void "),
    ("FI ", "static u "),
    ("FU ", "static U "),
    ("RT", "return"),
    ("TR", "trap()"),
    ("MV", "memmove"),
    ("WD", "widen"),
    ("MN", "0x8000000000000000ULL"),
    ("MO", "0x8000000000000001ULL"),
];
/// The types get short names too. The prelude declares them by those names.
const SHORT_TYPES: [(&str, &str); 4] = [("u", "u32"), ("U", "u64"), ("s", "s32"), ("S", "s64")];
const SUPPORT: &str = include_str!("../../runtime/support.c");
const PAGE: u64 = 1 << 16;
/// A function that calls nothing may use this much below the stack pointer.
const RED_ZONE: u64 = 128;
const LINE_WIDTH: usize = 200;

/// A C program that calls the module's export `run`.
pub fn translate(wasm: &[u8]) -> Result<String> {
    let module = Module::parse(wasm)?;
    // Only what `run` can reach is translated.
    let mut bodies: BTreeMap<u32, function::Function> = BTreeMap::new();
    let mut waiting = vec![module.entry];
    // The signatures that are called through the table.
    let mut dispatched = BTreeSet::new();
    while let Some(index) = waiting.pop() {
        if module.body(index).is_some() && !bodies.contains_key(&index) {
            let function = function::translate(&module, index)?;
            waiting.extend(&function.calls);
            for &signature in &function.indirect_calls {
                waiting.extend(module.table_entries(signature).map(|(_, callee)| callee));
                dispatched.insert(signature);
            }
            bodies.insert(index, function);
        }
    }

    // The stack follows the data, and grows down towards it.
    let recursive = stack::recursive(&module, &bodies);
    let stack = module.stack_pointer.map_or(0, |_| stack::size(&bodies, &recursive));
    let pages = module.pages + stack.div_ceil(PAGE);
    ensure!(pages < 32768, "the program needs more than 2 GiB of memory");
    let mut code = String::new();
    if let Some(index) = module.stack_pointer {
        let end = module.pages * PAGE + RED_ZONE;
        let top = pages * PAGE;
        // `SP(v)` sets the stack pointer. The memory from `low` up, and a red zone below it, is ready for
        // use. When the pointer goes below `low`, `deepen` readies more pages, or reports an overflow.
        code += &format!(
            "static s64 low={top};\n\
             static void deepen(s64 a){{if(a<{end})overflow();low=((a-{RED_ZONE})&-{PAGE})+{RED_ZONE};\
             commit((u32)low-{RED_ZONE},{top});}}\n\
             #define SP(v) if((s64)(g{index}=v)<low)deepen(g{index})\n"
        );
    }
    for (index, &Global { kind, value }) in (0..).zip(&module.globals) {
        let value = if module.stack_pointer == Some(index) { pages * PAGE } else { value };
        code += &format!("static {kind} g{index}={};\n", expression::constant(kind, value).text);
    }
    // Functions of one signature are declared together.
    let mut alike: BTreeMap<String, Vec<String>> = BTreeMap::new();
    for &index in bodies.keys() {
        let kind = heading("@", module.signature_of(index), "")?.replace("static", "typedef");
        alike.entry(kind).or_default().push(module.name(index));
    }
    for (index, (kind, names)) in alike.iter().enumerate() {
        let name = format!("kind{index}");
        code += &format!("{};static {name} {};\n", kind.replace('@', &name), names.join(","));
    }
    code += &stack::keep_frames_small(&module, &bodies, &recursive);
    for signature in dispatched {
        code += &dispatcher(&module, signature)?;
    }
    for (&index, function) in &bodies {
        let heading = heading(&module.name(index), module.signature_of(index), "")?;
        code += &format!("{heading}{{\n{}}}\n", wrap(&function.statements));
    }
    let main = main(&module, pages, !recursive.is_empty());
    let mut text = support_for(&(code.clone() + &main)) + &code;
    for (short, long) in SHORT_TYPES {
        text = text.replace(long, short);
    }
    let mut names = String::new();
    for (short, long) in SHORT {
        names += &format!("#define {short} {long}\n");
        text = text.replace(long, short);
    }
    Ok(format!("{PRELUDE}{names}{text}{main}"))
}

/// `static u32 name(u32 v0,…)`, with `extra` as a last parameter.
fn heading(name: &str, signature: &wasmparser::FuncType, extra: &str) -> Result<String> {
    let result =
        Type::of_result(signature.results())?.map_or("void".into(), |kind| kind.to_string());
    let mut parameters = Vec::new();
    for (index, &kind) in signature.params().iter().enumerate() {
        parameters.push(format!("{} {}", Type::of(kind)?, expression::variable(index)));
    }
    if !extra.is_empty() {
        parameters.push(extra.into());
    }
    let parameters = if parameters.is_empty() { "void".into() } else { parameters.join(",") };
    Ok(format!("static {result} {name}({parameters})"))
}

/// The function that `call_indirect` calls for one signature: a switch over the table.
fn dispatcher(module: &Module, signature: u32) -> Result<String> {
    let kind = &module.signatures[signature as usize];
    let arguments: Vec<String> = (0..kind.params().len()).map(expression::variable).collect();
    let case = |(slot, callee): (u32, u32)| {
        let call = format!("{}({})", module.name(callee), arguments.join(","));
        match kind.results() {
            [] => format!("case {slot}:{call};return;"),
            _ => format!("case {slot}:return {call};"),
        }
    };
    let cases: Vec<String> = module.table_entries(signature).map(case).collect();
    let end = if kind.results().is_empty() { "" } else { "return 0;" };
    let heading = heading(&format!("call{signature}"), kind, "u32 slot")?;
    Ok(format!("{heading}{{switch(slot){{\n{}default:trap();}}{end}}}\n", wrap(&cases)))
}

fn main(module: &Module, pages: u64, is_recursive: bool) -> String {
    let mut text = format!(
        "pages={pages};if(!extend(0,{}))trap();commit(0,{});\n\
         /* Little-endian only. */\n\
         m[0]=1;if(R4(0)!=1)trap();m[0]=0;\n\
         #ifdef _WIN32\n_setmode(0,_O_BINARY);_setmode(1,_O_BINARY);_setmode(2,_O_BINARY);\n#endif\n",
        pages.max(1) * PAGE,
        module.pages.max(1) * PAGE
    );
    if module.stack_pointer.is_some() {
        text += "deepen(low);\n";
    }
    for &(start, bytes) in &module.data {
        text += &data(start as usize, bytes);
    }
    text += &format!("{}();\n", module.name(module.entry));
    if is_recursive {
        format!("static void start(void){{\n{text}}}\nint main(void){{start_deep();return 0;}}\n")
    } else {
        format!("int main(void){{\n{text}return 0;\n}}\n")
    }
}

/// Statements that put `bytes` at `start`. Memory starts as zeros, and a filled array such as
/// `[INF; N]` is written once and repeated.
fn data(start: usize, bytes: &[u8]) -> String {
    let mut text = String::new();
    let mut at = 0;
    while let Some(zeros) = bytes[at..].iter().position(|&byte| byte != 0) {
        at += zeros;
        // C89 promises string literals of 509 characters.
        let most = bytes.len().min(at + 480);
        let is_gap = |at: usize| bytes[at..].iter().take(12).all(|&byte| byte == 0);
        let ends_literal = |&at: &usize| is_gap(at) || repetition(bytes, at).is_some();
        let end = (at + 1..most).find(ends_literal).unwrap_or(most);
        text += &format!("memcpy(m+{},{},{});\n", start + at, literal(&bytes[at..end]), end - at);
        at = end;
        if let Some(Repetition { back, length }) = repetition(bytes, at) {
            let is_all_zeros = back == 1 && bytes[at] == 0;
            if !is_all_zeros {
                text += &format!("repeat({},{back},{length});\n", start + at);
                at += length;
            }
        }
    }
    text
}

/// A run of `length` bytes, each equal to the byte that lies `back` places before it.
struct Repetition {
    back: usize,
    length: usize,
}

/// The repetition that starts `at` this place, if it is long enough to be worth a call of `repeat`.
fn repetition(bytes: &[u8], at: usize) -> Option<Repetition> {
    for back in 1..=at.min(32) {
        let length = (at..bytes.len()).take_while(|&at| bytes[at] == bytes[at - back]).count();
        if length >= 24 + 2 * back {
            return Some(Repetition { back, length });
        }
    }
    None
}

/// `bytes` as adjacent string literals.
fn literal(bytes: &[u8]) -> String {
    let mut lines = vec![String::new()];
    for (at, &byte) in bytes.iter().enumerate() {
        let escaped = match byte {
            // A `?` could start a trigraph.
            b' '..=b'~' if !b"\"\\?".contains(&byte) => char::from(byte).to_string(),
            // Before a digit, an octal escape needs all three places, or it would swallow that digit.
            _ if bytes.get(at + 1).is_some_and(u8::is_ascii_digit) => format!("\\{byte:03o}"),
            _ => format!("\\{byte:o}"),
        };
        match lines.last_mut() {
            Some(line) if line.len() < LINE_WIDTH => *line += &escaped,
            _ => lines.push(escaped),
        }
    }
    format!("\"{}\"", lines.join("\"\n\""))
}

/// Fills lines with `pieces`.
fn wrap(pieces: &[String]) -> String {
    let mut text = String::new();
    let mut width = 0;
    for piece in pieces {
        if width > 0 && width + piece.len() > LINE_WIDTH {
            text += "\n";
            width = 0;
        }
        text += piece;
        width += piece.len();
    }
    text + "\n"
}

/// The definitions in `support.c` that `code` needs. A definition uses only those above it, so one pass
/// from the last to the first finds them all.
fn support_for(code: &str) -> String {
    let words = |text: &'_ str| -> Vec<String> {
        let words = text.split(|letter: char| !letter.is_alphanumeric() && letter != '_');
        words.map(String::from).collect()
    };
    let mut named: BTreeSet<String> = words(code).into_iter().collect();
    let mut support = String::new();
    for definition in SUPPORT.rsplit("\n\n").filter(|text| text.starts_with("static")) {
        let name = definition.split(['(', '[']).next().and_then(|head| head.rsplit(' ').next());
        if name.is_some_and(|name| named.contains(name)) {
            named.extend(words(definition));
            support = format!("{}\n{support}", definition.trim_end());
        }
    }
    support
}
