//! The translator against the wasmi interpreter: each instruction on edge values, and random
//! programs that mix them with control flow and side effects.

mod support;

use itertools::iproduct;
use std::fs;
use stone_games_paste::c::translate;
use support::{build, random::Random, run, says, C_COMPILERS};

const EDGES: [u64; 22] = [
    0,
    1,
    2,
    7,
    31,
    32,
    33,
    63,
    64,
    0x7F,
    0x80,
    0x8000,
    0xFFFF,
    0x7FFF_FFFF,
    0x8000_0000,
    0xFFFF_FFFF,
    1 << 32,
    0x1234_5678_9ABC_DEFE,
    i64::MAX as u64,
    1 << 63,
    -7i64 as u64,
    u64::MAX,
];
const TYPES: [&str; 2] = ["i32", "i64"];
const ARITHMETIC: [&str; 11] =
    ["add", "sub", "mul", "and", "or", "xor", "shl", "shr_s", "shr_u", "rotl", "rotr"];
const DIVISIONS: [&str; 4] = ["div_s", "div_u", "rem_s", "rem_u"];
const COMPARISONS: [&str; 10] =
    ["eq", "ne", "lt_s", "lt_u", "le_s", "le_u", "gt_s", "gt_u", "ge_s", "ge_u"];

/// A module whose `run` is `code`. It can print a value with `$i32` or `$i64`.
fn module(functions: &str, code: &str) -> Vec<u8> {
    let text = format!(
        r#"(module
        (import "env" "host_write" (func $write (param i32 i32 i32) (result i32)))
        (memory (export "memory") 1)
        (data (i32.const 16) "\80\01\fe\7f??/\00\37\"\\\ff\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\09")
        (func $i64 (param i64)
            (i64.store (i32.const 0) (local.get 0))
            (drop (call $write (i32.const 1) (i32.const 0) (i32.const 8))))
        (func $i32 (param i32) (call $i64 (i64.extend_i32_u (local.get 0))))
        {functions}
        (func (export "run") {code}))"#
    );
    wat::parse_str(text).unwrap()
}

/// What the module prints under wasmi, and whether it ends without a trap.
fn interpret(wasm: &[u8]) -> (Vec<u8>, bool) {
    let engine = wasmi::Engine::default();
    let mut store = wasmi::Store::new(&engine, Vec::new());
    let mut linker = wasmi::Linker::new(&engine);
    let write = |mut caller: wasmi::Caller<'_, Vec<u8>>, _: u32, at: u32, length: u32| {
        let memory = caller.get_export("memory").unwrap().into_memory().unwrap();
        let (bytes, printed) = memory.data_and_store_mut(&mut caller);
        printed.extend(&bytes[at as usize..][..length as usize]);
        0
    };
    linker.func_wrap("env", "host_write", write).unwrap();
    let module = wasmi::Module::new(&engine, wasm).unwrap();
    let instance = linker.instantiate_and_start(&mut store, &module).unwrap();
    let finished =
        instance.get_typed_func::<(), ()>(&store, "run").unwrap().call(&mut store, ()).is_ok();
    (store.into_data(), finished)
}

/// Checks that the C does what wasmi does, under every compiler. Returns whether it finished.
#[track_caller]
fn check(name: &str, functions: &str, code: &str) -> bool {
    let wasm = module(functions, code);
    let folder = tempfile::tempdir().unwrap();
    let (expected, finished) = interpret(&wasm);
    assert!(!expected.is_empty(), "{name} prints nothing");
    let input = folder.path().join("input");
    fs::write(&input, "").unwrap();
    let c = translate(&wasm).unwrap();
    for compiler in C_COMPILERS {
        let done = run(&build(compiler, &c, folder.path()), &input);
        let mut pairs = expected.chunks(8).zip(done.stdout.chunks(8)).enumerate();
        assert_eq!(pairs.find(|(_, pair)| pair.0 != pair.1), None, "{name} by {compiler}");
        let status = if finished { 0 } else { 101 };
        assert_eq!(
            (done.stdout.len(), done.status.code()),
            (expected.len(), Some(status)),
            "{name} by {compiler}"
        );
    }
    finished
}

fn constant(kind: &str, value: u64) -> String {
    format!("({kind}.const {})", if kind == "i32" { value & 0xFFFF_FFFF } else { value })
}

/// Runs `body` for every pair of edge values in the locals `$a` and `$b`, read from memory so
/// that no compiler folds them. Returns the function `$pairs`.
fn for_all_pairs(kind: &str, body: &str) -> String {
    let bytes = EDGES.iter().flat_map(|edge| edge.to_le_bytes());
    let bytes: String = bytes.map(|byte| format!("\\{byte:02x}")).collect();
    let size = 8 * EDGES.len();
    format!(
        r#"(data (i32.const 256) "{bytes}")
        (func $pairs (local $a {kind}) (local $b {kind}) (local $at i32)
            (loop $next
                (local.set $a ({kind}.load offset=256 (i32.rem_u (local.get $at) (i32.const {size}))))
                (local.set $b ({kind}.load offset=256 (i32.mul (i32.div_u (local.get $at) (i32.const {size})) (i32.const 8))))
                {body}
                (br_if $next (i32.lt_u (local.tee $at (i32.add (local.get $at) (i32.const 8))) (i32.const {})))))"#,
        size * EDGES.len()
    )
}

#[test]
#[ignore = "needs gcc with -m32, g++, tcc and MinGW"]
fn instructions_with_two_operands() {
    for kind in TYPES {
        let mut body = String::new();
        for name in ARITHMETIC.iter().chain(&DIVISIONS).chain(&COMPARISONS) {
            let printer = if COMPARISONS.contains(name) { "i32" } else { kind };
            // Constant operands take other routes through the translator.
            let [local_a, local_b] = ["(local.get $a)", "(local.get $b)"];
            let constants = EDGES.map(|edge| constant(kind, edge));
            let mut operands = vec![(local_a, local_b)];
            operands.extend(constants.iter().map(|b| (local_a, b.as_str())));
            operands.extend(constants.iter().step_by(3).map(|a| (a.as_str(), local_b)));
            for (a, b) in operands {
                let print = format!("(call ${printer} ({kind}.{name} {a} {b}))");
                let least = constant(kind, if kind == "i32" { 1 << 31 } else { 1 << 63 });
                let overflows =
                    format!("(i32.and ({kind}.eq {a} {least}) ({kind}.eq {b} ({kind}.const -1)))");
                // A division that would trap is skipped.
                body += &match *name {
                    "div_s" => format!(
                        "(if (i32.eqz (i32.or ({kind}.eqz {b}) {overflows})) (then {print}))"
                    ),
                    _ if DIVISIONS.contains(name) => {
                        format!("(if (i32.eqz ({kind}.eqz {b})) (then {print}))")
                    }
                    _ => print,
                };
            }
        }
        assert!(check(kind, &for_all_pairs(kind, &body), "(call $pairs)"));
    }
}

#[test]
#[ignore = "needs gcc with -m32, g++, tcc and MinGW"]
fn instructions_with_one_operand_and_memory() {
    for kind in TYPES {
        let wide = |names: &'static str| if kind == "i64" { names } else { "" }.split_whitespace();
        let mut body = format!("(call $i32 ({kind}.eqz (local.get $a)))");
        for name in "clz ctz popcnt extend8_s extend16_s".split(' ').chain(wide("extend32_s")) {
            body += &format!("(call ${kind} ({kind}.{name} (local.get $a)))");
            body += &format!(
                "(call ${kind} ({kind}.{name} ({kind}.shl ({kind}.const 1) (local.get $a))))"
            );
        }
        body += match kind {
            "i32" => "(call $i64 (i64.extend_i32_s (local.get $a))) (call $i64 (i64.extend_i32_u (local.get $a)))",
            _ => "(call $i32 (i32.wrap_i64 (local.get $a)))",
        };
        let stores = "store store8 store16".split(' ').chain(wide("store32"));
        let loads: Vec<&str> = "load load8_s load8_u load16_s load16_u"
            .split(' ')
            .chain(wide("load32_s load32_u"))
            .collect();
        // Addresses run through every alignment.
        let address = "(i32.rem_u (local.get $at) (i32.const 11))";
        for (store, load) in iproduct!(stores, loads) {
            body += &format!(
                "({kind}.{store} offset=101 {address} ({kind}.xor (local.get $a) (local.get $b)))"
            );
            body += &format!("(call ${kind} ({kind}.{load} offset=100 {address})) (call ${kind} ({kind}.{load} offset=1 (i32.const 100)))");
        }
        let bits = (0..64).map(|bit| {
            format!(
                "(call $i64 (i64.ctz (i64.const {0}))) (call $i64 (i64.clz (i64.const {0})))",
                1u64 << bit
            )
        });
        assert!(check(
            kind,
            &for_all_pairs(kind, &body),
            &format!("(call $pairs) {}", bits.collect::<String>())
        ));
    }
    let dump = "(drop (call $write (i32.const 1) (i32.const 8) (i32.const 64)))";
    let code = format!(
        "{dump} (memory.copy (i32.const 18) (i32.const 16) (i32.const 9)) {dump}
        (memory.copy (i32.const 15) (i32.const 17) (i32.const 9)) (memory.copy (i32.const 65536) (i32.const 0) (i32.const 0))
        (memory.fill (i32.const 30) (i32.const -3) (i32.const 5)) {dump}
        (call $i32 (i32.add (memory.size) (memory.grow (i32.const 3)))) (call $i32 (memory.grow (i32.const 0)))
        (call $i32 (memory.grow (i32.const -1))) (call $i64 (i64.load (i32.const 262136))) {dump}"
    );
    assert!(check("bulk memory", "", &code));
}

#[test]
#[ignore = "needs gcc with -m32, g++, tcc and MinGW"]
fn data_that_repeats() {
    let mut random = Random(1);
    let mut piece = |_| {
        let length = random.between(1, 40);
        let bytes = random.list(length, 0, 2).into_iter().map(|byte| format!("\\0{byte}"));
        bytes.collect::<String>().repeat(random.below(40) * random.below(2) + 1)
    };
    let data =
        format!("(data (i32.const 256) \"{}\")", (0..60).map(&mut piece).collect::<String>());
    assert!(check(
        "data",
        &data,
        "(drop (call $write (i32.const 1) (i32.const 0) (i32.const 65536)))"
    ));
}

#[test]
#[ignore = "needs gcc with -m32, g++, tcc and MinGW"]
fn a_call_that_is_only_passed_on_still_does_its_work() {
    let functions = "(func $last (call $i32 (i32.const 7))) (func $middle (call $last) unreachable)
        (func $first (param i64) (result i32) (call $middle) unreachable)
        (func $circle (call $circle) unreachable)";
    let code = "(if (i32.load (i32.const 512)) (then (call $circle)))
        (call $i32 (i32.add (i32.const 1) (call $first (i64.const 2))))";
    assert!(!check("passed on", functions, code));
}

#[test]
#[ignore = "needs gcc with -m32, g++, tcc and MinGW"]
fn traps_stop_the_program() {
    let by_zero = iproduct!(TYPES, DIVISIONS)
        .map(|(kind, name)| format!("(drop ({kind}.{name} ({kind}.const 1) ({kind}.const 0)))"));
    let others = [
        "(drop (i32.div_s (i32.const 0x80000000) (i32.const -1)))",
        "(drop (i64.div_s (i64.const 0x8000000000000000) (i64.const -1)))",
        "unreachable",
        "(call_indirect (param i64) (i64.const 1) (i32.const 1))",
        "(call_indirect (param i64) (i64.const 1) (i32.const 2))",
    ];
    for trap in by_zero.chain(others.map(String::from)) {
        let code = format!("(call_indirect (param i64) (i64.const 5) (i32.const 0)) {trap} (call $i32 (i32.const 6))");
        assert!(!check(&trap, "(table 3 funcref) (elem (i32.const 0) $i64 $i32)", &code));
    }
}

/// A random `i32` expression in which side effects happen while other values wait on the stack.
/// It lies within `labels` blocks, and may branch out of any of them, or of the function, with an `i32`.
fn expression(random: &mut Random, depth: u32, labels: u64) -> String {
    let local = random.between(0, 2);
    let label = random.between(0, labels);
    let choice = if depth == 0 { random.between(0, 3) } else { random.between(0, 24) };
    let edge = *random.pick(&EDGES);
    let sign = [*random.pick(&ARITHMETIC), *random.pick(&COMPARISONS)];
    let mut part = |extra: u64| expression(random, depth.saturating_sub(1), labels + extra);
    match choice {
        0 => constant("i32", edge),
        1 => format!("(local.get {local})"),
        2 => "(global.get $g)".into(),
        3 => "(i32.load (i32.const 64))".into(),
        4..=9 => format!("(i32.{} {} {})", sign[0], part(0), part(0)),
        10 | 11 => format!("(i32.{} {} {})", sign[1], part(0), part(0)),
        12 => format!("(local.tee {local} {})", part(0)),
        13 => format!("{} (local.set {local} {})", part(0), part(0)),
        14 => format!("{} (i32.store (i32.const 64) {})", part(0), part(0)),
        15 => format!("{} (global.set $g {})", part(0), part(0)),
        16 => format!("(call $effect {} {})", part(0), part(0)),
        17 => format!("(select {} {} {})", part(0), part(0), part(0)),
        18 => format!("(if (result i32) {} (then {}) (else {}))", part(0), part(1), part(1)),
        19 => format!("(block (result i32) {})", part(1)),
        20 => format!("(br_if {label} {} (i32.eqz {}))", part(0), part(0)),
        21 => format!("(block (result i32) (br_table 0 {label} 0 {} {}) (block (loop)) (i32.const 1))", part(1), part(1)),
        22 => format!("(block (result i32) {} (br 0 {}) (drop))", part(1), part(1)),
        23 => format!("(call_indirect (param i32 i32) (result i32) {} {} (i32.const 0))", part(0), part(0)),
        _ => format!(
            "{} (loop (result i32) (local.tee {local} (i32.shr_u (local.get {local}) (i32.const 3))) \
             (br_if 0 (call $more (local.get {local})))) (i32.sub)",
            part(0)
        ),
    }
}

#[test]
#[ignore = "needs gcc with -m32, g++, tcc and MinGW"]
fn random_programs() {
    for seed in 0..4 {
        let mut random = Random(seed);
        let mut functions = String::from(
            "(global $g (mut i32) (i32.const -5)) (table 1 funcref) (elem (i32.const 0) $effect)
            (func $more (param i32) (result i32) (call $i32 (local.get 0)) (return (local.get 0)))
            (func $effect (param i32 i32) (result i32)
                (global.set $g (i32.add (global.get $g) (local.get 0)))
                (i32.store (i32.const 64) (i32.xor (global.get $g) (local.get 1)))
                (call $i32 (local.get 0)) (i32.sub (local.get 0) (local.get 1)))",
        );
        let mut code = String::new();
        for index in 0..250 {
            functions += &format!(
                "(func $f{index} (param i32 i32) (result i32) (local i32) {})",
                expression(&mut random, 6, 0)
            );
            let arguments = [0; 2].map(|_| constant("i32", random.of_any_size())).concat();
            code +=
                &format!("(call $i32 (call $f{index} {arguments})) (call $i32 (global.get $g))");
        }
        assert!(check(&format!("seed {seed}"), &functions, &code));
    }
}

#[test]
fn what_is_outside_the_subset_is_an_error() {
    for (functions, code, reason) in [
        ("", "(drop (f64.add (f64.const 1) (f64.const 2)))", "F64Const"),
        ("", "(drop (f32.convert_i32_s (i32.const 1)))", "F32ConvertI32S"),
        ("", "(local f32)", "the type f32"),
        ("", "(drop (i32.atomic.load (i32.const 0)))", "I32AtomicLoad"),
        ("(table 1 funcref)", "(drop (table.size))", "TableSize"),
        ("(func $f (result i32 i32) unreachable)", "call $f drop drop", "more than one result"),
        ("", "i32.const 1 (block (param i32) (drop))", "blocks with parameters"),
        ("(func $f)", "(return_call $f)", "ReturnCall"),
        ("(func $f) (start $f)", "", "start function"),
        ("(data \"x\")", "", "passive data"),
        ("(data (i32.const 17) \"x\")", "", "out of order"),
        ("", "i32.add", "invalid"),
    ] {
        let message = format!("{:#}", translate(&module(functions, code)).unwrap_err());
        says(&message, reason);
    }
    let foreign =
        wat::parse_str(r#"(module (import "env" "time" (func)) (func (export "run")))"#).unwrap();
    assert_eq!(translate(&foreign).unwrap_err().to_string(), "unsupported import time");
}
