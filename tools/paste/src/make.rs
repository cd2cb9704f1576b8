//! Makes the text of the file, and shortens it if it is past the judge's limit.

use crate::judges::{Judge, Language};
use crate::project::{Bin, Project};
use crate::rust::text::{lay_out, Spare};
use crate::rust::Bundle;
use crate::rustc::Rustc;
use crate::{c, crates, hint, output, rust, say};
use anyhow::{anyhow, ensure, Result};
use std::path::Path;

/// The whole file, with its checksum. With `keep_crates`, `rustc` learns where those crates are.
pub fn file(
    project: &Project,
    bin: &Bin,
    judge: &Judge,
    language: Language,
    keep_crates: bool,
    rustc: &mut Rustc,
) -> Result<String> {
    let sysroot = (language == Language::C).then(c::sysroot::prepare).transpose()?;
    let source = rust::own_source(bin)?;
    rust::printing::check(bin)?;
    let mut whole = rust::join(bin, &source, keep_crates)?;
    if keep_crates {
        whole.text = crates::link(project, whole.text, rustc)?;
    }
    let bundle = whole.cut(rustc).map_err(|error| {
        let error = format!("{error:#}");
        let hint = hint::of(project, judge, keep_crates, &source, &error);
        let hint = hint.map_or(String::new(), |hint| format!("\n{hint}"));
        anyhow!("the pasted file does not compile: {error}{hint}")
    })?;

    let limit = judge.limit(language);
    let text = match sysroot {
        None => as_rust(bundle, bin, limit, rustc)?,
        Some(sysroot) => {
            let header = c::header::of(&source, &bundle.theorems, judge.page.as_deref());
            as_c(bundle, &header, limit, &sysroot, rustc)?
        }
    };
    let size = size_as_sent(&text);
    ensure!(
        size <= limit,
        "with the CRLF line ends that a browser sends, the file has {size} bytes, past the judge's \
         limit of {limit}"
    );
    Ok(output::signed(&text))
}

/// The size that the judge sees: the checksum is added, and a browser sends each line end as CRLF.
fn size_as_sent(text: &str) -> usize {
    let text = output::signed(text);
    text.len() + text.matches('\n').count()
}

fn as_rust(bundle: Bundle, bin: &Bin, limit: usize, rustc: &Rustc) -> Result<String> {
    let ours = bin.name_of_ours();
    // A library's code is indented by the modules around it. Wider lines let it keep its line breaks.
    let formatted = rustc.format(bundle.bin, 100) + "\n" + &rustc.format(bundle.libraries, 120);
    let mut text = lay_out(&formatted, ours, Spare::Nothing)?;
    for (spare, what) in [(Spare::Comments, "comments are"), (Spare::Indentation, "indentation is")]
    {
        if ours.is_some() && size_as_sent(&text) > limit {
            say(&format!(
                "The library's {what} left out, since the file is past the judge's limit."
            ));
            text = lay_out(&formatted, ours, spare)?;
        }
    }
    Ok(text)
}

fn as_c(
    bundle: Bundle,
    header: &str,
    limit: usize,
    sysroot: &Path,
    rustc: &Rustc,
) -> Result<String> {
    let rust = bundle.bin + &bundle.libraries;
    let mut code = String::new();
    // Optimise for speed first, and for size only if that file is too long.
    for level in ["2", "s"] {
        code = c::translate(&c::build::wasm(&rust, level, sysroot, rustc)?)?;
        let text = format!("{header}{code}");
        if size_as_sent(&text) <= limit {
            return Ok(text);
        }
    }
    say("The opening comment is left out, since the file is past the judge's limit.");
    Ok(c::header::SHORT.to_string() + &code)
}
