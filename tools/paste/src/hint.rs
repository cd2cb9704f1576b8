//! Says which crate may be to blame, when the pasted file does not compile.

use crate::judges::Judge;
use crate::project::{Origin, Project};
use crate::stand_ins::{self, StandIn};

/// The hint for a bin with this `source`, which has failed with this `error`.
pub fn of(
    project: &Project,
    judge: &Judge,
    keep_crates: bool,
    source: &str,
    error: &str,
) -> Option<String> {
    // A crate from this origin that has no stand-in, and that the error names.
    let named = |origin: Origin| {
        let mut others = project.crates.iter().filter(|used| stand_ins::of(&used.name).is_none());
        let found = others.find(|used| used.origin == origin && used.is_named_in(error))?;
        Some(&found.package)
    };
    // The error may name several crates. First come those that `--keep-crates` would not help with.
    if let Some(package) = named(Origin::Elsewhere) {
        return Some(format!(
            "{package} comes from git or a private registry, and the judge has no such crate. If the \
             judge lists a release of it, depend on that version, and use --keep-crates."
        ));
    }
    if let Some(package) = named(Origin::Path) {
        return Some(format!(
            "{package} is a second library by path, and only stone-games and the package's own \
             library are pasted. Move what the bin needs into src/lib.rs."
        ));
    }
    let cause = match (named(Origin::Registry), too_new(project, source)) {
        (None, Some(hint)) => return Some(hint),
        _ if keep_crates => return None,
        (Some(package), _) => format!("The crate {package} cannot be pasted"),
        (None, None) if mentioned(source).next().is_some() => {
            "If cargo builds this bin, it uses a part of proconio or itertools that cannot be pasted".into()
        }
        (None, None) => return None,
    };
    Some(match judge.site.has_crates {
        Some(true) => format!("{cause}, but this judge has crates of its own: add --keep-crates."),
        Some(false) => format!("{cause}, and this judge has no crates."),
        None => {
            format!("{cause}. For a judge that has the crates, as AtCoder does, add --keep-crates.")
        }
    })
}

/// The stand-ins that `source` mentions.
fn mentioned(source: &str) -> impl Iterator<Item = &'static StandIn> + '_ {
    stand_ins::ALL.iter().filter(|stand_in| source.contains(stand_in.name))
}

/// The hint for a `source` that uses a newer proconio or itertools than the stand-in's.
fn too_new(project: &Project, source: &str) -> Option<String> {
    mentioned(source).find_map(|&StandIn { name, minor, .. }| {
        let version = &project.crates.iter().find(|used| used.name == name)?.version;
        let hint = format!(
            "The package has {name} {version}, but AtCoder and the stand-in have 0.{minor}, so nothing \
             newer can be pasted. Go back with `cargo add {name}@0.{minor}`."
        );
        ((version.major, version.minor) > (0, minor)).then_some(hint)
    })
}
