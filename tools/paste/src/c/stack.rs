//! How much stack a program gets. Only the part in use takes memory. But a judge may limit the address
//! space too, so a program gets no more than it may need.

use super::function::Function;
use super::module::Module;
use std::collections::{BTreeMap, BTreeSet};

/// What a native program has, on Linux.
const NATIVE: u64 = 8 << 20;
/// For the recursion of sorting, formatting and dropping.
const SPARE: u64 = 1 << 20;

/// The size of the stack in bytes. Without recursion, no function has more than one frame at a time, so
/// the sum of all frames is enough.
pub fn size(functions: &BTreeMap<u32, Function>, recursive: &[u32]) -> u64 {
    let frames: u64 = functions.values().map(|function| function.frame).sum();
    frames + if recursive.iter().any(|index| functions[index].frame > 0) { NATIVE } else { SPARE }
}

/// The functions that can call themselves to any depth.
pub fn recursive(module: &Module, functions: &BTreeMap<u32, Function>) -> Vec<u32> {
    let calls_itself = |start: u32| {
        let mut waiting = callees(module, start, &functions[&start]);
        let mut reached = BTreeSet::new();
        while let Some(index) = waiting.pop() {
            // A function that never returns is part of a panic. It calls much that can itself panic, but
            // that is no recursion.
            let Some(callee) = functions.get(&index) else { continue };
            if callee.returns && reached.insert(index) {
                waiting.extend(callees(module, index, callee));
            }
        }
        reached.contains(&start)
    };
    // The standard sorts go only as deep as the logarithm of their length. A mangled symbol spells
    // `slice::sort` as `5slice4sort`.
    let is_deep =
        |&index: &u32| !module.symbol(index).contains("5slice4sort") && calls_itself(index);
    functions.keys().copied().filter(is_deep).collect()
}

/// What the `function` of this `index` may call. A call through `dyn` may reach any function of its
/// signature. Those from or to formatting and dropping are left out, since they would make most
/// programs seem recursive.
fn callees(module: &Module, index: u32, function: &Function) -> Vec<u32> {
    // A symbol spells `core::fmt` in the first way for a function, and in the second for a trait.
    let is_followed = |index: u32| {
        let left_out = ["4core3fmt", "core..fmt..", "drop_in_place"];
        left_out.iter().all(|word| !module.symbol(index).contains(word))
    };
    let mut callees = function.calls.clone();
    for &signature in &function.indirect_calls {
        for (_, callee) in module.table_entries(signature) {
            if is_followed(index) && is_followed(callee) {
                callees.push(callee);
            }
        }
    }
    callees
}

/// Declarations that stop GCC from inlining what the `recursive` functions call.
///
/// GCC inlines any function that has just one caller, such as the one that grows a hash map. Its
/// variables would then take room at every level of the recursion, though it runs at few.
pub fn keep_frames_small(
    module: &Module,
    functions: &BTreeMap<u32, Function>,
    recursive: &[u32],
) -> String {
    let called = recursive.iter().flat_map(|index| &functions[index].calls);
    let called: BTreeSet<&u32> = called.filter(|index| functions.contains_key(index)).collect();
    if called.is_empty() {
        return String::new();
    }
    let declarations: String =
        called.iter().map(|&&index| format!("APART({})\n", module.name(index))).collect();
    format!(
        "#ifdef __GNUC__\n\
         #define APART(f) static __typeof__(f) f __attribute__((noinline));\n\
         {declarations}#endif\n"
    )
}
