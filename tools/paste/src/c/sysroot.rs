//! The standard library that a program is built against on its way to C.
//!
//! `usize` must have 64 bits, as it has natively, so the target is wasm64. Rust ships no library
//! for that, and building one takes an unstable flag of cargo's. The result is kept, for each
//! compiler.

use crate::say;
use crate::toolchain::{artifacts, folder_of_rustc, run, rustc, tool, write};
use anyhow::{ensure, Context, Result};
use std::fs;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::path::{Path, PathBuf};
use std::process::Command;

pub const TARGET: &str = "wasm64-unknown-unknown";

const RUNTIME: [(&str, &str); 10] = [
    ("Cargo.toml", include_str!("../../runtime/manifest.toml")),
    ("std.rs", include_str!("../../runtime/std.rs")),
    ("buffered.rs", include_str!("../../runtime/buffered.rs")),
    ("collections.rs", include_str!("../../runtime/collections.rs")),
    ("heap.rs", include_str!("../../runtime/heap.rs")),
    ("host.rs", include_str!("../../runtime/host.rs")),
    ("io.rs", include_str!("../../runtime/io.rs")),
    ("panic.rs", include_str!("../../runtime/panic.rs")),
    ("streams.rs", include_str!("../../runtime/streams.rs")),
    ("thread.rs", include_str!("../../runtime/thread.rs")),
];
/// These go on the command line, where they overrule the user's own settings for cargo.
const PROFILE: [&str; 3] = ["lto=true", "panic='abort'", "incremental=false"];
/// These are the last arguments that rustc gets, and so overrule even a setting for one package.
const FLAGS: &str = "-Copt-level=s -Cdebug-assertions=no -Coverflow-checks=no -Cdebuginfo=0";

/// A folder for `rustc --sysroot`, with `core`, `alloc` and the small `std` in `runtime`.
pub fn prepare() -> Result<PathBuf> {
    let version = run(rustc().arg("-vV"))?;
    let key = BuildHasherDefault::<DefaultHasher>::default()
        .hash_one((&version, RUNTIME, PROFILE, FLAGS));
    let home = match std::env::var_os("CARGO_HOME") {
        Some(home) => PathBuf::from(home),
        None => std::env::home_dir().context("set CARGO_HOME")?.join(".cargo"),
    };
    let cache = home.join("stone-games-paste");
    let sysroot = cache.join(format!("{key:016x}"));
    if !sysroot.exists() {
        let toolchain = folder_of_rustc()?;
        ensure_source(&toolchain)?;
        say(&format!(
            "Building Rust's core library for {TARGET}. That takes about a minute, once."
        ));
        fs::create_dir_all(&cache).with_context(|| format!("cannot make {}", cache.display()))?;
        let folder = tempfile::tempdir_in(&cache)?;
        build(&toolchain, folder.path()).with_context(|| {
            format!(
                "{} could not build its library for {TARGET}, which C needs. The first time, that \
                 downloads a few crates, so the package registry must be within reach. It uses the \
                 unstable -Zbuild-std, and is tested with Rust 1.89 and 1.95; RUSTC chooses another compiler",
                version.lines().next().unwrap_or("rustc")
            )
        })?;
        // Another paste may have finished the same build in the meantime.
        let moved = fs::rename(folder.path().join("sysroot"), &sysroot);
        if !sysroot.exists() {
            moved?;
        }
    }
    Ok(sysroot)
}

fn build(toolchain: &Path, folder: &Path) -> Result<()> {
    for (name, text) in RUNTIME {
        write(folder, name, text)?;
    }
    // The cargo that came with this rustc knows how to build its library.
    let own = toolchain.join("bin/cargo").with_extension(std::env::consts::EXE_EXTENSION);
    let mut cargo = if own.exists() { Command::new(own) } else { tool("CARGO", "cargo") };
    cargo.current_dir(folder).env("RUSTC_BOOTSTRAP", "1");
    // Panic locations then hold no path of this machine.
    let remap =
        format!("--remap-path-prefix={}=", toolchain.join("lib/rustlib/src/rust").display());
    cargo.env("CARGO_ENCODED_RUSTFLAGS", FLAGS.replace(' ', "\x1f") + "\x1f" + &remap);
    cargo.args(PROFILE.map(|setting| format!("--config=profile.release.{setting}")));
    cargo.args(["build", "--release", "-Zbuild-std=core,alloc", "--target", TARGET]);
    let log = run(cargo.args(["--target-dir=target", "--message-format=json-render-diagnostics"]))?;

    let libraries = folder.join("sysroot/lib/rustlib").join(TARGET).join("lib");
    fs::create_dir_all(&libraries)?;
    for built in artifacts(&log) {
        for file in built.filenames.iter().filter(|file| file.as_str().contains(TARGET)) {
            // rustc wants a crate's `.rlib` and `.rmeta` under one name.
            let name = format!("lib{}.{}", built.target.name, file.extension().unwrap_or_default());
            fs::copy(file, libraries.join(name))?;
        }
    }
    Ok(())
}

/// Makes sure that the library's source is there, adding it with rustup if need be.
fn ensure_source(toolchain: &Path) -> Result<()> {
    let source = toolchain.join("lib/rustlib/src/rust/library");
    if source.exists() {
        return Ok(());
    }
    // rustup keeps each toolchain in a folder of its name.
    ensure!(
        toolchain.parent().is_some_and(|parent| parent.ends_with("toolchains")),
        "the C is made from rust-src, which {} lacks. Install it the way that rustc was installed.",
        toolchain.display()
    );
    let name = toolchain.file_name().unwrap_or_default().to_string_lossy();
    let arguments = ["component", "add", "rust-src", "--toolchain", &name];
    say("Adding the rust-src component with rustup, since the C is made from it.");
    let reason = run(Command::new("rustup").args(arguments)).err();
    ensure!(
        source.exists(),
        "the rust-src component is missing{}\nAdd it with:\n\n    rustup {}",
        reason.map_or(String::new(), |error| format!(" ({error:#})")),
        arguments.join(" ")
    );
    Ok(())
}
