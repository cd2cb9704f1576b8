//! Builds a bundle as WebAssembly, against the small `std` in `runtime`.
//!
//! Our own code becomes one crate, and the user's another, in which overflow is checked.

use super::{mir, width};
use crate::rust::text::{range, Edits};
use crate::rust::Bundle;
use crate::toolchain::{run, rustc, write, WASM};
use anyhow::{Context, Result};
use std::fs;
use std::path::Path;
use std::process::Command;

const RUNTIME: [(&str, &str); 9] = [
    ("std.rs", include_str!("../../runtime/std.rs")),
    ("hash_map.rs", include_str!("../../runtime/hash_map.rs")),
    ("hash_set.rs", include_str!("../../runtime/hash_set.rs")),
    ("heap.rs", include_str!("../../runtime/heap.rs")),
    ("host.rs", include_str!("../../runtime/host.rs")),
    ("io.rs", include_str!("../../runtime/io.rs")),
    ("panic.rs", include_str!("../../runtime/panic.rs")),
    ("thread.rs", include_str!("../../runtime/thread.rs")),
    ("width.rs", include_str!("../../runtime/width.rs")),
];
const ENTRY: &str = "#[unsafe(no_mangle)]\npub extern \"C\" fn run() {\n    std::process::Termination::report(main())\n}\n";
const UNSUPPORTED: &str = "the program cannot be made into C, where usize has 32 bits and std is small (see docs/paste.md)";

/// A module that exports `run`. It is built in `folder`.
pub fn wasm(bundle: &Bundle, edition: &str, folder: &Path) -> Result<Vec<u8>> {
    let (theirs, ours) = split(bundle)?;
    for (name, text) in RUNTIME {
        write(folder, name, text)?;
    }
    write(folder, "ours.rs", &ours)?;
    write(folder, "pasted.rs", &(width::guard(&theirs)? + ENTRY))?;
    let compile = |file: &str, edition: &str| -> Command {
        let mut command = rustc();
        command.arg(folder.join(file)).args([
            "--target",
            WASM,
            "--edition",
            edition,
            "--cap-lints=allow",
        ]);
        command.args(["-Copt-level=s", "-Cpanic=abort", "--out-dir"]).arg(folder);
        // Panic locations then hold no path of this machine.
        command.arg(format!("--remap-path-prefix={}=", folder.display()));
        let earlier = ["std", "ours"].into_iter().take_while(|name| !file.starts_with(name));
        command.args(earlier.map(|name| {
            format!("--extern={name}={}", folder.join(format!("lib{name}.rlib")).display())
        }));
        command
    };
    // Only `judge`, outside a dialogue, is known not to mind waiting for a whole block of input.
    let reads_otherwise = ours.contains("pub fn interactive(")
        || ours.contains("static STDIN")
        || theirs.contains("stdin");
    let in_blocks = ours.contains("fn has_ended(") && !reads_otherwise;
    run(compile("std.rs", "2021")
        .arg("--crate-type=rlib")
        .args(in_blocks.then_some("--cfg=in_blocks")))?;
    run(compile("ours.rs", "2021").arg("--crate-type=rlib"))?;

    let bin = || {
        let mut command = compile("pasted.rs", edition);
        command
            .args(["--crate-type=cdylib", "-Coverflow-checks=on", "-Cdebug-assertions=off", "-L"])
            .arg(folder);
        command
    };
    let inspected = bin()
        .args(["-Copt-level=0", "--emit=mir", "--force-warn=overflowing_literals"])
        .output()?;
    let warnings = String::from_utf8_lossy(&inspected.stderr);
    if !inspected.status.success() || warnings.contains("size`") {
        return Err(anyhow::anyhow!("rustc says:\n{}", warnings.trim_end())).context(UNSUPPORTED);
    }
    let mir = fs::read_to_string(folder.join("pasted.mir"))?;
    mir::check_width(&mir)?;
    let stack = format!(
        "-Clink-arg=-zstack-size={}",
        if mir::is_recursive(&mir) { 8 << 20 } else { 1 << 20 }
    );
    run(bin().args(["-Clto", "-Ccodegen-units=1", &stack])).context(UNSUPPORTED)?;
    Ok(fs::read(folder.join("pasted.wasm"))?)
}

/// The user's code, which imports ours, and ours as a library.
fn split(bundle: &Bundle) -> Result<(String, String)> {
    let (mut edits, mut ours) = (Edits::default(), String::new());
    for item in &syn::parse_file(&bundle.text)?.items {
        match item {
            syn::Item::Mod(module) if bundle.ours.contains(&module.ident.to_string()) => {
                ours += &format!("pub {}\n", &bundle.text[range(module)]);
                edits.replace(range(module), format!("use ours::{};", module.ident));
            }
            _ => {}
        }
    }
    let ours = ours
        .replace("macro_rules!", "#[macro_export] macro_rules!")
        .replace("pub(crate) use", "pub use");
    Ok((edits.apply(&bundle.text), ours))
}
