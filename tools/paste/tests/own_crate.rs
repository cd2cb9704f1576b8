//! The command in a crate of the user's own, as other tools set one up.

mod support;

use std::process::Command;
use support::{passing, root, Checkout};

#[test]
fn a_library_may_have_a_prelude_and_a_println_of_its_own() {
    let own = Checkout::own("");
    own.write(
        "src/lib.rs",
        "pub mod prelude { pub use stone_games::{itertools::iproduct, proconio::input}; }\n\
         #[macro_export] macro_rules! println { ($($all:tt)*) => { std::println!(\"<{}>\", format!($($all)*)) } }",
    );
    let source = "#[macro_use] extern crate mine;\nmod inner { pub fn show(n: usize) { println!(\"{n}\") } }\n\
                  use mine::prelude::*;\nfn main() { input! { n: u8 } println!(\"{n}\"); inner::show(iproduct!(0..n, 0..n).count()) }";
    own.add_own("a", source, "3", "<3>\n<9>");
    own.add_own("b", "fn main() { println!(\"1\") }", "", "1");
    own.passes("a");
    own.passes("b");
}

#[test]
fn a_crate_that_depends_on_the_library_pastes_its_own_bins() {
    let own = Checkout(tempfile::tempdir().unwrap());
    let dependency = format!("stone = {{ package = \"stone-games\", path = {:?} }}", root());
    own.write(
        "src/lib.rs",
        "pub fn sum(heaps: &[u64]) -> u64 { stone::games::nim::nim_sum(heaps) }\npub fn spare() {}",
    );
    own.add_own("a", "fn main() { stone::judge::one_case(|source, out| out.number(mine::sum(source.numbers(2)))) }", "5 6", "3");
    let rules = "rules(|heap: u8, to| (0..heap).for_each(|left| to.go(left)))";
    let search = format!(
        "fn main() {{ println!(\"{{}}\", stone::games::search::{rules}.outcome(2).unwrap()) }}"
    );
    own.add_own("b", &search, "", "Win");
    // The whole library is compiled as the crate's edition, before it is cut.
    for edition in ["2018", "2021", "2024"] {
        let package = format!("[package]\nname = \"mine\"\nedition = \"{edition}\"");
        own.write("Cargo.toml", &format!("{package}\n[dependencies]\n{dependency}\n"));
        let pasted = |bin: &str| {
            let mut installed = Command::new(env!("CARGO_BIN_EXE_cargo-paste"));
            passing(installed.current_dir(own.0.path()).args(["paste", bin]))
        };
        assert!(!pasted("a").contains("spare"));
        assert!(!pasted("b").contains("spare("));
    }
}
