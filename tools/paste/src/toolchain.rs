//! Runs the compilers. `RUSTC` and `CC` choose them.

use anyhow::{bail, ensure, Context, Result};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

const WASM: &str = "wasm32-unknown-unknown";

/// The small `std` that the C export is built against.
const RUNTIME: [(&str, &str); 5] = [
    ("std.rs", include_str!("../runtime/std.rs")),
    ("hash_map.rs", include_str!("../runtime/hash_map.rs")),
    ("heap.rs", include_str!("../runtime/heap.rs")),
    ("host.rs", include_str!("../runtime/host.rs")),
    ("io.rs", include_str!("../runtime/io.rs")),
];

fn rustc() -> Command {
    Command::new(std::env::var_os("RUSTC").unwrap_or("rustc".into()))
}

/// Runs `command`, and returns what it printed.
fn run(command: &mut Command) -> Result<String> {
    let name = command.get_program().to_string_lossy().into_owned();
    let done = command.output().with_context(|| format!("cannot run {name}"))?;
    ensure!(
        done.status.success(),
        "{name} says:\n{}",
        String::from_utf8_lossy(&done.stderr).trim_end()
    );
    Ok(String::from_utf8_lossy(&done.stdout).into_owned())
}

fn write(folder: &Path, name: &str, text: &str) -> Result<PathBuf> {
    let file = folder.join(name);
    fs::write(&file, text).with_context(|| format!("cannot write {}", file.display()))?;
    Ok(file)
}

fn program(folder: &Path) -> PathBuf {
    folder.join("pasted").with_extension(std::env::consts::EXE_EXTENSION)
}

/// Compiles Rust as a judge would, in `folder`.
pub fn compile_rust(source: &str, folder: &Path) -> Result<PathBuf> {
    let (file, program) = (write(folder, "pasted.rs", source)?, program(folder));
    run(rustc().args(["-O", "--edition=2021", "-Awarnings", "-o"]).arg(&program).arg(file))?;
    Ok(program)
}

/// Compiles C as a judge would, in `folder`. `None` if there is no C compiler.
pub fn compile_c(source: &str, folder: &Path) -> Result<Option<PathBuf>> {
    let (file, program) = (write(folder, "pasted.c", source)?, program(folder));
    let chosen = std::env::var("CC").ok();
    let compilers =
        chosen.as_deref().map_or(vec!["cc", "gcc", "clang", "tcc"], |chosen| vec![chosen]);
    for compiler in compilers {
        // CC may carry flags, as in "gcc -m32".
        let words: Vec<&str> = if Path::new(compiler).is_file() {
            vec![compiler]
        } else {
            compiler.split_whitespace().collect()
        };
        let Some((name, flags)) = words.split_first() else { continue };
        match run(Command::new(name).args(flags).args(["-O2", "-o"]).arg(&program).arg(&file)) {
            Err(error) if error.downcast_ref::<std::io::Error>().is_some() => continue,
            result => return result.map(|_| Some(program)),
        }
    }
    Ok(None)
}

/// Makes sure that rustc can build for wasm, adding the target with rustup if need be.
pub fn ensure_wasm_target() -> Result<()> {
    let installed = || -> Result<bool> {
        let libraries = run(rustc().args(["--print", "target-libdir", "--target", WASM]))?;
        Ok(fs::read_dir(libraries.trim()).is_ok_and(|mut files| files.next().is_some()))
    };
    if installed()? {
        return Ok(());
    }
    eprintln!("Adding the {WASM} target with rustup, since the C is made from wasm.");
    let added = run(Command::new("rustup").args(["target", "add", WASM]));
    if !installed()? {
        let reason = added
            .err()
            .map_or("rustup does not manage this rustc".into(), |error| format!("{error:#}"));
        bail!(
            "the {WASM} target is missing ({reason})\nAdd it with:\n\n    rustup target add {WASM}"
        );
    }
    Ok(())
}

/// Builds a bundle as a wasm module that exports `run`, in `folder`.
pub fn compile_wasm(source: &str, folder: &Path) -> Result<Vec<u8>> {
    let wasm_rustc = || {
        let mut command = rustc();
        command.args([
            "--target",
            WASM,
            "--edition=2021",
            "--cap-lints=allow",
            "-Copt-level=s",
            "-Cpanic=abort",
        ]);
        // Panic locations then hold no path of this machine.
        command.arg(format!("--remap-path-prefix={}=", folder.display()));
        command
    };
    for (name, text) in RUNTIME {
        write(folder, name, text)?;
    }
    let (runtime, module) = (folder.join("libstd.rlib"), folder.join("pasted.wasm"));
    run(wasm_rustc().arg("--crate-type=rlib").arg(folder.join("std.rs")).arg("-o").arg(&runtime))?;
    let entry = "#[no_mangle]\npub extern \"C\" fn run() {\n    std::process::Termination::report(main())\n}\n";
    let file = write(folder, "pasted.rs", &format!("{source}\n{entry}"))?;
    let flags = ["--crate-type=cdylib", "-Clto", "-Ccodegen-units=1", "--extern"];
    run(wasm_rustc()
        .args(flags)
        .arg(format!("std={}", runtime.display()))
        .arg(file)
        .arg("-o")
        .arg(&module))?;
    Ok(fs::read(module)?)
}
